"""A game's stored events as lines of text."""

from collections.abc import Iterator

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Announced, Dawned, Ended, NightFell, Unveiled
from wolfbot.files.problems import BadInput
from wolfbot.reading.arguments import find_seat
from wolfbot.reading.names import Names
from wolfbot.replay.played import Played
from wolfbot.table.flow.days import DayCount, with_days
from wolfbot.table.flow.vote_lines import retell_day
from wolfbot.table.reader import refusing_doubt
from wolfbot.table.refusal import Cannot

_OPEN_A_PARAGRAPH = (Announced, NightFell, Dawned, Ended)


def seat_named(played: Played, word: str) -> Seat:
    narrator = played.narrator(0)
    try:
        with refusing_doubt(narrator):
            everyone = [Seat(seat) for seat in range(len(narrator.names))]
            return find_seat(word.strip(), Names(narrator.names), everyone)
    except Cannot as cannot:
        reason = narrator.say(f"cannot.{cannot.reason}", **cannot.values)
        raise BadInput(f"--as: {reason}") from None


def retell(played: Played, viewer: Seat | None = None) -> Iterator[str]:
    """Everything, or only what reached `viewer`."""
    names, caption, say = played.names, played.caption, played.narrator(0).say
    yield caption if viewer is None else say("page.seen_by", caption=caption, name=names[viewer])
    for entry in played.entries:
        narrator = played.narrator(entry.turn)
        is_ending = any(isinstance(event, Unveiled) for event in entry.events)
        for event in with_days(entry.events, played.entries) if is_ending else entry.events:
            if isinstance(event, DayCount):
                yield retell_day(narrator, event)
                continue
            if isinstance(event, _OPEN_A_PARAGRAPH):
                yield ""
            elif isinstance(event, Unveiled) and not played.game.state.winner:
                yield from ("", narrator.say("status.no_result"))
            if not (text := narrator.tell(event)):  # a theme may silence a line
                continue
            if event.to is EVERYONE:
                yield text
            elif hearers := [names[seat] for seat in event.to if viewer in (None, seat)]:
                yield "  " + say("page.private", names=", ".join(hearers), text=text)
