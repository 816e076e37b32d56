"""The effects and the ways to win that are written in the role language, in shorthands.yaml."""

from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.language.role import Quality, Role, Takes
from wolfbot.engine.resolving.scene import ANYWHERE, Occasion, Shape
from wolfbot.files.convert import convert
from wolfbot.files.package import DATA
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.definition import read_role
from wolfbot.files.roles.effect import EffectReader, Shorthand
from wolfbot.files.roles.names import RoleNames, named_entries


class _Written(Struct):
    do: Node
    when: tuple[Occasion, ...] = ANYWHERE
    targets: tuple[int, ...] = (1, 2)
    takes: Takes = "none"
    qualities: tuple[Quality, ...] = field(name="is", default=())


def usual(section: str) -> Node:
    return _root().at(section)


@cache
def shapes() -> dict[str, Shape]:
    """Every effect that a file may name."""
    problems, known = Problems(), dict[str, Shape](EFFECTS)
    names = _own_names()
    for name, node in named_entries(usual("statuses"), "statuses", 99, problems).items():
        role = read_role(RoleId(name), node, EFFECTS, {}, names, Role, problems)
        names.inline[name] = replace(
            role, id=RoleId(f"_{name}"), trait=True, on_card=False, secret=True
        )
    reader = EffectReader(EFFECTS, names, problems, lambda _: False)
    for name, node in named_entries(usual("effects"), "effects", 99, problems).items():
        if written := convert(node, _Written, problems, name):
            known[name] = Shorthand(
                do=reader.effects(written.do, "do"),
                occasions=written.when,
                targets=written.targets,
                takes=written.takes,
                qualities=written.qualities,
            )
    problems.raise_any()
    return known


@cache
def goals() -> dict[str, Role]:
    """What each of a loner's `wins` adds to a role."""
    problems = Problems()
    found = {
        name: read_role(RoleId(name), node, EFFECTS, {}, _own_names(), Role, problems)
        for name, node in named_entries(usual("wins"), "wins", 99, problems).items()
    }
    problems.raise_any()
    return found


def _own_names() -> RoleNames:
    return RoleNames(usual("statuses").pairs, {}, tags=lambda: {"outlaster"})


@cache
def _root() -> Node:
    return read_yaml(DATA / "shorthands.yaml", Problems())
