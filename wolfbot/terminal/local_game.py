"""The terminal's front, at a table of its own: one person and computers, or computers alone."""

import asyncio
from collections.abc import Iterable, Sequence

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.host.host import Host
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import Store
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.flow import alone, game_flow
from wolfbot.table.flow.lobby import seat_computers
from wolfbot.table.front import Front
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Wish
from wolfbot.terminal import console
from wolfbot.terminal.routing import is_lost_on_computers, route

TICK = 0.1
MOST_HINTS = 3


class LocalGame(Front):
    def __init__(
        self, catalogue: Catalogue, settings: ChannelSettings, store: Store, person: Person | None
    ) -> None:
        self._host = Host([settings], catalogue, store)
        self._host.attach(self)
        self._tables = self._host.tables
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

    async def play_out(self) -> None:
        """Runs the host in real time until the game ends."""
        await self._host.run(self._report_deliveries())

    async def _report_deliveries(self) -> None:
        while self.table.game:
            self._host.timekeeper.delivered(self.realm, self.table)
            await asyncio.sleep(TICK)

    def hear(self, typed: str) -> None:
        table, game = self.table, self.table.game
        assert self._person
        may_speak = game is None or self._person.id in table.seats.speakers()
        intent, logged = intent_at(table), len(table.log)
        text, is_public = route(typed, may_speak, intent)
        self._tables.hear(self._person, text, table if is_public else None, is_admin=True)
        is_unheard = game is not None and is_public and len(table.log) == logged
        if is_unheard and self._hints < MOST_HINTS and is_lost_on_computers(text, intent):
            self._hints += 1
            console.note(table.narrator.theme, "not_understood")

    def people_at(self, channel: str) -> Iterable[Person]:
        """He is dealt in directly, and no lobby may seat him."""
        return ()

    def deliver(self, notices: Sequence[Notice]) -> None:
        for notice in notices:
            if not (text := self.table.wording.text(notice)):
                continue
            if notice.to is not None:
                console.show_private(text, self.table.narrator.theme)
            else:
                console.show(text, "narration" if notice.kind == "narration" else "talk")
        self._host.write_off(notice.id for notice in notices)

    def _advance(self, seconds: float) -> None:
        self._host.timekeeper.delivered(self.realm, self.table)
        self._host.timekeeper.advance(self.table, seconds)
