"""Where the shipped rulesets are, and what a ruleset gets without asking."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Stock

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the folder inside the package; a checkout has it one level up.
RULESETS = next(f for f in (_PACKAGE / "rulesets", _PACKAGE.parent / "rulesets") if f.is_dir())
THEMES = _PACKAGE / "narration" / "themes"


class Defaults(Struct, frozen=True):
    stock: Stock
    blind_pool: tuple[RoleId, ...]
    ability_pool: tuple[RoleId, ...]
    order: tuple[RoleId, ...]
    main_finders: tuple[RoleId, ...]


@cache
def defaults() -> Defaults:
    path = Path(__file__).with_name("ruleset_defaults.yaml")
    return msgspec.yaml.decode(path.read_bytes(), type=Defaults)


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(_PACKAGE) or path.is_relative_to(RULESETS)
