"""Waiting, and work that goes on meanwhile."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager

POLL = 0.03
RETRY, SLOWEST_RETRY = 1.0, 6.0


async def until(condition: Callable[[], object], timeout: float = float("inf")) -> bool:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(POLL)
    return True


async def insist(act: Callable[[], object], is_done: Callable[[], object]) -> None:
    """Ever more patiently, or a bot that had fallen behind would be asked ever more."""
    wait = RETRY
    while not is_done():
        act()
        await until(is_done, wait)
        wait = min(1.5 * wait, SLOWEST_RETRY)


@asynccontextmanager
async def alongside(*works: Coroutine) -> AsyncIterator[None]:
    """They run until the block ends, and end it if they fail."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work) for work in works]
        yield
        for task in tasks:
            task.cancel()
