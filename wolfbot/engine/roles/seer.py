"""Learns one player's role each night."""

from wolfbot.engine.cards import SIBLING, VILLAGER, RoleId, Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.role import Ability, Night, Role

SEER = RoleId("seer")


class Vision(Finding, frozen=True):
    role: RoleId
    sibling: bool

    def phrases(self) -> list[str]:
        return ["vision.role", *(["vision.sibling"] if self.sibling else [])]


def _vision(night: Night, seer: Seat, target: Seat) -> Vision:
    card = night.state.cards[target]
    plain = night.role_of(card.role).looks_plain or night.hides(target, SEER)
    return Vision((seer,), target, VILLAGER if plain else card.role, SIBLING in card.traits)


ROLE = Role(SEER, ability=Ability("see", aliases=("scan",)), blind=True, finding=_vision)
