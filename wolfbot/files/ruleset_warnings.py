"""Warnings about a ruleset that can be played, but is probably not what its writer meant."""

from collections.abc import Collection, Iterator
from itertools import chain, pairwise

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.dealing.deal import blind_draws_of, less
from wolfbot.engine.language.role import THAT, Effect, Role
from wolfbot.engine.language.ruleset import Row, Ruleset
from wolfbot.files.defaults import defaults
from wolfbot.files.roles.warnings import can_find, role_warnings

SHORT_PHASE = 20


def ruleset_warnings(ruleset: Ruleset, shipped: Collection[str] = ()) -> Iterator[str]:
    """`shipped` roles come as a set, of which a ruleset may deal any part."""
    is_for_set_tables = all(len(row.players.each()) == 1 for row in ruleset.setups)
    for smaller, larger in pairwise(ruleset.sizes()):
        if larger - smaller > 1 and not (is_for_set_tables and larger > 2 * smaller):
            gap = f"{smaller + 1}" + (f"-{larger - 1}" if larger - smaller > 2 else "")
            yield f"there is no row for {gap} players, so they cannot start a game."
    for phase, length in (("day", ruleset.timers.day), ("night", ruleset.timers.night)):
        if length < SHORT_PHASE:
            yield f"a {phase} lasts only {length:g} seconds. For minutes, write {length:g}m."
    if ruleset.timers.night_min > ruleset.timers.night:
        yield "night_min is longer than night, so every night runs to its deadline."
    yield from _of_finders(ruleset, shipped)
    rows = [outcome for row in ruleset.setups for outcome in row.outcomes()]
    if (ruleset.assure or ruleset.never_together) and not any(row.blind for row in rows):
        yield "'assure' and 'never_together' apply only to rows with 'blind', and no row has it."
    if ruleset.rules.night_waits_for == "actors":
        yield "with 'night_waits_for: actors', idle times show who has a role. Remove that rule."
    yield from _of_missing_roles(ruleset, shipped)
    dealt = {role for row in ruleset.setups for role in _cast(ruleset, row)}
    cast = [ruleset.book[name] for name in dealt]
    guises = {guise for role in cast for guise in (role.seems, role.dies_as, role.thinks)}
    members = (*cast, *(role for role in ruleset.roles if role.id in shipped))
    for team in sorted(ruleset.book.teams.keys() - {r.joins or r.team for r in members}):
        yield f"no role that is dealt is on the team '{team}'. Give one 'team: {team}'."
    verbs = {ability.verb for ability in ruleset.book.commands()}
    for role in (each for each in ruleset.roles if each.id not in shipped):
        if role.is_custom and role.id not in dealt | guises:
            where = "a row's 'traits', or 'give' it" if role.trait else "a row of 'setups'"
            yield f"no row deals {role.id}. To play with it, name it in {where}."
        asked = {part.word for each in role.filters() for part in each.walk() if part.op == "can"}
        for verb in sorted(asked - verbs):
            yield f"{role.id} asks who can '{verb}', but no role has that verb."
        yield from role_warnings(role, ruleset.book)


def _of_missing_roles(ruleset: Ruleset, shipped: Collection[str]) -> Iterator[str]:
    """A row names a role that depends on another, which that row can never deal."""
    sizes: dict[str, list[str]] = {}
    for row in ruleset.setups:
        named = [each.pack + each.roles for each in row.outcomes()]
        pooled = {role for pool in ruleset.pools for role in pool.roles}
        for name in dict.fromkeys(each for each in chain(*named) if each not in shipped):
            is_single = name not in pooled and all(each.count(name) < 2 for each in named)
            cast = _cast(ruleset, row, unturned=name)
            others = [ruleset.book[other] for other in cast if other != name or not is_single]
            for need in _unmet_needs(ruleset.book[name], others, ruleset):
                sizes.setdefault(f"{name} {need}", []).append(str(row.players))
    for warning, rows in sizes.items():
        yield f"with {', '.join(dict.fromkeys(rows))} players, {warning}."


def _unmet_needs(role: Role, others: list[Role], ruleset: Ruleset) -> Iterator[str]:
    absent = ruleset.book.roles.keys() - {other.id for other in others}
    effects = [effect for ability in role.abilities for effect in ability.effects]
    needs = {
        "waits for the death of": [each.about.word for each in role.abilities if each.about],
        "knows": role.knows,
        "hides from": [role.hides_once_from],
        "looks for": [
            effect.argument for effect in effects if effect.takes == "role" and _looks(effect)
        ],
    }
    for verb, needed in needs.items():
        for other in (each for each in needed if each in absent):
            article = "another" if other == role.id else "the"
            yield f"{verb} {article} {other}, but none can be dealt"
    for effect in effects:
        if effect.only_if and all(each.word in absent for each in effect.only_if.choices):
            wanted = " or ".join(each.word for each in effect.only_if.choices)
            yield f"can '{effect.name}' only if it meets the {wanted}, but none can be dealt"
    if role.seems and not role.abilities and not any(other.does("inspects") for other in others):
        yield "seems another role, but no role that inspects can be dealt"


def _looks(effect: Effect) -> bool:
    return "finds" in effect.qualities and not effect.is_group


def _cast(ruleset: Ruleset, row: Row, unturned: str = "") -> set[RoleId]:
    """Every role that could be in a game of this row, whether dealt or turned into, while
    the role `unturned` has turned nobody yet."""
    cast = list(replace(ruleset, setups=(row,)).dealable_roles)
    cast += _brought_in(Role(RoleId(""), abilities=ruleset.stock.shared), ruleset).difference(cast)
    for role in (ruleset.book[name] for name in cast):  # the list grows
        made = set(role.gives()) if role.id == unturned else _brought_in(role, ruleset)
        cast += made.union(_drawn_by(role, ruleset)).difference(cast)
    return set(cast)


def _brought_in(role: Role, ruleset: Ruleset) -> set[RoleId]:
    named = (each for each in role.abilities if each.names == "role")
    if any(e.argument == THAT and not _looks(e) for each in named for e in each.effects):
        return set(ruleset.book.roles)
    return {*role.turns_into(), *role.turns_into(others=True), *role.gives()}


def _drawn_by(role: Role, ruleset: Ruleset) -> list[RoleId]:
    return [each for ability in role.abilities for each in ruleset.pool(ability.draws)]


def _of_finders(ruleset: Ruleset, shipped: Collection[str]) -> Iterator[str]:
    finders = defaults().main_finders
    without = replace(ruleset, blind_pool=tuple(less(ruleset.blind_pool, finders)))
    both: dict[str, None] = {}
    neither: dict[str, None] = {}
    for whole, row in ((each, outcome) for each in ruleset.setups for outcome in each.outcomes()):
        named = set(finders).intersection(row.roles).difference(shipped)
        if blind_draws_of(ruleset, row, *finders).count if row.blind else len(named) > 1:
            both[str(row.players)] = None
        may_lack = not row.blind or blind_draws_of(without, row).count
        if may_lack and not _may_find(ruleset, whole):
            neither[str(row.players)] = None
    if both:
        pair = " and ".join(finders)
        yield f"with {', '.join(both)} players, {pair} can be dealt together, which is strong."
    if neither:
        lacking = f"neither {' nor '.join(finders)}, nor any other role that finds things out"
        yield f"with {', '.join(neither)} players, the village may have {lacking}."


def _may_find(ruleset: Ruleset, row: Row) -> bool:
    rows = row.outcomes()
    roles = [role for each in rows for role in each.roles]
    roles += [role for each in rows for draw in each.draw for role in ruleset.pool(draw.pool)]
    return any(can_find(ruleset.book[role]) for role in roles)
