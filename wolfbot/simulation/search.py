"""Searches for rows of a ruleset that give both sides an even chance.

At each size it keeps an estimate for every row that is one change from a row it has tried, and
always plays the row that is likeliest to be even. So most games are spent on good rows, and a row
that is already even is kept.
"""

from dataclasses import dataclass, field
from math import exp, log, sqrt
from statistics import NormalDist
from typing import Literal

from msgspec.structs import replace

from wolfbot.engine.language.ruleset import Row, Ruleset, Sizes
from wolfbot.simulation.playout import Seating
from wolfbot.simulation.runner import Runner, Trial
from wolfbot.simulation.tally import Tally
from wolfbot.simulation.variants import variants

FirstPhase = Literal["by_count", "night", "day"]

_FIRST_PHASES: tuple[FirstPhase, ...] = ("by_count", "night", "day")
_EVEN = 0.025  # how far from a half a row may be for the search to stop
_FAIR = 0.04  # if a row is further than this from a half, another first phase is tried
_STEPS_A_ROW = 10  # a row's games are played in parts, so that a bad one is dropped early
_STEPS_A_SIZE = 40
_GUESS_VARIANCE = 0.03
_COST_OF_A_CHANGE = 0.15


@dataclass
class Candidate:
    row: Row
    changes: int = 0
    parent: "Candidate | None" = None
    shift: float = 0  # the guessed change from the parent, in log-odds
    tally: Tally = field(default_factory=Tally)

    @property
    def imbalance(self) -> float:
        """How far the village's share of the decided games is from a half."""
        decided = self.tally.decided
        return abs(self.tally.wins["village"] / decided - 0.5) if decided else 0.5

    def estimate(self) -> tuple[float, float]:
        """The village's log-odds and their variance: measured, or guessed from the parent."""
        if self.parent and not self.tally.games:
            mean, variance = self.parent.estimate()
            return mean + self.shift, variance + _GUESS_VARIANCE + (self.shift / 3) ** 2
        village, wolves = self.tally.wins["village"] + 1, self.tally.wins["wolves"] + 1
        return log(village / wolves), 1 / village + 1 / wolves

    def priority(self) -> float:
        mean, variance = self.estimate()
        belief, reach = NormalDist(mean, sqrt(variance)), 4 * _EVEN
        even = belief.cdf(reach) - belief.cdf(-reach)
        # Far from even, the chance rounds to 0. The small term still ranks nearer rows first.
        return (even + 1e-6 * exp(-abs(mean))) * exp(-_COST_OF_A_CHANGE * self.changes)


@dataclass(frozen=True)
class Suggestion:
    ruleset: Ruleset  # with a row for each size
    tallies: dict[int, Tally]


class Search:
    def __init__(
        self, runner: Runner, ruleset: Ruleset, seating: Seating, games: int, seed: int
    ) -> None:
        self._runner = runner
        self._ruleset = ruleset
        self._seating = seating
        self._games = games
        self._seed = seed
        self._found: dict[tuple[int, FirstPhase], Candidate] = {}

    def suggest(self, sizes: list[int]) -> Suggestion:
        """The first phase is one rule for all sizes, so it changes only if that helps overall."""
        chosen = self._ruleset.rules.first_phase
        for rival in _FIRST_PHASES:
            unfair = [size for size in sizes if self._excess([size], chosen)]
            # The unfair sizes come first: if it does not help them, the rest need no games.
            if all(
                self._excess(some, rival) < self._excess(some, chosen) for some in (unfair, sizes)
            ):
                chosen = rival
        best = {size: self._best(size, chosen) for size in sizes}
        ruleset = self._with(chosen, *(candidate.row for candidate in best.values()))
        return Suggestion(ruleset, {size: candidate.tally for size, candidate in best.items()})

    def _excess(self, sizes: list[int], first: FirstPhase) -> float:
        return sum(max(0, self._best(size, first).imbalance - _FAIR) for size in sizes)

    def _best(self, size: int, first: FirstPhase) -> Candidate:
        if first == "by_count":
            first = "night" if size % 2 else "day"
        if (size, first) not in self._found:
            self._found[size, first] = self._explore(size, first)
        return self._found[size, first]

    def _explore(self, size: int, first: FirstPhase) -> Candidate:
        row = self._ruleset.row_for(size)
        assert row
        current = Candidate(replace(row, players=Sizes(size, size)))
        known = {current.row: current}
        for _ in range(_STEPS_A_SIZE):
            self._play(current, first, -(-self._games // _STEPS_A_ROW))
            if current.tally.games == self._games and current.imbalance <= _EVEN:
                return current
            for variant, shift in variants(self._ruleset, current.row):
                known.setdefault(variant, Candidate(variant, current.changes + 1, current, shift))
            unfinished = [each for each in known.values() if each.tally.games < self._games]
            if not unfinished:
                break
            current = max(unfinished, key=Candidate.priority)

        tried = [each for each in known.values() if each.tally.games]
        best = min(tried, key=lambda each: each.imbalance + 0.5 / sqrt(each.tally.games))
        self._play(best, first, self._games)
        return best

    def _play(self, candidate: Candidate, first: FirstPhase, games: int) -> None:
        played = candidate.tally.games
        size = candidate.row.players.least
        trial = Trial(self._with(first, candidate.row), size, self._seating, self._seed)
        candidate.tally.add(self._runner.run(trial, min(games, self._games - played), played))

    def _with(self, first: FirstPhase, *rows: Row) -> Ruleset:
        rules = replace(self._ruleset.rules, first_phase=first)
        return replace(self._ruleset, rules=rules, setups=rows)
