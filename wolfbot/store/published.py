"""What the site reads of all finished games at once, to tell which of its pages are out of date."""

import sqlite3
from collections import defaultdict


def seating_by_game(db: sqlite3.Connection) -> dict[int, str]:
    """A text that changes when a game's player is forgotten, left out or given a record."""
    return dict(
        db.execute(
            "SELECT game, group_concat(printf('%d %d %d %s',"
            " id, is_listed, id IN (SELECT person FROM role_totals), seats.name))"
            " FROM seats LEFT JOIN people ON id = person WHERE game > 0 GROUP BY game"
        )
    )


def unlisted_seats(db: sqlite3.Connection) -> dict[int, set[int]]:
    """For each game, the seats whose names would give away someone who said `site off`."""
    unlisted = "SELECT id FROM people WHERE NOT is_listed"
    query = f"SELECT game, seat FROM seats WHERE coalesce(person, named_after) IN ({unlisted})"
    seats = defaultdict(set)
    for game, seat in db.execute(query):
        seats[game].add(seat)
    return dict(seats)


def games_by_person(db: sqlite3.Connection) -> dict[int, int]:
    return dict(db.execute("SELECT person, sum(games) FROM role_totals GROUP BY person"))
