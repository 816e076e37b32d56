"""A finished game as the bot stored it. The checks take the truth from this, whatever the rules."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from tests.soak.theme import who
from wolfbot.engine import game as engine
from wolfbot.engine.events import Event
from wolfbot.engine.state import State
from wolfbot.store.archive import Archive, Entry
from wolfbot.store.database import open_read_only
from wolfbot.table.stored_state import Game


class Record:
    def __init__(self, game: Game, entries: list[Entry]) -> None:
        self.game, self.entries = game, entries
        dealt = game.state
        state, events = engine.start(dealt.ruleset, len(game.chairs), dealt.seed)
        # After each entry, when the moves are played again. A game's stopping has no move.
        self.states: list[State] = [state]
        self.replayed: list[list[Event]] = [events]
        for entry in entries[1:]:
            state, events = engine.step(state, entry.move) if entry.move else (state, entry.events)
            self.states.append(state)
            self.replayed.append(events)

    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)

    def moves(self) -> Iterator[tuple[State, Entry]]:
        """With the state in which each was made."""
        return zip(self.states, self.entries[1:], strict=False)

    def seats_called(self, name: str) -> set[int]:
        """A seat keeps a name's stem when a computer takes it over."""
        seats = range(len(self.game.chairs))
        return {s for s in seats if _stem(name) in map(_stem, self.game.holders(s))}

    def seats_of(self, person: str) -> set[int]:
        return {seat for seat, _ in self.tenures.get(person, ())}

    def held_by(self, person: str) -> Iterator[tuple[int, State]]:
        """Each state that he saw from a seat."""
        return ((seat, each) for seat, states in self.tenures.get(person, ()) for each in states)

    @cached_property
    def tenures(self) -> dict[str, list[tuple[int, list[State]]]]:
        tenures: dict[str, list[tuple[int, list[State]]]] = {}
        for seat in range(len(self.game.chairs)):
            changes = [each.before_entry for each in self.game.handovers if each.seat == seat]
            spans = zip([1, *changes], [*changes, len(self.states)], strict=True)
            for name, (first, last) in zip(self.game.holders(seat), spans, strict=True):
                tenures.setdefault(who(name), []).append((seat, self.states[first - 1 : last]))
        return tenures


class Records:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.in_use = asyncio.Lock()  # the saboteur holds it while he breaks the database

    async def read(self, channel: str, place: int) -> Record | None:
        """That one of the channel's games, if it has been filed."""
        async with self.in_use:
            with closing(open_read_only(self._path)) as db:
                query = "SELECT number FROM games WHERE channel = ? ORDER BY number"
                archive, found = Archive(db), db.execute(query, (channel,)).fetchall()[place:]
                game = Game.load(archive.finished_game(found[0][0])) if found else None
                return Record(game, archive.entries(game.number)) if game else None


def _stem(name: str) -> str:
    return re.split(r"[_.*]", name)[0]
