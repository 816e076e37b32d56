"""A small IRC client that seats its user at the demo's table."""

import asyncio
import time
from collections.abc import Callable

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.irc.connecting.login import introduction
from wolfbot.irc.connecting.wire import Message, Wire
from wolfbot.irc.people.roster import Roster
from wolfbot.narration.theme import Theme
from wolfbot.reading.names import COMPUTER_MARK, Names
from wolfbot.settings import Server
from wolfbot.stopping import first_to_end
from wolfbot.table.commands.intent import Intent
from wolfbot.table.flow.lobby import COMPUTER_NAMES
from wolfbot.table.reader import reader_for
from wolfbot.terminal import console
from wolfbot.terminal.routing import is_lost_on_computers, route
from wolfbot.text import as_id, clean

LOOK_AGAIN = 0.05
BETWEEN_GAMES = 2.0


class IrcSeat:
    def __init__(
        self, nick: str, channel: str, bot: str, players: int, theme: Theme, ruleset: Ruleset
    ) -> None:
        self._ruleset = ruleset
        self._name, self._bot, self._players, self._theme = channel, bot, players, theme
        self._roster = Roster(nick, time.monotonic)
        self._wire = Wire(self._receive)
        self._computers: set[str] = set()
        self._is_bot_there = False

    async def connect(self, address: tuple[str, int]) -> None:
        """Joins only after the bot has, because whoever enters a channel first gets op."""
        server = Server(address[0], nick=self._roster.me.nick)
        await self._wire.open(server, address, None, introduction(server))
        while not self._is_bot_there:
            await asyncio.sleep(LOOK_AGAIN)
            self._wire.send(f"NAMES {self._name}")
        self._wire.send(f"JOIN {self._name}")

    async def play(self, role: RoleId | None) -> None:
        """Plays until the input ends. `role` is asked for in the first game."""
        await first_to_end(self._sit_down_for_each_game(role), self._listen())
        self._say("!leave", is_public=False)
        self._wire.send("QUIT")
        await self._wire.closed.wait()

    async def _sit_down_for_each_game(self, role: RoleId | None) -> None:
        while not self._wire.closed.is_set():
            self._computers.clear()
            self._say("!join", is_public=True)
            self._say(f"!fill {self._players}", is_public=True)
            if role:
                self._say(f"!set role {role}", is_public=True)
            role = None
            await self._until(self._is_moderated)
            await self._until(lambda: not self._is_moderated())
            await asyncio.sleep(BETWEEN_GAMES)
            self._say("!stats", is_public=False)
            console.note(self._theme, "kept", program=console.program(), game="last")
            console.note(self._theme, "again")

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds() and not self._wire.closed.is_set():
            await asyncio.sleep(LOOK_AGAIN)

    async def _listen(self) -> None:
        async for typed in console.typed_lines(self._theme, self._names):
            if typed.casefold() == "quit" and not self._is_moderated():
                return  # as a command, it would only close the lobby around him
            reader = reader_for(self._theme, self._ruleset, Names(self._names()))
            intent = Intent(reader, self._theme, {as_id(self._ruleset.name)})
            text, is_public = route(typed, self._may_speak(), intent)
            self._say(text, is_public)
            if is_public and len(self._people()) < 2 and is_lost_on_computers(text, intent):
                console.note(self._theme, "not_understood")

    def _say(self, text: str, is_public: bool) -> None:
        self._wire.send(f"PRIVMSG {self._name if is_public else self._bot} :{clean(text)}")

    def _receive(self, message: Message) -> None:
        self._roster.update(message)
        text = message.param(-1)
        if message.command == "PING":
            self._wire.send(f"PONG :{text}")
        elif message.command == "353":
            self._is_bot_there = True
        elif message.command in ("JOIN", "PART", "QUIT") and not self._roster.is_me(message.nick):
            key = "came" if message.command == "JOIN" else "went"
            console.note(self._theme, key, name=message.nick)
        elif message.command == "PRIVMSG":
            self._show(message.nick, text, is_private=self._roster.is_me(message.param(0)))

    def _show(self, sender: str, text: str, is_private: bool) -> None:
        if sender == self._bot:
            self._computers |= {
                name for first in COMPUTER_NAMES if (name := first + COMPUTER_MARK) in text
            }
        else:
            text = f"<{sender}> {text}"
        if is_private:
            console.show_private(text, self._theme)
        else:
            console.show(text, "narration" if text.startswith("\x16") else "talk")

    def _people(self) -> list[str]:
        channel = self._roster.channel(self._name)
        return [user.nick for user in channel.members if user.nick != self._bot] if channel else []

    def _names(self) -> list[str]:
        return sorted([*self._people(), *self._computers])

    def _is_moderated(self) -> bool:
        channel = self._roster.channel(self._name)
        return channel is not None and "m" in channel.modes

    def _may_speak(self) -> bool:
        channel = self._roster.channel(self._name)
        return not self._is_moderated() or bool(channel and channel.members.get(self._roster.me))
