"""Who gets a seat back, who does not, and what he is told."""

import re

import pytest

from tests.network.phrases import CARD
from tests.support.mock_network import ACCOUNT_CAPS, SIX
from wolfbot.table.flow import presence

however_accounts_are_learnt = pytest.mark.parametrize(
    "caps", [ACCOUNT_CAPS, ""], ids=["told", "asked"]
)


def play_with_account(net):
    """Ann, who is logged in, and five others."""
    return net.play([net.connect("ann", account="Annie"), *SIX[1:]])[0]


def lynch_a_villager(net, players):
    victim = next(player for player in players if player.was_told("roles.villager.card"))
    for player in players:
        net.say(player, f"!vote {victim.nick}", wait=0)
    net.wait(2)
    return victim


def test_the_same_user_and_host_gets_a_seat_back_under_a_like_nick_with_its_card(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann)
    back = net.reconnect(ann, nick="ann_")
    assert re.search(CARD, back.heard[0])[0] == re.search(CARD, ann.heard[0])[0]
    assert "ann_" in net.voiced()


def test_the_nick_alone_gets_nothing_but_a_hint_and_that_once(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann)
    stranger = net.reconnect(ann, userhost="ann@elsewhere.test", wait=10)
    assert stranger.was_told("prove.code", name="ann")
    assert len(stranger.heard) == 1
    assert not net.has_seat(stranger)


@however_accounts_are_learnt
def test_an_accounts_seat_waits_for_the_login_and_says_so(network, caps):
    net = network(caps=caps)
    ann = play_with_account(net)
    net.quit(ann)
    back = net.reconnect(ann, account=None, wait=7)
    assert back.was_told("prove.account", account="Annie")
    assert not net.has_seat(back)
    net.log_in(back, "ANNIE")
    assert net.has_seat(back)


def test_a_login_that_the_server_does_not_tell_is_found_though_he_says_nothing(network):
    net = network(caps="", grace=12)
    ann = play_with_account(net)
    net.quit(ann)
    net.log_in(net.reconnect(ann, account=None, wait=3), "annie")
    net.wait(12)
    assert net.announced("table.back", name="ann")
    assert not net.announced("died.absent")


def test_logging_out_keeps_the_seat_and_its_account(network):
    net = network()
    ann = play_with_account(net)
    net.log_in(ann, None)
    assert net.has_seat(ann)
    net.quit(ann)
    assert net.has_seat(net.reconnect(ann, userhost="a@new.test", account="annie"))


@pytest.mark.parametrize("reason", ["Changing host", "Changing ident", "Registered"])
def test_a_new_host_shown_as_a_quit_and_a_join_is_no_absence(network, reason):
    net = network()
    ann = net.play()[0]
    net.quit(ann, reason=reason, wait=0)
    cloaked = net.reconnect(ann, userhost="ann@cloak.test")
    assert net.has_seat(cloaked)
    assert not net.announced("table.away")
    net.quit(cloaked)
    assert net.has_seat(net.reconnect(ann)), "a new connection has the first host again"


@pytest.mark.parametrize(("reason", "pause"), [("Quit: Changing host", 0), ("Changing host", 5)])
def test_a_typed_reason_or_a_late_join_is_no_change_of_host(network, reason, pause):
    net = network()
    ann = net.play()[0]
    net.quit(ann, reason=reason, wait=pause)
    assert not net.has_seat(net.reconnect(ann, userhost="other@other.test"))


def test_a_hidden_return_is_found_before_the_seat_is_lost(network):
    net = network(grace=8)
    ann = net.play()[0]
    net.set_mode("+D")
    net.quit(ann)
    net.reconnect(ann, nick="ann_", wait=10)
    assert "ann_" in net.voiced()
    assert not net.announced("died.absent")


@however_accounts_are_learnt
@pytest.mark.parametrize("mode", ["+D", "+n"])
def test_someone_who_returns_by_asking_for_his_card_gets_it_once(network, caps, mode):
    net = network(caps=caps)
    ann = play_with_account(net)
    net.set_mode(mode)
    net.quit(ann)
    back = net.reconnect(ann, nick="zed", wait=0)
    assert net.msg(back, "role", wait=8).count(ann.heard[0]) == 1
    assert ann.heard[0] in net.msg(back, "role")


def test_a_player_outside_the_channel_is_told_to_join_it(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann)
    outside = net.connect("ann", ann.userhost)
    assert not net.has_seat(outside)
    assert outside.was_told("prove.join", channel="#w")


def test_a_seat_moves_to_the_accounts_client_that_speaks_but_never_out_of_the_channel(network):
    net = network("#w", "#other")
    ann = play_with_account(net)
    elsewhere = net.enter(net.connect("far", account="annie"), "#other")
    net.say(elsewhere, "hello", "#other")
    assert not net.announced("table.away")
    assert net.has_seat(net.reconnect(ann, nick="phone", userhost="a@mobile.test"))
    assert {"ann", "phone"} & net.voiced() == {"phone"}
    net.quit(ann, net.guest("phone"))
    assert not net.has_seat(elsewhere)


def test_a_return_that_a_fault_undid_is_made_again(network, monkeypatch, caplog):
    net = network(grace=10)
    ann = net.play()[0]
    net.quit(ann)
    with monkeypatch.context() as patch:
        patch.setattr(presence, "arrive", lambda *_: 1 / 0)
        net.reconnect(ann)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    net.wait(15)
    assert net.announced("table.back", name="ann")
    assert not net.announced("died.absent")


def test_an_account_cannot_join_a_second_table(network):
    net = network("#w", "#other")
    play_with_account(net)
    second = net.enter(net.connect("far", account="annie"), "#other")
    net.say(second, "!join", "#other")
    assert net.announced("cannot.seated_elsewhere", "#other")


@however_accounts_are_learnt
def test_an_account_has_one_seat_in_a_lobby(network, caps):
    net = network(caps=caps)
    net.gather([net.connect(nick, account="annie") for nick in ("ann", "alt")] + ["bob"])
    net.wait(5)
    assert len(net.voiced()) == 2
    assert "bob" in net.voiced()


def test_a_login_in_play_costs_no_seat_and_gives_no_account_two(network):
    net = network()
    ann, bob = play_with_account(net), net.guest("bob")
    net.log_in(bob, "annie")
    assert net.has_seat(ann)
    assert net.has_seat(bob)
    net.quit(bob)
    assert net.voiced() == set(SIX) - {"bob"}
    net.reconnect(bob, account=None)
    assert net.voiced() == set(SIX)


def test_the_dead_may_play_elsewhere_and_keep_that_seat_through_a_restart(network):
    net = network("#w", "#other")
    dead = lynch_a_villager(net, net.play())
    net.quit(dead)
    back = net.connect(dead.nick, dead.userhost)
    net.gather([back, "zed"], "#other")
    net.enter(back)
    net.kill_bot()
    net.start_bot()
    assert back in net.channels["#other"].voiced
    assert "zed" in net.msg(back, "status")
    assert not net.announced("table.away", "#other")


def test_the_dead_may_join_elsewhere_and_a_second_client_does_not_take_that_seat(network):
    net = network("#w", "#other")
    dead = lynch_a_villager(net, net.play([net.connect(nick, account=nick) for nick in SIX]))
    net.gather([dead, "zed"], "#other")
    assert dead in net.channels["#other"].voiced
    second = net.reconnect(dead, nick="second")
    assert not net.has_seat(second)
    assert "zed" in net.msg(dead, "status")


def test_a_dead_player_behind_a_gateway_cannot_take_a_living_seat_by_its_nick(network):
    net = network()
    players = net.play([net.connect(nick, "web@gateway.test") for nick in SIX])
    dead = lynch_a_villager(net, players)
    living = next(player for player in players if player is not dead)
    net.quit(living)
    net.rename(dead, living.nick)
    assert not net.announced("table.back")


def test_whoever_is_missing_after_a_restart_is_held_as_if_split_off(network):
    net = network()
    ann = net.play()[0]
    net.kill_bot()
    net.quit(ann)
    net.start_bot()
    assert net.announced("table.away", name="ann", time="5:00")


@pytest.mark.parametrize(("mode", "seconds"), [("+D", 4), ("+n", 0)])
def test_a_line_from_out_of_sight_waits_a_little_if_a_players_join_may_be_hidden(
    network, mode, seconds
):
    net = network()
    net.quit(net.play()[0])
    net.set_mode(mode, wait=5)
    stranger = net.connect("zed")
    net.msg(stranger, "version", wait=0)
    assert net.wait_until(lambda: stranger.heard) == pytest.approx(seconds, abs=0.2)


def test_a_stranger_outside_is_answered_even_where_accounts_must_be_asked_for(network):
    net = network(caps="", admins=["account:boss"])
    stranger = net.connect("zed", account="boss")
    net.msg(stranger, "health")
    assert stranger.was_told("cannot.admin_only")


def test_a_dead_players_seat_is_his_again_when_he_is_back(network):
    net = network()
    dead = lynch_a_villager(net, net.play())
    net.quit(dead)
    assert net.has_seat(net.reconnect(dead))


def test_of_an_accounts_two_clients_the_one_with_his_nick_gets_the_seat_after_a_restart(network):
    net = network()
    ann = play_with_account(net)
    net.kill_bot()
    net.quit(ann)
    phone, back = net.reconnect(ann, nick="phone"), net.reconnect(ann)
    net.start_bot()
    net.wait(5)
    assert net.voiced() & {phone.nick, back.nick} == {"ann"}


def test_a_player_cannot_take_a_seat_at_another_table_by_logging_in_to_its_account(network):
    net = network("#w", "#other")
    net.quit(play_with_account(net))
    far = net.play([f"{nick}2" for nick in SIX], "#other")[0]
    net.enter(far)
    net.log_in(far, "annie")
    net.wait(5)
    assert net.voiced() == set(SIX) - {"ann"}
    assert far in net.channels["#other"].voiced


@pytest.mark.parametrize(
    ("mapping", "twin", "records"),
    [("ascii", "олег", 2), ("rfc8265", "олег", 1), ("ascii", "Олег", 1)],
)
def test_two_spellings_share_a_record_only_where_the_server_takes_them_for_one_nick(
    network, mapping, twin, records
):
    net = network()
    net.send(f":irc.example.test 005 wolfbot CASEMAPPING={mapping} :are supported")
    for nick in ("Олег", twin):
        guest = net.connect(nick, userhost="oleg@oleg.test")
        net.enter(guest)
        net.say(guest, "!site off")
        net.quit(guest)
    assert len(net.store.archive.people.names()) == records
