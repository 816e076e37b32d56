"""Mistakes in a file, gathered so that all are reported at once."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, Union

from wolfbot.files import package
from wolfbot.text import as_id, clean, nearest, shorten

MOST_REPORTED = 30
MOST_SUGGESTED = 50


class BadInput(Exception):
    """The user's mistake, worded for him. The command line prints it and exits with 2."""


class Reason(NamedTuple):
    """A mistake that a player can make too, in a typed cast. Themes word it under `bad_cast`."""

    key: Literal[
        "misspelt",
        "unknown",
        "ambiguous",
        "no_wolf",
        "too_many",
        "over_at_once",
        "two_leaders",
        "fits_nobody",
        "no_gallows",
        "unplayable",
    ]
    word: str = ""  # as it was written
    role: str = ""


class BadName(ValueError):
    def __init__(self, message: str, reason: Reason) -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Node:
    """A parsed value. Scalars stay text, so that `no` or `007` can be a name."""

    value: Union[str, list["Node"], dict[str, "Node"], None]  # noqa: UP007  (quoted members)
    file: str
    line: int | None

    @classmethod
    def of(cls, data: object, file: str) -> "Node":
        """Plain data, as if a file with no lines held it."""
        match data:
            case Node():
                return data
            case dict():
                return cls({key: cls.of(each, file) for key, each in data.items()}, file, None)
            case list():
                return cls([cls.of(each, file) for each in data], file, None)
        return cls(None if data is None else str(data), file, None)

    def at(self, *path: str | int) -> "Node":
        """The node at `path`, or its nearest ancestor that is written in the file."""
        if not path:
            return self
        if isinstance(self.value, dict) and isinstance(path[0], str):
            spelt = (child for key, child in self.value.items() if as_id(key) == path[0])
            if child := self.value.get(path[0]) or next(spelt, None):
                return child.at(*path[1:])
        if isinstance(self.value, list) and isinstance(path[0], int) and path[0] < len(self.value):
            return self.value[path[0]].at(*path[1:])
        return self

    def leaves(self, key: str = "") -> Iterator[tuple[str, "Node"]]:
        """Each value that is no mapping, with the keys that lead to it, joined by dots."""
        if not isinstance(self.value, dict):
            yield key, self
            return
        for name, child in self.value.items():
            yield from child.leaves(f"{key}.{as_id(name)}" if key else as_id(name))

    @property
    def pairs(self) -> dict[str, "Node"]:
        """Empty unless it is a mapping."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def keys(self) -> set[str]:
        """A mapping's keys, however they were spelt."""
        return set(map(as_id, self.pairs))

    @property
    def place(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"


@dataclass
class Problems:
    found: list[tuple[Node, str]] = field(default_factory=list)
    misread: list[Node] = field(default_factory=list)  # values that a default stands in for
    notes: list[str] = field(default_factory=list)  # no mistakes, but worth knowing
    reason: Reason | None = None  # of the first mistake that has one

    def add(self, node: Node, message: str, reason: Reason | None = None) -> None:
        self.found.append((node, message))
        self.reason = self.reason or reason
        if len(self.found) > MOST_REPORTED:
            raise BadInput("\n".join([*self.lines()[:MOST_REPORTED], "and perhaps more."]))

    def lines(self) -> list[str]:
        ordered = sorted(self.found, key=lambda problem: (problem[0].file, problem[0].line or 0))
        return list(dict.fromkeys(clean(f"{node.place}: {text}") for node, text in ordered))

    def raise_any(self) -> None:
        if self.found:
            raise BadInput("\n".join(self.lines()))


def quoted(text: str) -> str:
    return f"'{shorten(clean(text), 40)}'"


def our_word_for(word: str, known: Collection[str]) -> str | None:
    ours = (each for each, others in _other_games_words().items() if word in others)
    return next((each for each in ours if each in known), None)


@cache
def _other_games_words() -> dict[str, list[str]]:
    return package.data("other_games_words.yaml", dict[str, list[str]])


def suggestion(word: str, known: Collection[str]) -> str:
    if close := our_word_for(word, known) or nearest(word, known, cutoff=0.66):
        return f"Did you mean '{close}'?"
    more = f" and {len(known) - MOST_SUGGESTED} more" if len(known) > MOST_SUGGESTED else ""
    return f"Use one of: {', '.join(list(known)[:MOST_SUGGESTED])}{more}."
