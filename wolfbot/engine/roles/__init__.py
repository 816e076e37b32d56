"""The one registry of roles. A new role is a file here, a line below and words in the themes."""

from functools import cache
from importlib import import_module

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.role import Ability, Role

_FILES = (
    "werewolf",
    "villager",
    "seer",
    "investigator",
    "guardian",
    "assassin",
    "warrior",
    "angel",
    "survivalist",
    "silver_bullet",
    "doctor",
    "hunter",
    "sibling",
    "alpha",
    "wizard",
    "fighter",
    "unseen",
    "stealthy",
)

ROLES: dict[RoleId, Role] = {
    role.id: role for role in (import_module(f"{__name__}.{name}").ROLE for name in _FILES)
}
ABILITIES: dict[RoleId, Ability] = {
    id_: role.ability for id_, role in ROLES.items() if role.ability
}
ROLE_NAMES: dict[str, RoleId] = {
    name: role.id for role in ROLES.values() for name in (role.id, *role.other_names)
}


def of_kind(*kinds: str) -> tuple[RoleId, ...]:
    return tuple(role.id for role in ROLES.values() if role.kind in kinds)


@cache
def abilities_of(card: Card) -> tuple[tuple[RoleId, Ability], ...]:
    return tuple((part, ABILITIES[part]) for part in card.parts if part in ABILITIES)
