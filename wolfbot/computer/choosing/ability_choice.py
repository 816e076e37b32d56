"""Chooses the target on whom an ability is worth most, or keeps it if that is too little."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.ability_values import Appraisal
from wolfbot.computer.choosing.outlook import Outlook
from wolfbot.engine.language.role import VILLAGE, WOLVES
from wolfbot.engine.moves import Use
from wolfbot.engine.view import Option, View

_WORTH_A_LAST_USE = 0.3
_WITH_A_DEATH_TO_SPARE = -0.45


def use_power(mind: Mind, view: View, option: Option) -> Use | None:
    ability, whim, word = option.power.ability, mind.whims, _word(mind, option)
    appraisal = Appraisal(Outlook(mind, view), option.power, next(iter(option.drawn), word))
    # Killing the pack's victim would waste the blow, or undo his rescue.
    doomed = mind.memory.victim if appraisal.kills and option.targets[1:] else None
    values = {s: appraisal.value(s) for s in option.targets or (mind.seat,) if s != doomed}
    enough = _threshold(mind, view, option, appraisal.kills)
    ranked = sorted(values, key=lambda seat: -values[seat] - abs(values[seat]) * (whim[seat] - 1))
    if mind.overlooks(option.power.verb):
        ranked.sort(key=lambda seat: (values[seat] <= enough, whim[seat]))
    chosen = ranked[: max(1, ability.targets)]
    is_needed = option.is_forced or option.power.team or word
    if sum([values[seat] for seat in chosen]) <= enough and not is_needed:
        return None
    # A mark lasts, so it is moved only for a reason.
    marked = mind.memory.mark if "marks" in ability.qualities and not ability.is_nightly else None
    if marked is not None and values.get(marked, 0) * 1.1 >= values[chosen[0]]:
        return None
    return Use(mind.seat, option.power.verb, tuple(chosen[: ability.targets]), True, word)


def _word(mind: Mind, option: Option) -> str:
    """Of roles I name the likeliest wolf's, and of teams the one that looks like winning."""
    if not option.words:
        return ""
    memory, holders = mind.memory, mind.roles_left.expected_roles.holders
    wolves = {role: n for role, n in holders.items() if memory.book[role].pack}
    plain = memory.book.stock.wolf
    wolves[plain] = wolves.get(plain, 0) + memory.wolves_left - sum(wolves.values())
    ranked = sorted(wolves, key=lambda r: (r in memory.mentions.asked_in_vain, -wolves[r]))
    wanted = (*ranked, WOLVES if mind.is_last_chance else VILLAGE)
    return next((word for word in (*wanted, *option.words) if word in option.words), "")


def _threshold(mind: Mind, view: View, option: Option, kills: bool) -> float:
    """The least worth for which to use it. It is higher if the use can be kept for later."""
    ability = option.power.ability
    is_now_or_never = ability.when == ("first_night",) or mind.seat in (
        view.public.condemned,
        view.public.dying,
    )
    if kills and _can_spare_a_death(mind, view):
        return _WITH_A_DEATH_TO_SPARE
    if is_now_or_never or not option.uses_left:
        return 0
    if kills:
        return _WORTH_A_LAST_USE
    return 0 if mind.is_last_chance else _WORTH_A_LAST_USE / option.uses_left


def _can_spare_a_death(mind: Mind, view: View) -> bool:
    """Late in the game, whether one more innocent could die without costing a lynch."""
    by_day = mind.margin - (view.public.phase == "night")
    return (
        view.public.phase != "gallows" and by_day in (2, 4) and mind.memory.profile.aim == "village"
    )
