"""Seats computer players at a table, and sets their pace.

Pauses follow only what was said or done in public, so they tell nothing of anyone's role.
Nothing here is stored: after a restart each player is shown its events again.
"""

import logging
import random
from collections.abc import Iterator
from typing import Literal

from wolfbot.computer.player import LAST_ROUND, Cue, Player
from wolfbot.computer.policies import make_player
from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Refused
from wolfbot.engine.moves import Claim, PlayerMove
from wolfbot.engine.state import dice
from wolfbot.engine.view import view
from wolfbot.faults import log_fault
from wolfbot.table.flow import clock, game_flow
from wolfbot.table.flow.event_lines import phase_length
from wolfbot.table.flow.peoples_share import people_have_voted, people_need_time
from wolfbot.table.records import Game
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

VOTE_GROUPS = 3
POLL = 1.0


class ComputerSeats:
    def __init__(self, table: Table, game: Game) -> None:
        self.game, self._table = game, table
        self._players: dict[Seat, tuple[Player, int]] = {}  # with how much of the log each has seen
        self._turn, self._round, self._due = 0, 0, 0.0
        self._chance = random.Random()
        self._beats: Iterator[float] = iter(())

    def tick(self) -> None:
        table, state = self._table, self.game.state
        if self.game.began is None or not self._computers():
            return
        if self._turn != state.turn:
            self._turn, self._round, self._due = state.turn, 0, table.now
            self._chance = dice(state.seed, "pace", state.turn)
            self._beats = self._day() if state.phase == "day" else self._night_or_gallows()
        if table.now >= self._due:
            self._due = table.now + next(self._beats)

    def leave(self) -> None:
        """The beats refer back to the company, and would keep it and its game in memory."""
        self._beats = iter(())

    def _day(self) -> Iterator[float]:
        """Yields the pause after each beat."""
        yield self._pause(3, 6)
        yield from self._talk()
        yield from self._talk()
        yield self._pause(5, 9)
        while True:
            heard = len(self._table.log)
            seats = self._shuffled()
            for group in range(VOTE_GROUPS):
                if sum(self._ask(seat, "act") for seat in seats[group::VOTE_GROUPS]):
                    yield self._pause(2, 4)
            yield from self._talk()
            yield self._pause(3, 5) if self._round < LAST_ROUND else POLL
            news = self._table.log[heard:]
            people = self._table.people()
            if any(isinstance(e.move, Claim) and e.move.seat in people for e in news):
                self._round = 0
            elif self._round < LAST_ROUND:
                self._round += 1
            elif not news:
                self._finish_if_alone()

    def _talk(self) -> Iterator[float]:
        for seat in self._shuffled():
            if self._ask(seat, "talk"):
                yield self._pause(2, 4)

    def _night_or_gallows(self) -> Iterator[float]:
        yield self._pause(1, 2)
        while True:
            heard, self._round = len(self._table.log), int(self.game.is_warned)
            for seat in self._shuffled():
                self._ask(seat, "act")
            yield POLL
            if len(self._table.log) == heard:
                self._finish_if_alone()

    def _finish_if_alone(self) -> None:
        if self._is_current() and not self._table.living_people():
            clock.end_phase(self._table, self.game)

    def _ask(self, seat: Seat, what: Literal["talk", "act"]) -> bool:
        """Lets one computer move. True if it did so in public."""
        if not self._is_current() or seat not in self.game.state.alive:
            return False
        cue = Cue(self._round, frozenset(self._table.people()))
        try:
            moves = getattr(self._player(seat), what)(view(self.game.state, seat), cue)
        except Exception:
            log_fault(log, "a computer player failed, and misses its turn")
            return False
        return sum(self._make(move) for move in moves) > 0

    def _make(self, move: PlayerMove) -> bool:
        if not self._is_current():
            return False
        state, events = engine.step(self.game.state, move)
        if isinstance(events[0], Refused) or (
            state.turn != self._turn and people_need_time(self._table, self.game)
        ):
            return False
        game_flow.play(self._table, self.game, move)
        return any(event.to is EVERYONE for event in events)

    def _player(self, seat: Seat) -> Player:
        if seat not in self._players:
            # A derived seed, from which the deal cannot be worked out.
            seed = dice(self.game.state.seed, "computer", seat).getrandbits(64)
            self._players[seat] = make_player("smart", seat, seed, self.game.state.book), 0
        player, seen = self._players[seat]
        self._players[seat] = player, len(self._table.log)
        for entry in self._table.log[seen:]:
            for event in entry.events:
                if event.reaches(seat):
                    player.observe(event)
        return player

    def _pause(self, least: float, most: float) -> float:
        pause = self._chance.uniform(least, most)
        if not self._table.living_people():
            return 0
        # A short day must still have room for every round.
        pause *= min(1, phase_length(self.game) / 120)
        is_decided = self.game.state.votes and people_have_voted(self._table, self.game)
        return pause / 3 if is_decided else pause

    def _is_current(self) -> bool:
        return self._table.game is self.game and self.game.state.turn == self._turn

    def _computers(self) -> list[Seat]:
        return [seat for seat in self.game.state.alive if self.game.chairs[seat].person is None]

    def _shuffled(self) -> list[Seat]:
        seats = self._computers()
        self._chance.shuffle(seats)
        return seats
