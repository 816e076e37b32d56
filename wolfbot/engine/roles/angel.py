"""Calls off one lynch, unseen, in the gallows pause."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Ability, Role

ROLE = Role(
    RoleId("angel"),
    ability=Ability("save", ("gallows",), once=True, targeted=False),
    other_names=("guardian_angel",),
    blind=True,
    stops_lynch=True,
)
