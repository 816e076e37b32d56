"""Chooses the target on whom an ability is worth most, or keeps it if that is too little."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.effect_values import value_of
from wolfbot.computer.choosing.outlook import Outlook
from wolfbot.computer.knowing.role_profile import is_fatal_if_target_is_wolf
from wolfbot.engine.cards import Seat
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import Ability, Effect
from wolfbot.engine.moves import Use
from wolfbot.engine.view import Option, View

_WORTH_A_LAST_USE = 0.3
_WITH_A_DEATH_TO_SPARE = -0.45
_CLEARED_BY_A_VISIT = 0.12
_HAS_A_GIVEN_ROLE = 0.1  # the chance that an unknown player has any one role


def use_power(mind: Mind, view: View, option: Option) -> Use | None:
    outlook, ability, whim = Outlook(mind, view), option.power.ability, mind.whims
    values = {seat: _value(outlook, ability, seat) for seat in option.targets or (mind.seat,)}
    if _clears_by_surviving(mind, ability):
        for seat in values.keys() - mind.memory.found.keys():
            values[seat] += _CLEARED_BY_A_VISIT * (1 - outlook.wolf(seat))
    enough = _threshold(mind, view, option)
    ranked = sorted(values, key=lambda seat: -values[seat] - abs(values[seat]) * (whim[seat] - 1))
    if mind.overlooks(option.power.verb):
        ranked.sort(key=lambda seat: (values[seat] <= enough, whim[seat]))
    chosen = ranked[: max(1, ability.targets)]
    if sum([values[seat] for seat in chosen]) <= enough and not (
        option.is_forced or option.power.team
    ):
        return None
    if ability.has("mark") and len(ability.do) == 1 and not ability.is_nightly:
        # A mark lasts, so it is moved only for a reason.
        marked = mind.memory.mark
        if marked is not None and values.get(marked, 0) * 1.1 >= values[chosen[0]]:
            return None
    word = option.words[mind.seat % len(option.words)] if option.words else ""
    return Use(mind.seat, option.power.verb, tuple(chosen[: ability.targets]), True, word)


def _threshold(mind: Mind, view: View, option: Option) -> float:
    """The least worth for which to use it. It is higher if the use can be kept for later."""
    ability = option.power.ability
    is_now_or_never = ability.when == ("first_night",) or view.public.condemned == mind.seat
    kills = ability.has("kill", "charge", "shoot") and not is_fatal_if_target_is_wolf(ability)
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


def _value(outlook: Outlook, ability: Ability, target: Seat) -> float:
    """For an ability with no target, `target` is the holder."""
    wolf, value = outlook.wolf(target), 0.0
    for is_wolf, chance in ((True, wolf), (False, 1 - wolf)):
        for effect in ability.effects if chance else ():
            share = chance * effect.chance * _meets(outlook, effect, target, is_wolf)
            value += share * _effect_value(outlook, effect, target, is_wolf) if share else 0
    return value


def _clears_by_surviving(mind: Mind, ability: Ability) -> bool:
    """The worth of `stay` already allows for it."""
    is_of_use = not mind.memory.is_impostor and not ability.has("stay")
    return is_of_use and is_fatal_if_target_is_wolf(ability)


def _effect_value(outlook: Outlook, effect: Effect, target: Seat, is_wolf: bool) -> float:
    value, me = value_of(effect), outlook.mind.seat
    alive = outlook.view.public.alive
    match effect.whom.op if effect.whom and effect.takes == "whom" else "":
        case "self":
            others = [me]
        case "given":
            others = [seat for seat in alive if seat == outlook.memory.mark]
        case "neighbours" if me in alive:
            place = alive.index(me)
            others = list({alive[place - 1], alive[(place + 1) % len(alive)]} - {me})
        case _:
            return value(outlook, effect, target, is_wolf)
    return sum(
        chance * value(outlook, effect, seat, supposed)
        for seat in others
        for supposed, chance in ((True, outlook.wolf(seat)), (False, 1 - outlook.wolf(seat)))
    )


def _meets(outlook: Outlook, effect: Effect, target: Seat, is_wolf: bool) -> float:
    """The chance that the target meets the effect's conditions."""
    if not effect.only_if and not effect.unless:
        return 1
    memory = outlook.memory
    known = memory.card.role if target == memory.seat else memory.seen_roles.get(target)

    def chance(word: str) -> float:
        if word == "victim":
            return 0 if is_wolf else outlook.danger(target)
        if word in (PACK, "wolves") or word in memory.book.wolf_roles:
            return is_wolf
        if is_wolf:
            return 0
        if known:
            return word in (known, memory.book[known].team, *memory.book[known].tags)
        return 1 if word == "village" else _HAS_A_GIVEN_ROLE

    wanted = max(map(chance, effect.only_if.names if effect.only_if else ()), default=1)
    return wanted * (1 - max(map(chance, effect.unless.names if effect.unless else ()), default=0))
