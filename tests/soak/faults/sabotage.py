"""Kills the bot, cuts it off, splits the network and breaks the database. Measures memory too."""

import asyncio
import os
import random
import signal
import time
from itertools import cycle

from tests.harness import Bot, Proxy, Server
from tests.harness.linked import LinkedInspircd
from tests.soak.faults import storage
from tests.soak.findings import Findings
from tests.soak.plan import Plan
from tests.soak.players.client import until

SHARE_WITH_KILLS = 0.4  # of the games
KILLS, CUTS, SPLITS, STORAGE_FAULTS = 12, 8, 16, 9  # in 500 games
LONGEST_SPLIT = 3.0  # until the link is let up; the servers take up to 5 s more
LONGEST_STORAGE_FAULT = 5.0  # longer than any phase
MOST_GROWTH_MB = 3.0  # SQLite's page cache alone may take 2
LEAST_TO_WARM_UP = 60  # games, by which that cache is full and each ruleset has been played


class BotExited(Exception):
    pass


class Saboteur:
    def __init__(
        self, bot: Bot, server: Server, proxy: Proxy, plan: Plan, findings: Findings
    ) -> None:
        self._bot, self._proxy, self._plan, self._findings = bot, proxy, plan, findings
        self._server = server
        self._chance = random.Random(plan.seed)
        self._samples: list[tuple[int, float]] = []  # games finished, and megabytes
        self._blow, self._storage_faults = asyncio.Lock(), cycle(storage.FAULTS)
        self.storage_faults = 0

    async def run(self) -> None:
        for games, blow in self._schedule():
            await until(lambda games=games: self._findings.games.total() >= games)
            await asyncio.sleep(self._chance.uniform(0, 1))
            async with self._blow:
                await blow()

    async def finish(self) -> None:
        """Waits for the present blow to be over, and allows no more."""
        await self._blow.acquire()

    def _schedule(self) -> list:
        """By games finished, so that a slow machine gets the same abuse as a fast one."""
        games = self._plan.games

        def moments(in_500: int, share: float) -> list[float]:
            count = max(1, round(in_500 * (games / 500) ** 0.5))
            return [self._chance.uniform(0, share * games) for _ in range(count)]

        blows = [(at, self._kill) for at in moments(KILLS, SHARE_WITH_KILLS)]
        # A first reload leaves the process larger, so it belongs to the warming up.
        blows.append((max(at for at, _ in blows), self._hang_up))
        blows += [(at, self._cut) for at in moments(CUTS, 0.9)]
        blows += [(at, self._break_storage) for at in moments(STORAGE_FAULTS, 0.9)]
        if isinstance(self._server, LinkedInspircd):
            blows += [(at, self._split) for at in moments(SPLITS, 0.9)]
        return sorted(blows, key=lambda blow: blow[0])

    async def _kill(self) -> None:
        self._findings.abuse["bot killed"] += 1
        self._bot.kill9()
        self._findings.kill_times.append(time.monotonic())
        self._samples.clear()
        await self._reconnection(self._bot.start)

    async def _hang_up(self) -> None:
        self._findings.abuse["SIGHUP"] += 1
        os.kill(self._bot.pid, signal.SIGHUP)

    async def _cut(self) -> None:
        self._findings.abuse["bot cut off"] += 1
        await self._reconnection(self._proxy.cut)

    async def _split(self) -> None:
        self._findings.abuse["netsplits"] += 1
        try:
            await asyncio.to_thread(self._server.split)
            await asyncio.sleep(self._chance.uniform(0, LONGEST_SPLIT))
        finally:
            await asyncio.to_thread(self._server.heal)

    async def _break_storage(self) -> None:
        bot, fault = self._bot, next(self._storage_faults)
        self._findings.abuse[f"database {fault.__name__}"] += 1
        self.storage_faults += 1
        before, mended = bot.log.count(storage.PAUSED), bot.log.count(storage.MENDED)
        with fault(bot):
            await asyncio.sleep(self._chance.uniform(0.5, LONGEST_STORAGE_FAULT))
        await until(lambda: bot.log.count(storage.PAUSED) > before, 10 * (fault is storage.deleted))
        if bot.log.count(storage.PAUSED) > before:
            self._findings.happened["storage faults noticed"] += 1
            if not await until(lambda: bot.log.count(storage.MENDED) > mended, self._plan.patience):
                self._findings.fail("storage", f"no end of the pause for a {fault.__name__} file")
        await asyncio.sleep(0.5)  # for what stood unsaved meanwhile to be saved

    async def _reconnection(self, cause) -> None:
        before = self._proxy.connections
        cause()
        await until(lambda: self._proxy.connections > before)

    async def watch_process(self) -> None:
        while self._bot.exit_status is None:
            self._samples.append((self._findings.games.total(), self._bot.rss_mb()))
            await asyncio.sleep(0.5)
        raise BotExited(f"the bot exited by itself, with {self._bot.exit_status}")

    def judge_memory(self) -> str:
        if not self._samples:
            return "not measured"
        first, last = self._samples[0][0], self._samples[-1][0]
        readings = [self._size_at(first + (last - first) * quarter / 4) for quarter in (1, 2, 3, 4)]
        told = (
            f"{', '.join(f'{size:.1f}' for size in readings)} MB"
            f" after each quarter of the last process's {last - first} games"
        )
        warm = first + max(LEAST_TO_WARM_UP, (last - first) / 4)
        if warm >= last:
            return f"{told}, too few to judge"
        if readings[-1] - self._size_at(warm) > MOST_GROWTH_MB:
            self._findings.fail("memory", told)
        return told

    def _size_at(self, games: float) -> float:
        return next(size for finished, size in self._samples if finished >= games)
