"""Says on IRC what is said on pages, several lines in one, with what the server has to spare.

Private talk is sent only while the server would take a whole burst, and public talk while it would
take most of one. So neither holds up the game's next line, and the first does not delay the second.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from wolfbot.irc.guests.quoting import BETWEEN, quoted
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.sender import Sender
from wolfbot.table import guests
from wolfbot.table.notice import Notice
from wolfbot.table.person import HOME
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.table.words import Keyed, say
from wolfbot.text import shorten

MOST_BYTES = 300  # of an IRC line's text. A longer one would use up too much of ircu's burst
CHEAP_BYTES = 90  # of a private one, where a longer would cost more
LONGEST_WAIT = 30.0
MOST_WAITING = 1000  # bytes from one speaker to one listener, past which his lines are dropped
SHARE = 1 / 2  # of the server's rate, for a channel's public talk
LEAST_GAP = 1.0  # seconds between its lines, however fast the server is


@dataclass(eq=False)
class _Piece:
    notice: Notice
    text: str
    key: tuple[int, int]  # in the order said. Each listener has a piece with this key
    posted_at: float


def is_from_a_page(notice: Notice) -> bool:
    return notice.kind == "chat" and notice.via != HOME and notice.event in ("said", "chat")


def tell_of_drops(tables: Tables, table: Table, notices: Sequence[Notice]) -> None:
    """Once for each line, however many were to hear it."""
    missed = (each for each in notices if not (each.to and table.fronts.keep_present(each.to)))
    for notice in {(each.asker, each.fields["text"]): each for each in missed}.values():
        key = "guests.dropped_for_some" if notice.to else "guests.dropped"
        words = say(key, text=shorten(notice.fields["text"], 60))
        tables.tell(table, notice.asker or "", words, notice.via)


class GuestTalk:
    def __init__(
        self,
        link: Link,
        tables: Tables,
        table: Table,
        sender: Sender,
        is_hushed: Callable[[], bool],
    ) -> None:
        self._link, self._tables, self._table, self._sender = link, tables, table, sender
        self._is_hushed = is_hushed
        self._waiting: list[_Piece] = []
        self._dropped: list[Notice] = []  # whose speakers have yet to be told
        self._order = count()
        self._public_from = 0.0

    def post(self, notices: Sequence[Notice]) -> None:
        """They are one line, to each of its listeners."""
        order = next(self._order)
        for notice in notices:
            own = (
                p
                for p in self._waiting
                if (p.notice.asker, p.notice.to) == (notice.asker, notice.to)
            )
            if sum(len(piece.text.encode()) for piece in own) > MOST_WAITING:
                self._dropped.append(notice)
                continue
            for index, text in enumerate(self._quoted(notice)):
                self._waiting.append(_Piece(notice, text, (order, index), clock()))

    def tick(self) -> None:
        self._drop_the_stale()
        dropped, self._dropped = self._dropped, []
        tell_of_drops(self._tables, self._table, dropped)

    def abandon(self) -> None:
        """The connection is gone."""
        self._dropped += [piece.notice for piece in self._waiting]
        self._waiting = []
        self.tick()

    def next_line(self) -> Outgoing | None:
        self._drop_the_stale()
        queues: dict[str, list[_Piece]] = {}
        for piece in self._waiting:
            if self._is_due(piece.notice) and (target := self._target(piece.notice)):
                queues.setdefault(target, []).append(piece)
        if not queues:
            return None
        public = self._table.settings.name
        target = public if public in queues else next(iter(queues))
        queue = queues[target]
        return self._outgoing(target, _gathered(queue, self._most_bytes(queue[0].notice)))

    def _most_bytes(self, notice: Notice) -> int:
        is_dear = self._link.pacer.throttle.limits.charges_by_length
        return CHEAP_BYTES if notice.to and is_dear else MOST_BYTES

    def _quoted(self, notice: Notice) -> list[str]:
        words = notice.words
        assert isinstance(words, Keyed)

        def behind_name(text: str) -> str:
            with_text = replace(words, values=words.values | {"text": text})
            return self._table.wording.text(notice, with_text)

        return list(quoted(notice.fields["text"], behind_name, self._most_bytes(notice)))

    def _drop_the_stale(self) -> None:
        for piece in [each for each in self._waiting if self._is_stale(each)]:
            self._waiting.remove(piece)
            self._dropped.append(piece.notice)

    def _is_stale(self, piece: _Piece) -> bool:
        table, notice = self._table, piece.notice
        if clock() - piece.posted_at > LONGEST_WAIT:
            return True
        if notice.room:
            return notice.to not in table.seats.room_members(notice.room)
        if table.is_playing:
            return notice.asker not in table.seats.speakers()
        return all(person.id != notice.asker for person in guests.company(table))

    def _is_due(self, notice: Notice) -> bool:
        pacer = self._link.pacer
        if notice.to:
            return pacer.throttle.is_rested and pacer.uses_at_most(1 / 8)
        is_early = clock() < self._public_from or self._is_hushed()
        return not is_early and pacer.throttle.has_room_for_talk and pacer.uses_at_most(1 / 2)

    def _target(self, notice: Notice) -> str | None:
        """None too if writing to it would use up a turn that a prompt may need."""
        target = self._sender.target_for(notice.to, notice.room)
        if target and self._sender.is_rationed(target):
            is_new = self._link.recipients.is_a_trial(self._link.roster.support.fold(target))
            return None if is_new else target
        return target

    def _outgoing(self, target: str, pieces: Sequence[_Piece]) -> Outgoing:
        link, verb = self._link, self._sender.verb(target)
        line, name = f"{verb} :{_joined(pieces)}", link.roster.support.fold(target)
        is_secret = pieces[0].notice.to is not None

        def on_sent() -> None:
            self._waiting = [each for each in self._waiting if each not in pieces]
            if not is_secret:
                self._public_from = clock() + max(LEAST_GAP, link.pacer.throttle.cost(line) / SHARE)

        def on_done(error: str | None) -> None:
            """A line that a word filter refuses is not tried again."""
            if self._sender.is_rationed(target):
                link.recipients.done(name, error)
            if error:
                self._dropped += [piece.notice for piece in pieces]

        outgoing = Outgoing(line, Priority.CHAT, name, self._sender.echo_of(verb))
        outgoing.on_sent, outgoing.on_done, outgoing.is_secret_talk = on_sent, on_done, is_secret
        return outgoing


def _gathered(queue: Sequence[_Piece], most_bytes: int) -> list[_Piece]:
    """What fits one line. Speakers take turns, and he who has least to say goes first."""
    once = {piece.key: piece for piece in queue}.values()  # a side channel serves many listeners
    said: Counter[str | None] = Counter()
    turn = {}
    for piece in once:
        turn[piece] = said[piece.notice.asker]
        said[piece.notice.asker] += len(piece.text)
    chosen: list[_Piece] = []
    for piece in sorted(once, key=lambda each: (turn[each], said[each.notice.asker], each.key)):
        if chosen and len(_joined([*chosen, piece]).encode()) > most_bytes:
            break
        chosen.append(piece)
    keys = {piece.key for piece in chosen}
    return [piece for piece in queue if piece.key in keys]


def _joined(pieces: Sequence[_Piece]) -> str:
    return BETWEEN.join({piece.key: piece.text for piece in pieces}.values())
