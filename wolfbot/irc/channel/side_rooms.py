"""The wolves' and the dead's channels. If one cannot be made safe, the bot relays their chat."""

from collections.abc import Callable

from wolfbot.irc.channel.channel_restore import ChannelRestore, RoomEntry, SideKind
from wolfbot.irc.channel.room_key import KEY_LENGTH, token
from wolfbot.irc.channel.side_room import SideRoom
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.notice import Room
from wolfbot.table.person import HOME
from wolfbot.table.table import Table

PREFIXES: dict[SideKind, str] = {"wolves": "#wolfes-", "dead": "#icdeadpeople-"}
LOBBY_LULL = 2.0  # so that opening them never holds up the voices of a rush of joins
MOST_TRIES = 2
INVITATION = "invitation"  # a line's topic


class SideRooms:
    """A table's side channels: opened in the lobby, emptied at the end."""

    def __init__(
        self, link: Link, table: Table, restore: ChannelRestore, post: Callable[[list[Line]], None]
    ) -> None:
        self._link, self._table, self._restore, self._post = link, table, restore, post
        self._rooms = [SideRoom(link, table, entry) for entry in restore.entries.rooms]
        self._failures = dict.fromkeys(PREFIXES, 0)
        self._seated, self._seated_at = 0, clock()

    def named(self, name: str) -> SideRoom | None:
        return next((r for r in self._rooms if self._link.roster.same(r.entry.name, name)), None)

    def current(self, kind: Room) -> SideRoom | None:
        return next((r for r in self._rooms if r.entry.kind == kind and not r.is_closing), None)

    def is_outdated_invitation(self, line: Line) -> bool:
        """While it waited, the room may have closed, or its key or its members have changed."""
        if line.topic != INVITATION:
            return False
        room = self.named(line.fields["room"])
        if not room or room.is_closing or line.fields.get("key") != room.entry.key:
            return True
        return line.to not in self._members(room)

    def _members(self, room: SideRoom) -> set[str]:
        return self._table.seats.room_members(room.entry.kind)

    def next_line(self) -> Outgoing | None:
        offers = filter(None, [room.next_line() for room in self._rooms])
        offer = min(offers, key=lambda offer: offer.priority, default=None)
        if offer and self._is_behind() and not self._table.is_dealing:
            offer.priority = min(offer.priority, Priority.NOTE)
        return offer

    def _is_behind(self) -> bool:
        """On a busy connection chores never get a turn, and old rooms would pile up until the
        server let the bot join no more."""
        return sum(room.is_closing for room in self._rooms) > len(PREFIXES)

    def update(self) -> None:
        table, game = self._table, self._table.game_number
        if not table.is_open:
            self._failures = dict.fromkeys(PREFIXES, 0)
        for room in self._rooms:
            entry = room.entry
            if not table.is_open or entry.game not in (None, game):
                room.close()
            elif game:
                entry.game = game
            room.follow_members()
            if room.is_gone and room.has_failed:
                self._failures[entry.kind] += 1
            if room.is_lost:
                self._warn_of_the_loss(room)
        self._rooms = [room for room in self._rooms if not room.is_gone]
        if self._is_time_to_open():
            for kind in PREFIXES:
                self._open(kind)
        self._restore.entries.rooms = [room.entry for room in self._rooms]
        for room in self._rooms:
            self._invite(room)
        self._restore.save()

    def _warn_of_the_loss(self, room: SideRoom) -> None:
        """As when the bot was cut off while the room was locked. The pack would go on talking
        there, in front of a wolf who has died."""
        table, entry = self._table, room.entry
        text = table.narrator.say("network.room_lost", room=entry.name)
        for each in entry.told:
            # Just after a restart, a player may not have been recognised yet.
            if self._link.roster.user_with_id(each) or table.seats.seat_of(each) is not None:
                self._post([Line(table.channel, each, text, "secret", game=table.game_number)])

    def _is_time_to_open(self) -> bool:
        table, seated = self._table, len(self._table.seats_of(HOME).people())
        if seated != self._seated:
            self._seated, self._seated_at = seated, clock()
        if not table.settings.side_channels or seated < 2 or self._is_behind():
            return False
        if table.is_playing:
            return not table.is_dealing
        return clock() - self._seated_at > LOBBY_LULL

    def _open(self, kind: SideKind) -> None:
        settings = self._table.settings
        pinned = settings.wolves_channel if kind == "wolves" else settings.dead_channel
        if self.current(kind) or self._failures[kind] >= (1 if pinned else MOST_TRIES):
            return
        name = pinned or PREFIXES[kind] + token(5)
        if not self.named(name):
            entry = RoomEntry(kind, name, token(KEY_LENGTH), is_pinned=bool(pinned))
            self._rooms.append(SideRoom(self._link, self._table, entry, is_new=True))

    def _invite(self, room: SideRoom) -> None:
        table, entry, channel = self._table, room.entry, room.channel
        members = self._members(room)
        room.invited = {user for user in room.invited if user.id in members}
        if not table.is_playing or channel is None or not room.admits_members():
            return
        for person_id in sorted(members):
            user = self._link.roster.user_with_id(person_id)
            if user is None or room.bars(user):
                continue
            if user not in room.invited and user not in channel.members:
                room.invited.add(user)
                room.key.note_holders([user])
                text = table.narrator.say(
                    f"network.room_{entry.kind}", room=entry.name, key=entry.key
                )
                line = Line(table.channel, person_id, text, "secret", game=table.game_number)
                line.topic, line.fields = INVITATION, {"room": entry.name, "key": entry.key}
                self._post([line])
