"""Opening a phase: what lapses, and who is called on."""

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, DayBegan, Event, NightFell, Prompted
from wolfbot.engine.roles import abilities_of
from wolfbot.engine.state import Phase, State


def begin_night(state: State, out: list[Event]) -> State:
    state = replace(_turn_to(state, "night"), night=state.night + 1, wounded=(), condemned=None)
    out.append(NightFell(EVERYONE, state.night, state.ruleset.rules.night_waits_for))
    if state.turn > 1:  # on the first turn the card has just said it
        _prompt(state, out)
    return state


def begin_day(state: State, out: list[Event]) -> State:
    state = replace(_turn_to(state, "day"), day=state.day + 1)
    out.append(day_call(state))
    return state


def day_call(state: State) -> DayBegan:
    needed = votes_needed(state, len(state.voters()))
    return DayBegan(EVERYONE, state.day, state.alive, needed, state.announced.peace)


def begin_gallows(state: State, condemned: Seat, out: list[Event]) -> State:
    state = replace(_turn_to(state, "gallows"), condemned=condemned)
    _prompt(state, out)
    return state


def votes_needed(state: State, voters: int) -> int:
    return (voters + 1) // 2 if state.ruleset.rules.lynch == "half" else voters // 2 + 1


def awaited(state: State, seat: Seat) -> tuple[RoleId, ...]:
    """The seat's unspent abilities that belong to this phase alone."""
    return tuple(
        role
        for role, ability in abilities_of(state.cards[seat])
        if ability.phases == (state.phase,) and (seat, role) not in state.spent
    )


def _turn_to(state: State, phase: Phase) -> State:
    return replace(
        state, phase=phase, turn=state.turn + 1, questions=(), orders=(), passed=(), votes=()
    )


def _prompt(state: State, out: list[Event]) -> None:
    out += [Prompted((seat,), roles) for seat in state.voters() if (roles := awaited(state, seat))]
