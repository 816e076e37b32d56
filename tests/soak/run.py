"""One soak on one server: the server, the bot behind a proxy, the tables and the saboteur."""

import asyncio
import time
from collections.abc import Iterator
from itertools import chain, cycle, islice
from pathlib import Path

from tests.harness import SOLANUM, Inspircd, Ngircd, Proxy, Server, bot_config
from tests.harness.ports import HOST, ReservedPort
from tests.soak.abuse.mischief import GRACE
from tests.soak.abuse.sabotage import BotExited, Saboteur
from tests.soak.bot import DATABASE, SoakedBot
from tests.soak.channel import Channel
from tests.soak.checks.conduct import judge_talk
from tests.soak.checks.database import judge_database, judge_site
from tests.soak.checks.log import judge_log
from tests.soak.checks.memory import judge_memory
from tests.soak.checks.wire import Wire
from tests.soak.findings import MOST_SHOWN, Findings
from tests.soak.plan import Plan
from tests.soak.players import admin
from tests.soak.players.network import LinkedWithServices
from tests.soak.private_table import PrivateTable
from tests.soak.pulse import BotHangs, Pulse
from tests.soak.record import Records
from tests.soak.rulesets import UNTIL_CHOSEN, Rulesets
from tests.soak.table import Game, Run, Table
from tests.soak.theme import NO_GAME, theme_files
from tests.soak.waiting import POLL, alongside
from tests.web.party import new_session

SERVERS = {"ngircd": Ngircd, "inspircd": Inspircd, "linked": LinkedWithServices, "solanum": Ngircd}
SOLANUM_SPEED = 16  # its limits run this much faster than life; a night here is 40 times shorter
SETTINGS = {
    "rulesets": "rulesets",
    "themes": "themes",
    "theme": NO_GAME,
    "ruleset": UNTIL_CHOSEN,
    "admins": [admin.MASK],
    "grace": GRACE,
    "split_grace": 3 * GRACE,
    "spectators": True,
    "warning_expiry": "60s",
    "sit_out": ["1s", "1s", "2s"],
}


class _PlantFound(Exception):
    pass


def soak(plan: Plan, folder: Path, findings: Findings) -> None:
    """Leaves in `folder` the bot's log and database, and a transcript from each fault."""
    limits = (SOLANUM, SOLANUM_SPEED) if plan.server == "solanum" else ()
    with SERVERS[plan.server]() as server, Proxy(server, *limits) as proxy:
        asyncio.run(_soak(plan, folder, findings, server, proxy))


async def _soak(plan: Plan, folder: Path, findings: Findings, server: Server, proxy: Proxy) -> None:
    began, port = time.monotonic(), ReservedPort()
    rulesets, records = Rulesets(folder / "rulesets", plan), Records(folder / DATABASE)
    session, url = new_session(), f"http://{HOST}:{port.number}"
    run = Run(plan, findings, Pulse(plan.patience), records, session, url)
    channels = [Channel(number, server, run) for number in range(plan.channels)]
    memory = "not measured"
    try:
        for channel in channels:  # at once, they would overflow the server's backlog
            await channel.open()
        with _start_bot(run, folder, proxy, channels, rulesets) as bot:
            saboteur = Saboteur(bot, server, proxy, run)
            await _play(run, folder, proxy, channels, _games(run, rulesets), saboteur)
        memory = judge_memory(plan.name, saboteur.sizes, findings) if saboteur.sizes else memory
        judge_log(plan.name, bot.log, findings, saboteur.storage_faults)
        judge_database(bot, findings)
        judge_site(bot, findings)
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
    async with alongside(*parts):
        async with asyncio.TaskGroup() as playing:
            for table, share in zip(tables, shares, strict=True):
                playing.create_task(table.run(share))
        await saboteur.finish()
        await asyncio.sleep(2 * POLL)


def _start_bot(
    run: Run, folder: Path, proxy: Proxy, channels: list[Channel], rulesets: Rulesets
) -> SoakedBot:
    named = [{"name": each.channel, "takeover": each.has_takeover} for each in channels]
    web = {"listen": run.url.removeprefix("http://"), "private_tables": 3}
    config, files = bot_config(proxy, *named, bot=SETTINGS, web=web), theme_files(rulesets.all())
    return SoakedBot(run.plan.plant, config, folder, files)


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


def _judge_proxy(proxy: Proxy, findings: Findings) -> None:
    if proxy.profile:
        findings.abuse["lines dropped by the server"] += len(proxy.dropped)
        findings.abuse["lines refused by the server"] += len(proxy.refusals)
    if proxy.threw_off:
        findings.fail("log", "the server threw the bot off for flooding")
