"""Removes a status from the target, whoever gave it. A status takes only itself away."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.resolving.scene import Blow, EffectKind


def _take(blow: Blow) -> bool:
    scene, kind = blow.scene, RoleId(blow.argument)
    held = [s for s in scene.state.statuses if (s.holder, s.kind) == (blow.target, kind)]
    if blow.context.trigger and (kind, blow.target) == (blow.context.power.role, blow.holder):
        held = [s for s in held if s.giver == blow.context.giver and not s.is_waiting]
    scene.taken += held
    return bool(held)


KIND = EffectKind(_take, "prepare", takes="status", keys=("to",))
