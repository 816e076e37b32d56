"""Two targets become lovers: when one dies, so does the other."""

from typing import ClassVar

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Learnt
from wolfbot.engine.scene import CHOSEN, Action, EffectKind, Scene


class Linked(Learnt, frozen=True):
    players: tuple[Seat, ...]
    reaches_the_dead: ClassVar[bool] = True  # a lover learns whom he died for


def _link(scene: Scene, action: Action) -> None:
    if len(action.named) == 2:
        couple = (min(action.named), max(action.named))
        scene.lovers.add(couple)
        if (told := Linked((action.target,), couple)) not in scene.news:
            scene.news.append(told)


KIND = EffectKind(CHOSEN, {"prepare": _link}, targets=(2,))
