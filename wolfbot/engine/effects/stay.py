"""The holder spends the night with the target, and shares the danger there."""

from wolfbot.engine.causes import Cause
from wolfbot.engine.scene import Action, EffectKind, Scene


def _leave_home(scene: Scene, action: Action) -> None:
    if action.target != action.holder:
        scene.safe.add(action.holder)


def _share_the_danger(scene: Scene, action: Action) -> None:
    host = action.target
    is_eaten = any(attack.by_pack and attack.target == host for attack in scene.attacks)
    if host != action.holder and (is_eaten or scene.state.is_wolf(host)):
        scene.kill(action.holder, Cause("visit", host))


KIND = EffectKind(
    ("night",), {"prepare": _leave_home, "aftermath": _share_the_danger}, targets=(1,)
)
