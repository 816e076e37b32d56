"""Adds up the results of many games, in a fixed amount of memory."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Winner
from wolfbot.engine.state import State

_Z95 = 1.959964
LOPSIDED = 0.6
_TEAMS = ("village", "wolves")
_FEWEST_TO_COMPARE = 10  # games with a role, and games without it


@dataclass(frozen=True)
class Worth:
    """How much more often the village wins with a role dealt than without it."""

    gain: float
    margin: float  # half of the 95% interval
    games: int  # the games with the role or those without it, whichever are fewer

    def is_real(self, among: int) -> bool:
        """Whether the gain is too big to be luck, allowing for how many figures it is `among`."""
        needed = NormalDist().inv_cdf(1 - 0.025 / among) / _Z95
        return self.games >= _FEWEST_TO_COMPARE and abs(self.gain) > needed * self.margin


@dataclass
class Tally:
    games: int = 0
    wins: Counter[Winner] = field(default_factory=Counter)
    days: int = 0
    dealt: Counter[RoleId] = field(default_factory=Counter)  # games with each role
    won_with: Counter[RoleId] = field(default_factory=Counter)  # of those, the village's wins

    def record(self, end: State) -> None:
        roles = {part for card in end.dealt for part in card.parts} - {end.ruleset.stock.plain}
        self.games += 1
        self.wins[end.winner or "nobody"] += 1
        self.days += end.day
        self.dealt.update(roles)
        if end.winner == "village":
            self.won_with.update(roles)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.days += other.days
        self.dealt += other.dealt
        self.won_with += other.won_with

    def rate(self, winner: Winner) -> float:
        return self.wins[winner] / self.games

    def interval(self, winner: Winner) -> tuple[float, float]:
        return wilson(self.wins[winner], self.games)

    @property
    def decided(self) -> int:
        """The games that either team won."""
        return sum(self.wins[team] for team in _TEAMS)

    @property
    def others(self) -> dict[Winner, int]:
        """The wins of lovers and loners."""
        return {who: n for who, n in sorted(self.wins.items()) if who not in (*_TEAMS, "nobody")}

    @property
    def favoured(self) -> Winner | None:
        """The side that wins over 60% of the decided games, if that cannot be luck."""
        for side in _TEAMS:
            won = self.wins[side]
            if won > LOPSIDED * self.decided and wilson(won, self.decided)[0] > 0.5:
                return side
        return None

    def worths(self) -> dict[RoleId, Worth]:
        """For each role that was dealt in some games and not in others."""
        worths = {}
        for role, games in sorted(self.dealt.items()):
            if rest := self.games - games:
                won = self.won_with[role]
                won_without = self.wins["village"] - won
                spread = _variance(won, games) + _variance(won_without, rest)
                gain = won / games - won_without / rest
                worths[role] = Worth(gain, _Z95 * sqrt(spread), min(games, rest))
        return worths


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval, by a method that stays sound near 0% and 100%."""
    centre = wins + _Z95**2 / 2
    reach = _Z95 * sqrt(wins * (games - wins) / games + _Z95**2 / 4)
    scale = games + _Z95**2
    return max(0, (centre - reach) / scale), min(1, (centre + reach) / scale)


def _variance(wins: int, games: int) -> float:
    # One more win and loss, so that a few games that all agree do not look certain.
    rate = (wins + 1) / (games + 2)
    return rate * (1 - rate) / (games + 2)
