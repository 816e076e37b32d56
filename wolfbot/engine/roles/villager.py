"""No ability but a vote."""

from wolfbot.engine.cards import VILLAGER
from wolfbot.engine.role import Role

ROLE = Role(VILLAGER)
