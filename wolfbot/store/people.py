"""The people who have a record.

A person is known by account, and with no account by nick. Not by user@host, which seldom lasts
from one day to the next.
"""

import sqlite3

ACCOUNT, NICK = "account:", "nick:"


def identity(nick: str, account: str | None) -> str:
    return (ACCOUNT + account if account else NICK + nick).casefold()


class People:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def enrol(self, nick: str, account: str | None) -> int:
        """The person's id, new if need be. From now on he is shown and found under this nick."""
        known_as = identity(nick, account)
        person = self.with_identity(known_as) or self.add(nick)
        self.link(known_as, person)
        self._db.execute("UPDATE people SET name = ? WHERE id = ?", (nick, person))
        self._db.execute("REPLACE INTO nicks VALUES (?, ?)", (nick.casefold(), person))
        return person

    def add(self, name: str) -> int:
        person = self._db.execute("INSERT INTO people (name) VALUES (?)", (name,)).lastrowid
        assert person is not None
        return person

    def link(self, known_as: str, person: int) -> None:
        """An identity that is someone's already stays his."""
        self._db.execute("INSERT OR IGNORE INTO identities VALUES (?, ?)", (known_as, person))

    def find(self, name: str) -> int | None:
        """Tries the name as `account:NAME` or `nick:NAME`, then as the nick that someone last
        played under, then as an account, and last as a retired account imported from lykos."""
        person = (
            self.with_identity(name) or self.last_to_use(name) or self.with_identity(ACCOUNT + name)
        )
        return person or self._one("SELECT id FROM people WHERE name = ? COLLATE NOCASE", name)

    def with_identity(self, known_as: str) -> int | None:
        return self._one("SELECT person FROM identities WHERE identity = ?", known_as.casefold())

    def accounts(self, person: int) -> list[str]:
        """Each as `account:NAME`."""
        rows = self._db.execute("SELECT identity FROM identities WHERE person = ?", (person,))
        return [known_as for (known_as,) in rows if known_as.startswith(ACCOUNT)]

    def last_to_use(self, nick: str) -> int | None:
        return self._one("SELECT person FROM nicks WHERE nick = ?", nick.casefold())

    def name(self, person: int) -> str | None:
        row = self._db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
        return str(row[0]) if row else None

    def names(self) -> dict[int, str]:
        """Everyone's name, by id. An id is never given twice."""
        return dict(self._db.execute("SELECT id, name FROM people"))

    def unlisted(self) -> set[int]:
        """Those who asked to be left out of the site."""
        return {each for (each,) in self._db.execute("SELECT id FROM people WHERE NOT is_listed")}

    def set_listed(self, person: int, is_listed: bool) -> None:
        self._db.execute("UPDATE people SET is_listed = ? WHERE id = ?", (is_listed, person))

    def _one(self, query: str, text: str) -> int | None:
        row = self._db.execute(query, (text,)).fetchone()
        return int(row[0]) if row else None
