"""One game among computer players, who are called on in the same way as at a table."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wolfbot.computer.player import LAST_ROUND, Cue, Player
from wolfbot.computer.policies import make_player
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Event
from wolfbot.engine.game import start, step
from wolfbot.engine.moves import Move, Timeout
from wolfbot.engine.night import is_settled
from wolfbot.engine.role_book import RoleBook
from wolfbot.engine.rules import Ruleset
from wolfbot.engine.state import State
from wolfbot.engine.view import view

Seating = Callable[[Seat, Card, int, RoleBook], Player]  # makes a player, given the players' seed

# A day that these rounds do not settle runs to its deadline.
_DAY_CUES = tuple(Cue(min(round_, LAST_ROUND)) for round_ in range(LAST_ROUND + 4))
_NIGHT_CUES = (Cue(0), Cue(0), Cue(1))


@dataclass(frozen=True)
class Sides:
    """The usual seating: a policy for each side."""

    village: str = "smart"
    wolves: str = "smart"

    def __call__(self, seat: Seat, card: Card, seed: int, book: RoleBook) -> Player:
        return make_player(self.wolves if book.is_wolf(card) else self.village, seat, seed, book)


class Playout:
    def __init__(
        self, ruleset: Ruleset, seats: int | Sequence[Card], seed: int, seat_player: Seating
    ) -> None:
        self.state, opening = start(ruleset, seats, seed)
        self.events: list[Event] = []
        self.deadlines = 0  # days that ended for want of a decision
        self._dice = random.Random(seed)
        # The game's own seed would give away the deal.
        players_seed = self._dice.getrandbits(48)
        self.players = [
            seat_player(Seat(seat), card, players_seed, ruleset.book)
            for seat, card in enumerate(self.state.cards)
        ]
        self._tell(opening)

    def finish(self) -> State:
        while self.state.phase != "over":
            self.play_phase()
        return self.state

    def play_phase(self) -> None:
        turn = self.state.turn
        if self.state.phase == "day":
            self._day()
            self.deadlines += self.state.turn == turn
        elif self.state.phase == "night":
            for cue in _NIGHT_CUES:
                self._act(cue, self._shuffled())
                if is_settled(self.state):
                    break
        else:
            self._act(Cue(), self._shuffled())
        self.apply(Timeout(turn))

    def apply(self, move: Move) -> None:
        self.state, events = step(self.state, move)
        self._tell(events)

    def _day(self) -> None:
        turn = self.state.turn
        self._talk(Cue(), self._shuffled())
        for cue in _DAY_CUES:
            order = self._shuffled()
            self._talk(cue, order)
            self._act(cue, order)
            if self.state.turn != turn:
                return

    def _talk(self, cue: Cue, order: list[Seat]) -> None:
        for seat in order:
            for move in self.players[seat].talk(view(self.state, seat), cue):
                self.apply(move)

    def _act(self, cue: Cue, order: list[Seat]) -> None:
        turn = self.state.turn
        for seat in order:
            for move in self.players[seat].act(view(self.state, seat), cue):
                self.apply(move)
            if self.state.turn != turn:
                return

    def _shuffled(self) -> list[Seat]:
        draw = self._dice.random
        return sorted(self.state.alive, key=lambda _: draw())

    def _tell(self, events: list[Event]) -> None:
        self.events += events
        if self.state.phase == "over":
            return
        # The dead are never asked again, so they need not hear.
        for event in events:
            for seat in self.state.alive if event.to is None else event.to:
                self.players[seat].observe(event)
