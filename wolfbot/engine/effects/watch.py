"""The holder learns who else visited the target."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.resolving.scene import Blow, EffectKind


class Watched(Finding, frozen=True):
    visitors: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        return ["watched.visits" if self.visitors else "watched.none"]


def _watch(blow: Blow) -> bool:
    scene = blow.scene
    came = sorted(visitor for visitor, host in scene.visits() if host == blow.target)
    seen = [seat for seat in came if seat != blow.holder and not scene.hides(seat, blow.finder)]
    return scene.report(Watched((blow.holder,), blow.target, tuple(seen)))


KIND = EffectKind(
    _watch, "find", occasions=("night",), qualities=("finds", "harmless"), sees_visits=True
)
