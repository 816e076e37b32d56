"""Using a village ability. It is judged by what its role's file says that it does, so that a
role added later is played like its nearest kin."""

from wolfbot.computer.belief import claimed_role
from wolfbot.computer.mind import Mind
from wolfbot.computer.role_kinds import (
    finds,
    is_fatal_at_a_wolfs_door,
    kills_wolves,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Use
from wolfbot.engine.view import Option, View

_SAFE_DOOR = 0.12
_GOOD_ODDS = 0.65
_GOOD_ODDS_IF_A_MISS_KILLS_ME = 0.75
_ODDS_WITH_NOTHING_TO_LOSE = 0.4


def use_power(mind: Mind, view: View, option: Option) -> Use | None:
    role, ability = mind.memory.book[option.power.role], option.power.ability
    if not option.targets:
        wanted = (
            _stops_lynch(mind, view)
            if ability.has("pardon")
            else _is_the_moment(mind, view, option)
        )
        return Use(mind.seat, option.power.verb, sure=True) if wanted else None
    if ability.has("protect", "cover", "stay"):
        target = _ward(mind, option, risky=is_fatal_at_a_wolfs_door(ability))
    elif finds(role) or not ability.has("kill", "charge", "shoot"):
        target = _subject(mind, option)
    else:
        target = _mark(mind, view, option)
    return None if target is None else Use(mind.seat, option.power.verb, target, sure=True)


def _subject(mind: Mind, option: Option) -> Seat:
    """The likeliest wolf whom I do not know already."""
    wolf = mind.belief.wolf
    role = mind.memory.book[option.power.role]
    only_looks = finds(role) and not kills_wolves(role)
    open_cases = [seat for seat in option.targets if not only_looks or wolf[seat] < 0.9]
    fresh = [s for s in open_cases if s not in mind.memory.examined]
    return mind.prime_suspect(fresh or open_cases or option.targets)


def _ward(mind: Mind, option: Option, risky: bool) -> Seat | None:
    memory, belief, whim = mind.memory, mind.belief, mind.whims
    finders = {
        seat: honest
        for seat, honest in belief.honest.items()
        if seat in option.targets
        and claimed_role(memory.claims[seat], mind.lineup) in mind.lineup.finders
    }
    if finders and max(finders.values()) > 0.45:
        return max(finders, key=finders.__getitem__)
    if mind.seat in option.targets and mind.seat in memory.claims:
        return mind.seat
    safest = max(option.targets, key=lambda seat: (1 - belief.wolf[seat]) * whim[seat])
    if not risky:
        return safest
    # While a finder may yet need me, I stay away from strangers' doors.
    shown = memory.shown_roles.values()
    needed = any(role not in shown for role in mind.lineup.finders)
    return None if needed and belief.wolf[safest] > _SAFE_DOOR else safest


def _mark(mind: Mind, view: View, option: Option) -> Seat | None:
    """Whom to spend a single blow on, if the odds are good."""
    condemned = view.public.condemned
    targets = [seat for seat in option.targets if seat != condemned]
    if not targets:
        return None
    target = mind.prime_suspect(targets)
    backfires = option.power.ability.has("shoot")
    if condemned == mind.seat:
        enough = 0 if backfires else _ODDS_WITH_NOTHING_TO_LOSE
    else:
        enough = _GOOD_ODDS_IF_A_MISS_KILLS_ME if backfires else _GOOD_ODDS
    return target if mind.belief.wolf[target] >= enough else None


def _stops_lynch(mind: Mind, view: View) -> bool:
    condemned = view.public.condemned
    if condemned is None or condemned not in view.public.alive:
        return False
    wolf = mind.belief.wolf
    usual = sum(wolf[seat] for seat in view.public.alive) / len(view.public.alive)
    return wolf[condemned] < usual * (1.2 if mind.margin == 2 else 0.35)


def _is_the_moment(mind: Mind, view: View, option: Option) -> bool:
    """For an ability that takes no target: when the pack has cause to come for me."""
    if not option.uses_left or mind.is_last_chance:
        return True
    claims = mind.memory.claims
    trusted = mind.seat in claims or any(c.reports.get(mind.seat) is False for c in claims.values())
    return mind.dares(0.6 if trusted else 1 / len(view.public.alive), "moment")
