"""Working a scene through its stages: blocks, redirections, attacks, deaths and findings."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Deed
from wolfbot.engine.holdings import Reaction, Status
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import Quality, Trigger
from wolfbot.engine.resolving.applying import fire, plan, run
from wolfbot.engine.resolving.scene import Context, Death, Scene
from wolfbot.engine.state import Cause


def take_up(scene: Scene, deeds: Sequence[Deed]) -> None:
    """They cost a use, and their holders remember their aim, whatever comes of them."""
    for deed in deeds:
        power, aims = scene.state.book.power_of(deed), scene.state.aims
        if power.ability.uses:
            users = scene.accomplices.get(deed, [deed.player])
            scene.spent += [(seat, power.key) for seat in users]
        if "marks" in power.ability.qualities:
            others = (aim for aim in aims if aim.player != deed.player)
            scene.state = replace(scene.state, aims=(*others, deed))


def work_out_night(scene: Scene) -> set[Seat]:
    """Returns who was blocked. A deed that has happened already counts only as a visit."""
    waiting = [deed for deed in scene.deeds if not scene.state.has_happened(deed)]
    earlier = [deed for deed in scene.deeds if scene.state.has_happened(deed)]
    steps = plan(scene, waiting)
    run(scene, steps.get("block", ()))
    blocked = blocked_seats(scene.blocks)
    run(scene, (step for step in steps.get("redirect", ()) if step[0].holder not in blocked))
    movers = {context.holder for context, _ in steps.get("redirect", ())}
    deeds = []
    for deed in (each for each in waiting if each.player not in blocked):
        moved = deed if deed.player in movers else _rerouted(scene, deed)
        if aimed := follow_aim(scene, moved, lambda reaction: not reaction.power.ability.instant):
            deeds.append(aimed)
            if deed in scene.accomplices:
                scene.accomplices[aimed] = scene.accomplices[deed]
    scene.deeds = [*earlier, *deeds]
    work_out(scene, deeds, "dawn")
    return blocked


def work_out(scene: Scene, deeds: Sequence[Deed] = (), trigger: Trigger | None = None) -> None:
    """Every stage after the redirections. `trigger` comes for everyone, before the attacks."""
    steps = plan(scene, deeds)
    run(scene, steps.get("prepare", ()))
    _greet_statuses(scene)
    if trigger:
        for holder in list(scene.state.holdings.reactions.get(trigger, ())):
            fire(scene, holder, [trigger], wanted=partial(_may_react, holder in scene.state.alive))
    run(scene, steps.get("attack", ()))
    _meet_defences(scene)
    run(scene, steps.get("aftermath", ()))
    _follow_chain(scene)
    run(scene, steps.get("find", ()))


def follow_aim(scene: Scene, deed: Deed, wanted: Callable[[Reaction], bool]) -> Deed | None:
    """The deed as it stands once `aiming` and `targeted` have had their say, if it still does."""
    state, actor, targets = scene.state, deed.player, []
    if state.holdings.reactions.keys().isdisjoint(("aiming", "targeted")):
        return deed
    if _is_never_redirected(scene, deed):
        return deed
    for target in deed.targets:
        scene.aim, scene.is_stopped = target, False
        if scene.aim != actor:
            fire(scene, actor, ["aiming"], Context(state, targets=(scene.aim,)), wanted)
        if scene.aim != actor and not scene.is_stopped:
            cause = Context(state, targets=(scene.aim,), attackers=(actor,))
            fire(scene, scene.aim, ["targeted"], cause, wanted)
        if scene.is_stopped:
            scene.is_stopped = False
            return None
        targets.append(scene.aim)
    return replace(deed, targets=tuple(dict.fromkeys(targets)))


def mourn(scene: Scene, wave: Sequence[Death], only: Quality | None = None) -> None:
    """Sets off the reactions to these deaths. Those who die together do not react to each other."""
    state, fallen = scene.state, tuple(sorted({death.seat for death in wave}))
    scene.dead.update(fallen)
    scene.mourned.update(fallen)
    holders = [seat for seat in state.holdings.reactions.get("died", ()) if seat in state.alive]
    for holder in holders:
        for seat in fallen:
            if seat != holder and holder in scene.dead:
                continue
            own = [death for death in wave if death.seat == seat]
            cause = Context(
                state,
                named=fallen,
                targets=() if seat == holder else (seat,),
                attackers=tuple(sorted({each.killer for each in own if each.killer is not None})),
                labels=tuple(label for each in own for label in (each.manner, *each.labels)),
            )
            wanted = _to_own_death if seat == holder else _to_others
            fire(scene, holder, ["died"], cause, wanted, only)


def _may_react(is_alive: bool, reaction: Reaction) -> bool:
    return is_alive or reaction.power.ability.is_for_the_dead


def _to_own_death(reaction: Reaction) -> bool:
    return not reaction.power.ability.about


def _to_others(reaction: Reaction) -> bool:
    return bool(reaction.power.ability.about)


def _is_never_redirected(scene: Scene, deed: Deed) -> bool:
    ability = scene.state.book.power_of(deed).ability
    return SUSPICION.made(deed) or ability.always or ability.names_the_dead


def _rerouted(scene: Scene, deed: Deed) -> Deed:
    if _is_never_redirected(scene, deed):
        return deed
    targets = [scene.diverted.get(deed.player, target) for target in deed.targets]
    for one, other in scene.swaps:
        targets = [{one: other, other: one}.get(target, target) for target in targets]
    return replace(deed, targets=tuple(dict.fromkeys(targets)))


def _greet_statuses(scene: Scene) -> None:
    while scene.gained:
        status = scene.gained.pop(0)
        if status.holder in scene.state.holdings.reactions.get("gained", ()):
            fire(scene, status.holder, ["gained"], wanted=partial(_is_from, status))


def _is_from(status: Status, reaction: Reaction) -> bool:
    return reaction.status == status


def _meet_defences(scene: Scene) -> None:
    """Each attack is reacted to by itself, and may give rise to more."""
    _greet_statuses(scene)
    while waiting := scene.attacks[scene.attacks_met :]:
        scene.attacks_met = len(scene.attacks)
        for death in (each.death for each in sorted(waiting, key=lambda attack: attack.rank)):
            if death.seat in scene.dead:
                continue
            killers = () if death.killer is None else (death.killer,)
            triggers: list[Trigger] = ["struck", "attacked"] if PACK in death.labels else ["struck"]
            was_stopped, scene.is_stopped = scene.is_stopped, False
            cause = Context(scene.state, attackers=killers, labels=death.labels)
            fire(scene, death.seat, triggers, cause)
            if not scene.is_stopped:
                scene.deaths.append(death)
            scene.is_stopped = was_stopped
        _greet_statuses(scene)


def _follow_chain(scene: Scene) -> None:
    """Deaths set off reactions in waves, until a wave kills nobody new."""
    while True:
        _meet_defences(scene)
        put_off, scene.put_off = scene.put_off, []
        known = list(scene.deaths)
        for resume in put_off:  # each passes over the same dying, and not over the others' victims
            caused, scene.deaths = scene.deaths[len(known) :], list(known)
            resume()
            scene.deaths += caused
        if put_off:
            continue
        if not (wave := [death for death in scene.deaths if death.seat not in scene.mourned]):
            return
        scene.dead.update(death.seat for death in wave)
        mourn(scene, wave if scene.state.ruleset.rules.deaths == "together" else _latest(wave))


def _latest(wave: Sequence[Death]) -> list[Death]:
    """The last to fall, by the first blow that felled him. His own hand comes after any other."""
    own = (death for death in wave if death.seat == wave[-1].seat)
    return [min(own, key=lambda death: death.cause == Cause("own_ability"))]


def blocked_seats(blocks: Mapping[Seat, Set[Seat]]) -> set[Seat]:
    """A blocked blocker blocks nobody, but in an unbroken ring every block holds."""
    blocked: set[Seat] = set()
    undecided = dict(blocks)
    while undecided:
        reach = {seat: _reached_from(seat, undecided) for seat in undecided}
        # Those whom nobody can stop, but for others in a ring with them.
        first = [
            seat
            for seat in undecided
            if all(other in reach[seat] for other in undecided if seat in reach[other])
        ]
        for seat in first:
            blocked |= undecided.pop(seat)
        undecided = {seat: aims for seat, aims in undecided.items() if seat not in blocked}
    return blocked


def _reached_from(seat: Seat, blocks: Mapping[Seat, Set[Seat]]) -> set[Seat]:
    reached: set[Seat] = set()
    frontier = set(blocks[seat])
    while frontier:
        reached |= frontier
        frontier = {aim for each in frontier for aim in blocks.get(each, ())} - reached
    return reached
