"""Calls off the lynch, unseen, when the gallows pause ends."""

from wolfbot.engine.scene import Action, EffectKind, Scene


def _pardon(scene: Scene, _: Action) -> None:
    scene.is_cancelled = True


KIND = EffectKind(("gallows",), {"aftermath": _pardon}, targets=(0,), waits_for_verdict=True)
