"""One table in its IRC channel, for the length of one connection."""

import logging

from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.moderation import Moderation
from wolfbot.irc.channel.side_rooms import SideRooms
from wolfbot.irc.connecting.joining import Joining
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people import identity
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.outbox import Outbox, Rank
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.sender import Sender
from wolfbot.table.line import Line
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

log = logging.getLogger(__name__)

COMPLAIN_AFTER = 2.0  # services or an operator may be about to mend it
ACCOUNT_POLL = 15.0
ACCOUNT_POLL_GAP = 3.0


class GameChannel:
    def __init__(
        self, link: Link, tables: Tables, table: Table, outbox: Outbox, restore: ChannelRestore
    ) -> None:
        self.table = table
        self.rooms = SideRooms(link, table, restore, outbox.post)
        self._link, self._roster, self._tables, self._outbox = link, link.roster, tables, outbox
        self._sender = Sender(link, table, outbox, self.rooms)
        self._moderation = Moderation(link, table, restore)
        self._joining = Joining(link, table.settings)
        self._troubled_since: float | None = None
        self._has_complained = self._has_greeted = False
        self._polled_at = clock()
        table.onlookers = lambda: [user.person for user in self.users()]
        table.can_moderate = self._is_op

    @property
    def channel(self) -> Channel | None:
        """Once it is known who is in it."""
        return self._sender.channel

    @property
    def is_arriving(self) -> bool:
        return self.channel is None and self._joining.is_first_try

    def users(self) -> list[User]:
        return self._roster.others_in(self.channel) if self.channel else []

    def is_named(self, name: str) -> bool:
        return self._roster.same(name, self.table.settings.name)

    def settle(self, by_split: bool = False) -> None:
        if self.channel and self.table.is_open:
            identity.settle(self._tables, self.table, self._roster, self.users(), by_split)

    def handle(self, message: Message) -> None:
        """After the roster has taken the message in."""
        here, is_mine = self.is_named(message.param(0)), self._roster.is_me(message.nick)
        about_here = self.is_named(message.param(1))
        self._joining.handle(message)
        match message.command:
            case "JOIN" if not here and not is_mine:
                self._check_for_breach(message)
            case "315" if about_here and self.channel:
                self._greet()
            case "KICK" if here and self._roster.is_me(message.param(1)):
                self._has_greeted = False
            case "MODE" if here:
                self._moderation.follow_modes(message)
            case "QUIT":
                self.settle(identity.is_netsplit(message.param(0)))
            case "NICK" | "ACCOUNT" | "CHGHOST" | "315":
                self.settle()
            case "JOIN" | "PART" | "KICK" if here:
                self.settle()

    def tick(self, seconds: float) -> None:
        """`seconds` have passed in which the server was answering."""
        self._joining.tick()
        channel, table = self.channel, self.table
        # Under +m without op, nobody can be given voice.
        can_play = channel is not None and (self._is_op() or "m" not in channel.modes)
        self._complain_if_stuck(can_play)
        self._tables.advance(table, seconds if can_play else 0)
        self._poll_accounts()

    def next_line(self) -> tuple[Rank, Outgoing] | None:
        table, channel = self.table, self.channel
        if channel is None:
            return self._sender.next_line()
        if table.awaits_delivery and not self._sender.holds_up_the_clock():
            self._tables.delivered(table)
        self.rooms.update()
        chore = self.rooms.next_line()
        if chore and chore[0] is Rank.PUBLIC:
            return chore
        if modes := self._moderation.next_line(channel):
            return Rank.PUBLIC, modes
        offers = filter(None, [chore, self._sender.next_line()])
        return min(offers, key=lambda offer: offer[0], default=None)

    def farewell(self) -> list[str]:
        channel = self.channel
        if channel is None or not self.table.is_playing:
            return []
        words = f"PRIVMSG {channel.name} :{self.table.narrator.say('network.leaving')}"
        return [words, *filter(None, [self._moderation.lift_for_absence(channel)])]

    def _is_op(self) -> bool:
        return self.channel is not None and self._roster.is_op(self.channel)

    def _greet(self) -> None:
        table, is_new = self.table, not self._has_greeted
        self._has_greeted = True
        if is_new:
            log.info("joined %s", table.settings.name)
        if is_new and not self._is_op() and not table.settings.chanserv:
            log.warning("no op in %s: op the bot, or set chanserv = true", table.settings.name)
        if is_new and table.is_open:
            key = "table.resumed" if table.is_playing else "lobby.resumed"
            text = table.narrator.say(key, names=", ".join(table.narrator.names))
            self._outbox.post([Line(table.channel, None, text, "narration", topic="resumed")])
        # Whoever is missing on our return may be on the wrong side of whatever cut us off.
        self.settle(by_split=is_new)

    def _complain_if_stuck(self, can_play: bool) -> None:
        table = self.table
        if not table.is_playing or self._is_op():
            self._troubled_since, self._has_complained = None, False
            return
        self._troubled_since = self._troubled_since or clock()
        if (
            self._has_complained
            or self.is_arriving
            or clock() - self._troubled_since < COMPLAIN_AFTER
        ):
            return
        self._has_complained = True
        key = "network.no_op" if can_play else "network.muted"
        text = table.narrator.say(key, channel=table.settings.name)
        people: list[str | None] = [None]
        if not self._sender.can_be_heard():
            people = [self._address(person) for person in table.living_people().values()]
        self._outbox.post([Line(table.channel, to, text, "secret", topic="stuck") for to in people])

    def _address(self, person: Person) -> str:
        # Outside the channel nobody can be verified, but this news is no secret.
        return person.id if self.channel else identity.visitor(person.nick).id

    def _poll_accounts(self) -> None:
        """Where the server does not volunteer them."""
        table, since = self.table, clock() - self._polled_at
        if not self._link.must_ask_for_accounts or not table.is_open or since < ACCOUNT_POLL_GAP:
            return
        if table.has_news_pending or table.is_dealing:
            return
        unknown = [user for user in self.users() if user.account_seen_at is None]
        if any(table.seat_of(user.id) is not None for user in unknown) or (
            self.awaits_an_account() and (unknown or since > ACCOUNT_POLL)
        ):
            self._polled_at = clock()
            self._link.ask_who(table.settings.name, urgent=False)

    def awaits_an_account(self) -> bool:
        return any(person.account for person in self.table.absent_people())

    def _check_for_breach(self, message: Message) -> None:
        room, user = self.rooms.named(message.param(0)), self._roster.user(message.nick)
        if room and user and not room.is_closing:
            self._tables.note_entry(self.table, user.person, room.entry.kind)
