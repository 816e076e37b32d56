"""Format 2: bans and warnings that expire, the admins' log, and a number for each subscriber."""

STEPS = (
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
