"""If the target would die of attacks tonight, the holder dies instead."""

from wolfbot.engine.causes import Cause
from wolfbot.engine.scene import Action, EffectKind, Scene


def _step_in(scene: Scene, action: Action) -> None:
    for attack in scene.attacks:
        if attack.target == action.target:
            scene.covered.add(action.target)
            scene.kill(action.holder, Cause("cover", action.target), killer=attack.attacker)


KIND = EffectKind(("night",), {"cover": _step_in})
