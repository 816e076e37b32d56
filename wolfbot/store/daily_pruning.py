"""Pruning once a day inside a running bot, a little at a time."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NoReturn

from wolfbot.store.causes import StorageFault
from wolfbot.store.pruning import REST
from wolfbot.store.store import Store

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60


async def prune_daily(store: Store, days_kept: Callable[[], int]) -> NoReturn:
    """`days_kept` gives the setting as it now is. With 0 everything is kept."""
    # Counted from the start, so that a leap of the system's clock cannot prune everything.
    offset = time.time() - time.monotonic()
    while True:
        days = days_kept()
        before, total = offset + time.monotonic() - days * DAY, 0
        try:
            while days and (pruned := store.prune_some(before)):
                total += pruned
                await asyncio.sleep(REST)
        except StorageFault:
            log.warning("the database cannot be written, so pruning is put off until tomorrow")
        if total:
            log.info("pruned the moves of %d games older than %d days", total, days)
        await asyncio.sleep(DAY)
