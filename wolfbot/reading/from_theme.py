"""Makes a lexicon from a theme's `reading` lists."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from wolfbot.engine.cards import NOT_WOLF, RoleId
from wolfbot.reading.lexicon import LISTED, Lexicon


def lexicon_of(wordings: Mapping[str, Sequence[str]], roles: Mapping[str, RoleId]) -> Lexicon:
    """`roles` has the roles' own names. The lists add what people call them."""
    lists = tuple((kind, tuple(wordings[f"reading.{kind}"])) for kind in (*LISTED, "roles"))
    return _shared_lexicon(lists, tuple(roles.items()))


@lru_cache(maxsize=64)
def _shared_lexicon(
    reading: tuple[tuple[str, tuple[str, ...]], ...], names: tuple[tuple[str, RoleId], ...]
) -> Lexicon:
    """A lexicon is large and slow to make, and most themes and rulesets have the same words."""
    lines, roles = dict(reading), dict(names)
    nicknames = {
        name: RoleId(role.strip())
        for role, _, names in (line.partition("=") for line in lines["roles"])
        if role.strip() in roles.values()
        for name in _entries([names])
    }
    lists = {kind: _entries(lines[kind]) for kind in LISTED}
    lists["clear"].append(NOT_WOLF)  # as exported scripts have it, in any language
    return Lexicon(lists, nicknames | roles)


def _entries(lines: Iterable[str]) -> list[str]:
    return [entry for line in lines for entry in line.split(",")]
