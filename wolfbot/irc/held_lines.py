"""Holds a line back until the server has said who its speaker is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wolfbot.irc.channel.game_channel import GameChannel, named
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import User
from wolfbot.irc.sending.flood_control import BUSY, FloodControl
from wolfbot.store.people import ACCOUNT
from wolfbot.table import accounts
from wolfbot.table.tables import Tables

LONGEST_HOLD = 15.0
MOST_HELD = 200
MOST_HELD_FOR_ONE = 10
LONGEST_SEARCH = 4.0  # for someone whose join may be hidden
ACCOUNT_IS_FRESH = 2.0


@dataclass
class Said:
    message: Message
    text: str
    user: User | None  # the connection that held the nick at the time
    at: float
    has_asked_who: bool = False
    may_be_hidden: bool = False


class HeldLines:
    def __init__(
        self,
        link: Link,
        tables: Tables,
        channels: Sequence[GameChannel],
        flood: FloodControl,
        pass_on: Callable[[Said], None],
    ) -> None:
        self._link, self._roster, self._tables, self._channels = link, link.roster, tables, channels
        self._flood, self._pass_on = flood, pass_on
        self._held: list[Said] = []

    def add(self, message: Message, text: str, user: User | None) -> None:
        if sum(held.message.nick == message.nick for held in self._held) < MOST_HELD_FOR_ONE:
            said = Said(message, text, user, clock())
            said.may_be_hidden = any(
                not each.has(user) and each.may_hide(message.nick) for each in self._channels
            )
            self._held = [*self._held[-MOST_HELD:], said]
            self.release()

    def release(self) -> None:
        """Passes on the held lines whose speakers are now known, keeping each speaker's order."""
        held, self._held = self._held, []
        for said in held:
            is_behind = any(other.message.nick == said.message.nick for other in self._held)
            if is_behind or (clock() - said.at < LONGEST_HOLD and self._must_wait(said)):
                self._held.append(said)
            else:
                self._pass_on(said)

    def _must_wait(self, said: Said) -> bool:
        game_channel = named(self._channels, said.message.param(0))
        if game_channel and game_channel.channel is None:
            return True
        user = said.user = said.user or self._late_found(said.message)
        is_placed = any(each.has(user) for each in self._channels)
        is_sought = said.may_be_hidden and clock() - said.at < LONGEST_SEARCH
        if not is_placed and (is_sought or any(each.is_arriving for each in self._channels)):
            return True
        if user and any(each.is_checking(user) for each in self._channels):
            return True
        if user is None or not self._link.must_ask_for_accounts:
            return False
        if self._knows_account(said, user) or not self._needs_account(said, user):
            return False
        if not said.has_asked_who and len(self._link.errands) < MOST_HELD_FOR_ONE:
            said.has_asked_who = True
            self._link.ask_who(user.nick)
        return True

    def _knows_account(self, said: Said, user: User) -> bool:
        if user.account_seen_at is None:
            return False
        # Each WHO goes ahead of the game's own lines, so a flooder gets no more of them.
        if self._flood.load(user.id) > BUSY:
            return True
        # Someone who had no account may have logged in just to say this.
        return user.account_seen_at >= said.at - (ACCOUNT_IS_FRESH if user.account else 0)

    def _late_found(self, message: Message) -> User | None:
        user = self._roster.user(message.nick)
        return user if user and user.userhost == message.userhost else None

    def _needs_account(self, said: Said, user: User) -> bool:
        game_channel = named(self._channels, said.message.param(0))
        table, command = self._tables.read(
            user.person, said.text, game_channel.table if game_channel else None
        )
        if game_channel and not command.marked:
            return False
        if command.spec and command.spec.group == "admin":
            return any(
                admin.casefold().startswith(ACCOUNT) for admin in self._tables.bot_wide.admins
            )
        if command.name in ("join", "again", "spectate", "warnings") or table.seats.has_offer_for(
            user.id
        ):
            return accounts.matter_to_join(table)
        is_seated = self._tables.table_of(user.id) is not None
        return not is_seated and any(each.awaits_an_account() for each in self._channels)
