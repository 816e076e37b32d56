"""Hunts one player each night. A wolf is unmasked and killed."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.role import Ability, Death, Night, Role


class ColdTrail(Finding, frozen=True):
    """The target is no wolf."""


def _unmask(night: Night, _: Seat, target: Seat) -> None:
    if night.is_wolf(target):
        night.deaths.append(Death(target, "unmasked", exposed=True))


def _cold_trail(night: Night, hunter: Seat, target: Seat) -> ColdTrail | None:
    return None if night.is_wolf(target) else ColdTrail((hunter,), target)


ROLE = Role(RoleId("hunter"), ability=Ability("hunt"), mishap=_unmask, finding=_cold_trail)
