"""Protects another player each night, and dies at a wolf's door."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.role import Ability, Death, Night, Role, protect


def _die_guarding_a_wolf(night: Night, guardian: Seat, target: Seat) -> None:
    if night.is_wolf(target):
        night.deaths.append(Death(guardian))


ROLE = Role(
    RoleId("guardian"),
    ability=Ability("guard", aliases=("protect",)),
    blind=True,
    defence=protect,
    mishap=_die_guarding_a_wolf,
)
