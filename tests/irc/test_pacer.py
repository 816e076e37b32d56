"""The pacer against simulated servers, on a simulated clock."""

import weakref
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness import PROFILES, Line, Profile
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.pacer import WINDOW_LINES, Outgoing, Pacer
from wolfbot.irc.sending.priority import Priority

INSPIRCD = Profile(
    "inspircd", burst=11, seconds_per_line=1, modes_per_line=20, version="InspIRCd-3"
)
UNTHROTTLED = Profile("unthrottled", burst=1, seconds_per_line=0, modes_per_line=20)
KNOWN = {profile.version: profile for profile in (INSPIRCD, *PROFILES)}
STEP = 0.05


class Simulation:
    def __init__(self, profile: Profile, echoes: bool = False) -> None:
        self.now, self.waiting, self.arrivals, self.results = 0.0, [], {}, []
        self.pacer = Pacer(self._receive, lambda: self.now)
        self._profile, self._echoes = profile, echoes
        self._backlog, self._paid_off_at = deque(), 0.0

    def post(self, text: str, priority: Priority = Priority.CARD) -> None:
        echo = "PRIVMSG" if self._echoes else ""
        line = Outgoing(f"PRIVMSG ann :{text}", priority, "ann", echo, on_done=self.results.append)
        line.on_sent = lambda: self.waiting.remove(line)
        self.waiting = sorted([*self.waiting, line], key=lambda each: each.priority)

    def settle_in(self, version: str) -> "Simulation":
        """As an idle bot does: it hears what the server is, tests the throttle, and rests."""
        throttle = self.pacer.throttle
        throttle.limits = limits_of(version)
        self.time_for(1)
        self.run_until(lambda: self.pacer.test_throttle() or not throttle.is_a_guess)
        self.run_for(30)
        return self

    def run_for(self, seconds: float) -> None:
        end = self.now + seconds
        self.run_until(lambda: self.now >= end)

    def time_for(self, count: int) -> float:
        began, texts = self.now, [f"{self.now} {number:<80}." for number in range(count)]
        for text in texts:
            self.post(text)
        self.run_until(lambda: texts[-1] in self.arrivals)
        return self.arrivals[texts[-1]] - began

    def pump(self) -> None:
        self.pacer.pump(lambda: next(iter(self.waiting), None))

    def run_until(self, condition) -> None:
        profile = self._profile
        while not condition():
            assert self.now < 1000, "the pacer is stuck"
            self.pump()
            credit = (profile.burst - 1) * profile.seconds_per_line
            while self._backlog and self._paid_off_at - credit <= self.now:
                line = self._backlog.popleft()
                self._paid_off_at = max(self.now, self._paid_off_at) + profile.seconds_for(line)
                if line.command == "PING":
                    self.pacer.acknowledge("PONG", line.text)
                    continue
                self.arrivals[line.text] = self.now
                if self._echoes:
                    self.pacer.acknowledge("PRIVMSG", line.target)
            self.now += STEP

    def _receive(self, line: str) -> None:
        self._backlog.append(Line.parse(line.encode()))
        assert len(self._backlog) <= WINDOW_LINES
        assert (
            sum(len(each.data) + 2 for each in self._backlog)
            <= self.pacer.throttle.limits.window_bytes
        )
        assert not self._profile.overflows(self._backlog)


@given(
    st.sampled_from([*PROFILES, INSPIRCD, UNTHROTTLED]),
    st.booleans(),
    st.lists(st.tuples(st.integers(0, 490), st.sampled_from(Priority)), max_size=30),
)
def test_every_line_is_acknowledged_and_the_window_never_overfills(profile, echoes, lines):
    simulation = Simulation(profile, echoes)
    for number, (length, priority) in enumerate(lines):
        simulation.post(f"{number}{'x' * length}", priority)
    simulation.run_until(lambda: len(simulation.results) == len(lines))
    assert simulation.results == [None] * len(lines) == [None] * len(simulation.arrivals)


@pytest.mark.parametrize(("version", "profile"), KNOWN.items(), ids=KNOWN)
def test_an_answer_overtakes_a_long_queue_within_three_lines(version, profile):
    simulation = Simulation(profile).settle_in(version)
    for number in range(200):
        simulation.post(f"card {number}")
    for number in range(10):
        simulation.run_for(3.3)
        asked = simulation.now
        simulation.post(f"answer {number}", Priority.ANSWER)
        simulation.run_until(lambda number=number: f"answer {number}" in simulation.arrivals)
        assert simulation.now - asked < 3 * profile.seconds_per_line + 2 * STEP


@pytest.mark.parametrize("version", [*KNOWN, "nobody has heard of it"])
def test_an_idle_bot_finds_out_that_it_is_exempt_from_the_throttle(version):
    assert Simulation(UNTHROTTLED).settle_in(version).time_for(30) < 1


@pytest.mark.parametrize(("version", "profile"), KNOWN.items(), ids=KNOWN)
def test_an_idle_bot_keeps_the_stock_limits_where_they_hold(version, profile):
    throttle = Simulation(profile).settle_in(version).pacer.throttle
    assert throttle.line_cost == profile.seconds_per_line


@pytest.mark.parametrize("seconds", [0.1, 3, 7.7, 20])
def test_any_number_of_spare_lines_costs_a_deal_at_most_two_lines(seconds):
    alone, pestered = (Simulation(INSPIRCD).settle_in("InspIRCd-3") for _ in range(2))
    for number in range(100):
        pestered.post(f"help {number} {'x' * 200}", Priority.SPARE)
    pestered.run_for(seconds)
    assert any(text.startswith("help") for text in pestered.arrivals)
    assert pestered.time_for(14) <= alone.time_for(14) + 2


def test_spare_lines_get_a_trickle_of_a_server_that_is_not_rested():
    simulation = Simulation(INSPIRCD).settle_in("InspIRCd-3")
    simulation.time_for(7)
    simulation.post("one", Priority.SPARE)
    simulation.post("two", Priority.SPARE)
    simulation.run_for(3)
    assert "one" in simulation.arrivals
    assert "two" not in simulation.arrivals


def test_a_server_with_no_throttle_is_soon_used_at_its_own_speed():
    simulation = Simulation(UNTHROTTLED)
    for number in range(200):
        simulation.post(str(number))
    simulation.run_until(lambda: len(simulation.arrivals) == 200)
    assert simulation.now < 10


@pytest.mark.parametrize("echoes", [False, True])
@pytest.mark.parametrize("profile", [INSPIRCD, *PROFILES, UNTHROTTLED], ids=lambda each: each.name)
def test_one_spell_of_lag_does_not_slow_the_pacer_for_good(profile, echoes):
    def time_for_forty_lines(lag):
        simulation = Simulation(profile, echoes)
        simulation.post("first")
        simulation.pump()
        simulation.pacer.ping()
        simulation.now += lag
        for start in (100, 400):  # the first forty are to learn from
            simulation.run_until(lambda start=start: simulation.now > start)
            for number in range(40):
                simulation.post(f"{start} {number}")
        simulation.run_until(lambda: len(simulation.arrivals) == 81)
        return simulation.now - start

    assert time_for_forty_lines(lag=20) < time_for_forty_lines(lag=0) + 5


def test_a_test_of_the_throttle_that_lag_spoilt_is_made_again():
    simulation = Simulation(UNTHROTTLED, echoes=True)
    throttle = simulation.pacer.throttle
    while not throttle.is_tested:
        simulation.pacer.test_throttle()
        simulation.now += 1
        simulation.run_until(lambda: simulation.pacer.is_idle)
    assert throttle.line_cost > 0.1
    simulation.time_for(60)
    assert throttle.line_cost < 0.1


def test_lag_in_the_very_first_test_does_not_leave_the_stock_limits_on_for_good():
    simulation = Simulation(UNTHROTTLED, echoes=True)
    throttle = simulation.pacer.throttle
    throttle.learn(9, 9, [], 0)
    assert throttle.is_tested
    simulation.time_for(100)
    assert throttle.line_cost == throttle.limits.seconds_per_line
    simulation.time_for(400)
    assert throttle.line_cost < 0.1


def test_an_idle_bot_stops_testing_a_server_that_has_no_throttle():
    simulation = Simulation(UNTHROTTLED).settle_in("InspIRCd-3")
    simulation.pacer.test_throttle()
    assert simulation.pacer.is_idle


def test_a_line_is_not_blamed_for_its_wait_behind_others():
    simulation = Simulation(Profile("no burst", 1, 1, 5), echoes=True)
    for number in range(8):
        simulation.post(str(number))
    simulation.run_until(lambda: len(simulation.results) == 8)
    assert simulation.pacer.throttle.line_cost == pytest.approx(1, abs=0.2)


def test_lines_in_flight_are_reported_lost_with_the_connection():
    simulation = Simulation(INSPIRCD)
    simulation.post("card")
    simulation.pump()
    simulation.pacer.abandon()
    assert simulation.results == ["lost"]


def test_an_error_fails_only_lines_to_its_target():
    simulation = Simulation(INSPIRCD)
    for target, result in (("bob", None), ("ann", "401")):
        simulation.results.clear()
        simulation.post("card")
        simulation.pump()
        simulation.pacer.fail(target, "401")
        simulation.run_until(lambda: simulation.results)
        assert simulation.results == [result]


def test_a_server_that_has_once_been_fast_is_tested_again_after_lag_upon_lag():
    simulation = Simulation(UNTHROTTLED, echoes=True).settle_in("InspIRCd-3")
    throttle = simulation.pacer.throttle
    throttle.learn(0, 5, ["line"] * 5, 5)
    throttle.learn(3, 3, [], 3)
    assert (throttle.line_cost, throttle.is_tested) == (1, True)
    simulation.time_for(60)
    assert throttle.line_cost < 0.1


def test_the_time_that_the_bot_itself_stood_still_is_not_taken_for_a_throttle():
    simulation = Simulation(UNTHROTTLED)
    simulation.pacer.test_throttle()
    simulation.now += 4
    simulation.pacer.note_own_delay()
    simulation.run_until(lambda: simulation.pacer.is_idle)
    assert simulation.settle_in("unknown").time_for(30) < 1


def test_the_echoes_of_a_line_to_several_acknowledge_no_later_line():
    simulation, done = Simulation(UNTHROTTLED), []
    lines = [
        Outgoing("PRIVMSG ann,bob :one", target="bob", echo="PRIVMSG", earlier_targets=["ann"]),
        Outgoing("PRIVMSG #w :two", target="#w", echo="PRIVMSG"),
        Outgoing("PRIVMSG ann :three", target="ann", echo="PRIVMSG"),
    ]
    for line in lines:
        line.on_done = lambda _, line=line: done.append(line)
    unsent = iter(lines)
    simulation.pacer.pump(lambda: next(unsent, None))
    for count, target in enumerate(["ann", "bob", "#w", "ann"]):
        simulation.pacer.acknowledge("PRIVMSG", target)
        assert done == lines[:count]


def test_an_acknowledged_line_is_freed_at_once_though_its_callbacks_refer_to_it():
    simulation = Simulation(UNTHROTTLED, echoes=True)
    simulation.post("card")
    line = weakref.ref(simulation.waiting[0])
    simulation.run_until(lambda: simulation.results)
    assert line() is None


@pytest.mark.parametrize(
    ("line", "seconds"),
    [("PRIVMSG ann :hi", 1), ("WHOIS ann ann", 2), ("TOPIC #w :day", 2), ("NICK wolfbot", 4)],
)
def test_a_command_is_charged_as_inspircd_charges_it_or_the_server_would_seem_slow(line, seconds):
    assert limits_of("InspIRCd-3").charge(line) == seconds
