"""Soaks on each kind of server, side by side, with their findings added up."""

import random
import signal
import traceback
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from tests.soak.findings import Findings
from tests.soak.observer.run import OBSERVED, observe
from tests.soak.plan import Plan
from tests.soak.rulesets import GENERATED, SHIPPED
from tests.soak.run import soak

# A bot for each, with its share of the games and of the channels. All end at about the same time.
SHARES = (
    ("ngircd", 0.22, 1),
    ("ngircd", 0.22, 1),
    ("linked", 0.16, 0.9),
    ("linked", 0.16, 0.9),
    ("solanum", 0.08, 0.45),
    (OBSERVED, 0.16, 0.75),  # the last, since he has rulesets of his own
)


def soak_on_one(plan: Plan, folder: Path) -> Findings:
    """A crash of the soak's own is a fault like any other, and costs no findings."""
    findings = Findings()
    try:
        (observe if plan.server == OBSERVED else soak)(plan, folder, findings)
    except Exception:
        findings.fail("log", f"{plan.name}: {traceback.format_exc()}")
    return findings


def soak_on_all(plan: Plan, folder: Path) -> Findings:
    # Each bot plays a part of them, so that its caches are full before its memory is judged.
    shipped = random.Random(plan.seed).sample(SHIPPED, len(SHIPPED))
    plans = [
        replace(
            plan,
            server=server,
            seed=10 * plan.seed + number,
            rulesets=plan.rulesets or (*shipped[number :: len(SHARES) - 1], GENERATED),
            games=int(games * plan.games),
            channels=max(1, round(channels * plan.channels)),
        )
        for number, (server, games, channels) in enumerate(SHARES)
    ]
    plans[-1] = replace(plans[-1], rulesets=plan.rulesets)
    plans[0] = replace(plans[0], games=plan.games - sum(each.games for each in plans[1:]))
    findings = Findings()
    with get_context("spawn").Pool(len(plans), stop_cleanly) as pool:
        for part in pool.starmap(soak_on_one, [(each, folder / each.name) for each in plans]):
            findings.add(part)
        pool.close()
        pool.join()  # leaving the block would signal them
    return findings


def stop_cleanly() -> None:
    """SIGTERM would leave the server and the bot running. On SIGINT, asyncio unwinds."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
