"""Runs a program that refuses root: as nobody when the tests run as root, and otherwise as is."""

import os
import pwd
import shutil
from collections.abc import Sequence
from pathlib import Path

from .process import Process
from .programs import unpacked_tree


def reachable(program: Path, home: Path) -> Path:
    """The program, or a copy in `home`: the checkout may be closed to the user it runs as."""
    tree = unpacked_tree(program)
    if tree is None or os.geteuid() != 0:
        return program
    servers = home / tree.parent.name
    unneeded = shutil.ignore_patterns("share", "include")
    shutil.copytree(tree, servers / tree.name, symlinks=True, ignore=unneeded)
    (servers / "bin").mkdir()
    return Path(shutil.copy(program, servers / "bin"))


def start(command: Sequence[str | Path], home: Path, **options: object) -> Process:
    """It runs in `home`, and owns everything there."""
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in [home, *home.rglob("*")]:
            os.lchown(path, nobody.pw_uid, nobody.pw_gid)
    return Process(command, home / "output.log", **options)
