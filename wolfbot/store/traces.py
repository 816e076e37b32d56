"""Finding all that the database holds of one person."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import Any

from wolfbot.store.causes import StoreError
from wolfbot.store.people import ACCOUNT, NICK, People

_IN_A_NICK = r"[\w\[\]\\`^{}|-]"


class Traces:
    """`name` is a nick or an account, `nick:NAME` or `account:NAME`, or the mask of a ban."""

    def __init__(self, db: sqlite3.Connection, name: str) -> None:
        self._db, name = db, name.casefold()
        self.people = _people_called(db, name)
        self._accounts = {each for person in self.people for each in People(db).accounts(person)}
        if name.startswith(ACCOUNT) or not (self.people or name.startswith(NICK)):
            self._accounts.add(ACCOUNT + _bare(name))
        self._nicks = {_bare(name), *self._own("nick", "nicks")} - {"", "*"}
        self._hosts: set[str] = set()
        self._names = {*self._nicks, *map(_bare, self._accounts), *self._own("name", "seats")}

        self.games = self._seats()  # his positions in each
        records = db.execute("SELECT channel, record FROM tables").fetchall()
        self._records = {channel: json.loads(record) for channel, record in records}
        self._hosts = {
            each.get("userhost", "").casefold() for each in self._persons_in(self._records)
        } - {""}
        self.sanctions = self._rows("SELECT id, name, masks FROM sanctions")
        self.wishes = self._rows("SELECT rowid, name, mask FROM subscribers")
        self.mention = _any_of({*self._names, *self._hosts, *map(_host, self._hosts)})

    def __bool__(self) -> bool:
        has_rows = any((self.people, self.games, self.sanctions, self.wishes))
        return has_rows or self.is_in(self._records) or self._is_in_the_log()

    def running_game(self) -> str | None:
        """The channel in which he is part of an unfinished game, if any."""
        found = (channel for channel, each in self._records.items() if self.is_in(each.get("game")))
        return next(found, None)

    def namesakes(self) -> list[str]:
        """The identities of others who have played under one of his names."""
        rows = self._db.execute(
            "SELECT identity, person, name FROM identities"
            " JOIN (SELECT DISTINCT person, name FROM seats) USING (person)"
        )
        others = (row for row in rows if row[1] not in self.people)
        names = {name.casefold() for name in self._names}
        return sorted({known_as for known_as, _, name in others if name.casefold() in names})

    def is_in(self, stored: Any) -> bool:
        """Whether any `Person` in this JSON data is he."""
        return any(self._persons_in(stored))

    def is_his_mask(self, mask: str) -> bool:
        nick, _, userhost = mask.casefold().rpartition("!")
        is_his_host = nick in ("", "*") and userhost in self._hosts
        return mask in self._accounts or nick in self._nicks or is_his_host

    def _is_in_the_log(self) -> bool:
        """Finds an admin who never played, or a nick that only an admin's command mentions."""
        rows = self._db.execute("SELECT author, command FROM admin_log")
        names = (name for author, command in rows for name in (author, *command.split()[1:2]))
        return any(map(self.mention.fullmatch, names))

    def _own(self, column: str, table: str) -> set[str]:
        query = f"SELECT DISTINCT {column} FROM {table} WHERE person = ?"
        rows = (row for person in self.people for row in self._db.execute(query, (person,)))
        return {text for (text,) in rows}

    def _seats(self) -> dict[int, set[int]]:
        query = "SELECT game, position FROM seats WHERE person = ?"
        rows = [row for person in self.people for row in self._db.execute(query, (person,))]
        rows += [(game, at) for game, _, at in computers_named_after(self._db, self._names)]
        games = defaultdict(set)
        for game, position in rows:
            games[game].add(position)
        return dict(games)

    def _persons_in(self, stored: Any) -> Iterator[dict[str, Any]]:
        if isinstance(stored, dict) and "nick" in stored:
            account = (ACCOUNT + (stored.get("account") or "")).casefold()
            if self._is_he(stored["nick"], {account} - {ACCOUNT}):
                yield stored
        elif isinstance(stored, dict | list):
            for part in stored.values() if isinstance(stored, dict) else stored:
                yield from self._persons_in(part)

    def _is_he(self, nick: str, accounts: set[str]) -> bool:
        """A matching nick is enough, unless its user had an account that is not his."""
        if accounts & self._accounts:
            return True
        is_other = bool(accounts and self.people and self._accounts)
        return nick.casefold() in self._nicks and not is_other

    def _rows(self, query: str) -> list[int]:
        """The ids of his rows, from a query for an id, a name and masks. The rows that name him
        reveal his hosts, which then find the rows that hold only a mask."""
        rows = [(row, name, masks.split()) for row, name, masks in self._db.execute(query)]
        found = set()
        for row, name, masks in rows:
            accounts = {mask for mask in masks if mask.startswith(ACCOUNT)}
            if self._is_he(name, accounts) or self.is_his_mask(name):
                found.add(row)
                self._accounts |= accounts
                self._names |= set(map(_bare, accounts))
                hosts = (mask.rpartition("!")[2] for mask in masks if "@" in mask)
                self._hosts |= {host for host in hosts if "*" not in host}
        return [row for row, name, _ in rows if row in found or self.is_his_mask(name)]


def computers_named_after(db: sqlite3.Connection, names: Set[str]) -> list[tuple[int, int, int]]:
    """The game, seat and position of each. A computer that takes over ann's seat is `ann.bot`."""
    if not names:
        return []
    query = "SELECT game, seat, position, name FROM seats WHERE person IS NULL AND name IS NOT NULL"
    named = _any_of(names)
    return [row[:3] for row in db.execute(query) if named.match(row[3])]


def _people_called(db: sqlite3.Connection, name: str) -> set[int]:
    people = People(db)
    if name.startswith((ACCOUNT, NICK)):
        return set(filter(None, [people.with_identity(name)]))
    guest, owner = people.with_identity(NICK + name), people.with_identity(ACCOUNT + name)
    user = people.last_to_use(name)
    if owner and user not in (None, guest, owner):
        query = "SELECT identity FROM identities WHERE person = ?"
        (other,) = db.execute(query, (user,)).fetchone()
        raise StoreError(f"Two people go by that name. Say which: {ACCOUNT}{name} or {other}.")
    return set(filter(None, [guest, owner, user])) or set(filter(None, [people.find(name)]))


def _bare(name: str) -> str:
    return name.removeprefix(ACCOUNT).removeprefix(NICK)


def _host(userhost: str) -> str:
    return userhost.rpartition("@")[2]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the words as a whole nick, with or without underscores after it."""
    plain = sorted(filter(None, words), key=len, reverse=True)
    choice = "|".join(map(re.escape, plain)) or "(?!)"
    return re.compile(rf"(?<!{_IN_A_NICK})(?:{choice})_*(?!{_IN_A_NICK})", re.IGNORECASE)
