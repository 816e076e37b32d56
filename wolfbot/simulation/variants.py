"""The rows that are one change away from a row, each with a guess at what the change does."""

from collections.abc import Iterator

from msgspec.structs import replace

from wolfbot.computer.role_profile import Profile, profiles_of
from wolfbot.engine.rules import Row, Ruleset
from wolfbot.files.playable import row_faults

# In the village's log-odds. They only steer the search; games decide.
_A_WOLF = -0.9
_A_FINDER = 0.8
_A_PROTECTOR = 0.45
_ANOTHER_ROLE = 0.17


def variants(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    return (
        (other, shift)
        for other, shift in _changes(ruleset, row)
        if not any(row_faults(ruleset, other))
    )


def _changes(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    for step in (1, -1):
        wolves = row.wolves + step
        yield replace(row, wolves=wolves, abilities=min(row.abilities, wolves)), step * _A_WOLF
        if row.blind and row.blind + step:
            yield replace(row, blind=row.blind + step), step * _ANOTHER_ROLE

    profiles = profiles_of(ruleset.book)
    has_finder = any(profiles[role].finds for role in row.roles)
    named = [role for other in ruleset.setups for role in other.roles]
    for role in dict.fromkeys([*named, *ruleset.blind_pool]):
        # One finder is the heart of the game: none is dull, and two are doubtful.
        if role not in row.roles and not (profiles[role].finds and (has_finder or row.blind)):
            roles = ruleset.book.in_order((*row.roles, role))
            yield replace(row, roles=roles), _guess(profiles[role])
    finders = [role for role in row.roles if profiles[role].finds]
    for index, role in enumerate(row.roles):
        if finders != [role]:
            yield (
                replace(row, roles=row.roles[:index] + row.roles[index + 1 :]),
                -_guess(profiles[role]),
            )


def _guess(role: Profile) -> float:
    if role.finds:
        return _A_FINDER
    return _A_PROTECTOR if role.protects else _ANOTHER_ROLE
