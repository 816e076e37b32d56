"""Turns a table's waiting lines into IRC lines: gives each a nick, joins short ones, splits long
ones, and sends equal ones to several people at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from wolfbot.irc.bridges import is_relayed
from wolfbot.irc.channel.moderation import has_irc_game
from wolfbot.irc.channel.side_rooms import SideRooms
from wolfbot.irc.connecting.wire import MAX_LINE_BYTES, split_text
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.identity import nick_of
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox, Queued, goes_round
from wolfbot.irc.sending.pacer import LOST, Outgoing
from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.refusals import Delivery, Refusals
from wolfbot.table.notice import Room
from wolfbot.table.table import Table
from wolfbot.text import with_speaker_coloured

# The server puts `:nick!user@host ` before a line, and a cloak can lengthen the host at any time.
LONGEST_USERHOST = 10 + 1 + 64
STYLES = {"reverse": "\x16", "bold": "\x02", "plain": ""}
SPEAKERS = [f"\x03{colour:02}" for colour in (3, 4, 5, 6, 7, 10, 12, 13)]  # legible on any ground
JOIN_AFTER = 4.0  # seconds in the queue, after which a public line no longer stands alone
LONGEST_SPARE_WAIT = 60.0  # after which nobody is waiting for the reply any more
SHORTEST_PIECE = 60  # bytes
LONGEST_HUSH = 20.0  # how long cards wait for +m, which a mode lock may undo for ever


@dataclass
class _Text:
    """The next IRC line for one target."""

    target: str
    items: list[Queued]
    text: str
    rest: str  # of a line that is too long
    style: str
    padding: str = ""


class Sender:
    def __init__(self, link: Link, table: Table, outbox: Outbox, rooms: SideRooms) -> None:
        self._link, self._roster = link, link.roster
        self._table, self._outbox, self._rooms = table, outbox, rooms
        self.refusals = Refusals(link, table, outbox, self._target)

    @property
    def channel(self) -> Channel | None:
        channel = self._roster.channel(self._table.settings.name)
        return channel if channel and channel.is_known else None

    def can_be_heard(self) -> bool:
        channel = self.channel
        return channel is not None and channel.can_hear(self._roster.me)

    def awaited(self) -> list[Queued]:
        """The lines that the phase's clock waits for. Lines to absent players are left out."""
        return [
            item
            for item in self._outbox.undelivered(self._table.channel)
            if item.line.starts_clock and (item.line.to is None or self._target(item))
        ]

    def next_line(self, adjust: Callable[[Priority], Priority]) -> Outgoing | None:
        """`adjust` moves a priority by what this table and the others are doing."""
        ready = self._ready(adjust)
        if not ready:
            return None
        queues: dict[str, list[Queued]] = {}
        for _, item, target in ready:
            queues.setdefault(target, []).append(item)
        priority, _, target = ready[0]
        if priority is Priority.SPARE and (room := self._room_at_least_cost(target)):
            return self._outgoing([self._text(target, queues[target], room)], priority)
        shortest = queues[target][0].shortest
        if shortest and (room := self._room_at_least_cost(target, shortest)):
            # Where length costs time, the pause after a card must not tell how long it was.
            text = self._text(target, queues[target], room)
            text.padding = " " * (min(shortest, room) - len(text.text.encode()))
            return self._outgoing([text], priority)
        return self._outgoing(self._group(target, queues), priority)

    def _ready(self, adjust: Callable[[Priority], Priority]) -> list[tuple[Priority, Queued, str]]:
        """What could be sent now, in order, with its target. Drops what is no longer wanted."""
        outbox, waiting = self._outbox, self._outbox.waiting(self._table.channel)
        players = {p.id for p in self._table.seats.living_people().values()} if waiting else set()
        now, held, ready = clock(), set(), []
        in_doubt = self.refusals.in_doubt() if waiting else set()
        is_hushing = bool(waiting) and self._is_hushing()
        for item in waiting:
            line, own = item.line, outbox.priority(item, players)
            priority = adjust(own)
            if outbox.is_for_an_admin(item):  # even in a channel with no game he is no bystander
                priority = min(priority, max(own, Priority.NOTE))
            is_forgotten = priority is Priority.SPARE and now - item.posted_at > LONGEST_SPARE_WAIT
            if (
                self._is_pointless(line)
                or (is_forgotten and line.id is None)
                or now > line.lapses_at
            ):
                outbox.discard([item])
            elif is_hushing and not _can_precede_silence(item):
                continue
            elif item.not_before > now:
                held.add(line.to)  # what waits to be tried again is not overtaken
            elif line.to not in held and (target := self._target(item)) and target not in in_doubt:
                if self._may_write_to(target, priority):
                    ready.append((priority, item, target))
                elif self._link.recipients.is_limited:
                    self.refusals.explain_wait(item)
                    if own is Priority.ANSWER and self._table.is_night:
                        self._link.recipients.note_held_answer()
        return sorted(ready, key=lambda each: outbox.place(each[1], each[0]))

    def is_rationed(self, target: str) -> bool:
        return target[0] not in "#&" and not self.verb(target).startswith("CPRIVMSG")

    def _may_write_to(self, target: str, priority: Priority) -> bool:
        recipients, name = self._link.recipients, self._roster.support.fold(target)
        if not recipients.is_a_trial(name) or not self.is_rationed(target):
            return True
        # A bystander's answer would use up a turn that a player needs.
        is_needed = recipients.is_limited and self._link.is_in_play
        return recipients.allows(name) and not (is_needed and priority is Priority.SPARE)

    def _is_hushing(self) -> bool:
        """Cards are to go out, but someone who read his could still speak in the channel."""
        channel = self.channel
        if not (self._table.is_dealing and channel and self._roster.is_op(channel)):
            return False
        can_speak = "m" not in channel.modes or bool(channel.voiced - {self._roster.me})
        return can_speak and has_irc_game(self._table)

    def _is_pointless(self, line: Line) -> bool:
        if self._table.is_stale(line) or self._rooms.is_outdated_invitation(line):
            return True
        if line.to is None or nick_of(self._roster, line.to):
            return False
        return self._table.seats.seat_of(line.to) is None

    def _target(self, item: Queued) -> str | None:
        line = item.line
        if line.to is None and line.asker and line.kind == "reply" and not self.can_be_heard():
            return nick_of(self._roster, line.asker)
        return self.target_for(line.to, line.room)

    def target_for(self, to: str | None, chat: Room | None) -> str | None:
        if to is None:
            return self._table.settings.name if self.can_be_heard() else None
        room = self._rooms.current(chat) if chat else None
        if room and to in room.listeners():
            return room.entry.name
        nick = nick_of(self._roster, to)
        if nick and is_relayed(nick, self._link.relay_separators) and not self._roster.user(nick):
            return self._table.settings.name if self.can_be_heard() else None
        return nick

    def _text(self, target: str, queue: list[Queued], room: int = 0) -> _Text:
        first = queue[0]
        style = self._style(first.line, target)
        room = room or self._room_for(target, style)
        text, rest = split_text(first.text, room)
        # In a side channel, one line serves everyone to whom it was addressed.
        twins = [item for item in queue if item.text == first.text and item.line.room]
        items = twins or [first]
        for item in () if rest else [each for each in queue if each not in items]:
            is_twin = item.line.room and any(item.text == each.text for each in items)
            joined = text if is_twin else f"{text} {item.text}"
            differs = self._style(item.line, target) != style
            if _stands_alone(item) or differs or len(joined.encode()) > room:
                break
            text, items = joined, [*items, item]
        if first.line.event == "remarked" and not rest and self._allows_styles(target):
            coloured = with_speaker_coloured(text, SPEAKERS, "\x03")
            text = coloured if len(coloured.encode()) <= room else text
        return _Text(target, items, text, rest, style)

    def _group(self, first: str, queues: dict[str, list[Queued]]) -> list[_Text]:
        """The next line for `first`, and for others whose next line is the same. Each of them
        sees only his own nick as its target."""
        next_text = queues[first][0].text
        nicks = [t for t in queues if queues[t][0].text == next_text and self._roster.user(t)]
        nicks = nicks[: self._most_targets()]
        while nicks and len(next_text.encode()) > self._room_for(",".join(nicks), ""):
            nicks.pop()
        if first not in nicks:
            return [self._text(first, queues[first])]
        # Further lines are appended only while they are the same for every recipient.
        columns = zip(*(queues[nick] for nick in nicks), strict=False)
        same = takewhile(
            lambda items: len({(i.text, _stands_alone(i)) for i in items}) == 1, columns
        )
        depth = max(1, len(list(same)))
        room = self._room_for(",".join(nicks), "")
        return [self._text(nick, queues[nick][:depth], room) for nick in nicks]

    def _most_targets(self) -> int:
        support = self._roster.support
        # Where CPRIVMSG is needed, a plain line to several new recipients is refused.
        may_group = self._table.settings.group_cards and not support.offers("CPRIVMSG")
        return support.most_targets if may_group and not self._link.recipients.interval else 1

    def _room_for(self, target: str, style: str) -> int:
        overhead = f":{self._roster.me.nick}! PRIVMSG {target} :{style * 2}"
        return MAX_LINE_BYTES - LONGEST_USERHOST - len(overhead.encode())

    def _room_at_least_cost(self, target: str, size: int = 0) -> int | None:
        """Where a longer line costs more: the most text that costs no more than `size` bytes."""
        most = self._link.pacer.throttle.limits.bytes_per_extra_second
        if most > MAX_LINE_BYTES:
            return None
        head = len(f"{self.verb(target).partition(' ')[2]} :".encode())
        room = int(((head + size) // most + 1) * most) - 1 - head
        return min(max(SHORTEST_PIECE, room), self._room_for(target, ""))

    def _outgoing(self, texts: Sequence[_Text], priority: Priority) -> Outgoing:
        last, deliveries = texts[-1], []
        verb = self.verb(",".join(each.target for each in texts))
        recipients, fold = self._link.recipients, self._roster.support.fold
        is_rationed = self.is_rationed(last.target)
        is_a_trial = is_rationed and recipients.is_a_trial(fold(last.target))

        def on_sent() -> None:
            for each in texts:
                items = each.items
                if each.rest:
                    items = [self._outbox.split_off(item, each.text, each.rest) for item in items]
                is_styled = bool(each.style) or each.text.startswith("\x03")
                deliveries.append(Delivery(each.target, items, outgoing, is_styled, is_rationed))
                if is_rationed:
                    recipients.sent(fold(each.target))
                self.refusals.sent(deliveries[-1])
                if any(goes_round(item.line) for item in items):
                    self._outbox.end_turn(items[0].line)

        def on_done(error: str | None) -> None:
            for delivery in deliveries:
                if is_rationed:
                    recipients.done(fold(delivery.target), delivery.error)
                self.refusals.done(delivery, is_lost=error == LOST)

        outgoing = Outgoing(
            f"{verb} :{last.style}{last.text}{last.style}{last.padding}",
            priority,
            self._roster.support.fold(last.target),
            echo=self.echo_of(verb),
            wants_ack=is_a_trial
            or any(item.line.starts_clock for each in texts for item in each.items),
            is_card=last.items[0].line.kind == "card",
            on_sent=on_sent,
            on_done=on_done,
            earlier_targets=[self._roster.support.fold(each.target) for each in texts[:-1]],
        )
        return outgoing

    def _style(self, line: Line, target: str) -> str:
        is_styled = line.kind == "narration" and self._allows_styles(target)
        return STYLES[self._table.settings.style] if is_styled else ""

    def _allows_styles(self, target: str) -> bool:
        channel, settings = self.channel, self._table.settings
        if channel is None or target != settings.name or settings.style == "plain":
            return False
        return "c" not in channel.modes and not self.refusals.forbids_styles

    def echo_of(self, verb: str) -> str:
        is_echoed = "echo-message" in self._link.caps and not verb.startswith("CPRIVMSG")
        return "PRIVMSG" if is_echoed else ""

    def verb(self, target: str) -> str:
        channel, user = self.channel, self._roster.user(target)
        can_vouch = channel and user in channel.members and channel.members.get(self._roster.me)
        if channel and can_vouch and self._roster.support.offers("CPRIVMSG"):
            return f"CPRIVMSG {target} {channel.name}"  # exempt from the limit on new recipients
        return f"PRIVMSG {target}"


def _can_precede_silence(item: Queued) -> bool:
    is_of_the_deal = item.line.kind in ("card", "prompt", "secret", "narration")
    return not is_of_the_deal or clock() - item.posted_at > LONGEST_HUSH


def _stands_alone(item: Queued) -> bool:
    is_behind = item.line.to is None and clock() - item.posted_at > JOIN_AFTER
    return item.line.stands_alone and not is_behind
