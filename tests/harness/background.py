"""One event loop, in one thread, carries the sockets of every client and proxy."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")

loop = asyncio.new_event_loop()
threading.Thread(target=loop.run_forever, name="harness", daemon=True).start()


def run(coroutine: Coroutine[Any, Any, Result]) -> Result:
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result()


def call(function: Callable[[], Result]) -> Result:
    async def in_loop() -> Result:
        return function()

    return run(in_loop())
