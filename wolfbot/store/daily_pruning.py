"""Pruning once a day inside a running bot, a little at a time."""

import asyncio
import logging
import time
from typing import NoReturn

from wolfbot.store.causes import StorageFault
from wolfbot.store.pruning import REST
from wolfbot.store.store import Store

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60


async def prune_daily(store: Store, days: int) -> NoReturn:
    # Counted from the start, so that a leap of the system's clock cannot prune everything.
    offset = time.time() - time.monotonic()
    while True:
        before, total = offset + time.monotonic() - days * DAY, 0
        try:
            while pruned := store.prune_some(before):
                total += pruned
                await asyncio.sleep(REST)
        except StorageFault:
            log.warning("pruning is put off until tomorrow")
        if total:
            log.info("pruned the moves of %d games older than %d days", total, days)
        await asyncio.sleep(DAY)
