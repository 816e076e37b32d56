"""The words of one language, and the kinds of word that each can be."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal, get_args

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.reading.cues import Cues
from wolfbot.reading.spelling import parts
from wolfbot.text import nearest, plain_spellings

# The default theme's reading.yaml says what each kind is for.
Listed = Literal[
    "me", "we", "you", "he", "they", "it",
    "be", "past", "not", "auxiliary", "article", "preposition", "filler", "common",
    "and", "or", "but", "pause", "that", "hence", "than",
    "wolf", "suspicious", "clear", "mild", "plea",
    "vote", "voted", "slew", "suspect", "trust", "think", "sure", "maybe", "after_object",
    "look", "vision", "claim", "here",
    "asking", "who", "why", "what", "card", "opinion", "findings", "defence",
    "if", "hearsay", "irony", "joke", "laughter",
    "nobody", "peace", "yes", "please", "now",
]  # fmt: skip
Kind = Listed | Literal["name", "role", "stop", "question_mark"]
LISTED: tuple[Listed, ...] = get_args(Listed)

_MARKS: dict[str, Kind] = {
    **dict.fromkeys(".!;…¡¿", "stop"),
    **dict.fromkeys(",:()–—", "pause"),
    **dict.fromkeys('"“”„«»', "hearsay"),
    "=": "be",
    "?": "question_mark",
}
_STRETCHED = re.compile(r"(.)\1{2,}")
_SHORTEST_CORRECTED = 6  # a typo in a shorter word too often makes another word
_WORTH_A_GUESS: tuple[Kind, ...] = ("wolf", "suspicious", "clear", "role", "vote", "trust", "think")


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a set phrase or a mark. One with no kinds is unknown."""

    text: str
    kinds: frozenset[Kind] = frozenset()
    seats: tuple[Seat, ...] = ()
    role: RoleId | None = None
    is_either: bool = False  # `ann or bob`

    def is_a(self, *kinds: Kind) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @property
    def is_unknown(self) -> bool:
        return self.kinds <= {"common"}


def with_a_swap(text: str) -> list[str]:
    """A short word with each pair of letters after the first the other way round."""
    places = range(1, len(text) - 1) if 4 <= len(text) <= 6 else ()
    return [text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in places]


def _spellings(phrase: str) -> set[str]:
    return {" ".join(parts(each)) for each in set(plain_spellings(phrase))}


class Lexicon:
    def __init__(self, lists: Mapping[Listed, Iterable[str]], cues: Cues) -> None:
        self.cues = cues
        kinds: dict[str, set[Kind]] = defaultdict(set)
        for mark, kind in _MARKS.items():
            kinds[mark].add(kind)
        for kind, phrases in lists.items():
            for text in (text for phrase in phrases for text in _spellings(phrase)):
                kinds[text].add(kind)
        self._words: dict[str, Word] = {}
        self._longest = 1
        self._by_ends: dict[str, tuple[str, ...]] = {}
        for text, each in kinds.items():
            self._add(Word(text, frozenset(each)))

    def with_roles(self, roles: Mapping[str, RoleId]) -> "Lexicon":
        """Returns a copy that knows these names too, and shares its other entries."""
        extended = copy(self)
        extended._words, extended._by_ends = dict(self._words), dict(self._by_ends)
        for name, role in roles.items():
            for text in _spellings(name):
                kinds = self._words.get(text, Word(text)).kinds
                extended._add(Word(text, kinds | {"role"}, role=role))
        return extended

    def _add(self, word: Word) -> None:
        if not (text := word.text):
            return
        if len(text) >= _SHORTEST_CORRECTED and text.isalpha() and text not in self._words:
            ends = text[0] + text[-1]
            self._by_ends[ends] = (*self._by_ends.get(ends, ()), text)
        self._words[text] = word
        self._longest = max(self._longest, text.count(" ") + 1)

    def phrase(self, texts: Sequence[str], start: int) -> tuple[Word | None, int]:
        """The longest entry that begins at `start`, and how many parts it takes."""
        for length in range(min(self._longest, len(texts) - start), 0, -1):
            if word := self._words.get(" ".join(texts[start : start + length])):
                return word, length
        return None, 1

    def corrected(self, text: str) -> Word | None:
        """The entry that `suuuus`, `wlof` or `suspicous` was meant to be."""
        for kept in (r"\1", r"\1\1"):
            if word := self._words.get(_STRETCHED.sub(kept, text)):
                return word
        for word in map(self._words.get, with_a_swap(text)):
            if word and word.is_a(*_WORTH_A_GUESS):
                return word
        if len(text) < _SHORTEST_CORRECTED:
            return None
        close = nearest(text, self._by_ends.get(text[0] + text[-1], ()), cutoff=0.84)
        return self._words[close] if close else None
