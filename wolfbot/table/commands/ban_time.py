"""Reading how long a ban or a warning lasts. A time that is missed would make a ban endless."""

import re
from collections.abc import Sequence

from wolfbot.files import scalars
from wolfbot.narration.times import with_english_units
from wolfbot.reading.arguments import is_everyday
from wolfbot.table.reader import reader_at
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.text import shorten

MOST_WORDS = 4  # "1 day 12 hours"
_DATE = re.compile(r"\d{4}[-/.]\d|\d\d?[-/.](\d\d?[-/.])?\d{4}")


def time_and_reason(table: Table, words: Sequence[str]) -> tuple[float | None, str]:
    """Reads the words after the name. The time comes first, perhaps after a word like `for`."""
    timed = words[1:] if words and is_everyday(reader_at(table), words[0]) else words
    for length in range(MOST_WORDS, 0, -1):
        if seconds := period(table, timed[:length]):
            return seconds, " ".join(timed[length:])
    if words and words[0].lstrip("+-.~")[:1].isdigit():
        raise Cannot("bad_time", word=shorten(words[0]), most=scalars.MAX_DAYS)
    if words[1:] and _DATE.match(words[1]):  # as in "until 2027-01"
        raise Cannot("bad_time", word=shorten(words[1]), most=scalars.MAX_DAYS)
    phrases = (words[at : at + length] for at in range(len(words)) for length in (1, 2))
    if misplaced := next((each for each in phrases if period(table, each)), None):
        raise Cannot("time_first", word=shorten(" ".join(misplaced)))
    return None, " ".join(words)


def period(table: Table, words: Sequence[str]) -> float | None:
    """In seconds, if the words are a time. A bare number could be seconds, minutes or days."""
    typed = with_english_units(table.narrator.theme, " ".join(words).lstrip("(").rstrip("),:."))
    try:
        return scalars.period(typed) if typed[-1:].isalpha() else None
    except ValueError:
        return None
