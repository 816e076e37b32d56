"""What a computer player is, to whoever seats it."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.moves import PlayerMove
from wolfbot.engine.view import View

LAST_ROUND = 3


class Cue(Struct, frozen=True):
    """The sense of time that a person has at the table.

    By day, `round` counts the turns to act that everyone has had; by `LAST_ROUND` a player
    settles for a candidate who can win. At night it is 0 until time runs short.
    """

    round: int = 0
    people: frozenset[Seat] = frozenset()  # the seats that people hold, which is public


class Player(Protocol):
    """Knows only the events addressed to its seat and its view, so that a new one that is
    shown the same events carries on where the old one stood.

    A move that it returns may be held back, so it counts as made only when its event comes.
    Asked again with nothing new to do, it returns nothing.
    """

    def observe(self, event: Event) -> None: ...

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """Claims and remarks, by day."""

    def reply(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """To what people have said, in the channel or in the pack's chat."""

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """Votes, abilities and passes."""
