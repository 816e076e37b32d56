"""A wolf who looks like a villager the first time that a seer looks."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Role

ROLE = Role(RoleId("unseen"), "wolf_ability", hides_once_from=RoleId("seer"))
