"""The holder learns who else visited the target."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import Action, EffectKind, Scene


class Watched(Finding, frozen=True):
    visitors: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        return ["watched.visits" if self.visitors else "watched.none"]


def _watch(scene: Scene, action: Action) -> None:
    came = sorted(visitor for visitor, host in scene.visits() if host == action.target)
    seen = [seat for seat in came if seat != action.holder and not scene.hides(seat, action.role)]
    scene.news.append(Watched((action.holder,), action.target, tuple(seen)))


KIND = EffectKind(("night",), {"find": _watch})
