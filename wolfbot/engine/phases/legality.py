"""Whether an ability may be used now, and on whom. Each `why` is a refusal's reason."""

from collections.abc import Sequence
from itertools import takewhile

from wolfbot.engine.cards import Seat
from wolfbot.engine.language.book import SUSPICION, Power
from wolfbot.engine.language.role import ALONE
from wolfbot.engine.resolving.applying import why_not_yet
from wolfbot.engine.resolving.matching import chat_of, has, matching, mates_of, meets
from wolfbot.engine.resolving.scene import Context
from wolfbot.engine.state import State

_ONLY = {
    "night": "only_at_night",
    "first_night": "only_first_night",
    "day": "only_by_day",
    "gallows": "only_at_gallows",
    "dying": "only_dying",
}


def power_called(state: State, seat: Seat, word: str) -> Power | None:
    """Of several with that verb, the one that he can use, or else one whose `needs` he meets."""
    owned = (*state.powers(seat), SUSPICION)
    named = [power for power in owned if power.verb == word]
    named = named or [power for power in owned if word in power.ability.aliases]
    if not named[1:]:
        return next(iter(named), None)
    usable = (power for power in named if not why_unusable(state, seat, power))
    return next(usable, min(named, key=lambda power: not is_within_reach(state, seat, power)))


def is_within_reach(state: State, seat: Seat, power: Power) -> bool:
    ability = power.ability
    if "dying" in ability.when:
        if not state.has_last_move(seat):
            return False
    elif (seat not in state.alive) != ability.is_for_the_dead or seat in state.departed:
        return False
    return not ability.needs or meets(ability.needs, _context(state, seat, power), seat)


def haunts(state: State, seat: Seat) -> bool:
    """He is dead, and has an ability left that is for the dead."""
    powers = (power for power in state.powers(seat) if power.ability.is_for_the_dead)
    return any(state.uses_left(seat, p) != 0 and is_within_reach(state, seat, p) for p in powers)


def is_forced(state: State, power: Power) -> bool:
    return power.ability.forced or (bool(power.team) and not state.ruleset.rules.pack_may_pass)


def is_a_duty(power: Power) -> bool:
    """A pass declines his other abilities, and leaves this one as it is."""
    return power.ability.forced and not power.team


def why_no_pass(state: State, unused: Sequence[Power]) -> str | None:
    if shared := next((each for each in unused if each.team and is_forced(state, each)), None):
        return "pack_must_kill" if shared is state.book.pack_kill else "must_choose"
    return "must_choose" if unused and all(map(is_a_duty, unused)) else None


def why_unusable(state: State, seat: Seat, power: Power) -> str | None:
    ability = power.ability
    when, phase = ability.when, state.phase
    if ability.uses and not state.uses_left(seat, power):
        return "spent" if state.spent.count((seat, power.key)) == 1 else "all_spent"
    is_first_night = phase == "night" and state.night == 1
    if not (phase in when or "any" in when or (is_first_night and "first_night" in when)):
        return _ONLY[when[0]]
    if power is SUSPICION:
        return None if awaited(state, seat) in ([], [power]) else "use_your_ability"
    if not is_within_reach(state, seat, power):
        return "not_now"
    if ability.final and any(deed.player == seat and power.made(deed) for deed in state.orders):
        return "is_final"
    if reason := why_not_yet(state, ability):
        return reason
    if seat in state.holdings.silenced and not ability.always:
        return "wounded" if state.is_wounded(seat) else "silenced"
    earlier = takewhile(lambda each: each is not power, state.powers(seat))
    is_hidden = any(e.verb == ability.verb and not why_unusable(state, seat, e) for e in earlier)
    return "not_now" if is_hidden else None


def why_barred(state: State, seat: Seat, power: Power, target: Seat) -> str | None:
    ability = power.ability
    if target == seat:
        if not ability.on_self:
            return "not_yourself"
    elif has(_spared(state, seat, power), target):
        if chat_of(state, seat) and chat_of(state, seat) == chat_of(state, target):
            return "not_a_packmate"
        is_kin = all(state.book.stock.kin in state.cards[each].traits for each in (seat, target))
        return "not_your_sibling" if is_kin else "not_that_player"
    if target in _taken(state, seat, power):
        return "is_taken"
    return "not_again" if target in _last_nights(state, seat, power) else None


def open_targets(state: State, seat: Seat, power: Power) -> tuple[Seat, ...] | None:
    """Whom it may be used on now: nobody if it takes no target, and None if it cannot be used."""
    ability = power.ability
    if why_unusable(state, seat, power):
        return None
    if not ability.targets:
        return ()
    spared, again = _spared(state, seat, power), _last_nights(state, seat, power)
    again += _taken(state, seat, power)
    targets = tuple(
        [
            each
            for each in nameable(state, power)
            if (ability.on_self if each == seat else not spared >> each & 1) and each not in again
        ]
    )
    return targets if len(targets) >= ability.targets - ability.may_name_one else None


def nameable(state: State, power: Power) -> tuple[Seat, ...]:
    if power.ability.names_the_dead:
        return tuple(sorted(grave.player for grave in state.graves))
    return state.alive


def open_words(state: State, power: Power) -> tuple[str, ...]:
    """The roles or teams that it may name. They follow from what everyone knows."""
    if not power.ability.names:
        return ()
    roles = [role for role in state.ruleset.roles if role.on_card]
    if power.ability.names == "role":
        return tuple(role.id for role in roles)
    possible = state.ruleset.dealable_roles.union(state.announced.roles)
    teams = (role.team for role in roles if role.id in possible)
    return tuple(dict.fromkeys(team for team in teams if team != ALONE))


def awaited(state: State, seat: Seat) -> list[Power]:
    """What the seat is called on to use tonight, and what he has used for good."""
    used = [deed for deed in state.orders if deed.player == seat]
    powers = [
        power
        for power in state.powers(seat)
        if power.ability.is_nightly
        if (power.ability.final and any(map(power.made, used)))
        or open_targets(state, seat, power) is not None
    ]
    is_asked = state.ruleset.rules.night_waits_for == "everyone" and seat in state.alive
    return powers or ([SUSPICION] if is_asked else [])


def _context(state: State, seat: Seat, power: Power) -> Context:
    return Context.of(state, seat, state.holdings.behind(seat, power), power)


def _spared(state: State, seat: Seat, power: Power) -> int:
    spares = power.ability.spares
    return matching(spares, _context(state, seat, power)) if spares else 0


def _taken(state: State, seat: Seat, power: Power) -> list[Seat]:
    """The targets that others in his chat have chosen for it."""
    if power.ability.in_chat != "exclusive":
        return []
    deeds = (d for d in state.orders if power.made(d) and d.player in mates_of(state, seat))
    return [target for deed in deeds for target in deed.targets]


def _last_nights(state: State, seat: Seat, power: Power) -> list[Seat]:
    """The targets that it may not have again."""
    if power.ability.repeat or state.phase != "night" or not state.nights:
        return []
    deeds = (*state.nights[-1].deeds, *state.nights[-1].choices)
    return [t for deed in deeds if deed.player == seat and power.made(deed) for t in deed.targets]
