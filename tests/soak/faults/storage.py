"""Makes the bot's database fail for a while, and checks in the end that it holds every game."""

import json
import resource
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from tests.harness import Bot
from tests.soak.findings import Findings
from wolfbot.store.packing import unpack

DATABASE = "wolfbot.db"
PAUSED, MENDED = "Games are paused.", "can be written again, and games go on"
ROOM_FOR_THE_LOG = 20_000  # bytes


@contextmanager
def locked(bot: Bot) -> Iterator[None]:
    with closing(sqlite3.connect(bot.folder / DATABASE, isolation_level=None, timeout=30)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot: Bot) -> Iterator[None]:
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    most = bot.log_file.stat().st_size + ROOM_FOR_THE_LOG
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (most, before[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def deleted(bot: Bot) -> Iterator[None]:
    """The bot itself writes it again."""
    (bot.folder / DATABASE).unlink()
    yield


FAULTS = (locked, deleted, *([full] if hasattr(resource, "prlimit") else []))


def judge_database(bot: Bot, findings: Findings) -> None:
    """Once the bot has stopped."""
    with closing(sqlite3.connect(bot.folder / DATABASE)) as db:
        (soundness,) = db.execute("PRAGMA integrity_check").fetchone()
        (ended,) = db.execute("SELECT count(ended_at) FROM games").fetchone()
        gaps = "SELECT game FROM moves GROUP BY game HAVING count(*) != max(position) + 1"
        with_gaps = [number for (number,) in db.execute(gaps)]
        for number, log in db.execute("SELECT game, entries FROM logs"):
            positions = [position for position, *_ in json.loads(unpack(log))]
            if positions != list(range(len(positions))):
                with_gaps.append(number)
    findings.checked["stored games"] += ended
    if soundness != "ok":
        findings.fail("storage", f"the database is damaged: {soundness}")
    if ended < findings.games.total():
        findings.fail("storage", f"{findings.games.total()} games ended, and {ended} are stored")
    if with_gaps:
        findings.fail("storage", f"moves are missing from the stored games {with_gaps}")
