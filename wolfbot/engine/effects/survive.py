"""Cancels the attack or the lynch that set off this reaction."""

from wolfbot.engine.scene import Action, EffectKind, Scene


def _survive(scene: Scene, _: Action) -> bool:
    was_needed, scene.is_cancelled = not scene.is_cancelled, True
    return was_needed


KIND = EffectKind(("attacked", "struck", "lynched"), react=_survive)
