"""The roles that a ruleset can name: its own entries, admins' folders, and the shipped ones."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import Role
from wolfbot.files import lookup
from wolfbot.files.defaults import RULESETS, defaults
from wolfbot.files.problems import BadInput, Node, Problems, quoted
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.definition import read_role
from wolfbot.files.roles.names import RESERVED, RoleNames, word
from wolfbot.text import as_id

FOLDER = "roles"
MAX_ROLES = 200  # that one ruleset can meet


class Library:
    """A file is read only when its role is wanted."""

    def __init__(
        self, beside: Sequence[Path], problems: Problems, entries: Node | None = None
    ) -> None:
        """`beside` are folders of rulesets; an earlier one's roles hide a later one's."""
        self._problems = problems
        self._layers: dict[str, list[Node | Path]] = {}  # by id, the one that counts first
        self._resolved: dict[tuple[str, int], Role] = {}
        self._underway: list[tuple[str, int]] = []
        self.entries = self._read_entries(entries) if entries else []
        own = [folder.resolve() for folder in beside if folder.resolve() != RULESETS]
        for folder in dict.fromkeys([*own, RULESETS]):
            for name, path in lookup.named_files([folder / FOLDER]).items():
                self._layers.setdefault(name, []).append(path)
        self.names = RoleNames(self._layers, shipped_other_names())

    @property
    def ids(self) -> list[RoleId]:
        return [RoleId(name) for name in self._layers]

    def gather(self, wanted: Iterable[RoleId]) -> tuple[Role, ...]:
        """Those roles, and all that they mention."""
        found: dict[RoleId, Role] = {}
        waiting = list(wanted)
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = self._resolve(name, 0)
                waiting += [each for each in mentioned_by(found[name]) if each in self._layers]
            if len(found) > MAX_ROLES:
                too_many = f"more roles than the limit of {MAX_ROLES}"
                raise BadInput(f"{self._node(name, 0).place}: {too_many}. Use fewer.")
        self._refuse_loops_of_becoming(found)
        return in_listing_order(found.values())

    def place_of(self, role: RoleId) -> Node:
        return self._node(role, 0)

    def _read_entries(self, entries: Node) -> list[RoleId]:
        if not isinstance(entries.value, dict | None):
            example = "roles: {herbalist: {abilities: [...]}}"
            mend = f"Define them like '{example}'. Roles to deal go in a row of 'setups'."
            self._problems.add(entries, f"roles: expected roles by name. {mend}")
            return []
        for key, node in (entries.value or {}).items():
            if as_id(key) in self._layers:
                self._problems.add(node, f"duplicate key {quoted(key)}. Remove one of them.")
            self._layers[as_id(key)] = [node]
        return self.ids

    def _node(self, name: str, depth: int) -> Node:
        layer = self._layers[name][depth]
        if isinstance(layer, Path):
            layer = _shipped_node(layer) if _is_shipped(layer) else read_yaml(layer, self._problems)
            # As people copy it out of a ruleset, under its name.
            if isinstance(layer.value, dict) and [*map(as_id, layer.value)] == [name]:
                layer = layer.at(name)
            self._layers[name][depth] = layer
        return layer

    def _resolve(self, name: RoleId, depth: int) -> Role:
        if (name, depth) in self._resolved:
            return self._resolved[name, depth]
        node = self._node(name, depth)
        self._check_id(name, node)

        def parent_called(parent: RoleId) -> Role:
            # A role may replace another of its id, and extend it too.
            wanted = (parent, depth + 1 if parent == name else 0)
            if wanted in self._underway or wanted[1] == len(self._layers[parent]):
                loop = " -> ".join([*(each for each, _ in self._underway), parent])
                fault = f"a loop ({loop}). Remove one 'extends'."
            elif len(self._underway) > lookup.MAX_EXTENDS:
                fault = f"over the limit of {lookup.MAX_EXTENDS} roles deep. Merge some of them."
            else:
                return self._resolve(*wanted)
            raise BadInput(f"{node.at('extends').place}: extends: {fault}")

        self._underway.append((name, depth))
        role = read_role(name, node, self.names, parent_called, self._problems)
        self._underway.pop()
        if not _is_shipped(Path(node.file)):
            role = replace(role, is_custom=True)
        self._resolved[name, depth] = role
        return role

    def _check_id(self, name: str, node: Node) -> None:
        try:
            word(name)
        except ValueError as error:
            self._problems.add(node, f"a role's id: {error}")
        if name in RESERVED:
            fault = (
                "means something else in rules. Call the role otherwise; 'name' may be anything."
            )
            self._problems.add(node, f"a role's id: {quoted(name)} {fault}")

    def _refuse_loops_of_becoming(self, roles: dict[RoleId, Role]) -> None:
        cleared: set[RoleId] = set()

        def follow(trail: list[RoleId]) -> None:
            for following in roles[trail[-1]].turns_into():
                if following in trail:
                    loop = " -> ".join([*trail[trail.index(following) :], following])
                    place = self.place_of(trail[-1]).at("abilities").place
                    raise BadInput(f"{place}: become: a loop ({loop}). Remove one 'become'.")
                if following not in cleared:
                    follow([*trail, following])
            cleared.add(trail[-1])

        for role in roles.values():
            follow([role.id])
            for made in (*role.turns_into(), *role.turns_into(others=True)):
                if roles[made].trait:
                    fault = f"{made} is a trait, which nobody can become. Name a role."
                    self._problems.add(self.place_of(role.id).at("abilities"), f"become: {fault}")


def mentioned_by(role: Role) -> list[RoleId]:
    """Words like `pack` are among them."""
    words = [*role.knows, role.seems, role.hides_once_from]
    for ability in role.abilities:
        words.append(ability.on_death_of)
        for effect in ability.do:
            words += [*effect.only_if, *effect.unless]
            words += [effect.argument] * (EFFECTS[effect.name].argument == "role")
    return [RoleId(each) for each in words if each and each not in RESERVED]


def in_listing_order(roles: Iterable[Role]) -> tuple[Role, ...]:
    places = {name: place for place, name in enumerate(defaults().order)}
    return tuple(sorted(roles, key=lambda role: (places.get(role.id, len(places)), role.id)))


def load_roles(beside: Sequence[Path] = ()) -> tuple[Role, ...]:
    """Every role in those folders' `roles`, and every shipped one."""
    problems = Problems()
    library = Library(beside, problems)
    roles = {role for name in library.ids for role in library.gather([name])}
    problems.raise_any()
    return in_listing_order(roles)


def load_role_file(path: Path) -> tuple[Role, ...]:
    """Its role, and those that it mentions."""
    problems, folder, name = Problems(), path.resolve().parent, RoleId(as_id(path.stem))
    entries = Node({name: read_yaml(path, problems)}, str(path), None)
    is_in_place = folder.name == FOLDER
    library = Library(
        [folder.parent if is_in_place else folder], problems, None if is_in_place else entries
    )
    roles = library.gather([name])
    problems.raise_any()
    return roles


shipped_roles = cache(load_roles)


def _is_shipped(path: Path) -> bool:
    return path.parent == RULESETS / FOLDER


@cache
def _shipped_node(path: Path) -> Node:
    problems = Problems()
    node = read_yaml(path, problems)
    problems.raise_any()
    return node


@cache
def shipped_other_names() -> dict[str, RoleId]:
    return {
        str(other.value): RoleId(name)
        for name, path in lookup.named_files([RULESETS / FOLDER]).items()
        if isinstance(others := _shipped_node(path).at("other_names").value, list)
        for other in others
    }
