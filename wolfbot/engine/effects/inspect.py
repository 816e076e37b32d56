"""The holder learns the role that the target seems, or only whether that is a wolf's."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import CHOSEN, Action, EffectKind, Scene


class Vision(Finding, frozen=True):
    role: RoleId
    sibling: bool

    def phrases(self) -> list[str]:
        return ["vision.role", *(["vision.sibling"] if self.sibling else [])]


class Checked(Finding, frozen=True):
    wolf: bool

    def phrases(self) -> list[str]:
        return ["checked.wolf" if self.wolf else "checked.not_wolf"]


def _inspect(scene: Scene, action: Action) -> None:
    book, target, to = scene.state.book, action.target, (action.holder,)
    card = scene.state.cards[target]
    seen = book.stock.plain if scene.hides(target, action.role) else book.seems(card)
    if action.effect.argument == "role":
        scene.news.append(Vision(to, target, seen, book.stock.kin in card.traits))
    else:
        scene.news.append(Checked(to, target, seen in book.wolf_roles))


KIND = EffectKind(CHOSEN, {"find": _inspect}, argument=("role", "side"))
