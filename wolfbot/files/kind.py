"""Telling whether a YAML file is a role, a ruleset, a theme or a script."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from wolfbot.files import lookup, theme
from wolfbot.files.package import RULESETS, THEMES
from wolfbot.files.problems import BadInput, Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles import library
from wolfbot.files.roles.definition import looks_like_a_role
from wolfbot.text import as_id

_NOT_A_ROLE = {"setups", "seats", "roles", "rules"}
_ONLY_A_RULESET = {"setups", "rules", "timers", "pools", "players"}


def kind_of(path: Path) -> Literal["role", "ruleset", "theme", "script"]:
    """By its keys, and those of what it extends."""
    root = read_yaml(path, Problems())
    if not _NOT_A_ROLE & root.keys and _is_role(path, root):
        return "role"
    chain = [root]
    with suppress(BadInput):  # reported once the kind is known
        chain = lookup.lineage(root, path, "file", [RULESETS, THEMES], Problems())
    keys = {key.partition(".")[0] for node in chain for key in node.keys}
    if any(Path(node.file).resolve().parent == THEMES for node in chain):
        return "theme"
    if keys & {"seats", "moves"}:
        return "script"
    defines_roles = "roles" in root.keys and _holds_a_role(root.at("roles"))
    is_ruleset = keys & _ONLY_A_RULESET or defines_roles or not keys & _theme_keys()
    return "ruleset" if is_ruleset else "theme"


def _is_role(path: Path, root: Node) -> bool:
    if path.resolve().parent.name == library.FOLDER or looks_like_a_role(root):
        return True
    parent = root.at("extends").value
    if isinstance(parent, str):
        files = lookup.named_files([path.parent, RULESETS, THEMES])
        return as_id(parent) not in files and any(
            as_id(parent) == role.id for role in library.shipped_roles()
        )
    # A role that was copied out of a ruleset stands under its id.
    return len(root.keys) == 1 and not root.keys & _theme_keys() and _holds_a_role(root)


def _holds_a_role(node: Node) -> bool:
    return any(map(looks_like_a_role, node.pairs.values()))


def _theme_keys() -> set[str]:
    keys = {key.partition(".")[0] for key in theme.load_theme(theme.DEFAULT).wordings}
    return keys | {"aliases", "language", "forms", "families"}
