"""Finding a ruleset or a theme by name or by path, and following `extends`."""

import os
from collections.abc import Sequence
from pathlib import Path

from wolfbot.files.package import LYKOS, files_in, held
from wolfbot.files.problems import BadInput, Node, Problems, quoted, suggestion
from wolfbot.files.reading import read_once, read_yaml
from wolfbot.text import as_id

SUFFIXES = (".yaml", ".yml")
MAX_EXTENDS = 20


def named_files(folders: Sequence[Path]) -> dict[str, Path]:
    """By `as_id` of the name. An earlier folder hides a later one's file of the same name."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in files_in(folder):
            if path.suffix.lower() in SUFFIXES:
                found.setdefault(as_id(path.stem), path)
    return found


def is_path(name: str) -> bool:
    return "/" in name or name.lower().endswith(SUFFIXES)


def find(name: str, what: str, folders: Sequence[Path], base: Path, place: str = "") -> Path:
    """`base` is the folder that a relative path starts from; `place` is where `name` stands."""
    if is_path(name):
        return base / name
    files = named_files(folders)
    if as_id(name) not in files:
        hint = suggestion(name, [path.stem for path in files.values()])
        if here := named_files([base]).get(as_id(name)):
            hint = f"For the file of that name, write {quoted(here.name)}."
        raise BadInput(f"{place + ': ' if place else ''}no {what} is named {quoted(name)}. {hint}")
    return files[as_id(name)]


def lineage(
    root: Node, path: Path, what: str, folders: Sequence[Path], problems: Problems
) -> list[Node]:
    """`root`, then what it extends, and so on, each without its `extends` key."""
    chain, seen = [], [path]
    while True:
        pairs = dict(root.pairs)
        parents = [pairs.pop(key) for key in list(pairs) if as_id(key) == "extends"]
        for again in parents[1:]:
            problems.add(again, "duplicate key 'extends'. Remove one of them.")
        parent = next(iter(parents), None)
        chain.append(Node(pairs, root.file, root.line))
        if parent is None or parent.value is None:
            return chain
        if not isinstance(parent.value, str):
            raise BadInput(f"{parent.place}: extends: expected one name. Give one {what}.")
        path = _parent_file(parent.value, parent.place, path, what, folders)
        if any(path.resolve() == earlier.resolve() for earlier in seen):
            loop = " -> ".join(file.stem for file in (*seen, path))
            raise BadInput(f"{parent.place}: extends: a loop ({loop}). Remove one 'extends'.")
        if len(seen) > MAX_EXTENDS:
            too_deep = f"over the limit of {MAX_EXTENDS} files deep"
            raise BadInput(f"{parent.place}: extends: {too_deep}. Merge some of them.")
        seen.append(path)
        root = read_once(path) if path.parent == LYKOS else read_yaml(path, problems)


def _parent_file(name: str, place: str, child: Path, what: str, folders: Sequence[Path]) -> Path:
    # A file may hide a built-in one and extend it too.
    farther = [folder for folder in folders if folder.resolve() != child.parent.resolve()]
    hides_it = as_id(name) == as_id(child.stem) and as_id(name) in named_files(farther)
    searched = farther if hides_it else [child.parent, *farther]
    path = find(name, what, searched, child.parent, place)
    # Path.is_file raises for too long a name.
    if is_path(name) and not (held(path) or os.path.isfile(path)):
        raise BadInput(f"{place}: extends: there is no file {quoted(name)}. Check the path.")
    return path
