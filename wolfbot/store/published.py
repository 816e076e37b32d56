"""What the site reads of all finished games at once, to tell which of its pages are out of date."""

import sqlite3
from collections import defaultdict

Holder = tuple[int, int | None, str | None]  # a seat, and the person and name of one who held it


def holders_by_game(db: sqlite3.Connection) -> dict[int, list[Holder]]:
    holders = defaultdict(list)
    query = "SELECT game, seat, person, name FROM seats WHERE game > 0 ORDER BY game, position"
    for row in db.execute(query):
        holders[row[0]].append(row[1:])
    return holders


def games_by_person(db: sqlite3.Connection) -> dict[int, int]:
    return dict(db.execute("SELECT person, sum(games) FROM role_totals GROUP BY person"))
