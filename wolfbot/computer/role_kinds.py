"""What kind of role a definition describes."""

from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import PACK, Ability, Role


def finds(role: Role) -> bool:
    return any(EFFECTS[effect.name].finds for each in role.chosen for effect in each.do)


def protects_others(role: Role) -> bool:
    return any(each.has("protect", "cover") and each.targets for each in role.chosen)


def defends(role: Role) -> bool:
    return protects_others(role) or any(each.has("ambush") for each in role.chosen)


def kills_wolves(role: Role) -> bool:
    return any(each.has("hunt") for each in role.chosen)


def is_fatal_at_a_wolfs_door(ability: Ability) -> bool:
    own_deaths = (
        effect for effect in ability.do if (effect.name, effect.argument) == ("kill", "self")
    )
    return ability.has("stay") or any(PACK in effect.only_if for effect in own_deaths)
