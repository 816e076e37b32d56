"""One soak on each kind of server, side by side, with their findings added up."""

import signal
import sys
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from .findings import Findings
from .plan import Plan
from .run import soak

# Each server's share of the games and of the channels, such that all end at about the same time.
SHARES = {"ngircd": (0.55, 1), "linked": (0.35, 0.8), "solanum": (0.1, 0.3)}


def soak_on_all(plan: Plan, folder: Path) -> Findings:
    plans, left = [], plan.games
    for number, (server, (share, channels)) in enumerate(reversed(SHARES.items()), start=1):
        games = left if number == len(SHARES) else round(share * plan.games)
        left -= games
        size = {"games": games, "channels": max(1, round(channels * plan.channels))}
        plans.append(replace(plan, server=server, seed=10 * plan.seed + number, **size))
    findings = Findings()
    with get_context("spawn").Pool(len(plans), stop_cleanly) as pool:
        for part in pool.starmap(soak, [(each, folder / each.server) for each in plans]):
            findings.add(part)
    return findings


def stop_cleanly() -> None:
    """A signal's default action would leave the server and the bot running."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
