"""An attack at night, or a public kill by day. In a reaction, or on `self`, nothing stops it."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.scene import CHOSEN, REACTIONS, Action, Attack, Death, EffectKind, Scene


class Struck(Event, frozen=True):
    player: Seat
    target: Seat


def _strike(scene: Scene, action: Action) -> None:
    holder, target = action.holder, action.target
    if action.effect.argument == "self":
        cause = Cause("own_ability")
        scene.deaths.append(Death(holder, "night" if scene.is_night else "slain", cause=cause))
    elif scene.is_night:
        scene.attempts.append(Attack(target, holder))
    else:
        scene.openly.append(Struck(EVERYONE, holder, target))
        scene.deaths.append(Death(target, "slain", killer=holder, cause=Cause("attack", holder)))


def _react(scene: Scene, action: Action) -> bool:
    if action.effect.argument == "neighbours":
        # Who they are depends on who else is dying, which is not known yet.
        scene.killing_neighbours.append(action.holder)
    elif action.target in scene.dead:
        return False
    else:
        scene.kill(action.target, Cause("reaction", action.holder))
    return True


KIND = EffectKind(CHOSEN + REACTIONS, {"attack": _strike}, _react, argument="whom")
