"""Guests beside the whole IRC front, on a mock server: the channel, its door and its clock."""

import pytest

from tests.harness.profiles import HYBRID, IRCU, SOLANUM
from tests.host.mixed import GUESTS_ONLY, Mixed
from wolfbot.irc import bot
from wolfbot.irc.guests import door
from wolfbot.table import passes


def lose_irc(net):
    net.is_deaf = True
    net.wire.close()


def test_guests_play_with_irc_and_play_on_alone_while_it_is_down(network, web):
    net = network("#mixed", "#guests")
    mixed = Mixed(net, web).deal().table
    alone = Mixed(net, web, 1).deal({"x" + name: role for name, role in GUESTS_ONLY.items()}).table
    assert (net.voiced(), mixed.seats.absent_people()) == ({"wes", "ann", "bob"}, [])

    def seconds_run_in(seconds):
        before = mixed.now, alone.now
        net.wait(seconds)
        return round(mixed.now - before[0]), round(alone.now - before[1])

    assert seconds_run_in(10) == (10, 10)
    lose_irc(net)
    assert seconds_run_in(10) == (0, 10)
    *others, last = (person.id for person in mixed.seats_of("home").people().values())
    web.pages.update(others)
    assert seconds_run_in(5) == (0, 5)
    web.pages.add(last)
    assert seconds_run_in(5) == (5, 5), "everyone can play on a page"


def test_a_game_of_guests_alone_is_told_but_silences_nobody_and_hears_nobody(network, web):
    net = network(side_channels=True)
    zed = net.enter("zed")
    net.set_mode("+v zed")
    game = Mixed(net, web).deal(GUESTS_ONLY)
    net.say(zed, "wes is a wolf")
    game.say("ann", "hello")
    net.wait(2)
    assert (net.channel.modes, net.voiced()) == (set(), {"zed"})
    assert not any(line.startswith("JOIN #wolfes") for line in net.sent)
    assert game.heard[-1] == "<ann.web> hello"
    assert "is a wolf" not in game.told("ann")
    net.set_mode("-o wolfbot", wait=5)
    assert not net.announced("network.no_op")


def test_the_channel_is_moderated_once_someone_of_irc_takes_a_guests_seat(network, web):
    net = network()
    game, zed = Mixed(net, web).deal(GUESTS_ONLY), net.enter("zed")
    game.say("ann", "!swap zed")
    net.msg(zed, "yes", wait=3)
    assert (net.channel.modes, net.voiced()) == ({"m"}, {"zed"})


def test_the_story_of_guests_does_not_pile_up_while_irc_is_down(network, web, monkeypatch):
    net = network()
    game = Mixed(net, web).gather(["ann.web"])
    lose_irc(net)
    monkeypatch.setattr(bot, "LONGEST_LAG", 4)
    for _ in range(12):
        for command in ("!leave", "!join"):
            game.say("ann", command)
            net.wait(1)
    assert sum(b'"realm":"home"' in line for _, line in net.store.unsent_lines()) <= 6


@pytest.mark.parametrize(
    ("settings", "mode", "profile", "why"),
    [
        ({}, "+n", None, ""),
        ({}, "+k word", None, "key"),
        ({}, "+s", None, "secret"),
        ({}, "+p", None, "secret"),
        ({}, "+i", None, "invited"),
        ({}, "+R", None, "accounts"),
        ({}, "+r", SOLANUM, "accounts"),
        ({}, "+r", IRCU, "accounts"),
        ({}, "+r", HYBRID, ""),
        ({"key": "word"}, "+n", None, "key"),
        ({"require_account": True}, "+n", None, "accounts"),
        ({"guests": False}, "+n", None, "config"),
        ({"guests": True, "require_account": True}, "+s", None, ""),
    ],
)
def test_a_channel_that_not_anyone_can_enter_is_closed_to_guests(
    network, web, settings, mode, profile, why
):
    net = network(profile=profile, **settings)
    net.set_mode(mode, wait=1)
    game = Mixed(net, web)
    game.say("ann", "!join")
    assert (game.table.fronts.bar_on_guests(), game.table.is_open) == (why, not why)
    assert not why or game.table.narrator.say(f"door.closed.{why}") in game.told("ann")


@pytest.mark.parametrize(("mode", "why"), [("+n", ""), ("+s", "secret"), (None, "not_yet")])
def test_without_irc_the_modes_count_as_last_seen(network, web, mode, why):
    net = network()
    net.set_mode(mode or "+n")
    net.kill_bot()
    net.store, net.is_deaf = net.store if mode else type(net.store)(), True
    net.start_bot()
    assert Mixed(net, web).table.fronts.bar_on_guests() == why


def test_closing_a_channel_unseats_a_lobbys_guests(network, web):
    net = network()
    game = Mixed(net, web).gather(["ann", "dan.web"])
    net.set_mode("+s")
    assert game.table.narrator.names == ("ann",)
    assert net.announced("guests.cut_off")


def test_closing_a_channel_in_a_game_ends_the_talk_and_not_the_game(network, web):
    net = network()
    game = Mixed(net, web).deal()
    net.set_mode("+s")
    net.say(net.guest("ann"), "between ourselves")
    game.say("dan", "let me in")
    net.wait(2)
    assert "between ourselves" not in game.told("dan")
    assert "Nobody on IRC read this" in game.told("dan")
    assert "let me in" not in " ".join(game.heard)
    assert sum("closed to guests" in text for text in game.heard) == 1
    assert len(game.table.seats.living_people()) == 7


def test_the_channel_is_told_once_that_seated_guests_read_it_and_later_for_a_newcomer(
    network, web, monkeypatch
):
    net = network()
    game = Mixed(net, web).gather(["ann"])

    def times_told():
        return sum("can read what is said" in text for text in game.heard)

    assert times_told() == 0
    game.gather(["dan.web", "eve.web"])
    monkeypatch.setattr(door, "REMIND_AFTER", 1)
    net.wait(2)
    assert times_told() == 1
    net.enter("zed")
    assert times_told() == 2


def open_page(net, web, nick):
    table = web.host.tables.all[0]
    link = net.msg(net.guest(nick), "web", wait=2).partition("#")[2].split()[0]
    with web.host.tables.at(table):
        token = passes.spend_link(table, link)
    web.pages.add(passes.holder(table, token).id)
    return token


def test_an_open_page_keeps_the_seat_of_someone_whose_connection_drops(network, web):
    net = network(grace=20)
    table = Mixed(net, web).deal().table
    token = open_page(net, web, "ann")
    net.quit(net.guest("ann"), wait=30)
    assert (len(table.seats.living_people()), net.announced("table.away")) == (7, False)
    assert passes.holder(table, token).nick == "ann"
    web.pages.clear()
    net.wait(25)
    assert len(table.seats.living_people()) == 6


def test_a_page_outlasts_a_restart_and_its_owners_reconnecting_but_not_a_kick(network, web):
    net = network()
    game = Mixed(net, web).deal()
    token = open_page(net, web, "ann")
    net.kill_bot()
    net.start_bot()
    net.quit(ann := net.guest("ann"))
    net.rename(net.reconnect(ann), "anna")
    assert passes.holder(game.table, token).nick == "anna"
    net.send(":op!op@op.test KICK #w anna :enough")
    net.wait(1)
    assert passes.holder(game.table, token) is None


def test_a_page_lapses_when_a_lobbys_seat_goes_to_a_connection_that_proved_nothing(network, web):
    net = network()
    table = Mixed(net, web).gather(["ann"]).table
    token = open_page(net, web, "ann")
    net.quit(ann := net.guest("ann"))
    net.reconnect(ann)
    assert passes.holder(table, token) is None
