"""Stops the attack, lynch or command that set off this reaction."""

from wolfbot.engine.resolving.scene import Blow, EffectKind


def _survive(blow: Blow) -> bool:
    was_needed, blow.scene.is_stopped = not blow.scene.is_stopped, True
    return was_needed


KIND = EffectKind(
    _survive,
    "aftermath",
    occasions=("attacked", "struck", "lynched", "targeted", "aiming"),
    qualities=("saves",),
)
