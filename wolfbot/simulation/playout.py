"""One game among computer players, who are called on in the same way as at a table."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wolfbot.computer.player import LAST_ROUND, Cue, Player
from wolfbot.computer.policies import make_player
from wolfbot.computer.turns import Call, Turns
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Event
from wolfbot.engine.game import movers, start, step
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Move, Timeout
from wolfbot.engine.phases.night import is_settled
from wolfbot.engine.state import State
from wolfbot.engine.view import Public, public_view, view

Seating = Callable[[Seat, Card, int, RoleBook], Player]  # makes a player, given the players' seed

_MOST_WAITS = 4  # after this many, a phase runs to its deadline
_CUES = tuple(map(Cue, range(LAST_ROUND + 1)))


@dataclass(frozen=True)
class Sides:
    """A policy for each side. Allies go with the wolves, and loners with the village."""

    village: str = "smart"
    wolves: str = "smart"

    def __call__(self, seat: Seat, card: Card, seed: int, book: RoleBook) -> Player:
        policy = self.wolves if book.team(card) == "wolves" else self.village
        return make_player(policy, seat, seed, book)


class Playout:
    def __init__(
        self, ruleset: Ruleset, seats: int | Sequence[Card], seed: int, seat_player: Seating
    ) -> None:
        self.state, opening = start(ruleset, seats, seed)
        self.events: list[Event] = []
        self.deadlines = 0  # days that ran out of time with no decision
        self.cues = _CUES  # for each round
        self._public: Public | None = None
        self._dice = random.Random(seed)
        # The game's own seed would give away the deal.
        players_seed = self._dice.getrandbits(48)
        self.players = [
            seat_player(Seat(seat), card, players_seed, ruleset.book)
            for seat, card in enumerate(self.state.cards)
        ]
        self._do_the_dead_move = any(
            each.is_for_the_dead or "dying" in each.when for each in ruleset.book.commands()
        )
        self._tell(opening)

    def finish(self) -> State:
        while self.state.phase != "over":
            self.play_phase()
        return self.state

    def play_phase(self) -> None:
        turn, phase, waits = self.state.turn, self.state.phase, 0
        for beat in Turns(self._shuffled, partial(self._ask, turn)).beats(phase):
            waits += beat == "waiting"
            if self.state.turn != turn:
                return
            if beat == "idle" or waits == _MOST_WAITS or (waits and is_settled(self.state)):
                break
        self.deadlines += phase == "day"
        self.apply(Timeout(turn))

    def apply(self, move: Move) -> list[Event]:
        (self.state, events), self._public = step(self.state, move), None
        self._tell(events)
        return events

    def _ask(self, turn: int, seat: Seat, call: Call, round_: int) -> Sequence[Event]:
        if self.state.turn != turn:
            return ()
        self._public = self._public or public_view(self.state)
        moves = getattr(self.players[seat], call)(
            view(self.state, seat, self._public), self.cues[round_]
        )
        return [event for move in moves for event in self.apply(move)] if moves else ()

    def _shuffled(self) -> list[Seat]:
        draw = self._dice.random
        return sorted(movers(self.state), key=lambda _: draw())

    def _tell(self, events: list[Event]) -> None:
        self.events += events
        if self.state.phase == "over":
            return
        # The dead need not hear, unless they may be asked again.
        hearers = range(len(self.players)) if self._do_the_dead_move else self.state.alive
        for event in events:
            for seat in hearers if event.to is None else event.to:
                self.players[seat].observe(event)
