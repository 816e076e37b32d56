"""A table in this process: one person and computers, or computers alone."""

import asyncio
import time

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import Store
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.flow import alone, game_flow
from wolfbot.table.flow.lobby import seat_computers
from wolfbot.table.line import Line
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Wish
from wolfbot.table.tables import Tables
from wolfbot.terminal import console
from wolfbot.terminal.routing import is_lost_on_computers, route

TICK = 0.1
MOST_HINTS = 3


class LocalGame:
    def __init__(
        self, catalogue: Catalogue, settings: ChannelSettings, store: Store, person: Person | None
    ) -> None:
        self._tables = Tables([settings], catalogue, store, self._show)
        (self.table,) = self._tables.all
        self._person = person
        self._hints = 0

    def deal(self, ruleset: Ruleset, players: int, seed: int, role: RoleId | None = None) -> None:
        chairs = [Chair(self._person.nick, self._person)] if self._person else []
        seat_computers(chairs, players)
        with self._tables.at(self.table):
            self.table.record.wishes = [Wish(alone.ROLE, role)] if role else []
            game_flow.begin(self.table, chairs, ruleset, seed)
        self._advance(0)

    def watch(self) -> None:
        while self.table.game:
            self._advance(TICK)

    async def keep_time(self) -> None:
        """Advances the table's clock in real time until the game ends."""
        while self.table.game:
            before = time.monotonic()
            await asyncio.sleep(TICK)
            self._advance(min(1, time.monotonic() - before))

    def hear(self, typed: str) -> None:
        table, game = self.table, self.table.game
        assert self._person
        may_speak = game is None or self._person.id in table.speakers()
        intent, logged = intent_at(table), len(table.log)
        text, is_public = route(typed, may_speak, intent)
        self._tables.hear(self._person, text, table if is_public else None, is_admin=True)
        is_unheard = game is not None and is_public and len(table.log) == logged
        if is_unheard and self._hints < MOST_HINTS and is_lost_on_computers(text, intent):
            self._hints += 1
            console.note(table.narrator.theme, "not_understood")

    def _advance(self, seconds: float) -> None:
        self._tables.delivered(self.table)
        self._tables.advance(self.table, seconds)

    def _show(self, lines: list[Line]) -> None:
        for line in lines:
            if line.to is not None:
                console.show_private(line.text, self.table.narrator.theme)
            else:
                console.show(line.text, "narration" if line.kind == "narration" else "talk")
        self._tables.forget_lines(lines)
