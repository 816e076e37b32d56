"""Shows the holder's role: to the target if there is one, otherwise to all."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Learnt
from wolfbot.engine.scene import CHOSEN, REACTIONS, Action, EffectKind, Scene


class Revealed(Learnt, frozen=True):
    player: Seat
    role: RoleId

    def phrases(self) -> list[str]:
        return ["revealed.to_all" if self.to is EVERYONE else "revealed.to_you"]


def _reveal(scene: Scene, action: Action) -> bool:
    to = (action.target,) if action.named else EVERYONE
    shown = Revealed(to, action.holder, scene.state.cards[action.holder].role)
    scene.news += [shown] * (shown not in scene.news)
    return True


KIND = EffectKind(CHOSEN + REACTIONS, {"aftermath": _reveal}, _reveal, (0, 1, 2))
