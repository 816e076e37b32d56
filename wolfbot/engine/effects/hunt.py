"""A wolf is unmasked and dies. It is no attack, so nothing stops it. Anyone else is cleared."""

from wolfbot.engine.causes import Cause
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import Action, Death, EffectKind, Scene


class ColdTrail(Finding, frozen=True):
    """The target is no wolf."""


def _unmask(scene: Scene, action: Action) -> None:
    if scene.state.is_wolf(action.target):
        cause = Cause("hunt", action.holder)
        scene.deaths.append(Death(action.target, "unmasked", exposed=True, cause=cause))


def _clear(scene: Scene, action: Action) -> None:
    if not scene.state.is_wolf(action.target):
        scene.news.append(ColdTrail((action.holder,), action.target))


KIND = EffectKind(("night",), {"attack": _unmask, "find": _clear})
