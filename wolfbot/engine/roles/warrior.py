"""Kills once, in the open, from the second day."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.role import Ability, Death, Role, Strike
from wolfbot.engine.state import State


class Charged(Event, frozen=True):
    player: Seat
    target: Seat


def _charge(_: State, warrior: Seat, target: Seat) -> Strike:
    return Strike(Charged(EVERYONE, warrior, target), Death(target, "slain", killer=warrior))


ROLE = Role(
    RoleId("warrior"),
    ability=Ability(
        "kill", ("day", "gallows"), once=True, from_day=2, on_sibling=False, strike=_charge
    ),
    blind=True,
)
