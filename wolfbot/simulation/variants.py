"""The rows that are one change away from a row, each with a guess at what the change does."""

from collections.abc import Iterator

from msgspec.structs import replace

from wolfbot.computer.lineup import protects_others
from wolfbot.engine.cards import RoleId
from wolfbot.engine.deal import blind_draws
from wolfbot.engine.roles import ROLES
from wolfbot.engine.rules import Row, Ruleset

# In the village's log-odds. They only steer the search; games decide.
_A_WOLF = -0.9
_A_FINDER = 0.8
_A_PROTECTOR = 0.45
_ANOTHER_ROLE = 0.17


def variants(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    return (
        (other, shift) for other, shift in _changes(ruleset, row) if _is_playable(ruleset, other)
    )


def _changes(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    for step in (1, -1):
        wolves = row.wolves + step
        yield replace(row, wolves=wolves, abilities=min(row.abilities, wolves)), step * _A_WOLF
        if row.blind and row.blind + step:
            yield replace(row, blind=row.blind + step), step * _ANOTHER_ROLE

    has_finder = any(ROLES[role].finding for role in row.roles)
    named = [role for other in ruleset.setups for role in other.roles]
    for role in dict.fromkeys([*named, *ruleset.blind_pool]):
        # One finder is the heart of the game: none is dull, and two are doubtful.
        if role not in row.roles and not (ROLES[role].finding and (has_finder or row.blind)):
            roles = tuple(sorted((*row.roles, role), key=list(ROLES).index))
            yield replace(row, roles=roles), _guess(role)
    finders = [role for role in row.roles if ROLES[role].finding]
    for index, role in enumerate(row.roles):
        if finders != [role]:
            yield replace(row, roles=row.roles[:index] + row.roles[index + 1 :]), -_guess(role)


def _guess(role: RoleId) -> float:
    if ROLES[role].finding:
        return _A_FINDER
    return _A_PROTECTOR if protects_others(role) else _ANOTHER_ROLE


def _is_playable(ruleset: Ruleset, row: Row) -> bool:
    seats, siblings = row.players.least, ruleset.siblings
    if not 0 < 2 * row.wolves < seats or row.wolves + len(row.roles) + row.blind > seats:
        return False
    if siblings.chance and seats >= siblings.min_players and siblings.size > seats - row.wolves:
        return False
    draws = blind_draws(ruleset, row)
    needs_pause = any(ROLES[role].stops_lynch for drawn in draws for role in (*row.roles, *drawn))
    return bool(draws) and (ruleset.timers.gallows > 0 or not needs_pause)
