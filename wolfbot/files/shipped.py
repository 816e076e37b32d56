"""The shipped rulesets. Each is loaded only when it is played or asked about, since loading all
would take seconds. Until then its outline, which is quick to read, stands in for it."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wolfbot.engine.language.book import RoleBook, book_of
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import lookup, scalars
from wolfbot.files.convert import items_of
from wolfbot.files.package import RULESETS
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import FOLDER, Library
from wolfbot.files.ruleset import build_ruleset, inherited


class Outline(NamedTuple):
    name: str
    description: str
    sizes: tuple[int, ...]
    teams: frozenset[str]
    roles: frozenset[str]  # that it names, less the usual ones
    has_own_roles: bool = False  # a folder of them, which an admin's roles do not replace


@cache
def files() -> dict[str, Path]:
    return lookup.named_files([RULESETS])


def ruleset(name: str) -> Ruleset:
    return _loaded(name)[0]


@cache
def book(name: str) -> RoleBook:
    """Every role that this ruleset could deal."""
    loaded, library = _loaded(name)
    return book_of(library.gather(library.ids), loaded.stock)


@cache
def _loaded(name: str) -> tuple[Ruleset, Library]:
    path, problems = lookup.find(name, "ruleset", [RULESETS], RULESETS), Problems()
    return build_ruleset(read_yaml(path, problems), path, (), problems, is_tested=True)


@cache
def outline(name: str) -> Outline:
    path, problems = files()[name], Problems()
    node, homes = inherited(read_yaml(path, problems), path, (), problems)
    empty = Node(None, node.file, None)
    title, description, setups, pools, teams, roles = (
        node.pairs.get(key, empty)
        for key in ("name", "description", "setups", "pools", "teams", "roles")
    )
    spans = (scalars.sizes(str(row.at("players").value)) for row in items_of(setups))
    filed = {role for home in homes if home != RULESETS for role in _roles_in(home)}
    return Outline(
        str(title.value or path.stem),
        str(description.value or "").strip(),
        tuple(sorted(size for span in spans for size in span.each())),
        frozenset(teams.keys),
        frozenset(roles.keys | filed.intersection([*_words(setups), *_words(pools)])),
        bool(filed),
    )


def outline_of(loaded: Ruleset) -> Outline:
    sizes, teams = tuple(loaded.sizes()), loaded.book.teams
    own = frozenset(role.id for role in loaded.roles if role.is_custom)
    return Outline(loaded.name, loaded.description, sizes, frozenset(teams), own)


def role_ids() -> set[str]:
    """Of every shipped role that has a file."""
    return {role for folder in RULESETS.rglob(FOLDER) for role in _roles_in(folder.parent)}


@cache
def _roles_in(home: Path) -> tuple[str, ...]:
    return tuple(lookup.named_files([home / FOLDER]))


def _words(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield from re.findall(r"\w+", node.value)
    elif isinstance(node.value, dict):
        yield from node.value
        yield from (word for child in node.value.values() for word in _words(child))
    elif node.value:
        yield from (word for child in node.value for word in _words(child))
