"""The shape of a rating's chart, in percent of its width and height."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_MOST_POINTS = 240
_MOST_LINES = 5
_STEPS = (10, 20, 50, 100, 200, 500, 1000)


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    grid: list[tuple[int, float]]  # a round rating, and its height


def chart_of(ratings: Sequence[float]) -> Chart:
    """`ratings` has the starting rating, and then at least one more: one after each game."""
    least, most = min(ratings), max(ratings)
    step = next((s for s in _STEPS if most - least <= s * (_MOST_LINES - 2)), _STEPS[-1])
    bottom = math.floor(least / step) * step
    top = max(math.ceil(most / step) * step, bottom + step)

    def height(rating: float) -> float:
        return round(100 * (top - rating) / (top - bottom), 1)

    last = len(ratings) - 1
    shown = [*range(0, last, math.ceil(last / _MOST_POINTS)), last]
    return Chart(
        [(round(100 * index / last, 1), height(ratings[index])) for index in shown],
        [(rating, height(rating)) for rating in range(bottom, top + 1, step)],
    )
