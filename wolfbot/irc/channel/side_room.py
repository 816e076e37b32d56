"""One side channel, from JOIN to PART: made secret and keyed, and kept clear of intruders."""

import logging
from collections.abc import Callable

from wolfbot.irc.channel.channel_restore import RoomEntry
from wolfbot.irc.channel.modes import ModeSetter
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.pacer import Outgoing, Urgency
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

WAIT_FOR_OP = 5.0
MOST_REFUSALS = 2


class SideRoom:
    def __init__(self, link: Link, table: Table, entry: RoomEntry) -> None:
        self.entry = entry
        self.is_closing = self.is_gone = self.has_failed = False
        self._link, self._roster, self._table = link, link.roster, table
        self._setter = ModeSetter(link)
        self._joined_at: float | None = None
        self._is_busy = self._has_said_why = self._has_unkeyed = False
        self._failed_kicks = 0
        self._kicked: set[str] = set()  # masks
        self._barred: dict[str, User] = {}
        self.invited: set[User] = set()

    @property
    def channel(self) -> Channel | None:
        return self._roster.channel(self.entry.name)

    def is_secure(self) -> bool:
        channel = self.channel
        if channel is None or self.is_closing or not self._roster.is_op(channel):
            return False
        return "s" in channel.modes and channel.modes.get("k") == self.entry.key

    def listeners(self) -> set[str]:
        """The ids of those inside, if nobody else would hear what is said there."""
        channel = self.channel
        if channel is None or not self.is_secure() or self._intruders(channel):
            return set()
        return {user.id for user in self._roster.others_in(channel)}

    def next_line(self) -> Outgoing | None:
        channel, name = self.channel, self.entry.name
        if self._is_busy:
            return None
        if channel is None:
            if self._joined_at is None:
                return self._command("JOIN", self.entry.key, Urgency.SOON, self._after_join)
            self.is_gone, self.has_failed = True, self.has_failed or not self.is_closing
            return None
        if not self._roster.is_op(channel):
            is_new = clock() - (self._joined_at or 0) < WAIT_FOR_OP
            return None if is_new and self._table.settings.chanserv else self._give_up(channel)
        if self._setter.repeats >= MOST_REFUSALS and not self.is_closing:
            log.warning("%s: the server will not secure a side channel", self._table.settings.name)
            self.is_closing = self.has_failed = True
        if self._failed_kicks >= MOST_REFUSALS:
            return self._give_up(channel)
        if intruders := self._intruders(channel):
            return self._kick(channel, intruders[0])
        if unbarring := self._unbar():
            return unbarring
        if not self.is_closing:
            return self._setter.line_for(channel, self._missing_modes(channel))
        # A pinned channel may be registered, and would then keep its key.
        if self.entry.is_pinned and not self._has_unkeyed and "k" in channel.modes:
            self._has_unkeyed = True
            self._link.queue(f"MODE {name} -k {channel.modes['k']}")
        return self._part()

    def _intruders(self, channel: Channel) -> list[User]:
        members = set() if self.is_closing else self._table.room_members(self.entry.kind)
        return [
            user
            for user in self._roster.others_in(channel)
            if user.id not in members and user.nick.casefold() != "chanserv"
        ]

    def _missing_modes(self, channel: Channel) -> list[ModeChange]:
        # Only +s is checked afterwards: on ircu it replaces +p, and a new channel may have +n
        # without our being told.
        wanted = "" if "s" in channel.modes else "nps"
        flags = [mode for mode in wanted if mode in self._roster.support.flags + "s"]
        changes = [ModeChange(True, mode) for mode in flags if mode not in channel.modes]
        key = channel.modes.get("k")
        if key != self.entry.key:
            changes.insert(0, ModeChange(key is None, "k", key or self.entry.key))
        return changes

    def _kick(self, channel: Channel, user: User) -> Outgoing:
        mask = f"{user.nick}!{user.userhost or '*@*'}"
        if mask in self._kicked and mask not in self._barred:
            # His client rejoins by itself.
            return self._command(
                "MODE", f"+b {mask}", Urgency.NOW, lambda _: self._barred.update({mask: user})
            )
        reason = self._table.narrator.say(
            "network.room_over" if self.is_closing else "network.room_private"
        )

        def count(_: str | None) -> None:
            self._kicked.add(mask)
            # Servers refuse in too many ways to go by the error.
            self._failed_kicks = self._failed_kicks + 1 if user in channel.members else 0

        urgency = Urgency.SOON if self.is_closing else Urgency.NOW
        return self._command("KICK", f"{user.nick} :{reason}", urgency, count)

    def _unbar(self) -> Outgoing | None:
        """Someone who now belongs here, or anyone if the channel may outlast the game."""
        members = self._table.room_members(self.entry.kind)
        lifts_all = self.is_closing and self.entry.is_pinned
        mask = next((m for m, u in self._barred.items() if lifts_all or u.id in members), None)
        if mask is None:
            return None
        return self._command("MODE", f"-b {mask}", Urgency.NOW, lambda _: self._barred.pop(mask))

    def _give_up(self, channel: Channel) -> Outgoing | None:
        self.has_failed = self.has_failed or not self.is_closing
        self.is_closing = True
        # A pinned channel may be other people's. In any other, even a past game's players are ours.
        has_guests = any(
            not self.entry.is_pinned or self._table.seat_of(user.id) is not None
            for user in self._roster.others_in(channel)
        )
        if has_guests and not self._has_said_why:
            self._has_said_why = True
            text = self._table.narrator.say("network.room_closed")
            self._link.queue(f"PRIVMSG {channel.name} :{text}")
            return None  # or PART could go first
        return self._part()

    def _part(self) -> Outgoing:
        return self._command("PART", "", Urgency.SPARE)

    def _after_join(self, _: str | None) -> None:
        self._joined_at = clock()
        if self.channel and self._table.settings.chanserv and not self._roster.is_op(self.channel):
            self._link.queue(f"PRIVMSG ChanServ :OP {self.entry.name}")
        if self.channel and len(self.channel.members) > 1:
            self._link.queue(f"MODE {self.entry.name}")

    def _command(
        self,
        verb: str,
        rest: str,
        urgency: Urgency,
        then: Callable[[str | None], object] = lambda _: None,
    ) -> Outgoing:
        """One at a time: nothing more is decided until the server has answered."""

        def on_sent() -> None:
            self._is_busy = True

        def on_done(error: str | None) -> None:
            self._is_busy = False
            then(error)

        name = self.entry.name
        echo = "366" if verb == "JOIN" else verb  # by the end of NAMES, op is known
        line = f"{verb} {name} {rest}".strip()
        return Outgoing(
            line, urgency, self._roster.support.fold(name), echo, True, on_sent, on_done
        )
