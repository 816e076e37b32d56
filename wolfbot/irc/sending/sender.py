"""Turns a table's waiting lines into IRC lines: gives each a nick, joins short ones, splits long
ones, and deals with those that come back."""

from collections.abc import Sequence

from wolfbot.irc.channel.side_rooms import SideRooms
from wolfbot.irc.connecting.wire import MAX_LINE_BYTES, split_text
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.identity import nick_of
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.outbox import Outbox, Queued, Rank
from wolfbot.irc.sending.pacer import Outgoing, Urgency
from wolfbot.table.line import Line
from wolfbot.table.table import Table

# The server puts `:nick!user@host ` before a line, and a cloak can lengthen the host at any time.
LONGEST_USERHOST = 10 + 1 + 64
STYLES = {"reverse": "\x16", "bold": "\x02", "plain": ""}
NO_SUCH_NICK = "401"
CANNOT_SEND = ("404", "408")
BLOCKED = ("477", "486", "492", "531", "716")
ABOUT_MODES = ("467", "478", "482", "484", "485")
CANNOT_VOUCH = ("442", "489")  # these answer CPRIVMSG, and name the channel
RETRY_AFTER = 10.0  # as after 439 or 707: too many new recipients
MOST_FAILURES = 6

_URGENCY = {Rank.PUBLIC: Urgency.NOW, Rank.REPLY: Urgency.NOW, Rank.SPARE: Urgency.SPARE}


class Sender:
    def __init__(self, link: Link, table: Table, outbox: Outbox, rooms: SideRooms) -> None:
        self._link, self._roster = link, link.roster
        self._table, self._outbox, self._rooms = table, outbox, rooms
        self._was_refused_formatting = False

    @property
    def channel(self) -> Channel | None:
        channel = self._roster.channel(self._table.settings.name)
        return channel if channel and channel.is_known else None

    def can_be_heard(self) -> bool:
        channel = self.channel
        return bool(channel and ("m" not in channel.modes or channel.members.get(self._roster.me)))

    def holds_up_the_clock(self, besides: Sequence[Queued] = ()) -> bool:
        """A card for someone who is away does not."""
        return any(
            item.line.starts_clock and (item.line.to is None or self._target(item))
            for item in self._outbox.undelivered(self._table.channel)
            if item not in besides
        )

    def next_line(self) -> tuple[Rank, Outgoing] | None:
        outbox, waiting = self._outbox, self._outbox.waiting(self._table.channel)
        outbox.discard(item for item in waiting if self._is_pointless(item.line))
        now, held, ready = clock(), set(), []
        for item in outbox.waiting(self._table.channel):
            # What waits to be tried again is not overtaken.
            if item.not_before > now:
                held.add(item.line.to)
            elif item.line.to not in held and (target := self._target(item)):
                ready.append((outbox.rank(item), item, target))
        if not ready:
            return None
        ready.sort(key=lambda each: each[0])
        rank, _, target = ready[0]
        batch = [item for _, item, its_target in ready if its_target == target]
        urgency = _URGENCY.get(rank, Urgency.SOON)
        if self._link.is_idle:  # there is no game to keep the connection rested for
            urgency = min(urgency, Urgency.SOON)
        return rank, self._outgoing(batch, target, urgency)

    def _is_pointless(self, line: Line) -> bool:
        if self._table.is_stale(line):
            return True
        if line.to is None or nick_of(self._roster, line.to):
            return False
        return self._table.seat_of(line.to) is None

    def _target(self, item: Queued) -> str | None:
        line = item.line
        if line.to is None and self.can_be_heard():
            return self._table.settings.name
        if line.to is None:
            return (
                nick_of(self._roster, line.asker) if line.asker and line.kind == "reply" else None
            )
        room = self._rooms.current(line.room) if line.room else None
        if room and line.to in room.listeners():
            return room.entry.name
        return nick_of(self._roster, line.to)

    def _outgoing(self, batch: list[Queued], target: str, urgency: Urgency) -> Outgoing:
        style = self._style(batch[0].line, target)
        overhead = f":{self._roster.me.nick}! PRIVMSG {target} :{style * 2}"
        room = MAX_LINE_BYTES - LONGEST_USERHOST - len(overhead.encode())
        # In a side channel, one line serves everyone to whom it was addressed.
        twins = [item for item in batch if item.text == batch[0].text and item.line.room]
        text, rest = split_text(batch[0].text, room)
        items = twins or batch[:1]
        for item in () if rest else [each for each in batch if each not in items]:
            is_twin = item.line.room and any(item.text == each.text for each in items)
            joined = text if is_twin else f"{text} {item.text}"
            differs = self._style(item.line, target) != style
            if item.line.stands_alone or differs or len(joined.encode()) > room:
                break
            text, items = joined, [*items, item]

        def on_sent() -> None:
            if rest:
                items[:] = [self._outbox.split_off(item, text, rest) for item in items]
            for item in items:
                item.is_flying = True

        verb, fold = self._verb(target), self._roster.support.fold
        channel_errors = CANNOT_VOUCH if verb.startswith("CPRIVMSG") else ()
        starts_clock = any(item.line.starts_clock for item in items)
        others = [item for item in self._outbox.undelivered(self._table.channel) if item.is_flying]
        return Outgoing(
            f"{verb} :{style}{text}{style}",
            urgency,
            fold(target),
            echo="PRIVMSG" if "echo-message" in self._link.caps else "",
            wants_ack=starts_clock and not self.holds_up_the_clock(besides=[*items, *others]),
            on_sent=on_sent,
            on_done=lambda error: self._done(items, target, bool(style), error),
            ignores=ABOUT_MODES,
            also_fails_on=tuple((fold(self._table.settings.name), e) for e in channel_errors),
        )

    def _style(self, line: Line, target: str) -> str:
        channel = self.channel
        if line.kind != "narration" or channel is None or target != self._table.settings.name:
            return ""
        is_blocked = "c" in channel.modes or self._was_refused_formatting
        return "" if is_blocked else STYLES[self._table.settings.style]

    def _verb(self, target: str) -> str:
        channel, user = self.channel, self._roster.user(target)
        can_vouch = channel and user in channel.members and channel.members.get(self._roster.me)
        if channel and can_vouch and self._roster.support.offers("CPRIVMSG"):
            return f"CPRIVMSG {target} {channel.name}"  # is not held to the limit on new recipients
        return f"PRIVMSG {target}"

    def _done(self, items: list[Queued], target: str, is_styled: bool, error: str | None) -> None:
        for item in items:
            item.is_flying = False
        if error is None:
            self._outbox.discard(items)
            return
        if error == "lost":
            return
        first = items[0]
        has_moved = self._target(first) != target
        if (
            error in CANNOT_SEND
            and is_styled
            and not has_moved
            and not self._was_refused_formatting
        ):
            self._was_refused_formatting = True
        elif has_moved:
            pass  # it goes to the new nick, or waits for its owner or for the bot's voice
        elif error in (*BLOCKED, NO_SUCH_NICK) or first.failures >= MOST_FAILURES:
            self._outbox.discard(items)
            # Only for a card, which everyone gets: any other line would point at a role.
            if any(item.line.kind == "card" for item in items):
                self._report_undelivered(target)
        else:
            for item in items:
                item.failures += 1
                item.not_before = clock() + RETRY_AFTER * item.failures

    def _report_undelivered(self, nick: str) -> None:
        table = self._table
        text = table.narrator.say("network.undeliverable", nick=nick, me=self._roster.me.nick)
        self._outbox.post([Line(table.channel, None, text, "talk", stands_alone=True)])
