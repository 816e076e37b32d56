"""A wolf who slips past an investigator the first time."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Role

ROLE = Role(RoleId("stealthy"), "wolf_ability", hides_once_from=RoleId("investigator"))
