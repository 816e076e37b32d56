"""A game's stored events as lines of text."""

from collections.abc import Iterator

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Announced, Dawned, Ended, NightFell, Unveiled
from wolfbot.files.problems import BadInput
from wolfbot.reading.arguments import find_seat
from wolfbot.reading.names import Names
from wolfbot.replay.played import Played
from wolfbot.table.flow.days import DayCount
from wolfbot.table.flow.retelling import as_of, retell_ending_as_text, retell_handover
from wolfbot.table.reader import refusing_doubt
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import in_words

_OPEN_A_PARAGRAPH = (Announced, NightFell, Dawned, Ended)


def seat_named(played: Played, word: str) -> Seat:
    narrator = played.narrator(0)
    try:
        with refusing_doubt(narrator):
            everyone = [Seat(seat) for seat in range(len(narrator.names))]
            return find_seat(word.strip(), Names(narrator.names), everyone)
    except Cannot as cannot:
        raise BadInput(f"--as: {in_words(cannot.words, narrator)}") from None


def retell(played: Played, viewer: Seat | None = None) -> Iterator[str]:
    """Tells everything, or only what reached `viewer`."""
    game, names, caption, say = played.game, played.names, played.caption, played.narrator(0).say
    yield caption if viewer is None else say("page.seen_by", caption=caption, name=names[viewer])
    for index, entry in enumerate(played.entries):
        narrator = as_of(played.narrator(entry.turn), game, index)
        handovers = (each for each in game.handovers if each.before_entry == index)
        yield from filter(
            None, (in_words(retell_handover(game, each), narrator) for each in handovers)
        )
        worded = (
            retell_ending_as_text(narrator, game, entry.events, played.entries)
            if any(isinstance(event, Unveiled) for event in entry.events)
            else ((event, narrator.tell(event)) for event in entry.events)
        )
        for event, text in worded:
            if isinstance(event, DayCount):
                yield text
                continue
            if isinstance(event, _OPEN_A_PARAGRAPH):
                yield ""
            elif isinstance(event, Unveiled) and not game.state.winner:
                yield from ("", narrator.say("status.no_result"))
            if not text:  # a theme may silence a line
                continue
            if event.to is EVERYONE:
                yield text
            elif hearers := [narrator.names[s] for s in event.to if viewer in (None, s)]:
                yield "  " + say("page.private", names=", ".join(hearers), text=text)
