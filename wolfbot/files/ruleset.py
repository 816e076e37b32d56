"""Loading a ruleset, and writing one out."""

from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import Role, Stock
from wolfbot.engine.language.ruleset import Row, Ruleset, Variant
from wolfbot.files import lookup, published
from wolfbot.files.convert import convert, items_of, keyed, merge, read
from wolfbot.files.defaults import defaults
from wolfbot.files.package import RULESETS
from wolfbot.files.playable import check_playable
from wolfbot.files.problems import BadInput, Node, Problems, quoted, suggestion
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.definition import looks_like_a_role
from wolfbot.files.roles.library import Library, mentioned_by, shipped_roles
from wolfbot.files.roles.teams import read_sides, team_entries, usual_stock
from wolfbot.files.roles.together import check_together
from wolfbot.files.roles.writing import role_as_written, sides_as_written
from wolfbot.files.setups import SetupReader
from wolfbot.text import as_id, clean

KEYS = [*Ruleset.__struct_fields__, "teams", "endings"]
_OF_THE_CAST = ("roles", "stock", "teams", "endings")
_LABELS = ("name", "description")


def load_ruleset(name: str, folders: Sequence[Path] = (), base: Path = Path()) -> Ruleset:
    """By name or by path. `folders` are searched before the built-in rulesets."""
    return load_with_library(name, Problems(), folders, base)[0]


def load_with_library(
    name: str, problems: Problems, folders: Sequence[Path] = (), base: Path = Path()
) -> tuple[Ruleset, Library]:
    path = lookup.find(name, "ruleset", [*folders, RULESETS], base)
    root = read_yaml(path, problems)
    if looks_like_a_role(root) and root.keys.isdisjoint({"setups", "extends", "roles", "rules"}):
        row = f"setups: [{{players: 9, wolves: 2, roles: [{as_id(path.stem)}]}}]"
        raise BadInput(
            f"{path}: this is a role, not a ruleset. Keep it in a folder called 'roles', and beside"
            f" that folder write a ruleset that deals it, like '{row}'."
        )
    return build_ruleset(root, path, folders, problems)


def build_ruleset(
    root: Node,
    path: Path,
    folders: Sequence[Path],
    problems: Problems,
    *also: Path,
    is_tested: bool = False,
) -> tuple[Ruleset, Library]:
    """With the library that its roles came from. `also` are folders to search for roles alone.
    One that `is_tested` is spared the checks of whether it can be played, which deal many games."""
    node, homes = inherited(root, path, folders, problems)
    written = keyed(node, [*KEYS, "extends"], problems)
    written = {key: at for key, at in written.items() if at.value or key not in _LABELS}
    node = Node(written, node.file, node.line)
    library, stock = read_cast(written, [*homes, *folders, *also], problems)
    written = {key: at for key, at in written.items() if key not in _OF_THE_CAST}
    readers = SetupReader(library, written.get("pools"), problems).readers

    # Rows are read one by one, so that a mistake in one hides none in another.
    row_nodes = _rows(written.get("setups"), node, problems)
    rows = [
        (row, at)
        for at in row_nodes
        if (row := convert(_with_wolves(at), Row, problems, "setups", readers))
    ]
    rest = Node(written | {"setups": Node([], node.file, node.line)}, node.file, node.line)
    ruleset = convert(rest, Ruleset, problems, readers=readers) or Ruleset(())
    for name in (each for each in ruleset.words if each not in lookup.named_files([RULESETS])):
        hint = suggestion(name, lookup.named_files([RULESETS]))
        problems.add(node.at("words"), f"words: no shipped ruleset is named {quoted(name)}. {hint}")
    left_out = [key for key in ("blind_pool", "ability_pool") if key not in written]
    ruleset = replace(
        ruleset,
        setups=tuple(row for row, _ in rows),
        name=clean(ruleset.name) or path.stem,
        description=clean(ruleset.description),
        stock=stock,
        **{key: getattr(defaults(), key) for key in left_out},
    )
    ruleset = with_roles(ruleset, library, library.entries)
    setups = tuple(published.sorted_out(row, ruleset, at, problems) for row, at in rows)
    ruleset = replace(ruleset, setups=setups)
    if is_tested:
        problems.raise_any()
        return ruleset, library
    if not problems.found:  # or these checks would build on a guess
        check_together(ruleset, node, library, problems)
    check_playable(ruleset, node, [at for _, at in rows], problems)
    problems.raise_any()
    return ruleset, library


def inherited(
    root: Node, path: Path, folders: Sequence[Path], problems: Problems
) -> tuple[Node, list[Path]]:
    """Its settings on top of those that it extends, and the folders of all those files."""
    own, *parents = chain = lookup.lineage(root, path, "ruleset", [*folders, RULESETS], problems)
    node = reduce(merge, [*(_heritable(parent) for parent in reversed(parents)), own])
    return node, [Path(each.file).parent for each in chain]


def read_cast(
    written: Mapping[str, Node], beside: Sequence[Path], problems: Problems
) -> tuple[Library, Stock]:
    """The roles that a ruleset may name, and its teams, endings and stock roles."""
    entries, stock = team_entries(written.get("teams"), problems), written.get("stock")
    plain = stock.at("plain").value if stock and "plain" in stock.keys else ""
    library = Library(beside, problems, written.get("roles"), entries, as_id(str(plain)))
    teams, endings = read_sides(entries, written.get("endings"), library.names, problems)
    return library, replace(_stock_roles(stock, library, problems), teams=teams, endings=endings)


def with_roles(ruleset: Ruleset, library: Library, also: Sequence[RoleId]) -> Ruleset:
    stock = ruleset.stock
    members = Filter("any", of=tuple(each for t in stock.teams for each in (t.chat, t.threat)))
    sides = Role(stock.wolf, abilities=stock.shared, endings=stock.endings, fits=members)
    by_teams = mentioned_by(sides)
    wanted = [*ruleset.named_roles(), *ruleset.book.roles, *also]
    return replace(ruleset, roles=library.gather([*wanted, *set(by_teams) & set(library.ids)]))


def _stock_roles(node: Node | None, library: Library, problems: Problems) -> Stock:
    own = keyed(node, ("wolf", "plain"), problems) if node else {}
    named = {key: read(at, library.names.role, problems, key) for key, at in own.items()}
    return replace(defaults().stock, **{key: role for key, role in named.items() if role})


def as_written(ruleset: Ruleset) -> dict[str, Any]:
    """Plain data that loads as the same ruleset."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(ruleset))
    data["timers"] = {key: time if time % 1 else int(time) for key, time in data["timers"].items()}
    data["pools"] = {pool.name: list(pool.roles) for pool in ruleset.pools}
    data["roles"] = {r.id: role_as_written(r) for r in ruleset.roles if r not in shipped_roles()}
    data["setups"] = [_row(row) | {"players": str(row.players)} for row in ruleset.setups]
    data |= sides_as_written(ruleset.stock, usual_stock())
    extras = ("words", "stock", "teams", "endings", "pools", "roles")
    first = (key for key in KEYS if key not in (*extras, "setups"))
    return {key: data[key] for key in (*first, *(key for key in extras if data[key]), "setups")}


def _row(row: Row | Variant) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(row))
    data["draw"] = {draw.pool: draw.count for draw in row.draw}
    data["one_of"] = [_row(variant) for variant in row.one_of] if isinstance(row, Row) else []
    return {key: value for key, value in data.items() if value}


def _rows(setups: Node | None, root: Node, problems: Problems) -> list[Node]:
    rows = items_of(setups, "setups") if setups and not isinstance(setups.value, str) else []
    if not rows:
        example = "setups: [{players: 5-9, wolves: 1}]"
        problems.add(setups or root, f"'setups' lists no rows. Add one, like '{example}'.")
    return rows


def _with_wolves(row: Node) -> Node:
    """If a row does not count its wolves, those that it lists are counted later."""
    if not isinstance(row.value, dict) or "wolves" in row.keys:
        return row
    return Node(row.value | {"wolves": Node("0", row.file, row.line)}, row.file, row.line)


def _heritable(parent: Node) -> Node:
    kept = {key: node for key, node in parent.pairs.items() if as_id(key) not in _LABELS}
    return Node(kept, parent.file, parent.line)
