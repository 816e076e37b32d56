"""Bans, warnings and spells of sitting out. Their times are the wall clock's."""

import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["ban", "warning", "sit_out", "sit_out_one_game"]

_COLUMNS = "kind, name, expires_at, reason, author, issued_at, is_told"


@dataclass(frozen=True)
class Sanction:
    kind: Kind
    name: str  # the nick or the mask that it was given under
    masks: tuple[str, ...]  # it holds for whoever matches any of these
    expires_at: float | None  # None: until it is lifted
    reason: str = ""
    author: str = ""  # empty if the bot gave it
    issued_at: float = field(default_factory=lambda: time.time())
    is_told: bool = False  # its subject has been told of it
    id: int = 0


class Sanctions:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, sanction: Sanction, source: str | None = None) -> bool:
        """`source` names an imported one, which is then added only once. True if it was added."""
        values = [getattr(sanction, column) for column in _COLUMNS.split(", ")]
        insert = f"INSERT INTO sanctions ({_COLUMNS}, masks, source) VALUES (?{', ?' * 8})"
        row = (*values, " ".join(sanction.masks), source)
        return self._db.execute(f"{insert} ON CONFLICT (source) DO NOTHING", row).rowcount > 0

    def in_force(self) -> list[Sanction]:
        """The oldest first."""
        query = f"SELECT masks, {_COLUMNS}, id FROM sanctions WHERE expires_at IS NULL"
        rows = self._db.execute(f"{query} OR expires_at > ?", [time.time()])
        found = (Sanction(kind, name, tuple(m.split()), *rest) for m, kind, name, *rest in rows)
        return sorted(found, key=lambda sanction: sanction.id)

    def lift(self, sanctions: Iterable[Sanction]) -> None:
        """The rows stay, so that a second import does not bring them back."""
        rows = [(sanction.id,) for sanction in sanctions]
        self._db.executemany("UPDATE sanctions SET expires_at = 0 WHERE id = ?", rows)

    def mark_told(self, sanctions: Iterable[Sanction]) -> None:
        rows = [(sanction.id,) for sanction in sanctions]
        self._db.executemany("UPDATE sanctions SET is_told = 1 WHERE id = ?", rows)
