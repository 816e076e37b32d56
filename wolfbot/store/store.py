"""What a restart needs: tables and unsent lines. The archive holds the games."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from wolfbot.store.admin_log import AdminAction, AdminLog
from wolfbot.store.archive import Archive
from wolfbot.store.causes import Cause, StorageFault
from wolfbot.store.database import open_in_memory
from wolfbot.store.health import Health
from wolfbot.store.live_file import LiveFile
from wolfbot.store.pruning import prune_some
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
        self._file = LiveFile(path) if path else None
        self._health = Health(self._file) if self._file else None
        self._lines_to_forget: list[int] = []
        self._restores_to_save: dict[str, bytes] = {}
        self._actions_to_log: list[AdminAction] = []
        self._use(self._file.db if self._file else open_in_memory())

    def _use(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.archive = Archive(self._db)
        self.sanctions = Sanctions(self._db)
        self.subscribers = Subscribers(self._db)
        self.admin_log = AdminLog(self._db)

    def close(self) -> None:
        if self._file and self._health:
            self._health.close()
            self._file.close()
        else:
            self._db.close()

    @property
    def fault(self) -> Cause | None:
        """Why nothing can be written just now."""
        return self._health.fault if self._health else None

    def watch(self) -> None:
        """Call it often: it notices a missing file, and the end of a fault."""
        if self._file and self._health and self._health.look():
            self._use(self._file.db)
            self._catch_up()

    @contextmanager
    def transaction(self) -> Iterator[Callable[[], bool]]:
        """Yields a test of whether it has written anything yet. Raises `StorageFault` if the
        database is to blame for a failure. During a fault it can still read."""
        db, changes = self._db, self._db.total_changes
        if not self.fault:
            # Only a transaction that begins as a writer waits for a lock.
            with suppress(StorageFault), self._noting_faults():
                db.execute("BEGIN IMMEDIATE")
        with self._noting_faults(), db:
            yield lambda: db.total_changes != changes

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if self._health and (cause := self._health.note(error)):
                raise StorageFault(cause) from error
            raise

    def prune_some(self, before: float) -> int:
        with self.transaction():
            return prune_some(self._db, before)

    def saved_channels(self) -> list[str]:
        return [channel for (channel,) in self._db.execute("SELECT channel FROM tables")]

    def saved_table(self, channel: str) -> SavedTable | None:
        query = "SELECT record, clock, saved_at FROM tables WHERE channel = ?"
        row = self._db.execute(query, (channel,)).fetchone()
        return SavedTable(*row) if row else None

    def save_table(self, channel: str, record: bytes, clock: float) -> None:
        row = (channel, record, clock, time.time())
        self._db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?)", row)

    def forget_table(self, channel: str) -> None:
        with suppress(StorageFault), self.transaction():
            self._db.execute("DELETE FROM tables WHERE channel = ?", (channel,))

    def secret(self) -> bytes:
        """Random, and this database's own for good."""
        if row := self._db.execute("SELECT value FROM counters WHERE name = 'secret'").fetchone():
            return bytes(row[0])
        fresh = secrets.token_bytes(32)
        self._db.execute("INSERT INTO counters VALUES ('secret', ?)", (fresh,))
        return fresh

    def unsent_lines(self) -> list[tuple[int, bytes]]:
        """Returns each line with its row's id."""
        return self._db.execute("SELECT id, line FROM unsent ORDER BY id").fetchall()

    def keep_line(self, line: bytes) -> int | None:
        return self._db.execute("INSERT INTO unsent (line) VALUES (?)", (line,)).lastrowid

    def forget_lines(self, rows: Iterable[int]) -> None:
        self._lines_to_forget += rows
        self._catch_up()

    def channel_restore(self, channel: str) -> bytes | None:
        row = self._db.execute(
            "SELECT ledger FROM ledgers WHERE channel = ?", (channel,)
        ).fetchone()
        return bytes(row[0]) if row else None

    def save_channel_restore(self, channel: str, entries: bytes) -> None:
        self._restores_to_save[channel] = entries
        self._catch_up()

    def log_admin_action(self, action: AdminAction) -> None:
        self._actions_to_log.append(action)
        self._catch_up()

    def _catch_up(self) -> None:
        """Makes the writes that are waiting. During a fault they stay in memory and do not fail,
        because the bot could not send a line or change a mode if they did."""
        with suppress(StorageFault):
            with self.transaction():
                rows = [(row,) for row in self._lines_to_forget]
                self._db.executemany("DELETE FROM unsent WHERE id = ?", rows)
                restores = self._restores_to_save.items()
                self._db.executemany("REPLACE INTO ledgers VALUES (?, ?)", restores)
                for action in self._actions_to_log:
                    self.admin_log.add(action)
            self._lines_to_forget, self._restores_to_save, self._actions_to_log = [], {}, []
