"""Who is in the bot's channels, and with what modes, as the server has told it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from wolfbot.irc.connecting.isupport import ISupport, ModeChange
from wolfbot.irc.connecting.wire import Message
from wolfbot.table.person import Person

WHOX_FIELDS = "%tuhna,77"


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(eq=False)
class User:
    """One connection, followed through nick changes for as long as it shares a channel."""

    nick: str
    userhost: str = ""
    account: str | None = None
    account_seen_at: float | None = None
    id: str = field(default_factory=new_id)
    is_not: set[str] = field(default_factory=set)  # ids of people seen active beside this one

    @property
    def person(self) -> Person:
        return Person(self.id, self.nick, self.userhost, self.account)


@dataclass(eq=False)
class Channel:
    name: str
    members: dict[User, set[str]] = field(default_factory=dict)  # with their modes
    modes: dict[str, str | None] = field(default_factory=dict)
    is_known: bool = False  # the first WHO has been answered
    refusal: str | None = None  # why the server will not let the bot speak here, while that lasts


class Roster:
    def __init__(self, nick: str, clock: Callable[[], float]) -> None:
        self.support = ISupport()
        self.me = User(nick)
        self._clock = clock
        self._users: dict[str, User] = {}
        self._channels: dict[str, Channel] = {}

    def user(self, nick: str) -> User | None:
        return self.me if self.is_me(nick) else self._users.get(self.support.fold(nick))

    def user_with_id(self, person_id: str) -> User | None:
        return next((user for user in self._users.values() if user.id == person_id), None)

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
            sender.userhost = message.userhost
        if handler := getattr(self, f"_on_{message.command.lower()}", None):
            handler(message)

    def set_account(self, user: User, account: str | None) -> None:
        user.account = None if account in (None, "", "*", "0") else account
        user.account_seen_at = self._clock()

    def apply_modes(self, channel: Channel, changes: list[ModeChange]) -> None:
        for change in changes:
            if change.mode in self.support.mode_of_sign.values():
                user = self.user(change.argument or "")
                held = channel.members.get(user, set()) if user else set()
                (held.add if change.is_set else held.discard)(change.mode)
            elif not change.is_set:
                channel.modes.pop(change.mode, None)
            elif change.mode not in self.support.list_modes:
                channel.modes[change.mode] = change.argument

    def _on_001(self, message: Message) -> None:
        self.me.nick = message.param(0)

    def _on_005(self, message: Message) -> None:
        self.support.learn(message.params[1:-1])

    def _on_join(self, message: Message) -> None:
        name = message.param(0)
        if self.is_me(message.nick):
            self._channels[self.support.fold(name)] = Channel(name)
        if channel := self.channel(name):
            user = self._enter(channel, message.nick)
            user.userhost = message.userhost
            if len(message.params) == 3:  # extended-join
                self.set_account(user, message.param(1))

    def _on_part(self, message: Message) -> None:
        self._leave(message.param(0), message.nick)

    def _on_kick(self, message: Message) -> None:
        self._leave(message.param(0), message.param(1))

    def _on_quit(self, message: Message) -> None:
        if user := self._users.pop(self.support.fold(message.nick), None):
            for channel in self._channels.values():
                channel.members.pop(user, None)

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
            user.userhost = f"{message.param(0)}@{message.param(1)}"

    def _on_mode(self, message: Message) -> None:
        if channel := self.channel(message.param(0)):
            self.apply_modes(channel, self.support.read_modes(message.params[1:]))

    def _on_324(self, message: Message) -> None:
        if channel := self.channel(message.param(1)):
            channel.modes.clear()
            self.apply_modes(channel, self.support.read_modes(message.params[2:]))

    def _on_353(self, message: Message) -> None:
        signs = self.support.mode_of_sign
        if channel := self.channel(message.param(-2)):
            for entry in message.param(-1).split():
                nick = entry.lstrip("".join(signs))
                user = self._enter(channel, nick.partition("!")[0])
                channel.members[user] = {signs[sign] for sign in entry[: len(entry) - len(nick)]}

    def _on_352(self, message: Message) -> None:
        if user := self.user(message.param(5)):
            user.userhost = f"{message.param(2)}@{message.param(3)}"

    def _on_354(self, message: Message) -> None:
        if WHOX_FIELDS.endswith(f",{message.param(1)}") and (user := self.user(message.param(4))):
            user.userhost = f"{message.param(2)}@{message.param(3)}"
            self.set_account(user, message.param(5))

    def _on_315(self, message: Message) -> None:
        if channel := self.channel(message.param(1)):
            channel.is_known = True

    def _enter(self, channel: Channel, nick: str) -> User:
        user = self.user(nick) or self._users.setdefault(self.support.fold(nick), User(nick))
        channel.members.setdefault(user, set())
        return user

    def _leave(self, name: str, nick: str) -> None:
        channel, user = self.channel(name), self.user(nick)
        if channel is None or user is None:
            return
        gone = self.others_in(channel) if user is self.me else [user]
        if user is self.me:
            del self._channels[self.support.fold(name)]
        for each in gone:
            channel.members.pop(each, None)
            # Out of sight, a nick can change hands unseen.
            if not any(each in other.members for other in self._channels.values()):
                self._users.pop(self.support.fold(each.nick), None)
