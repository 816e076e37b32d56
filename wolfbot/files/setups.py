"""Reading the parts of a setup that name roles: lists, pools, draws and `one_of`."""

import re
from functools import partial
from pathlib import Path

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Draw, Pool, Variant
from wolfbot.files import published, scalars
from wolfbot.files.convert import Readers, convert, items_of, read
from wolfbot.files.package import is_shipped
from wolfbot.files.problems import BadInput, Node, Problems, Reason, quoted, suggestion
from wolfbot.files.roles.library import Library
from wolfbot.text import as_id

MAX_LISTED = 200  # roles in one list or pool, with repeats written out
MAX_POOLS = 20
MAX_VARIANTS = 50

_COUNTED = [
    re.compile(pattern.replace("N", r"(?P<count>\d{1,9})").replace("R", "(?P<role>.+?)"), re.I)
    for pattern in (r"N *[x×*]? +R", r"N[x×]R", r"R +[x×*] *N", r"R *[:=×] *N", r"R *\([x×]?N\)")
]
_FIXED_BY_THE_ROW = {
    "wolves": "the number of wolves is announced, so a secret pick cannot change it",
    "players": "the row says for how many players it is",
    "discard": "the number of cards put aside is announced",
    "one_of": "one pick cannot hold another",
}


class SetupReader:
    def __init__(self, library: Library, pools: Node | None, problems: Problems) -> None:
        self._library, self._problems = library, problems
        self._pool_names = list(map(as_id, pools.pairs)) if pools else []
        self.readers: Readers = {
            tuple[RoleId, ...]: self._roles,
            tuple[Pool, ...]: self._pools,
            tuple[Draw, ...]: self._draws,
            tuple[Variant, ...]: self._variants,
        }

    def _roles(self, node: Node, key: str) -> tuple[RoleId, ...] | None:
        """Each may have a count: `2 seers`, `2x seer`, `seer(2)` or `{seer: 2}`."""
        called = partial(published.role_called, library=self._library, is_wolf=key == "pack")
        before, roles = len(self._problems.found), list[RoleId]()
        for name, count in (pair for item in items_of(node) for pair in _counted(item)):
            role = read(name, called, self._problems, key)
            if role and not is_shipped(Path(name.file)):
                self._problems.notes += published.notes_on(str(name.value), role, self._library)
            number = read(count, scalars.whole_number, self._problems, key) or 0
            if len(roles) + number > MAX_LISTED:
                fault = f"{key}: more roles than the limit of {MAX_LISTED}. Use fewer."
                self._problems.add(node, fault, Reason("too_many"))
                self._problems.raise_any()
            if role:
                roles += [role] * number
        return tuple(roles) if len(self._problems.found) == before else None

    def _pools(self, node: Node, key: str) -> tuple[Pool, ...] | None:
        pairs = self._mapping(node, key, "{helpers: [ROLE, ROLE]}")
        pools = {name: self._roles(child, f"{key}: {name}") for name, child in pairs.items()}
        if None in pools.values():
            return None
        return tuple(Pool(name, roles or ()) for name, roles in pools.items())

    def _draws(self, node: Node, key: str) -> tuple[Draw, ...] | None:
        before, draws = len(self._problems.found), []
        for name, child in self._mapping(node, key, "{helpers: 1}").items():
            if name not in self._pool_names:
                hint = (
                    suggestion(name, self._pool_names)
                    if self._pool_names
                    else "Add it under 'pools'."
                )
                self._problems.add(child, f"{key}: there is no pool {quoted(name)}. {hint}")
            elif count := read(child, scalars.whole_number, self._problems, key):
                draws.append(Draw(name, count))
        return tuple(draws) if len(self._problems.found) == before else None

    def _variants(self, node: Node, key: str) -> tuple[Variant, ...] | None:
        before, items = len(self._problems.found), items_of(node)
        if len(items) > MAX_VARIANTS:
            raise BadInput(
                f"{node.place}: {key}: more than the limit of {MAX_VARIANTS}. Use fewer."
            )
        variants = [self._variant(item, key) for item in items]
        return tuple(filter(None, variants)) if len(self._problems.found) == before else None

    def _variant(self, node: Node, key: str) -> Variant | None:
        if not isinstance(node.value, dict | None):
            self._problems.add(
                node, f"{key}: expected part of a row. Write it like {{roles: [ROLE]}}."
            )
            return None
        for written, child in (node.value or {}).items():
            if why := _FIXED_BY_THE_ROW.get(as_id(written)):
                self._problems.add(child, f"{key}: {why}. Keep {quoted(written)} in the row.")
                return None
        variant = convert(node, Variant, self._problems, key, self.readers)
        if variant and not variant.weight:
            self._problems.add(node.at("weight"), "weight: with 0 it is never picked. Raise it.")
        return variant

    def _mapping(self, node: Node, key: str, example: str) -> dict[str, Node]:
        if not isinstance(node.value, dict | None):
            self._problems.add(node, f"{key}: expected names with values. Write it like {example}.")
            return {}
        # Sorted, since the order of a mapping's keys must not change what a seed deals.
        pairs = {as_id(name): node.at(name) for name in sorted(node.value or (), key=as_id)}
        if len(pairs) < len(node.value or ()):
            self._problems.add(node, f"{key}: a pool is named twice. Remove one of them.")
        if len(pairs) > MAX_POOLS:
            raise BadInput(f"{node.place}: {key}: more than the limit of {MAX_POOLS}. Use fewer.")
        return pairs


def _counted(item: Node) -> list[tuple[Node, Node]]:
    """Pairs of a name and a count."""

    def text(value: str) -> Node:
        return Node(value, item.file, item.line)

    if isinstance(item.value, dict):
        return [(text(name), count) for name, count in item.value.items()]
    for pattern in _COUNTED:
        if isinstance(item.value, str) and (found := pattern.fullmatch(item.value.strip()[:100])):
            return [(text(found["role"]), text(found["count"]))]
    return [(item, text("1"))]
