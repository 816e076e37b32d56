"""The chat commands, and reading one from a line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from wolfbot.engine.role import Role
from wolfbot.engine.role_book import PACK_KILL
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
    Spec("again", "lobby"),
    Spec("ping", "lobby"),
    Spec("vote", "day", ("v", "lynch"), 1),
    Spec("abstain", "day", ("nolynch",)),
    Spec("retract", "day", ("unvote",)),
    Spec("peace", "day"),
    Spec("claim", "day", (), 1),
    Spec("pass", "ability", ("sleep",)),
    Spec("done", "ability"),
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
    Spec("swap", "any", (), 1),
    Spec("spectate", "any"),
    Spec("warnings", "any"),
    Spec("version", "any"),
    Spec("admins", "any"),
    Spec("leave", "any", ("quit", "q")),
    Spec("stop", "admin"),
    Spec("skip", "admin"),
    Spec("remove", "admin", (), 1),
    Spec("ban", "admin", (), 1),
    Spec("unban", "admin", (), 1),
    Spec("bans", "admin"),
    Spec("warn", "admin", (), 1),
    Spec("unwarn", "admin", (), 1),
    Spec("log", "admin"),
    Spec("health", "admin"),
    Spec("reload", "admin"),
    Spec("shutdown", "admin"),
)
COMMANDS: dict[str, Spec] = {word: spec for spec in _SPECS for word in (spec.name, *spec.aliases)}

# No file may take these words. Never add to them: a theme's alias or a role's verb that was allowed
# once must go on working, so it wins over any command that came later.
RESERVED_ALIASES = frozenset(
    """
    join j start wait ruleset rulesets set fill notify vote v lynch abstain nolynch retract
    unvote peace claim pass sleep yes y ok okay yeah yep sure no n nope help commands rules role
    myrole status time roles votes claims stats last leave quit q stop skip remove ban unban
    bans reload
    """.split()  # noqa: SIM905
)
RESERVED_VERBS = RESERVED_ALIASES | {"done"}

Vocabulary = Mapping[str, Spec]  # by the word that is typed


def vocabulary_of(roles: Iterable[Role], aliases: Mapping[str, str]) -> Vocabulary:
    """The commands with these roles and a theme's aliases. They tell nothing of a deal."""
    verbs: dict[str, Spec] = {}
    for ability in (PACK_KILL, *(each for role in roles for each in role.chosen)):
        known = verbs.get(ability.verb, Spec(ability.verb, "ability"))
        others = tuple(dict.fromkeys(known.aliases + ability.aliases))
        verbs[ability.verb] = Spec(
            ability.verb, "ability", others, max(known.arguments, ability.targets)
        )
    words = COMMANDS | {word: spec for spec in verbs.values() for word in spec.aliases} | verbs
    return words | {word: spec for word, name in aliases.items() if (spec := words.get(name))}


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


def parse(line: str, vocabulary: Vocabulary) -> Command:
    text = clean(line[:MAX_LINE])
    first, *args = text.removeprefix("!").split() or [""]
    word = first.casefold().rstrip(".,:!")
    return Command(text, text.startswith("!"), word, tuple(args), vocabulary.get(word))


def resembled(word: str, vocabulary: Vocabulary) -> str | None:
    """The command that a typo was probably meant to be."""
    words = [each for each in vocabulary if len(each) > 2]
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    return next((w for w in swapped if w in words), None) or nearest(word, words, cutoff=0.75)
