"""The observer's share of a soak."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path

from tests.harness import HYBRID, Inspircd, Proxy, bot_config
from tests.harness.ports import ReservedPort
from tests.soak.bot import SoakedBot
from tests.soak.checks.log import judge_log
from tests.soak.findings import Findings
from tests.soak.observer.guessing import Game, all_guesses, judge_guesses, leaks
from tests.soak.observer.table import Sitting, Table
from tests.soak.plan import Plan
from tests.soak.pulse import LONGEST_SILENCE

OBSERVED = "observed"  # in place of a server's name
MODULES = ("cap", "ircv3", "ircv3_ctctags", "ircv3_echomessage", "ircv3_msgid", "ircv3_servertime")
SPEED = 16  # of hybrid's throttle, at every other table
# Computers' pauses go by these. The rest is the shipped ruleset.
TIMERS = {"day": 12, "night": 60, "night_min": 0.5, "dying": 0.5}
GALLOWS = {"blind": 0.5, "chaos": 0.5}
SITTINGS = (
    Sitting("pure", 9),
    Sitting("chaos", 8),
    Sitting("blind", 9),
    Sitting("c9", 7),
    Sitting("hollow", 9),
    Sitting("noreveal", 8),
    Sitting("pure", 7, computers=5),
    Sitting("chaos", 8, computers=6),
)
LOOK_EVERY = 8  # games, for a plant


def observe(plan: Plan, folder: Path, findings: Findings) -> None:
    played, began = list[Game](), time.monotonic()
    try:
        asyncio.run(_observe(plan, folder, played))
    except* TimeoutError:
        findings.fail("ends", f"an observed game took over {LONGEST_SILENCE:g} s")
    for log in folder.glob("*/bot.log"):
        judge_log(f"{plan.name} {log.parent.name}", log.read_text(), findings)
    findings.games.update(f"observed {game[0].kind}" for game in played)
    took, verdict = time.monotonic() - began, judge_guesses(played, findings)
    findings.servers.append(f"{plan.name}: {len(played)} games in {took:.0f} s; {verdict}")


async def _observe(plan: Plan, folder: Path, played: list[Game]) -> None:
    sittings = _sittings(plan, played)
    with ExitStack() as stack:
        async with asyncio.TaskGroup() as tasks:
            for number in range(plan.channels):
                server = stack.enter_context(Inspircd(modules=MODULES))
                is_slow, port = number % 2 == 0, ReservedPort()
                stack.callback(port.release)
                way_in = stack.enter_context(Proxy(server, HYBRID, SPEED)) if is_slow else server
                table = stack.enter_context(closing(Table(server.port, is_slow)))
                await table.open()
                config = bot_config(
                    way_in, bot={"rulesets": "rulesets"}, web={"listen": f"127.0.0.1:{port.number}"}
                )
                bot = stack.enter_context(_start_bot(plan, config, folder / f"table-{number}"))
                url = f"http://127.0.0.1:{port.number}/play/werewolf"
                tasks.create_task(table.run(bot.database, url, sittings, played))


def _start_bot(plan: Plan, config: dict, folder: Path) -> SoakedBot:
    files = {}
    for name in {each.ruleset for each in SITTINGS}:
        timers = TIMERS | {"gallows": GALLOWS.get(name, 0)}
        written = {"extends": name, "name": f"seen_{name}", "timers": timers}
        files[f"rulesets/seen_{name}.yaml"] = json.dumps(written)
    return SoakedBot(plan.plant, config, folder, files)


def _sittings(plan: Plan, played: list[Game]) -> Iterator[Sitting]:
    """Only a planted run stops early: each look is one more chance of a false alarm."""
    wanted = [each for each in SITTINGS if each.ruleset in plan.rulesets] or SITTINGS
    for number, sitting in enumerate(islice(cycle(wanted), plan.games)):
        if plan.plant and number % LOOK_EVERY == 0 and leaks(all_guesses(played)):
            return
        yield sitting
