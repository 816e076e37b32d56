"""Stays awake for one night, and kills whoever attacks him."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.role import Ability, Death, Night, Role, protect


def _fight_back(night: Night, survivalist: Seat, _: Seat) -> None:
    for attack in night.attacks:
        if attack.target == survivalist:
            fallen = _fallen_wolf(night) if attack.attacker is None else attack.attacker
            if fallen is not None:
                night.deaths.append(Death(fallen, killer=survivalist))


def _fallen_wolf(night: Night) -> Seat | None:
    wolves = [wolf for wolf in night.state.pack() if wolf != night.state.alpha()]
    return night.draw("survivalist", wolves) if wolves else None


ROLE = Role(
    RoleId("survivalist"),
    ability=Ability("awake", once=True, targeted=False),
    blind=True,
    defence=protect,
    mishap=_fight_back,
)
