"""What a ruleset gets without asking."""

from functools import cache

from msgspec import Struct

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Stock
from wolfbot.files import package


class Defaults(Struct, frozen=True):
    stock: Stock
    blind_pool: tuple[RoleId, ...]
    ability_pool: tuple[RoleId, ...]
    order: tuple[RoleId, ...]
    main_finders: tuple[RoleId, ...]


@cache
def defaults() -> Defaults:
    return package.data("ruleset_defaults.yaml", Defaults)
