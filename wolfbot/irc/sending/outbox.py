"""Lines waiting to be sent: which are still worth sending, and which comes first.

It outlives connections. A stored line is forgotten only once the server has acknowledged it.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import count

from wolfbot.irc.people.identity import source_of
from wolfbot.irc.sending.flood_control import BUSY, FLOODING, FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.priority import OF_KIND, Priority
from wolfbot.narration.line_start import CONTINUED, as_no_command

MOST_FOR_ONE_ASKER = 24  # lines to any one recipient
MOST_FOR_ALL_ASKERS = 1000
LONGEST_YIELD = {Priority.CARD: 20.0, Priority.NOTE: 60.0}  # how long replies may go ahead of them


@dataclass(eq=False, slots=True)
class Queued:
    line: Line
    text: str  # what is left to send of it
    order: int
    posted_at: float
    not_before: float = 0
    failures: int = 0
    is_flying: bool = False
    # For cards and prompts, which go round the table:
    shortest: int = 0  # bytes in the shortest that was posted with it
    is_extra: bool = False  # its recipient has had his line of this round


class Outbox:
    def __init__(
        self, flood: FloodControl, forget: Callable[[list[Line]], None], clock: Callable[[], float]
    ) -> None:
        self._flood, self._forget, self._clock = flood, forget, clock
        self._items: dict[str, list[Queued]] = {}
        self._finished: list[Line] = []
        self._order = count()

    def post(self, lines: Sequence[Line]) -> None:
        # Recipients are shuffled. In seat order, a player's wait would tell him how many
        # players before him got a line too.
        places = {line.to: random.random() for line in lines} | {None: -1}
        sizes = [len(line.text.encode()) for line in lines if goes_round(line)]
        for line in sorted(lines, key=lambda line: places[line.to]):
            self.discard(each for each in self.waiting(line.channel) if _replaces(line, each.line))
            text = as_no_command(line.text, line.kind == "chat")
            item = Queued(line, text, next(self._order), self._clock())
            item.shortest = min(sizes) if goes_round(line) else 0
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

    def __len__(self) -> int:
        return sum(map(len, self._items.values()))

    def priority(self, item: Queued, players: Set[str]) -> Priority:
        """`players` are the ids of those in the line's game or lobby."""
        line = item.line
        own, load = OF_KIND[line.kind], self._flood.load(line.asker)
        if own is Priority.CARD and item.is_extra:
            own = Priority.NOTE  # or the announcement's delay would show how many cards are long
        if own is Priority.ANSWER:
            # A wolf who has talked a lot must still get his move in.
            return Priority.NOTE if load > FLOODING else own
        is_bystander = line.asker not in players and not self.is_for_an_admin(item)
        if load > FLOODING or (line.asker and is_bystander and line.kind in ("reply", "talk")):
            return Priority.SPARE
        if load > BUSY:
            return max(own, Priority.CHORE)
        if line.kind == "talk" and self._has_narration_after(item):
            return Priority.PUBLIC  # a claim must not be told after the verdict
        # A steady trickle of questions must not keep the game's own lines back for ever.
        is_overdue = self._clock() - item.posted_at > LONGEST_YIELD.get(own, math.inf)
        return Priority.REPLY if is_overdue else own

    def is_for_an_admin(self, item: Queued) -> bool:
        return self._flood.is_admin(item.line.asker)

    def place(self, item: Queued, priority: Priority) -> tuple[Priority, float, int]:
        """The key by which lines are sorted. Among SPARE lines, whoever asked least goes first."""
        load = self._flood.load(item.line.asker) if priority is Priority.SPARE else 0
        return priority, load // 1, item.order

    def discard(self, items: Iterable[Queued]) -> None:
        """Removes lines that were delivered, or are no longer wanted."""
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
        item.text = CONTINUED + rest
        return first

    def drop_lapsed(self, channel: str) -> None:
        self.discard(each for each in self.waiting(channel) if self._clock() > each.line.lapses_at)

    def end_turn(self, sent: Line) -> None:
        """What else this person has coming waits until the others have had their line. A gap
        after his, in message ids or in time, would show that he is told more than they."""
        for item in self.waiting(sent.channel):
            if item.line.to == sent.to and goes_round(item.line):
                item.order, item.shortest, item.is_extra = next(self._order), 0, True

    def keep_only(self, channels: Iterable[str]) -> None:
        """Drops what an earlier run left for channels that are no longer served."""
        for channel in set(self._items) - set(channels):
            self.discard(self._items[channel])

    def write_off_finished(self) -> None:
        finished, self._finished = self._finished, []
        if not finished:
            return
        # A notice that made two lines is kept until both are sent.
        queued = {item.line.id for items in self._items.values() for item in items}
        self._forget([line for line in finished if line.id is None or line.id not in queued])

    def _has_narration_after(self, item: Queued) -> bool:
        waiting = self.waiting(item.line.channel)
        return any(each.line.kind == "narration" and each.order > item.order for each in waiting)

    def _trim(self, asker: str) -> None:
        asked = [e for channel in self._items for e in self.waiting(channel) if e.line.asker]
        asked.sort(key=lambda item: item.order)
        own = [item for item in asked if item.line.asker == asker]
        for to in {item.line.to for item in own}:
            self.discard([item for item in own if item.line.to == to][:-MOST_FOR_ONE_ASKER])
        self.discard(asked[:-MOST_FOR_ALL_ASKERS])


def goes_round(line: Line) -> bool:
    return line.to is not None and line.kind in ("card", "prompt")


def _replaces(new: Line, old: Line) -> bool:
    if new.to != old.to:
        return False
    if new.topic:
        return new.topic == old.topic
    return new.kind == old.kind and new.kind in ("reply", "answer") and new.text == old.text
