"""One soak on one server: the server, the bot behind a proxy, the tables and the saboteur."""

import asyncio
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from tests.harness import SOLANUM, Bot, Inspircd, Ngircd, Proxy, Server, bot_config
from tests.harness.process import Process
from tests.soak.checks.conduct import judge_talk
from tests.soak.checks.deadlines import Stalls
from tests.soak.faults import storage
from tests.soak.faults.mischief import GRACE
from tests.soak.faults.sabotage import BotExited, Saboteur
from tests.soak.findings import MOST_SHOWN, Findings
from tests.soak.plan import Plan
from tests.soak.players import admin
from tests.soak.players.client import POLL
from tests.soak.players.network import LinkedWithServices
from tests.soak.rulesets import ROUND, UNTIL_CHOSEN, Rulesets
from tests.soak.table import Game, Table
from tests.soak.theme import NO_GAME, theme_files

SERVERS = {"ngircd": Ngircd, "inspircd": Inspircd, "linked": LinkedWithServices, "solanum": Ngircd}
SOLANUM_SPEED = 16  # its limits run this much faster than life; a night here is 40 times shorter
SETTINGS = {
    "rulesets": "rulesets",
    "themes": "themes",
    "theme": NO_GAME,
    "ruleset": UNTIL_CHOSEN,
    "database": storage.DATABASE,
    "admins": [admin.MASK],
    "grace": GRACE,
    "split_grace": 3 * GRACE,
    "spectators": True,
    "warning_expiry": "60s",
    "sit_out": ["1s", "1s", "2s"],
}


class _PlantFound(Exception):
    pass


class PlantedBot(Bot):
    def __init__(self, plant: str, *arguments, **options) -> None:
        self._plant = plant
        super().__init__(*arguments, **options)

    def _spawn(self) -> Process:
        launcher = [sys.executable, "-m", "tests.soak.faults.plants", self._plant]
        command = [*launcher, "run", "--config", self.config_file]
        return Process(command, self.log_file, env=self._env)


def soak(plan: Plan, folder: Path) -> Findings:
    """Leaves in `folder` the bot's log and database, and a transcript from each fault."""
    limits = (SOLANUM, SOLANUM_SPEED) if plan.server == "solanum" else ()
    with SERVERS[plan.server]() as server, Proxy(server, *limits) as proxy:
        return asyncio.run(_soak(plan, folder, server, proxy))


async def _soak(plan: Plan, folder: Path, server: Server, proxy: Proxy) -> Findings:
    findings, stalls, began = Findings(), Stalls(), time.monotonic()
    rulesets = Rulesets(folder / "rulesets", plan.games, plan.seed)
    tables = [Table(number, server, plan, findings, stalls) for number in range(plan.channels)]
    memory = "not measured"
    try:
        async with asyncio.timeout(plan.limit):
            for table in tables:  # at once, they would overflow the server's backlog
                await table.open()
            with _start_bot(plan, folder, proxy, tables, rulesets) as bot:
                saboteur = Saboteur(bot, server, proxy, plan, findings)
                games = _games(plan, rulesets, findings)
                async with asyncio.TaskGroup() as tasks:
                    parts = (
                        saboteur.run(),
                        saboteur.watch_process(),
                        stalls.run(),
                        _keep_transcripts(tables, findings, folder, stops=bool(plan.plant)),
                    )
                    background = [tasks.create_task(each) for each in parts]
                    await asyncio.gather(*(table.run(games) for table in tables))
                    await saboteur.finish()
                    await asyncio.sleep(2 * POLL)
                    for task in background:
                        task.cancel()
                memory = saboteur.judge_memory()
            _judge_log(bot.log, saboteur.storage_faults, findings)
            storage.judge_database(bot, findings)
            judge_talk(findings)
    except* _PlantFound:
        pass
    except* BotExited as errors:
        findings.fail("log", str(errors.exceptions[0]))
    except* TimeoutError:
        findings.fail("ends", f"the run took over {plan.limit:g} s")
    finally:
        for table in tables:
            table.close()
    _judge_proxy(proxy, findings)
    games, took = findings.games.total(), time.monotonic() - began
    findings.servers.append(f"{plan.name}: {games} games in {took:.0f} s; {memory}")
    return findings


def _start_bot(
    plan: Plan, folder: Path, proxy: Proxy, tables: list[Table], rulesets: Rulesets
) -> Bot:
    channels = [{"name": table.channel, "takeover": table.has_takeover} for table in tables]
    config, files = bot_config(proxy, *channels, bot=SETTINGS), theme_files(rulesets.all())
    if plan.plant:
        return PlantedBot(plan.plant, config, folder, files=files)
    return Bot(config, folder, files=files)


def _games(plan: Plan, rulesets: Rulesets, findings: Findings) -> Iterator[Game]:
    for number, kind in enumerate(islice(cycle(ROUND), plan.games), start=1):
        if len(findings.faults) < MOST_SHOWN:
            yield Game(number, kind, rulesets.pick(kind))


async def _keep_transcripts(
    tables: list[Table], findings: Findings, folder: Path, stops: bool
) -> None:
    kept = 0
    while kept < MOST_SHOWN:
        for fault in findings.faults[kept:MOST_SHOWN]:
            kept += 1
            for table in tables:
                if table.channel in fault.text:
                    (folder / f"fault-{kept}.txt").write_text(f"{table.transcript}{fault}\n")
        if kept and stops:
            raise _PlantFound
        await asyncio.sleep(POLL)


def _judge_log(log: str, storage_faults: int, findings: Findings) -> None:
    """Each fault of the database may be logged once."""
    lines = log.splitlines()
    findings.checked["log lines"] = len(lines)
    errors = [line for line in lines if " ERROR " in line or "Traceback" in line]
    for line in [line for line in errors if storage.PAUSED in line][:storage_faults]:
        errors.remove(line)
    if errors:
        findings.fail("log", f"{len(errors)} errors, the first: {errors[0]}")


def _judge_proxy(proxy: Proxy, findings: Findings) -> None:
    if proxy.profile:
        findings.abuse["lines dropped by the server"] += len(proxy.dropped)
        findings.abuse["lines refused by the server"] += len(proxy.refusals)
    if proxy.threw_off:
        findings.fail("log", "the server threw the bot off for flooding")
