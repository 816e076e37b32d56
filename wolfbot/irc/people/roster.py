"""Who is in the bot's channels, and with what modes, as the server has told it."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from wolfbot.irc.connecting.isupport import ISupport, ModeChange
from wolfbot.irc.connecting.wire import Message
from wolfbot.table.person import Person

WHOX_FIELDS = "%tuhnar,77"
# Without the chghost capability, servers show a new host as a QUIT or PART, and at once a JOIN.
NEW_HOST = re.compile(r"Changing (host|ident|user)\w*|Registered|Host change|Rejoining because .*")
LONGEST_REJOIN = 2.0


def _new_id() -> str:
    return secrets.token_hex(8)


@dataclass(eq=False)
class User:
    """One connection, followed through nick changes for as long as it shares a channel."""

    nick: str
    userhost: str = ""
    account: str | None = None
    account_seen_at: float | None = None
    id: str = field(default_factory=_new_id)
    is_not: set[str] = field(default_factory=set)  # ids of players known to be someone else
    userhosts: set[str] = field(default_factory=set)  # all that it has had
    quit_message: str = ""
    first_nick: str = ""  # under which the bot first saw it
    spoke_at: float = 0  # Unix time
    real_name: str | None = None
    # From WHOIS:
    is_looked_up: bool = False
    is_described: bool = False  # the question was not refused
    is_service: bool = False
    signed_on: str | None = None  # when it connected, in Unix time; "" if the server will not say

    def move_to(self, userhost: str) -> None:
        self.userhost = userhost
        self.userhosts.add(userhost)

    @property
    def person(self) -> Person:
        return Person(self.id, self.nick, self.userhost, self.account)


@dataclass(eq=False)
class Channel:
    name: str
    members: dict[User, set[str]] = field(default_factory=dict)  # with their modes
    voiced: set[User] = field(default_factory=set)  # so that a crowd need not be searched
    modes: dict[str, str | None] = field(default_factory=dict)
    is_known: bool = False  # the first WHO has been answered
    has_modes: bool = False  # the server has listed them
    refusal: str | None = None  # why the server will not let the bot speak here, while that lasts

    def can_hear(self, me: User) -> bool:
        return not self.refusal and ("m" not in self.modes or bool(self.members.get(me)))

    def set_modes_of(self, user: User, modes: set[str]) -> None:
        self.members[user] = modes
        (self.voiced.add if "v" in modes else self.voiced.discard)(user)

    def remove(self, user: User) -> None:
        self.members.pop(user, None)
        self.voiced.discard(user)


class Roster:
    def __init__(self, nick: str, clock: Callable[[], float]) -> None:
        self.support = ISupport()
        self.me = User(nick)
        self.software = ""
        self._clock = clock
        self._users: dict[str, User] = {}
        self._by_id: dict[str, User] = {}
        self._channels: dict[str, Channel] = {}
        self._rejoining: tuple[User, float] | None = None  # who is changing host, and since when

    def user(self, nick: str) -> User | None:
        return self.me if self.is_me(nick) else self._users.get(self.support.fold(nick))

    def user_with_id(self, person_id: str) -> User | None:
        return self._by_id.get(person_id)

    def give_id(self, user: User, person_id: str) -> None:
        """The connection that had the id becomes a stranger."""
        del self._by_id[user.id]
        if former := self._by_id.get(person_id):
            former.id = _new_id()
            self._by_id[former.id] = former
        user.id, self._by_id[person_id] = person_id, user

    def channel(self, name: str) -> Channel | None:
        return self._channels.get(self.support.fold(name))

    def is_me(self, nick: str) -> bool:
        return self.same(nick, self.me.nick)

    def same(self, one: str, other: str) -> bool:
        return self.support.fold(one) == self.support.fold(other)

    def others_in(self, channel: Channel) -> list[User]:
        return [user for user in channel.members if user is not self.me]

    def is_op(self, channel: Channel) -> bool:
        return bool(channel.members.get(self.me, set()) & set("qaoh"))

    def update(self, message: Message) -> None:
        if message.userhost and (sender := self.user(message.nick)):
            sender.move_to(message.userhost)
        if handler := getattr(self, f"_on_{message.command.lower()}", None):
            handler(message)

    def set_account(self, user: User, account: str | None) -> None:
        user.account = None if account in (None, "", "*", "0") else account
        user.account_seen_at = self._clock()

    def apply_modes(self, channel: Channel, changes: list[ModeChange]) -> None:
        for change in changes:
            if change.mode in self.support.mode_of_sign.values():
                user = self.user(change.argument or "")
                if user in channel.members:
                    others = channel.members[user] - {change.mode}
                    channel.set_modes_of(user, others | {change.mode} if change.is_set else others)
            elif not change.is_set:
                channel.modes.pop(change.mode, None)
            elif change.mode not in self.support.list_modes:
                channel.modes[change.mode] = change.argument

    def _on_001(self, message: Message) -> None:
        self.me.nick = message.param(0)

    def _on_004(self, message: Message) -> None:
        self.software = message.param(2)

    def _on_005(self, message: Message) -> None:
        self.support.learn(message.params[1:-1])

    def _on_join(self, message: Message) -> None:
        name = message.param(0)
        if self.is_me(message.nick):
            self._channels[self.support.fold(name)] = Channel(name)
        if channel := self.channel(name):
            user = self._enter(channel, message.nick)
            user.move_to(message.userhost)
            if len(message.params) == 3:  # extended-join
                self.set_account(user, message.param(1))
                user.real_name = message.param(2)

    def _on_part(self, message: Message) -> None:
        self._expect_rejoin(message.nick, message.param(1))
        self._leave(message.param(0), message.nick)

    def _on_kick(self, message: Message) -> None:
        self._leave(message.param(0), message.param(1))

    def _on_quit(self, message: Message) -> None:
        self._expect_rejoin(message.nick, message.param(0))
        if user := self._users.get(self.support.fold(message.nick)):
            user.quit_message = message.param(0)
            for channel in self._channels.values():
                channel.remove(user)
            self._forget(user)

    def _on_nick(self, message: Message) -> None:
        if self.is_me(message.nick):
            self.me.nick = message.param(0)
        elif user := self._users.pop(self.support.fold(message.nick), None):
            user.nick = message.param(0)
            self._users[self.support.fold(user.nick)] = user

    def _on_account(self, message: Message) -> None:
        if user := self.user(message.nick):
            self.set_account(user, message.param(0))

    def _on_chghost(self, message: Message) -> None:
        if user := self.user(message.nick):
            user.move_to(f"{message.param(0)}@{message.param(1)}")

    def _on_mode(self, message: Message) -> None:
        if channel := self.channel(message.param(0)):
            self.apply_modes(channel, self.support.read_modes(message.params[1:]))

    def _on_324(self, message: Message) -> None:
        if channel := self.channel(message.param(1)):
            channel.modes, channel.has_modes = {}, True
            self.apply_modes(channel, self.support.read_modes(message.params[2:]))

    def _on_353(self, message: Message) -> None:
        signs = self.support.mode_of_sign
        if channel := self.channel(message.param(-2)):
            for entry in message.param(-1).split():
                nick = entry.lstrip("".join(signs))
                user = self._enter(channel, nick.partition("!")[0])
                channel.set_modes_of(user, {signs[s] for s in entry[: len(entry) - len(nick)]})

    def _on_352(self, message: Message) -> None:
        if user := self.user(message.param(5)):
            user.move_to(f"{message.param(2)}@{message.param(3)}")
            user.real_name = user.real_name or message.param(7).partition(" ")[2] or None

    def _on_354(self, message: Message) -> None:
        if WHOX_FIELDS.endswith(f",{message.param(1)}") and (user := self.user(message.param(4))):
            user.move_to(f"{message.param(2)}@{message.param(3)}")
            self.set_account(user, message.param(5))
            user.real_name = user.real_name or message.param(6) or None

    def _on_311(self, message: Message) -> None:
        if user := self.user(message.param(1)):
            user.real_name, user.is_described = message.param(-1), True

    def _on_313(self, message: Message) -> None:
        """A rank, as in "is a Network Service". A "Services Administrator" is a person."""
        if user := self.user(message.param(1)):
            user.is_service |= re.search(r"(?i)\bservices?$", message.param(-1)) is not None

    _on_310 = _on_313

    def _on_312(self, message: Message) -> None:
        if user := self.user(message.param(1)):
            user.is_service |= message.param(2).casefold().startswith("services.")

    def _on_317(self, message: Message) -> None:
        if re.fullmatch(r"[1-9][0-9]{,11}", message.param(3)) and (
            user := self.user(message.param(1))
        ):
            user.signed_on = message.param(3)

    def _on_318(self, message: Message) -> None:
        if user := self.user(message.param(1)):
            user.is_looked_up = True
            if user.is_described:
                user.signed_on = user.signed_on or ""

    def _on_315(self, message: Message) -> None:
        if channel := self.channel(message.param(1)):
            channel.is_known = True

    def _enter(self, channel: Channel, nick: str) -> User:
        user = self.user(nick)
        if user is None:
            user = self._rejoined(nick) or User(nick, first_nick=nick)
            self._users[self.support.fold(nick)] = self._by_id[user.id] = user
        channel.members.setdefault(user, set())
        return user

    def _expect_rejoin(self, nick: str, reason: str) -> None:
        if NEW_HOST.fullmatch(reason) and (user := self.user(nick)):
            user.account_seen_at = None  # a login is the usual cause
            self._rejoining = user, self._clock()

    def _rejoined(self, nick: str) -> User | None:
        if self._rejoining is None or not self.same(self._rejoining[0].nick, nick):
            return None
        (user, since), self._rejoining = self._rejoining, None
        is_same = self._clock() - since < LONGEST_REJOIN and user.id not in self._by_id
        return user if is_same else None

    def _forget(self, user: User) -> None:
        self._users.pop(self.support.fold(user.nick), None)
        self._by_id.pop(user.id, None)

    def _leave(self, name: str, nick: str) -> None:
        channel, user = self.channel(name), self.user(nick)
        if channel is None or user is None:
            return
        gone = self.others_in(channel) if user is self.me else [user]
        if user is self.me:
            del self._channels[self.support.fold(name)]
        for each in gone:
            channel.remove(each)
            # Once we share no channel with him, someone else could take his nick unseen.
            if not any(each in other.members for other in self._channels.values()):
                self._forget(each)
