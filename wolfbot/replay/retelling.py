"""A game's stored events as lines of text."""

from collections.abc import Iterator
from dataclasses import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Announced, Dawned, Ended, NightFell, Unveiled
from wolfbot.files.problems import BadInput
from wolfbot.reading.arguments import find_seat
from wolfbot.reading.names import Names
from wolfbot.replay.played import Played
from wolfbot.table.flow.days import DayCount
from wolfbot.table.flow.retelling import retell_ending, retell_handover
from wolfbot.table.reader import refusing_doubt
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import in_words, narrate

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
        narrator = replace(played.narrator(entry.turn), names=game.names_at(index))
        handovers = (each for each in game.handovers if each.before_entry == index)
        yield from filter(
            None, (in_words(retell_handover(game, each), narrator) for each in handovers)
        )
        worded = (
            retell_ending(game, entry.events, played.entries)
            if any(isinstance(event, Unveiled) for event in entry.events)
            else ((event, narrate(event)) for event in entry.events)
        )
        for event, words in worded:
            text = in_words(words, narrator)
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
