"""Those who look at a table in a browser, and the lines that each has been told."""

from collections import deque
from collections.abc import Iterator
from typing import Protocol

from wolfbot.engine import events as ev
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.seating import Seating
from wolfbot.table.stored_state import Game, Record
from wolfbot.table.table import Table
from wolfbot.table.wording import salt
from wolfbot.table.words import Voice, narrate
from wolfbot.web import limits, page

MOST_PAGES = 16
_PASSING = (ev.Prompted, ev.Asked, ev.PackChose, ev.PackWithdrew, ev.Heard, ev.Remarked)


class Socket(Protocol):
    def wake(self) -> None: ...
    def close(self, code: int) -> None: ...


class Viewer:
    """One person at one table, however many pages he has open. Lines are numbered for him alone,
    since a gap would tell of another's secret."""

    def __init__(self, table: Table, person: Person | None, address: str = "") -> None:
        self.table, self.person, self.address = table, person, address  # a screen has no person
        self.seen_at, self.is_host = limits.clock(), False
        self.allowance = limits.Allowance(*limits.DEEDS)
        self.sockets: list[Socket] = []  # the oldest first
        self.done: dict[str, int] = {}  # by page, the latest `k`
        self._void: dict[str, int] = {}  # by page, the line's number that it came with
        self.count, self._game = 0, table.game_number
        self._lines: deque[page.Line] = deque(maxlen=limits.KEPT_LINES)
        for notice in _story(table, person):
            self.tell(page.line(table, notice))

    @property
    def has_all_its_screens(self) -> bool:
        """Anyone can open a screen, and must not push out another."""
        return self.person is None and len(self.sockets) >= limits.SCREENS_AT_A_TABLE

    def tell(self, line: page.Line | None) -> None:
        if self.table.game_number not in (None, self._game):
            self._game = self.table.game_number
            self._lines.clear()  # chat is kept for one game only
        if line:
            self._lines.append(line)
            self.count += 1
            self.wake()

    def wake(self) -> None:
        for socket in self.sockets:
            socket.wake()

    def close(self, code: int) -> None:
        for socket in list(self.sockets):
            socket.close(code)

    def lines_after(self, after: int) -> list[dict[str, object]]:
        latest = zip(range(self.count, after, -1), reversed(self._lines), strict=False)
        return [{"n": n, "room": line.room, "html": line.html} for n, line in latest][::-1]

    def meet(self, page_id: str, after: int) -> bool:
        """Returns whether `after` is the number of one of these lines. A page may have it from
        before a restart, and still has it if it never got the answer to its first visit."""
        if page_id not in self.done or after > self.count:
            self._void[page_id] = after
        self.done[page_id] = self.done.pop(page_id, 0)
        if len(self.done) > MOST_PAGES:
            oldest = next(iter(self.done))
            del self.done[oldest]
            self._void.pop(oldest, None)
        return after != self._void.get(page_id)


def _story(table: Table, person: Person | None) -> Iterator[Notice]:
    """What he would have been told of the running game, or of one that he has just played."""
    game, log, last = table.game, table.log, table.record.last
    seat = table.seats.seat_of(person.id) if person else None
    ids = [each.id for each in last.people] if last and not table.record.stopped else []
    if not game and person and person.id in ids:
        game = Game.load(table.store.archive.last_game(table.channel))
        log = table.store.archive.entries(game.number) if game else []
        # Those people are in the order of their seats, which are not the ones in the lobby.
        seats = list(Seating(Record(game=game), table.now).people())
        seat = seats[ids.index(person.id)] if len(seats) == len(ids) else None
    if not game:
        return
    since = max((each.before_entry for each in game.handovers if each.seat == seat), default=0)
    for index, entry in enumerate(log):
        voice = Voice(game.theme, tuple(game.names_at(index)), salt(game, entry.turn), game.number)
        for event in entry.events:
            if isinstance(event, _PASSING) or not (words := narrate(event)):
                continue
            if event.to is ev.EVERYONE:
                yield Notice(table.channel, None, words, "narration", voice, event.kind())
            elif person and seat is not None and event.reaches(seat) and index >= since:
                yield Notice(table.channel, person.id, words, "secret", voice, event.kind())
