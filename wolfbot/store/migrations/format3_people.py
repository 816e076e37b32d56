"""Format 3: results, wishes and erasures go by the person, and not by the spelling of a name."""

import json
import sqlite3

from wolfbot.text import ascii_lower

_SCHEMA = """
ALTER TABLE identities RENAME TO old_identities;
CREATE TABLE identities (identity TEXT, spelling TEXT, person INTEGER NOT NULL,
                         PRIMARY KEY (identity, spelling)) WITHOUT ROWID;
INSERT INTO identities SELECT identity, '', person FROM old_identities;
DROP TABLE old_identities;
CREATE INDEX identities_by_person ON identities (person);
ALTER TABLE games ADD COLUMN is_rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE seats ADD COLUMN named_after INTEGER;
ALTER TABLE seats ADD COLUMN rated_as INTEGER;
CREATE TABLE openings (id INTEGER PRIMARY KEY AUTOINCREMENT, person INTEGER NOT NULL,
                       side TEXT NOT NULL, tells TEXT NOT NULL);
CREATE INDEX openings_by_person ON openings (person)
"""

# What the computers of formats 1 and 2 were called when they had taken nobody's seat.
_COMPUTERS = (
    *("Ada", "Bram", "Cleo", "Dov", "Edith", "Finn", "Greta", "Hugo", "Iris", "Jonah", "Kit"),
    *("Lena", "Milo", "Nell", "Otto", "Pia", "Quinn", "Rosa", "Silas", "Tess", "Ugo", "Vera"),
    *("Walt", "Xena", "Yuri", "Zora"),
)


def _spell(db: sqlite3.Connection) -> None:
    """Only a person's latest nick was kept as he spelt it."""
    for person, name in db.execute("SELECT id, name FROM people").fetchall():
        for known_as in (f"nick:{name}", f"account:{name}"):
            query = "UPDATE identities SET spelling = ? WHERE identity = ? AND person = ?"
            if known_as.startswith("nick:") or name.isascii():
                db.execute(query, (known_as, known_as.casefold(), person))
        query = "UPDATE nicks SET nick = ? WHERE nick = ? AND person = ?"
        db.execute(query, (ascii_lower(name), name.casefold(), person))


def _find_namegivers(db: sqlite3.Connection) -> None:
    query = "SELECT game, position, seat, name FROM seats WHERE person IS NULL AND name IS NOT NULL"
    for game, position, seat, name in db.execute(query).fetchall():
        query = "UPDATE seats SET named_after = ? WHERE game = ? AND position = ?"
        db.execute(query, (_namegiver(db, game, position, seat, name), game, position))


def _namegiver(
    db: sqlite3.Connection, game: int, position: int, seat: int, name: str
) -> int | None:
    query = "SELECT person FROM seats WHERE game = ? AND seat = ? AND position = ?"
    row = db.execute(query, (game, seat, position - 1)).fetchone()
    if not row and not name.endswith(".bot"):  # the seat that a lone player moved from
        query = "SELECT person FROM seats WHERE game = ? AND person IS NOT NULL"
        row = db.execute(query, (game,)).fetchone()
    nick = name.removesuffix(".bot")
    if row or nick.rstrip("23") in _COMPUTERS:
        return row[0] if row else None
    # Format 1 did not record whose seat a computer took over, so only the name tells.
    query = "SELECT person FROM nicks WHERE nick IN (?, ?) ORDER BY nick DESC"
    if row := db.execute(query, (ascii_lower(nick), ascii_lower(nick).rstrip("_"))).fetchone():
        return int(row[0])
    person = db.execute("INSERT INTO people (name) VALUES (?)", (nick,)).lastrowid
    known_as = f"nick:{nick}"
    row = (known_as.casefold(), known_as, person)
    db.execute("INSERT OR IGNORE INTO identities VALUES (?, ?, ?)", row)
    db.execute("INSERT INTO nicks VALUES (?, ?)", (ascii_lower(nick), person))
    return person


def _unseat_the_unasked(db: sqlite3.Connection) -> None:
    """`again` used to seat people. A game that was dealt to any of them moves no rating."""
    for channel, stored in db.execute("SELECT channel, record FROM tables").fetchall():
        record = json.loads(stored)
        if lobby := record.get("lobby"):
            lobby["chairs"] = [each for each in lobby["chairs"] if not each.get("is_unasked")]
            record["lobby"] = lobby if any(each["person"] for each in lobby["chairs"]) else None
        if (game := record.get("game")) and any(each.get("is_unasked") for each in game["chairs"]):
            game["is_rated"] = False
        row = (json.dumps(record).encode(), channel)
        db.execute("UPDATE tables SET record = ? WHERE channel = ?", row)


STEPS = (_SCHEMA, _spell, _find_namegivers, _unseat_the_unasked)
