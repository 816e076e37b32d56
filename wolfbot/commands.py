"""The chat commands, and reading one from a line."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from wolfbot.engine.roles import ABILITIES
from wolfbot.text import clean, nearest

MAX_LINE = 500  # characters read of a chat line

Group = Literal["lobby", "day", "ability", "any", "admin"]


@dataclass(frozen=True)
class Spec:
    name: str
    group: Group
    aliases: tuple[str, ...] = ()
    arguments: int = 0  # words past these are chatter


_SPECS = (
    Spec("join", "lobby", ("j",)),
    Spec("start", "lobby"),
    Spec("wait", "lobby"),
    Spec("ruleset", "lobby", ("rulesets",), 2),
    Spec("set", "lobby", (), 2),
    Spec("fill", "lobby", (), 1),
    Spec("notify", "lobby", (), 1),
    Spec("vote", "day", ("v", "lynch"), 1),
    Spec("abstain", "day", ("nolynch",)),
    Spec("retract", "day", ("unvote",)),
    Spec("peace", "day"),
    Spec("claim", "day", (), 1),
    *(Spec(a.verb, "ability", a.aliases, int(a.targeted)) for a in ABILITIES.values()),
    Spec("pass", "ability", ("sleep",)),
    Spec("yes", "ability", ("y", "ok", "okay", "yeah", "yep", "sure")),
    Spec("no", "ability", ("n", "nope")),
    Spec("help", "any", ("commands", "rules"), 2),
    Spec("role", "any", ("myrole",)),
    Spec("status", "any"),
    Spec("time", "any"),
    Spec("roles", "any"),
    Spec("votes", "any"),
    Spec("claims", "any"),
    Spec("stats", "any", (), 1),
    Spec("top", "any", ("leaderboard",), 1),
    Spec("last", "any"),
    Spec("leave", "any", ("quit", "q")),
    Spec("stop", "admin"),
    Spec("skip", "admin"),
    Spec("remove", "admin", (), 1),
    Spec("ban", "admin", (), 1),
    Spec("unban", "admin", (), 1),
    Spec("bans", "admin"),
    Spec("reload", "admin"),
)
COMMANDS: dict[str, Spec] = {word: spec for spec in _SPECS for word in (spec.name, *spec.aliases)}


@dataclass(frozen=True)
class Command:
    """A chat line, read as a command. Without a `spec` its first word is none."""

    text: str
    marked: bool  # began with `!`
    word: str
    args: tuple[str, ...]
    spec: Spec | None

    @property
    def name(self) -> str:
        return self.spec.name if self.spec else ""

    @property
    def is_plain_answer(self) -> bool:
        """Not "ok" or "nope", which are as often just talk."""
        return self.word in ("yes", "y", "no", "n")

    @property
    def has_chatter(self) -> bool:
        return self.spec is not None and len(self.args) > self.spec.arguments


def parse(line: str, aliases: Mapping[str, str]) -> Command:
    text = clean(line[:MAX_LINE])
    first, *args = text.removeprefix("!").split() or [""]
    word = first.casefold().rstrip(".,:!")
    spec = COMMANDS.get(aliases.get(word, word))
    return Command(text, text.startswith("!"), word, tuple(args), spec)


def resembled(word: str, aliases: Mapping[str, str]) -> str | None:
    """The command that a typo was probably meant to be."""
    words = [each for each in (*COMMANDS, *aliases) if len(each) > 2]
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    return next((w for w in swapped if w in words), None) or nearest(word, words, cutoff=0.75)
