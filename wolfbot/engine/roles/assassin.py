"""Strikes once, by night, and dies if he meets the pack there."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.role import Ability, Attack, Death, Night, Role


def _strike(night: Night, assassin: Seat, target: Seat) -> None:
    night.attacks.append(Attack(target, assassin))


def _meet_the_pack(night: Night, assassin: Seat, target: Seat) -> None:
    if target == night.victim:
        night.deaths.append(Death(assassin))


ROLE = Role(
    RoleId("assassin"),
    ability=Ability("kill", once=True, on_sibling=False),
    blind=True,
    looks_plain=True,
    intent=_strike,
    mishap=_meet_the_pack,
)
