"""One table in its IRC channel, for the length of one connection."""

import logging
from collections.abc import Iterable

from wolfbot.host.host import Host
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.moderation import Moderation, has_irc_game
from wolfbot.irc.channel.mute import MuteWatch
from wolfbot.irc.channel.side_rooms import SideRooms
from wolfbot.irc.channel.topic import Topic
from wolfbot.irc.connecting.joining import Joining
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.guests.door import Door
from wolfbot.irc.guests.talk import GuestTalk
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.missing_players import MissingPlayers
from wolfbot.irc.people.proofs import Proofs
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.people.seat_keeper import SeatKeeper
from wolfbot.irc.people.visitors import Visitors
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.phase_start import PhaseStart
from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.refusals import is_error
from wolfbot.irc.sending.sender import Sender
from wolfbot.table import guests
from wolfbot.table.person import HOME, Person
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

LONGEST_TIDYING = 30.0  # without op, the modes can never be put back


class GameChannel:
    def __init__(
        self, link: Link, host: Host, table: Table, outbox: Outbox, restore: ChannelRestore
    ) -> None:
        self.table, self._timekeeper, tables = table, host.timekeeper, host.tables
        self.rooms = SideRooms(link, table, restore, outbox.post)
        self._link, self._roster, self._tables, self._outbox = link, link.roster, tables, outbox
        self._sender = Sender(link, table, outbox, self.rooms)
        self._moderation = Moderation(link, table, restore)
        self._phase_start = PhaseStart(link, table)
        self._joining = Joining(link, table.settings)
        self._topic, self._restore = Topic(link, table), restore
        self._visitors = Visitors(link.roster, tables, table)
        self._mute = MuteWatch(link, table, outbox.post)
        self._proofs = Proofs(link, table, restore, outbox.post)
        self._seats = SeatKeeper(link, tables, table, self._proofs)
        self._missing = MissingPlayers(link, table, self._seats, outbox.post)
        self._door = Door(link, tables, table, restore, outbox.post)
        self.guest_talk = GuestTalk(link, tables, table, self._sender, self._is_hushed)
        self._has_greeted = self._has_newcomers = False
        self._closed_at: float | None = None  # since when the table has had no more games
        self._quiet_at: int | None = None  # the table's revision when there was last no line

    @property
    def channel(self) -> Channel | None:
        """None until the server has told us who is in it."""
        return self._sender.channel

    @property
    def is_arriving(self) -> bool:
        return self.channel is None and self._joining.is_first_try

    @property
    def has_doubts(self) -> bool:
        """About who is a player."""
        return self._has_newcomers or bool(self._seats.in_doubt)

    @property
    def can_play(self) -> bool:
        return self._mute.can_play(self.channel)

    @property
    def is_quiet(self) -> bool:
        """It had no line when last asked, and has had no news since, nor a tick."""
        table = self.table
        is_busy = table.awaits_delivery or self._outbox.waiting(table.channel)
        return self._quiet_at == table.revision and not is_busy

    @property
    def is_finished(self) -> bool:
        since = self._closed_at
        return since is not None and (self._is_tidy() or clock() - since > LONGEST_TIDYING)

    def _is_tidy(self) -> bool:
        """All is said, the modes are as they were found, and no side channel is left."""
        entries = self._restore.entries
        return not (
            entries.is_open or entries.rooms or self._outbox.undelivered(self.table.channel)
        )

    def users(self) -> list[User]:
        return self._roster.others_in(self.channel) if self.channel else []

    def is_named(self, name: str) -> bool:
        return self._roster.same(name, self.table.settings.name)

    def has(self, user: User | None) -> bool:
        return self.channel is not None and user in self.channel.members

    def settle(self) -> None:
        if self.channel:
            self._seats.update(self.channel)
            self._visitors.report(self.channel, self._seats.in_doubt)
        self._has_newcomers, self._quiet_at = False, None

    def note_speaker(self, user: User | None) -> None:
        """Call it before acting on what he said, so that he has his seat back by then."""
        if self.channel and user and self.has(user):
            self.settle()
            self._seats.note_speaker(self.channel, user)

    def is_checking(self, user: User) -> bool:
        """Whether he may turn out to be an absent player, once the server has answered."""
        if self._has_newcomers or user in self._seats.in_doubt:
            self.settle()
        return user in self._seats.in_doubt

    def take_code(self, speaker: Person, code: str) -> bool:
        return self._seats.take_code(speaker, code)

    def awaits_an_account(self) -> bool:
        return self._missing.awaits_an_account()

    def may_hide(self, nick: str) -> bool:
        """Whether this may be a player whose join is hidden by +D. If so, he is made visible."""
        return self.channel is not None and self._missing.look_for(self.channel, nick)

    def hint_at_proof(self, speaker: Person) -> None:
        if self.channel and self.table.seats.seat_of(speaker.id) is None:
            self._missing.hint_to_speaker(self.channel, speaker)

    def handle(self, message: Message) -> None:
        """After the roster has taken the message in."""
        here, is_mine = self.is_named(message.param(0)), self._roster.is_me(message.nick)
        about_here = self.is_named(message.param(1))
        self._seats.has_news = True
        if here or about_here or any(map(self.rooms.named, message.params[:2])):
            self._quiet_at = None
        self._joining.handle(message)
        self._visitors.handle(message)
        if about_here:
            self._topic.handle(message)
        if here or about_here:
            self._mute.handle(message)
            self._door.handle(message)
        if is_error(message.command):
            self._sender.refusals.hear(message.command, message.param(1))
        match message.command:
            case "JOIN" if not here and not is_mine:
                self._check_for_breach(message)
            case "315" if about_here and self.channel:
                self._greet(self.channel)
            case "KICK" if here and self._roster.is_me(message.param(1)):
                self._has_greeted = False
            case "KICK" if here:
                self._seats.note_kick(message.param(1))
            case "MODE" if here and self.channel:
                self._moderation.follow_modes(self.channel, message)
            case "QUIT":
                self._moderation.follow_quit(message)
            case "JOIN" if here:
                self._has_newcomers = True

    def tick(self) -> None:
        is_closed = self.table.is_closing and not self.table.is_open
        self._closed_at = (self._closed_at or clock()) if is_closed else None
        self._joining.settings = self.table.settings  # a reload replaces them
        self._joining.tick()
        self.settle()
        channel = self.channel
        if not self.is_arriving:
            self._mute.tick(channel)
        if channel:
            self._missing.tick(channel)
            self._door.tick()
        self.guest_talk.tick()
        if self.is_op():
            self._topic.tick()

    def next_line(self) -> Outgoing | None:
        table, channel = self.table, self.channel
        if channel is None:
            return self._sender.next_line(self._adjust)
        self._proofs.hand_out_codes()
        self.rooms.update()
        # Until the next tick it is not known which of the newcomers are players.
        modes = None if self._has_newcomers else self._moderation.next_line(channel)
        if modes:
            if not table.is_dealing:  # the cards wait for these
                modes.priority = self._adjust(modes.priority)
        elif table.awaits_delivery and self._phase_start.has_come(self._sender.awaited()):
            self._timekeeper.delivered(HOME, table)
        retry, words = self._mute.next_line(channel), self._sender.next_line(self._adjust)
        talk, of_rooms = self.guest_talk.next_line(), self.rooms.next_line()
        offers = list(filter(None, [retry, modes, words, talk, of_rooms]))
        self._quiet_at = None if offers else table.revision
        return min(offers, key=lambda offer: offer.priority, default=None)

    def allow_for_lost_moves(self, seconds: float) -> None:
        self._tables.allow_for_lost_moves(self.table, seconds)

    def lift_for_absence(self) -> str | None:
        return self._moderation.lift_for_absence(self.channel) if self.channel else None

    def last_words(self) -> str | None:
        if self.channel is None or not has_irc_game(self.table):
            return None
        return f"PRIVMSG {self.channel.name} :{self.table.narrator.say('network.leaving')}"

    def _adjust(self, priority: Priority) -> Priority:
        """Raises or lowers a line's priority, by what this table and the others are doing."""
        if self._link.is_idle:  # there is no game to save the server's burst for
            return min(priority, Priority.CHORE)
        is_beside_a_game = self._link.is_in_play and not has_irc_game(self.table)
        is_behind_cards = self.table.is_dealing and self.table.is_night
        if priority is Priority.PUBLIC and (is_beside_a_game or is_behind_cards):
            return Priority.NOTE
        return Priority.SPARE if priority is Priority.REPLY and is_beside_a_game else priority

    def _is_hushed(self) -> bool:
        return self.channel is None or self._moderation.is_hushed(self.channel)

    def is_op(self) -> bool:
        return self.channel is not None and self._roster.is_op(self.channel)

    def _greet(self, channel: Channel) -> None:
        table, is_new = self.table, not self._has_greeted
        self._has_greeted = True
        if is_new:
            log.info("joined %s", table.settings.name)
            self._moderation.arrive(channel)
        if is_new and not self.is_op() and not table.settings.chanserv:
            mend = "Give it op, or set chanserv = true"
            log.warning("the bot has no op in %s, which games need. %s", table.settings.name, mend)
        if is_new and table.is_open and not guests.play_alone(table):
            key = "table.resumed" if table.is_playing else "lobby.resumed"
            text = table.narrator.say(key, names=", ".join(table.narrator.names))
            self._outbox.post([Line(table.channel, None, text, "narration", topic="resumed")])
        self.settle()

    def _check_for_breach(self, message: Message) -> None:
        room, user = self.rooms.named(message.param(0)), self._roster.user(message.nick)
        if room and user and not room.is_closing:
            self.settle()
            self._tables.note_entry(self.table, user.person, room.entry.kind)


def named(channels: Iterable[GameChannel], name: str) -> GameChannel | None:
    return next((each for each in channels if each.is_named(name)), None)
