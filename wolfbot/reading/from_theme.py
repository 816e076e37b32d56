"""A lexicon from a theme's `reading` lists."""

from collections.abc import Iterable, Mapping, Sequence

from wolfbot.engine.cards import NOT_WOLF, RoleId
from wolfbot.reading.lexicon import LISTED, Lexicon


def lexicon_of(wordings: Mapping[str, Sequence[str]], roles: Mapping[str, RoleId]) -> Lexicon:
    """`roles` has the roles' own names. The lists add what people call them."""
    nicknames = {
        name: RoleId(role.strip())
        for role, _, names in (line.partition("=") for line in wordings["reading.roles"])
        if role.strip() in roles.values()
        for name in _entries([names])
    }
    lists = {kind: _entries(wordings[f"reading.{kind}"]) for kind in LISTED}
    lists["clear"].append(NOT_WOLF)  # as exported scripts have it, in any language
    return Lexicon(lists, nicknames | dict(roles))


def _entries(lines: Iterable[str]) -> list[str]:
    return [entry for line in lines for entry in line.split(",")]
