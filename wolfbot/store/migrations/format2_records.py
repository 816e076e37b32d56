"""Format 2: people, who played what, and standings. Finished games lose their hosts."""

import json
import logging
import sqlite3
from typing import Any

log = logging.getLogger(__name__)

_SCHEMA = """
CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,
                     is_listed INTEGER NOT NULL DEFAULT 1);
CREATE INDEX people_by_name ON people (name COLLATE NOCASE);
CREATE TABLE identities (identity TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE seats (game INTEGER NOT NULL, position INTEGER NOT NULL, seat INTEGER NOT NULL,
                    person INTEGER, name TEXT, role TEXT NOT NULL, final_role TEXT NOT NULL,
                    team TEXT NOT NULL, won INTEGER NOT NULL, counts INTEGER NOT NULL, rating REAL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);
CREATE INDEX games_with_moves ON games (channel, number) WHERE game IS NOT NULL;
CREATE INDEX games_to_prune ON games (ended_at) WHERE game IS NOT NULL;
CREATE TABLE role_totals (person INTEGER, with_computers INTEGER, role TEXT, team TEXT,
                          games INTEGER NOT NULL, wins INTEGER NOT NULL,
                          PRIMARY KEY (person, with_computers, role, team)) WITHOUT ROWID;
CREATE TABLE team_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, team TEXT,
                          games INTEGER NOT NULL, wins REAL NOT NULL,
                          PRIMARY KEY (ruleset, with_computers, players, team)) WITHOUT ROWID;
CREATE TABLE standings (board TEXT, person INTEGER, rating REAL NOT NULL,
                        games INTEGER NOT NULL, wins INTEGER NOT NULL,
                        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
                        PRIMARY KEY (board, person)) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (board, rating DESC);
CREATE TABLE imported (source TEXT, kind TEXT, their_id INTEGER, our_id INTEGER,
                       PRIMARY KEY (source, kind, their_id)) WITHOUT ROWID;
CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
"""

# Format 1 knew a person by one text, `account:NAME` or `nick:NAME`, and had two teams.
_PEOPLE = """
INSERT INTO people (name) SELECT player FROM player_totals UNION SELECT player FROM nicks;
INSERT INTO identities SELECT name, id FROM people;
UPDATE people SET name = substr(name, instr(name, ':') + 1);
INSERT INTO role_totals
    SELECT person, with_computers, role,
           CASE role WHEN 'werewolf' THEN 'wolves' ELSE 'village' END, games, wins
    FROM player_totals JOIN identities ON identity = player;
DROP TABLE player_totals;
ALTER TABLE nicks RENAME TO old_nicks;
CREATE TABLE nicks (nick TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO nicks SELECT nick, person FROM old_nicks JOIN identities ON identity = player;
DROP TABLE old_nicks;
"""


def _fill_seats(db: sqlite3.Connection) -> None:
    nicks: dict[str, str] = {}  # by mask
    for (number,) in db.execute("SELECT number FROM games WHERE ended_at ORDER BY 1").fetchall():
        (blob,) = db.execute("SELECT game FROM games WHERE number = ?", (number,)).fetchone()
        try:
            game = json.loads(blob)
            rows = [_seat(db, game["state"], *each) for each in enumerate(game["chairs"])]
            for chair in game["chairs"]:
                if person := chair["person"]:
                    nicks[f"*!{person['userhost']}".casefold()] = person["nick"]
                    chair["person"] = {"id": "", "nick": chair["name"]}
        except (ValueError, LookupError, TypeError):
            log.warning("game %d is damaged. It stays in the totals, but is not rated", number)
            continue
        insert = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)"
        db.executemany(insert, [(number, *row) for row in rows])
        blob = json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()
        db.execute("UPDATE games SET game = ? WHERE number = ?", (blob, number))
    # Once the hosts are gone, only this name lets `forget` find someone's wish to be pinged.
    for (mask,) in db.execute("SELECT mask FROM subscribers").fetchall():
        db.execute("UPDATE subscribers SET name = ? WHERE mask = ?", (nicks.get(mask, ""), mask))


def _seat(db: sqlite3.Connection, state: Any, seat: int, chair: Any) -> tuple[object, ...]:
    role = state["cards"][seat]["role"]
    team = "wolves" if role == "werewolf" else "village"
    person = chair["person"] and _person(db, chair["person"]["nick"], chair["person"]["account"])
    won, counts = seat in state["winners"], state["winner"] is not None
    return seat, seat, person, chair["name"], role, role, team, won, counts


def _person(db: sqlite3.Connection, nick: str, account: str | None) -> int:
    """Adds him if needed: format 1 has no record of someone whose only game was stopped."""
    identity = (f"account:{account}" if account else f"nick:{nick}").casefold()
    row = db.execute("SELECT person FROM identities WHERE identity = ?", (identity,)).fetchone()
    person = db.execute("REPLACE INTO people VALUES (?, ?, 1)", (row and row[0], nick)).lastrowid
    assert person is not None
    db.execute("INSERT OR IGNORE INTO identities VALUES (?, ?)", (identity, person))
    db.execute("INSERT OR IGNORE INTO nicks VALUES (?, ?)", (nick.casefold(), person))
    return person


STEPS = (_SCHEMA, _PEOPLE, _fill_seats)
