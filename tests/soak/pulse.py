"""Time as the bot has it. A slow machine stretches it, and it stands while the bot is down."""

import time
from collections.abc import Callable

from tests.soak.waiting import until

BEAT = 1.0
LONGEST_SILENCE = 600.0  # by the wall clock, since a bot that hangs has no other


class BotHangs(Exception):
    pass


class Pulse:
    """Counts the bot's answers, at most one in a second."""

    def __init__(self, patience: int) -> None:
        self._patience = patience
        self._beats, self._last = 0, time.monotonic()

    def beat(self) -> None:
        if time.monotonic() >= self._last + BEAT:
            self._beats, self._last = self._beats + 1, time.monotonic()

    async def until(self, condition: Callable[[], object], beats: int | None = None) -> bool:
        """False if the bot has had its time."""
        last = self._beats + (beats or self._patience)
        await until(lambda: condition() or self._beats > last)
        return bool(condition())

    async def watch(self) -> None:
        while await until(lambda was=self._beats: self._beats > was, LONGEST_SILENCE):
            pass
        raise BotHangs(f"the bot has answered nothing for {LONGEST_SILENCE:g} s")
