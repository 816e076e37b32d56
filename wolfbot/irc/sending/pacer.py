"""Sends as fast as the server takes lines, and never so fast that it hangs up.

Safety comes from a window: only so much may be unacknowledged. An echo acknowledges for free,
and otherwise a PING does. Within the window, a model of the server's throttle keeps its backlog
short, so that an urgent line can overtake. A wrong model costs time, never the connection.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

WINDOW_BYTES = 900  # ircu hangs up at a backlog of 1024
WINDOW_LINES = 10  # Solanum at 20
PING_BYTES = 16

BURST = 10  # lines that the modelled server takes at once
SPARE_BURST = 1  # how much of that is left to lines that can wait
BACKLOG = 2.0  # seconds of lines that may queue in the server ahead of an urgent one
LINE_COST = (0.001, 1.0, 3.0)  # seconds a line: the least, the first guess, the most
WEIGHTS = {"JOIN": 2, "PART": 5}  # in lines, as InspIRCd charges
ECHO_PATIENCE = 1.5
UNHURRIED_ACK = 2.0
LATEST_ACK = 15.0


class Urgency(IntEnum):
    NOW = 0
    SOON = 1
    SPARE = 2


def _nothing(*_: object) -> None:
    pass


@dataclass(eq=False)
class Outgoing:
    """A line that could be sent. Making one changes nothing; the callbacks do."""

    line: str
    urgency: Urgency = Urgency.NOW
    target: str = ""  # folded; an error that names it fails this line
    echo: str = ""  # the command or numeric that, naming the target, acknowledges this line
    wants_ack: bool = False
    on_sent: Callable[[], None] = _nothing
    on_done: Callable[[str | None], None] = _nothing  # with the error, if it failed
    ignores: tuple[str, ...] = ()  # errors about the target that can only answer other lines
    also_fails_on: tuple[tuple[str, str], ...] = ()  # pairs of another target and an error

    error: str | None = None
    sent_at: float = 0
    expected_at: float = 0

    @property
    def size(self) -> int:
        return len(self.line.encode()) + 2


class Pacer:
    def __init__(self, write: Callable[[str], None], clock: Callable[[], float]) -> None:
        self._write, self._clock = write, clock
        self._flying: list[Outgoing] = []
        self._pings = 0
        self._busy_until = self._acknowledged_at = float("-inf")
        self._is_probing = True
        self.line_cost = LINE_COST[1]

    def pump(self, next_line: Callable[[], Outgoing | None]) -> None:
        while (outgoing := next_line()) and self._fits(outgoing) and self._is_due(outgoing):
            self._send(outgoing)
            if outgoing.wants_ack and not outgoing.echo:
                self.ping()
        if self._needs_ping(outgoing):
            self.ping()

    def ping(self) -> None:
        if not self._ping_in_flight():
            self._pings += 1
            token = f"w{self._pings % 10**6}"
            self._send(Outgoing(f"PING :{token}", target=token, echo="PONG"))

    def unanswered_for(self) -> float:
        ping = self._ping_in_flight()
        return self._clock() - ping.sent_at if ping else 0

    def acknowledge(self, echo: str, target: str) -> None:
        """The server works in order, so this acknowledges all before it too."""
        for index, outgoing in enumerate(self._flying):
            if (outgoing.echo, outgoing.target) == (echo, target):
                done, self._flying = self._flying[: index + 1], self._flying[index + 1 :]
                self._learn(outgoing, len(done))
                for each in done:
                    each.on_done(each.error)
                return

    def fail(self, target: str, error: str) -> None:
        # An error does not say which line it answers, so all to that target are suspect.
        for outgoing in self._flying:
            is_named = outgoing.target == target and error not in outgoing.ignores
            if is_named or (target, error) in outgoing.also_fails_on:
                outgoing.error = error

    def abandon(self) -> None:
        """The connection is gone."""
        lost, self._flying = self._flying, []
        for outgoing in lost:
            outgoing.on_done("lost")

    def _send(self, outgoing: Outgoing) -> None:
        outgoing.sent_at = self._clock()
        self._busy_until = self._busy_after(outgoing)
        outgoing.expected_at = max(outgoing.sent_at, self._busy_until)
        self._flying.append(outgoing)
        outgoing.on_sent()
        self._write(outgoing.line)

    def _busy_after(self, outgoing: Outgoing) -> float:
        rested = self._clock() - BURST * self.line_cost
        weight = WEIGHTS.get(outgoing.line.partition(" ")[0], 1)
        return max(self._busy_until, rested) + weight * self.line_cost

    def _fits(self, outgoing: Outgoing) -> bool:
        # Room is always kept for the PING that will open the window again.
        size = sum(each.size for each in self._flying) + outgoing.size + PING_BYTES
        return size <= WINDOW_BYTES and len(self._flying) + 2 <= WINDOW_LINES

    def _is_due(self, outgoing: Outgoing) -> bool:
        if outgoing.urgency is Urgency.SPARE:
            return self._is_rested()
        return outgoing.urgency is Urgency.NOW or self._busy_until - self._clock() <= BACKLOG

    def _is_rested(self) -> bool:
        return self._busy_until <= self._clock() - (BURST - SPARE_BURST) * self.line_cost

    def _needs_ping(self, blocked: Outgoing | None) -> bool:
        now = self._clock()
        if not self._flying or any(
            each.echo and now < each.expected_at + ECHO_PATIENCE for each in self._flying
        ):
            return False
        if blocked and blocked.urgency is not Urgency.SPARE:
            return self._is_probing or not self._fits(blocked)
        if any(each.wants_ack or each.error for each in self._flying):
            return True
        age = now - self._flying[0].sent_at
        stuck = blocked is not None and not self._fits(blocked)
        return age > LATEST_ACK or (self._is_rested() and (stuck or age > UNHURRIED_ACK))

    def _ping_in_flight(self) -> Outgoing | None:
        return next((each for each in self._flying if each.echo == "PONG"), None)

    def _learn(self, acknowledged: Outgoing, lines: int) -> None:
        now = self._clock()
        took = now - acknowledged.sent_at
        expected = acknowledged.expected_at - acknowledged.sent_at
        # The wait behind lines that were acknowledged earlier is not these lines' cost.
        worked, self._acknowledged_at = min(took, now - self._acknowledged_at), now
        if expected >= min(2 * self.line_cost, BACKLOG):
            self._is_probing = took < expected / 4
            if self._is_probing:
                self.line_cost = max(LINE_COST[0], self.line_cost / 3)
        if took > 2 * expected + ECHO_PATIENCE:
            self.line_cost = min(LINE_COST[2], max(self.line_cost, worked / lines))
        if took > expected + ECHO_PATIENCE or expected > took:
            # Either way the server has just caught up with this line.
            self._busy_until = now + len(self._flying) * self.line_cost
