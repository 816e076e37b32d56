"""Sends the first target's moves, or the command that set off this reaction, to another player."""

from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Blow, EffectKind


def _redirect(blow: Blow) -> bool:
    assert blow.effect.whom
    if not (found := select(blow.effect.whom, blow.context)):
        return False
    if blow.context.trigger:
        blow.scene.aim = found[0]
    else:
        blow.scene.diverted.setdefault(blow.context.named[0], found[0])
    return True


KIND = EffectKind(
    _redirect,
    "redirect",
    occasions=("night", "targeted", "aiming"),
    takes="audience",
    qualities=("joint",),
)
