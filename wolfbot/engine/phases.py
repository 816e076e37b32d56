"""Opening a phase: what lapses, and who is called on."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, DayBegan, Event, NightFell, Prompted
from wolfbot.engine.legality import awaited
from wolfbot.engine.role_book import Power
from wolfbot.engine.state import State


def begin_night(state: State, out: list[Event]) -> State:
    state = replace(state.in_new_phase("night"), night=state.night + 1, wounded=(), condemned=None)
    out.append(NightFell(EVERYONE, state.night, state.ruleset.rules.night_waits_for))
    if state.turn > 1:  # on the first turn the card has just said it
        out += [prompt(seat, powers) for seat in state.alive if (powers := awaited(state, seat))]
    return state


def begin_day(state: State, out: list[Event]) -> State:
    state = replace(state.in_new_phase("day"), day=state.day + 1)
    out.append(day_call(state))
    return state


def day_call(state: State) -> DayBegan:
    needed = votes_needed(state, weight_of(state.weights, state.voters()))
    return DayBegan(EVERYONE, state.day, state.alive, needed, state.announced.peace)


def begin_gallows(state: State, condemned: Seat) -> State:
    """Nobody is prompted, since one more private line would show that an angel lives."""
    return replace(state.in_new_phase("gallows"), condemned=condemned)


def weight_of(weights: Iterable[tuple[Seat, int]], seats: Sequence[Seat]) -> int:
    """How many votes they have together."""
    total = len(seats)
    for seat, weight in weights:
        total += (weight - 1) * (seat in seats)
    return total


def votes_needed(state: State, votes: int) -> int:
    return max(1, (votes + 1) // 2 if state.ruleset.rules.lynch == "half" else votes // 2 + 1)


def prompt(seat: Seat, powers: Sequence[Power]) -> Prompted:
    return Prompted((seat,), tuple(p.role for p in powers), tuple(p.verb for p in powers))
