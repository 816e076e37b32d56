"""Opening the database file: its lock, its privacy and its schema's version."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from wolfbot.store.migrations import APPLICATION_ID, MIGRATIONS, migrate


class StoreError(Exception):
    """The database cannot be used. The message says why."""


def open_in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, 0)
    return db


def open_for_reading(path: Path, moves_only: bool = False) -> sqlite3.Connection:
    """Safe beside a running bot. A file of an older format is read through an upgraded copy,
    unless only games and their moves are wanted, which every format keeps alike."""
    if not path.is_file():
        raise StoreError(f"{path}: there is no database here. Give the bot's config with --config.")
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
        version = _version(db, path)
        if version < len(MIGRATIONS) and not (version and moves_only):
            with closing(db) as original:
                db = sqlite3.connect("", isolation_level=None)  # a private, temporary file
                original.backup(db)
            migrate(db, version)
    except sqlite3.Error as error:
        raise StoreError(f"{path}: cannot be read: {error}.") from None
    return db


def open_for_play(path: Path) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """The database, and the lock that keeps a second bot off it for as long as it is open."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        lock = _lock(path)
        db = sqlite3.connect(path, isolation_level=None)
        version = _version(db, path)
        path.chmod(0o600)  # it holds the cards; SQLite gives its side files the same mode
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")  # a finished game's hosts must not linger
        migrate(db, version)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{path}: cannot be used as the database: {error}.") from None
    return db, lock


def _lock(path: Path) -> sqlite3.Connection:
    # SQLite's own locking is portable, and the system drops it when the process dies.
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0.5, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        raise StoreError(
            f"{path} is in use by another wolfbot. Stop that one, or give this its own database."
        ) from None
    return lock


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(f"{path} was written by a newer wolfbot, and is left untouched. Upgrade.")
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not is_ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path} is another program's database. Choose a different file.")
    return version
