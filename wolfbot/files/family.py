"""A theme's lines for a family of rulesets, whose roles may have the ids of our own.

A ruleset's `words` names its family. The lines describe a shipped ruleset, so each is used only
while what it speaks of is defined as it is there. They are read when first needed.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook, book_of
from wolfbot.engine.language.role import Ending, Role
from wolfbot.files import lookup
from wolfbot.files.defaults import RULESETS
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.ruleset import inherited, read_cast
from wolfbot.narration.language import ENGLISH
from wolfbot.narration.theme import AMONG_TEAMS, FAMILIES, Theme

Lines = dict[str, tuple[str, ...]]


def with_family(theme: Theme, words: Sequence[str]) -> Theme:
    """`theme` has the ruleset's roles already."""
    lines, languages = _lines_of(theme, words)
    book, shipped = theme.book, _shipped_book(words[-1])
    own = {role.id for role in book.roles.values() if role.is_custom}
    named = {role for role in own if not book[role].name}
    true_of = (book.roles.keys() & shipped.roles.keys()) - _changed(book, shipped)

    def holds(key: str) -> bool:
        match key.removeprefix(AMONG_TEAMS).split("."):
            case ["roles", role, "name" | "a"] | ["forms", _, role]:
                return role in named
            case ["roles", role, *_]:
                return role in true_of
            case ["teams", team]:
                return book.teams.get(team) == shipped.teams.get(team)
            case ["told", label]:
                return _texts(book, label) <= _texts(shipped, label)
            case ["ended", why]:
                return _endings(book, why) <= _endings(shipped, why)
        return True

    for key, source in list(_for_each_role(lines, book, true_of)):
        lines.setdefault(key, lines[source])
        languages.setdefault(key, languages[source])
    aliases = {k.partition(".")[2]: v[0] for k, v in lines.items() if k.startswith("aliases.")}
    # An admin's plain lines stand, unless he has worded the same thing for this family too.
    prefixes = tuple(f"{FAMILIES}{name}." for name in words)
    apart = {
        _subject(key.split(".", 2)[2]) for key in theme.admins_keys if key.startswith(prefixes)
    }
    # What he says of our role's workings would be false of its namesake.
    namesakes = {f"roles.{role.id}" for role in shipped_roles() if role.id in own & true_of}
    admins_keys = frozenset(
        key
        for key in theme.admins_keys
        if _subject(key) not in apart and (_subject(key) not in namesakes or _is_a_name(key))
    )
    his = {key.split(".")[1] for key in admins_keys if key.endswith(".name")}
    named -= his
    lines = {key: each for key, each in lines.items() if key not in admins_keys and holds(key)}
    renamed = {f"roles.{role}" for role in named if f"roles.{role}.name" in lines}
    kept = {
        k: v for k, v in theme.wordings.items() if k in admins_keys or _subject(k) not in renamed
    }
    return replace(
        theme,
        wordings=kept | lines,
        aliases=aliases | dict(theme.aliases),
        translated={**theme.translated, **{key: languages[key] for key in lines}},
        admins_keys=admins_keys,
        family_keys=frozenset(lines),
    )


def _subject(key: str) -> str:
    """All of a role's lines and forms have one."""
    match key.split("."):
        case ["roles", role, *_] | ["forms", _, role]:
            return f"roles.{role}"
    return key


def _is_a_name(key: str) -> bool:
    return key.startswith("forms.") or key.endswith((".name", ".a"))


def _lines_of(theme: Theme, words: Sequence[str]) -> tuple[Lines, dict[str, str]]:
    """The built-in ones and then the admin's, with the language of each."""
    lines: Lines = {}
    languages: dict[str, str] = {}
    for folder, language in theme.folders:
        for name in words:
            lines |= (read := _read(folder / "families" / f"{name}.yaml"))
            languages |= dict.fromkeys(read, language)
    for prefix in (f"{FAMILIES}{name}." for name in words):
        for key in (key for key in theme.wordings if key.startswith(prefix)):
            lines[key.removeprefix(prefix)] = theme.wordings[key]
            languages[key.removeprefix(prefix)] = theme.translated.get(key, ENGLISH)
    return lines, languages


def _for_each_role(
    lines: Lines, book: RoleBook, roles: Iterable[RoleId]
) -> Iterator[tuple[str, str]]:
    """A line under `verbs` serves each role that has the verb. Yields its key there, and here."""
    by_verb = [key.split(".") for key in lines if key.startswith("verbs.")]
    for role in (each for each in roles if book[each].is_custom):
        verbs = {ability.verb for ability in book[role].chosen}
        for _, verb, line in (each for each in by_verb if each[1] in verbs):
            yield f"roles.{role}.{verb}.{line}", f"verbs.{verb}.{line}"


def _changed(book: RoleBook, shipped: RoleBook) -> set[RoleId]:
    """The roles that differ, and those whose workings rest on one that does."""
    roles = [role for role in shipped.roles.values() if role.id in book.roles]
    changed = {role.id for role in roles if book[role.id] != role}
    # What a bullet does to a role is written in the gun.
    asked_about = {
        RoleId(part.word)
        for role in changed
        for each in (*shipped[role].filters(), *book[role].filters())
        for part in each.walk()
    }
    while givers := {role.id for role in roles if changed.intersection(role.gives())} - changed:
        changed |= givers

    def has_other_side(role: Role) -> bool:
        has_other_endings = bool(role.endings) and book.stock.endings != shipped.stock.endings
        return has_other_endings or book.teams.get(role.team) != shipped.teams.get(role.team)

    return changed | asked_about | {role.id for role in roles if has_other_side(role)}


def _texts(book: RoleBook, label: str) -> set[str]:
    shared = [each for team in book.stock.teams for each in team.abilities]
    abilities = shared + [each for role in book.roles.values() for each in role.abilities]
    return {e.text for each in abilities for e in each.effects if e.text and label in e.labels}


def _endings(book: RoleBook, why: str) -> set[Ending]:
    own = (ending for role in book.roles.values() for ending in role.endings)
    return {ending for ending in (*book.stock.endings, *own) if ending.why == why}


@cache
def _shipped_book(name: str) -> RoleBook:
    """Every role that this shipped ruleset could deal."""
    path, problems = lookup.find(name, "ruleset", [RULESETS], RULESETS), Problems()
    node, homes = inherited(read_yaml(path, problems), path, (), problems)
    assert isinstance(node.value, dict)
    library, stock = read_cast(node.value, homes, problems)
    return book_of(library.gather(library.ids), stock)


@cache
def _read(path: Path) -> Lines:
    """A theme need not have lines for a family."""

    def flattened(node: Node, key: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        if isinstance(node.value, dict):
            for name, child in node.value.items():
                yield from flattened(child, f"{key}.{name}" if key else name)
        else:
            yield key, (str(node.value),)

    return dict(flattened(read_yaml(path, Problems()), "")) if path.exists() else {}
