"""Checks that the bot's memory does not go on growing."""

from itertools import pairwise
from statistics import median

from tests.soak.findings import Findings

MOST_GROWTH_MB = 3.0  # SQLite's page cache alone may take 2
LEAST_TO_WARM_UP = 60  # games, by which that cache is full and each ruleset has been played
SPANS = 5


def judge_memory(samples: list[tuple[int, float]], findings: Findings) -> str:
    """Each has the games finished, and megabytes. A leak grows in most spans of the games, and a
    step, as after a reload, in one."""
    first, last = samples[0][0], samples[-1][0]
    warm = first + max(LEAST_TO_WARM_UP, (last - first) / 4)
    if last - warm < 4 * SPANS:
        return f"{samples[-1][1]:.1f} MB after {last - first} games, too few to judge"
    marks = [warm + (last - warm) * span // SPANS for span in range(SPANS + 1)]
    sizes = [next(size for games, size in samples if games >= mark) for mark in marks]
    told = f"{', '.join(f'{size:.1f}' for size in sizes)} MB from game {warm:.0f} to {last}"
    if SPANS * median(after - before for before, after in pairwise(sizes)) > MOST_GROWTH_MB:
        findings.fail("memory", told)
    return told
