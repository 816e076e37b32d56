"""A lock on a file. SQLite's own locking is portable, and ends when its process dies."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path


def hold(path: Path, longest_wait: float) -> sqlite3.Connection:
    """Keeps every other connection off the file until this one is closed."""
    with ExitStack() as on_failure:
        lock = sqlite3.connect(path, timeout=longest_wait, isolation_level=None)
        on_failure.enter_context(closing(lock))
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        on_failure.pop_all()
    return lock
