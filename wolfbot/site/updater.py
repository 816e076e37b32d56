"""Keeps the sites current while the bot runs.

Each update is a process of its own, so that however long it takes the bot stays quick and small.
"""

import asyncio
import logging
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from wolfbot.settings import Config
from wolfbot.store.standings import month_of
from wolfbot.store.store import Store

log = logging.getLogger(__name__)

LOOK_EVERY = 0.25  # seconds
RETRY_AFTER = 60.0
LONGEST_LAST_UPDATE = 30.0


async def keep_sites_current(store: Store, current: Callable[[], Config]) -> None:
    """Runs until it is cancelled. `current` gives a new object after each reload."""
    shown: tuple[Config, int, str] | None = None
    retry_at = float("inf")

    async def catch_up() -> None:
        nonlocal shown, retry_at
        config = current()
        if any(channel.site for channel in config.channels):
            with suppress(sqlite3.Error):  # the bot itself reports a failing database
                now = config, store.archive.revision(), month_of(time.time())
                if now != shown or config is not shown[0] or time.monotonic() > retry_at:
                    shown, has_worked = now, await _update(config)
                    retry_at = float("inf") if has_worked else time.monotonic() + RETRY_AFTER

    try:
        while True:
            await catch_up()
            await asyncio.sleep(LOOK_EVERY)
    except asyncio.CancelledError:
        # The channel may have just been given the link to a replay, which is written first.
        with suppress(TimeoutError):
            await asyncio.wait_for(catch_up(), LONGEST_LAST_UPDATE)
        raise


async def _update(config: Config) -> bool:
    command = sys.executable, "-P", "-m", "wolfbot.site"
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE
        )
    except OSError as error:
        log.warning("the site cannot be updated: %s", error)
        return False
    try:
        _, complaints = await process.communicate(msgspec.json.encode(replace(config, login=None)))
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()
    for line in complaints.decode(errors="replace").splitlines():
        log.warning("site: %s", line)
    return process.returncode == 0
