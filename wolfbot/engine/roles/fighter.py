"""A wolf who takes his killer with him."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Death, Role


def _take_along(death: Death) -> Death | None:
    if death.killer is None:
        return None
    # A night's dead are all named in the same words.
    return Death(death.killer, "night" if death.how == "night" else "avenged")


ROLE = Role(RoleId("fighter"), "wolf_ability", revenge=_take_along)
