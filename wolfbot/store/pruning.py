"""Dropping old games' moves and snapshots. Their results, seats and totals stay."""

import sqlite3
import time

from wolfbot.store.archive import Archive

LONGEST_BATCH = 0.03  # seconds, well under what a bot waits for a lock
REST = 0.06  # between batches, in which a waiting bot gets its turn


def prune_some(db: sqlite3.Connection, before: float) -> int:
    """Prunes a few of the games that ended before then, and returns how many. It is for the
    caller to open a transaction."""
    query = "SELECT number FROM games WHERE game IS NOT NULL AND ended_at < ? LIMIT 1"
    deadline, pruned = time.monotonic() + LONGEST_BATCH, 0
    while row := db.execute(query, (before,)).fetchone():
        db.execute("DELETE FROM logs WHERE game = ?", row)
        db.execute("UPDATE games SET game = NULL WHERE number = ?", row)
        pruned += 1
        if time.monotonic() > deadline:
            break
    if pruned:
        Archive(db).note_revision()
    return pruned


def count_prunable(db: sqlite3.Connection, before: float) -> int:
    query = "SELECT count(*) FROM games WHERE game IS NOT NULL AND ended_at < ?"
    return int(db.execute(query, (before,)).fetchone()[0])
