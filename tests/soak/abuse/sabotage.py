"""Kills the bot, cuts it off, splits the network and breaks the database. Measures memory too."""

import asyncio
import os
import random
import signal
import time
from itertools import cycle
from math import ceil

from tests.harness import Proxy, Server
from tests.harness.linked import LinkedInspircd
from tests.soak.abuse import storage
from tests.soak.bot import SoakedBot
from tests.soak.checks.memory import Size
from tests.soak.table import Run
from tests.soak.waiting import until

SHARE_WITH_KILLS, LAST_KILL = 0.4, 100  # of the games; memory is judged afterwards
KILLS, CUTS, SPLITS, STORAGE_FAULTS = 12, 8, 16, 9  # in 500 games
WEIGH_EVERY = 7  # games
LONGEST_SPLIT = 3.0  # until the link is let up; the servers take up to 5 s more
LONGEST_STORAGE_FAULT = 5.0  # longer than any phase


class BotExited(Exception):
    pass


class Saboteur:
    def __init__(self, bot: SoakedBot, server: Server, proxy: Proxy, run: Run) -> None:
        self._bot, self._server, self._proxy, self._run = bot, server, proxy, run
        self._findings = run.findings
        self._chance = random.Random(run.plan.seed)
        self.sizes: list[Size] = []  # since the last kill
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
        games = self._run.plan.games

        def moments(in_500: int, share: float) -> list[float]:
            count = max(1, round(in_500 * (games / 500) ** 0.5))
            return [self._chance.uniform(0, share * games) for _ in range(count)]

        share = min(SHARE_WITH_KILLS, LAST_KILL / games)
        blows = [(at, self._kill) for at in moments(KILLS, share)]
        # A first reload leaves the process larger, so it belongs to the warming up.
        last_kill = max(at for at, _ in blows)
        blows.append((last_kill, self._hang_up))
        blows += [(at, self._weigh) for at in range(ceil(last_kill) + 1, games, WEIGH_EVERY)]
        blows += [(at, self._cut) for at in moments(CUTS, 0.9)]
        blows += [(at, self._break_storage) for at in moments(STORAGE_FAULTS, 0.9)]
        if isinstance(self._server, LinkedInspircd):
            blows += [(at, self._split) for at in moments(SPLITS, 0.9)]
        return sorted(blows, key=lambda blow: blow[0])

    async def _kill(self) -> None:
        self._findings.abuse["bot killed"] += 1
        self._bot.kill9()
        self._findings.kill_times.append(time.monotonic())
        await self._reconnection(self._bot.start)

    async def _hang_up(self) -> None:
        self._findings.abuse["SIGHUP"] += 1
        os.kill(self._bot.pid, signal.SIGHUP)

    async def _weigh(self) -> None:
        games, resident = self._findings.games.total(), self._bot.rss_mb()
        self.sizes.append(Size(games, await self._bot.held_mb(), resident))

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
        if self._findings.games.total() == self._run.plan.games:
            return  # the tables, which keep the pulse, may be gone
        bot, pulse, fault = self._bot, self._run.pulse, next(self._storage_faults)
        self._findings.abuse[f"database {fault.__name__}"] += 1
        self.storage_faults += 1
        before, mended = bot.log.count(storage.PAUSED), bot.log.count(storage.MENDED)
        async with self._run.records.in_use:
            with fault(bot):
                await asyncio.sleep(self._chance.uniform(0.5, LONGEST_STORAGE_FAULT))
            # Only a deleted file is sure to be noticed.
            beats = None if fault is storage.deleted else 1
            if await pulse.until(lambda: bot.log.count(storage.PAUSED) > before, beats):
                self._findings.happened["storage faults noticed"] += 1
                if not await pulse.until(lambda: bot.log.count(storage.MENDED) > mended):
                    self._findings.fail("storage", f"a {fault.__name__} file paused all for good")
            await pulse.until(lambda: False, 1)  # for what stood unsaved meanwhile to be saved

    async def _reconnection(self, cause) -> None:
        before = self._proxy.connections
        cause()
        await until(lambda: self._proxy.connections > before)

    async def watch_process(self) -> None:
        await until(lambda: self._bot.exit_status is not None)
        raise BotExited(f"the bot exited by itself, with {self._bot.exit_status}")
