"""Stopping concurrent work tidily."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress


async def until_signalled(work: Coroutine[None, None, None]) -> None:
    """A signal to stop cancels `work`, which may then clean up."""
    task = asyncio.create_task(work)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        stop = getattr(signal, name, None)
        # Under nohup a hang-up is to be ignored. Windows has neither it nor these handlers.
        if stop and not (name == "SIGHUP" and signal.getsignal(stop) is signal.SIG_IGN):
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


def on_hangup(handler: Callable[[], None]) -> None:
    """From now on SIGHUP calls it, and stops nothing."""
    if hasattr(signal, "SIGHUP"):
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, handler)


async def first_to_end(*works: Coroutine[None, None, None]) -> None:
    """Runs them together, and when one ends cancels the others, in order."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
            await asyncio.wait([task])
