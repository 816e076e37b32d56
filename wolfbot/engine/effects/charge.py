"""A kill by day that also shows the holder's role."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.scene import Action, Death, EffectKind, Scene


class Charged(Event, frozen=True):
    player: Seat
    target: Seat
    role: RoleId = RoleId("warrior")  # in format 1 nobody else could


def _charge(scene: Scene, action: Action) -> None:
    role = scene.state.cards[action.holder].role
    scene.openly.append(Charged(EVERYONE, action.holder, action.target, role))
    cause = Cause("attack", action.holder)
    scene.deaths.append(Death(action.target, "slain", killer=action.holder, cause=cause))


KIND = EffectKind(("day", "gallows"), {"attack": _charge})
