"""Imports point inward, to the engine."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import wolfbot
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.roles.shorthands import shapes

PACKAGE = Path(wolfbot.__file__).parent
# A part may import those on earlier rows only.
LAYERS = [
    {"engine", "text", "faults", "stopping"},
    {"commands"},
    {"reading"},
    {"computer", "narration", "settings"},
    {"files"},
    {"store"},
    {"table", "simulation"},
    {"host"},
    {"irc", "replay"},
    {"terminal", "site"},
    {"web"},
    {"cli"},
    {"__main__", "__init__"},
]
PATHS = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


@cache
def tree_of(module):
    return ast.parse(PATHS[module].read_bytes())


def imports(module):
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                child = f"{node.module}.{alias.name}"
                yield child if {child, f"{child}.__init__"} & PATHS.keys() else node.module


def own_imports(module):
    names = [name for name in imports(module) if name.startswith("wolfbot.")]
    return {name if name in PATHS else f"{name}.__init__" for name in names}


def layer(module):
    return next(depth for depth, parts in enumerate(LAYERS) if module.split(".")[1] in parts)


def test_every_import_points_inward():
    outward = [
        (module, other)
        for module in PATHS
        for other in own_imports(module)
        if layer(other) >= layer(module) and other.split(".")[1] != module.split(".")[1]
    ]
    assert outward == []


def test_there_is_no_import_cycle():
    order = TopologicalSorter({module: own_imports(module) for module in PATHS}).static_order()
    assert set(order) == set(PATHS)


def test_the_engine_has_no_io_and_no_clock():
    allowed = {"collections", "dataclasses", "functools", "importlib", "itertools", "operator"}
    allowed |= {"random", "re", "typing", "msgspec", "wolfbot"}
    used = {name.split(".")[0] for m in PATHS if ".engine." in m for name in imports(m)}
    assert used <= allowed


def test_no_rulesets_name_appears_in_the_engine():
    # Two of the names are also a role's id and the format's word for a drawn role.
    names = {ruleset.name for ruleset in Catalogue().rulesets.values()} - {"doctor", "blind"}
    nodes = [node for m in PATHS if ".engine." in m for node in ast.walk(tree_of(m))]
    assert names.isdisjoint(node.value for node in nodes if isinstance(node, ast.Constant))


def test_one_module_alone_touches_the_irc_package():
    outside = {m: {n.split(".")[0] for n in imports(m)} - sys.stdlib_module_names for m in PATHS}
    assert [module for module, names in outside.items() if "irc" in names] == [
        "wolfbot.irc.connecting.wire"
    ]


def test_the_irc_layer_stays_out_of_a_tables_insides():
    modules = [module for module in PATHS if ".irc." in module]
    inner = (
        "wolfbot.table.flow",
        "wolfbot.table.commands",
        "wolfbot.table.stored_state",
        "wolfbot.engine",
    )
    inside = {m for m in modules for name in own_imports(m) if name.startswith(inner)}
    assert inside == {"wolfbot.irc.sending.wording"}  # it reads the cards that it is to send
    reached = {
        (module, node.attr)
        for module in modules
        for node in ast.walk(tree_of(module))
        if isinstance(node, ast.Attribute)
        and re.search(r"(tables?|home)$", ast.unparse(node.value))
        and node.attr in ("at", "record", "game", "chairs", "store", "log", "out", "now", "emit")
    }
    assert reached == set()


def test_no_python_knows_a_role_by_name_but_the_effects():
    roles = {role.id for role in shipped_roles()}
    named = {
        (module, node.value)
        for module in PATHS
        if ".effects." not in module and ".migrations." not in module  # these describe the past
        for node in ast.walk(tree_of(module))
        if isinstance(node, ast.Constant) and node.value in roles
    }
    assert named == set()


def test_the_rules_the_loader_and_narration_know_no_effect_by_name():
    asked = {
        (module, ast.unparse(node))
        for module in PATHS
        if module.split(".")[1] in ("engine", "files", "narration")
        for node in ast.walk(tree_of(module))
        if isinstance(node, ast.Compare) and ast.unparse(node.left).endswith(".name")
        if any(repr(name) in ast.unparse(node) for name in shapes())
    }
    assert asked == set()
