"""The holder's vote counts N from now on, in the tally and in the number needed."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.scene import CHOSEN, REACTIONS, Action, EffectKind, Scene


class Weighted(Event, frozen=True):
    player: Seat
    votes: int


def _weigh(scene: Scene, action: Action) -> bool:
    holder, votes = action.holder, int(action.effect.argument)
    if scene.weights.get(holder, 1) == votes:
        return False
    scene.weights[holder] = votes
    scene.news.append(Weighted(EVERYONE, holder, votes))
    return True


KIND = EffectKind(CHOSEN + REACTIONS, {"aftermath": _weigh}, _weigh, (0,), argument="number")
