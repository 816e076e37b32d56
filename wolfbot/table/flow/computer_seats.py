"""Seats computer players at a table, and sets their pace.

Pauses follow only what was said or done in public, so they tell nothing of anyone's role.
Nothing here is stored: after a restart each player is shown its events again.
"""

import logging
import random
from collections.abc import Iterator

from wolfbot.computer.player import Cue, Player
from wolfbot.computer.policies import make_player
from wolfbot.computer.turns import Beat, Call, Turns
from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event, Refused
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

POLL = 1.0
_PAUSES: dict[Beat, tuple[float, float]] = {  # the least and the most, in seconds
    "day_opened": (3, 6),
    "spoke": (2, 4),
    "talk_ended": (5, 9),
    "voted": (2, 4),
    "round_ended": (3, 5),
    "secrets_opened": (1, 2),
}


class ComputerSeats:
    def __init__(self, table: Table, game: Game) -> None:
        self.game, self._table = game, table
        self._players: dict[Seat, tuple[Player, int]] = {}  # with how much of the log each has seen
        self._turn, self._due = 0, 0.0
        self._chance = random.Random()
        self._pauses: Iterator[float] = iter(())

    def tick(self) -> None:
        table, state = self._table, self.game.state
        if self.game.began is None or not self._computers():
            return
        if self._turn != state.turn:
            self._turn, self._due = state.turn, table.now
            self._chance = dice(state.seed, "pace", state.turn)
            self._pauses = self._play_phase(state.phase)
        if table.now >= self._due:
            self._due = table.now + next(self._pauses)

    def leave(self) -> None:
        """The generator refers back to this object, and would keep it and its game in memory."""
        self._pauses = iter(())

    def _play_phase(self, phase: str) -> Iterator[float]:
        """Yields the pause after each beat."""
        turns, heard = Turns(self._shuffled, self._ask), len(self._table.log)
        for beat in turns.beats(phase):
            yield self._pause(*_PAUSES[beat]) if beat in _PAUSES else POLL
            if phase != "day":
                turns.round = int(self.game.is_warned)
            if beat not in ("talk_ended", "round_ended", "waiting", "idle"):
                continue
            news, heard = self._table.log[heard:], len(self._table.log)
            people = self._table.people()
            if any(isinstance(e.move, Claim) and e.move.seat in people for e in news):
                turns.round = 0
            elif beat == "idle" and not news:
                self._finish_if_alone()

    def _finish_if_alone(self) -> None:
        if self._is_current() and not self._table.living_people():
            clock.end_phase(self._table, self.game)

    def _ask(self, seat: Seat, call: Call, round_: int) -> list[Event]:
        if not self._is_current() or seat not in self.game.state.alive:
            return []
        cue = Cue(round_, frozenset(self._table.people()))
        try:
            moves = getattr(self._player(seat), call)(view(self.game.state, seat), cue)
        except Exception:
            log_fault(log, "a computer player failed, and misses its turn")
            return []
        return [event for move in moves for event in self._make(move)]

    def _make(self, move: PlayerMove) -> list[Event]:
        if not self._is_current():
            return []
        state, events = engine.step(self.game.state, move)
        if isinstance(events[0], Refused) or (
            state.turn != self._turn and people_need_time(self._table, self.game)
        ):
            return []
        game_flow.play(self._table, self.game, move)
        return events

    def _player(self, seat: Seat) -> Player:
        if seat not in self._players:
            # A derived seed, from which the deal cannot be worked out.
            seed = dice(self.game.state.seed, "computer", seat).getrandbits(64)
            level = self._table.settings.computer_level
            self._players[seat] = make_player(level, seat, seed, self.game.state.book), 0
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
