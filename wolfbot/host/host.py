"""The host opens and closes tables, and passes their notices to the fronts."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import groupby

import msgspec

from wolfbot.files.catalogue import Catalogue
from wolfbot.files.problems import BadInput
from wolfbot.host.timekeeper import SLOWEST_TICK, TICK, TICK_PER_TABLE, Timekeeper, ticks
from wolfbot.settings import ChannelSettings
from wolfbot.stopping import first_to_end
from wolfbot.store.store import SavedTable, Store
from wolfbot.table.bot_wide import BotWide, ReloadAsker, Stranded
from wolfbot.table.flow import game_flow
from wolfbot.table.front import Front
from wolfbot.table.notice import Notice
from wolfbot.table.stored_state import Record
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.table.transactions import Transactions

log = logging.getLogger(__name__)

LONGEST_OUTAGE = 15 * 60


class Host:
    """Attach the fronts, `resume`, and `run`. What people do goes to `tables`."""

    def __init__(
        self, channels: Sequence[ChannelSettings], catalogue: Catalogue, store: Store
    ) -> None:
        self.catalogue, self.store = catalogue, store
        self.bot_wide = BotWide(self._reload_files)
        self._transactions = Transactions(store, self._post)
        self.tables = Tables(self._transactions, self.bot_wide)
        self.tables.all += map(self.new_table, channels)
        self.timekeeper = Timekeeper(store, self._transactions)
        self._added: list[ChannelSettings] = []

    def attach(self, front: Front) -> None:
        if any(each.realm == front.realm for each in self.bot_wide.fronts):
            raise ValueError(f"the realm {front.realm!r} has a front already")
        self.bot_wide.fronts.append(front)

    def resume(self) -> None:
        """Takes up what the last run left."""
        saved_tables = {table: self._transactions.load(table) for table in self.tables.all}
        unsent = [_stored_notice(row, notice) for row, notice in self.store.unsent_lines()]
        for channel, of_one_table in groupby(sorted(unsent, key=_channel_of), _channel_of):
            self._post_again(self.tables.named(channel), list(of_one_table))
        for table, saved in saved_tables.items():
            self._take_up(table, saved)
        for channel in self.store.saved_channels():
            if self.tables.named(channel) is None:
                self._close_for_good(channel)

    async def run(self, *works: Coroutine[None, None, None]) -> None:
        """Keeps time beside the fronts' own work, until that ends or an admin stops the bot."""
        await first_to_end(self._keep_time(), *works)

    def tick(self, seconds: float) -> None:
        for _ in self._ticking(seconds):
            pass

    def drop(self, table: Table) -> None:
        if table.is_private:
            self.store.forget_table(table.channel)
        self.tables.all.remove(table)
        self.timekeeper.forget(table)
        self._transactions.forget(table)

    def write_off(self, rows: Iterable[int | None]) -> None:
        """The notices with these ids were delivered, or are no longer wanted."""
        if stored := [row for row in rows if row is not None]:
            self.store.forget_lines(stored)

    def configure(self, channels: Sequence[ChannelSettings], admins: Sequence[str]) -> None:
        """Takes up a changed config. The database may be failing, so new channels wait for
        `open_new`."""
        wanted = {settings.name.casefold(): settings for settings in channels}
        for table in (each for each in self.tables.all if not each.is_private):
            table.is_retiring = table.channel not in wanted
            table.settings = wanted.pop(table.channel, table.settings)
        self._added, self.bot_wide.admins = list(wanted.values()), admins

    def open_new(self) -> None:
        while self._added:
            table = self.new_table(self._added[0])
            saved = self._transactions.load(table)
            self.tables.all.append(table)
            self.tables.all.sort(key=lambda each: each.is_private)
            del self._added[0]
            self._take_up(table, saved)

    async def _keep_time(self) -> None:
        async for seconds in ticks(self._pause):
            for _ in self._ticking(seconds):
                await asyncio.sleep(0)  # night may fall at a hundred tables at once
            if self.bot_wide.is_stopping and all(map(self._is_finished, self.tables.all)):
                log.info("stopping, as an admin asked")
                return

    def _ticking(self, seconds: float) -> Iterator[None]:
        """Yields after each table. A bug at one stops no other."""
        self.timekeeper.guard.run(None, self.open_new)
        for table in list(self.tables.all):
            self.timekeeper.tick(table, seconds)
            if table.is_retiring and self._is_finished(table):
                self.drop(table)
            yield

    def _pause(self) -> float:
        busy = sum(table.is_open for table in self.tables.all)
        return min(max(TICK, busy * TICK_PER_TABLE), SLOWEST_TICK)

    def _is_finished(self, table: Table) -> bool:
        fronts = table.fronts.by_realm.values()
        return not table.is_open and all(front.is_tidy(table.channel) for front in fronts)

    def new_table(self, settings: ChannelSettings) -> Table:
        table = Table(settings, self.catalogue, self.store, self.bot_wide)
        table.neighbours = self.tables.all
        return table

    def _post(self, notices: Sequence[Notice]) -> None:
        with ExitStack() as deliveries:  # if one front raises, the others still get theirs
            for front in self.bot_wide.fronts:
                if own := [notice for notice in notices if notice.realm == front.realm]:
                    deliveries.callback(front.deliver, own)

    def _post_again(self, table: Table | None, unsent: Sequence[Notice]) -> None:
        realms = table.fronts.by_realm if table else {}
        self.write_off(notice.id for notice in unsent if notice.realm not in realms)
        self._post([notice for notice in unsent if notice.realm in realms])

    def _take_up(self, table: Table, saved: SavedTable | None) -> None:
        if saved and table.is_open and time.time() - saved.saved_at > LONGEST_OUTAGE:
            for realm in table.fronts.by_realm:
                seated = list(table.seats_of(realm).people().values())
                queue = [person for person in table.record.queue if person.realm == realm]
                stranded = Stranded(seated, queue) if table.game else Stranded([], seated + queue)
                self.bot_wide.stranded[table.channel, realm] = stranded
            self._abandon(table)
        realms = {person.realm for person in table.seats.people().values()}
        for realm in realms - table.fronts.by_realm.keys():  # nobody else will report them gone
            self.tables.note_presence(table, realm, {})

    def _close_for_good(self, channel: str) -> None:
        unheard = BotWide(self._reload_files)  # it has no fronts
        table = Table(ChannelSettings(channel), self.catalogue, self.store, unheard)
        if self._transactions.load(table) and table.is_open:
            log.warning("%s is no longer in the config, so its game is closed", channel)
            self._abandon(table)
        if table.is_private:
            self.store.forget_table(channel)

    def _abandon(self, table: Table) -> None:
        with self.tables.at(table):
            if table.game:
                game_flow.stop(table, table.game, "table.abandoned")
            table.record = Record(stopped=table.record.stopped)

    def _reload_files(self, asker: ReloadAsker) -> None:
        """A host with no config, such as the terminal's, has only rulesets and themes to reload."""
        try:
            self.catalogue.reload()
        except BadInput as error:
            asker.answer(error)
        else:
            asker.answer([])


def _stored_notice(row: int, stored: bytes) -> Notice:
    notice = msgspec.json.decode(stored, type=Notice)
    notice.id = row
    return notice


def _channel_of(notice: Notice) -> str:
    return notice.channel
