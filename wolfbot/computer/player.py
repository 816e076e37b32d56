"""The interface through which a table or a simulation calls a computer player."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from wolfbot.computer.knowing.habits import Habits
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.moves import PlayerMove
from wolfbot.engine.view import View

LAST_ROUND = 3


class Cue(Struct, frozen=True):
    """Tells a player how far the phase has gone, which a person would see from the clock.

    By day, `round` counts the turns to act that everyone has had. By `LAST_ROUND` a player settles
    for a candidate who can be lynched. At night it is 0 until time runs short.
    """

    round: int = 0
    people: frozenset[Seat] = frozenset()  # the seats that people hold, which is public
    habits: tuple[tuple[Seat, Habits], ...] = ()  # of those people, from games before this one


class Player(Protocol):
    """Knows only the events addressed to its seat and its view, so that a new one that is
    shown the same events carries on where the old one stood.

    A move that it returns may be held back, so it counts as made only when its event comes.
    Asked again with nothing new to do, it returns nothing.
    """

    def observe(self, event: Event) -> None: ...

    def think(self, view: View, cue: Cue) -> bool:
        """Does ahead of time what the news calls for, and returns whether there was any."""

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """Returns claims and remarks, by day."""

    def reply(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """Returns replies to what people have said, in the channel or in the pack's chat."""

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        """Returns votes, uses of abilities and passes."""
