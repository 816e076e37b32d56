"""Opening the database file: its lock, its privacy and its schema's version."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from wolfbot.store.causes import InUse, StoreError, Unavailable, cause_of, explained
from wolfbot.store.lock import hold
from wolfbot.store.migrations import APPLICATION_ID, MIGRATIONS, migrate

# These tables are read all the time, and stay small enough to check in full at each start.
_CHECKED_AT_START = ("tables", "unsent", "ledgers", "sanctions", "subscribers")
_OLDEST_SQLITE = (3, 33)  # before it, quick_check of one table reads the whole file
_LOCK_WAIT = 0.5  # seconds
_DISK_TROUBLE = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EROFS)


def open_in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, 0)
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Safe while a bot runs. A file of an older format is copied, and the copy is upgraded."""
    _require(path)
    try:
        db = open_read_only(path)
        version = _version(db, path)
        if version < len(MIGRATIONS):
            with closing(db) as original:
                db = sqlite3.connect("", isolation_level=None)  # a private, temporary file
                original.backup(db)
            migrate(db, version)
    except (sqlite3.Error, ValueError) as error:
        mend = "" if os.access(path, os.R_OK) else " Run this as the user who runs the bot."
        raise StoreError(f"{path}: cannot be read: {error}.{mend}") from None
    return db


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def is_up_to_date(path: Path) -> bool:
    _require(path)
    with explained(path), closing(open_read_only(path)) as db:
        return _version(db, path) == len(MIGRATIONS)


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Creates or upgrades the file if needed, in which case the caller must hold its lock."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(
            f"wolfbot needs SQLite 3.33 or later, and this Python has {sqlite3.sqlite_version}."
            " Use a newer Python or system."
        )
    with _usable(path), explained(path), ExitStack() as on_failure:
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        db = on_failure.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
        version = _version(db, path)
        path.chmod(0o600)  # it holds the cards; SQLite gives its side files the same mode
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
        db.execute("PRAGMA secure_delete = ON")  # a finished game's hosts must not linger
        migrate(db, version)
        _look_for_damage(db)
        if 0 < version < len(MIGRATIONS):
            with suppress(sqlite3.OperationalError):  # else new games will use the freed space
                shrink(db)
        on_failure.pop_all()
    return db


def shrink(db: sqlite3.Connection) -> bool:
    """Writes the file anew, with no free space or old bytes. False if a reader is in the way."""
    db.execute("VACUUM")
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def take_lock(path: Path) -> sqlite3.Connection:
    """Keeps a second bot off the database, for as long as it is open.

    A lock file that is new may stand in for a deleted one that a bot still holds. So it is good
    only once the database itself has been seen to be open nowhere, and is then marked."""
    with ExitStack() as on_failure:
        lock = on_failure.enter_context(closing(hold_lock_file(path)))
        if not lock.execute("PRAGMA user_version").fetchone()[0]:
            if path.exists():
                _require_unopened(path)
            _mark(lock)
        on_failure.pop_all()
    return lock


def hold_lock_file(path: Path) -> sqlite3.Connection:
    name = Path(f"{path.resolve()}.lock")
    with _usable(name):
        if not name.exists():  # SQLite would not say why it cannot create the file
            name.touch()
        try:
            return hold(name, _LOCK_WAIT)
        except sqlite3.Error as error:
            if cause_of(error) != "locked":
                raise
    raise InUse(f"{path} is in use by another wolfbot. Stop that one, or use another database.")


def _require_unopened(path: Path) -> None:
    with explained(path), closing(sqlite3.connect(path, timeout=_LOCK_WAIT)) as db:
        db.execute("PRAGMA user_version")  # fails if it is only locked for the moment
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if cause_of(error) == "locked":  # opening it reports any other trouble
            raise InUse(
                f"{path} is in use by another wolfbot, or is open in another program."
                " Stop that one, or use another database."
            ) from None


def _mark(lock: sqlite3.Connection) -> None:
    lock.execute("PRAGMA locking_mode = EXCLUSIVE")  # so that the lock outlasts the commit
    with suppress(sqlite3.OperationalError):  # on a full disk the next start looks again
        lock.execute("PRAGMA user_version = 1")
        lock.execute("COMMIT")


def _require(path: Path) -> None:
    if not path.is_file():
        raise StoreError(
            f"{path}: there is no database here. The bot creates it when it first starts."
            " If yours is somewhere else, give the bot's config with --config."
        )


@contextmanager
def _usable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what = f"{path}: cannot be written: {error.strerror}."
        if error.errno in _DISK_TROUBLE:
            raise Unavailable(f"{what} Check the disk and its free space.") from None
        mend = "The file and its folder must belong to the user who runs the bot and its commands."
        raise StoreError(f"{what} {mend}") from None
    except sqlite3.Error as error:
        raise StoreError(f"{path}: cannot be opened: {error}.") from None


def _look_for_damage(db: sqlite3.Connection) -> None:
    """Reads only the first page of each large table, so that the bot starts quickly."""
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        db.execute(f'SELECT * FROM "{table}" LIMIT 1').fetchall()
    for table in _CHECKED_AT_START:
        check_pages(db, table)


def check_pages(db: sqlite3.Connection, table: str | None = None) -> None:
    """Checks one table, or all of them, and raises if a page is damaged."""
    verdict = db.execute(f"PRAGMA quick_check({table or 1})").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not is_ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(
            f"{path} is another program's database. Give wolfbot a file of its own."
            " To bring over records from lykos, use 'wolfbot import lykos'."
        )
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} was written by a newer wolfbot, and is left untouched."
            " Upgrade wolfbot, or restore a backup that this version wrote."
        )
    return version
