"""Lines waiting to be sent: which are still worth sending, and which comes first.

It outlives connections. A stored line is forgotten only once the server has acknowledged it.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

from wolfbot.irc.people.identity import source_of
from wolfbot.irc.sending.flood_control import BUSY, FLOODING, FloodControl
from wolfbot.table.line import Line

MOST_FOR_ONE_ASKER = 24  # lines to any one recipient
MOST_FOR_ALL_ASKERS = 1000
LONGEST_YIELD = 20.0  # seconds for which answers overtake a card or a secret


class Rank(IntEnum):
    PUBLIC = 0
    REPLY = 1
    CARD = 2
    SECRET = 3
    CHAT = 4
    BUSY = 5
    SPARE = 6


@dataclass(eq=False)
class Queued:
    line: Line
    text: str  # what is left to send of it
    order: int
    posted_at: float
    not_before: float = 0
    failures: int = 0
    is_flying: bool = False


class Outbox:
    def __init__(
        self, flood: FloodControl, forget: Callable[[list[Line]], None], clock: Callable[[], float]
    ) -> None:
        self._flood, self._forget, self._clock = flood, forget, clock
        self._items: dict[str, list[Queued]] = {}
        self._finished: list[Line] = []
        self._order = count()

    def post(self, lines: Sequence[Line]) -> None:
        # In seat order, the wait for a line would say how many earlier seats got one.
        places = {line.to: random.random() for line in lines} | {None: -1}
        for line in sorted(lines, key=lambda line: places[line.to]):
            self.discard(each for each in self.waiting(line.channel) if _replaces(line, each.line))
            item = Queued(line, line.text, next(self._order), self._clock())
            self._items.setdefault(line.channel, []).append(item)
        for asker in {line.asker for line in lines if line.asker}:
            self._trim(asker)

    def waiting(self, channel: str) -> list[Queued]:
        return [item for item in self._items.get(channel, ()) if not item.is_flying]

    def owes(self, asker: str) -> bool:
        """Whether something that this person caused is still to be sent."""
        askers = (each.line.asker for channel in self._items for each in self.waiting(channel))
        return source_of(asker) in map(source_of, filter(None, askers))

    def undelivered(self, channel: str) -> Sequence[Queued]:
        return self._items.get(channel, ())

    def rank(self, item: Queued) -> Rank:
        line = item.line
        load = self._flood.load(line.asker)
        if load > FLOODING or line.kind == "aside":
            return Rank.SPARE
        if load > BUSY:
            return Rank.BUSY
        if line.to is None:
            return Rank.PUBLIC
        if line.kind == "chat":
            return Rank.CHAT
        # A steady trickle of questions must not keep the game's own lines back for ever.
        if line.kind == "reply" or self._clock() - item.posted_at > LONGEST_YIELD:
            return Rank.REPLY
        return Rank.CARD if line.kind == "card" else Rank.SECRET

    def discard(self, items: Iterable[Queued]) -> None:
        """Delivered, or no longer wanted."""
        for item in list(items):
            if item in (queue := self._items[item.line.channel]):
                queue.remove(item)
                self._finished.append(item.line)

    def split_off(self, item: Queued, head: str, rest: str) -> Queued:
        """An item for the first part of a long one. The stored line stays with the rest."""
        line = item.line
        part = Line(line.channel, line.to, head, line.kind, room=line.room, stands_alone=True)
        part.game, part.turn, part.asker = line.game, line.turn, line.asker
        first = Queued(part, head, item.order, item.posted_at)
        queue = self._items[line.channel]
        queue.insert(queue.index(item), first)
        item.text = rest
        return first

    def keep_only(self, channels: Iterable[str]) -> None:
        """Drops what an earlier run left for channels that are no longer served."""
        for channel in set(self._items) - set(channels):
            self.discard(self._items[channel])

    def write_off_finished(self) -> None:
        finished, self._finished = self._finished, []
        self._forget(finished)

    def _trim(self, asker: str) -> None:
        asked = [e for channel in self._items for e in self.waiting(channel) if e.line.asker]
        asked.sort(key=lambda item: item.order)
        own = [item for item in asked if item.line.asker == asker]
        for to in {item.line.to for item in own}:
            self.discard([item for item in own if item.line.to == to][:-MOST_FOR_ONE_ASKER])
        self.discard(asked[:-MOST_FOR_ALL_ASKERS])


def _replaces(new: Line, old: Line) -> bool:
    if new.to != old.to:
        return False
    if new.topic:
        return new.topic == old.topic
    return new.kind == old.kind == "reply" and new.text == old.text
