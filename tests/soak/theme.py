"""The soak's own themes, in which each sentence is `⟦key|stamp|value|...⟧`, and reading them.

Games take the themes in turn, so a line that comes late, or twice, still names its game.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.family import texts
from wolfbot.files.roles.library import shipped_other_names, shipped_roles
from wolfbot.files.theme import load_theme
from wolfbot.narration.theme import FAMILIES

GAME_STAMPS = ("one", "two", "three")
NO_GAME = "idle"
NOBODY = "~"

_FIELDS = {
    "roles.*.chosen": ("target", "second"),
    "dealt.pack": ("pack",),
    "pack_changed.*": ("player",),
    "night_fell.*": ("night",),
    "day_began.call": ("day", "alive"),
    "died.*": ("player",),
    "last_move": ("player",),
    "verdict.guilty": ("player", "voters"),
    "remarked.*": ("player", "asker", "target"),
    "lobby.joined": ("names",),
    "lobby.filled": ("names",),
    "lobby.left": ("name",),
    "table.voted": ("names", "choice"),
    "table.chat_*": ("name", "text"),
    "table.taken_over": ("name", "computer"),
    "swap.done": ("name", "substitute"),
    "admin.banned": ("name",),
    "network.room_wolves": ("room", "key"),
    "network.room_dead": ("room", "key"),
    "prove.your_code": ("code",),
    "guests.link": ("url",),
    "help.unknown": ("word",),
}
_ABILITY_LINES = ("prompt", "prompt_two", "ask", "chosen")
_SENTENCE = re.compile(r"⟦([^⟦⟧]*)⟧")


@dataclass(frozen=True)
class Sentence:
    key: str
    stamp: str
    values: dict[str, str]

    def __getitem__(self, field: str) -> str:
        return self.values[field]


def theme_files(rulesets: Iterable[Ruleset]) -> dict[str, str]:
    # The words that the bot reads stay as they are, and so do those that no client will see.
    kept = (
        "reading.",
        "swap.computer_words",
        "site.",
        "page.",
        "web.",
        "terminal.",
        "described.",
        "roles.",
    )
    keys = [key for key in load_theme("default").wordings if not key.startswith(kept)]
    keys += [key for ruleset in rulesets for key in _rulesets_keys(ruleset)]
    lines = {
        f"themes/{stamp}.yaml": {key: _wording(key, stamp) for key in keys}
        for stamp in (*GAME_STAMPS, NO_GAME)
    }
    return {name: json.dumps(each, ensure_ascii=False, indent=0) for name, each in lines.items()}


def _rulesets_keys(ruleset: Ruleset) -> Iterator[str]:
    book = ruleset.book
    verbs = [(role.id, each.verb) for role in book.roles.values() for each in role.chosen]
    verbs += [(power.role, power.verb) for powers in book.shared.values() for power in powers]
    keys = [f"roles.{role}.{line}" for role in book.roles for line in ("name", "a", "card")]
    keys += [f"roles.{r}.{verb}.{line}" for r, verb in verbs for line in _ABILITY_LINES]
    # A family's role that has a name of one of ours is worded apart.
    ours = {*(role.id for role in shipped_roles()), *shipped_other_names()}
    namesakes = {role.id for role in book.roles.values() if role.is_custom and role.id in ours}
    for key in keys:
        is_apart = ruleset.words and key.split(".")[1] in namesakes
        yield f"{FAMILIES}{ruleset.words[0]}.{key}" if is_apart else key
    yield from (f"told.{label}" for label in texts(book))


def _wording(key: str, stamp: str) -> str:
    match key.split("."):
        case ["families", _, *plain] | ["among_teams", *plain]:
            return _wording(".".join(plain), stamp)
        case ["roles", role, verb, "prompt_two"]:
            return _wording(f"roles.{role}.{verb}.prompt", stamp)
        case ["day_began", "sealed"]:
            return _wording("day_began.call", stamp)
        case ["roles", role, "name" | "a"]:
            return role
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
        # A more urgent line may come between the two parts.
        if "⟧" in text.partition("⟦")[0] or "⟦" not in text:
            text = f"{self._unfinished.pop(target, '')} {text}"
        if text.rfind("⟦") > text.rfind("⟧"):
            self._unfinished[target] = text[text.rfind("⟦") :]
        for inside in _SENTENCE.findall(text):
            fields = _fields(inside.partition("|")[0])
            key, stamp, *values = inside.split("|", len(fields) + 1)
            if len(values) == len(fields):  # else its parts were never one, as across a restart
                yield Sentence(key, stamp, dict(zip(fields, values, strict=True)))


def is_computer(name: str) -> bool:
    return name.endswith(".bot")


def who(name: str) -> str:
    """A player's nick is his id, or his id, `_` and a number. A star marks a name given up."""
    return name if is_computer(name) else name.partition("_")[0].rstrip("*")


def names_in(text: str) -> list[str]:
    return re.findall(r"[\w.*]+", text)


def holdings(text: str) -> dict[str, set[str]]:
    """From `ann (seer, sibling), bob`."""
    found = re.findall(r"([\w.*]+)(?: \(([^)]*)\))?", text)
    return {name: set(re.findall(r"\w+", parts)) for name, parts in found}
