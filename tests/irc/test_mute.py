"""A bot whose lines the channel refuses."""

import re
import time

import pytest

from tests.irc.line_by_line import LineByLine
from tests.network.phrases import TIME_LEFT, says
from tests.support.club import SEVEN, Club
from wolfbot.irc.sending.line import Line


def time_left(net, guest):
    return re.search(TIME_LEFT, net.msg(guest, "time"))[0]


def test_a_muted_bot_says_so_once_stops_the_clock_and_goes_on_where_it_stood(network, caplog):
    net = network()
    ann, bob, *_ = net.play()
    net.channel.refuses = "."
    net.say(ann, "!vote bob", wait=10)
    before = time_left(net, bob)
    net.wait(30)
    assert time_left(net, bob) == before
    assert sum("Cannot send to channel" in text for text in ann.heard) == 1
    assert caplog.text.count("cannot speak in #w (Cannot send to channel)") == 1

    net.channel.refuses = None
    net.wait(25)
    assert net.announced("table.voted", names="ann")
    assert time_left(net, bob) != before


def test_one_line_that_a_filter_refuses_stops_nothing(network, caplog):
    net = network()
    ann, bob, *_ = net.play()
    net.channel.refuses = "ann voted"
    net.say(ann, "!vote bob", wait=15)
    net.say(bob, "!vote cat", wait=2)
    assert net.announced("table.voted", names="bob")
    assert not ann.was_told("mute.refused")
    assert "cannot speak" not in caplog.text


def in_play(**settings):
    server = LineByLine(Club(side_channels=False, **settings).deal(first_phase="day"), SEVEN, "")
    server.send_all()
    return server


def told_of(server, key):
    pattern = says(key, channel="#w")
    return {line.split()[1] for line in server.send_all() if re.search(pattern, line)}


@pytest.mark.parametrize(
    ("trouble", "key", "listeners", "is_stopped"),
    [
        ("MODE #w -o wolfbot", "network.muted", SEVEN, True),
        ("MODE #w -o+v wolfbot wolfbot", "network.muted", ["#w"], True),
        ("MODE #w -mo wolfbot", "network.no_op", ["#w"], False),
        ("KICK #w wolfbot", "network.muted", SEVEN, True),
    ],
)
def test_a_bot_that_has_lost_op_soon_says_so_once_to_whoever_can_hear(
    wait, trouble, key, listeners, is_stopped
):
    server = in_play()
    server.ignores = ("JOIN",)
    server.receive(f":op!o@o {trouble}")
    told = []
    for pause in (0, 1, 0.5, 1.5, 9):
        wait(pause)
        server.channel.tick()
        server.club.host.tick(1)
        told.append(told_of(server, key))
    assert told == [set(), set(), set(), set(listeners), set()]
    assert server.club.table.now == (0 if is_stopped else 5)


def test_a_muted_bot_tries_ever_more_rarely_but_at_once_when_a_mode_changes(wait, caplog):
    server, tries = in_play(), []
    refusal = ":server 404 wolfbot #w :No"
    server.outbox.post([Line("#w", None, "hello", "talk")])
    server.send_next(refusal)
    for second in range(75):
        if second in (40, 72):
            server.receive(f":{'wolfbot' if second == 40 else 'op'}!o@o MODE #w +t")
        if attempt := server.offer():
            attempt.on_sent()
            assert (attempt.target, attempt.wants_ack, server.offer()) == ("#w", True, None)
            attempt.on_done("404")
            tries.append(second)
        wait(1)
    assert tries == [0, 2, 6, 14, 30, 50, 70, 72, 74]
    assert "Lift the mode or quiet" in caplog.text


def test_without_op_the_log_says_what_to_do_and_no_game_starts(caplog):
    server = LineByLine(Club(side_channels=False), [])
    for line in ("KICK #w wolfbot", "JOIN #w", "315 wolfbot #w :End", "315 wolfbot #w :End"):
        server.receive(f":wolfbot!bot@host {line}")
    assert caplog.messages[-2:] == [
        "kicked from #w by wolfbot",
        "the bot has no op in #w, which games need. Give it op, or set chanserv = true",
    ]
    assert not server.club.front.can_moderate("#w")


@pytest.mark.parametrize("is_muted", [False, True])
def test_after_a_long_outage_the_players_and_the_queue_learn_of_it(network, monkeypatch, is_muted):
    net = network()
    ann = net.play()[0]
    net.msg(queuer := net.enter("zed"), "join")
    net.kill_bot()
    later = time.time() + 17 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    net.channel.refuses = "." if is_muted else None
    net.start_bot()
    net.wait(5)
    assert net.announced("table.abandoned") != is_muted
    assert ann.was_told("mute.game_dropped", channel="#w") == is_muted
    assert queuer.was_told("mute.place_dropped", channel="#w")
