"""The last lines of a bot that is told to stop. They go ahead of all that was waiting."""

import asyncio
from collections.abc import Callable, Sequence

from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.link import Link, clock

LONGEST_LIFT = 25.0  # the slowest server needs about 20 s for the lines already in flight
LONGEST_GOODBYE = 3.0
POLL = 0.05


async def say_farewell(
    link: Link, channels: Sequence[GameChannel], is_closed: Callable[[], bool]
) -> None:
    """Waits long only where +m must be lifted."""

    async def send(lines: list[str], patience: float, is_done: Callable[[], bool]) -> None:
        link.errands.clear()
        for line in lines:
            link.queue(line)
        deadline = clock() + patience + link.pacer.throttle.wait(len(lines))
        while not (is_done() or is_closed()) and clock() < deadline:
            link.pacer.pump(lambda: next(iter(link.errands), None))
            await asyncio.sleep(POLL)

    def is_all_acknowledged() -> bool:
        if not link.errands and not link.pacer.is_idle:
            link.pacer.ping()  # or what is in flight would be said again after the next start
        return not link.errands and link.pacer.is_idle

    lifts = [line for each in channels if (line := each.lift_for_absence())]
    words = [line for each in channels if (line := each.last_words())]
    await send([*lifts, *words], LONGEST_LIFT if lifts else LONGEST_GOODBYE, is_all_acknowledged)
    await send(["QUIT :Bye"], LONGEST_GOODBYE, is_closed)
