"""Who wants to be called to a channel's lobby, and at how many players."""

import sqlite3


class Subscribers:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def of(self, channel: str) -> dict[str, int]:
        """The number of players, by mask."""
        query = "SELECT mask, players FROM subscribers WHERE channel = ?"
        return dict(self._db.execute(query, (channel,)))

    def add(self, channel: str, mask: str, players: int = 1, name: str = "") -> None:
        """`name` is the nick, by which a mask can be found when its owner is to be forgotten."""
        row = (channel, mask, players, name)
        self._db.execute("REPLACE INTO subscribers VALUES (?, ?, ?, ?)", row)

    def remove(self, channel: str, mask: str) -> None:
        self._db.execute("DELETE FROM subscribers WHERE channel = ? AND mask = ?", (channel, mask))
