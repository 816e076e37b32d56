"""The pause in which someone who has just died makes a last move, before anyone can win."""

from typing import Literal

from msgspec.structs import replace

from wolfbot.engine.events import EVERYONE, Event, LastMove
from wolfbot.engine.phases.endings import NOBODY, check_victory, end
from wolfbot.engine.phases.legality import open_targets
from wolfbot.engine.phases.opening import begin_day, begin_night, prompt
from wolfbot.engine.state import State

CALM_NIGHTS = 5


def go_on_to(following: Literal["day", "night"], state: State, out: list[Event]) -> State:
    """Once a night's or a day's deaths are settled."""
    while state.dying:
        seat = state.dying[0]
        pause = replace(state.in_new_phase("dying"), following=following, condemned=None)
        own = (power for power in pause.powers(seat) if "dying" in power.ability.when)
        if powers := [power for power in own if open_targets(pause, seat, power) is not None]:
            out += [LastMove(EVERYONE, seat), prompt(pause, seat, powers)]
            return pause
        state = replace(state, dying=state.dying[1:])
    state = check_victory(state, out)
    if state.phase == "over":
        return state
    if following == "night":
        return begin_night(state, out)
    if state.ruleset.rules.stalemate and state.night - state.last_death_night >= CALM_NIGHTS:
        return end(state, "calm", NOBODY, out)
    return begin_day(state, out)


def finish(state: State, out: list[Event]) -> State:
    return go_on_to(state.following, replace(state, dying=state.dying[1:]), out)
