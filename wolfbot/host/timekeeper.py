"""The tables' clocks. Each starts and runs by the fronts of the people who play there."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from wolfbot.host.guard import Guard
from wolfbot.store.store import Store
from wolfbot.table.flow import clock as due
from wolfbot.table.flow import game_flow
from wolfbot.table.flow.computer_seats import ComputerSeats
from wolfbot.table.front import Front
from wolfbot.table.table import Table
from wolfbot.table.transactions import Transactions

TICK = 0.05
SLOWEST_TICK, TICK_PER_TABLE = 0.5, 0.003  # a tick costs a transaction, so many tables get fewer
LONGEST_TICK = 1.0  # a machine that was suspended must not use up a phase

clock = time.monotonic


async def ticks(pause: Callable[[], float] = lambda: TICK) -> AsyncIterator[float]:
    """Yields the seconds since the last."""
    ticked_at = clock()
    while True:
        await asyncio.sleep(pause())
        seconds, ticked_at = min(clock() - ticked_at, LONGEST_TICK), clock()
        yield seconds


class Timekeeper:
    def __init__(self, store: Store, transactions: Transactions) -> None:
        self._store, self._transactions = store, transactions
        self._computer_seats: dict[Table, ComputerSeats] = {}
        self._delivered: dict[Table, dict[str, object]] = {}  # what each realm last reported on
        self.guard = Guard()

    def tick(self, table: Table, seconds: float) -> None:
        self.guard.run(table, lambda: self.advance(table, seconds))

    def advance(self, table: Table, seconds: float) -> None:
        self._store.watch()
        self._transactions.report_storage(table)
        if table.game and self._store.fault:
            table.is_running = False
            return
        if table.record.stopped and not self._store.fault:
            with self._transactions.at(table):
                game_flow.file_the_stopped(table)
        self._start_if_delivered(table)  # the last person of a slow front may have left
        table.is_running = all(front.is_well(table.channel) for front in _fronts_at(table))
        if table.is_running:
            table.now += seconds
        if table in self._computer_seats and self._computer_seats[table].game is not table.game:
            self._computer_seats.pop(table).leave()
        if not table.is_open:
            return
        with self._transactions.at(table):
            due.tick(table)
            if (game := table.game) and game.paused_since is None:
                if table not in self._computer_seats:
                    self._computer_seats[table] = ComputerSeats(table, game)
                self._computer_seats[table].tick()

    def delivered(self, realm: str, table: Table) -> None:
        """This realm's people have all that the table's clock is waiting for."""
        self._delivered.setdefault(table, {})[realm] = _step(table)
        self._start_if_delivered(table)

    def forget(self, table: Table) -> None:
        self._computer_seats.pop(table, None)
        self._delivered.pop(table, None)
        self.guard.forget(table)

    def _start_if_delivered(self, table: Table) -> None:
        if not table.awaits_delivery:
            return
        reports = self._delivered.get(table, {})
        if all(reports.get(front.realm) == _step(table) for front in _fronts_at(table)):
            with self._transactions.at(table):
                game_flow.delivered(table)


def _fronts_at(table: Table) -> list[Front]:
    """A front that fails is not waited for while all its players have their seats open on pages."""
    fronts, people = table.fronts, table.seats.concerned_people()
    needed = fronts.of(person for person in people if not fronts.keep_present(person.id))
    return [each for each in fronts.of(people) if each in needed or each.is_well(table.channel)]


def _step(table: Table) -> object:
    """A game that opens by day waits twice in its first phase: for the cards, and for the call."""
    return table.phase, table.is_dealing
