"""Opening a phase: which statuses end and start, what reacts to that, and who is called on."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, DayBegan, Event, NightFell, Prompted
from wolfbot.engine.language.book import Power
from wolfbot.engine.language.role import Trigger
from wolfbot.engine.phases.endings import check_victory
from wolfbot.engine.phases.legality import awaited
from wolfbot.engine.resolving.applying import drawn_for, fire_roles
from wolfbot.engine.resolving.scene import Scene
from wolfbot.engine.resolving.settling import settle
from wolfbot.engine.resolving.stages import work_out
from wolfbot.engine.state import State


def begin_night(state: State, out: list[Event]) -> State:
    state = replace(state.in_new_phase("night"), night=state.night + 1, condemned=None)
    out.append(NightFell(EVERYONE, state.night, state.ruleset.rules.night_waits_for))
    state = _pass("dusk", state, out)
    if state.turn > 1 and state.phase == "night":  # on the first turn the card says it
        out += [prompt(state, s, powers) for s in state.seats if (powers := awaited(state, s))]
    return state


def begin_day(state: State, out: list[Event]) -> State:
    state = _pass("morning", replace(state.in_new_phase("day"), day=state.day + 1), out)
    timers = state.ruleset.timers
    if timers.small_day and len(state.alive) <= timers.small_table:
        limits = dict.fromkeys((*state.time_limits, ("day", timers.small_day)))
        state = replace(state, time_limits=tuple(limits))
    if state.phase == "day":
        out.append(day_call(state))
    return state


def day_call(state: State) -> DayBegan:
    peace, is_sealed = state.announced.peace, state.ruleset.rules.votes == "sealed"
    return DayBegan(EVERYONE, state.day, state.alive, state.votes_needed(), peace, is_sealed)


def begin_gallows(state: State, condemned: Seat) -> State:
    """Nobody is prompted, since one more private line would show that an angel lives."""
    return replace(state.in_new_phase("gallows"), condemned=condemned, final_votes=state.votes)


def prompt(state: State, seat: Seat, powers: Sequence[Power]) -> Prompted:
    roles, verbs = tuple(p.role for p in powers), tuple(p.verb for p in powers)
    variants = tuple(p.variant for p in powers)
    return Prompted((seat,), roles, verbs, draws_told(state, seat, powers), variants)


def draws_told(state: State, seat: Seat, powers: Iterable[Power]) -> tuple[RoleId, ...]:
    told = (power for power in powers if power.ability.draws and power.ability.told)
    return tuple(RoleId(drawn_for(state, seat, power)) for power in told)


def _pass(moment: Literal["dusk", "morning"], state: State, out: list[Event]) -> State:
    if state.statuses or moment in state.holdings.reactions:
        scene = Scene(state)
        if moment == "dusk" and state.turn > 1:
            scene.end("dusk")
        scene.start(moment)
        work_out(scene, trigger=moment)
        state = _catch_up(moment, scene.before, settle(scene, out), out)
    # An ending may ask for the time of day. A script's cast is not judged before it has moved.
    is_untouched = not (state.graves or state.nights) and state.cards == state.dealt
    return state if is_untouched else check_victory(state, out)


def _catch_up(moment: Trigger, before: State, state: State, out: list[Event]) -> State:
    """A role that was gained at this very moment reacts to it too."""
    scene = Scene(state)
    turned = [seat for seat in state.alive if state.roles[seat] != before.roles[seat]]
    if not fire_roles(scene, turned, moment):
        return state
    work_out(scene)
    return settle(scene, out)
