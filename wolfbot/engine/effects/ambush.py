"""The holder survives tonight's attacks, and kills whoever attacks him, shielded or not."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.scene import Action, EffectKind, Scene


def _stay_awake(scene: Scene, action: Action) -> None:
    scene.safe.add(action.holder)


def _fight_back(scene: Scene, action: Action) -> None:
    for attack in scene.attempts:
        if attack.target == action.holder:
            fallen = _fallen_wolf(scene) if attack.by_pack else attack.attacker
            if fallen is not None:
                scene.kill(fallen, Cause("ambush", action.holder), killer=action.holder)


def _fallen_wolf(scene: Scene) -> Seat | None:
    wolves = [wolf for wolf in scene.state.pack() if wolf != scene.state.alpha()]
    # The purpose seeds the draw, so another word would change how a seeded script plays.
    return scene.draw("survivalist", wolves) if wolves else None


KIND = EffectKind(("night",), {"prepare": _stay_awake, "intercept": _fight_back}, targets=(0,))
