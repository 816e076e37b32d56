"""The holder learns whether the target truly has one particular role."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import CHOSEN, Action, EffectKind, Scene


class Scrying(Finding, frozen=True):
    seer: bool  # whether he has the role
    role: RoleId = RoleId("seer")  # in format 1 no other could be looked for

    def phrases(self) -> list[str]:
        return ["scrying.seer" if self.seer else "scrying.not_seer"]


def _scry(scene: Scene, action: Action) -> None:
    role, target = RoleId(action.effect.argument), action.target
    has_it = role in scene.state.cards[target].parts and not scene.hides(target, action.role)
    scene.news.append(Scrying((action.holder,), target, has_it, role))


KIND = EffectKind(CHOSEN, {"find": _scry}, argument="role")
