"""Protects anyone each night, himself too, at no risk."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Ability, Role, protect

ROLE = Role(
    RoleId("doctor"), ability=Ability("guard", aliases=("protect",), on_self=True), defence=protect
)
