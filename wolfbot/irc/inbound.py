"""Passes what people say on to the tables, unless they are machines or are flooding."""

import logging
from collections.abc import Sequence

from wolfbot.commands import Command
from wolfbot.faults import log_fault
from wolfbot.irc import bridges
from wolfbot.irc.channel.game_channel import GameChannel, named
from wolfbot.irc.connecting.ctcp import Ctcp
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.held_lines import HeldLines, Said
from wolfbot.irc.link import Link, clock
from wolfbot.irc.machines import Exchanges, is_from_machine
from wolfbot.irc.people import identity
from wolfbot.irc.people.proofs import code_in
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.table.notice import CARD_AGAIN, DEAD
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.text import clean

log = logging.getLogger(__name__)

_NEED_PRIVATE_LINES = ("join", "again", "swap", "spectate")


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
        self.held = HeldLines(link, tables, channels, flood, self._pass_on)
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
        self.held.add(message, text, user)

    def _text(self, message: Message) -> str | None:
        text = message.param(1)
        if text.startswith("\x01"):  # CTCP: only /me counts as speech, and never as a command
            return f"* {text[8:]}" if text.startswith("\x01ACTION ") else None
        game_channel = named(self._channels, message.param(0))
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

    def _pass_on(self, said: Said) -> None:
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

        if game_channel := named(self._channels, target):
            self._command(person, said.text, game_channel.table)
        elif self._roster.is_me(target):
            self._command(person, said.text, None)
        else:
            self._said_in_a_room(person, said.text, target)

    def _said_in_a_room(self, person: Person, text: str, name: str) -> None:
        for each in self._channels:
            room, table = each.rooms.named(name), each.table
            if room and room.channel and person.id in table.seats.room_members(room.entry.kind):
                if self._tables.read(person, text, None)[1].marked:
                    self._command(person, text, None)
                elif self._admit(person):
                    inside = {member.id for member in room.channel.members}
                    self._tables.overhear(table, person, text, room.entry.kind, inside)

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
