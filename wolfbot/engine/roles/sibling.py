"""Siblings know each other, and that they are no wolves."""

from wolfbot.engine.cards import SIBLING
from wolfbot.engine.role import Role

ROLE = Role(SIBLING, "mark", other_names=("siblings",))
