"""Whether guesses beat chance, by an exact permutation test.

If a measure tells nothing, a line-up's marks might as well be shuffled. A guess is then right with
the marked share as its chance, and line-ups from different games are independent.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

FALSE_ALARMS = 0.001  # of a whole run, however many measures it has


@dataclass(frozen=True)
class Guess:
    is_right: bool
    chance: float


@dataclass(frozen=True)
class LineUp:
    """Seats of one game, or two games that look alike: what each measured, and its secret."""

    values: Sequence[float]
    marks: Sequence[bool]

    def is_open(self, grain: float) -> bool:
        """There is something to guess, and something to go by."""
        return len(set(self.marks)) == 2 and max(self.values) - min(self.values) >= grain

    def guess(self, value: float, dice: random.Random) -> Guess:
        """That one of those with this value is marked."""
        tied = [mark for each, mark in zip(self.values, self.marks, strict=True) if each == value]
        return Guess(dice.choice(tied), sum(self.marks) / len(self.marks))


def luck(guesses: Sequence[Guess]) -> float:
    """How often chance does as well, or as badly: to be always wrong is to know something too."""
    ways = [1.0]  # by the number that are right
    for each in guesses:
        pairs = zip([*ways, 0], [0, *ways], strict=True)
        ways = [wrong * (1 - each.chance) + right * each.chance for wrong, right in pairs]
    right = sum(each.is_right for each in guesses)
    return min(1, 2 * sum(ways[right:]), 2 * sum(ways[: right + 1]))


def beats_chance(guesses: Sequence[Guess], among: int) -> bool:
    """`among` counts all the ways of guessing that were tried (Bonferroni's correction)."""
    return luck(guesses) * among < FALSE_ALARMS


def score(guesses: Sequence[Guess]) -> str:
    right, expected = sum(e.is_right for e in guesses), sum(e.chance for e in guesses)
    return f"right in {right} of {len(guesses)}, where chance gives {expected:.1f}"
