"""A bug at one table stops no other."""

import logging
import time
from collections.abc import Callable

from wolfbot.faults import log_fault
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

REST_AFTER_FAULT = 5.0

clock = time.monotonic


class Guard:
    def __init__(self) -> None:
        self._resting: dict[Table | None, float] = {}  # until when

    def run(self, table: Table | None, step: Callable[[], None]) -> None:
        """After a failure, the table's steps are skipped for a while."""
        if self._resting.get(table, 0) > clock():
            return
        try:
            step()
        except BrokenPipeError:  # no bug: whoever read the terminal's output has gone
            raise
        except Exception:
            where = f"{table.settings.name}: " if table else ""
            log_fault(log, f"{where}a bug interrupted the bot, which will try again")
            self._resting[table] = clock() + REST_AFTER_FAULT

    def forget(self, table: Table) -> None:
        self._resting.pop(table, None)
