"""Format 3: what is unsent is a notice. An older line is one whose words are text already."""

import json
import sqlite3


def _make_notices(db: sqlite3.Connection) -> None:
    for row, stored in db.execute("SELECT id, line FROM unsent").fetchall():
        line = json.loads(stored)
        line["words"] = line.pop("text")
        line.pop("stands_alone", None)
        db.execute("UPDATE unsent SET line = ? WHERE id = ?", (json.dumps(line).encode(), row))


STEPS = (_make_notices,)
