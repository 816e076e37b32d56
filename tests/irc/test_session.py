"""A connection that falls silent or is lost, and a bot that is reloaded or stopped."""

import dataclasses
import logging
import re

import pytest
from msgspec.structs import replace

from tests.harness import HYBRID
from tests.network.phrases import TIME_LEFT, says
from tests.support.club import built_ins
from tests.support.mock_network import ACCOUNT_CAPS, SIX, MockChannel
from wolfbot.files.catalogue import Catalogue, Files
from wolfbot.files.problems import BadInput
from wolfbot.irc import session
from wolfbot.irc.channel.topic import Topic
from wolfbot.settings import Login

ADMINS = ["*!*@ann.test"]


@pytest.fixture(autouse=True)
def quickly(monkeypatch, caplog):
    monkeypatch.setattr(session, "TICK", 0.25)
    built_ins()  # the files are read once, and not at each reload
    monkeypatch.setattr(
        Catalogue, "read", lambda self, config: Files(config, self.rulesets, self.themes)
    )
    caplog.set_level(logging.INFO)  # and puts the level back after a reload


def seconds_left(net, guest):
    minutes, seconds = re.search(
        r"(\d+):(\d+)", re.search(TIME_LEFT, net.msg(guest, "time"))[0]
    ).groups()
    return 60 * int(minutes) + int(seconds)


def until_next_ping(net):
    net.sent.clear()
    net.send("PING :one two")
    took = net.wait_until(lambda: net.sent[1:])
    assert [line.split(":")[0] for line in net.sent] == ["PONG ", "PING "]
    assert net.sent[0] == "PONG :one two"
    return took


def test_a_quiet_server_is_pinged_and_sooner_during_a_game(network):
    net = network()
    net.wait(5)
    assert until_next_ping(net) == pytest.approx(45.3, abs=0.3)
    net.play()
    assert until_next_ping(net) == pytest.approx(10.3, abs=0.3)


def test_a_silent_server_stops_the_clock_and_is_then_given_up_for_a_new_connection(network, caplog):
    net = network()
    ann = net.play()[0]
    before = seconds_left(net, ann)
    net.wait(3)
    net.is_deaf = True
    until_next_ping(net)
    assert net.wait_until(net.wire.closed.is_set) == pytest.approx(35.2, abs=0.3)
    assert "no connection: the server has stopped answering; trying again in 1 s" in caplog.text
    net.is_deaf = False
    net.wait(3)
    assert net.announced("table.resumed")
    assert before - seconds_left(net, ann) == pytest.approx(22, abs=3)


def test_a_server_that_talks_but_never_answers_is_given_up_too(network):
    net = network()
    net.wait(5)
    net.is_deaf = True
    until_next_ping(net)
    for second in range(0, 200, 20):
        net.later(second, net.send, ":s NOTICE * :still here")
    assert net.wait_until(net.wire.closed.is_set) == pytest.approx(105.2, abs=0.3)


def test_a_server_that_does_not_let_the_bot_in_is_given_a_minute(network, caplog):
    net = network()
    net.is_deaf = True
    net.wire.close()
    net.wait_until(lambda: not net.wire.closed.is_set())
    assert "no connection: the server closed the connection;" in caplog.text
    assert net.wait_until(net.wire.closed.is_set) == pytest.approx(60.2, abs=0.3)
    assert (
        "no connection: the bot was still not logged in after 60 s; trying again in 2 s"
        in caplog.text
    )


def test_a_lost_connection_is_logged_with_the_servers_words_and_loses_no_line(network, caplog):
    net = network()
    ann, _ = net.gather(["ann", "bob"])
    net.is_deaf = True
    net.msg(ann, "version")
    net.send("ERROR :Closing link")
    net.wait(0.1)
    net.wire.close()
    net.is_deaf = False
    net.wait(5)
    assert "no connection: Closing link;" in caplog.text
    assert len(ann.heard) == 1
    assert net.announced("lobby.resumed", names="ann, bob")


def test_what_was_delivered_is_not_said_again_after_a_restart_and_the_rest_is(network):
    net = network()
    ann = net.gather(["ann"])[0]
    net.wait(3)
    net.is_deaf = True
    net.say(ann, "!wait")
    net.kill_bot()
    net.is_deaf = False
    net.start_bot()
    heard = " ".join(net.channel.heard)
    assert [len(re.findall(says(key), heard)) for key in ("lobby.opened", "lobby.waiting")] == [
        1,
        1,
    ]


def test_a_bot_that_is_stopped_says_so_only_where_a_game_is_running(network):
    net = network("#w", "#other")
    net.play()
    net.gather(["zed"], "#other")
    began = net.now
    net.stop_bot()
    assert net.announced("network.leaving")
    assert not net.announced("network.leaving", "#other")
    assert net.now - began < 1
    assert len(list(net.store.unsent_lines())) == 0


@pytest.mark.parametrize(("mode", "patience"), [("+n", 28), ("+m", 6)])
def test_a_stop_waits_long_for_a_silent_server_only_to_lift_the_bots_moderation(
    network, mode, patience
):
    net = network()
    net.set_mode(mode)
    net.play()
    net.is_deaf, began = True, net.now
    net.stop_bot()
    assert net.now - began == pytest.approx(patience, abs=0.5)


@pytest.mark.parametrize(("is_op", "seconds"), [(True, 2), (False, 30)])
def test_a_shutdown_waits_for_the_game_and_for_the_modes_but_not_for_ever(network, is_op, seconds):
    net = network(admins=ADMINS)
    ann = net.play()[0]
    net.say(ann, "!shutdown", wait=35)
    assert net.is_running
    if not is_op:
        net.send(":op!o@o MODE #w -o wolfbot")
    net.say(ann, "!stop", wait=0)
    assert net.wait_until(lambda: not net.is_running) == pytest.approx(seconds + 0.5, abs=0.6)
    assert net.voiced() == (set() if is_op else set(SIX))
    assert net.sent[-1].startswith("QUIT :")


def test_a_reload_joins_a_new_channel_at_once_and_leaves_an_old_one_after_its_game(network):
    net = network(admins=ADMINS)
    ann = net.play()[0]
    net.channels["#new"] = MockChannel()
    net.config = replace(net.config, channels=(replace(net.config.channels[0], name="#new"),))
    assert "restart" not in net.msg(ann, "reload", wait=3)
    net.gather(["zed"], "#new")
    assert net.announced("lobby.opened", "#new")
    assert "PART #w" not in net.sent
    net.say(ann, "!stop", wait=3)
    assert net.announced("table.stopped")
    assert (net.voiced(), net.channel.modes, net.sent.count("PART #w")) == (set(), set(), 1)
    assert "0 games running, 1 lobby open" in net.msg(ann, "health")


def test_a_reload_names_what_needs_a_restart_and_takes_up_the_rest(network, caplog):
    net = network(admins=ADMINS)
    ann, bob = net.enter("ann"), net.enter("bob")
    old = net.config
    bot = replace(old.bot, database="new.db", admins=("*!*@bob.test",), log_level="warning")
    net.config = replace(old, server=replace(old.server, nick="new"), bot=bot)
    assert net.msg(ann, "reload").count("restart: server.nick, bot.database.") == 1
    assert net.msg(bob, "admins") == "Admins here: bob."
    assert logging.getLogger().level == logging.WARNING
    net.config = replace(old, login=Login())
    net.sighup()
    assert caplog.messages[-1] == "these changes need a restart: login.method"


def test_all_who_ask_during_a_slow_reload_share_one_more_which_sees_later_edits(network, caplog):
    net = network(admins=ADMINS)
    ann, bob = net.enter("ann"), net.enter("bob")
    net.thread_seconds = 10
    assert net.msg(ann, "reload") == ""
    net.config = replace(net.config, bot=replace(net.config.bot, admins=("*!*@bob.test",)))
    for _ in range(3):
        net.msg(ann, "reload")
        net.sighup()
    assert net.msg(bob, "admins") == "Admins here: ann."
    net.wait(100)
    assert caplog.messages.count("reloaded the config, rulesets and themes") == 2
    assert [text.startswith("Reloaded") for text in ann.heard] == [True, True]
    assert ann.was_told("admin.no_longer")
    assert net.msg(bob, "admins") == "Admins here: bob."


def test_a_bug_in_a_reload_is_reported_and_the_next_reload_works(network, monkeypatch, caplog):
    net = network(admins=ADMINS)
    ann = net.enter("ann")
    with monkeypatch.context() as patch:
        patch.setattr(Catalogue, "read", lambda *_: 1 / 0)
        assert re.search(says("cannot.fault"), net.msg(ann, "reload"))
    assert "could not reload" in caplog.text
    caplog.clear()
    assert re.search(says("admin.reloaded"), net.msg(ann, "reload"))


def test_a_reload_by_signal_that_fails_is_logged_and_changes_nothing(network, monkeypatch, caplog):
    def refuse(*_):
        raise BadInput("line 3 is wrong")

    net = network(admins=ADMINS)
    monkeypatch.setattr(Catalogue, "read", refuse)
    net.config = replace(net.config, channels=())
    net.sighup()
    assert caplog.messages[-1] == "nothing was reloaded: line 3 is wrong"
    assert net.msg(net.enter("ann"), "admins") == "Admins here: ann."


def test_health_shows_the_lag_and_the_lines_that_wait(network):
    net = network(admins=ADMINS)
    ann = net.enter("ann", wait=5)
    assert "lag 0.0s, queue 0 lines" in net.msg(ann, "health", wait=5)
    net.is_deaf = True
    net.msg(ann, "version", wait=8)
    net.is_deaf = False
    assert re.search(r"lag [56]\.\ds, queue 1 line,", net.msg(ann, "health"))


def test_a_channel_whose_work_fails_rests_for_five_seconds_and_the_others_go_on(
    network, monkeypatch, caplog
):
    net, failures = network("#w", "#other"), []

    def tick(topic):
        if topic._table.channel == "#w":
            failures.append(net.now)
            raise KeyError

    monkeypatch.setattr(Topic, "tick", tick)
    net.gather(["zed"], "#other")
    net.wait(4)
    assert net.announced("lobby.opened", "#other")
    assert [int(at - failures[0]) for at in failures] == [0, 5]  # or a tick later, by rounding
    assert "#w: " in caplog.messages[-1] and "KeyError" in caplog.messages[-1]
    caplog.clear()


def test_channels_with_equally_urgent_lines_take_turns(network):
    net = network("#w", "#other")
    guests = {name: net.enter(name[1:], name) for name in net.channels}
    net.sent.clear()
    for name, guest in guests.items():
        for text in ("!status", "!version"):
            net.send(f":{guest.mask} PRIVMSG {name} :{text}")
    net.wait(1)
    said = [line.split()[1] for line in net.sent if line.startswith("PRIVMSG")]
    assert said in (["#w", "#other"] * 2, ["#other", "#w"] * 2)


@pytest.mark.parametrize(
    ("answer", "pings"),
    [(None, 1), (":wolfbot!bot@bot.test PRIVMSG ANN :hi", 0), (":bob!b@b PRIVMSG ann :hi", 1)],
)
def test_the_bots_own_echo_spares_a_ping(network, answer, pings):
    net = network(caps=f"{ACCOUNT_CAPS} echo-message")
    ann = net.enter("ann", wait=5)
    net.sent.clear()
    net.msg(ann, "version", wait=0.5)
    if answer:
        net.send(answer)
    net.wait(5)
    assert sum(line.startswith("PING") for line in net.sent) == pings


def test_the_end_of_an_answer_to_who_spares_a_ping_too(network):
    net = network(caps="", admins=["account:boss"])
    ann = net.enter("ann", wait=5)
    net.sent.clear()
    net.say(ann, "!health", "#w", wait=1.9)
    assert [line.split()[0] for line in net.sent] == ["WHO", "PRIVMSG"]


def test_joining_a_channel_needs_no_ping(network):
    net = network()
    net.wait(5)
    net.sent.clear()
    net.send(":op!o@o KICK #w wolfbot")
    net.wait(20)
    assert [line.split()[0] for line in net.sent] == ["JOIN", "MODE", "WHO"]


def test_a_machine_that_was_suspended_costs_a_phase_one_second(network, monkeypatch):
    net = network()
    ann = net.play()[0]
    before, clock = seconds_left(net, ann), session.clock
    monkeypatch.setattr(session, "clock", lambda: clock() + 100)
    assert before - seconds_left(net, ann) in (1, 2)


@pytest.mark.parametrize(("most", "is_put_off"), [(12, False), (11, True)])
def test_the_config_can_limit_the_players_of_all_games_but_never_a_lone_one(
    network, most, is_put_off
):
    net = network("#w", "#other")
    net.kill_bot()
    net.config = replace(net.config, bot=replace(net.config.bot, most_players=most))
    net.start_bot()
    net.play()
    net.say(net.gather("uvwxyz", "#other")[0], "!start", "#other")
    assert net.announced("capacity.put_off", "#other") == is_put_off


def test_a_rejoin_after_a_kick_is_announced_once_and_mends_the_voices(network):
    net = network()
    net.play()
    net.send(":op!o@o KICK #w bob")
    net.send(":s 315 wolfbot #w :End")
    net.wait(1)
    assert not net.announced("table.resumed")
    net.channel.voiced.clear()
    net.send(":op!o@o KICK #w wolfbot")
    net.wait(5)
    assert (net.announced("table.resumed"), net.voiced()) == (True, set(SIX))


@pytest.mark.parametrize(
    ("version", "is_allowed_for"),
    [("solanum", True), ("hybrid-7.2.2+oftc1.7.3", True), ("InspIRCd", False)],
)
def test_the_servers_software_is_taken_from_its_welcome(network, version, is_allowed_for):
    net = network()
    net.send(f":s 004 wolfbot s {version} i imv")
    ann = net.play(SIX[:5])[0]
    for number in range(10):
        net.msg(ann, f"hello {number}", wait=0)
    assert (seconds_left(net, ann) > 120) == is_allowed_for


def test_a_server_with_no_throttle_is_found_out_before_the_first_game(network):
    net = network(profile=dataclasses.replace(HYBRID, seconds_per_line=0), group_cards=False)
    players = net.gather([f"p{number}" for number in range(17)])
    net.wait(30)
    net.say(players[0], "!start", wait=0)
    assert net.wait_until(lambda: all(player.heard for player in players)) < 1


def test_no_line_is_spent_on_measuring_the_throttle_while_a_game_runs(network):
    net, pings = network(profile=HYBRID), []
    for is_playing in (False, True):
        if is_playing:
            net.play()
        net.kill_bot()
        net.sent.clear()
        net.start_bot()
        net.say(net.enter(f"guest{len(pings)}"), "!version", wait=8)
        pings.append(sum(line.startswith("PING") for line in net.sent))
    assert pings[1] <= 3 < pings[0]


@pytest.mark.parametrize("has_been_in", [False, True])
def test_access_denied_is_blamed_on_the_password_until_it_has_worked(network, has_been_in):
    net = network()
    net.kill_bot()
    net.config = replace(net.config, server=replace(net.config.server, password="secret"))
    net.is_deaf = not has_been_in
    net.start_bot()
    net.is_deaf = True
    for last_words in ("Ping timeout", "Access denied", "Access denied"):
        net.wait_until(lambda: not (net.is_running and net.wire.closed.is_set()))
        net.send(f"ERROR :Closing link: {last_words}")
        net.wait(0.1)
        net.wire.close()
        net.wait(0.5)
    assert net.is_running == has_been_in
