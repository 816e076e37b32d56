"""The order in which computer players are called on, at a table and in a simulation alike.

It stops at each point where a table would pause, and says what has just happened.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Literal

from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Claimed, Event

Call = Literal["talk", "act"]
Beat = Literal[
    "day_opened",
    "spoke",
    "talk_ended",  # the votes come next
    "voted",
    "round_ended",
    "secrets_opened",  # a night or a gallows pause
    "thinking",  # no pause, but other tables may be served
    "waiting",  # all have been asked, and will be asked again
    "idle",  # like "waiting", but nobody had a move to make
]

_VOTE_GROUPS = 3
SMALL_TABLE = 8  # computers, who all take their turns without a break
_AT_ONCE = 2  # at a larger one
_ROUND_AFTER_A_CLAIM = 0  # so that voters think again after a claim


class Turns:
    """The turns of one phase. They never run out, so the caller stops when the phase is over."""

    def __init__(
        self,
        shuffled: Callable[[], list[Seat]],
        ask: Callable[[Seat, Call, int], Sequence[Event]],
    ) -> None:
        """`ask` lets one of the `shuffled` seats move in a round, and returns what came of it."""
        self.round = 0  # a table may set it, when people need answering or time runs short
        self._shuffled, self._ask = shuffled, ask
        self._has_moved = False

    def beats(self, phase: str) -> Iterator[Beat]:
        return self._by_day() if phase == "day" else self._in_secret()

    def _by_day(self) -> Iterator[Beat]:
        yield "day_opened"
        yield from self._talk()
        yield from self._talk()
        yield "talk_ended"
        while True:
            seats, self._has_moved = self._shuffled(), False
            for group in range(_VOTE_GROUPS):
                if (yield from self._act(seats[group::_VOTE_GROUPS], len(seats))):
                    yield "voted"
            yield from self._talk()
            if self.round < LAST_ROUND:
                self.round += 1
                yield "round_ended"
            else:
                yield "waiting" if self._has_moved else "idle"

    def _talk(self) -> Iterator[Beat]:
        for seat in self._shuffled():
            if self._call(seat, "talk"):
                yield "spoke"

    def _in_secret(self) -> Iterator[Beat]:
        yield "secrets_opened"
        while True:
            self._has_moved = False
            seats = self._shuffled()
            yield from self._act(seats, len(seats))
            yield "waiting" if self._has_moved else "idle"

    def _act(self, seats: list[Seat], among: int) -> Generator[Beat, None, bool]:
        """Returns whether any of them moved in public."""
        is_public = False
        for asked, seat in enumerate(seats):
            if among > SMALL_TABLE and asked and asked % _AT_ONCE == 0:
                yield "thinking"
            is_public |= self._call(seat, "act")
        return is_public

    def _call(self, seat: Seat, call: Call) -> bool:
        """True if he moved in public."""
        if not (events := self._ask(seat, call, self.round)):
            return False
        self._has_moved = True
        if any(isinstance(event, Claimed) for event in events):
            self.round = min(self.round, _ROUND_AFTER_A_CLAIM)
        return any(event.to is EVERYONE for event in events)
