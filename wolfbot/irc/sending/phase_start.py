"""When a phase's clock may start: once its announcement and every prompt have been delivered.

Everyone can see when the clock starts, and how long the private lines are is a secret. So it waits
for a number of lines that depends only on the number of players.
"""

from collections.abc import Sequence

from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.outbox import Queued
from wolfbot.table.person import HOME
from wolfbot.table.table import Table

EXTRA_LINES = 2  # for PINGs, and for servers that let lines through in batches
PLAYERS_PER_LONG_LINE = 3  # where long lines are cut up, one in so many may need a second


class PhaseStart:
    def __init__(self, link: Link, table: Table) -> None:
        self._throttle, self._table = link.pacer.throttle, table
        self._phase: object = None  # for which `_earliest` was set
        self._earliest = 0.0

    def has_come(self, awaited: Sequence[Queued]) -> bool:
        """Call it once the phase's voices are set. `awaited` are the lines not yet delivered."""
        if any(item.line.to is None and not item.is_flying for item in awaited):
            return False
        if self._phase != (phase := self._table.phase):
            prompts = most_prompts(self._table)
            if self._throttle.limits.charges_by_length and (prompts or self._table.is_dealing):
                prompts += len(self._table.seats_of(HOME).living_people()) // PLAYERS_PER_LONG_LINE
            wait = self._throttle.wait(prompts + EXTRA_LINES) if prompts else 0
            self._phase, self._earliest = phase, clock() + wait
        return not awaited and clock() >= self._earliest


def most_prompts(table: Table) -> int:
    """How many people this phase could call on, going only by what everyone knows."""
    is_prompting = table.is_night and not table.is_dealing
    return len(table.seats_of(HOME).living_people()) if is_prompting else 0
