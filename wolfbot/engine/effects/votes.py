"""The holder's vote counts N from now on, in the tally and in the number needed."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.holdings import Status
from wolfbot.engine.language.role import Role
from wolfbot.engine.resolving.scene import Blow, EffectKind

_WEIGHT = Role(
    RoleId("_weight"),
    trait=True,
    on_card=False,
    until=("new_role", "replaced"),
    secret=True,  # the event tells everyone
    weighs_openly=True,
)


class Weighted(Event, frozen=True):
    player: Seat
    votes: int


def _weigh(blow: Blow) -> bool:
    scene, holder, votes = blow.scene, blow.holder, int(blow.argument)
    if dict(scene.state.holdings.open_weights).get(holder, 1) == votes:
        return False
    scene.given.append(Status(holder, _WEIGHT.id, holder, str(votes)))
    return scene.report(Weighted(EVERYONE, holder, votes))


KIND = EffectKind(
    _weigh, "aftermath", targets=(0,), takes="number", qualities=("needs_showing",), status=_WEIGHT
)
