"""The people who have a record, and the identities by which each is known.

An identity is an account, a guest's key, or else a nick. Not a user@host, which seldom lasts from
one day to the next. It is filed without case, beside its spelling, since it is the server that
decides whether two spellings are one name.
"""

import sqlite3
from collections.abc import Callable
from itertools import count

from wolfbot.text import ascii_lower

ACCOUNT, NICK = "account:", "nick:"

Fold = Callable[[str], str]


def identity(nick: str, account: str | None) -> str:
    return ACCOUNT + account if account else NICK + nick


def _readings(name: str) -> tuple[str, str, str]:
    return name, ACCOUNT + name, NICK + name


class People:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def enrol(
        self, nick: str, account: str | None, fold: Fold = ascii_lower, known_as: str = ""
    ) -> int:
        """The person's id, new if need be. From now on he is shown and found under this nick."""
        person = self.find_or_add(nick, account, fold, known_as)
        self.show_as(person, nick)
        return person

    def show_as(self, person: int, nick: str) -> None:
        """Anyone can type a guest's name, which alone has a dot. If another has it on a
        leaderboard, he is `ann.web#2`."""
        query = "SELECT 1 FROM standings JOIN people ON id = person"
        query += " WHERE board IN ('all', 'computers') AND name = ? COLLATE NOCASE AND id != ?"
        name, numbers = nick, count(2)
        while "." in nick and self._db.execute(query, (name, person)).fetchone():
            name = f"{nick}#{next(numbers)}"
        self._db.execute("UPDATE people SET name = ? WHERE id = ?", (name, person))
        self._db.execute("REPLACE INTO nicks VALUES (?, ?)", (ascii_lower(name), person))

    def find_or_add(
        self, nick: str, account: str | None, fold: Fold = ascii_lower, known_as: str = ""
    ) -> int:
        known_as = known_as or identity(nick, account)
        person = self.with_identity(known_as, fold) or self.add(nick)
        unspelt = "DELETE FROM identities WHERE identity = ? AND spelling = '' AND person = ?"
        self._db.execute(unspelt, (known_as.casefold(), person))
        self.link(known_as, person, fold)
        return person

    def add(self, name: str) -> int:
        person = self._db.execute("INSERT INTO people (name) VALUES (?)", (name,)).lastrowid
        assert person is not None
        return person

    def link(self, known_as: str, person: int, fold: Fold = ascii_lower) -> None:
        """An identity that is someone's already stays his."""
        if not self.with_identity(known_as, fold):
            row = (known_as.casefold(), known_as, person)
            self._db.execute("INSERT INTO identities VALUES (?, ?, ?)", row)

    def find(self, name: str) -> int | None:
        """Tries the name as `account:NAME` or `nick:NAME`, then as the nick that someone last
        played under, then as an account, and last as any name that only one person has."""
        person = (
            self.with_identity(name) or self.last_to_use(name) or self.with_identity(ACCOUNT + name)
        )
        query = (
            "SELECT id FROM people WHERE name = ? COLLATE NOCASE"
            " UNION SELECT person FROM identities WHERE identity IN (?, ?, ?)"
        )
        others = self._db.execute(query, (name, *map(str.casefold, _readings(name)))).fetchall()
        return person or (others[0][0] if len(others) == 1 else None)

    def called(self, name: str) -> set[int]:
        """Everyone whom a typed name could mean, as it is spelt."""
        query = "SELECT id FROM people WHERE name = ? COLLATE NOCASE"
        query += " UNION SELECT person FROM seats WHERE name = ? COLLATE NOCASE"
        shown = (person for (person,) in self._db.execute(query, (name, name)))
        found = (*map(self.with_identity, _readings(name)), self.last_to_use(name), *shown)
        return set(filter(None, found))

    def with_identity(self, known_as: str, fold: Fold = ascii_lower) -> int | None:
        """An identity whose spelling is not known is found by any."""
        query = "SELECT spelling, person FROM identities WHERE identity = ? ORDER BY spelling DESC"
        rows = self._db.execute(query, (known_as.casefold(),))
        return next((each for spelt, each in rows if fold(spelt) in ("", fold(known_as))), None)

    def identities(self, person: int) -> list[str]:
        query = "SELECT iif(spelling = '', identity, spelling) FROM identities WHERE person = ?"
        return [known_as for (known_as,) in self._db.execute(query, (person,))]

    def accounts(self, person: int) -> list[str]:
        """Each as the mask `account:NAME`."""
        return [each.casefold() for each in self.identities(person) if each.startswith(ACCOUNT)]

    def last_to_use(self, nick: str) -> int | None:
        query = "SELECT person FROM nicks WHERE nick = ?"
        row = self._db.execute(query, (ascii_lower(nick),)).fetchone()
        return int(row[0]) if row else None

    def name(self, person: int) -> str | None:
        row = self._db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
        return str(row[0]) if row else None

    def names(self) -> dict[int, str]:
        """Everyone's name, by id. An id is never given twice."""
        return dict(self._db.execute("SELECT id, name FROM people"))

    def unlisted(self) -> set[int]:
        """Those who asked to be left out of the site."""
        return {each for (each,) in self._db.execute("SELECT id FROM people WHERE NOT is_listed")}

    def is_unlisted(self, person: int) -> bool:
        query = "SELECT 1 FROM people WHERE id = ? AND NOT is_listed"
        return self._db.execute(query, (person,)).fetchone() is not None

    def set_listed(self, person: int, is_listed: bool) -> None:
        self._db.execute("UPDATE people SET is_listed = ? WHERE id = ?", (is_listed, person))
