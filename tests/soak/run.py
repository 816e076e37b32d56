"""One soak on one server: the server, the bot behind a proxy, the tables and the saboteur."""

import asyncio
import sys
import time
from collections.abc import Iterator
from itertools import chain, cycle, islice
from pathlib import Path

import aiohttp

from tests.harness import SOLANUM, Bot, Inspircd, Ngircd, Proxy, Server, bot_config
from tests.harness.ports import HOST, ReservedPort
from tests.harness.process import Process
from tests.soak.channel import Channel
from tests.soak.checks.conduct import judge_talk
from tests.soak.checks.database import judge_database, judge_site
from tests.soak.checks.memory import judge_memory
from tests.soak.checks.wire import Wire
from tests.soak.faults import storage
from tests.soak.faults.mischief import GRACE
from tests.soak.faults.sabotage import BotExited, Saboteur
from tests.soak.findings import MOST_SHOWN, Findings
from tests.soak.plan import Plan
from tests.soak.players import admin
from tests.soak.players.client import POLL
from tests.soak.players.network import LinkedWithServices
from tests.soak.private_table import PrivateTable
from tests.soak.pulse import BotHangs, Pulse
from tests.soak.record import Records
from tests.soak.rulesets import UNTIL_CHOSEN, Rulesets
from tests.soak.table import Game, Run, Table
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
    findings, began, port = Findings(), time.monotonic(), ReservedPort()
    rulesets, records = Rulesets(folder / "rulesets", plan), Records(folder / storage.DATABASE)
    session = aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(), connector=aiohttp.TCPConnector(limit=0)
    )
    run = Run(
        plan, findings, Pulse(plan.patience), records, session, f"http://{HOST}:{port.number}"
    )
    channels = [Channel(number, server, run) for number in range(plan.channels)]
    memory = "not measured"
    try:
        for channel in channels:  # at once, they would overflow the server's backlog
            await channel.open()
        with _start_bot(run, folder, proxy, channels, rulesets) as bot:
            saboteur = Saboteur(bot, server, proxy, run)
            await _play(run, folder, proxy, channels, _games(run, rulesets), saboteur)
        memory = judge_memory(saboteur.sizes, findings) if saboteur.sizes else memory
        _judge_log(bot.log, saboteur.storage_faults, findings)
        judge_database(bot, findings)
        judge_site(bot, plan.plant, findings)
        judge_talk(findings)
    except* _PlantFound:
        pass
    except* (BotExited, BotHangs) as errors:
        findings.fail("log", str(errors.exceptions[0]))
    finally:
        for channel in channels:
            channel.close()
        await session.close()
        port.release()
    _judge_proxy(proxy, findings)
    games, took = findings.games.total(), time.monotonic() - began
    findings.servers.append(f"{plan.name}: {games} games in {took:.0f} s; {memory}")
    return findings


async def _play(
    run: Run,
    folder: Path,
    proxy: Proxy,
    channels: list[Channel],
    games: Iterator[Game],
    saboteur: Saboteur,
) -> None:
    tables = [PrivateTable(run), *channels]
    wire = Wire(proxy, {each.channel: each.stories for each in channels}, run.findings)
    parts = (
        saboteur.run(),
        saboteur.watch_process(),
        run.pulse.watch(),
        wire.run(),
        _keep_transcripts(tables, run.findings, folder, stops=bool(run.plan.plant)),
    )
    # A channel may be through with its games before the private table is open.
    shares = [chain([next(games)], games), *[games] * len(channels)]
    async with asyncio.TaskGroup() as tasks:
        background = [tasks.create_task(each) for each in parts]
        async with asyncio.TaskGroup() as playing:
            for table, share in zip(tables, shares, strict=True):
                playing.create_task(table.run(share))
        await saboteur.finish()
        await asyncio.sleep(2 * POLL)
        for task in background:
            task.cancel()


def _start_bot(
    run: Run, folder: Path, proxy: Proxy, channels: list[Channel], rulesets: Rulesets
) -> Bot:
    named = [{"name": each.channel, "takeover": each.has_takeover} for each in channels]
    web = {"listen": run.url.removeprefix("http://"), "private_tables": 3}
    config, files = bot_config(proxy, *named, bot=SETTINGS, web=web), theme_files(rulesets.all())
    if run.plan.plant:
        return PlantedBot(run.plan.plant, config, folder, files=files)
    return Bot(config, folder, files=files)


def _games(run: Run, rulesets: Rulesets) -> Iterator[Game]:
    for number, kind in enumerate(islice(cycle(rulesets.kinds), run.plan.games), start=1):
        if len(run.findings.faults) < MOST_SHOWN:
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
