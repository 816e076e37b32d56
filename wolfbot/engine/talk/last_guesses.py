"""The dead name their suspects, and the ending scores them. It changes nothing else."""

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Event, Guessed, GuessesScored
from wolfbot.engine.moves import Use
from wolfbot.engine.state import IllegalMove, State


def guess(state: State, move: Use, out: list[Event]) -> State:
    """He may have as many suspects as wolves were dealt. One more replaces the earliest."""
    if state.is_wolf(move.seat):
        raise IllegalMove("you_are_dead")
    if len(move.targets) != 1:
        raise IllegalMove("needs_target")
    state.require_alive(target := move.targets[0])
    earlier = [seat for seat in _suspects(state, move.seat) if seat != target]
    suspects = (*earlier, target)[-max(1, state.announced.wolves) :]
    others = [each for each in state.last_guesses if each[0] != move.seat]
    out.append(Guessed((move.seat,), suspects))
    return replace(state, last_guesses=(*others, *((move.seat, seat) for seat in suspects)))


def scores(state: State) -> list[GuessesScored]:
    """The best first."""
    named = {seat: _suspects(state, seat) for seat, _ in sorted(state.last_guesses)}
    scored = [
        GuessesScored(EVERYONE, seat, suspects, sum(map(state.is_wolf, suspects)))
        for seat, suspects in named.items()
    ]
    return sorted(scored, key=lambda each: (-each.right, len(each.suspects)))


def _suspects(state: State, seat: Seat) -> tuple[Seat, ...]:
    return tuple(target for guesser, target in state.last_guesses if guesser == seat)
