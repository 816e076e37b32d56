"""Kills the bot, cuts it off and splits the network. Measures the memory of the last process."""

import asyncio
import random
import time

from tests.harness import Bot, Proxy, Server
from tests.harness.linked import LinkedInspircd

from .client import until
from .findings import Findings
from .plan import Plan

SHARE_WITH_KILLS = 0.4  # of the games
KILLS, CUTS, SPLITS = 12, 8, 16  # in 500 games
LONGEST_SPLIT = 3.0  # until the link is let up; the servers take up to 5 s more
MOST_GROWTH_MB = 3.0  # SQLite's page cache alone may take 2


class Saboteur:
    def __init__(
        self, bot: Bot, server: Server, proxy: Proxy, plan: Plan, findings: Findings
    ) -> None:
        self._bot, self._proxy, self._plan, self._findings = bot, proxy, plan, findings
        self._server = server
        self._chance = random.Random(plan.seed)
        self._samples: list[tuple[int, float]] = []  # games finished, and megabytes

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_memory())
            for games, blow in self._schedule():
                await until(lambda games=games: self._findings.games.total() >= games)
                await asyncio.sleep(self._chance.uniform(0, 1))
                await blow()

    def _schedule(self) -> list:
        """By games finished, so that a slow machine gets the same abuse as a fast one."""
        games = self._plan.games

        def moments(in_500: int, share: float) -> list[float]:
            count = max(1, round(in_500 * (games / 500) ** 0.5))
            return [self._chance.uniform(0, share * games) for _ in range(count)]

        blows = [(at, self._kill) for at in moments(KILLS, SHARE_WITH_KILLS)]
        blows += [(at, self._cut) for at in moments(CUTS, 0.9)]
        if isinstance(self._server, LinkedInspircd):
            blows += [(at, self._split) for at in moments(SPLITS, 0.9)]
        return sorted(blows, key=lambda blow: blow[0])

    async def _kill(self) -> None:
        self._findings.abuse["bot killed"] += 1
        self._bot.kill9()
        self._findings.kill_times.append(time.monotonic())
        self._samples.clear()
        await self._reconnection(self._bot.start)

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

    async def _reconnection(self, cause) -> None:
        before = self._proxy.connections
        cause()
        await until(lambda: self._proxy.connections > before)

    async def _watch_memory(self) -> None:
        while self._bot.exit_status is None:
            self._samples.append((self._findings.games.total(), self._bot.rss_mb()))
            await asyncio.sleep(0.5)
        self._findings.fail("log", f"the bot exited by itself, with {self._bot.exit_status}")

    def judge_memory(self) -> None:
        if not self._samples:
            return
        first, last = self._samples[0][0], self._samples[-1][0]
        readings = [self._size_at(first + (last - first) * quarter / 4) for quarter in (1, 2, 3, 4)]
        self._findings.memory = (
            f"{', '.join(f'{size:.1f}' for size in readings)} MB"
            f" after each quarter of the last process's {last - first} games"
        )
        # The first quarter is for warming up.
        if readings[-1] - readings[0] > MOST_GROWTH_MB:
            self._findings.fail("memory", self._findings.memory)

    def _size_at(self, games: float) -> float:
        return next(size for finished, size in self._samples if finished >= games)
