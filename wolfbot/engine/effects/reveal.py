"""Shows the holder's role: to the target if there is one, otherwise to all."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Learnt
from wolfbot.engine.resolving.scene import Blow, EffectKind


class Revealed(Learnt, frozen=True):
    player: Seat
    role: RoleId

    def phrases(self) -> list[str]:
        return ["revealed.to_all" if self.to is EVERYONE else "revealed.to_you"]


def _reveal(blow: Blow) -> bool:
    to = (blow.target,) if blow.context.is_aimed else EVERYONE
    return blow.scene.report(Revealed(to, blow.holder, blow.scene.state.roles[blow.holder]))


KIND = EffectKind(_reveal, "aftermath", targets=(0, 1, 2), qualities=("shows", "harmless"))
