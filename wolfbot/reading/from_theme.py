"""Makes a lexicon from a theme's `reading` lists."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from wolfbot.engine.cards import NOT_WOLF, RoleId
from wolfbot.reading.cues import CUES, Cues
from wolfbot.reading.lexicon import LISTED, Lexicon

_Lists = tuple[tuple[str, ...], ...]


def lexicon_of(
    wordings: Mapping[str, Sequence[str]], roles: Mapping[str, RoleId], is_english: bool
) -> Lexicon:
    """`roles` has the roles' own names. The lists add what people call them."""
    nicknames = {
        name: RoleId(role.strip())
        for role, _, names in (line.partition("=") for line in wordings["reading.roles"])
        if role.strip() in roles.values()
        for name in entries([names])
    }
    lines = tuple(tuple(wordings[f"reading.{kind}"]) for kind in LISTED)
    cues = tuple(tuple(wordings[f"reading.cues.{cue}"]) for cue in CUES)
    plain = _without_roles(lines, cues, tuple(wordings["reading.respelt"]), is_english)
    return _with_roles(plain, tuple((nicknames | dict(roles)).items()))


# A lexicon is large and slow to make, and most themes and rulesets have the same words.
@lru_cache(maxsize=8)
def _without_roles(
    lines: _Lists, cues: _Lists, respelt: tuple[str, ...], is_english: bool
) -> Lexicon:
    lists = dict(zip(LISTED, map(entries, lines), strict=True))
    lists["clear"].append(NOT_WOLF)  # as exported scripts have it, in any language
    patterns = dict(zip(CUES, map(entries, cues), strict=True))
    return Lexicon(
        lists,
        Cues(patterns, entries(respelt), lists["me"] + lists["you"] + lists["he"], is_english),
    )


@lru_cache(maxsize=64)
def _with_roles(lexicon: Lexicon, names: tuple[tuple[str, RoleId], ...]) -> Lexicon:
    return lexicon.with_roles(dict(names))


def entries(lines: Iterable[str]) -> list[str]:
    return [entry for line in lines for entry in line.split(",")]
