"""The chat commands, and reading one from a line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from wolfbot.engine.language.role import Ability
from wolfbot.text import MAX_LINE, QUOTES, as_typed, clean, nearest, respelt

Group = Literal["lobby", "day", "ability", "any", "admin"]
Asked = Literal["number", "ruleset", "option", "name"]


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    group: Group
    aliases: tuple[str, ...] = ()
    arguments: int = 0  # words past these are chatter...
    reads: tuple[Asked, ...] = ()  # ...but for these kinds, as in `roles 8`
    takes_reason: bool = False
    is_needed: bool = True  # so no file may take its name


_CASUAL_YES, _CASUAL_NO = ("ok", "okay", "yeah", "yep", "sure"), ("nope",)
_SPECS = (
    Spec("join", "lobby", ("j", "nextgame"), reads=("ruleset",)),
    Spec("start", "lobby", ("startgame", "fstart")),
    Spec("wait", "lobby", ("w", "extend", "fwait")),
    Spec("ruleset", "lobby", ("rulesets", "game", "games", "modes"), 2),
    Spec("set", "lobby", (), 3),
    Spec("fill", "lobby", (), 1),
    Spec(
        "notify", "lobby", ("pingif", "pingme", "pingat", "pingpref"), 1, reads=("number", "option")
    ),
    Spec("again", "lobby", ("rematch",), is_needed=False),
    Spec("ping", "lobby", is_needed=False),
    Spec("vote", "day", ("v", "lynch", "l"), 1),
    Spec("abstain", "day", ("nolynch", "abs", "nl", "nv", "novote")),
    Spec("retract", "day", ("unvote", "unkill", "r")),
    Spec("peace", "day"),
    Spec("claim", "day", (), 1),
    Spec("pass", "ability", ("sleep",)),
    Spec("done", "ability"),
    Spec("suspect", "ability", (), 1),
    Spec("yes", "ability", ("y", *_CASUAL_YES)),
    Spec("no", "ability", ("n", *_CASUAL_NO)),
    Spec("help", "any", ("commands", "rules", "wiki"), 2),
    Spec("role", "any", ("myrole",)),
    Spec("status", "any", ("players",)),
    Spec("time", "any", ("t",)),
    Spec("roles", "any", reads=("number", "ruleset")),
    Spec("votes", "any", reads=("number",)),
    Spec("claims", "any"),
    Spec("stats", "any", ("playerstats", "p", "pstats", "gamestats", "gstats", "mystats", "m"), 1),
    Spec("top", "any", ("leaderboard",), 2, is_needed=False),
    Spec("last", "any", reads=("number",)),
    Spec("site", "any", (), 1, is_needed=False),
    Spec("web", "any", reads=("option",), is_needed=False),
    Spec("swap", "any", ("replace", "sub"), 1, reads=("name",)),
    Spec("spectate", "any", reads=("option",), is_needed=False),
    Spec("warnings", "any", ("stasis",), reads=("name",)),
    Spec("version", "any", is_needed=False),
    Spec("admins", "any", ("ops",), is_needed=False),
    Spec("id", "any", ("observe",), reads=("name",), is_needed=False),
    Spec("leave", "any", ("quit", "q"), reads=("number", "name")),
    Spec("stop", "admin", ("fstop",), reads=("option",)),
    Spec("skip", "admin", ("fday", "fnight")),
    Spec("fgame", "admin", (), 2, takes_reason=True, is_needed=False),
    Spec("remove", "admin", ("fleave", "fquit"), 1),
    Spec("ban", "admin", (), 1, takes_reason=True),
    Spec("unban", "admin", (), 1),
    Spec("bans", "admin"),
    Spec("warn", "admin", (), 1, takes_reason=True),
    Spec("unwarn", "admin", (), 1),
    Spec("log", "admin"),
    Spec("health", "admin", ("latency",)),
    Spec("reload", "admin", ("refreshdb",)),
    Spec("shutdown", "admin", ("flastgame",), reads=("option",)),
)
COMMANDS: dict[str, Spec] = {word: spec for spec in _SPECS for word in (spec.name, *spec.aliases)}

Vocabulary = Mapping[str, Spec]  # by the word that is typed


def hidden_by(word: str) -> Spec | None:
    """The command that nobody could reach if a role or a theme took this word. A command's other
    words are free to take, since its name still leads to it."""
    spec = COMMANDS.get(word)
    return spec if spec and spec.name == word and spec.is_needed else None


def vocabulary_of(abilities: Iterable[Ability], aliases: Mapping[str, str]) -> Vocabulary:
    """The commands with these abilities and a theme's aliases. They tell nothing of a deal."""
    verbs: dict[str, Spec] = {}
    for ability in abilities:
        known = verbs.get(ability.verb, Spec(ability.verb, "ability"))
        others = tuple(dict.fromkeys(known.aliases + ability.aliases))
        verbs[ability.verb] = Spec(
            ability.verb,
            "ability",
            others,
            max(known.arguments, ability.targets or bool(ability.names)),
        )
    words = COMMANDS | {word: spec for spec in verbs.values() for word in spec.aliases} | verbs
    return words | {word: spec for word, name in aliases.items() if (spec := words.get(name))}


@dataclass(frozen=True)
class Command:
    """A chat line, read as a command. Without a `spec` its first word is none."""

    text: str
    marked: bool  # began with `!`, or the channel's own prefix
    word: str
    args: tuple[str, ...]
    spec: Spec | None

    @property
    def name(self) -> str:
        return self.spec.name if self.spec else ""

    @property
    def is_plain_answer(self) -> bool:
        """Not "ok" or "nope", which are as often just talk."""
        return self.name in ("yes", "no") and self.word not in _CASUAL_YES + _CASUAL_NO

    @property
    def has_chatter(self) -> bool:
        return self.spec is not None and len(self.args) > self.spec.arguments


def parse(line: str, vocabulary: Vocabulary, prefixes: Sequence[str] = ("!",)) -> Command:
    typed = as_typed(line)
    # A doubled mark is punctuation, as in `...well` and `!!! help`.
    marks = (p for p in prefixes if typed.startswith(p) and not typed.startswith(p + p[-1]))
    mark = next(marks, "")
    first, *args = typed.removeprefix(mark).split() or [""]
    word = respelt(first.casefold().strip(QUOTES + "¡").rstrip(".,:!…"), vocabulary)
    return Command(clean(line[:MAX_LINE]), bool(mark), word, tuple(args), vocabulary.get(word))


def resembled(word: str, vocabulary: Vocabulary) -> str | None:
    """The command that a typo was probably meant to be."""
    words = [each for each in vocabulary if len(each) > 2]
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    return next((w for w in swapped if w in words), None) or nearest(word, words, cutoff=0.75)
