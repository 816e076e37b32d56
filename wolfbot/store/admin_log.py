"""What admins have done."""

import sqlite3
from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class AdminAction:
    at: float
    channel: str
    author: str
    command: str  # as it was typed


class AdminLog:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, action: AdminAction) -> None:
        insert = "INSERT INTO admin_log (at, channel, author, command) VALUES (?, ?, ?, ?)"
        self._db.execute(insert, astuple(action))

    def latest(self, most: int) -> list[AdminAction]:
        """The newest first."""
        query = "SELECT at, channel, author, command FROM admin_log ORDER BY id DESC LIMIT ?"
        return [AdminAction(*row) for row in self._db.execute(query, (most,))]
