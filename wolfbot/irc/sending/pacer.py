"""Sends as fast as the server takes lines, and never so fast that it hangs up.

- A line is "in flight" until the server acknowledges it, by echoing it or by answering a later
  PING. Only a few lines (the window) may be in flight, so if our model of the throttle is wrong
  we lose time, but never the connection. Only a deal goes by the model alone, once that has
  been measured, since each PING would keep players waiting for their cards.
- A line is written only when the server is about to take it. The queue thus stays on our side,
  where a more urgent line can overtake.
- SPARE lines are sent too slowly to use up the burst that the server allows, which games need.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.throttle import LATE, TEST_LINES, Throttle

WINDOW_LINES = 16  # Solanum hangs up at a backlog of 20
LONGEST_TRUST = 50.0  # seconds for which a deal may go unacknowledged
PING_BYTES = 16
ANSWER_BYTES = 150

HEAD_START = 0.25  # a line is written early by this share of the time that the server needs for it
SPARE_SHARE = 5  # while part of the burst is used up, SPARE lines get one line in this many
MOST_SPARE_COST = 1.0  # seconds; a SPARE line that costs more waits until the server is rested
# Seconds before we PING for an acknowledgement that nothing is waiting for: the first if the
# whole burst is available, and the second in any case.
UNHURRIED_ACK, LATEST_ACK = 2.0, 15.0
LOST = "lost"  # the error of a line whose connection is gone


def _nothing(*_: object) -> None:
    pass


@dataclass(eq=False)
class Outgoing:
    """A line that could be sent. Making one changes nothing; the callbacks do."""

    line: str
    priority: Priority = Priority.PUBLIC
    target: str = ""  # folded; an error that names it fails this line
    echo: str = ""  # the command or numeric that, naming the target, acknowledges this line
    wants_ack: bool = False  # something waits for `on_done`
    on_sent: Callable[[], None] = _nothing
    on_done: Callable[[str | None], None] = _nothing  # with the error, if it failed
    earlier_targets: list[str] = field(default_factory=list)  # of a line to several; each is echoed
    is_card: bool = False
    is_secret_talk: bool = False

    error: str | None = None
    sent_at: float = 0
    expected_wait: float = 0

    @property
    def overdue_at(self) -> float:
        return self.sent_at + self.expected_wait + LATE

    @property
    def size(self) -> int:
        return len(self.line.encode()) + 2


class Pacer:
    def __init__(self, write: Callable[[str], None], clock: Callable[[], float]) -> None:
        self.throttle = Throttle(clock)
        self.lag = 0.0  # how long the last acknowledged line took
        self._write, self._clock = write, clock
        self._flying: list[Outgoing] = []
        self._pings = 0
        self._has_spoken = False
        self._spare_sent_at = self._delayed_at = float("-inf")
        # A spell is a stretch in which something is always in flight. These are when the present
        # one began, and the lines that have been acknowledged in it.
        self._spell_began = 0.0
        self._spell_lines: list[str] = []

    @property
    def is_idle(self) -> bool:
        return not self._flying

    def uses_at_most(self, share: float) -> bool:
        """Of the window."""
        size, count = sum(each.size for each in self._flying), len(self._flying)
        return size <= share * self.throttle.window_bytes and count <= share * WINDOW_LINES

    def pump(self, next_line: Callable[[], Outgoing | None]) -> None:
        while True:
            outgoing = next_line()
            if self._needs_ping(outgoing):
                self.ping()
            if outgoing is None or not self._fits(outgoing) or not self._is_due(outgoing):
                return
            self._send(outgoing)

    def ping(self) -> None:
        if not self._ping_in_flight():
            self._send(self._new_ping())

    def test_throttle(self) -> None:
        """Measures the server's speed with PINGs between games, so that a deal need not wait."""
        if self.throttle.limits.spares_newcomers and not self._has_spoken:
            return
        while self.throttle.is_a_guess and not self._is_testing():
            if not self._fits(ping := self._new_ping()):
                return
            self._send(ping)

    def note_own_delay(self) -> None:
        """The bot has stood still, so the lines in flight say nothing of the server's speed."""
        self._delayed_at = self._clock()

    def awaits(self, echo: str, target: str) -> bool:
        return any((each.echo, each.target) == (echo, target) for each in self._flying)

    def unanswered_for(self) -> float:
        ping = self._ping_in_flight()
        return self._clock() - ping.sent_at if ping else 0

    def acknowledge(self, echo: str, target: str) -> None:
        """The server works in order, so this acknowledges all before it too."""
        for index, outgoing in enumerate(self._flying):
            if outgoing.echo == echo and target in outgoing.earlier_targets:
                outgoing.earlier_targets.remove(target)  # it must not pass for a later line's echo
                return
            if (outgoing.echo, outgoing.target) == (echo, target):
                done, self._flying = self._flying[: index + 1], self._flying[index + 1 :]
                self._learn(done)
                for each in done:
                    each.on_done(each.error)
                    # They refer back to it, and megabytes would wait for a full collection.
                    each.on_sent = each.on_done = _nothing
                return

    def fail(self, target: str, error: str) -> None:
        # An error does not say which line it answers, so all to that target are suspect.
        for outgoing in self._flying:
            if outgoing.target == target:
                outgoing.error = error

    def abandon(self) -> None:
        """The connection is gone."""
        lost, self._flying = self._flying, []
        for outgoing in lost:
            outgoing.on_done(LOST)

    def _send(self, outgoing: Outgoing) -> None:
        if not self._has_spoken and outgoing.line.startswith("PRIVMSG"):
            self._has_spoken = True
            if self.throttle.limits.spares_newcomers:  # or its first burst would seem a fast server
                self.throttle.forgive()
        outgoing.sent_at, outgoing.expected_wait = self._clock(), self.throttle.wait()
        is_unseen = outgoing.is_secret_talk or outgoing.echo in ("PONG", "318")
        self.throttle.charge(outgoing.line, is_unseen)
        if outgoing.priority is Priority.SPARE:
            self._spare_sent_at = self._clock()
        if not self._flying:
            self._spell_began, self._spell_lines = self._clock(), []
        self._flying.append(outgoing)
        outgoing.on_sent()
        self._write(outgoing.line)

    def _fits(self, outgoing: Outgoing) -> bool:
        # Room is always kept for the PING that will open the window again, and lesser lines
        # leave room for an answer too.
        kept = PING_BYTES + (ANSWER_BYTES if outgoing.priority > Priority.CARD else 0)
        backlog = self._backlog_before(outgoing)
        size = sum(each.size for each in backlog) + outgoing.size + kept
        return size <= self.throttle.window_bytes and len(backlog) + 2 <= WINDOW_LINES

    def _backlog_before(self, outgoing: Outgoing) -> list[Outgoing]:
        """The lines that the server may not have read yet."""
        now, flying = self._clock(), self._flying
        is_overdue = any(each.echo and now > each.overdue_at for each in flying)
        is_trusted = outgoing.is_card and self.throttle.is_stock and not is_overdue
        if is_trusted and flying and now - flying[0].sent_at < LONGEST_TRUST:
            return [each for each in flying if now < each.overdue_at]
        return flying

    def _is_due(self, outgoing: Outgoing) -> bool:
        throttle = self.throttle
        if outgoing.priority is not Priority.SPARE:
            # A chore, or a lesser command that costs extra, leaves a turn for an answer.
            is_dear = outgoing.line.partition(" ")[0] in throttle.limits.dear_commands
            saves_up = outgoing.priority >= (Priority.NOTE if is_dear else Priority.CHORE)
            return self._has_a_turn(lines_ahead=1 if saves_up else 0)
        since_last = self._clock() - self._spare_sent_at
        is_cheap = throttle.cost(outgoing.line) <= min(throttle.line_cost, MOST_SPARE_COST)
        return throttle.is_rested or (
            is_cheap and not throttle.wait() and since_last > SPARE_SHARE * throttle.line_cost
        )

    def _has_a_turn(self, lines_ahead: int = 0) -> bool:
        # Until the model is tested, send a few lines early. If they come back at once, the
        # server is faster than we thought.
        head_start = HEAD_START if self.throttle.is_tested else TEST_LINES + 0.1
        return self.throttle.wait(lines_ahead) <= head_start * self.throttle.line_cost

    def _needs_ping(self, waiting: Outgoing | None) -> bool:
        """A PING costs as much as any line, so it goes only when an answer is of use."""
        if not self._flying or self._expects_an_echo():
            return False
        if waiting and not self._has_a_turn():
            return not self.throttle.is_tested  # the answer may show that we need not wait
        if waiting and waiting.priority is not Priority.SPARE and not self._fits(waiting):
            return True  # the window is full
        is_awaited = waiting and waiting.wants_ack and waiting.priority <= Priority.NOTE
        if is_awaited or (waiting and waiting.priority <= Priority.CARD):
            return False  # one PING will do for this line too
        age = self._clock() - self._flying[0].sent_at
        if any(each.wants_ack or each.error for each in self._flying):
            return self._has_a_turn()
        if age > LATEST_ACK:
            is_spare = all(each.priority is Priority.SPARE for each in self._flying)
            return self.throttle.is_rested if is_spare else self._has_a_turn()
        if waiting:
            return not self._fits(waiting) and self._is_due(waiting)
        return self.throttle.is_rested and age > UNHURRIED_ACK

    def _expects_an_echo(self) -> bool:
        return any(each.echo and self._clock() < each.overdue_at for each in self._flying)

    def _is_testing(self) -> bool:
        return any(e.echo and self.throttle.is_a_test(e.expected_wait) for e in self._flying)

    def _new_ping(self) -> Outgoing:
        self._pings += 1
        token = f"w{self._pings % 10**6}"
        return Outgoing(f"PING :{token}", target=token, echo="PONG")

    def _ping_in_flight(self) -> Outgoing | None:
        return next((each for each in self._flying if each.echo == "PONG"), None)

    def _learn(self, done: list[Outgoing]) -> None:
        last, now = done[-1], self._clock()
        expected = last.expected_wait
        self.lag = now - last.sent_at
        self._spell_lines += [each.line for each in done]
        if last.sent_at < self._delayed_at:
            return
        self.throttle.learn(expected, self.lag, self._spell_lines[:-1], now - self._spell_began)
        if not expected <= self.lag <= expected + LATE:
            self.throttle.restart_from([each.line for each in (last, *self._flying)])
