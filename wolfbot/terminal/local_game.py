"""One game at a table in this process: one person and computers, or computers alone."""

import asyncio
import time

from wolfbot.engine.rules import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.settings import ChannelSettings, Level
from wolfbot.stopping import first_to_end
from wolfbot.store.store import Store
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.flow import game_flow
from wolfbot.table.flow.lobby import seat_computers
from wolfbot.table.line import Line
from wolfbot.table.person import Person
from wolfbot.table.records import Chair
from wolfbot.table.tables import Tables
from wolfbot.terminal import console
from wolfbot.terminal.routing import is_lost_on_computers, route

TICK = 0.1


class LocalGame:
    def __init__(
        self, catalogue: Catalogue, theme: str, person: Person | None, level: Level = "hard"
    ) -> None:
        settings = ChannelSettings(
            "the terminal", theme=theme, computer_level=level, warnings=False
        )
        self._tables = Tables([settings], catalogue, Store(), _show)
        (self._table,) = self._tables.all
        self._person = person

    def deal(self, ruleset: Ruleset, players: int, seed: int) -> None:
        chairs = [Chair(self._person.nick, self._person)] if self._person else []
        seat_computers(chairs, players)
        with self._tables.at(self._table):
            game_flow.begin(self._table, chairs, ruleset, seed)
        self._advance(0)

    def watch(self) -> None:
        while self._table.game:
            self._advance(TICK)

    async def play(self) -> None:
        """Until the game or the input ends."""
        await first_to_end(self._keep_time(), self._listen())

    async def _keep_time(self) -> None:
        while self._table.game:
            before = time.monotonic()
            await asyncio.sleep(TICK)
            self._advance(min(1, time.monotonic() - before))

    async def _listen(self) -> None:
        table = self._table
        assert self._person
        async for typed in console.typed_lines(lambda: table.narrator.names):
            intent, game = intent_at(table), table.game
            is_night = game is not None and game.state.phase == "night"
            text, is_public = route(typed, not is_night, intent)
            if is_public and game and is_lost_on_computers(text, intent):
                console.show(table.narrator.say("terminal.not_understood"), "note")
            self._tables.hear(self._person, text, table if is_public else None, is_admin=True)

    def _advance(self, seconds: float) -> None:
        self._tables.delivered(self._table)
        self._tables.advance(self._table, seconds)


def _show(lines: list[Line]) -> None:
    for line in lines:
        if line.to is not None:
            console.show(line.text, "private")
        else:
            console.show(line.text, "narration" if line.kind == "narration" else "talk")
