"""The pack chooses one victim a night, and one wolf carries the attack."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Deed
from wolfbot.engine.scene import Scene
from wolfbot.engine.state import State


def choices(state: State) -> tuple[Deed, ...]:
    return tuple(filter(state.book.pack_kill.made, state.orders))


def is_settled(state: State) -> bool:
    chosen = {order.player: order.target for order in choices(state)}
    awaited = [wolf for wolf in state.pack() if wolf not in state.done]
    all_agree = all(wolf in chosen for wolf in awaited) and len(set(chosen.values())) <= 1
    return all_agree or not awaited or state.alpha() in chosen


def plan_attack(scene: Scene) -> None:
    state = scene.state
    chosen = {order.player: order.target for order in choices(state)}
    alpha = state.alpha()
    if alpha is not None and alpha in chosen:
        chosen = {alpha: chosen[alpha]}
    targets, attackers = set(chosen.values()), list(chosen)
    victim = targets.pop() if len(targets) == 1 else None
    if victim is None and not state.ruleset.rules.pack_may_pass and (attackers := state.pack()):
        prey = [seat for seat in state.alive if not state.is_wolf(seat)]
        victim = scene.draw("victim", prey) if prey else None
    if victim is not None:
        scene.victim, scene.carrier = victim, _carrier(scene, attackers)


def _carrier(scene: Scene, wolves: list[Seat]) -> Seat:
    busy = {deed.player for deed in scene.deeds}
    return scene.draw("carrier", [wolf for wolf in wolves if wolf not in busy] or wolves)
