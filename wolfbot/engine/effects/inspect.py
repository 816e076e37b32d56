"""The holder learns the role that the target seems or is, or only whether that is a wolf's."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Finding
from wolfbot.engine.resolving.matching import future_role
from wolfbot.engine.resolving.scene import Blow, EffectKind

REVERSED = "reversed"


class Vision(Finding, frozen=True):
    role: RoleId
    sibling: bool

    def phrases(self) -> list[str]:
        return ["vision.role", *(["vision.sibling"] if self.sibling else [])]


class Checked(Finding, frozen=True):
    wolf: bool

    def phrases(self) -> list[str]:
        return ["checked.wolf" if self.wolf else "checked.not_wolf"]


def _inspect(blow: Blow) -> bool:
    scene, target, to = blow.scene, blow.target, (blow.holder,)
    book, card = scene.state.book, scene.state.holdings.whole[target]
    seen = future_role(scene.state, target) if blow.argument == "truth" else book.seems(card)
    seen = book.stock.plain if scene.hides(target, blow.finder) else seen
    if REVERSED in blow.effect.labels:
        seen = book.stock.plain if seen in book.wolf_roles else book.stock.wolf
    if blow.argument == "side":
        return scene.report(Checked(to, target, seen in book.wolf_roles))
    return scene.report(Vision(to, target, seen, book.stock.kin in card.traits))


KIND = EffectKind(
    _inspect,
    "find",
    takes="option",
    options=("role", "side", "truth"),
    keys=("to", "as"),
    labels=(REVERSED,),
    qualities=("finds", "inspects", "harmless"),
)
