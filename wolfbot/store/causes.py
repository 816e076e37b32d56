"""Why a database cannot be used, and what to do about it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path
from typing import Literal

import msgspec

Cause = Literal["locked", "full", "unwritable", "missing", "damaged"]

ADVICE: dict[Cause, tuple[str, str]] = {
    "locked": ("is locked by another program", "End that program's transaction."),
    "full": ("cannot grow, because the disk is full", "Free some space."),
    "unwritable": (
        "cannot be written",
        "Check the disk, its free space and quota, and the permissions of the file and its folder.",
    ),
    "missing": (
        "was deleted, moved or replaced",
        "If it was deleted, the bot will write it again. Otherwise move it back, or restart"
        " the bot to use the file that is there now.",
    ),
    "damaged": ("is damaged", "Restore it from a backup, with the bot stopped."),
}

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_PROTOCOL: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_PERM: "unwritable",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class StoreError(Exception):
    """The database cannot be used. The message says why."""


class Unavailable(StoreError):
    """A trouble that may pass: the database is locked, or its disk is full or failing."""


class InUse(StoreError):
    """A running bot holds the lock."""


class StorageFault(Exception):
    """A transaction was undone, through no fault of the bot's."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def cause_of(error: sqlite3.Error) -> Cause | None:
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what a bad file raises into a sentence that names it."""
    try:
        yield
    except (sqlite3.Error, msgspec.DecodeError, JSONDecodeError, UnicodeDecodeError) as error:
        cause = cause_of(error) if isinstance(error, sqlite3.Error) else None
        what, mend = ADVICE[cause or "damaged"]
        kind = Unavailable if cause in ("locked", "full", "unwritable") else StoreError
        raise kind(f"{path} {what} ({error}). {mend}") from None
