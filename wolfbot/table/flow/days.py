"""How each day went, from a game's public events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wolfbot.engine import events as ev
from wolfbot.engine.cards import Seat
from wolfbot.engine.effects.tell import Shot
from wolfbot.engine.moves import Choice
from wolfbot.store.archive import Entry


@dataclass(kw_only=True)
class Votes:
    """A day's votes as they stand."""

    standing: dict[Seat, Choice] = field(default_factory=dict)  # by voter
    condemned: Seat | None = None
    also_condemned: list[Seat] = field(default_factory=list)  # where all leaders hang
    is_tied: bool = False  # so the next vote begins a new count

    def count(self, event: ev.Event) -> None:
        if self.condemned is not None:  # the verdict is final
            if isinstance(event, ev.Verdict):
                self.also_condemned.append(event.player)
            return
        match event:
            case ev.Retracted():
                self.standing.pop(event.player, None)
            case ev.Voted() if self.is_tied:
                self.standing, self.is_tied = {event.player: event.choice}, False
            case ev.Voted():
                self.standing[event.player] = event.choice
            case ev.Tied():
                self.is_tied = not event.by_lot
            case ev.Verdict():
                self.condemned = event.player
            case ev.Died(player=dead):
                self.standing = {s: c for s, c in self.standing.items() if dead not in (s, c)}
            case Shot(wounded=True):
                self.standing.pop(event.target, None)


@dataclass
class DayCount(Votes):
    number: int
    nights_before: int
    dead: list[Seat] = field(default_factory=list)
    last_entry: int = 0  # its index in the game's log


def days_of(entries: Iterable[Entry]) -> list[DayCount]:
    days: list[DayCount] = []
    nights = 0
    for index, event in ((i, event) for i, entry in enumerate(entries) for event in entry.events):
        if isinstance(event, ev.NightFell):
            nights = event.night
        elif isinstance(event, ev.DayBegan):
            days.append(DayCount(event.day, nights))
        elif days and days[-1].nights_before == nights:
            days[-1].count(event)
            days[-1].last_entry = index
            if isinstance(event, ev.Died):
                days[-1].dead.append(event.player)
    return days
