"""The database file of a running bot: whether it is still at its path, and putting it back."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from wolfbot.store.database import (
    check_pages,
    hold_lock_file,
    open_for_writing,
    open_read_only,
    take_lock,
)

SIDE_FILES = ("-wal", "-shm")


class LiveFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._copy = Path(f"{self.path}.new")
        self._lock = take_lock(path)
        try:
            self._open()
        except BaseException:
            self._lock.close()
            raise

    def close(self) -> None:
        self.db.close()
        self._held.close()  # not before: closing any handle drops SQLite's locks on the file
        self._lock.close()

    def is_in_place(self) -> bool:
        return self._inodes() == self._opened

    def is_deleted(self) -> bool:
        """Whether it or a side file was deleted. False if it was moved or replaced."""
        if self._inodes()[0] == self._opened[0]:
            return not self.is_in_place()
        return not os.fstat(self._held.fileno()).st_nlink and not self.path.exists()

    def gather(self) -> bool:
        """Moves what the side files hold into the file. False while a reader is in the way."""
        return not self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def write_copy(self) -> None:
        """Copies the deleted file through our open handle, after `gather`. Slow; thread-safe."""
        flags = os.O_CREAT | os.O_WRONLY | os.O_TRUNC
        try:
            with open(os.open(self._copy, flags, 0o600), "wb") as copy:
                self._held.seek(0)
                shutil.copyfileobj(self._held, copy)
                copy.flush()
                os.fsync(copy.fileno())
        except OSError:
            self._copy.unlink(missing_ok=True)
            raise

    def switch_to_copy(self) -> None:
        self._lock.close()  # its file may have gone too
        self._lock = hold_lock_file(self.path)
        for suffix in SIDE_FILES:
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        self._copy.replace(self.path)
        db, held = self.db, self._held
        self._open()
        db.close()
        held.close()

    def check_every_page(self) -> None:
        """Raises if one is damaged. Slow, and thread-safe."""
        with closing(open_read_only(self.path)) as db:
            check_pages(db)

    def _open(self) -> None:
        self.db = open_for_writing(self.path)
        self._held = self.path.open("rb", buffering=0)
        self._opened = self._inodes()

    def _inodes(self) -> list[int | None]:
        return [_inode(f"{self.path}{suffix}") for suffix in ("", *SIDE_FILES)]


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None
