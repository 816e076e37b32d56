"""Format 2: bans and warnings that expire, the admins' log, and a number for each subscriber."""

import json
import sqlite3


def _choices_to_wishes(db: sqlite3.Connection) -> None:
    """What was chosen for the next game stays chosen, though nobody knows by whom."""
    for channel, stored in db.execute("SELECT channel, record FROM tables").fetchall():
        record = json.loads(stored)
        choices = record.pop("choices", {})
        record["wishes"] = [{"key": key, "value": value} for key, value in choices.items() if value]
        row = (json.dumps(record).encode(), channel)
        db.execute("UPDATE tables SET record = ? WHERE channel = ?", row)


STEPS = (
    _choices_to_wishes,
    """
CREATE TABLE sanctions (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL,
                        masks TEXT NOT NULL, expires_at REAL,
                        reason TEXT NOT NULL DEFAULT '', author TEXT NOT NULL DEFAULT '',
                        issued_at REAL NOT NULL, is_told INTEGER NOT NULL DEFAULT 0,
                        source TEXT UNIQUE);
CREATE INDEX sanctions_by_expiry ON sanctions (expires_at);
INSERT INTO sanctions (kind, name, masks, issued_at, is_told)
    SELECT 'ban', name, group_concat(mask, ' '), strftime('%s', 'now'), 1 FROM bans GROUP BY name;
DROP TABLE bans;
CREATE TABLE admin_log (id INTEGER PRIMARY KEY, at REAL NOT NULL, channel TEXT NOT NULL,
                        author TEXT NOT NULL, command TEXT NOT NULL);
ALTER TABLE subscribers ADD COLUMN players INTEGER NOT NULL DEFAULT 1;
ALTER TABLE subscribers ADD COLUMN name TEXT NOT NULL DEFAULT ''
""",
)
