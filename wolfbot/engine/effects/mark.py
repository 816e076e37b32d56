"""The holder remembers the target, in place of the last, for another ability to use."""

from wolfbot.engine.scene import CHOSEN, Action, EffectKind, Scene


def _mark(scene: Scene, action: Action) -> None:
    scene.new_marks[action.holder] = action.target


KIND = EffectKind(CHOSEN, {"prepare": _mark}, targets=(1,))
