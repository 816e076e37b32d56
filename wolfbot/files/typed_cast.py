"""A cast that is typed in a lobby, like `wolf:2, seer, harlot`. It is read and checked as the one
row of a ruleset that extends another."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset, Sizes
from wolfbot.files.package import RULESETS
from wolfbot.files.playable import is_playable
from wolfbot.files.problems import BadInput, Node, Problems, Reason
from wolfbot.files.ruleset import build_ruleset

NAME = "custom cast"
FEWEST_PLAYERS, MOST_PLAYERS = 4, 24
_JOINT = " /"  # no file's id has a space


class BadCast(BadInput):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def is_cast(key: str) -> bool:
    return _JOINT in key


def key_of(cast: Ruleset, base: str) -> str:
    """It holds all that is needed to build the cast again, and is the same however it was typed."""
    return f"{cast.description}{_JOINT}{base}"


def parts_of(key: str) -> tuple[str, str]:
    """The ruleset that it extends, and the cast."""
    typed, _, base = key.partition(_JOINT)
    return base, typed


def items_in(typed: str) -> list[str]:
    """After a count, a space does as well as a comma."""
    items = re.split(r"[,;]|(?<=[:=]\d)\s|(?<=[:=]\d\d)\s|(?<=\))\s", typed)
    return list(filter(None, (item.strip(" .") for item in items)))


def counted(cast: Ruleset) -> Counter[RoleId]:
    (row,) = cast.setups
    plain_wolves = [cast.stock.wolf] * (row.wolves - len(row.pack))
    others = cast.book.in_order(row.roles) + cast.book.in_order(row.traits)
    return Counter([*plain_wolves, *cast.book.in_order(row.pack), *others])


def build(base: str, typed: str, folders: Sequence[Path]) -> Ruleset:
    """It is for every size of table at which it can be played."""
    path, problems = next(iter(folders), RULESETS) / f"{NAME}.yaml", Problems()
    written = {
        "extends": base,
        "alpha_chance": "0",
        "siblings": {"chance": "0"},
        "setups": [{"players": str(MOST_PLAYERS), "roles": items_in(typed)}],
    }
    try:
        cast, _ = build_ruleset(Node.of(written, str(path)), path, folders, problems)
    except BadInput:
        raise BadCast(problems.reason or Reason("unplayable")) from None
    sizes = (Sizes(least, MOST_PLAYERS) for least in range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
    row = next(
        row for each in sizes if is_playable(cast, row := replace(cast.setups[0], players=each))
    )
    described = ", ".join(f"{role}:{count}" for role, count in counted(cast).items())
    return replace(cast, setups=(row,), description=described)
