"""Applying an ability's effects: whether their conditions and chance allow it, and to whom."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.events import Deed
from wolfbot.engine.holdings import Reaction
from wolfbot.engine.language.book import Power
from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import Ability, Effect, Quality, Trigger
from wolfbot.engine.resolving.matching import ALL, has, matching, meets, select
from wolfbot.engine.resolving.scene import Blow, Context, Scene, Stage
from wolfbot.engine.state import State, dice

_ATTACKER = Filter("attacker")
_HAS_A_CAUSE = ("attacked", "struck", "lynched", "died", "targeted")

Step = tuple[Context, Effect]  # an effect that is no group


def plan(scene: Scene, deeds: Iterable[Deed]) -> dict[Stage, list[Step]]:
    """The effects of these deeds, by stage. Groups and chances are settled here, once."""
    state, steps = scene.state, dict[Stage, list[Step]]()
    for deed in deeds:
        power, holder = state.book.power_of(deed), deed.player
        context = Context.of(state, holder, state.holdings.behind(holder, power), power)
        context = replace(
            context,
            scene=scene,
            word=deed.word or drawn_for(state, holder, power) or context.word,
            named=deed.targets,
            targets=deed.targets,
            is_aimed=bool(deed.targets),
        )
        for own, effect in _steps(context, state.book.effects_of(power, state.roles[holder])):
            steps.setdefault(EFFECTS[effect.name].stage_of(effect), []).append((own, effect))
    return steps


def run(scene: Scene, steps: Iterable[Step]) -> None:
    for context, effect in steps:
        _apply(scene, context, effect)
    scene.take_hold()


def fire(
    scene: Scene,
    holder: Seat,
    triggers: Sequence[Trigger],
    cause: Context | None = None,
    wanted: Callable[[Reaction], bool] = lambda _: True,
    only: Quality | None = None,
) -> bool:
    """Sets off the holder's reactions, and returns whether anything happened. `cause` has the
    attackers, targets and labels. What has been stopped reaches no later rank."""
    by_trigger = scene.state.holdings.reactions
    found = {r: t for t in triggers for r in by_trigger.get(t, {}).get(holder, ()) if wanted(r)}
    happened, stopped_at, was_stopped = False, None, scene.is_stopped
    for reaction in sorted(found, key=lambda each: each.power.ability.rank):
        rank = reaction.power.ability.rank
        if stopped_at is not None and rank > stopped_at:
            break
        context = replace(cause or Context(scene.state), holder=holder, trigger=found[reaction])
        happened |= _react(scene, holder, reaction, context, only)
        stopped_at = rank if scene.is_stopped and not was_stopped else None
    return happened


def fire_roles(scene: Scene, seats: Iterable[Seat], trigger: Trigger) -> bool:
    """Only the reactions of their roles, and not of their statuses."""
    happened = False
    for seat in (each for each in seats if each in scene.state.alive):
        happened |= fire(scene, seat, [trigger], wanted=lambda each: not each.status)
    return happened


def why_not_yet(state: State, ability: Ability) -> str | None:
    """The reason for refusal, if `from` or `nights` rules out this day or night."""
    at_night = state.phase == "night"
    if ability.start > max(1, state.night if at_night else state.day):
        return "too_early" if ability.start == 2 and not at_night else "not_yet"
    if at_night and ability.nights == ("even" if state.night % 2 else "odd"):
        return "not_tonight"
    return None


def drawn_for(state: State, seat: Seat, power: Power) -> str:
    """What the ability has drawn for this phase. Asking again gives the same."""
    if not power.ability.draws:
        return ""
    pool = state.ruleset.pool(power.ability.draws)
    return dice(state.seed, "draws", state.turn, seat, power.key).choice(pool)


def _react(
    scene: Scene, holder: Seat, reaction: Reaction, context: Context, only: Quality | None
) -> bool:
    state, power, status = scene.state, reaction.power, reaction.status
    ability, use = power.ability, (holder, reaction.key)
    is_used_up = state.uses_left(holder, power, reaction.key) == scene.spent.count(use)
    is_gone = status is not None and status not in state.statuses
    if is_used_up or is_gone or why_not_yet(state, ability) or not scene.reactions_left:
        return False
    word = drawn_for(state, holder, power) or (status.word if status else "")
    context = replace(context, power=power, giver=status.giver if status else None, word=word)
    context = _now(scene, context)
    if ability.needs and not meets(ability.needs, context, holder):
        return False
    about, trigger = ability.about, context.trigger
    if about and trigger == "gone" and select(about, context):
        return False
    if about and trigger == "died" and not meets(about, context, context.targets[0]):
        return False
    scene.reactions_left -= 1
    happened = False
    for step, effect in _steps(context, ability.do):
        if only is None or only in effect.qualities:
            happened |= _apply(scene, step, effect)
            scene.take_hold()
    if happened and ability.uses and (status is None or status in scene.state.statuses):
        scene.spent.append(use)
    return happened


def _steps(context: Context, effects: Sequence[Effect], path: str = "") -> Iterator[Step]:
    """Lazily, so that in a reaction each condition sees what the earlier effects did."""
    assert context.scene
    for index, effect in enumerate(effects):
        place = f"{path}.{index}"
        is_lucky = effect.chance == 1 or _is_lucky(context, effect, place)
        if not effect.is_group:
            if is_lucky:
                yield context, effect
            continue
        hit = tuple(_fallen_on(_now(context.scene, context), effect)) if is_lucky else ()
        inner = replace(context, word=effect.argument) if effect.argument else context
        if not hit:
            yield from _steps(inner, effect.otherwise, f"{place}!")
            continue
        narrowed = replace(inner, named=hit, targets=hit, is_aimed=True)
        yield from _steps(
            narrowed if context.is_aimed or effect.whom else inner, effect.then, place
        )
        missed = tuple(seat for seat in context.targets if seat not in hit)
        if missed and context.is_aimed and not effect.whom:
            narrowed = replace(inner, named=missed, targets=missed)
            yield from _steps(narrowed, effect.otherwise, f"{place}!")


def _apply(scene: Scene, context: Context, effect: Effect, may_wait: bool = True) -> bool:
    context, kind, holder = _now(scene, context), EFFECTS[effect.name], context.holder
    assert holder is not None
    if context.trigger is None and kind.stage_of(effect) == "find":
        if holder in scene.dead:
            return False
        context = replace(context, gone=frozenset())  # a finding is of the night as it began
    is_early = context.trigger in ("attacked", "struck", "lynched") and not scene.dead
    if is_early and effect.whom and effect.whom.mentions("neighbours"):
        # Who they are depends on who else is dying, which is not known yet.
        if may_wait:
            scene.put_off.append(partial(_apply, scene, context, effect, False))
            return bool(_fallen_on(context, effect))
        context = replace(context, gone=frozenset(death.seat for death in scene.deaths))
    is_per_target = context.is_aimed and (effect.whom is None or effect.takes == "audience")
    happened = False
    for seat in _fallen_on(context, effect):
        own = replace(context, targets=(seat,)) if is_per_target else context
        happened |= kind.act(Blow(scene, own, effect, holder, seat))
    return happened


def _now(scene: Scene, context: Context) -> Context:
    return replace(context, scene=scene, state=scene.state, gone=frozenset(scene.dead))


def _fallen_on(context: Context, effect: Effect) -> list[Seat]:
    allowed = matching(effect.only_if, context) if effect.only_if else ALL
    allowed &= ~matching(effect.unless, context) if effect.unless else ALL
    whom, holder = None if effect.takes == "audience" else effect.whom, context.holder
    assert holder is not None
    if context.is_aimed:
        named = [seat for seat in context.targets if has(allowed, seat)]
        return select(whom, context) if whom and named else named
    if context.trigger is None or whom == _ATTACKER:
        return [s for s in (select(whom, context) if whom else [holder]) if has(allowed, s)]
    if not any(has(allowed, seat) for seat in _tested_in_a_reaction(context)):
        return []
    return select(whom, context) if whom else [holder]


def _tested_in_a_reaction(context: Context) -> Sequence[Seat | None]:
    if context.trigger not in _HAS_A_CAUSE:
        return context.targets or [context.holder]
    if context.trigger == "died" and context.targets:
        return context.targets
    state = context.state
    gifts = (each for each in state.statuses if each.giver == context.holder)
    marks = [each.holder for each in gifts if "mark" in state.book[each.kind].tags]
    return context.attackers or marks or [None]


def _is_lucky(context: Context, effect: Effect, place: str) -> bool:
    """Only spending a use, or a new phase, gives another try."""
    state, power, holder = context.state, context.power, context.holder
    assert holder is not None
    occasion = (state.turn, holder, power.key, place, state.uses_left(holder, power))
    about = (context.giver, context.targets, context.attackers)
    return dice(state.seed, "chance", *occasion, *about).random() < effect.chance
