"""What is to be said, before it is worded: a theme's keys with their values, and events.

Words nest, and are stored as JSON in unsent notices. The empty string says nothing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.codec import EVENT_TYPES
from wolfbot.engine.events import Event
from wolfbot.narration.narrator import Narrator

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = reduce(or_, EVENT_TYPES.values())


class Voice(Struct, frozen=True):
    """How a table spoke at some moment. It may have moved on by the time that is worded."""

    theme: str
    names: tuple[str, ...] = ()  # by seat
    salt: str = ""
    game: int | None = None  # whose roles are meant...
    ruleset: str = ""  # ...or else this ruleset's


class _Node(Struct, frozen=True, tag=True):
    pass


class Keyed(_Node, frozen=True):
    key: str
    values: dict[str, "Value"]


class Narrated(_Node, frozen=True):
    event: AnyEvent
    only: tuple[str, ...] | None = None  # the event's other phrases are left out


class Joined(_Node, frozen=True):
    parts: tuple["Words", ...]
    by: str


class Series(_Node, frozen=True):
    items: tuple["Words", ...]
    joint: str


class Players(_Node, frozen=True):
    seats: tuple[Seat, ...]


class Noun(_Node, frozen=True):
    """Something that a theme can decline."""

    kind: Literal["role", "title", "word", "team"]
    id: str


class Renamed(_Node, frozen=True):
    """Words of a time when the seats had other names."""

    names: tuple[str, ...]
    words: "Words"


class Quoted(_Node, frozen=True):
    """Words of another game or ruleset."""

    voice: Voice
    words: "Words"


Words = str | Keyed | Narrated | Joined | Series | Players | Noun | Renamed | Quoted
Value = Words | int | float | None


def say(key: str, /, **values: Value) -> Words:
    return Keyed(key, values)


def narrate(event: Event, only: tuple[str, ...] | None = None) -> Words:
    has_words = any(only is None or key in only for key in event.phrases())
    return Narrated(event, only) if has_words else ""


def join(*parts: Words, by: str = " ") -> Words:
    """Leaves out those that say nothing."""
    said = tuple(filter(None, parts))
    return Joined(said, by) if len(said) > 1 else next(iter(said), "")


def series(items: Iterable[Words], joint: str = "and") -> Words:
    return Series(tuple(items), joint)


def names_of(seats: Iterable[Seat]) -> Words:
    return Players(tuple(seats))


def a_role(role: RoleId) -> Words:
    """With its article."""
    return Noun("role", role)


def title(role: RoleId) -> Words:
    return Noun("title", role)


def term(word: str) -> Words:
    """One of the theme's `words`."""
    return Noun("word", word)


def team_name(team: str) -> Words:
    return Noun("team", team)


def opening_event(words: Words) -> Event | None:
    match words:
        case Narrated():
            return words.event
        case Joined():
            return opening_event(words.parts[0])
        case Renamed() | Quoted():
            return opening_event(words.words)
    return None


def in_words(
    words: Words, narrator: Narrator, narrator_of: Callable[[Voice], Narrator] | None = None
) -> str:
    """The text. `narrator_of` is needed only for what is `Quoted`."""

    def text(part: Words) -> str:
        return in_words(part, narrator, narrator_of)

    match words:
        case str():
            return words
        case Keyed():
            nested = {k: text(v) for k, v in words.values.items() if isinstance(v, Words)}
            return narrator.say(words.key, **words.values | nested)
        case Narrated():
            return narrator.tell(words.event, words.only)
        case Joined():
            return words.by.join(filter(None, map(text, words.parts)))
        case Series():
            return narrator.series(map(text, words.items), words.joint)
        case Players():
            return narrator.players(words.seats)
        case Noun():
            noun: str = getattr(narrator, words.kind)(words.id)
            return noun
        case Renamed():
            return in_words(words.words, replace(narrator, names=words.names), narrator_of)
        case Quoted():
            assert narrator_of
            return in_words(words.words, narrator_of(words.voice), narrator_of)
