"""Checks that the bot's memory does not go on growing."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from tests.soak.findings import Findings

MOST_GROWTH_MB = 3.0  # SQLite's page cache alone may take 2
# In games. The computers' caches are the last to fill, and count only in what is resident.
WARM_AFTER = {"held": 60, "resident": 400}
SPANS = 5


class Size(NamedTuple):
    games: int  # that are finished
    held: float  # MB of objects, outside the caches that have a limit
    resident: float  # MB


def judge_memory(name: str, sizes: list[Size], findings: Findings) -> str:
    """A leak grows in most spans of the games, and a step, as after a reload, in one."""
    first, last, told = sizes[0].games, sizes[-1].games, []
    for measure, least in WARM_AFTER.items():
        warm = first + max(least, (last - first) / 4)
        if last - warm < 4 * SPANS:
            told.append(f"{getattr(sizes[-1], measure):.1f} MB {measure}, too soon to judge")
            continue
        marks = [warm + (last - warm) * span // SPANS for span in range(SPANS + 1)]
        series = [next(getattr(s, measure) for s in sizes if s.games >= mark) for mark in marks]
        listed = ", ".join(f"{each:.1f}" for each in series)
        told.append(f"{listed} MB {measure} from game {warm:.0f} to {last}")
        if SPANS * median(after - before for before, after in pairwise(series)) > MOST_GROWTH_MB:
            findings.fail("memory", f"{name}: {told[-1]}")
    return "; ".join(told)
