"""A setup as other games print it: `2 Werewolves, Town Cop, 6 Vanilla Townies`."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import VILLAGE, WOLVES
from wolfbot.engine.language.ruleset import Row, Ruleset
from wolfbot.files import lookup, package
from wolfbot.files.package import RULESETS, THEMES, is_shipped
from wolfbot.files.problems import BadName, Node, Problems, Reason, quoted
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import FOLDER, Library, shipped_other_names
from wolfbot.text import as_id, plain_spellings, unaccented

# A plural's ending and the singular's: in English, and then in the shipped themes' languages.
_ENDINGS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("i", "us"), ("men", "man"))
_ENDINGS_TOO = (("ren", ""), ("e", ""), ("n", ""), ("en", ""), ("nen", ""), ("er", ""))


class _Published(Struct):
    prefixes: list[str]
    names: dict[RoleId, list[str]]
    twins: dict[RoleId, tuple[str, RoleId, str]]


def role_called(text: str, library: Library, is_wolf: bool) -> RoleId:
    """Raises ValueError if there is none. `is_wolf` if it is listed among the wolves."""
    names, published, name = library.names, _published(), as_id(text)
    others = _roles_by_published_name()
    prefix, _, rest = name.partition("_")
    spellings = [*_singulars(name), *(_singulars(rest) if prefix in published.prefixes else ())]
    role = next((names.role(each) for each in spellings if names.knows(each)), None)
    if is_wolf and (role is None or _is_usual(role, library)):
        role = others.get(f"mafia_{role or name}", role)
    role = role or next((others[each] for each in spellings if each in others), None)
    role = role or _themed(text, spellings)
    return _counterpart(names.role(role or text), library)


def notes_on(text: str, role: RoleId, library: Library) -> Iterator[str]:
    """What its writer should know of the role that this name deals."""
    twins, name = _published().twins, as_id(text)
    if role in twins and _is_usual(role, library):
        ours, other, theirs = twins[role]
        yield (
            f"{quoted(text)} deals the {role}, who {ours}. For the one of other games, who"
            f" {theirs}, write {other}."
        )
    elif not any(
        role in each or shipped_other_names().get(each) == role for each in _singulars(name)
    ):
        namesake = next((f" The other is the {each}." for each in twins if each in name), "")
        yield f"{quoted(text)} deals the {role}.{namesake}"
    elif _is_of_a_family(role, library) and role in lookup.named_files([RULESETS / FOLDER]):
        family = Path(library.node_of(role).file).parent.parent.name
        yield f"{quoted(text)} deals {family}'s {role}, not the one that other rulesets deal."


def sorted_out(row: Row, ruleset: Ruleset, node: Node, problems: Problems) -> Row:
    """A row that names all its wolves may list everyone under `roles`, and needs no `wolves`."""
    book = ruleset.book
    wolves = (*row.pack, *(role for role in row.roles if book[role].pack))
    if "wolves" in node.keys and (len(wolves) != row.wolves or wolves == row.pack):
        return row
    foes = book.teams.keys() - {VILLAGE, WOLVES}
    if not wolves and not any(book[role].team in foes for role in row.roles):
        if node.at("roles") not in problems.misread and node.at("pack") not in problems.misread:
            problems.add(node, "setups: 'wolves' is missing. Add it.", Reason("no_wolf"))
        return replace(row, wolves=1)  # so that it is reported once
    others = [role for role in row.roles if not book[role].pack]
    return replace(
        row,
        wolves=len(wolves),
        pack=tuple(role for role in wolves if role != ruleset.stock.wolf),
        roles=tuple(role for role in others if not book[role].trait),
        traits=(*row.traits, *(role for role in others if book[role].trait)),
    )


def _singulars(name: str, endings: tuple[tuple[str, str], ...] = _ENDINGS) -> Iterator[str]:
    """The name itself comes first. Any one of its words may be the plural, or all of them."""
    yield name
    for plural, singular in endings:
        ending = re.compile(f"(?<=[^_]{{2}}){plural}(?=_|$)")
        yield from (
            name[: at.start()] + singular + name[at.end() :] for at in ending.finditer(name)
        )
        yield ending.sub(singular, name)


def _themed(text: str, spellings: list[str]) -> RoleId | None:
    """By its name in a shipped theme."""
    themed = _names_in_themes()
    spellings = [*spellings, *_singulars(as_id(text), _ENDINGS_TOO)]
    plain = (each for spelt in spellings for each in (spelt, unaccented(spelt)))
    role, *more = next((themed[each] for each in plain if each in themed), [None])
    if more:
        meant = " or ".join(sorted(map(str, [role, *more])))
        fault = f"{quoted(text)} is another role in each theme. Write {meant}."
        raise BadName(fault, Reason("ambiguous", text))
    return role


@cache
def _roles_by_published_name() -> dict[str, RoleId]:
    return {other: role for role, each in _published().names.items() for other in each}


def _counterpart(role: RoleId, library: Library) -> RoleId:
    """Among lykos's roles, a `werewolf` is their `wolf`."""
    others = (RoleId(name) for name, each in shipped_other_names().items() if each == role)
    theirs = next((each for each in others if _is_of_a_family(each, library)), None)
    return theirs if theirs and _is_usual(role, library) else role


def _is_usual(role: RoleId, library: Library) -> bool:
    return Path(library.node_of(role).file).parent == RULESETS / FOLDER


def _is_of_a_family(role: RoleId, library: Library) -> bool:
    if role not in library.names.ids or _is_usual(role, library):
        return False
    path = Path(library.node_of(role).file)
    return is_shipped(path) and path.parent.name == FOLDER


@cache
def _published() -> _Published:
    return package.data("published_names.yaml", _Published)


@cache
def _names_in_themes() -> dict[str, set[RoleId]]:
    names: dict[str, set[RoleId]] = {}
    folders = (path.with_suffix("") for path in lookup.named_files([THEMES]).values())
    for path in filter(None, (lookup.named_files([each]).get("roles") for each in folders)):
        for role, name in _named(read_yaml(path, Problems())):
            for spelt in (as_id(name), *plain_spellings(as_id(name))):
                names.setdefault(spelt, set()).add(RoleId(role))
    return names


def _named(node: Node) -> Iterator[tuple[str, str]]:
    for key, child in node.pairs.items():
        if isinstance(name := child.at("name").value, str) and "name" in child.keys:
            yield key, name
        else:
            yield from _named(child)
