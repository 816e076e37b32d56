"""The rows that are one change away from a row, each with a guess at what the change does."""

from collections.abc import Iterator
from statistics import fmean

from msgspec.structs import replace

from wolfbot.computer.knowing.role_profile import Profile, profiles_of
from wolfbot.engine.language.ruleset import Draw, Row, Ruleset
from wolfbot.files.playable import row_faults

# These guess how each addition changes the village's log-odds. They only steer the search.
_A_WOLF = -0.9
_AN_ALLY = -0.5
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
        yield from _draw_changes(ruleset, row, step)
    yield from _role_changes(ruleset, row)
    yield from _pack_changes(ruleset, row)


def _draw_changes(ruleset: Ruleset, row: Row, step: int) -> Iterator[tuple[Row, float]]:
    counts = {draw.pool: draw.count for draw in row.draw}
    for pool in ruleset.pools:
        count = counts.get(pool.name, 0) + step
        profiles = [profiles_of(ruleset.book)[role] for role in pool.roles]
        if count >= 0 and profiles and not all(profile.finds for profile in profiles):
            changed = counts | {pool.name: count}
            names = [each.name for each in ruleset.pools if changed.get(each.name)]
            draw = tuple(Draw(name, changed[name]) for name in names)
            yield replace(row, draw=draw), step * fmean(map(_guess, profiles))


def _role_changes(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    profiles = profiles_of(ruleset.book)
    # Keep exactly one finder: a game with none is dull, and with two their claims are hard to
    # judge.
    finders = [role for role in row.roles if profiles[role].finds]
    may_have_one = finders or row.blind or row.has_secret_picks
    named = [role for other in ruleset.setups for role in other.roles]
    for role in dict.fromkeys([*named, *ruleset.blind_pool]):
        if role not in row.roles and not (profiles[role].finds and may_have_one):
            roles = ruleset.book.in_order((*row.roles, role))
            yield replace(row, roles=roles), _guess(profiles[role])
    for index, role in enumerate(row.roles):
        if finders != [role]:
            roles = row.roles[:index] + row.roles[index + 1 :]
            yield replace(row, roles=roles), -_guess(profiles[role])


def _pack_changes(ruleset: Ruleset, row: Row) -> Iterator[tuple[Row, float]]:
    for role in dict.fromkeys(role for other in ruleset.setups for role in other.pack):
        if role in row.pack:
            index = row.pack.index(role)
            yield replace(row, pack=row.pack[:index] + row.pack[index + 1 :]), _ANOTHER_ROLE
        else:
            yield replace(row, pack=ruleset.book.in_order((*row.pack, role))), -_ANOTHER_ROLE


def _guess(role: Profile) -> float:
    if role.aim != "village" or role.seems_wolf or role.may_turn_wolf:
        return _AN_ALLY if role.aim == "wolves" and not role.is_wolf else -_ANOTHER_ROLE
    if role.finds:
        return _A_FINDER
    return _A_PROTECTOR if role.protects else _ANOTHER_ROLE
