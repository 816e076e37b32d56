"""Reads whom a command is aimed at. Votes and abilities depend on it, so nothing is guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import any_of, only
from wolfbot.reading.lexicon import Kind, Word
from wolfbot.reading.names import Names, bare
from wolfbot.reading.spelling import parts
from wolfbot.reading.talk import Reader
from wolfbot.reading.words import read_words

# What may stand before a name: `vote to lynch bob`, `match ann and bob`.
_LEADING: tuple[Kind, ...] = ("preposition", "vote", "please", "and")


@dataclass
class Unclear(Exception):
    """`word` does not name exactly one player. It might mean one of `seats`."""

    reason: Literal["many_names", "near_name", "no_such_name"]
    word: str
    seats: Sequence[Seat]


@dataclass(frozen=True)
class Aim:
    seats: tuple[Seat, ...] = ()
    instead: Literal["nobody", "peace"] | None = None
    confirmed: bool = False  # `kill bob yes`
    has_chatter: bool = False  # other words follow, which are neither a courtesy nor a reason


def read_aim(
    reader: Reader, args: Sequence[str], speaker: Seat, among: Sequence[Seat], count: int
) -> Aim:
    """Reads up to `count` players, or `nobody`. Raises `Unclear`."""
    rest = [word for arg in args for word in re.split(r"(?<=,)(?=.)", arg)]
    seats: list[Seat] = []
    while rest and len(seats) < count:
        if not seats and (instead := _nobody_or_peace(reader, rest)):
            return instead
        word, *rest = rest
        entry = _entry(reader, word)
        is_name = _is_name(reader, word)
        # A nick like `on` is taken for a small word only if there are enough names without it.
        is_spare = sum(_is_name(reader, each) for each in rest) >= count - len(seats)
        is_spare = is_spare and _is_name(reader, rest[0])
        if entry.is_a(*_LEADING) and rest and (not is_name or is_spare):
            continue
        if is_name or not entry.kinds:
            seats.append(find_seat(word, reader.names, among))
        elif entry.kinds == {"me"} and entry.text != "i" and not rest:
            seats.append(speaker)
        else:
            raise _not_a_name(word, reader.names, among)
    other = _second_name(reader, rest) if seats else None
    if other is not None and other not in seats:
        raise Unclear("many_names", " ".join(args), [seats[-1], other])
    tail = _tail(reader, rest)
    is_brief = only(tail, "yes", "please", "now")
    confirmed = is_brief and any_of(tail, "yes")
    return Aim(tuple(seats), None, confirmed, not (is_brief or _is_reason(reader, rest)))


def adds_nothing(reader: Reader, args: Sequence[str], *kinds: Kind) -> bool:
    """Whether these words are all of those kinds, or a courtesy as in `pass please`."""
    return only(_tail(reader, args), "please", *kinds)


def number_in(word: str) -> int | None:
    """Reads the number in a word like `8`, `#12`, `d2`, `8p` or `30s`."""
    found = re.fullmatch(r"[#d]?(-?\d{1,18})\D{0,3}", word)
    return int(found[1]) if found else None


def is_everyday(reader: Reader, word: str) -> bool:
    """Whether it is a word like `you`, which cannot have been meant as a name."""
    return bool(_entry(reader, word).kinds)


def find_seat(word: str, names: Names, among: Sequence[Seat]) -> Seat:
    """Takes an exact name, even outside `among`, or the start of one. A near miss is refused."""
    if (seat := names.exact(word)) is not None:
        return seat
    matches = [seat for seat in names.starting(word) if seat in among]
    if len(matches) == 1:
        return matches[0]
    raise _not_a_name(word, names, among)


def _not_a_name(word: str, names: Names, among: Sequence[Seat]) -> Unclear:
    matches = [seat for seat in names.starting(word) if seat in among]
    if len(matches) > 1:
        return Unclear("many_names", word, matches)
    close = matches[0] if matches else names.near(word, among, cutoff=0.6)
    if close is None:
        return Unclear("no_such_name", word, among)
    return Unclear("near_name", word, [close])


def _nobody_or_peace(reader: Reader, rest: Sequence[str]) -> Aim | None:
    """`no lynch` is not the start of `noah`, but a player whose nick is `nobody` can be named."""
    texts = parts(" ".join(rest))
    entry, length = reader.lexicon.phrase(texts, 0)
    is_name = length == 1 and _is_name(reader, rest[0])
    if is_name or not entry or not entry.is_a("nobody", "peace"):
        return None
    after = texts[length:]
    if after and after[0].isalnum() and not adds_nothing(reader, after, "filler", "yes"):
        return None
    instead: Literal["nobody", "peace"] = "nobody" if entry.is_a("nobody") else "peace"
    return Aim(instead=instead, has_chatter=not adds_nothing(reader, after, "yes", "now"))


def _is_reason(reader: Reader, rest: Sequence[str]) -> bool:
    """Whether a reason follows, like `he is the seer`, which shows that the order is meant."""
    words = reader.words(" ".join(rest), lambda _: None)
    doubts = any_of(words, "question_mark", "name", "or", "if", "maybe", "but")
    return any_of([w for w in words if not w.is_a("pause", "stop")][:1], "he") and not doubts


def _second_name(reader: Reader, rest: Sequence[str]) -> Seat | None:
    """The other player in `bob or ann`, `bob ann` and `bob no wait ann`, but not in `bob not ann`
    or `bob, ann is clear`."""
    if len(rest) > 1 and _entry(reader, rest[0]).is_a("or"):
        return reader.names.exact(rest[1])
    if rest and only(_tail(reader, rest[:-1]), "and", "or", "filler", "pause", "question_mark"):
        return None if _entry(reader, rest[-1]).is_a("yes") else reader.names.exact(rest[-1])
    return None


def _is_name(reader: Reader, word: str) -> bool:
    return reader.names.exact(word) is not None


def _entry(reader: Reader, word: str) -> Word:
    """What the word is in the lexicon. With an `@` it is only ever a name."""
    texts = [] if word.startswith("@") else parts(bare(word) or word)
    entry, length = reader.lexicon.phrase(texts, 0)
    return entry if entry and length == len(texts) else Word(word)


def _tail(reader: Reader, args: Sequence[str]) -> list[Word]:
    words = read_words(" ".join(args), reader.lexicon, Names(()), lambda _: None)
    return [word for word in words if word.text not in (".", ",", "!")]
