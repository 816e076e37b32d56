"""One of the observer's tables, through game after game.

The stored game stands in for what each player has read. Of the notes, it gives only when a phase
began, a vote was cast or a move was taken, which the screen or the mover himself would see.
"""

import asyncio
import random
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tests.soak.observer import honest
from tests.soak.observer.clients import CHANNEL, Bystander, Page, Person
from tests.soak.observer.guessing import Phase
from tests.soak.observer.measures import MOMENT
from tests.soak.observer.notes import SCREEN, VILLAGER, Notes
from tests.soak.pulse import LONGEST_SILENCE
from tests.soak.waiting import alongside, until
from tests.web.party import new_session
from wolfbot.engine.cards import Seat
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.phases.night import is_undecided
from wolfbot.engine.view import view
from wolfbot.store.rulesets import Rulesets
from wolfbot.table.stored_state import Game, Record

NICKS = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
GUEST = "ivy"
WAIT_FOR_COMPUTERS = 6.0  # seconds, before a person votes


@dataclass(frozen=True)
class Sitting:
    ruleset: str
    seats: int
    computers: int = 0

    def __str__(self) -> str:
        return f"{self.ruleset} with computers" if self.computers else self.ruleset


class Table:
    def __init__(self, port: int, is_slow: bool) -> None:
        self._is_slow = is_slow
        self._bystander = Bystander("observer", port, self._notes)
        self._people = [Person(nick, port, self._notes) for nick in NICKS]
        self._stored, self._record = b"", Record()
        self._rulesets: dict[str, Ruleset] = {}  # each works out its book only once
        self._phases: list[Phase] = []
        self._kind, self._present = "", Notes([], [], 0)
        self._floor = asyncio.Lock()  # one moves at a time by night
        self._db: sqlite3.Connection | None = None

    async def open(self) -> None:
        await self._bystander.arrive()
        await asyncio.gather(*(each.arrive() for each in self._people))

    def close(self) -> None:
        for each in (self._bystander, *self._people):
            each.close()
        if self._db:
            self._db.close()

    async def run(
        self, database: Path, url: str, sittings: Iterator[Sitting], played: list
    ) -> None:
        """Adds each game's phases to `played`."""
        await until(lambda: self._bystander.has_opped)
        self._db = sqlite3.connect(f"file:{database}?mode=ro", uri=True)
        self._spelling = Rulesets(self._db)
        async with new_session() as session:
            guest = Page(f"{GUEST}.web", session, url, VILLAGER, self._notes)
            screen = Page("", session, f"{url}/screen", SCREEN, self._notes)
            await guest.visit("POST", data={"name": GUEST})
            watching = guest.stay_open(), screen.stay_open(), self._bystander.keep_asking()
            async with alongside(*watching):
                for sitting in sittings:
                    async with asyncio.timeout(LONGEST_SILENCE):
                        played.append(await self._play(sitting, guest))

    async def _play(self, sitting: Sitting, guest: Page) -> list[Phase]:
        self._kind, self._phases = str(sitting), []
        players = [*random.sample(self._people, sitting.seats - sitting.computers - 1), guest]
        await self._gather(sitting, players)
        while game := self._game():
            notes, liking = self._present, random.sample(range(sitting.seats), sitting.seats)
            async with alongside(*(self._turn(each, game, liking) for each in players)):
                await until(lambda notes=notes: self._notes() is not notes)
        for phase in self._phases:
            if guest.name not in phase.villagers:  # his page then shows what he has a right to
                phase.notes.frames.pop(VILLAGER, None)
        return self._phases

    async def _gather(self, sitting: Sitting, players: list[Person | Page]) -> None:
        async def command(player: Person | Page, text: str, is_done) -> None:
            while not is_done():
                await player.type(text, is_aloud=True)
                await until(lambda: self._notes() and is_done(), 3)

        def seated() -> list[str]:
            return [chair.name for chair in self._record.chairs]

        def wished() -> list[str]:
            return [wish.value for wish in self._record.wishes]

        host, ruleset = players[0], f"seen_{sitting.ruleset}"
        await asyncio.gather(
            *(command(p, "!join", lambda p=p: p.name in seated()) for p in players)
        )
        await command(host, f"!ruleset {ruleset}", lambda: ruleset in wished())
        await command(host, f"!fill {sitting.seats}", lambda: len(seated()) == sitting.seats)
        await command(host, "!start", self._game)

    async def _turn(self, player: Person | Page, game: Game, liking: list[int]) -> None:
        seat, notes, names = Seat(game.names.index(player.name)), self._present, game.names
        if game.state.phase == "night":
            await until(lambda: isinstance(player, Page) or player.name in notes.first_private)
            while True:
                await until(lambda: self._game() and is_undecided(self._game().state, seat))
                await asyncio.sleep(random.uniform(*honest.TO_THINK))
                async with self._floor:
                    if self._notes() is notes and is_undecided(self._game().state, seat):
                        line = honest.night_line(self._view(seat), names, liking)
                        await self._move(player, line, notes)
        elif view(game.state, seat).ballot:
            await until(lambda: self._record.game and self._record.game.began is not None)
            await until(lambda: notes.voted_at.keys() >= {*notes.computers}, WAIT_FOR_COMPUTERS)
            await asyncio.sleep(random.uniform(*honest.TO_VOTE))
            while self._notes() is notes:
                await player.type(honest.vote_line(self._view(seat), names, liking), is_aloud=True)
                await asyncio.sleep(2)

    async def _move(self, player: Person | Page, line: str, notes: Notes) -> None:
        """Lasts until the move has had its effect, which is thus not taken for the next one's."""
        stored = self._stored
        notes.moved_at.setdefault(player.name, time.time())
        await player.type(line)
        await until(lambda: self._notes() and self._stored != stored, 3)
        await asyncio.sleep(MOMENT)

    def _view(self, seat: Seat):
        return view(self._record.game.state, seat)

    def _game(self) -> Game | None:
        return self._record.game

    def _notes(self) -> Notes:
        """Of the present phase, which is stored before any of its lines is sent."""
        query = "SELECT record FROM tables WHERE channel = ?"
        row = self._db and self._db.execute(query, (CHANNEL,)).fetchone()
        if row and row[0] != self._stored:
            self._stored, before = row[0], self._game()
            self._record = msgspec.json.decode(self._spelling.spelt_out(row[0]), type=Record)
            self._follow(before, self._game())
        return self._present

    def _follow(self, before: Game | None, game: Game | None) -> None:
        if game:
            ruleset = self._rulesets.setdefault(game.state.ruleset.name, game.state.ruleset)
            game.state = replace(game.state, ruleset=ruleset)
        if (before and before.state.turn) != (game and game.state.turn):
            self._present.ended = time.time()
            self._present = self._begin(game) if game else Notes([], [], 0)
        for vote in game.state.votes if game else ():
            self._present.voted_at.setdefault(game.names[vote.seat], time.time())
        for deed in (*game.state.questions, *game.state.orders) if game else ():
            if (name := game.names[deed.player]) in self._present.moved_at:
                self._present.heard_at.setdefault(name, time.time())

    def _begin(self, game: Game) -> Notes:
        living = [game.chairs[seat] for seat in game.state.alive]
        people = [chair.name for chair in living if chair.name in NICKS]
        notes = Notes(people, [chair.name for chair in living if not chair.person], time.time())
        self._phases.append(Phase.of(notes, self._kind, self._is_slow, game.names, game.state))
        return notes
