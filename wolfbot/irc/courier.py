"""Turns a table's waiting lines into IRC lines: gives each a nick, joins short ones, splits long
ones, and deals with those that come back."""

from collections.abc import Sequence

from wolfbot.irc.identity import nick_of
from wolfbot.irc.link import Link, clock
from wolfbot.irc.outbox import Letter, Outbox, Rank
from wolfbot.irc.pacer import Outgoing, Urgency
from wolfbot.irc.rooms import Rooms
from wolfbot.irc.roster import Channel
from wolfbot.irc.wire import MAX_LINE_BYTES, split_text
from wolfbot.store.records import Line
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


class Courier:
    def __init__(self, link: Link, table: Table, outbox: Outbox, rooms: Rooms) -> None:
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

    def holds_up_the_clock(self, besides: Sequence[Letter] = ()) -> bool:
        """A card for someone who is away does not."""
        return any(
            letter.line.starts_clock and (letter.line.to is None or self._target(letter))
            for letter in self._outbox.undelivered(self._table.channel)
            if letter not in besides
        )

    def next_line(self) -> tuple[Rank, Outgoing] | None:
        outbox, waiting = self._outbox, self._outbox.waiting(self._table.channel)
        outbox.discard(letter for letter in waiting if self._is_pointless(letter.line))
        now, held, ready = clock(), set(), []
        for letter in outbox.waiting(self._table.channel):
            # What waits to be tried again is not overtaken.
            if letter.not_before > now:
                held.add(letter.line.to)
            elif letter.line.to not in held and (target := self._target(letter)):
                ready.append((outbox.rank(letter), letter, target))
        if not ready:
            return None
        ready.sort(key=lambda each: each[0])
        rank, _, target = ready[0]
        batch = [letter for _, letter, its_target in ready if its_target == target]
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

    def _target(self, letter: Letter) -> str | None:
        line = letter.line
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

    def _outgoing(self, batch: list[Letter], target: str, urgency: Urgency) -> Outgoing:
        style = self._style(batch[0].line, target)
        overhead = f":{self._roster.me.nick}! PRIVMSG {target} :{style * 2}"
        room = MAX_LINE_BYTES - LONGEST_USERHOST - len(overhead.encode())
        # In a side channel, one line serves everyone to whom it was addressed.
        twins = [letter for letter in batch if letter.text == batch[0].text and letter.line.room]
        text, rest = split_text(batch[0].text, room)
        letters = twins or batch[:1]
        for letter in () if rest else [each for each in batch if each not in letters]:
            is_twin = letter.line.room and any(letter.text == each.text for each in letters)
            joined = text if is_twin else f"{text} {letter.text}"
            differs = self._style(letter.line, target) != style
            if letter.line.stands_alone or differs or len(joined.encode()) > room:
                break
            text, letters = joined, [*letters, letter]

        def on_sent() -> None:
            if rest:
                letters[:] = [self._outbox.split_off(letter, text, rest) for letter in letters]
            for letter in letters:
                letter.is_flying = True

        verb, fold = self._verb(target), self._roster.support.fold
        channel_errors = CANNOT_VOUCH if verb.startswith("CPRIVMSG") else ()
        starts_clock = any(letter.line.starts_clock for letter in letters)
        others = [
            letter for letter in self._outbox.undelivered(self._table.channel) if letter.is_flying
        ]
        return Outgoing(
            f"{verb} :{style}{text}{style}",
            urgency,
            fold(target),
            echo="PRIVMSG" if "echo-message" in self._link.caps else "",
            wants_ack=starts_clock and not self.holds_up_the_clock(besides=[*letters, *others]),
            on_sent=on_sent,
            on_done=lambda error: self._done(letters, target, bool(style), error),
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

    def _done(self, letters: list[Letter], target: str, is_styled: bool, error: str | None) -> None:
        for letter in letters:
            letter.is_flying = False
        if error is None:
            self._outbox.discard(letters)
            return
        if error == "lost":
            return
        first = letters[0]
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
            self._outbox.discard(letters)
            # Only for a card, which everyone gets: any other line would point at a role.
            if any(letter.line.kind == "card" for letter in letters):
                self._report_undelivered(target)
        else:
            for letter in letters:
                letter.failures += 1
                letter.not_before = clock() + RETRY_AFTER * letter.failures

    def _report_undelivered(self, nick: str) -> None:
        table = self._table
        text = table.narrator.say("network.undeliverable", nick=nick, me=self._roster.me.nick)
        self._outbox.post([Line(table.channel, None, text, "talk", stands_alone=True)])
