"""Opening the database file: its lock, its privacy and its schema's version."""

import os
import sqlite3
from pathlib import Path

APPLICATION_ID = 0x574F4C46  # "WOLF"

# The schema's version is the number of these that have run. Add to the end; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE tables (channel TEXT PRIMARY KEY, record BLOB NOT NULL,
                         clock REAL NOT NULL, saved_at REAL NOT NULL);
    CREATE TABLE unsent (id INTEGER PRIMARY KEY AUTOINCREMENT, line BLOB NOT NULL);
    CREATE TABLE ledgers (channel TEXT PRIMARY KEY, ledger BLOB NOT NULL);
    CREATE TABLE games (number INTEGER PRIMARY KEY, channel TEXT NOT NULL, ruleset TEXT NOT NULL,
                        players INTEGER NOT NULL, started_at REAL NOT NULL,
                        ended_at REAL, winner TEXT, computers INTEGER, game BLOB);
    CREATE INDEX games_by_channel ON games (channel, number);
    CREATE TABLE moves (game INTEGER NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL,
                        move BLOB NOT NULL, events BLOB NOT NULL,
                        PRIMARY KEY (game, position)) WITHOUT ROWID;
    CREATE TABLE bans (name TEXT NOT NULL, mask TEXT NOT NULL, PRIMARY KEY (name, mask));
    CREATE TABLE subscribers (channel TEXT NOT NULL, mask TEXT NOT NULL,
                              PRIMARY KEY (channel, mask));
    CREATE TABLE nicks (nick TEXT PRIMARY KEY, player TEXT NOT NULL);
    CREATE TABLE player_totals (player TEXT, with_computers INTEGER, role TEXT,
                                games INTEGER NOT NULL, wins INTEGER NOT NULL,
                                PRIMARY KEY (player, with_computers, role));
    CREATE TABLE ruleset_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, winner TEXT,
                                 games INTEGER NOT NULL,
                                 PRIMARY KEY (ruleset, with_computers, players, winner));
    """,
)


class StoreError(Exception):
    """The database cannot be used. The message says why."""


def open_in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(db, 0)
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Safe beside a running bot."""
    if not path.is_file():
        raise StoreError(f"{path}: there is no database here. Give the bot's config with --config.")
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
        if _version(db, path) < len(MIGRATIONS):
            raise StoreError(f"{path}: not up to date. Start the bot on it once.")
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
        _migrate(db, version)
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


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        stamps = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
        db.executescript(f"BEGIN; {script} {stamps} COMMIT;")
