"""The wolf whose choice is the pack's."""

from wolfbot.engine.cards import ALPHA
from wolfbot.engine.role import Role

ROLE = Role(ALPHA, "mark", other_names=("alpha_wolf",))
