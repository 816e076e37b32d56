"""Whether the database can be written, and waiting until it can.

During a fault the connection is read-only and never waits, so a write fails at once. Whatever is
slow runs in a thread.
"""

import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from wolfbot.store.causes import ADVICE, Cause, StoreError, cause_of
from wolfbot.store.live_file import LiveFile

log = logging.getLogger(__name__)

LONGEST_WAIT = 300  # milliseconds, for another program's lock; `prune` holds it for less
LOOK_EVERY = 1.0
CHECK_PAGES_EVERY = 15.0
ROOM_NEEDED = 256 * 1024  # bytes: play goes on only once several moves would fit


class Health:
    def __init__(self, file: LiveFile, clock: Callable[[], float] = time.monotonic) -> None:
        self.fault: Cause | None = None
        self._file, self._clock = file, clock
        self._next_look = 0.0
        self._worker = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._set(None)

    def close(self) -> None:
        self._worker.shutdown()

    def note(self, error: sqlite3.Error) -> Cause | None:
        """The fault that this error shows. None if the error is the bot's own."""
        cause = cause_of(error)
        if cause and not self.fault:
            self._begin(cause, f" ({error})")
        return cause and self.fault

    def look(self) -> bool:
        """Call it often. True if a fault has just ended; the connection may then be a new one."""
        if self._clock() < self._next_look:
            return False
        self._next_look = self._clock() + LOOK_EVERY
        if self.fault != "missing" and not self._file.is_in_place():
            self._begin("missing")
        elif self.fault:
            with suppress(OSError, sqlite3.Error, StoreError):
                if self._is_mended():
                    self._set(None)
                    log.info("%s can be written again, and games go on", self._file.path)
                    return True
        return False

    def _begin(self, cause: Cause, detail: str = "") -> None:
        self._set(cause)
        self._job = None
        what, mend = ADVICE[cause]
        log.error("%s %s%s. Games are paused. %s", self._file.path, what, detail, mend)

    def _set(self, fault: Cause | None) -> None:
        self.fault = fault
        self._file.db.execute(f"PRAGMA query_only = {bool(fault)}")
        self._file.db.execute(f"PRAGMA busy_timeout = {0 if fault else LONGEST_WAIT}")

    def _is_mended(self) -> bool:
        if self.fault == "missing":
            return self._file.is_in_place() or self._is_put_back()
        if self.fault == "damaged" and not self._is_sound():
            return False
        db = self._file.db
        db.execute("PRAGMA query_only = FALSE")
        try:
            db.execute("REPLACE INTO counters VALUES ('trial', zeroblob(?))", (ROOM_NEEDED,))
            db.execute("DELETE FROM counters WHERE name = 'trial'")
        finally:
            db.execute("PRAGMA query_only = TRUE")
        return True

    def _is_put_back(self) -> bool:
        file = self._file
        if file.is_deleted() and (self._job or file.gather()) and self._has_run(file.write_copy):
            file.switch_to_copy()
            log.warning("%s was deleted, and has been written again with nothing lost", file.path)
            return True
        return False

    def _is_sound(self) -> bool:
        try:
            is_checked = self._has_run(self._file.check_every_page)
        except sqlite3.Error:
            self._next_look = self._clock() + CHECK_PAGES_EVERY
            raise
        self._file.db.execute("PRAGMA shrink_memory")  # drops the damaged pages that it has read
        return is_checked

    def _has_run(self, work: Callable[[], None]) -> bool:
        """Starts the work in a thread if needed, and says if it is done. Raises what it raised."""
        self._job = job = self._job or self._worker.submit(work)
        if not job.done():
            return False
        self._job = None
        job.result()
        return True
