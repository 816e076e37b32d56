"""What a restart needs: tables and unsent lines. The archive holds the games."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wolfbot.store.admin_log import AdminLog
from wolfbot.store.archive import Archive
from wolfbot.store.database import open_for_play, open_in_memory
from wolfbot.store.sanctions import Sanctions
from wolfbot.store.subscribers import Subscribers


@dataclass(frozen=True)
class SavedTable:
    record: bytes
    clock: float
    saved_at: float


class Store:
    def __init__(self, path: Path | None = None) -> None:
        """Without a path, nothing outlasts the process."""
        self._lock: sqlite3.Connection | None = None
        if path is None:
            self._db = open_in_memory()
        else:
            self._db, self._lock = open_for_play(path)
        self.archive = Archive(self._db)
        self.sanctions = Sanctions(self._db)
        self.subscribers = Subscribers(self._db)
        self.admin_log = AdminLog(self._db)

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN")
        with self._db:
            yield

    def saved_table(self, channel: str) -> SavedTable | None:
        query = "SELECT record, clock, saved_at FROM tables WHERE channel = ?"
        row = self._db.execute(query, (channel,)).fetchone()
        return SavedTable(*row) if row else None

    def save_table(self, channel: str, record: bytes, clock: float) -> None:
        row = (channel, record, clock, time.time())
        self._db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?)", row)

    def unsent_lines(self) -> list[tuple[int, bytes]]:
        """Each with its row."""
        return self._db.execute("SELECT id, line FROM unsent ORDER BY id").fetchall()

    def keep_line(self, line: bytes) -> int | None:
        return self._db.execute("INSERT INTO unsent (line) VALUES (?)", (line,)).lastrowid

    def forget_lines(self, rows: Iterable[int]) -> None:
        with self.transaction():
            self._db.executemany("DELETE FROM unsent WHERE id = ?", [(row,) for row in rows])

    def channel_restore(self, channel: str) -> bytes | None:
        row = self._db.execute(
            "SELECT ledger FROM ledgers WHERE channel = ?", (channel,)
        ).fetchone()
        return bytes(row[0]) if row else None

    def save_channel_restore(self, channel: str, entries: bytes) -> None:
        self._db.execute("REPLACE INTO ledgers VALUES (?, ?)", (channel, entries))
