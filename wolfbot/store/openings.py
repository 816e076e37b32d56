"""How each person opened his finished games, and on which side. Computers learn habits from it."""

import json
import sqlite3

_REMEMBERED = 100  # of each person's games
_KEPT = 120  # a running game goes by the hundred before its deal, though more may end meanwhile


class Openings:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, person: int, side: str, tells: dict[str, str]) -> None:
        query = "INSERT INTO openings (person, side, tells) VALUES (?, ?, ?)"
        self._db.execute(query, (person, side, json.dumps(tells)))
        newest = "SELECT id FROM openings WHERE person = :person ORDER BY id DESC LIMIT :kept"
        query = f"DELETE FROM openings WHERE person = :person AND id NOT IN ({newest})"
        self._db.execute(query, {"person": person, "kept": _KEPT})

    def latest(self) -> int:
        """A mark, by which a game leaves out whatever is added after its deal."""
        return int(self._db.execute("SELECT max(id) FROM openings").fetchone()[0] or 0)

    def of(self, person: int, up_to: int) -> list[tuple[str, dict[str, str]]]:
        """The latest first."""
        query = (
            "SELECT side, tells FROM openings WHERE person = ? AND id <= ? ORDER BY id DESC LIMIT ?"
        )
        rows = self._db.execute(query, (person, up_to, _REMEMBERED))
        return [(side, json.loads(tells)) for side, tells in rows]
