"""Passes what people say on to the tables. A line is held back until its speaker is identified,
and is dropped if he is flooding."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from wolfbot.commands import Command
from wolfbot.faults import log_fault
from wolfbot.irc import bridges
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.connecting.ctcp import Ctcp
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.machines import Exchanges, is_from_machine
from wolfbot.irc.people import identity
from wolfbot.irc.people.proofs import code_in
from wolfbot.irc.people.roster import User
from wolfbot.irc.sending.flood_control import BUSY, FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.store.people import ACCOUNT
from wolfbot.table import accounts
from wolfbot.table.notice import CARD_AGAIN, DEAD
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.text import clean

log = logging.getLogger(__name__)

LONGEST_HOLD = 15.0
MOST_HELD = 200
MOST_HELD_FOR_ONE = 10
LONGEST_SEARCH = 4.0  # for someone whose join may be hidden
ACCOUNT_IS_FRESH = 2.0
_NEED_PRIVATE_LINES = ("join", "again", "swap", "spectate")


@dataclass
class _Said:
    message: Message
    text: str
    user: User | None  # the connection that held the nick at the time
    at: float
    has_asked_who: bool = False
    may_be_hidden: bool = False


class Inbound:
    def __init__(
        self,
        link: Link,
        tables: Tables,
        channels: Sequence[GameChannel],
        outbox: Outbox,
        flood: FloodControl,
    ) -> None:
        self._link, self._roster, self._tables, self._channels = link, link.roster, tables, channels
        self._outbox, self._flood = outbox, flood
        self._held: list[_Said] = []
        self._ctcp, self._exchanges = Ctcp(link), Exchanges(clock)

    def hear(self, message: Message) -> None:
        if not message.userhost or self._roster.is_me(message.nick):
            return
        text = self._text(message)
        if text is None:
            self._ctcp.answer(message)
        if text is None or is_from_machine(message, self._link.services):
            return
        user = self._roster.user(message.nick)
        if user and "account-tag" in self._link.caps:
            self._roster.set_account(user, message.tags.get("account"))
        if sum(held.message.nick == message.nick for held in self._held) < MOST_HELD_FOR_ONE:
            said = _Said(message, text, user, clock())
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

    def _text(self, message: Message) -> str | None:
        text = message.param(1)
        if text.startswith("\x01"):  # CTCP: only /me counts as speech, and never as a command
            return f"* {text[8:]}" if text.startswith("\x01ACTION ") else None
        game_channel = self._game_channel(message.param(0))
        table, text = game_channel.table if game_channel else None, bridges.without_quote(text)
        if edit := bridges.edited(text):
            edit = self._without_my_nick(edit, table)
            speaker = identity.visitor(message.nick)
            if (
                self._roster.is_me(message.param(0))
                or self._tables.read(speaker, edit, table)[1].marked
            ):
                return edit
        return self._without_my_nick(text, table)

    def _without_my_nick(self, text: str, table: Table | None) -> str:
        first, _, rest = clean(text).partition(" ")
        if first[-1:] in (":", ",") and self._roster.is_me(first[:-1]):
            return self._tables.as_command(rest, table) or text
        return text

    def _game_channel(self, name: str) -> GameChannel | None:
        return next(
            (game_channel for game_channel in self._channels if game_channel.is_named(name)), None
        )

    def _must_wait(self, said: _Said) -> bool:
        game_channel = self._game_channel(said.message.param(0))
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

    def _knows_account(self, said: _Said, user: User) -> bool:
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

    def _needs_account(self, said: _Said, user: User) -> bool:
        game_channel = self._game_channel(said.message.param(0))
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

    def _pass_on(self, said: _Said) -> None:
        message, user, target = said.message, said.user, said.message.param(0)
        for each in self._channels:
            try:
                each.note_speaker(user)
            except Exception:
                log_fault(log, "could not tell a table who is here")
        person = (
            user.person
            if user
            else identity.visitor(message.nick, message.userhost, message.tags.get("account"))
        )

        if game_channel := self._game_channel(target):
            self._command(person, said.text, game_channel.table)
        elif self._roster.is_me(target):
            self._command(person, said.text, None)
        for each in self._channels:
            room = each.rooms.named(target)
            if (
                room
                and room.channel
                and person.id in each.table.seats.room_members(room.entry.kind)
            ):
                if self._tables.read(person, said.text, None)[1].marked:
                    self._command(person, said.text, None)
                elif self._admit(person):
                    inside = {member.id for member in room.channel.members}
                    self._tables.overhear(each.table, person, said.text, room.entry.kind, inside)

    def _command(self, person: Person, text: str, table: Table | None) -> None:
        home, command = self._tables.read(person, text, table)
        counts = table is None or command.marked
        is_admin = self._tables.bot_wide.is_admin(person)
        is_seated = home.seats.seat_of(person.id) is not None
        takes_part = is_seated or person.id in home.seats.room_members(DEAD)
        if table is None and self._gives_a_code(person, command):
            return
        if counts and self._exchanges.goes_nowhere(person.nick, command, takes_part or is_admin):
            return
        if counts and command.name == "role" and not command.args and self._owes_card(home, person):
            return
        if is_admin:
            self._flood.note_admin(person.id)
        is_vital = is_admin or (_is_move(command) and home.is_playing and is_seated)
        if counts and not self._admit(person) and not is_vital:
            if self._flood.should_warn(person.id):
                self._tell(home, person, "cannot.flooding")
            return
        if counts and command.name in _NEED_PRIVATE_LINES and self._is_relayed(person):
            self._tell(home, person, "network.relayed")
            return
        if table and self._is_addressed_move(person, text, table):
            # It may be a reply from Matrix, or advice to the one whom it names.
            if self._admit(person):
                self._tell(table, person, "network.addressed_move")
            return
        try:
            self._tables.hear(person, text, table, is_admin)
            for each in self._channels if counts else ():
                each.hint_at_proof(person)
        except Exception:
            log_fault(log, "a command failed, and was undone")
            self._tell(home, person, "cannot.fault")

    def _gives_a_code(self, person: Person, command: Command) -> bool:
        """It counts even from someone whose earlier lines made no sense."""
        code = code_in(command.text)
        if code is None or not self._admit(person):
            return False
        return any(each.take_code(person, code) for each in self._channels)

    def _is_relayed(self, person: Person) -> bool:
        is_here = self._roster.user(person.nick) is not None
        return not is_here and bridges.is_relayed(person.nick, self._link.relay_separators)

    def _is_addressed_move(self, person: Person, text: str, table: Table) -> bool:
        rest = bridges.addressed(bridges.edited(text) or text)
        if not rest or not table.is_playing or table.seats.seat_of(person.id) is None:
            return False
        whole, command = (self._tables.read(person, each, table)[1] for each in (text, rest))
        return not whole.marked and command.marked and _is_move(command)

    def _owes_card(self, table: Table, person: Person) -> bool:
        """As when this very line has shown that he is back."""
        lines = (each.line for each in self._outbox.waiting(table.channel))
        return any((line.to, line.topic) == (person.id, CARD_AGAIN) for line in lines)

    def _admit(self, person: Person) -> bool:
        return self._flood.admit(person.id, is_patient=not self._outbox.owes(person.id))

    def _tell(self, table: Table, person: Person, key: str) -> None:
        line = Line(table.channel, person.id, table.narrator.say(key), "reply", asker=person.id)
        self._outbox.post([line])


def _is_move(command: Command) -> bool:
    return command.spec is not None and command.spec.group in ("day", "ability")
