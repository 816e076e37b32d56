"""Finding all that the database holds of one person."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from wolfbot.store.causes import StoreError
from wolfbot.store.people import ACCOUNT, NICK, People
from wolfbot.text import ascii_lower

_IN_A_NICK = r"[\w\[\]\\`^{}|-]"


class Traces:
    """`name` is a nick or an account, `nick:NAME` or `account:NAME`, or the mask of a ban."""

    def __init__(self, db: sqlite3.Connection, name: str) -> None:
        self._db, people = db, People(db)
        self.people = _person_called(db, name)
        identities = [each for person in self.people for each in people.identities(person)]
        if not self.people:
            is_explicit = name.casefold().startswith((ACCOUNT, NICK))
            identities = [name] if is_explicit else [ACCOUNT + name, NICK + name]
        self._is_anyone_so_called = not self.people and not name.casefold().startswith(NICK)
        self._accounts = {e.casefold() for e in identities if e.casefold().startswith(ACCOUNT)}
        self._others_names = self._names_of_others()
        names = {*map(_bare, identities), *self._own("nick", "nicks"), *self._own("name", "seats")}
        self._names = {name.rstrip("*") for name in names} - {""}
        # Without an account, a nick is the guest's who has a record under it, if there is one.
        self._nicks = {
            nick.casefold() if nick.casefold() not in self._others_names else ascii_lower(nick)
            for nick in self._names
            if people.with_identity(NICK + nick) in (None, *self.people)
        }
        self._hosts: set[str] = set()

        self.games = self._seats()  # his positions in each
        records = db.execute("SELECT channel, record FROM tables").fetchall()
        self._records = {channel: json.loads(record) for channel, record in records}
        self._hosts = {
            each.get("userhost", "").casefold() for each in self._persons_in(self._records)
        } - {""}
        self.sanctions = self._rows("SELECT id, name, masks FROM sanctions")
        self.wishes = self._rows("SELECT rowid, name, mask FROM subscribers")
        self.mention = self._pattern()

    def __bool__(self) -> bool:
        has_rows = any((self.people, self.games, self.sanctions, self.wishes))
        return has_rows or self.is_in(self._records) or self._is_in_the_log()

    def running_game(self) -> str | None:
        """The channel in which he is part of an unfinished game, if any."""
        found = (channel for channel, each in self._records.items() if self.is_in(each.get("game")))
        return next(found, None)

    def namesakes(self) -> list[str]:
        """The identities of others who have played under one of his names."""
        people = People(self._db)
        others = {each for name in self._names for each in _users_of(self._db, name)} - self.people
        return sorted(known_as for other in others for known_as in people.identities(other))

    def is_in(self, stored: Any) -> bool:
        """Whether any `Person` in this JSON data is he."""
        return any(self._persons_in(stored))

    def is_his_mask(self, mask: str) -> bool:
        nick, _, userhost = mask.rpartition("!")
        is_his_host = nick in ("", "*") and userhost.casefold() in self._hosts
        return mask in self._accounts or self._is_his_nick(nick) or is_his_host

    def _is_his_nick(self, nick: str) -> bool:
        has_twin = nick.casefold() in self._others_names
        return (ascii_lower(nick) if has_twin else nick.casefold()) in self._nicks

    def _names_of_others(self) -> dict[str, set[str]]:
        """Each name that someone else goes by, without case, and its spellings."""
        rows = self._db.execute(
            "SELECT nick, person FROM nicks UNION SELECT name, id FROM people"
            " UNION SELECT iif(spelling = '', identity, spelling), person FROM identities"
        )
        names = defaultdict(set)
        for name, person in rows:
            if self.people and person not in self.people:
                names[_bare(name).casefold()].add(ascii_lower(_bare(name)))
        return dict(names)

    def _pattern(self) -> re.Pattern[str]:
        """Finds him in free text. A name that another goes by is that other's, and stays."""
        words = {word: re.escape(word) for word in (*self._hosts, *map(_host, self._hosts)) if word}
        for name in self._names:
            if not (spellings := self._others_names.get(name.casefold())):
                words |= {each: re.escape(each) for each in (name, name.casefold())}
            elif ascii_lower(name) not in spellings:
                words[name] = f"(?a:{re.escape(name)})"  # only ASCII letters may differ in case
        choice = "|".join(words[word] for word in sorted(words, key=len, reverse=True)) or "(?!)"
        return re.compile(rf"(?<!{_IN_A_NICK})(?:{choice})_*(?!{_IN_A_NICK})", re.IGNORECASE)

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
        query = "SELECT game, position FROM seats WHERE ? IN (person, named_after)"
        rows = [row for person in self.people for row in self._db.execute(query, (person,))]
        games = defaultdict(set)
        for game, position in rows:
            games[game].add(position)
        return dict(games)

    def _persons_in(self, stored: Any) -> Iterator[dict[str, Any]]:
        if isinstance(stored, dict) and (entrant := stored.get("entrant")):
            if entrant["record"] in self.people:
                yield stored["person"] or {"nick": entrant["name"]}
            yield from self._persons_in(stored.get("former"))
        elif isinstance(stored, dict) and "nick" in stored:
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
        return self._is_his_nick(nick) and (not accounts or self._is_anyone_so_called)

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


def _person_called(db: sqlite3.Connection, name: str) -> set[int]:
    """One person or none. Raises if the name could mean more."""
    people, found = People(db), _users_of(db, name)
    choices = [_identity_of(people, each) for each in found]
    if found and not name.casefold().startswith((ACCOUNT, NICK)):
        query = "SELECT name, masks FROM sanctions UNION SELECT name, mask FROM subscribers"
        rows = (
            masks for nick, masks in db.execute(query) if ascii_lower(nick) == ascii_lower(name)
        )
        accounts = {mask for masks in rows for mask in masks.split() if mask.startswith(ACCOUNT)}
        choices += [account for account in accounts if not people.called(account)]
    if not found and (twin := people.find(name)):
        raise StoreError(
            "Nobody spells that name so, and nothing was changed."
            f" If you mean {people.name(twin)}, say: {_identity_of(people, twin)}."
        )
    if len(choices) > 1:
        raise StoreError(
            "More than one person goes by that name, and nothing was changed."
            f" Say which: {' or '.join(sorted(choices))}. If they are one person, forget each."
        )
    return found


def _identity_of(people: People, person: int) -> str:
    return next(iter(people.identities(person)), f"#{person}")


def _users_of(db: sqlite3.Connection, name: str) -> set[int]:
    """`#12` names a person who has no identity left, such as a retired account from lykos."""
    people = People(db)
    if re.fullmatch(r"#[0-9]{1,18}", name):
        return {int(name[1:])} & people.names().keys()
    return people.called(name)


def _bare(name: str) -> str:
    return re.sub(f"^({ACCOUNT}|{NICK})", "", name, flags=re.IGNORECASE)


def _host(userhost: str) -> str:
    return userhost.rpartition("@")[2]
