"""The browser's front: who is at which table, and what each is told."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from wolfbot.faults import log_fault
from wolfbot.host.host import Host
from wolfbot.host.timekeeper import ticks
from wolfbot.settings import Config, Web
from wolfbot.table.front import Front
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person, guest
from wolfbot.table.table import Table
from wolfbot.web import limits, names, page
from wolfbot.web.callers import Ticket, signed
from wolfbot.web.irc_side import IrcSide
from wolfbot.web.limits import Refusal
from wolfbot.web.private_tables import PrivateTables
from wolfbot.web.viewers import Viewer

log = logging.getLogger(__name__)

NOT_ADMITTED, REPLACED = 4001, 4002  # why a socket is closed
SWEEP_EVERY = 1.0
TIME_TO_RELOAD = 5.0


class WebFront(Front):
    """A guest with a seat is always present, whether his page is open or not."""

    realm = "web"
    keeps_unsent = False  # after a restart the story is told again from the game's log

    def __init__(self, host: Host, config: Config) -> None:
        assert config.web
        self.host = host
        self.settings: Web = config.web
        self.secret = host.store.secret()
        self._own_nick = config.server.nick if config.server else "wolfbot"
        self._viewers: dict[str, dict[str | None, Viewer]] = defaultdict(dict)  # by channel and id
        self._stamps: dict[str, object] = {}
        self.irc_side = IrcSide()
        self.private_tables = PrivateTables(host, self.settings)

    def deliver(self, notices: Sequence[Notice]) -> None:
        table, viewers = self.host.tables.named(notices[0].channel), self._at(notices[0].channel)
        if not table:
            return
        for notice in notices:
            if notice.to is None:
                readers = [v for v in viewers if self.irc_side.may_read(table, v.person, notice)]
            else:
                readers = [v for v in viewers if v.person and v.person.id == notice.to]
            line = page.line(table, notice) if readers else None
            for viewer in readers:
                viewer.tell(line)
        self.refresh(table)

    def people_at(self, channel: str) -> Iterable[Person]:
        people = (viewer.person for viewer in self._at(channel))
        return [person for person in people if person and person.realm == self.realm]

    def hosts_at(self, channel: str) -> set[str]:
        return {each.person.id for each in self._at(channel) if each.person and each.is_host}

    def wants(self, notice: Notice) -> bool:
        return notice.extra != "digest"

    def shows(self, channel: str, person_id: str) -> bool:
        viewer = self._viewers.get(channel, {}).get(person_id)
        return viewer is not None and self.irc_side.holder(viewer.table, person_id) is not None

    def keeps_present(self, channel: str, person_id: str) -> bool:
        if not self.shows(channel, person_id):
            return False
        viewer = self._viewers[channel][person_id]
        return bool(viewer.sockets) or limits.clock() - viewer.seen_at < TIME_TO_RELOAD

    def address_of(self, channel: str) -> str:
        return f"{self.settings.link(channel)}/seat#"

    def placed_with(self, table: Table, ticket: Ticket) -> Person | None:
        wanted = guest(self.realm, ticket.key, "anyone").id
        return next((each for each in _placed(table) if each.id == wanted), None)

    def guest_with(self, table: Table, ticket: Ticket, address: str) -> Person:
        """Raises `Refusal` if he cannot have the name. With a seat, he keeps the one he has."""
        if own := self.placed_with(table, ticket):
            return own
        origin = signed(self.secret, address)[:12] if address else ""
        person = guest(self.realm, ticket.key, names.tidy(ticket.name), origin)
        known = self._viewers[table.channel].get(person.id)
        if not known or not known.person or known.person.nick != person.nick:
            names.require_free(table, person.id, person.nick.partition(".")[0], self._own_nick)
        return person

    def admit(self, table: Table, person: Person | None, address: str = "") -> Viewer:
        """Raises `Refusal`. None is the shared screen."""
        self.irc_side.require_admitted(table, person)
        viewers, key = self._viewers[table.channel], person.id if person else None
        if key not in viewers:
            if person and person not in _placed(table):
                self._require_room(table, address)
            viewers[key] = Viewer(table, person, address)
            if person and person.realm == self.realm:
                self.host.tables.note_visitors(table, [person])
        viewers[key].person, viewers[key].seen_at = person, limits.clock()
        return viewers[key]

    def refresh(self, table: Table) -> None:
        """Wakes the table's pages if they may have changed. Each sends only what has."""
        if self._stamps.get(table.channel) != (now := stamp(table)):
            self._stamps[table.channel] = now
            for viewer in self._at(table.channel):
                if viewer.person and not viewer.person.is_guest:
                    self._follow(viewer, viewer.person.id)
                viewer.wake()

    async def keep_up(self) -> None:
        swept_at = -SWEEP_EVERY
        async for _ in ticks():
            if limits.clock() - swept_at >= SWEEP_EVERY:
                swept_at = limits.clock()
                try:
                    self.sweep()
                except Exception:
                    log_fault(log, "could not tidy the browsers' tables")
            self.tick()

    def tick(self) -> None:
        for table in self.host.tables.all:
            if table.awaits_delivery:
                timekeeper = self.host.timekeeper
                timekeeper.guard.run(table, partial(timekeeper.delivered, self.realm, table))
            if self._viewers.get(table.channel):
                self.refresh(table)

    def sweep(self) -> None:
        """Takes in the seated, as after a restart, and lets go of those who have gone."""
        self.private_tables.keep_up()
        tables = {table.channel: table for table in self.host.tables.all}
        for channel in self._viewers.keys() - tables.keys():
            self._stamps.pop(channel, None)
            for viewer in self._viewers.pop(channel).values():
                viewer.close(NOT_ADMITTED)
        for table in tables.values():
            self._sweep(table)

    def close_all(self, code: int) -> None:
        for channel in self._viewers:
            for viewer in self._at(channel):
                viewer.close(code)

    def _follow(self, viewer: Viewer, person_id: str) -> None:
        """An IRC player may have a new nick, or his seat a new holder."""
        viewer.person = self.irc_side.holder(viewer.table, person_id)
        if viewer.person is None:
            viewer.close(NOT_ADMITTED)
            del self._viewers[viewer.table.channel][person_id]

    def _sweep(self, table: Table) -> None:
        viewers, has_lost_one = self._viewers[table.channel], False
        placed = {each.id: each for each in _placed(table) if each.realm == self.realm}
        for seated in placed.keys() - viewers.keys():
            viewers[seated] = Viewer(table, placed[seated])
        if table.seats_of(self.realm).absent_people():  # the last run had no browsers
            self.host.tables.note_presence(table, self.realm, placed)
        for key, viewer in list(viewers.items()):
            is_admitted = not viewer.sockets or self.irc_side.admits(table, viewer.person)
            if not is_admitted:
                viewer.close(NOT_ADMITTED)
            if viewer.sockets or key in placed:
                viewer.seen_at = limits.clock()
            elif limits.clock() - viewer.seen_at > limits.LINGER:
                del viewers[key]
                has_lost_one = True
        if has_lost_one:
            self.host.tables.note_visitors(table, [])

    def _require_room(self, table: Table, address: str) -> None:
        everyone = [viewer for each in self._viewers.values() for viewer in each.values()]
        neighbours = sum(viewer.address == address for viewer in everyone) if address else 0
        if (
            len(everyone) >= self.settings.most_guests
            or neighbours >= self.settings.guests_per_address
            or len(self._viewers[table.channel]) >= limits.GUESTS_AT_A_TABLE
        ):
            raise Refusal("crowded", 503)

    def _at(self, channel: str) -> list[Viewer]:
        return list(self._viewers.get(channel, {}).values())


def stamp(table: Table) -> object:
    """While it stays the same, so do the table's pages and the course of its clock."""
    lobby = table.record.lobby
    may_start = lobby is not None and table.now >= lobby.start_from
    return table.revision, table.is_running, may_start, table.seats.has_open_offer, table.settings


def _placed(table: Table) -> list[Person]:
    """Those who have a seat, or wait for one."""
    return [*table.seats.people().values(), *table.record.queue]
