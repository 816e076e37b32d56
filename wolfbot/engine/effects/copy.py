"""The holder takes another player's role; or with `by`, someone else does."""

from wolfbot.engine.resolving.matching import future_role, select
from wolfbot.engine.resolving.scene import Blow, EffectKind


def _copy(blow: Blow) -> bool:
    scene, model = blow.scene, blow.target
    takers = select(blow.effect.by, blow.context) if blow.effect.by else [blow.holder]
    changed = [seat for seat in takers if scene.change_role(seat, future_role(scene.state, model))]
    scene.copied |= dict.fromkeys(changed, model)
    return bool(changed)


KIND = EffectKind(
    _copy,
    "aftermath",
    targets=(1,),
    takes="whom",
    keys=("by",),
    qualities=("turns", "on_leaving", "harmless"),
)
