"""Working a scene through its stages, and then making it part of the game."""

from msgspec.structs import replace

from wolfbot.engine.apply_effects import react, run_stage
from wolfbot.engine.deaths import bury, follow_chain
from wolfbot.engine.events import Event
from wolfbot.engine.role_changes import change_roles
from wolfbot.engine.scene import Death, Scene
from wolfbot.engine.state import State


def work_out(scene: Scene) -> None:
    """Every stage after the blocks."""
    run_stage(scene, "prepare")
    scene.marks |= scene.new_marks
    run_stage(scene, "attack")
    run_stage(scene, "intercept")
    _react_to_attacks(scene)
    run_stage(scene, "cover")
    scene.attacks = [attack for attack in scene.attacks if attack.target not in scene.covered]
    scene.deaths += [Death(a.target, "night", a.attacker, cause=a.cause) for a in scene.attacks]
    run_stage(scene, "aftermath")
    follow_chain(scene)
    run_stage(scene, "find")


def spend_uses(scene: Scene) -> None:
    """For all of the scene's deeds, whatever comes of them."""
    state = scene.state
    for deed in scene.deeds:
        power = state.book.power_of(state.cards[deed.player], deed)
        scene.spent += [(deed.player, power.key)] * bool(power.ability.uses)


def settle(scene: Scene, out: list[Event]) -> State:
    """Deaths, then changes of role, then what is learnt. Victory is for the caller to check."""
    state = replace(
        scene.state,
        spent=tuple(sorted((*scene.state.spent, *scene.spent))),
        marks=tuple(sorted(scene.marks.items())),
        lovers=tuple(sorted(scene.lovers)),
        weights=tuple(sorted(scene.weights.items())),
        wounded=tuple(sorted({*scene.state.wounded, *scene.wounded})),
        votes=tuple(vote for vote in scene.state.votes if vote.seat not in scene.wounded),
    )
    out += scene.openly
    state = change_roles(bury(scene, state, out), scene.new_roles, out)
    out += [
        event
        for event in scene.news
        if scene.dead.isdisjoint(event.to or ()) or event.reaches_the_dead
    ]
    return state


def _react_to_attacks(scene: Scene) -> None:
    """Each attack that no shield stops is reacted to by itself, the pack's first."""
    state = scene.state
    for attack in scene.attempts:
        if attack.target in scene.safe:
            continue
        scene.is_cancelled = False
        for power in state.book.reactions(state.cards[attack.target]):
            when = power.ability.when
            if "struck" in when or (attack.by_pack and "attacked" in when):
                react(scene, attack.target, power, [attack.attacker])
        if not scene.is_cancelled:
            scene.attacks.append(attack)
