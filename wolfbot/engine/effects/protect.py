"""A shield against all of tonight's attacks."""

from wolfbot.engine.scene import Action, EffectKind, Scene


def _shield(scene: Scene, action: Action) -> None:
    scene.safe.add(action.target)


KIND = EffectKind(("night",), {"prepare": _shield}, argument="whom")
