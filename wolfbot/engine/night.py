"""A night's orders take effect together, in stages, whatever their order of arrival."""

from msgspec.structs import replace

from wolfbot.engine.cards import WEREWOLF, Seat
from wolfbot.engine.ending import bury, check_victory, end, with_revenge
from wolfbot.engine.events import EVERYONE, Dawned, Deed, Event, Recounted
from wolfbot.engine.phases import awaited, begin_day
from wolfbot.engine.role import Death, Night
from wolfbot.engine.roles import ABILITIES, ROLES, werewolf
from wolfbot.engine.state import State

CALM_NIGHTS = 5


def is_settled(state: State) -> bool:
    """Whether the night may end before its deadline."""
    if state.phase != "night" or not werewolf.is_settled(state):
        return False
    given = {(order.player, order.role) for order in state.orders}
    everyone = state.ruleset.rules.night_waits_for == "everyone"

    def is_done(seat: Seat) -> bool:
        # A settled pack has spoken for its members, unless everyone is waited for.
        roles = [role for role in awaited(state, seat) if everyone or role != WEREWOLF]
        chosen = all((seat, role) in given for role in roles)
        return seat in state.passed or (chosen and (bool(roles) or not everyone))

    return all(is_done(seat) for seat in state.alive)


def dawn(state: State, out: list[Event]) -> State:
    night = _work_out(state)
    # Of a victim's several deaths, the one that unmasks him is told.
    by_seat = {death.seat: death for death in sorted(night.deaths, key=lambda d: d.exposed)}
    dead = tuple(sorted(by_seat))
    out.append(Dawned(EVERYONE, len(dead)))
    state = bury(state, [by_seat[seat] for seat in dead], out)

    for deed in night.deeds:
        find = ROLES[deed.role].finding
        if find and deed.player not in dead and (found := find(night, deed.player, _aim(deed))):
            out.append(found)

    used = {(deed.player, deed.role) for deed in night.deeds if ABILITIES[deed.role].once}
    state = replace(
        state,
        spent=tuple(sorted({*state.spent, *night.spent, *used})),
        nights=(*state.nights, Recounted(EVERYONE, state.night, night.victim, night.deeds, dead)),
    )
    state = check_victory(state, out)
    if state.phase == "over":
        return state
    if state.night - state.last_death_night >= CALM_NIGHTS:
        return end(state, "calm", out)
    return begin_day(state, out)


def _work_out(state: State) -> Night:
    deeds = tuple(order for order in state.orders if order.role != WEREWOLF)
    night = Night(state, deeds, ROLES.__getitem__)
    werewolf.attack(night)
    for stage in ("intent", "defence", "mishap"):
        for deed in deeds:
            if hook := getattr(ROLES[deed.role], stage):
                hook(night, deed.player, _aim(deed))
    landed = [attack for attack in night.attacks if attack.target not in night.protected]
    night.deaths += [Death(attack.target, killer=attack.attacker) for attack in landed]
    night.deaths = with_revenge(state, night.deaths)
    return night


def _aim(deed: Deed) -> Seat:
    return deed.player if deed.target is None else deed.target
