"""One side channel, from JOIN to PART.

It is entered, made secret and keyed, and kept clear of intruders; once it is closing, it is
emptied and left. If the bot has no op in it, or cannot kick, it is abandoned. A "pinned" room is
one whose name the config fixes.

Once someone who knows the key does not belong, the room is locked, he is put out, and only then is
the key changed, since all who are inside see the new one. The lock is a limit of one member. Most
servers check the key before the limit, so to those without the key it does not show.
"""

import logging
from collections.abc import Callable
from itertools import filterfalse

from wolfbot.irc.channel.channel_restore import RoomEntry
from wolfbot.irc.channel.modes import ModeSetter
from wolfbot.irc.channel.residents import Residents
from wolfbot.irc.channel.room_key import RoomKey
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

WAIT_FOR_OP = 5.0
MOST_REFUSALS = 2
LOCK = "1"
IS_A_SERVICE = "484"  # in answer to a kick
# Seconds after which closing a room stops waiting for a quiet connection, which may never come.
LATEST_KICK, LATEST_PART = 20.0, 120.0
ECHOES = {"JOIN": "366", "PRIVMSG": ""}  # by the end of NAMES, op is known


class SideRoom:
    def __init__(self, link: Link, table: Table, entry: RoomEntry, is_new: bool = False) -> None:
        self.entry = entry
        self.is_gone = self.has_failed = False
        self._is_new = is_new  # or else an earlier connection may have entered it
        self._link, self._roster, self._table = link, link.roster, table
        self._setter = ModeSetter(link)
        self._joined_at: float | None = None
        self._closing_since: float | None = None
        self._is_awaiting_answer = self._has_said_why = self._has_unkeyed = False
        self._failed_kicks = 0
        self._kicked: set[str] = set()  # masks
        self._barred: dict[str, User] = {}
        self._residents = Residents(link, table, entry)
        self._wants_lock = self._has_locked = self._is_discreet = False
        self.invited: set[User] = set()
        self.key = RoomKey(table, entry)

    @property
    def channel(self) -> Channel | None:
        return self._roster.channel(self.entry.name)

    @property
    def is_closing(self) -> bool:
        return self._closing_since is not None

    @property
    def is_lost(self) -> bool:
        """The bot is outside, and has not warned those inside."""
        return self.is_gone and self.has_failed and not self._has_said_why

    def is_secure(self) -> bool:
        channel = self.channel
        if channel is None or self.is_closing or not self._roster.is_op(channel):
            return False
        return "s" in channel.modes and channel.modes.get("k") == self.entry.key

    def admits_members(self) -> bool:
        channel = self.channel
        is_locked = self._wants_lock or channel is None or channel.modes.get("l") == LOCK
        return self.is_secure() and not is_locked and not self.key.is_exposed()

    def follow_members(self) -> None:
        """Decides on a lock and on a new key. The caller stores the entry before either is sent."""
        channel, may_have_lost_a_wolf = self.channel, self.key.may_have_lost_a_wolf()
        if channel is None or self.is_closing:
            return
        inside = [*filterfalse(self._residents.may_be_a_service, self._guests(channel))]
        self.key.note_holders(inside)
        self._is_discreet |= may_have_lost_a_wolf
        if may_have_lost_a_wolf or self.key.is_exposed():
            self._wants_lock = not self._has_locked or self._setter.has_sent
        # Without op the key would change only in the store, and shut the bot out after a restart.
        if self.key.is_exposed() and self._roster.is_op(channel) and not self._intruders(channel):
            self.key.renew()
            self.key.note_holders(inside)
            self.invited = set()

    def bars(self, user: User) -> bool:
        return user in self._barred.values()

    def listeners(self) -> set[str]:
        """The ids of those inside, if nobody else would hear what is said there."""
        channel = self.channel
        if channel is None or not self.is_secure() or self._intruders(channel):
            return set()
        return {user.id for user in self._roster.others_in(channel)}

    def next_line(self) -> Outgoing | None:
        """The next step for the stage that the room is in."""
        channel = self.channel
        if self._is_awaiting_answer:
            return None
        if channel is None:
            return self._enter()
        if not self._roster.is_op(channel):
            is_new = clock() - (self._joined_at or 0) < WAIT_FOR_OP
            has_service = any(map(self._residents.include, self._roster.others_in(channel)))
            is_registered = self._table.settings.chanserv or has_service
            return None if is_new and is_registered else self._abandon(channel)
        if self._failed_kicks >= MOST_REFUSALS:
            return self._abandon(channel)
        if self._wants_lock and not self.is_closing:
            return self._command("MODE", f"+l {LOCK}", Priority.URGENT, self._locked)
        if guarding := self._guard(channel):
            return guarding
        return self._leave(channel) if self.is_closing else self._secure(channel)

    def close(self, has_failed: bool = False) -> None:
        if self._closing_since is None:
            self._closing_since, self.has_failed = clock(), has_failed

    def _enter(self) -> Outgoing | None:
        if self._joined_at is None and not (self._is_new and self.is_closing):
            return self._command("JOIN", self.entry.key, self._opening_priority(), self._after_join)
        self.close(has_failed=True)  # if it was still wanted, we were refused or kicked
        self.is_gone = True
        return None

    def _after_join(self, _: str | None) -> None:
        self._joined_at = clock()
        channel, name = self.channel, self.entry.name
        if channel and self._table.settings.chanserv and not self._roster.is_op(channel):
            self._link.ask_for_op(name)
        if channel and len(channel.members) > 1:
            self._link.queue(f"MODE {name}")

    def _locked(self, _: str | None) -> None:
        self._wants_lock, self._has_locked = False, True
        self._setter = ModeSetter(self._link)  # lifting this lock is no repeat of lifting the last

    def _secure(self, channel: Channel) -> Outgoing | None:
        if not self._setter.is_idle or self.key.is_exposed():
            return None
        if self._setter.repeats >= MOST_REFUSALS:
            self._log_insecure()
            self.close(has_failed=True)
            return None
        has_players = any(map(self._is_player, self._roster.others_in(channel)))
        missing = self._missing_modes(channel)
        if not missing:
            self._has_locked = self._is_discreet = False
        modes = self._setter.line_for(channel, missing)
        if modes:
            is_in_use = has_players or self._has_locked or "l" in channel.modes
            modes.priority = self._guarding_priority() if is_in_use else self._opening_priority()
        return modes

    def _guard(self, channel: Channel) -> Outgoing | None:
        """Puts out whoever does not belong, and lifts the bans of those who now do."""
        if intruders := [*filterfalse(self._residents.may_be_a_service, self._intruders(channel))]:
            return self._kick(channel, intruders[0])
        members = self._table.seats.room_members(self.entry.kind)
        lifts_all = self.is_closing and self.entry.is_pinned  # it may outlast the game
        mask = next((m for m, u in self._barred.items() if lifts_all or u.id in members), None)
        if mask is None:
            return None
        return self._command("MODE", f"-b {mask}", Priority.NOTE, lambda _: self._barred.pop(mask))

    def _leave(self, channel: Channel) -> Outgoing | None:
        # A pinned channel may be registered, and would then keep its key.
        if self.entry.is_pinned and "k" in channel.modes and not self._has_unkeyed:
            modes = "-kl" if channel.modes.get("l") == LOCK else "-k"
            unkey = f"{modes} {channel.modes['k']}"
            return self._command("MODE", unkey, Priority.CHORE, self._unkeyed)
        return self._part()

    def _unkeyed(self, _: str | None) -> None:
        self._has_unkeyed = True

    def _abandon(self, channel: Channel) -> Outgoing | None:
        """Leaves a room that cannot be guarded, and tells those inside."""
        self.close(has_failed=True)
        # A pinned channel may hold strangers, who need no explanation. In a room that we named,
        # everyone came for a game, even if it was an earlier one.
        guests = self._roster.others_in(channel)
        has_guests = any(not self.entry.is_pinned or self._is_player(user) for user in guests)
        if has_guests and not self._has_said_why:
            text = self._table.narrator.say("network.room_closed")
            return self._command("PRIVMSG", f":{text}", Priority.URGENT, self._said_why)
        return self._part()

    def _said_why(self, _: str | None) -> None:
        self._has_said_why = True

    def _part(self) -> Outgoing | None:
        table, throttle = self._table, self._link.pacer.throttle
        is_deal_near = table.is_dealing or (table.is_open and not table.is_playing)
        is_dear = throttle.cost("PART") > throttle.line_cost  # five lines, on InspIRCd
        if not is_dear or self._has_been_closing(LATEST_PART):
            return self._command("PART", "", Priority.CHORE)
        if is_deal_near and not self.entry.is_pinned:  # a pinned name is needed again
            return None
        return self._command("PART", "", Priority.SPARE)

    def _has_been_closing(self, seconds: float) -> bool:
        return self._closing_since is not None and clock() - self._closing_since > seconds

    def _opening_priority(self) -> Priority:
        """Until the cards are dealt, nobody needs a new room, and the deal needs the server.
        A closing one is entered after a restart, when players may be in it unguarded."""
        is_dealt = self._table.is_playing and not self._table.is_dealing
        return Priority.NOTE if is_dealt or self.is_closing else Priority.SPARE

    def _guarding_priority(self) -> Priority:
        """Where cards are secret, the channel's news must not wait longer for a wolf's exit."""
        return Priority.PUBLIC if self._is_discreet else Priority.URGENT

    def _is_player(self, user: User) -> bool:
        return self._table.seats.seat_of(user.id) is not None

    def _intruders(self, channel: Channel) -> list[User]:
        members = set() if self.is_closing else self._table.seats.room_members(self.entry.kind)
        return [user for user in self._guests(channel) if user.id not in members]

    def _guests(self, channel: Channel) -> list[User]:
        return [*filterfalse(self._residents.is_service, self._roster.others_in(channel))]

    def _missing_modes(self, channel: Channel) -> list[ModeChange]:
        # Only +s is checked afterwards: on ircu it replaces +p, and a new channel may have +n
        # without our being told.
        wanted = "" if "s" in channel.modes else "nps"
        flags = [mode for mode in wanted if mode in self._roster.support.flags + "s"]
        changes = [ModeChange(True, mode) for mode in flags if mode not in channel.modes]
        key = channel.modes.get("k")
        if key != self.entry.key:
            # Some servers replace no key, so the old one is taken off in the same line.
            off = [ModeChange(False, "k", key)] if key else []
            changes = [*off, ModeChange(True, "k", self.entry.key), *changes]
        if channel.modes.get("l") == LOCK:
            changes.append(ModeChange(False, "l"))
        return changes

    def _kick(self, channel: Channel, user: User) -> Outgoing:
        mask = f"{user.nick}!{user.userhost or '*@*'}"
        if mask in self._kicked and mask not in self._barred:
            # His client rejoins by itself.
            return self._command(
                "MODE", f"+b {mask}", Priority.URGENT, lambda _: self._barred.update({mask: user})
            )
        reason = self._table.narrator.say(
            "network.room_over" if self.is_closing else "network.room_private"
        )

        def count(error: str | None) -> None:
            if error == IS_A_SERVICE and self._residents.include(user):
                user.is_service = True
                return
            self._kicked.add(mask)
            # Servers refuse in too many ways to go by the error.
            self._failed_kicks = self._failed_kicks + 1 if user in channel.members else 0

        clearing = Priority.NOTE if self._has_been_closing(LATEST_KICK) else Priority.CHORE
        priority = clearing if self.is_closing else self._guarding_priority()
        return self._command("KICK", f"{user.nick} :{reason}", priority, count)

    def _log_insecure(self) -> None:
        home, name = self._table.settings.name, self.entry.name
        if not self.entry.is_pinned:
            log.warning(
                "%s: the server refuses +s or +k on a side channel, so it is not used", home
            )
            return
        log.warning(
            "%s: %s does not keep the modes +s and +k, so it is not used. The likely cause is a"
            " mode lock; on Atheme, lift it with /msg ChanServ SET %s MLOCK +nt",
            *(home, name, name),
        )

    def _command(
        self,
        verb: str,
        rest: str,
        priority: Priority,
        then: Callable[[str | None], object] = lambda _: None,
    ) -> Outgoing:
        """One at a time: nothing more is decided until the server has answered."""

        def on_sent() -> None:
            self._is_awaiting_answer = True

        def on_done(error: str | None) -> None:
            self._is_awaiting_answer = False
            then(error)

        name = self.entry.name
        echo = ECHOES.get(verb, verb)
        line = f"{verb} {name} {rest}".strip()
        return Outgoing(
            line, priority, self._roster.support.fold(name), echo, True, on_sent, on_done
        )
