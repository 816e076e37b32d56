"""What admins have done."""

import sqlite3
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class AdminAction:
    at: float
    channel: str
    author: str
    command: str  # as it was typed


class AdminLog:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, channel: str, author: str, command: str) -> None:
        insert = "INSERT INTO admin_log (at, channel, author, command) VALUES (?, ?, ?, ?)"
        self._db.execute(insert, (time.time(), channel, author, command))

    def latest(self, most: int) -> list[AdminAction]:
        """The newest first."""
        query = "SELECT at, channel, author, command FROM admin_log ORDER BY id DESC LIMIT ?"
        return [AdminAction(*row) for row in self._db.execute(query, (most,))]
