"""Format 4: a finished game's snapshot is compressed, and its moves become one compressed list.

Nothing is parsed, so a damaged game keeps its bytes too.
"""

import sqlite3
import zlib

_SCHEMA = "CREATE TABLE logs (game INTEGER PRIMARY KEY, entries BLOB NOT NULL)"

# Emptying a table is much quicker than deleting nearly all of its rows.
_KEEP_RUNNING_GAMES = """
CREATE TEMP TABLE running AS SELECT * FROM moves WHERE game NOT IN (SELECT game FROM logs);
DELETE FROM moves;
INSERT INTO moves SELECT * FROM running;
DROP TABLE running
"""


def _pack_finished_games(db: sqlite3.Connection) -> None:
    query = "SELECT position, turn, CAST(move AS BLOB), CAST(events AS BLOB) FROM moves"
    for (number,) in db.execute("SELECT number FROM games WHERE game NOT NULL").fetchall():
        rows = db.execute(f"{query} WHERE game = ? ORDER BY position", (number,))
        entries = b"[%s]" % b",".join(b"[%d,%d,%s,%s]" % row for row in rows)
        db.execute("INSERT INTO logs VALUES (?, ?)", (number, zlib.compress(entries)))
    db.create_function("packed", 1, zlib.compress)
    db.execute("UPDATE games SET game = packed(CAST(game AS BLOB)) WHERE game NOT NULL")


STEPS = (_SCHEMA, _pack_finished_games, _KEEP_RUNNING_GAMES)
