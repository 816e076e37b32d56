"""Reading a role's or a status's keys, on top of the role that it extends."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import ALONE, WOLVES, Ability, Expiry, Role
from wolfbot.engine.resolving.scene import Shape
from wolfbot.files import scalars
from wolfbot.files.convert import Readers, convert, items_of, read
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.ability import read_ability
from wolfbot.files.roles.endings import read_endings
from wolfbot.files.roles.filters import read_filter
from wolfbot.files.roles.names import RoleNames, word
from wolfbot.files.roles.workable import MAX_ABILITIES, MAX_NAME, ability_faults, role_faults
from wolfbot.text import as_id, clean

MAX_WORDS = {"name": MAX_NAME, "card": 600, "help": 600}


class WrittenRole(Struct):
    """A key that is left out is None, and is inherited."""

    name: str = ""
    card: str = ""
    help: str = ""
    other_names: Node | None = None
    extends: RoleId | None = None
    team: Node | None = None
    tags: Node | None = None
    pack: bool | None = None
    leads: bool | None = None
    knows: Node | None = None
    seems: RoleId | None = None
    dies_as: RoleId | None = None
    thinks: RoleId | None = None
    hides_once_from: RoleId | None = None
    wins: Node | None = None
    loses: Node | None = None
    endings: Node | None = None
    abilities: Node | None = None
    trait: bool | None = None
    status: bool | None = None
    starts: Literal["now", "morning", "dusk"] | None = field(name="from", default=None)
    until: tuple[Literal[Expiry, "end"], ...] | None = None
    secret: bool | None = None
    fits: Node | None = None
    silenced: bool | None = None
    absent: bool | None = None
    votes: int | None = None
    ballot: Literal["all", "abstain"] | None = None
    immune: Node | None = None
    joins: Node | None = None


_AS_WRITTEN = (
    *("leads", "seems", "dies_as", "thinks", "hides_once_from"),
    *("starts", "secret", "silenced", "absent", "votes", "ballot"),
)
# A ruleset or a theme may have the others too.
_ONLY_A_ROLE = {*WrittenRole.__struct_encode_fields__, "verb", "do"} - {
    *("name", "card", "help", "extends", "endings", "status", "votes"),
}


def looks_like_a_role(node: Node) -> bool:
    is_status = "status" in node.keys and isinstance(node.at("status").value, str)
    return is_status or not _ONLY_A_ROLE.isdisjoint(node.keys)


def read_role(
    role_id: RoleId,
    node: Node,
    shapes: Mapping[str, Shape],
    goals: Mapping[str, Role],
    names: RoleNames,
    parent_called: Callable[[RoleId], Role],
    problems: Problems,
) -> Role:
    """`shapes` and `goals` are the effects and the loners' `wins` that it may name."""
    if "do" in node.keys:
        mend = "Write it like 'abilities: [{verb: ..., do: ...}]'."
        problems.add(node.at("do"), f"{role_id}: 'do' belongs to one of its abilities. {mend}")
        return Role(role_id)
    before = len(problems.found)
    readers: Readers = {RoleId: lambda at, key: read(at, names.role, problems, key)}
    written = convert(node, WrittenRole, problems, role_id, readers) or WrittenRole()
    parent = parent_called(written.extends) if written.extends else Role(role_id)
    own = [(at, read_ability(at, shapes, names, problems)) for at in items_of(written.abilities)]
    abilities = [ability for _, ability in own if ability]
    other_names = [read(at, word, problems, "other_names") for at in items_of(written.other_names)]
    role = replace(
        without_goal(parent, goals),
        id=role_id,
        other_names=tuple(filter(None, other_names)),
        abilities=_with_inherited(parent.abilities, abilities),
        **_words(written, node, problems),
        **_settings(written, names, problems),
    )
    role = _with_side(role, parent, written, goals, names, problems)
    if len(role.abilities) > MAX_ABILITIES:
        problems.add(
            node, f"{role_id}: more abilities than the limit of {MAX_ABILITIES}. Use fewer."
        )
    for at, ability in own:
        for key, fault in ability_faults(ability, shapes) if ability else ():
            problems.add(at.at(key), f"{role_id}: {fault}")
    is_whole = len(problems.found) == before
    for key, fault in role_faults(role) if is_whole and goals else ():
        problems.add(node.at(key), f"{role_id}: {fault}")
    return role


def without_goal(role: Role, goals: Mapping[str, Role]) -> Role:
    """As it was before its `wins` was spelt out."""
    if not (goal := goals.get(role.goal)):
        return role
    tags = tuple(tag for tag in role.tags if tag not in goal.tags)
    endings = tuple(each for each in role.endings if each not in goal.endings)
    return replace(role, goal="", wins=None, tags=tags, endings=endings)


def _settings(written: WrittenRole, names: RoleNames, problems: Problems) -> dict[str, Any]:
    given = {key: value for key, value in asdict(written).items() if value is not None}
    settings = {key: given[key] for key in _AS_WRITTEN if key in given}
    lists: dict[str, Callable[[str], str]] = {
        "knows": lambda text: names.role_or(text, (PACK,)),
        "immune": names.role,
    }
    for key in lists.keys() & given.keys():
        found = (read(at, lists[key], problems, key) for at in items_of(given[key]))
        settings[key] = tuple(filter(None, found))
    for key in {"loses", "fits"} & given.keys():
        settings[key] = read_filter(given[key], names, problems, key)
    for key in {"team", "joins"} & given.keys():
        settings[key] = read(given[key], lambda text: _team(text, names), problems, key) or ""
    if written.until is not None:
        settings["until"] = tuple(each for each in written.until if each != "end")
    if written.trait is not None or written.status is not None:
        settings["trait"] = bool(written.trait or written.status)
        settings["on_card"] = bool(written.trait or not written.status)
    return settings


def _team(text: str, names: RoleNames) -> str:
    try:
        return scalars.one_of(text, names.teams)
    except ValueError as error:
        raise ValueError(f"{error} Or add it under 'teams' in the ruleset.") from None


def _with_side(
    role: Role,
    parent: Role,
    written: WrittenRole,
    goals: Mapping[str, Role],
    names: RoleNames,
    problems: Problems,
) -> Role:
    """Its team, tags and ways to win, with `pack` and a loner's `wins` spelt out."""
    own = [read(at, word, problems, "tags") for at in items_of(written.tags)]
    is_wolf = (role.pack or PACK in own) if written.pack is None else written.pack
    tags = [tag for tag in (own if written.tags else role.tags) if tag and tag != PACK]
    team = WOLVES if (written.pack or PACK in own) and not written.team else role.team
    endings = {each.why: each for each in role.endings} | read_endings(
        written.endings, names, problems
    )
    text = written.wins and written.wins.value
    goal, wins = parent.goal if team == ALONE else "", role.wins
    if written.wins:
        goal = as_id(text) if isinstance(text, str) and as_id(text) in goals else ""
        wins = None if goal else read_filter(written.wins, names, problems, "wins")
    adds = goals.get(goal, Role(role.id))
    return replace(
        role,
        team=team,
        tags=(*([PACK] if is_wolf else []), *tags, *adds.tags),
        goal=goal,
        wins=wins or adds.wins,
        endings=(*filter(None, endings.values()), *adds.endings),
    )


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
