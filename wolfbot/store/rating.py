"""The rating: Elo, with a handicap for each team that is learnt from the community's own games.

A player gains by winning more often than others do on the same team, in the same ruleset and at
the same size of table. Libraries such as openskill add up the skill of a team's members, so they
take seven against two for a foregone conclusion.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from wolfbot.store.results import SeatResult

START = 1500.0
MOST_PER_GAME = 16  # Elo's K: low, since one player seldom decides a game
TENFOLD = 400  # a lead of this many points makes the odds ten times better
EVEN_GAMES = 4  # a team's history starts as this many games, half of them won


class Score(Struct):
    rating: float = START
    games: int = 0
    wins: int = 0
    streak: int = 0  # wins in a row, up to the last game
    best_streak: int = 0

    def count(self, won: bool) -> None:
        self.games += 1
        self.wins += won

    def add(self, won: bool, chance: float) -> None:
        self.count(won)
        self.rating += MOST_PER_GAME * (won - chance)
        self.streak = self.streak + 1 if won else 0
        if self.streak > self.best_streak:
            self.best_streak = self.streak


class TeamHistory(Struct):
    """How a team has fared in one ruleset, at one size of table."""

    games: int = 0
    wins: float = 0  # a game counts by the share of the team who won it

    @property
    def odds(self) -> float:
        return (self.wins + EVEN_GAMES / 2) / (self.games - self.wins + EVEN_GAMES / 2)


def rate(seats: Sequence[SeatResult], scores: Sequence[Score], odds: Mapping[str, float]) -> None:
    """Adds one game to each seat's score. `odds` are each team's, among equal players."""
    everyone = sum(score.rating for score in scores)
    ratings: dict[str, list[float]] = {}
    for seat, score in zip(seats, scores, strict=True):
        ratings.setdefault(seat.team, []).append(score.rating)
    opposition = {
        team: (everyone - sum(own)) / others if (others := len(seats) - len(own)) else START
        for team, own in ratings.items()
    }
    for seat, score in zip(seats, scores, strict=True):
        own_odds = odds[seat.team] * 10 ** ((score.rating - opposition[seat.team]) / TENFOLD)
        score.add(seat.won, own_odds / (1 + own_odds))
