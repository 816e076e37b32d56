"""Whether an ability may be used now, and on whom. Each `why` is a refusal's reason."""

from wolfbot.engine.apply_effects import why_not_yet
from wolfbot.engine.cards import Seat
from wolfbot.engine.role_book import SUSPICION, Power
from wolfbot.engine.state import State

_ONLY = {
    "night": "only_at_night",
    "first_night": "only_first_night",
    "day": "only_by_day",
    "gallows": "only_at_gallows",
}


def why_unusable(state: State, seat: Seat, power: Power) -> str | None:
    ability = power.ability
    when, phase = ability.when, state.phase
    if ability.uses and not state.uses_left(seat, power):
        return "spent" if ability.uses == 1 else "all_spent"
    is_first_night = phase == "night" and state.night == 1
    if not (phase in when or "any" in when or (is_first_night and "first_night" in when)):
        return _ONLY[when[0]]
    if power is SUSPICION and awaited(state, seat) not in ([], [power]):
        return "use_your_ability"
    return why_not_yet(state, ability) or ("wounded" if seat in state.wounded else None)


def why_barred(state: State, seat: Seat, power: Power, target: Seat) -> str | None:
    ability = power.ability
    if target == seat:
        if not ability.on_self:
            return "not_yourself"
    elif "pack" in ability.spares and state.is_wolf(target):
        return "not_a_packmate"
    elif "siblings" in ability.spares and state.are_siblings(seat, target):
        return "not_your_sibling"
    if not ability.repeat and state.phase == "night" and state.nights:
        for deed in state.nights[-1].deeds:
            if deed.player == seat and power.made(deed) and target in deed.targets:
                return "not_again"
    return None


def open_targets(state: State, seat: Seat, power: Power) -> tuple[Seat, ...] | None:
    """Whom it may be used on now: nobody if it takes no target, and None if it cannot be used."""
    if why_unusable(state, seat, power):
        return None
    if not power.ability.targets:
        return ()
    targets = tuple([each for each in state.alive if not why_barred(state, seat, power, each)])
    return targets if len(targets) >= power.ability.targets else None


def awaited(state: State, seat: Seat) -> list[Power]:
    """What the seat is called on to use tonight."""
    powers = [
        power
        for power in state.book.chosen(state.cards[seat])
        if power.ability.is_nightly and open_targets(state, seat, power) is not None
    ]
    return powers or ([SUSPICION] if state.ruleset.rules.night_waits_for == "everyone" else [])
