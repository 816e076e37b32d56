"""Applying an ability's effects: whether their conditions and chance allow it, and to whom."""

from collections.abc import Collection, Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import PACK, VICTIM, Ability, Effect
from wolfbot.engine.role_book import Power
from wolfbot.engine.scene import Action, Scene, Stage
from wolfbot.engine.state import State, dice


def run_stage(scene: Scene, stage: Stage) -> None:
    """Every effect of the scene's deeds that acts at this stage."""
    state = scene.state
    for deed in scene.deeds:
        if stage == "find" and deed.player in scene.dead:
            continue
        power = state.book.power_of(state.cards[deed.player], deed)
        for index, effect in enumerate(power.ability.do):
            act = EFFECTS[effect.name].stages.get(stage)
            if act and _is_lucky(scene, deed.player, power, index, deed.targets):
                for action in _chosen_actions(scene, deed.player, power, effect, deed.targets):
                    act(scene, action)


def react(
    scene: Scene,
    holder: Seat,
    power: Power,
    attackers: Sequence[Seat] = (),
    other: Seat | None = None,
    only: Collection[str] = EFFECTS,
) -> None:
    """`other` is the player whose death set it off, unless that was the holder's own."""
    state, ability, use = scene.state, power.ability, (holder, power.key)
    left = state.uses_left(holder, power)
    if (left is not None and left <= scene.spent.count(use)) or why_not_yet(state, ability):
        return
    mark = scene.marks.get(holder)
    asked: Sequence[Seat | None] = [other] if other is not None else attackers or [mark]
    happened = False
    for index, effect in enumerate(ability.do):
        act = EFFECTS[effect.name].react
        tested = attackers if _whom(effect) == "attacker" else asked
        meeting = [seat for seat in tested if _meets(scene, effect, seat)]
        if (
            act
            and effect.name in only
            and meeting
            and _is_lucky(scene, holder, power, index, asked)
        ):
            fallen_on = {
                "attacker": [seat for seat in attackers if seat in meeting],
                "mark": [mark] if mark is not None and mark in state.alive else [],
            }.get(_whom(effect), [holder])
            for seat in fallen_on:
                happened |= act(scene, Action(holder, power.role, effect, seat))
    if happened and ability.uses:
        scene.spent.append(use)


def why_not_yet(state: State, ability: Ability) -> str | None:
    """The reason for refusal, if `from` or `nights` rules out this day or night."""
    at_night = state.phase == "night"
    if (state.night if at_night else state.day) < ability.start:
        return "too_early" if ability.start == 2 and not at_night else "not_yet"
    if at_night and ability.nights == ("even" if state.night % 2 else "odd"):
        return "not_tonight"
    return None


def _chosen_actions(
    scene: Scene, holder: Seat, power: Power, effect: Effect, targets: Sequence[Seat]
) -> list[Action]:
    named = [seat for seat in targets if _meets(scene, effect, seat)]
    match _whom(effect):
        case "mark":
            fallen_on = [seat for seat in scene.state.alive if seat == scene.marks.get(holder)]
        case "neighbours":
            fallen_on = scene.neighbours(holder)
        case "" if targets:
            fallen_on = named
        case _:
            fallen_on = [holder]
    # With no target to ask, the condition is asked of each player that it would fall on.
    return [
        Action(holder, power.role, effect, seat, named)
        for seat in fallen_on
        if (named if targets else _meets(scene, effect, seat))
    ]


def _whom(effect: Effect) -> str:
    return effect.argument if EFFECTS[effect.name].argument == "whom" else ""


def _meets(scene: Scene, effect: Effect, seat: Seat | None) -> bool:
    if not effect.only_if and not effect.unless:
        return True
    facts: set[str] = set()
    if seat is not None:
        state, card = scene.state, scene.state.cards[seat]
        facts = {*card.parts, state.book[card.role].team}
        facts.update([PACK] * state.is_wolf(seat), [VICTIM] * (seat == scene.victim))
    is_wanted = not effect.only_if or not facts.isdisjoint(effect.only_if)
    return is_wanted and facts.isdisjoint(effect.unless)


def _is_lucky(
    scene: Scene, holder: Seat, power: Power, index: int, about: Sequence[Seat | None]
) -> bool:
    """The same at every stage. Only spending a use, or a new phase, gives another try."""
    state, chance = scene.state, power.ability.do[index].chance
    if chance == 1:
        return True
    occasion = (state.turn, holder, power.key, index, state.uses_left(holder, power), *about)
    return dice(state.seed, "chance", *occasion).random() < chance
