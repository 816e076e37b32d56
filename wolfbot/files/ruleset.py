"""Loading a ruleset, and writing one out."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from wolfbot.engine.roles import ROLES, of_kind
from wolfbot.engine.rules import Row, Ruleset
from wolfbot.files import lookup
from wolfbot.files.convert import convert, keyed, merge
from wolfbot.files.playable import check_playable
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.text import as_id, clean

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the folder inside the package; a checkout has it one level up.
BUILT_IN = next(f for f in (_PACKAGE / "rulesets", _PACKAGE.parent / "rulesets") if f.is_dir())
_LABELS = ("name", "description")


def load_ruleset(name: str, folders: Sequence[Path] = (), base: Path = Path()) -> Ruleset:
    """By name or by path. `folders` are searched before the built-in rulesets."""
    path = lookup.find(name, "ruleset", [*folders, BUILT_IN], base)
    problems = Problems()
    return build_ruleset(read_yaml(path, problems), path, folders, problems)


def build_ruleset(root: Node, path: Path, folders: Sequence[Path], problems: Problems) -> Ruleset:
    own, *parents = lookup.lineage(root, path, "ruleset", [*folders, BUILT_IN], problems)
    node = reduce(merge, [*(_heritable(parent) for parent in reversed(parents)), own])
    written = keyed(node, [*Ruleset.__struct_fields__, "extends"], problems)
    written = {key: at for key, at in written.items() if at.value or key not in _LABELS}
    node = Node(written, node.file, node.line)

    # Rows are read one by one, so that a mistake in one hides none in another.
    setups = written.get("setups")
    row_nodes = setups.value if setups and isinstance(setups.value, list) else []
    if setups and isinstance(setups.value, dict):
        row_nodes = [setups]
    if not row_nodes:
        example = "setups: [{players: 5-9, wolves: 1}]"
        problems.add(setups or node, f"'setups' lists no rows. Add one, like '{example}'.")
    rows = [(row, at) for at in row_nodes if (row := convert(at, Row, problems, "setups"))]

    rest = Node(written | {"setups": Node([], node.file, node.line)}, node.file, node.line)
    ruleset = convert(rest, Ruleset, problems) or Ruleset(())
    ruleset = replace(
        ruleset,
        setups=tuple(row for row, _ in rows),
        name=clean(ruleset.name) or path.stem,
        description=clean(ruleset.description),
    )
    if "blind_pool" not in written:
        ruleset = replace(ruleset, blind_pool=tuple(r.id for r in ROLES.values() if r.blind))
    if "ability_pool" not in written:
        ruleset = replace(ruleset, ability_pool=of_kind("wolf_ability"))
    check_playable(ruleset, node, [at for _, at in rows], problems)
    problems.raise_any()
    return ruleset


def _heritable(parent: Node) -> Node:
    pairs = parent.value if isinstance(parent.value, dict) else {}
    kept = {key: node for key, node in pairs.items() if as_id(key) not in _LABELS}
    return Node(kept, parent.file, parent.line)


def as_written(ruleset: Ruleset) -> dict[str, Any]:
    """Plain data that loads as the same ruleset."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(ruleset))
    data["timers"] = {key: time if time % 1 else int(time) for key, time in data["timers"].items()}
    data["setups"] = [
        {key: value for key, value in written.items() if value} | {"players": str(row.players)}
        for written, row in zip(data.pop("setups"), ruleset.setups, strict=True)
    ]
    return data
