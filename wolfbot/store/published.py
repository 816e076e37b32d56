"""What the site reads of all finished games at once, to tell which of its pages are out of date."""

import sqlite3


def seating_by_game(db: sqlite3.Connection) -> dict[int, str]:
    """A text that changes when a game's player is forgotten, left out or given a record."""
    return dict(
        db.execute(
            "SELECT game, group_concat(printf('%d %d %d %s',"
            " id, is_listed, id IN (SELECT person FROM role_totals), seats.name))"
            " FROM seats LEFT JOIN people ON id = coalesce(person, named_after)"
            " WHERE game > 0 GROUP BY game"
        )
    )


def games_by_person(db: sqlite3.Connection) -> dict[int, int]:
    return dict(db.execute("SELECT person, sum(games) FROM role_totals GROUP BY person"))
