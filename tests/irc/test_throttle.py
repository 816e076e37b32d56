"""The model of a server's throttle, and when the pacer spends a line on a PING."""

import pytest

from tests.harness import PROFILES, Line
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.pacer import Outgoing, Pacer
from wolfbot.irc.sending.priority import Priority


class Paced:
    """A pacer for a server that answers only when the test says so."""

    def __init__(self, version="InspIRCd-3", is_tested=True):
        self.now, self.written = 100.0, []
        self.pacer = Pacer(self.written.append, lambda: self.now)
        self.throttle = self.pacer.throttle
        self.throttle.limits, self.throttle.is_tested = limits_of(version), is_tested

    def offer(self, count=1, line="PRIVMSG a :hi", **more):
        """Returns the commands that are written."""
        mark = len(self.written)
        left = [Outgoing(line, target="a", on_sent=lambda: left.pop(), **more)] * count
        self.pacer.pump(lambda: next(iter(left), None))
        return [each.split()[0] for each in self.written[mark:]]

    def until_ping(self):
        began = self.now
        while not self.offer(0):
            self.now += 0.25
            assert self.now < began + 60
        return self.now - began


@pytest.mark.parametrize(
    ("version", "burst", "a_second", "may_drop"),
    [
        ("solanum-1.0", 5, 2, True),
        ("ircd-seven-1.1", 5, 2, True),
        ("ircd-ratbox-3", 5, 2, True),
        ("u2.10.12.19", 5, 0.5, False),
        ("InspIRCd-3", 10, 1, False),
        ("hybrid-8.2", 5, 1, False),
        ("plexus-4", 5, 1, False),
        ("ergo-2.14", 5, 2, False),
        ("ngircd-27", 4, 3, False),
        ("unheard-of", 10, 1, True),
    ],
)
def test_each_server_gets_its_own_burst_and_rate(version, burst, a_second, may_drop):
    paced = Paced(version)
    assert len(paced.offer(14)) == burst
    paced.now += 2 / a_second
    assert len(paced.offer(14)) == 2
    assert paced.throttle.limits.may_drop_private_lines == may_drop


@pytest.mark.parametrize("profile", PROFILES, ids=lambda profile: profile.name)
def test_a_line_is_charged_as_the_server_charges_it(profile):
    for length in range(500):
        line = f"PRIVMSG a :{'x' * length}"
        expected = profile.seconds_for(Line.parse(line.encode()))
        assert limits_of(profile.version).charge(line) == expected


@pytest.mark.parametrize(("line", "count"), [("JOIN #a", 5), ("PART #a", 2)])
def test_on_inspircd_joining_and_leaving_use_up_the_burst_sooner(line, count):
    assert len(Paced().offer(14, line)) == count


@pytest.mark.parametrize(
    ("version", "is_tested", "priority", "count"),
    [
        ("InspIRCd-3", True, Priority.CARD, 8),
        ("hybrid-8", True, Priority.CARD, 4),
        ("InspIRCd-3", False, Priority.CARD, 2),
        ("InspIRCd-3", False, Priority.NOTE, 1),
    ],
)
def test_a_full_window_is_opened_by_a_ping_and_lesser_lines_leave_room_for_an_answer(
    version, is_tested, priority, count
):
    written = Paced(version, is_tested).offer(9, "PRIVMSG a :" + "x" * 450, priority=priority)
    assert written == ["PRIVMSG"] * count + ["PING"]


@pytest.mark.parametrize(
    ("count", "more", "seconds"),
    [(1, {}, 2.25), (6, {}, 6), (1, {"echo": "PRIVMSG", "wants_ack": True}, 1.5)],
)
def test_a_ping_waits_for_a_rested_server_and_for_an_echo_that_would_do(count, more, seconds):
    paced = Paced()
    paced.offer(count, **more)
    assert paced.until_ping() == seconds


def test_a_ping_follows_at_once_if_something_waits_for_it_and_one_serves_a_whole_deal():
    assert Paced().offer(3, wants_ack=True, priority=Priority.CARD) == ["PRIVMSG"] * 3 + ["PING"]
    assert Paced().offer(2, wants_ack=True, priority=Priority.CHAT)[:2] == ["PRIVMSG", "PING"]
    paced = Paced()
    paced.offer()
    paced.pacer.fail("a", "401")
    assert paced.until_ping() == 0


def test_a_connection_that_is_never_rested_is_still_acknowledged():
    paced = Paced()
    paced.offer()
    for _ in range(20):
        paced.throttle.restart_from([])
        paced.now += 0.75
        assert paced.offer(0) == []
    paced.now += 0.25
    assert paced.offer(0) == ["PING"]


def test_lag_is_what_the_last_answer_took_and_a_late_one_means_that_the_burst_is_spent():
    for took, count in ((1.5, 10), (2, 1)):
        paced = Paced()
        paced.pacer.ping()
        paced.now += took
        assert paced.pacer.unanswered_for() == took
        paced.pacer.acknowledge("PONG", paced.written[0].partition(":")[2])
        assert (paced.pacer.lag, paced.pacer.unanswered_for()) == (took, 0)
        paced.now += 1
        assert len(paced.offer(14)) == count


def test_hybrid_is_tested_only_once_the_bot_has_spoken_as_it_spares_newcomers():
    paced = Paced("hybrid-8", is_tested=False)
    for line, pings in (("JOIN #a", 0), ("PRIVMSG a :hi", 7)):
        paced.offer(1, line)
        paced.pacer.test_throttle()
        assert sum(each.startswith("PING") for each in paced.written) == pings


@pytest.mark.parametrize(("version", "wait"), [("hybrid-8", 0), ("InspIRCd-3", 4)])
def test_what_hybrid_has_not_charged_a_newcomer_is_not_counted_against_him(version, wait):
    paced = Paced(version)
    for _ in range(12):
        paced.throttle.charge("WHO #a")
    paced.now += 8
    paced.offer(1)
    assert paced.throttle.wait(paced.throttle.limits.credit - 1) == wait


@pytest.mark.parametrize(
    ("expected", "took", "lines", "spell", "cost"),
    [
        (0, 2, 3, 6, 2),
        (0, 2, 3, 12, 4),
        (0, 2, 3, 60, 4),
        (0, 2, 3, 4, 1),
        (0, 5, 4, 6.1, 1),  # hybrid, which frees two lines every two seconds
        (0, 1.5, 3, 6, 1),
        (0, 2, 2, 6, 1),
        (2.5, 1.5, 0, 0, 1),
        (2.5, 1.4, 0, 0, 1 / 2),
        (4, 0.5, 0, 0, 1 / 2),
        (4, 0.49, 0, 0, 1 / 8),
        (2.4, 0, 0, 0, 1),
    ],
)
def test_the_model_follows_clear_evidence_and_no_other(expected, took, lines, spell, cost):
    throttle = Paced(is_tested=False).throttle
    throttle.learn(expected, took, ["PRIVMSG a :hi"] * lines, spell)
    assert throttle.line_cost == throttle.cost("PRIVMSG a :hi") == cost
    assert throttle.wait(11) == 2 * cost


@pytest.mark.parametrize(("slowness", "is_doubted"), [(1, False), (2, True)])
def test_a_server_that_seemed_slower_than_stock_is_tested_again_after_ten_waits(
    slowness, is_doubted
):
    throttle = Paced().throttle
    throttle.learn(0, 9, ["PING :a"] * 3, 3 * slowness)
    assert throttle.is_tested != is_doubted
    throttle.learn(9, 9, [], 0)
    for expected in [0, 1] * 9:
        throttle.learn(expected, expected, [], 0)
    assert throttle.is_tested
    throttle.learn(1, 1, [], 0)
    assert throttle.is_tested != is_doubted


def test_a_server_that_took_its_time_over_a_run_of_lines_is_modelled_as_slower():
    paced = Paced()
    paced.offer(4, echo="PRIVMSG")
    for _ in range(4):
        paced.now += 1.5
        paced.pacer.acknowledge("PRIVMSG", "a")
    assert paced.throttle.line_cost == 2


def test_a_spare_line_waits_for_a_rested_server_unless_it_is_cheap_and_has_its_turn():
    def spare(line):
        return paced.offer(1, line, priority=Priority.SPARE)

    paced = Paced()
    paced.offer(9)
    assert (spare("PART #a"), spare("WHO #a"), spare("WHO #b")) == ([], ["WHO"], [])
    paced.now += 5
    assert spare("WHO #b") == []
    paced.now += 0.25
    assert spare("WHO #b") == ["WHO"]


@pytest.mark.parametrize(("halvings", "is_a_guess"), [(5, True), (6, False)])
def test_a_server_that_is_very_quick_is_tested_no_further(halvings, is_a_guess):
    throttle = Paced(is_tested=False).throttle
    for _ in range(halvings):
        throttle.learn(4, 1, [], 0)
    assert throttle.is_a_guess == is_a_guess
    for _ in range(9):
        throttle.learn(4, 1, [], 0)
    assert (throttle.line_cost, throttle.is_tested) == (1 / 1024, True)


def test_a_side_channels_join_waits_until_an_answer_behind_it_would_wait_only_one_line():
    paced = Paced()
    paced.offer(10)
    paced.now += 1
    assert "JOIN" not in paced.offer(line="JOIN #room", priority=Priority.NOTE)
    paced.now += 1
    assert paced.offer(line="JOIN #room", priority=Priority.NOTE) == ["JOIN"]
    assert paced.throttle.wait() <= 1
