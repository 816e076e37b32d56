"""The leaderboards, updated after each game. They can always be rebuilt from the `seats` table."""

import re
import sqlite3
import time
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import astuple

from wolfbot.store.rating import Score, TeamHistory, rate
from wolfbot.store.results import GameResult, SeatResult
from wolfbot.text import as_id

# A board is one of these, or a month. Games with computer players count on their own board alone.
ALL_TIME, WITH_COMPUTERS = "all", "computers"

_SCORE = "rating, games, wins, streak, best_streak"
_STANDING = f"SELECT person, name, {_SCORE} FROM standings JOIN people ON id = person"


class Standing(NamedTuple):
    rank: int
    person: int
    name: str
    rating: float
    games: int
    wins: int
    streak: int
    best_streak: int


class Appearance(NamedTuple):
    """A person's part in one game that counted."""

    game: int  # below zero if it was imported
    ended_at: float
    ruleset: str
    players: int
    with_computers: bool
    role: str
    team: str
    won: bool
    rating: float  # afterwards: for all time, or with computers


def month_of(moment: float) -> str:
    """The name of that month's board, such as `2026-01`. Months are in UTC."""
    return time.strftime("%Y-%m", time.gmtime(moment))


def month_named(typed: str) -> str | None:
    """The board of a month that was typed like `2026-01`, `2026/1` or `1.2026`."""
    year, month = "(?P<year>[1-9][0-9]{3})", "(?P<month>0?[1-9]|1[0-2])"
    for pattern in (f"{year}[-/.]{month}", f"{month}[-/.]{year}"):
        if found := re.fullmatch(pattern, typed.strip()):
            return f"{found['year']}-{found['month']:0>2}"
    return None


class Standings:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def top(self, board: str, most: int = -1) -> list[Standing]:
        query = f"{_STANDING} WHERE board = ? ORDER BY rating DESC, person LIMIT ?"
        standings: list[Standing] = []
        for place, row in enumerate(self._db.execute(query, (board, most)), start=1):
            is_tied = standings and standings[-1].rating == row[2]
            standings.append(Standing(standings[-1].rank if is_tied else place, *row))
        return standings

    def of_person(self, board: str, person: int) -> Standing | None:
        query = f"{_STANDING} WHERE board = ? AND person = ?"
        if not (row := self._db.execute(query, (board, person)).fetchone()):
            return None
        query = "SELECT count(*) FROM standings WHERE board = ? AND rating > ?"
        return Standing(self._db.execute(query, (board, row[2])).fetchone()[0] + 1, *row)

    def history(self, person: int) -> list[Appearance]:
        """The oldest first."""
        rows = self._db.execute(
            "SELECT number, ended_at, ruleset, players, computers > 0, role, team, won, rating"
            " FROM seats JOIN games ON number = seats.game WHERE person = ? AND counts"
            " ORDER BY ended_at, number",
            (person,),
        )
        return [Appearance(*row) for row in rows]

    def add(self, games: Iterable[GameResult]) -> None:
        """In the order in which they ended."""
        update = _Update(self._db)
        for game in games:
            update.add(game)
        update.save()

    def rebuild(self, games: Iterable[GameResult] | None = None) -> None:
        """Rates every game afresh. `games` is `self.all_games()`, for a caller who watches them."""
        self._db.execute("DELETE FROM standings")
        self._db.execute("DELETE FROM team_totals")
        self.add(self.all_games() if games is None else games)

    def all_games(self) -> Iterator[GameResult]:
        games = self._db.execute(
            "SELECT number, ruleset, players, computers > 0, ended_at, winner, is_rated FROM games"
            " WHERE ended_at IS NOT NULL ORDER BY ended_at, number"
        )
        for *row, is_rated in games.fetchall():
            yield GameResult._make((*row, seats_of(self._db, row[0]), is_rated))


def seats_of(db: sqlite3.Connection, game: int) -> list[SeatResult]:
    query = f"SELECT {', '.join(SeatResult._fields)} FROM seats WHERE game = ? ORDER BY position"
    return list(map(SeatResult._make, db.execute(query, (game,))))


class _Update:
    """Reads each score once and writes it once, however many games change it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._scores: dict[tuple[str, int], Score] = {}
        self._forgotten: dict[tuple[str, int], Score] = {}  # never saved
        self._teams: dict[tuple[str, bool, int, str], TeamHistory] = {}

    def add(self, game: GameResult) -> None:
        counted = {position: seat for position, seat in enumerate(game.seats) if seat.counts}
        seats = list(counted.values())
        odds = self._count_teams(game, seats)
        month = month_of(game.ended_at)
        for board in [WITH_COMPUTERS] if game.with_computers else [month, ALL_TIME]:
            scores = [self._score(board, seat) for seat in seats]
            if game.is_rated:
                rate(seats, scores, odds)
            else:
                for seat, score in zip(seats, scores, strict=True):
                    score.count(seat.won)
        self._db.executemany(  # the last board's ratings are the history
            "UPDATE seats SET rating = ? WHERE game = ? AND position = ?",
            [(score.rating, game.number, at) for at, score in zip(counted, scores, strict=True)],
        )

    def save(self) -> None:
        scores = [(*key, *astuple(score)) for key, score in self._scores.items()]
        self._db.executemany("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)", scores)
        teams = [(*key, *astuple(history)) for key, history in self._teams.items() if history.games]
        self._db.executemany("REPLACE INTO team_totals VALUES (?, ?, ?, ?, ?, ?)", teams)

    def _count_teams(self, game: GameResult, seats: list[SeatResult]) -> dict[str, float]:
        """Returns each team's odds as they stood before this game."""
        odds, table = {}, (as_id(game.ruleset), game.with_computers, game.players)
        for team, members in groupby(sorted(seats, key=_team), _team):
            history, won = self._history((*table, team)), [seat.won for seat in members]
            odds[team] = history.odds
            if game.is_rated and game.winner is not None:
                history.games += 1
                history.wins += sum(won) / len(won)
        return odds

    def _history(self, key: tuple[str, bool, int, str]) -> TeamHistory:
        if key not in self._teams:
            query = "SELECT games, wins FROM team_totals"
            query += " WHERE (ruleset, with_computers, players, team) = (?, ?, ?, ?)"
            self._teams[key] = TeamHistory(*self._db.execute(query, key).fetchone() or ())
        return self._teams[key]

    def _score(self, board: str, seat: SeatResult) -> Score:
        if seat.rated_as is not None:
            return self._forgotten.setdefault((board, seat.rated_as), Score())
        if seat.person is None:
            return Score()
        if (key := (board, seat.person)) not in self._scores:
            query = f"SELECT {_SCORE} FROM standings WHERE board = ? AND person = ?"
            self._scores[key] = Score(*self._db.execute(query, key).fetchone() or ())
        return self._scores[key]


def _team(seat: SeatResult) -> str:
    return seat.team
