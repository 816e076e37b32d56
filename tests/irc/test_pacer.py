"""The pacer against simulated servers, on a simulated clock."""

from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness import HYBRID, PROFILES, Line, Profile
from wolfbot.irc.sending.pacer import WINDOW_BYTES, WINDOW_LINES, Outgoing, Pacer, Urgency

INSPIRCD = Profile("inspircd", burst=10, seconds_per_line=1, modes_per_line=20)
UNTHROTTLED = Profile("unthrottled", burst=1, seconds_per_line=0, modes_per_line=20)
STEP = 0.05


class Simulation:
    def __init__(self, profile: Profile, echoes: bool = False) -> None:
        self.now, self.waiting, self.arrivals, self.results = 0.0, [], {}, []
        self.pacer = Pacer(self._receive, lambda: self.now)
        self._profile, self._echoes = profile, echoes
        self._backlog, self._paid_off_at = deque(), 0.0

    def post(self, text: str, urgency: Urgency = Urgency.SOON) -> None:
        echo = "PRIVMSG" if self._echoes else ""
        line = Outgoing(f"PRIVMSG ann :{text}", urgency, "ann", echo, on_done=self.results.append)
        line.on_sent = lambda: self.waiting.remove(line)
        self.waiting = sorted([*self.waiting, line], key=lambda each: each.urgency)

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
        assert sum(len(each.data) + 2 for each in self._backlog) <= WINDOW_BYTES
        assert not self._profile.overflows(self._backlog)


@given(
    st.sampled_from([*PROFILES, INSPIRCD, UNTHROTTLED]),
    st.booleans(),
    st.lists(st.tuples(st.integers(0, 490), st.sampled_from(Urgency)), max_size=30),
)
def test_every_line_is_acknowledged_and_the_window_never_overfills(profile, echoes, lines):
    simulation = Simulation(profile, echoes)
    for number, (length, urgency) in enumerate(lines):
        simulation.post(f"{number}{'x' * length}", urgency)
    simulation.run_until(lambda: len(simulation.results) == len(lines))
    assert simulation.results == [None] * len(lines) == [None] * len(simulation.arrivals)


@pytest.mark.parametrize("profile", [INSPIRCD, HYBRID], ids=lambda profile: profile.name)
def test_an_urgent_line_overtakes_a_long_queue(profile):
    simulation = Simulation(profile)
    for number in range(60):
        simulation.post(f"card {number}")
    simulation.run_until(lambda: simulation.now > 25)
    simulation.post("urgent", Urgency.NOW)
    simulation.run_until(lambda: "urgent" in simulation.arrivals)
    assert simulation.arrivals["urgent"] < 25 + 6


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


def test_a_line_is_not_blamed_for_its_wait_behind_others():
    simulation = Simulation(Profile("no burst", 1, 1, 5), echoes=True)
    for number in range(8):
        simulation.post(str(number))
    simulation.run_until(lambda: len(simulation.results) == 8)
    assert simulation.pacer.line_cost == pytest.approx(1, abs=0.2)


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
