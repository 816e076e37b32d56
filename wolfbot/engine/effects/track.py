"""The holder learns whom the target visited."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.resolving.scene import Blow, EffectKind


class Tracked(Finding, frozen=True):
    visited: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        return ["tracked.visits" if self.visited else "tracked.none"]


def _track(blow: Blow) -> bool:
    hosts = sorted(host for visitor, host in blow.scene.visits() if visitor == blow.target)
    if hosts and blow.scene.hides(blow.target, blow.finder):
        hosts = []
    return blow.scene.report(Tracked((blow.holder,), blow.target, tuple(hosts)))


KIND = EffectKind(
    _track, "find", occasions=("night",), qualities=("finds", "harmless"), sees_visits=True
)
