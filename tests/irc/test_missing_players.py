"""Looking for absent players who may be here, without spending more lines than need be."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.network.phrases import says
from tests.support.club import SEVEN, Club
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.people.identity import stem
from wolfbot.irc.sending.drop_watch import DropWatch


def without_ann(isupport="", account=None, **settings):
    club = Club(side_channels=False, **settings)
    club.enter("ann", account=account)
    server = LineByLine(club.deal(first_phase="day"), SEVEN, isupport)
    for nick in SEVEN:
        login = account if nick == "ann" else None
        server.receive(f":s 354 wolfbot 77 {nick} host {nick} {login or 0} :name")
    server.receive(":ann!ann@host QUIT :bye")
    server.channel.settle()
    server.send_all()
    return server


def times_of(pattern, server, wait, seconds=25):
    times = []
    for half in range(1, 2 * seconds):
        wait(0.5)
        server.channel.tick()
        times += [half / 2 for line in server.send_all() if re.search(pattern, line)]
    return times


@pytest.mark.parametrize(
    ("nick", "its_stem"), [("Ann_", "ann"), ("`ann^", "ann"), ("ann|at|work", "ann"), ("__", "__")]
)
def test_what_a_client_adds_to_a_nick_is_seen_through(nick, its_stem):
    assert stem(nick) == its_stem


@pytest.mark.parametrize(
    ("isupport", "account", "grace", "times"),
    [
        ("WHOX", "annie", 90, [10.5, 21]),
        ("WHOX", "annie", 32, [8.5, 17]),
        ("WHOX", None, 90, []),
        ("", "annie", 90, []),
    ],
)
def test_accounts_are_asked_for_now_and_then_while_a_seat_waits_for_one(
    wait, isupport, account, grace, times
):
    server = without_ann(isupport, account, grace=grace)
    assert times_of("^WHO #w ", server, wait) == times


def test_a_newcomer_is_asked_about_sooner_and_gets_no_hint_until_his_account_is_known(wait):
    server = without_ann("WHOX", "annie")
    server.enter("ann", "#w")
    assert times_of("^WHO #w |^PRIVMSG ann ", server, wait, 7) == [3, 6]
    server.receive(":s 354 wolfbot 77 ann host ann 0")
    assert times_of(says("prove.account", account="annie"), server, wait, 3) == [0.5]


@pytest.mark.parametrize(
    ("mask", "account", "key"),
    [("Ann_!x@y", None, "address"), ("zed!ann@host", "annie", "account"), ("zed!x@y", None, None)],
)
def test_a_lookalike_gets_two_seconds_to_log_in_before_a_hint(wait, mask, account, key):
    server = without_ann(account=account)
    server.receive(f":{mask} JOIN #w")
    hint = says(f"prove.{key}", name="ann", channel="#w") if key else "seat in #w"
    assert times_of(hint, server, wait, 6) == ([2.5] if key else [])


@pytest.mark.parametrize(
    ("change", "times"), [("+D", [10.5, 21]), ("+d", [10.5, 21]), ("+n", []), ("+D-o wolfbot", [])]
)
def test_where_joins_are_hidden_the_absent_are_voiced_on_the_off_chance(wait, change, times):
    server = without_ann()
    server.receive(f":op!o@o MODE #w {change}")
    assert times_of(r"^MODE #w \+vv ann ann_$", server, wait) == times


def test_strangers_who_speak_from_out_of_sight_are_voiced_a_line_at_a_time(wait):
    server = without_ann("MODES=2")
    assert not server.channel.may_hide("x")
    server.receive(":op!o@o MODE #w +D")
    assert all(server.channel.may_hide(nick) for nick in ("x", "bob", "y", "x", "z"))
    assert times_of(r"^MODE #w \+(vv x y|v z)$", server, wait, 3) == [0.5, 1]


def test_a_crowd_out_of_sight_costs_only_a_few_lines(wait):
    server = without_ann("MODES=10")
    server.receive(":op!o@o MODE #w +D")
    for number in range(500):
        server.channel.may_hide(f"x{number}")
    assert len(times_of(r"^MODE #w \+v+ x", server, wait, 10)) == 5


@pytest.mark.parametrize(
    ("line", "gap", "count", "is_noticed"),
    [
        (":zed!z@z PRIVMSG wolfbot :hi", 0, 9, True),
        (":zed!z@z NOTICE wolfbot :hi", 0, 9, True),
        (":zed!z@z PRIVMSG wolfbot :hi", 0, 8, False),
        (":zed!z@z PRIVMSG wolfbot :hi", 1, 20, False),
        (":zed!z@z PRIVMSG #w :hi", 0, 20, False),
        (":ann!ann@host PRIVMSG wolfbot :hi", 0, 20, False),
    ],
)
def test_moves_may_be_lost_only_to_a_rush_of_private_lines_from_the_unranked(
    wait, line, gap, count, is_noticed
):
    server = LineByLine(Club(side_channels=False).deal(first_phase="night"), SEVEN)
    server.receive(":op!o@o MODE #w +o ann")
    watch = DropWatch(server.link, [server.channel])
    for _ in range(count):
        watch.count(parse(line))
        wait(gap)
    assert ("2:14 left" in server.club.msg("bob", "time")) == is_noticed
