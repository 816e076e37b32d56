"""The target's orders do nothing tonight. blocking.py settles blocks on blockers."""

from wolfbot.engine.scene import Action, EffectKind, Scene


def _try_to_block(scene: Scene, action: Action) -> None:
    scene.blocks.setdefault(action.holder, set()).add(action.target)


KIND = EffectKind(("night",), {"block": _try_to_block}, argument="whom")
