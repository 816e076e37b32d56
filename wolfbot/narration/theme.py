"""A theme: wordings by key. A placeholder is a plain look-up, so it can reach nothing else."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from zlib import crc32

from wolfbot.commands import Vocabulary, vocabulary_of
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook, book_of
from wolfbot.engine.language.role import WOLVES
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.narration.language import ENGLISH, is_english, plural_form
from wolfbot.narration.phrase import declined, number_of
from wolfbot.reading.from_theme import lexicon_of
from wolfbot.reading.lexicon import Lexicon
from wolfbot.text import as_id, respelt

# `{name}`; `{role.dative}`; `{n:wolf|wolves}`, which gives "2 wolves"; `{n?is|are}`, "are".
PLACEHOLDER = re.compile(
    r"\{(\w+)(?:\.(?P<form>[^\W_]\w*)|(?P<mark>[:?])(?P<plurals>[^{}|]*\|[^{}]*))?\}"
)
AMONG_TEAMS = "among_teams."
FAMILIES = "families."
USUAL = "usual."  # before a family's line about a role as it is shipped
ABILITY_LINES = ("prompt", "prompt_two", "ask", "chosen", "deed")


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    description: str
    wordings: Mapping[str, tuple[str, ...]]
    aliases: Mapping[str, str]
    book: RoleBook  # the shipped roles, and any ruleset's
    language: str = ENGLISH
    # This has the language of each translated line. An inherited line keeps its own plurals.
    translated: Mapping[str, str] = field(default_factory=dict)
    admins_keys: frozenset[str] = frozenset()  # the keys that an admin's theme has set
    folders: tuple[tuple[Path, str], ...] = ()  # of the built-in themes that it has, with languages
    with_family: Callable[["Theme", Sequence[str]], "Theme"] | None = None  # reads from those
    family_keys: frozenset[str] = frozenset()  # the keys that it has set, for this ruleset
    usual_book: RoleBook | None = None  # the roles that the family's lines were written for

    def say(self, key: str, values: Mapping[str, object], salt: str | int = "") -> str:
        """`salt` picks one of the key's wordings: a number by position, and text by its hash. It
        must hold nothing secret, since players can see which was picked."""
        wordings = self.wordings[key]
        text = wordings[0]
        if len(wordings) > 1:
            place = salt if isinstance(salt, int) else crc32(f"{salt}{key}".encode())
            text = wordings[place % len(wordings)]
        if "{" not in text:  # most that are said are single words
            return text.strip()
        return filled(text, values, self.translated.get(key, ENGLISH))

    def for_ruleset(self, ruleset: Ruleset) -> "Theme":
        """Returns this theme with the ruleset's roles and their verbs added."""
        return self._for_book(ruleset.book, ruleset.words)

    @cached_property
    def _for_book(self) -> Callable[[RoleBook, tuple[str, ...]], "Theme"]:
        """Each theme has a cache of its own, since one `!help` asks for every ruleset."""
        return lru_cache(maxsize=64)(partial(_with_roles, self))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.book.commands(), self.aliases)

    @cached_property
    def lexicon(self) -> Lexicon:
        """A status that is on no card cannot be claimed."""
        shown = {name: role for name, role in self.role_names.items() if self.book[role].on_card}
        return lexicon_of(self.wordings, shown, is_english(self.language))

    def shows(self, role: RoleId) -> bool:
        """A family's secret statuses are its workings, and are listed only if it words them."""
        is_hidden = self.family_keys and self.book[role].secret and not self.book[role].on_card
        return not is_hidden or f"roles.{role}.name" in self.wordings

    def word_for(self, verb: str) -> str:
        """Returns the word that a player should be told to type for this command."""
        return next((word for word, meant in self.aliases.items() if meant == verb), verb)

    def role_called(self, typed: str) -> RoleId | None:
        """Finds a role by a typed name, with or without its accents."""
        return self.role_names.get(respelt(as_id(typed), self.role_names))

    @cached_property
    def role_names(self) -> dict[str, RoleId]:
        """Maps each name for a role, as `as_id` spells it, to the role. Shown names win a clash."""
        roles = self.book.roles.values()
        names = {other: role.id for role in roles for other in role.other_names}
        names |= {role.id: role.id for role in roles}
        # If an admin's role and a shipped one have the same name, the admin's gets it.
        for role in sorted(roles, key=lambda role: not role.is_custom)[::-1]:
            shown = (*self.wordings.get(f"roles.{role.id}.name", (role.id,))[:1], role.name)
            names |= {as_id(name): role.id for name in shown if name}
        own = [role for role in roles if role.is_custom]
        taken = {name for name, role in names.items() if self.book[role].is_custom}
        return names | {n: role.id for role in own for n in role.other_names if n not in taken}


def filled(text: str, values: Mapping[str, object], language: str = ENGLISH) -> str:
    def fill(found: re.Match[str]) -> str:
        value = values[found[1]]
        if not found["plurals"]:
            return declined(value, found["form"]) if found["form"] else str(value)
        word = plural_form(language, number_of(value), found["plurals"].split("|"))
        return f"{value} {word}" if found["mark"] == ":" else word

    return PLACEHOLDER.sub(fill, text).strip()


def _with_roles(theme: Theme, book: RoleBook, words: tuple[str, ...]) -> Theme:
    theme = replace(
        theme, book=book_of(tuple((theme.book.roles | book.roles).values()), book.stock)
    )
    if words and theme.with_family:
        theme = theme.with_family(theme, words)
    changed = _lines_told_apart(theme) | _lines_among_teams(theme)
    return replace(theme, wordings={**theme.wordings, **changed}) if changed else theme


def _lines_among_teams(theme: Theme) -> dict[str, tuple[str, ...]]:
    """Where the wolves are not the only team, a line that any team may get does not name them."""
    if theme.book.teams.keys() <= {WOLVES}:
        return {}
    keys = (key for key in theme.wordings if key.startswith(AMONG_TEAMS))
    return {key.removeprefix(AMONG_TEAMS): theme.wordings[key] for key in keys}


def _lines_told_apart(theme: Theme) -> dict[str, tuple[str, ...]]:
    """An admin's role may have the name that the theme gave to another. That other then shows its
    id too, as in "Detective (seer)", which is also the word that players can claim it by."""
    themed: dict[RoleId, str] = {}
    taken: set[str] = set()
    for role in theme.book.roles.values():
        key = f"roles.{role.id}.name"
        if key in theme.admins_keys or (key in theme.wordings and not role.name):
            themed[role.id] = theme.wordings[key][0]
        else:
            taken.add(as_id(role.name or role.id))
    changed: dict[str, tuple[str, ...]] = {}
    for role_id, name in themed.items():
        if as_id(name) in taken and as_id(name) != role_id:
            mention = re.compile(rf"\b{re.escape(name)}\b")
            for key, lines in theme.wordings.items():
                part, _, rest = key.partition(".")
                if part == "forms" or (part == "roles" and rest.partition(".")[0] in themed):
                    lines = changed.get(key, lines)
                    changed[key] = tuple(mention.sub(rf"\g<0> ({role_id})", line) for line in lines)
    return changed
