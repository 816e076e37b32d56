"""The holder learns whether the target truly has one particular role."""

from typing import ClassVar

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Finding
from wolfbot.engine.resolving.scene import Blow, EffectKind


class Scrying(Finding, frozen=True):
    has_role: bool
    role: RoleId

    promised_names: ClassVar[dict[str, str]] = {"has_role": "seer"}

    def phrases(self) -> list[str]:
        return ["scrying.has_role" if self.has_role else "scrying.lacks_role"]


def _scry(blow: Blow) -> bool:
    scene, role, target = blow.scene, RoleId(blow.argument), blow.target
    has_it = role in scene.state.holdings.whole[target].parts
    is_seen = has_it and not scene.hides(target, blow.finder)
    return scene.report(Scrying((blow.holder,), target, is_seen, role))


KIND = EffectKind(_scry, "find", takes="role", keys=("to",), qualities=("finds", "harmless"))
