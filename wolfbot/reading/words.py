"""Splits a line into words. Each is a player's name, an entry of the lexicon, or unknown."""

import re
from collections.abc import Callable
from itertools import takewhile

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import LIGHT, PERSONS, VERBS, VERDICTS, any_of
from wolfbot.reading.lexicon import Kind, Lexicon, Word, with_a_swap
from wolfbot.reading.names import COMPUTER_MARK, GUEST_MARK, Names, bare
from wolfbot.reading.spelling import parts
from wolfbot.text import QUOTES, as_typed

_ENDINGS = "|".join(map(re.escape, (COMPUTER_MARK, GUEST_MARK)))
_CHUNKS = re.compile(rf"[\w\[\]\\`^{{}}|'’-]+(?:(?:{_ENDINGS})\b)?|\S", re.IGNORECASE)
_GLUED = re.compile(r"([a-z]{3,})([A-Z]\w+)")  # `voteBob`
_POSSESSIVE = re.compile(r"(.{2,}?)['’]?s", re.IGNORECASE)
# A nick like `no` or `the` is the everyday word, unless it is marked as a name.
_GRAMMAR: tuple[Kind, ...] = (
    *("me", "we", "you", "he", "it", "be", "not", "article", "preposition"),
    *("and", "or", "but", "pause", "who", "why", "what", "if"),
)

_WHICH = Word("which", frozenset({"hearsay"}))  # what follows it is only an aside

Guess = Callable[[str], Seat | None]


def read_words(line: str, lexicon: Lexicon, names: Names, guess: Guess) -> list[Word]:
    """`guess` says whom an otherwise unknown word means, if anyone."""
    texts, named = _split(line, names)
    words: list[Word] = []
    at = 0
    while at < len(texts):
        text, (entry, length) = texts[at], lexicon.phrase(texts, at)
        is_marked = texts[at - 1 : at] == ["@"] or texts[at + 1 : at + 2] == [":"]
        if at in named and (is_marked or (length == 1 and _is_name(entry, words))):
            words.append(_name(text, named[at]))
            length = 1
        elif entry:
            words.append(entry)
        elif not text.isalnum():
            pass
        elif text in lexicon.cues.words and not _is_a_names(text, names):
            words.append(Word(text))  # `case` is not short for Casey
        elif (stem := _POSSESSIVE.fullmatch(text)) and (seat := _owner(stem[1], names)) is not None:
            words += [_name(text, seat), Word("=", frozenset({"be"}))]
        elif (seat := guess(text)) is not None:
            words.append(_name(text, seat))
        else:
            words.append(lexicon.corrected(text) or Word(text))
        at += length
    return [_WHICH if _is_relative(words[:at], words[at:]) else w for at, w in enumerate(words)]


def _is_relative(before: list[Word], rest: list[Word]) -> bool:
    """The `who` of `ann voted bob, who was a villager` asks nothing."""
    if not rest[0].is_a("who"):
        return False
    said = [word for word in before if word.text != ","]
    is_of_an_object = any_of(said[-1:], "name") and any_of(said[-2:-1], *VERBS, "preposition")
    clause = list(takewhile(lambda word: not word.is_a("pause", "stop"), rest))
    return is_of_an_object and not any_of(clause, "question_mark", "you", "me", "we")


def by_start(names: Names, shortest: int) -> Guess:
    def guess(text: str) -> Seat | None:
        seats = names.starting(text)
        if len(seats) != 1:
            return None
        is_whole = len(text) > 1 and not names.names[seats[0]][len(text) :][:1].isalpha()
        return seats[0] if is_whole or len(text) >= shortest else None  # `jo` is all of `jo_`

    return guess


def by_start_or_typo(names: Names) -> Guess:
    """Talk never casts a vote or uses an ability, so there `lenon` may be taken for Lennon."""
    start = by_start(names, shortest=3)

    def guess(text: str) -> Seat | None:
        if (seat := start(text)) is not None or len(text) < 4 or names.starting(text):
            return seat
        if (seat := start(re.sub(r"(.)\1+$", r"\1", text))) is not None:  # `bobbbb`
            return seat
        if len(parted := names.with_part(text)) == 1:
            return parted[0]
        if len(swapped := set(map(names.exact, with_a_swap(text))) - {None}) == 1:
            return swapped.pop()
        alike = [seat for seat in names.starting(text[0]) if len(names.names[seat]) > 4]
        return names.near(text, alike, cutoff=0.8)

    return guess


def _is_a_names(text: str, names: Names) -> bool:
    """Whether it is all of `jo_`, or the `wills` of will."""
    return any(_owner(stem, names) is not None for stem in (text, text.removesuffix("s")))


def _owner(stem: str, names: Names) -> Seat | None:
    """`jo's` belongs to `jo_` too."""
    if (seat := names.exact(stem)) is not None:
        return seat
    return names.exact(f"{stem}_")


def _split(line: str, names: Names) -> tuple[list[str], dict[int, Seat]]:
    """The parts of a line, and which of them are spelt as a name."""
    texts: list[str] = []
    named: dict[int, Seat] = {}
    for chunk in (each for token in as_typed(line).split() for each in _chunks(token, names)):
        stem = re.sub("['’][sS]$", "", chunk)
        if (seat := names.exact(stem)) is None:
            texts += [","] if chunk == "-" else parts(chunk)
        else:
            named[len(texts)] = seat
            texts += [stem.casefold()] if stem == chunk else [stem.casefold(), "="]
    return texts, named


def _chunks(token: str, names: Names) -> list[str]:
    """A name stays whole, whatever marks are in it."""
    if (core := bare(token)) and names.exact(core) is not None:
        before, _, after = token.partition(core)
        # Quotes round a bare name report nobody's words.
        is_quoted = before and after and before[-1] in QUOTES and after[0] in QUOTES
        return [*before[:-1], core, *after[1:]] if is_quoted else [*before, core, *after]
    if (glued := _GLUED.fullmatch(token)) and names.exact(glued[2]) is not None:
        return [glued[1], glued[2]]
    return _CHUNKS.findall(token)


def _is_name(entry: Word | None, before: list[Word]) -> bool:
    """With a player called `wolf` at the table, `bob is wolf` is still about bob."""
    if entry is None or not entry.is_a(*VERDICTS):
        return entry is None or not entry.is_a(*_GRAMMAR)
    for word in reversed(before):
        if word.is_a(*PERSONS, "article"):
            return False
        if word.is_a("it") or not word.is_a(*LIGHT):
            break
    return True


def _name(text: str, seat: Seat) -> Word:
    return Word(text, frozenset({"name"}), (seat,))
