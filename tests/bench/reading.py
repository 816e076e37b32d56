"""How well the reader hears new lines, and how long its slowest line takes."""

import time
from contextlib import suppress
from random import Random

from tests.reading.trials import PLAYERS, heard, labelled, reader
from wolfbot.reading.arguments import Unclear, read_aim
from wolfbot.reading.claims import read_claim
from wolfbot.text import as_typed

AWKWARD = ["i", "it", "x", "ww", "jo,", "jo +", "=", "?", "or", "not", "suspicoous", "playerx", "ﷺ"]


def main():
    lines, table = labelled("held_out.txt"), reader()
    results = [(heard(table, said), meant) for said, meant in lines]
    right = sum(len(got & meant) for got, meant in results)
    precision = right / sum(len(got) for got, _ in results)
    recall = right / sum(len(meant) for _, meant in results)
    print(f"{len(lines)} held-out lines: {precision:.0%} right, {recall:.0%} heard")

    table = reader([*PLAYERS, *(f"player{number}" for number in range(15))])
    rng, words = Random(1), " ".join(said for said, _ in labelled("talk.txt")).split()
    hostile = [f"{word} " * 300 for word in AWKWARD] + ["ﷺ" * 10**6]
    hostile += [" ".join(rng.choices(words, k=rng.choice([3, 8, 40, 200]))) for _ in range(3000)]
    hostile += [rng.randbytes(400).decode(errors="surrogateescape") for _ in range(500)]
    usual = sum(_cost(table, said) for said, _ in lines) / len(lines)
    worst = max(_cost(table, line) for line in hostile)
    print(f"CPU for a line: {usual:.1f} ms; for the worst of {len(hostile)}: {worst:.0f} ms")


def _cost(table, line):
    """Of reading it in all three ways."""
    began = time.process_time()
    table.talk(line, 0)
    with suppress(Unclear):
        read_claim(table, line, 0)
    with suppress(Unclear):
        read_aim(table, as_typed(line).split(), 0, range(len(table.names.names)), 2)
    return (time.process_time() - began) * 1000
