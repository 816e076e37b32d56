"""The soak's own themes, in which each sentence is `⟦key|stamp|value|...⟧`, and reading them.

Games take the themes in turn, so a line that comes late, or twice, still names its game.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache

from wolfbot.files.theme import load_theme

GAME_STAMPS = ("one", "two", "three")
NO_GAME = "idle"
NOBODY = "~"

_FIELDS = {
    "roles.*.chosen": ("target",),
    "dealt.pack": ("pack",),
    "night_fell.*": ("night",),
    "day_began.call": ("day", "alive"),
    "died.*": ("player",),
    "verdict.guilty": ("player", "voters"),
    "shot.wounded": ("target",),
    "unveiled.wolves": ("wolves",),
    "unveiled.special": ("special",),
    "unveiled.villagers": ("villagers",),
    "recounted.*attack": ("night", "victim", "deeds"),
    "lobby.joined": ("names",),
    "lobby.left": ("name",),
    "table.voted": ("names", "choice"),
    "table.chat_*": ("text",),
    "network.room_wolves": ("room", "key"),
    "network.room_dead": ("room", "key"),
    "help.unknown": ("word",),
}
_SENTENCE = re.compile(r"⟦([^⟦⟧]*)⟧")


@dataclass(frozen=True)
class Sentence:
    key: str
    stamp: str
    values: dict[str, str]

    def __getitem__(self, field: str) -> str:
        return self.values[field]


def theme_files() -> dict[str, str]:
    # The words that the bot reads stay as they are.
    keys = [key for key in load_theme("default").wordings if not key.startswith("reading.")]
    return {
        f"themes/{stamp}.yaml": json.dumps(
            {key: _wording(key, stamp) for key in keys}, ensure_ascii=False, indent=0
        )
        for stamp in (*GAME_STAMPS, NO_GAME)
    }


def _wording(key: str, stamp: str) -> str:
    match key.split("."):
        case ["roles", role, "name" | "a"]:
            return role
        case ["roles", role, "deed"]:
            return f"{role} {{player}} {{target}}"
        case ["words", word]:
            return {"and": "&", "nobody": NOBODY}.get(word, word)
        case ["cannot", "to"]:
            return "{nick}: {reason}"
    return f"⟦{'|'.join([key, stamp, *(f'{{{field}}}' for field in _fields(key))])}⟧"


@cache
def _fields(key: str) -> tuple[str, ...]:
    return next((fields for pattern, fields in _FIELDS.items() if fnmatch(key, pattern)), ())


class Reader:
    """Puts together a sentence that the bot had to split."""

    def __init__(self) -> None:
        self._unfinished: dict[str, str] = {}

    def read(self, target: str, text: str) -> Iterator[Sentence]:
        text = f"{self._unfinished.pop(target, '')} {text}"
        if text.rfind("⟦") > text.rfind("⟧"):
            self._unfinished[target] = text[text.rfind("⟦") :]
        for inside in _SENTENCE.findall(text):
            fields = _fields(inside.partition("|")[0])
            key, stamp, *values = inside.split("|", len(fields) + 1)
            yield Sentence(key, stamp, dict(zip(fields, values, strict=True)))


def who(name: str) -> str:
    """A player's nick is his id, or his id, `_` and a number."""
    return name.partition("_")[0]


def everyone_in(names: str) -> set[str]:
    return {who(name) for name in re.findall(r"[\w.]+", names)}


def holdings(text: str) -> dict[str, set[str]]:
    """From `ann (seer, sibling), bob`."""
    found = re.findall(r"([\w.]+)(?: \(([^)]*)\))?", text)
    return {who(name): set(re.findall(r"\w+", parts)) for name, parts in found}
