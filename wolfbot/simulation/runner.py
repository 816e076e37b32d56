"""Plays many games on several cores. Each game's seed comes from its number, so the result is the
same on any number of cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.pool import AsyncResult, Pool
from typing import Self

from wolfbot.computer.seeded_chance import roll
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.simulation.playout import Playout, Seating
from wolfbot.simulation.tally import Tally

_BATCHES_A_CORE = 4  # at most this many are pending, so memory does not grow with a run
_LARGEST_BATCH = 100


@dataclass(frozen=True)
class Trial:
    ruleset: Ruleset
    players: int
    seating: Seating
    seed: int

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            seed = int(roll(self.seed, self.players, number) * 2**48)
            playout = Playout(self.ruleset, self.players, seed, self.seating)
            tally.record(playout.finish())
        return tally


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Runner:
    """A context manager, whose workers end with it."""

    def __init__(self, cores: int) -> None:
        self.on_progress: Callable[[int], None] = lambda games: None
        self._cores = cores
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        if self._cores > 1:
            # Ctrl-C reaches every process. Workers inherit this, so only the parent reacts.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                self._pool = multiprocessing.Pool(self._cores)
            finally:
                signal.signal(signal.SIGINT, handler)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool.join()

    def run(self, trial: Trial, games: int, first: int = 0) -> Tally:
        total = Tally()
        for tally in self._tallies(trial, range(first, first + games)):
            total.add(tally)
            self.on_progress(tally.games)
        return total

    def _tallies(self, trial: Trial, numbers: range) -> Iterator[Tally]:
        window = self._cores * _BATCHES_A_CORE
        size = min(_LARGEST_BATCH, len(numbers) // window + 1)
        batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
        if self._pool is None:
            yield from map(trial.play, batches)
            return
        pending: deque[AsyncResult[Tally]] = deque()
        for batch in batches:
            pending.append(self._pool.apply_async(trial.play, (batch,)))
            if len(pending) > window:
                yield pending.popleft().get()
        while pending:
            yield pending.popleft().get()
