"""Adding a lykos community's records to ours. Whatever was taken once is never taken again."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Any

from wolfbot.store.archive import Archive
from wolfbot.store.lykos import names
from wolfbot.store.lykos.sanctions import Holder, sanctions_of
from wolfbot.store.lykos.source import Source
from wolfbot.store.people import ACCOUNT
from wolfbot.store.results import GameResult, SeatResult
from wolfbot.store.sanctions import Sanctions
from wolfbot.store.subscribers import Subscribers
from wolfbot.text import clean

# Shows the progress of a step: its items, their number, and its name.
Watch = Callable[[Iterable[Any], int, str], Iterable[Any]]


@dataclass
class Report:
    taken: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    roles: set[str] = field(default_factory=set)


def import_lykos(source: Source, db: sqlite3.Connection, channel: str, watch: Watch) -> Report:
    """All of it, or nothing."""
    db.execute("PRAGMA cache_size = -100000")  # in KB
    db.execute("BEGIN IMMEDIATE")
    with db:
        return _Import(source, db, channel).run(watch)


class _Import:
    def __init__(self, source: Source, db: sqlite3.Connection, channel: str) -> None:
        self._source, self._db, self._channel = source, db, channel
        self._archive = Archive(db)
        self._report = Report(left=Counter(source.left()))
        self._holders: dict[int, Holder] = {}  # by lykos's person
        self._players: dict[int, Holder] = {}  # by lykos's player, which is one account
        self._forgotten: dict[int, int] = {}  # by lykos's player, what he is rated as

    def run(self, watch: Watch) -> Report:
        archive, taken = self._archive, self._report.taken
        self._take_people()
        games = watch(self._source.games_with_seats(), self._source.games, "Reading games")
        archive.totals.add(self._take_games(games))
        self._take_pings()
        for what, origin, sanction in sanctions_of(self._source, self._holders):
            taken[what] += Sanctions(self._db).add(sanction, f"{self._source.name} {origin}")
        if taken["games"]:
            (total,) = self._db.execute("SELECT count(ended_at) FROM games").fetchone()
            archive.standings.rebuild(watch(archive.standings.all_games(), total, "Rating games"))
        if taken.total():
            archive.note_revision()
        return self._report

    def _take_people(self) -> None:
        people, known, report = self._archive.people, self._known("person"), self._report
        for theirs, group in groupby(self._source.rows("accounts"), itemgetter(0)):
            rows = [(player, "_".join(clean(name).split()), on) for _, player, name, on in group]
            # A retired account may be someone else's by now.
            accounts = tuple(ACCOUNT + name for _, name, active in rows if active)
            person = known.get(theirs)
            if person is None:
                person = next(filter(None, map(people.with_identity, accounts)), None)
                person = person or people.add(rows[0][1])
                self._remember("person", theirs, person)
                report.taken["people"] += 1
            if (name := people.name(person)) is None:
                report.left["people who were forgotten here"] += 1
                self._forgotten |= {player: person for player, _, _ in rows}
                continue
            for account in accounts:
                people.link(account, person)
                if people.with_identity(account) != person:
                    report.left["links to an account that has its own record here"] += 1
            self._holders[theirs] = holder = Holder(
                person, name, tuple(map(str.casefold, accounts))
            )
            self._players |= {player: holder for player, _, _ in rows}

    def _take_games(self, games: Iterable[tuple[Any, list[Any]]]) -> Iterator[GameResult]:
        known, report = self._known("game"), self._report
        number = self._db.execute("SELECT min(number) FROM games WHERE number < 0").fetchone()[0]
        for (theirs, mode, started, ended, size, winner), rows in games:
            if theirs in known:
                self._rate_the_forgotten_as_before(known[theirs], rows)
                continue
            if not (started or ended) or not rows:
                report.left["games with no date or no players"] += 1
                continue
            number = (number or 0) - 1
            ruleset, size = names.ruleset(mode), size or len(rows)
            seats = [self._seat(seat, ruleset, *row[1:]) for seat, row in enumerate(rows)]
            started, ended, winner = started or ended, ended or started, names.winner(winner)
            self._db.execute(
                "INSERT INTO games (number, channel, ruleset, players, started_at, ended_at,"
                " winner, computers) VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
                (number, self._channel, ruleset, size, started, ended, winner),
            )
            game = GameResult(number, ruleset, size, False, ended, winner, seats)
            self._archive.add_seats(game)
            self._remember("game", theirs, number)
            report.taken["games"] += 1
            yield game

    def _rate_the_forgotten_as_before(self, game: int, rows: list[Any]) -> None:
        """A forgotten player's seat may not say whose it was, but the source still knows."""
        query = "UPDATE seats SET rated_as = ? WHERE game = ? AND position = ? AND person IS NULL"
        for position, (_, player, *_) in enumerate(rows):
            if person := self._forgotten.get(player):
                self._db.execute(query, (person, game, position))

    def _seat(
        self, seat: int, mode: str, player: int, won: bool, counts: bool, roles: str
    ) -> SeatResult:
        role, team = names.role_and_team(roles, mode)
        self._report.roles.add(role)
        if names.SEPARATOR in roles:
            self._report.left["second roles (a seat is recorded under one)"] += 1
        if not counts:
            self._report.left["results that lykos did not count either"] += 1
        if holder := self._players.get(player):
            return SeatResult(seat, holder.person, holder.name, role, role, team, won, counts)
        self._report.left["results of players with no account or no record"] += 1
        rated_as = self._forgotten.get(player)
        return SeatResult(seat, None, None, role, role, team, won, counts, rated_as=rated_as)

    def _take_pings(self) -> None:
        known, subscribers = self._known("ping"), Subscribers(self._db)
        wishes = subscribers.of(self._channel)
        for theirs, players in self._source.rows("pings"):
            holder = self._holders.get(theirs)
            if holder and holder.accounts and theirs not in known:
                for account in set(holder.accounts) - wishes.keys():
                    subscribers.add(self._channel, account, players, holder.name)
                self._remember("ping", theirs, holder.person)
                self._report.taken["pingif settings"] += 1

    def _known(self, kind: str) -> dict[int, int]:
        query = "SELECT their_id, our_id FROM imported WHERE source = ? AND kind = ?"
        return dict(self._db.execute(query, (self._source.name, kind)))

    def _remember(self, kind: str, theirs: int, ours: int) -> None:
        row = (self._source.name, kind, theirs, ours)
        self._db.execute("INSERT INTO imported VALUES (?, ?, ?, ?)", row)
