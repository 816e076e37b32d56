"""Running totals by person and role, and by ruleset and size, so that no query reads every game."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wolfbot.store.results import GameResult
from wolfbot.text import as_id


class RoleTotal(NamedTuple):
    with_computers: bool
    role: str  # as dealt
    team: str  # at the end
    games: int
    wins: int


class RulesetTotal(NamedTuple):
    with_computers: bool
    players: int
    winner: str
    games: int


class Totals:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, games: Iterable[GameResult]) -> None:
        endings: Counter[tuple[object, ...]] = Counter()
        played: Counter[tuple[object, ...]] = Counter()
        won: Counter[tuple[object, ...]] = Counter()
        for game in games:
            if game.winner is not None and any(seat.counts for seat in game.seats):
                endings[as_id(game.ruleset), game.with_computers, game.players, game.winner] += 1
            for seat in game.seats:
                if seat.counts and seat.person:
                    key = seat.person, game.with_computers, seat.role, seat.team
                    played[key] += 1
                    won[key] += seat.won
        self._db.executemany(
            "INSERT INTO ruleset_totals VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (ruleset, with_computers, players, winner)"
            " DO UPDATE SET games = games + excluded.games",
            [(*key, count) for key, count in endings.items()],
        )
        self._db.executemany(
            "INSERT INTO role_totals VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (person, with_computers, role, team)"
            " DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins",
            [(*key, count, won[key]) for key, count in played.items()],
        )

    def of_person(self, person: int) -> list[RoleTotal]:
        """The most played first."""
        rows = self._db.execute(
            "SELECT with_computers, role, team, games, wins FROM role_totals WHERE person = ?"
            " ORDER BY games DESC, role",
            (person,),
        )
        return [RoleTotal(*row) for row in rows]

    def of_ruleset(self, ruleset: str) -> list[RulesetTotal]:
        """The smallest table first."""
        rows = self._db.execute(
            "SELECT with_computers, players, winner, games FROM ruleset_totals WHERE ruleset = ?"
            " ORDER BY players, games DESC",
            (as_id(ruleset),),
        )
        return [RulesetTotal(*row) for row in rows]

    def rulesets(self) -> list[str]:
        """The ids of all that have a result, the most played first."""
        query = "SELECT ruleset FROM ruleset_totals GROUP BY ruleset ORDER BY sum(games) DESC"
        return [ruleset for (ruleset,) in self._db.execute(query)]


def wins_by(field: str, totals: Iterable[RoleTotal]) -> dict[str, tuple[int, int]]:
    """Wins and games for each `role` or each `team`, the most played first."""
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for total in totals:
        played[getattr(total, field)] += total.games
        won[getattr(total, field)] += total.wins
    return {key: (won[key], games) for key, games in played.most_common()}
