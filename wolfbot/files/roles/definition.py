"""Reading a role's keys, on top of the role that it extends."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import PACK, Ability, Role, Team, Wins
from wolfbot.files.convert import Readers, convert, items_of, read
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.ability import read_ability
from wolfbot.files.roles.names import RoleNames, word
from wolfbot.files.roles.workable import ability_faults, role_faults
from wolfbot.text import clean

MAX_ABILITIES = 10
MAX_WORDS = {"name": 40, "card": 600, "help": 600}


class WrittenRole(Struct):
    """A key that is left out is None, and is inherited."""

    name: str = ""
    card: str = ""
    help: str = ""
    other_names: Node | None = None
    extends: RoleId | None = None
    team: Team | None = None
    pack: bool | None = None
    trait: bool | None = None
    leads: bool | None = None
    knows: Node | None = None
    seems: RoleId | None = None
    hides_once_from: RoleId | None = None
    wins: Wins | None = None
    abilities: Node | None = None


_INHERITED = ("team", "pack", "trait", "leads", "seems", "hides_once_from", "wins")
_ONLY_A_ROLE = {*_INHERITED, "abilities", "knows", "other_names", "verb", "do"}


def looks_like_a_role(node: Node) -> bool:
    return not _ONLY_A_ROLE.isdisjoint(node.keys)


def read_role(
    role_id: RoleId,
    node: Node,
    names: RoleNames,
    parent_called: Callable[[RoleId], Role],
    problems: Problems,
) -> Role:
    if "do" in node.keys:
        mend = "Write it like 'abilities: [{verb: ..., do: ...}]'."
        problems.add(node.at("do"), f"{role_id}: 'do' belongs to one of its abilities. {mend}")
        return Role(role_id)
    before = len(problems.found)
    readers: Readers = {RoleId: lambda at, key: read(at, names.role, problems, key)}
    written = convert(node, WrittenRole, problems, role_id, readers) or WrittenRole()
    parent = parent_called(written.extends) if written.extends else Role(role_id)
    own = [(at, read_ability(at, names, problems)) for at in items_of(written.abilities)]
    abilities = [ability for _, ability in own if ability]
    other_names = [read(at, word, problems, "other_names") for at in items_of(written.other_names)]
    role = replace(
        parent,
        id=role_id,
        other_names=tuple(filter(None, other_names)),
        abilities=_with_inherited(parent.abilities, abilities),
        **_words(written, node, problems),
        **_settings(written, names, problems),
    )
    if len(role.abilities) > MAX_ABILITIES:
        problems.add(
            node, f"{role_id}: more abilities than the limit of {MAX_ABILITIES}. Use fewer."
        )
    is_whole = len(problems.found) == before
    for at, ability in own:
        for key, fault in ability_faults(ability) if ability else ():
            problems.add(at.at(key), f"{role_id}: {fault}")
    for key, fault in role_faults(role) if is_whole else ():
        problems.add(node.at(key), f"{role_id}: {fault}")
    return role


def _settings(written: WrittenRole, names: RoleNames, problems: Problems) -> dict[str, Any]:
    given = {key: value for key, value in asdict(written).items() if value is not None}
    settings = {key: given[key] for key in _INHERITED if key in given}
    if written.knows:
        knows = items_of(written.knows)
        known = [read(at, lambda t: names.role_or(t, (PACK,)), problems, "knows") for at in knows]
        settings["knows"] = tuple(filter(None, known))
    if written.pack:
        settings.setdefault("team", "wolves")
    if settings.get("team", "alone") != "alone":
        settings.setdefault("wins", None)
    return settings


def _words(written: WrittenRole, node: Node, problems: Problems) -> dict[str, Any]:
    """Never inherited: they would describe the other role."""
    words = {key: clean(getattr(written, key)) for key in MAX_WORDS}
    for key, most in MAX_WORDS.items():
        if len(words[key]) > most:
            problems.add(node.at(key), f"{key}: over the limit of {most} characters. Shorten it.")
    return words


def _with_inherited(inherited: tuple[Ability, ...], own: list[Ability]) -> tuple[Ability, ...]:
    verbs = {ability.verb for ability in own if ability.verb}
    return (*(ability for ability in inherited if ability.verb not in verbs), *own)
