"""The roles that a ruleset can name: its own entries, admins' folders, and the shipped ones."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Role
from wolfbot.files import lookup
from wolfbot.files.convert import items_of
from wolfbot.files.defaults import defaults
from wolfbot.files.package import LYKOS, RULESETS, is_shipped
from wolfbot.files.problems import BadInput, Node, Problems, quoted
from wolfbot.files.reading import read_once, read_yaml
from wolfbot.files.roles.definition import looks_like_a_role, read_role
from wolfbot.files.roles.names import RESERVED, RoleNames, word
from wolfbot.files.roles.shorthands import goals, shapes
from wolfbot.text import as_id

FOLDER = "roles"
_SHIPPED_FOLDERS = (RULESETS / FOLDER, LYKOS / FOLDER)
PLAIN = "plain"
_OF_A_ROLE = ("is", "main", "given", "linked", "won")
MAX_ROLES = 200  # that one ruleset can meet


class Library:
    """A file is read only when its role is wanted."""

    def __init__(
        self,
        beside: Sequence[Path],
        problems: Problems,
        entries: Node | None = None,
        teams: Collection[str] = (),
        plain: str = "",
    ) -> None:
        """`beside` are folders of rulesets. An earlier one's roles hide a later one's.
        `plain` is the role for spare seats, if it is not the usual one."""
        self._problems = problems
        self._definitions: dict[str, list[Node | Path]] = {}  # by id; each hides the later ones
        self._resolved: dict[tuple[str, int], Role] = {}
        self._being_resolved: list[tuple[str, int]] = []
        self.entries = self._read_entries(entries) if entries else []
        own: dict[Path, Path] = {}  # each folder once, and as it was written, for error messages
        for folder in beside:
            own.setdefault(folder.resolve(), folder)
        own.pop(RULESETS, None)
        for folder in (*own.values(), RULESETS):
            for name, path in lookup.named_files([folder / FOLDER]).items():
                self._definitions.setdefault(name, []).append(path)
        self._is_shipped = all(folder / FOLDER in _SHIPPED_FOLDERS for folder in own)
        self._sides = frozenset(teams), plain
        other_names = shipped_other_names() | {PLAIN: RoleId(plain) or defaults().stock.plain}
        self.names = RoleNames(self._definitions, other_names, teams, cache(self._tags))

    @property
    def ids(self) -> list[RoleId]:
        return [RoleId(name) for name in self._definitions]

    def gather(self, wanted: Iterable[RoleId]) -> tuple[Role, ...]:
        """Those roles, and all that they mention."""
        found: dict[RoleId, Role] = {}
        waiting = list(wanted)
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = self._resolve(name, 0)
                waiting += [each for each in mentioned_by(found[name]) if each in self._definitions]
            if len(found) > MAX_ROLES:
                too_many = f"more roles than the limit of {MAX_ROLES}"
                raise BadInput(f"{self._node(name, 0).place}: {too_many}. Use fewer.")
        self._refuse_loops_of_becoming(found)
        return in_listing_order(found.values())

    def of_a_shipped_set(self, roles: Iterable[Role]) -> set[RoleId]:
        """Those that a shipped ruleset brings along. The admin wrote none of them."""
        custom = (role.id for role in roles if role.is_custom)
        return {name for name in custom if is_shipped(Path(self.node_of(name).file))}

    def node_of(self, name: str) -> Node:
        return self._node(name, 0)

    def _tags(self) -> set[str]:
        nodes = (self._node(name, 0) for name in self._definitions)
        tags = (tag for node in nodes if "tags" in node.keys for tag in items_of(node.at("tags")))
        return {as_id(tag.value) for tag in tags if isinstance(tag.value, str)}

    def _read_entries(self, entries: Node) -> list[RoleId]:
        if not isinstance(entries.value, dict | None):
            example = "roles: {herbalist: {abilities: [...]}}"
            mend = f"Define them like '{example}'. Roles to deal go in a row of 'setups'."
            self._problems.add(entries, f"roles: expected roles by name. {mend}")
            return []
        for key, node in (entries.value or {}).items():
            if as_id(key) in self._definitions:
                self._problems.add(node, f"duplicate key {quoted(key)}. Remove one of them.")
            self._definitions[as_id(key)] = [node]
        return self.ids

    def _node(self, name: str, depth: int) -> Node:
        definition = self._definitions[name][depth]
        if isinstance(definition, Path):
            definition = (
                read_once(definition)
                if definition.parent in _SHIPPED_FOLDERS
                else read_yaml(definition, self._problems)
            )
            definition = unwrapped(definition, name)
            self._definitions[name][depth] = definition
        return definition

    def _resolve(self, name: RoleId, depth: int) -> Role:
        if (name, depth) in self._resolved:
            return self._resolved[name, depth]
        node = self._node(name, depth)
        self._check_id(name, node)

        def parent_called(parent: RoleId) -> Role:
            # A role may replace another of its id, and extend it too.
            wanted = (parent, depth + 1 if parent == name else 0)
            if wanted in self._being_resolved or wanted[1] == len(self._definitions[parent]):
                loop = " -> ".join([*(each for each, _ in self._being_resolved), parent])
                fault = f"a loop ({loop}). Remove one 'extends'."
            elif len(self._being_resolved) > lookup.MAX_EXTENDS:
                fault = f"over the limit of {lookup.MAX_EXTENDS} roles deep. Merge some of them."
            else:
                return self._resolve(*wanted)
            raise BadInput(f"{node.at('extends').place}: extends: {fault}")

        self._being_resolved.append((name, depth))
        role = self._shared.get(node.file) or self._read(name, node, parent_called)
        self._being_resolved.pop()
        self._resolved[name, depth] = role
        return role

    def _read(self, name: RoleId, node: Node, parent_called: Callable[[RoleId], Role]) -> Role:
        role = read_role(name, node, shapes(), goals(), self.names, parent_called, self._problems)
        path = Path(node.file)
        role = role if _is_shipped_role(path) else replace(role, is_custom=True)
        is_good = not self._problems.found
        if is_good and path.parent in _SHIPPED_FOLDERS and "extends" not in node.keys:
            self._shared[node.file] = role
        return role

    @cached_property
    def _shared(self) -> dict[str, Role]:
        """By file. Shipped rulesets with the same names read a shipped role alike, and so once."""
        if not self._is_shipped:
            return {}
        return _roles_read_with(frozenset(self._definitions), frozenset(self._tags()), *self._sides)

    def _check_id(self, name: str, node: Node) -> None:
        try:
            word(name)
        except ValueError as error:
            self._problems.add(node, f"a role's id: {error}")
        if name in RESERVED:
            fault = "already has a meaning in roles. Choose another id; its 'name' may be anything."
            self._problems.add(node, f"a role's id: {quoted(name)} {fault}")

    def _refuse_loops_of_becoming(self, roles: dict[RoleId, Role]) -> None:
        cleared: set[RoleId] = set()

        def follow(trail: list[RoleId]) -> None:
            for following in roles[trail[-1]].turns_into():
                if following in trail:
                    loop = " -> ".join([*trail[trail.index(following) :], following])
                    place = self._node(trail[-1], 0).at("abilities").place
                    raise BadInput(f"{place}: become: a loop ({loop}). Remove one 'become'.")
                if following not in cleared:
                    follow([*trail, following])
            cleared.add(trail[-1])

        for role in roles.values():
            follow([role.id])
            for made in (*role.turns_into(), *role.turns_into(others=True)):
                if roles[made].trait:
                    fault = f"{made} is a trait, which nobody can become. Name a role."
                    self._problems.add(self._node(role.id, 0).at("abilities"), f"become: {fault}")


def mentioned_by(role: Role) -> list[RoleId]:
    """The roles and statuses that its definition names."""
    effects = (effect for ability in role.abilities for effect in ability.effects)
    words = [
        *(role.seems, role.dies_as, role.thinks, role.hides_once_from, *role.knows, *role.immune),
        *(ending.winner for ending in role.endings),
        *(effect.argument for effect in effects if effect.takes in ("role", "status")),
        *(part.word for each in role.filters() for part in each.walk() if part.op in _OF_A_ROLE),
    ]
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


shipped_roles = cache(load_roles)


def unwrapped(root: Node, name: str) -> Node:
    """A role that was copied out of a ruleset stands under its id."""
    if root.keys == {name}:
        return root.at(name)
    if len(root.keys) == 1 and not looks_like_a_role(root):
        (key,) = root.keys
        if looks_like_a_role(root.at(key)):
            mend = f"Call the file {key}.yaml, or remove this line."
            raise BadInput(f"{root.at(key).place}: a role's id is the name of its file. {mend}")
    return root


def _is_shipped_role(path: Path) -> bool:
    return path.parent == _SHIPPED_FOLDERS[0]


@lru_cache(maxsize=32)
def _roles_read_with(*names: object) -> dict[str, Role]:
    return {}


@cache
def shipped_other_names() -> dict[str, RoleId]:
    return {
        str(other.value): RoleId(name)
        for name, path in lookup.named_files([RULESETS / FOLDER]).items()
        if isinstance(others := read_once(path).at("other_names").value, list)
        for other in others
    }
