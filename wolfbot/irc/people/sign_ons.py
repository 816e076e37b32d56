"""Asks the server when people connected, which tells one connection from another."""

from collections.abc import Callable
from dataclasses import dataclass

from wolfbot.irc.people.roster import Roster, User
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.throttle import Throttle

TRY_AGAIN = "263"
RATIONED_GAP = 1.2  # Solanum and hybrid answer one such question a second
MOST_TRIES = 4
SHARE = 20  # on a busy connection, questions that nothing waits for get one line in this many


@dataclass
class _Question:
    priority: Priority
    tries: int = 0
    is_out: bool = False


class SignOns:
    def __init__(self, roster: Roster, clock: Callable[[], float]) -> None:
        self._roster, self._clock = roster, clock
        self._open: dict[User, _Question] = {}
        self._gap = self._asked_at = self._busy_since = 0.0

    def ask(self, user: User, priority: Priority) -> None:
        if user.signed_on is None:
            if not self._open:
                self._busy_since = self._clock()
            question = self._open.setdefault(user, _Question(priority))
            question.priority = min(question.priority, priority)

    def slow_down(self) -> None:
        self._gap = RATIONED_GAP

    def next_line(self, throttle: Throttle) -> Outgoing | None:
        self._open = {
            user: question
            for user, question in self._open.items()
            if user.signed_on is None and self._roster.user(user.nick) is user
        }
        unasked = [user for user, question in self._open.items() if not question.is_out]
        if not unasked or self._clock() < self._asked_at + self._gap:
            return None
        user = min(unasked, key=lambda each: self._open[each].priority)
        question = self._open[user]
        priority = question.priority
        if priority is Priority.SPARE and not throttle.is_rested:
            if self._clock() < max(self._asked_at, self._busy_since) + SHARE * throttle.line_cost:
                return None
            priority = Priority.CHORE

        def on_sent() -> None:
            question.is_out, self._asked_at = True, self._clock()

        def on_done(_error: str | None) -> None:
            question.is_out, question.tries = False, question.tries + 1
            if question.tries == MOST_TRIES and user.signed_on is None:
                user.signed_on = ""

        return Outgoing(
            f"WHOIS {user.nick} {user.nick}",  # twice, to reach his own server, which alone knows
            priority,
            self._roster.support.fold(user.nick),
            echo="318",
            wants_ack=question.priority < Priority.SPARE,
            on_sent=on_sent,
            on_done=on_done,
        )
