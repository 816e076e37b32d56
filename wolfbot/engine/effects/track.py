"""The holder learns whom the target visited."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import Action, EffectKind, Scene


class Tracked(Finding, frozen=True):
    visited: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        return ["tracked.visits" if self.visited else "tracked.none"]


def _track(scene: Scene, action: Action) -> None:
    hosts = sorted(host for visitor, host in scene.visits() if visitor == action.target)
    if hosts and scene.hides(action.target, action.role):
        hosts = []
    scene.news.append(Tracked((action.holder,), action.target, tuple(hosts)))


KIND = EffectKind(("night",), {"find": _track})
