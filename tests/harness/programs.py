"""Finds the servers: an installed one first, then the one that `make servers` unpacked."""

import os
import shutil
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
UNPACKED = CHECKOUT / ".servers"


class MissingServer(Exception):
    """Skips a test, or fails it when CI is set."""


def find_program(name: str) -> Path:
    folders = [*os.get_exec_path(), "/usr/local/sbin", "/usr/sbin", str(UNPACKED / "bin")]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if found is None:
        raise MissingServer(
            f"{name} IS MISSING: run `make servers` on Debian or Ubuntu, or put it on PATH"
        )
    return Path(found).absolute()


def unpacked_tree(program: Path) -> Path | None:
    """The files behind a wrapper in .servers/bin; None for an installed program."""
    tree = program.parent.parent / program.name
    return tree if program.parent.parent.name == UNPACKED.name and tree.is_dir() else None
