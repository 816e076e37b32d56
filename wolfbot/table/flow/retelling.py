"""The retelling that ends a game: each night and day, under the names of those who played it."""

from collections.abc import Iterable, Iterator, Sequence

from wolfbot.engine.events import Dawned, Event, Recounted
from wolfbot.store.archive import Entry
from wolfbot.table.flow.days import DayCount, days_of
from wolfbot.table.flow.vote_lines import retell_day
from wolfbot.table.stored_state import Game, Handover
from wolfbot.table.words import Renamed, Words, narrate, say


def retell_ending(
    game: Game, ending: Iterable[Event], entries: Sequence[Entry]
) -> Iterator[tuple[Event | DayCount, Words]]:
    """A game's last events with their words, and each day in its place among the nights."""
    dawns = [i for i, entry in enumerate(entries) for e in entry.events if isinstance(e, Dawned)]
    for part in _with_days(ending, days_of(entries)):
        if isinstance(part, DayCount):
            yield part, retell_day(game, part)
        elif isinstance(part, Recounted) and part.night <= len(dawns):
            yield part, Renamed(tuple(game.names_at(dawns[part.night - 1])), narrate(part))
        else:
            yield part, narrate(part)


def retell_handover(game: Game, handover: Handover) -> Words:
    earlier = game.handovers[: game.handovers.index(handover)]
    place = sum(each.seat == handover.seat for each in earlier)
    substitute = game.holders(handover.seat)[place + 1]
    return say("swap.done", name=handover.name, substitute=substitute)


def _with_days(ending: Iterable[Event], days: list[DayCount]) -> Iterator[Event | DayCount]:
    for event in ending:
        while days and isinstance(event, Recounted) and days[0].nights_before < event.night:
            yield days.pop(0)
        yield event
    yield from days
