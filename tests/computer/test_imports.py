import ast
from pathlib import Path

import wolfbot.computer

# What any player may know: the vocabulary, the rules, and the shape of his own view.
OPEN_MODULES = (*("cards", "events", "moves", "talk", "language", "effects"),)
OPEN_NAMES = {"wolfbot.engine.view": {"View", "Public", "Option"}}
SECRET_NAMES = {"State", "Scene", "dice"}
STANDARD = {
    "collections",
    "copy",
    "dataclasses",
    "functools",
    "hashlib",
    "heapq",
    "itertools",
    "operator",
    "math",
    "msgspec",
    "typing",
}


def imports():
    for file in Path(wolfbot.computer.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                yield from ((file.name, alias.name, "*") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file.name, node.module or ".", alias.name) for alias in node.names)


def is_allowed(module, name):
    package = module.split(".")
    if package[:2] == ["wolfbot", "engine"] and package[2:3] and package[2] in OPEN_MODULES:
        return name != "*" and name not in SECRET_NAMES
    own = package[:2] == ["wolfbot", "computer"]
    return own or package[0] in STANDARD or name in OPEN_NAMES.get(module, ())


def test_computers_import_nothing_that_holds_secrets_or_reaches_outside():
    found = list(imports())
    assert found
    # These play the engine on cards that they make up, and are given no state.
    assert {each[0] for each in found if not is_allowed(*each[1:])} == {
        "supposing.py",
        "supposed_endings.py",
    }


def test_the_import_check_would_catch_a_way_to_the_state():
    assert not is_allowed("wolfbot.engine.state", "State")
    assert not is_allowed("wolfbot.engine", "game")
    assert not is_allowed("wolfbot.engine.view", "view")
    assert not is_allowed("wolfbot.engine.effects.inspect", "Scene")
