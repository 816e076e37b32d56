"""Changing a table: all of a change is stored with its notices before they are said, or none of it.

While the database cannot be written, whatever needs the archive is refused. A change to the
table's record alone, such as who is present or has spoken, stands, and is stored later.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec

from wolfbot.store.causes import Cause, StorageFault
from wolfbot.store.store import SavedTable, Store
from wolfbot.table.notice import Notice
from wolfbot.table.stored_state import Record
from wolfbot.table.table import Table
from wolfbot.table.words import say

log = logging.getLogger(__name__)

HEARTBEAT = 5  # seconds between saves of a running clock

_EMPTY = msgspec.json.encode(Record())


@dataclass
class _Progress:
    good: bytes = _EMPTY  # the record after the last change that stood
    saved: bytes = _EMPTY
    saved_at: float = 0
    told: Cause | None = None  # the fault that the channel knows of


class Transactions:
    def __init__(self, store: Store, post: Callable[[list[Notice]], None]) -> None:
        self._store, self._post = store, post
        self._progress: dict[Table, _Progress] = defaultdict(_Progress)

    def load(self, table: Table) -> SavedTable | None:
        if saved := self._store.saved_table(table.channel):
            table.restore(self._store.archive.rulesets.spelt_out(saved.record))
            table.now = saved.clock
            if game := table.game or table.record.stopped:
                table.wording.note(game)
            self._progress[table] = _Progress(saved.record, saved.record, saved.saved_at)
        return saved

    def forget(self, table: Table) -> None:
        self._progress.pop(table, None)

    @contextmanager
    def at(self, table: Table, asker: str | None = None) -> Iterator[None]:
        """A storage fault is not raised: the person with the id `asker` is told of it."""
        self.report_storage(table)  # a move may come between the end of a fault and the next tick
        progress, entries, length = self._progress[table], table.log, len(table.log)
        record, can_stand, table.afterwards = progress.good, False, []
        rulesets = self._store.archive.rulesets
        try:
            with self._store.transaction() as has_written:
                yield
                _address(table)
                record, can_stand = table.record.encode(rulesets), not has_written()
                saved_at = None if self._store.fault else self._save(table, record, progress)
            if saved_at is not None:
                progress.saved, progress.saved_at = record, saved_at
        except BaseException as error:
            if not (can_stand and isinstance(error, StorageFault)):
                record, table.log, table.out = progress.good, entries[:length], []
                table.record = msgspec.json.decode(rulesets.spelt_out(record), type=Record)
                table.afterwards = []
                _refuse(table, asker, error)
                _address(table)
            for notice in table.out:
                notice.id = None
        if record != progress.good:
            table.revision += 1
        progress.good = record
        for step in table.afterwards:
            step()
        self._say(table)

    def report_storage(self, table: Table) -> None:
        """Tells the channel when its game stops for the database, and when it goes on."""
        progress, fault = self._progress[table], self._store.fault
        if not table.game:
            progress.told = None
        elif fault != progress.told:
            progress.told = fault
            # Two topics, or a second pause would hide that the game went on in between.
            key = "storage.paused" if fault else "storage.resumed"
            text = say(key, cause=say(f"storage.cause.{fault}")) if fault else say(key)
            table.emit(text, event="storage", topic=key)
            _address(table)
            self._say(table)

    def _save(self, table: Table, record: bytes, progress: _Progress) -> float | None:
        """Returns when, if there was anything to save."""
        now = time.time()
        # A step of the system's clock, either way, is saved at once, so a restart sees no outage.
        is_due = table.is_open and abs(now - progress.saved_at) > HEARTBEAT
        if record == progress.saved and not is_due:
            return None
        for game in filter(None, (table.game, table.record.stopped)):
            self._store.archive.rulesets.keep(game.state.ruleset)
        self._store.save_table(table.channel, record, table.now)
        keepers = {front.realm for front in table.bot_wide.fronts if front.keeps_unsent}
        for notice in table.out:
            # An answer that changed nothing can be asked for again.
            if record != progress.good and notice.may_be_stored and notice.realm in keepers:
                notice.id = self._store.keep_line(msgspec.json.encode(notice))
        return now

    def _say(self, table: Table) -> None:
        notices, table.out = table.out, []
        if notices:
            self._post(notices)


def _address(table: Table) -> None:
    if table.out:
        fronts = table.fronts
        table.out = [copy for notice in table.out for copy in fronts.copies(notice)]


def _refuse(table: Table, asker: str | None, error: BaseException) -> None:
    """Raises the error again, unless the database is to blame."""
    if isinstance(error, StorageFault):
        text = say("storage.refused", cause=say(f"storage.cause.{error.cause}"))
    elif isinstance(error, msgspec.DecodeError):
        log.error("%s: a stored game is damaged, and cannot be read", table.channel)
        text = say("storage.unreadable")
    else:
        raise error
    if asker:
        table.emit(text, asker, "reply", event="refused", fields={"reason": "storage"}, asker=asker)
