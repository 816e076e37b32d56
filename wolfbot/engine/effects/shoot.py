"""A shot in the open. It kills a wolf, or wounds anyone else and kills the shooter."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.scene import Action, Death, EffectKind, Scene


class Shot(Event, frozen=True):
    player: Seat
    target: Seat
    wounded: bool

    def phrases(self) -> list[str]:
        return ["shot.fired", *(["shot.wounded"] if self.wounded else [])]


def _shoot(scene: Scene, action: Action) -> None:
    shooter, target = action.holder, action.target
    is_wolf = scene.state.is_wolf(target)
    scene.openly.append(Shot(EVERYONE, shooter, target, wounded=not is_wolf))
    if is_wolf:
        cause = Cause("attack", shooter)
        scene.deaths.append(Death(target, "slain", killer=shooter, exposed=True, cause=cause))
    else:
        scene.deaths.append(Death(shooter, "backfired", cause=Cause("misfire", target)))
        scene.wounded.add(target)


KIND = EffectKind(("day", "gallows"), {"attack": _shoot})
