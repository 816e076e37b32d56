"""`wolfbot`, which says on SIGUSR1 how much it holds. Its first argument is a plant, or empty."""

import asyncio
import gc
import signal
import sys
from functools import cache
from importlib import import_module

from wolfbot.cli import main

HOLDS = "The bot holds, in MB: "
_CACHE = type(cache(print))


def megabytes_held(*roots: object) -> float:
    """By all that they lead to, other than through a cache that has a limit."""
    seen, size = set[int](), 0
    while roots:
        new = {id(each): each for each in roots if id(each) not in seen and not _has_a_limit(each)}
        seen.update(new)
        size += sum(map(sys.getsizeof, new.values()))
        roots = gc.get_referents(*new.values())
    return size / 2**20


def _has_a_limit(thing: object) -> bool:
    return type(thing) is _CACHE and thing.cache_info().maxsize is not None


def _report(*_: object) -> None:
    print(f"{HOLDS}{megabytes_held(sys.modules, *asyncio.all_tasks()):.2f}")


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, _report)
    if plant := sys.argv.pop(1):
        import_module("tests.soak.plants").PLANTS[plant]()
    sys.exit(main())
