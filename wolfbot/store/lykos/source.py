"""Reading a lykos database, through a private copy, so that a running lykos is not held up."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from wolfbot.store.causes import StoreError, cause_of
from wolfbot.store.database import check_pages, open_read_only
from wolfbot.store.lykos.names import SEPARATOR
from wolfbot.store.migrations import APPLICATION_ID
from wolfbot.text import clean

OLDEST_FORMAT, NEWEST_FORMAT = 10, 12


def _text(column: str) -> str:
    return f"CAST(coalesce({column}, '') AS TEXT)"


def _number(column: str) -> str:
    return f"CAST({column} AS INTEGER)"


def _time(column: str) -> str:
    """Null unless it is a time. lykos keeps UTC."""
    seconds = _number(f"strftime('%s', {column})")
    return f"nullif(max({seconds}, 0), 0)"


def _in_force(column: str) -> str:
    return f"({column} IS NULL OR {_time(column)} > :now)"


_QUERIES = {
    # lykos keeps all who played without an account as one player, `*`.
    "accounts": f"""
        SELECT person.id, player.id, {_text("account_display")}, active
        FROM person JOIN player ON player.person = person.id WHERE account_display != '*'
        ORDER BY person.id, player.id != primary_player, player.id""",
    "games": f"""
        SELECT id, {_text("gamemode")}, {_time("started")}, {_time("finished")},
               {_number("gamesize")}, {_text("winner")} FROM game ORDER BY id""",
    # The + lets SQLite index the roles even in a copy whose columns have lost their types.
    "seats": f"""
        SELECT game, player, coalesce(team_win OR indiv_win, 0), count_game IS NOT 0,
               coalesce(group_concat(role, '{SEPARATOR}'), '')
        FROM game JOIN game_player seat ON seat.game = game.id
        LEFT JOIN game_player_role ON game_player = +seat.id AND NOT special
        GROUP BY game.id, seat.id ORDER BY game.id, seat.id""",
    "pings": f"SELECT id, {_number('pingif')} AS players FROM person WHERE players > 0",
    "stasis": f"""
        SELECT id, {_time("stasis_expires")} FROM person
        WHERE stasis_amount > 0 AND {_in_force("stasis_expires")}""",
    "warnings": f"""
        SELECT id, target, sender, coalesce({_number("amount")}, 0), {_time("issued")},
               {_time("expires")}, {_text("reason")}
        FROM warning WHERE NOT deleted AND {_in_force("expires")}""",
    "bans": f"""
        SELECT DISTINCT person, {_time("expires")}, {_number("warning_amount")}
        FROM bantrack JOIN player ON player.id = bantrack.player WHERE {_in_force("expires")}""",
}

# What we have no place for. A source may lack any of these tables.
_LEFT = {
    "warnings that had expired or been withdrawn": (
        f"warning WHERE deleted OR NOT coalesce({_in_force('expires')}, 0)"
    ),
    "bars on single commands": (
        "warning_sanction JOIN warning ON id = warning"
        f" WHERE sanction = 'deny command' AND NOT deleted AND {_in_force('expires')}"
    ),
    "states such as lover": "game_player_role WHERE special",
    "achievements": "achievement",
    "people's admin rights (list them under admins in the config)": "access",
    "wishes for notices, or for no dead chat": "person WHERE notice OR NOT deadchat",
}


class Source:
    def __init__(self, db: sqlite3.Connection, now: float) -> None:
        self._db, self._now = db, {"now": now}
        for query in _QUERIES.values():
            db.execute(f"EXPLAIN {query}", self._now)
        self.games: int = db.execute("SELECT count(*) FROM game").fetchone()[0]
        # lykos never drops a game, so its first tells this community from another.
        first = db.execute(f"SELECT {_time('started')} FROM game ORDER BY id").fetchone()
        self.name = f"lykos {first[0] if first else ''}"

    def rows(self, kind: str) -> Iterator[Any]:
        return self._db.execute(_QUERIES[kind], self._now)

    def games_with_seats(self) -> Iterator[tuple[Any, list[Any]]]:
        tables = groupby(self.rows("seats"), itemgetter(0))
        number, seats = next(tables, (None, iter(())))
        for game in self.rows("games"):
            if game[0] == number:
                yield game, list(seats)
                number, seats = next(tables, (None, iter(())))
            else:
                yield game, []

    def left(self) -> dict[str, int]:
        counts = {}
        for what, rows in _LEFT.items():
            try:
                (counts[what],) = self._db.execute(
                    f"SELECT count(*) FROM {rows}", self._now
                ).fetchone()
            except sqlite3.OperationalError:
                continue
        return counts


@contextmanager
def open_source(path: Path, now: float) -> Iterator[Source]:
    """Raises `StoreError` unless the file is a whole lykos database."""
    mend = "Give the data.sqlite3 in lykos's folder."
    path = path / "data.sqlite3" if path.is_dir() else path
    if not path.is_file():
        raise StoreError(f"{path}: there is no such file. {mend}")
    with closing(sqlite3.connect("")) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        try:
            with closing(open_read_only(path)) as original:
                original.execute("BEGIN")  # a backup would wait for a lock for ever
                _check_format(original, path, mend)
                original.backup(db)
            check_pages(db)
            source = Source(db, now)
        except sqlite3.Error as error:
            cause = cause_of(error)
            if cause == "locked":
                raise StoreError(f"{path} is locked. Stop lykos, and try again.") from None
            what = "cannot be read" if cause == "unwritable" else "is not an intact lykos database"
            raise StoreError(f"{path} {what}: {clean(str(error))}. {mend}") from None
        yield source


def _check_format(db: sqlite3.Connection, path: Path, mend: str) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID:
        raise StoreError(f"{path} is a wolfbot database, not lykos's. {mend}")
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'game_player'").fetchone():
        raise StoreError(f"{path} is not a lykos database: it has no game_player table. {mend}")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if not OLDEST_FORMAT <= version <= NEWEST_FORMAT:
        mend = "Run a current lykos on it once." if version < OLDEST_FORMAT else "Upgrade wolfbot."
        known = f"{OLDEST_FORMAT} to {NEWEST_FORMAT}"
        raise StoreError(f"{path} is in lykos's format {version}, and {known} can be read. {mend}")
