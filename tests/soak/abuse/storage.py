"""Makes the bot's database fail for a while."""

import resource
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from tests.soak.bot import SoakedBot

PAUSED, MENDED = "Games are paused.", "can be written again, and games go on"
ROOM_FOR_THE_LOG = 20_000  # bytes


@contextmanager
def locked(bot: SoakedBot) -> Iterator[None]:
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot: SoakedBot) -> Iterator[None]:
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    most = bot.log_file.stat().st_size + ROOM_FOR_THE_LOG
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (most, before[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def deleted(bot: SoakedBot) -> Iterator[None]:
    """The bot itself writes it again."""
    bot.database.unlink()
    yield


FAULTS = (locked, deleted, *([full] if hasattr(resource, "prlimit") else []))
