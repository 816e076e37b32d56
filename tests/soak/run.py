"""One whole soak: the server, the bot behind a proxy, the tables and the saboteur."""

import asyncio
import json
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from tests.harness import Bot, Inspircd, Ngircd, Proxy, Server, bot_config
from tests.harness.process import Process

from .client import POLL
from .findings import MOST_SHOWN, Findings
from .mischief import GRACE
from .network import LinkedWithServices
from .plan import Plan
from .sabotage import Saboteur
from .table import Table
from .theme import NO_GAME, theme_files

SERVERS = {"ngircd": Ngircd, "inspircd": Inspircd, "linked": LinkedWithServices}
# Those whose roles and table sizes the clients know how to play and to judge.
RULESETS = ["balanced", "basic", "blind", "doctor", "pure", "witch-hunt"]
TIMERS = {"day": 4, "night": 3, "night_min": 0.2}
GALLOWS = {"blind": 0.6, "balanced": 0.2}


class PlantedBot(Bot):
    def __init__(self, plant: str, *arguments, **options) -> None:
        self._plant = plant
        super().__init__(*arguments, **options)

    def _spawn(self) -> Process:
        launcher = [sys.executable, "-m", "tests.soak.plants", self._plant]
        command = [*launcher, "run", "--config", self.config_file]
        return Process(command, self.log_file, env=self._env)


def soak(plan: Plan, folder: Path) -> Findings:
    """Leaves in `folder` the bot's log and database, and a transcript from each fault."""
    with SERVERS[plan.server]() as server, Proxy(server) as proxy:
        return asyncio.run(_soak(plan, folder, server, proxy))


async def _soak(plan: Plan, folder: Path, server: Server, proxy: Proxy) -> Findings:
    findings = Findings()
    tables = [Table(number, server, plan, findings) for number in range(plan.channels)]
    try:
        async with asyncio.timeout(plan.limit):
            for table in tables:
                await table.open()
            with _start_bot(plan, folder, proxy, tables) as bot:
                saboteur = Saboteur(bot, server, proxy, plan, findings)
                games = _games(plan, findings)
                async with asyncio.TaskGroup() as tasks:
                    background = [
                        tasks.create_task(saboteur.run()),
                        tasks.create_task(_keep_transcripts(tables, findings, folder)),
                    ]
                    await asyncio.gather(*(table.run(games) for table in tables))
                    await asyncio.sleep(2 * POLL)
                    for task in background:
                        task.cancel()
                saboteur.judge_memory()
                _judge_log(bot.log, findings)
    except TimeoutError:
        findings.fail("ends", f"the run took over {plan.limit:g} s")
    finally:
        for table in tables:
            table.close()
    return findings


def _start_bot(plan: Plan, folder: Path, proxy: Proxy, tables: list[Table]) -> Bot:
    settings = {"rulesets": "rulesets", "themes": "themes", "theme": NO_GAME}
    settings |= {"grace": GRACE, "split_grace": 3 * GRACE, "sit_out": []}
    config = bot_config(proxy, *(table.channel for table in tables), bot=settings)
    files = theme_files() | {
        f"rulesets/soak-{name}.yaml": json.dumps(
            {"extends": name, "timers": TIMERS | {"gallows": GALLOWS.get(name, 0)}}
        )
        for name in RULESETS
    }
    if plan.plant:
        return PlantedBot(plan.plant, config, folder, files=files)
    return Bot(config, folder, files=files)


def _games(plan: Plan, findings: Findings) -> Iterator[tuple[int, str]]:
    for game in zip(range(1, plan.games + 1), cycle(RULESETS)):
        if len(findings.faults) < MOST_SHOWN:
            yield game


async def _keep_transcripts(tables: list[Table], findings: Findings, folder: Path) -> None:
    kept = 0
    while kept < MOST_SHOWN:
        for fault in findings.faults[kept:MOST_SHOWN]:
            kept += 1
            for table in tables:
                if table.channel in fault.text:
                    (folder / f"fault-{kept}.txt").write_text(f"{table.transcript}{fault}\n")
        await asyncio.sleep(POLL)


def _judge_log(log: str, findings: Findings) -> None:
    lines = log.splitlines()
    findings.checked["log lines"] = len(lines)
    if errors := [line for line in lines if " ERROR " in line or "Traceback" in line]:
        findings.fail("log", f"{len(errors)} errors, the first: {errors[0]}")
