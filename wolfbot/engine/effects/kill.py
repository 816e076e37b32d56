"""An attack at night, or a public kill by day. In a reaction, or on `self`, nothing stops it."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.effects.attack import attack
from wolfbot.engine.effects.slay import slay
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.resolving.scene import Blow, EffectKind


class Struck(Event, frozen=True):
    player: Seat
    target: Seat


def _kill(blow: Blow) -> bool:
    if blow.context.trigger or blow.effect.is_on_self:
        return slay(blow)
    if blow.scene.is_night:
        return attack(blow)
    blow.scene.openly.append(Struck(EVERYONE, blow.holder, blow.target))
    return slay(blow)


KIND = EffectKind(
    _kill, "attack", takes="whom", keys=("by", "as"), qualities=("strikes",), is_open_by_day=True
)
