"""Two targets change places: for tonight's moves, or at the table."""

from msgspec.structs import replace

from wolfbot.engine.language.role import Effect
from wolfbot.engine.resolving.scene import Blow, EffectKind, Stage


def _swap(blow: Blow) -> bool:
    scene, pair = blow.scene, blow.context.named
    if len(pair) < 2 or blow.target != pair[0]:  # it falls on both, and is done once
        return False
    if blow.argument == "targets":
        scene.swaps.append((pair[0], pair[1]))
    else:
        other = {pair[0]: pair[1], pair[1]: pair[0]}
        ring = tuple(other.get(seat, seat) for seat in scene.state.ring)
        scene.state = replace(scene.state, ring=ring)
    return True


def _stage(effect: Effect) -> Stage:
    return "redirect" if effect.argument == "targets" else "prepare"


KIND = EffectKind(
    _swap,
    _stage,
    occasions=("night",),
    targets=(2,),
    takes="option",
    options=("targets", "seats"),
    qualities=("joint",),
)
