"""Choices in a ruleset that can be played, but may not be meant."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.engine.deal import blind_draws_of, less
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.rules import Row, Ruleset
from wolfbot.files.defaults import defaults
from wolfbot.files.roles.doubts import role_doubts

SHORT_PHASE = 20


def doubts(ruleset: Ruleset) -> Iterator[str]:
    for smaller, larger in pairwise(ruleset.sizes()):
        if larger - smaller > 1:
            gap = f"{smaller + 1}" + (f"-{larger - 1}" if larger - smaller > 2 else "")
            yield f"a gap between rows: {gap} players cannot start a game."
    for phase, length in (("day", ruleset.timers.day), ("night", ruleset.timers.night)):
        if length < SHORT_PHASE:
            yield f"a {phase} lasts only {length:g} seconds. For minutes, write {length:g}m."
    if ruleset.timers.night_min > ruleset.timers.night:
        yield "night_min is longer than night, so every night runs to its deadline."
    yield from _of_finders(ruleset)
    rows = [outcome for row in ruleset.setups for outcome in row.outcomes()]
    if (ruleset.assure or ruleset.never_together) and not any(row.blind for row in rows):
        yield "'assure' and 'never_together' bind only rows with blind roles, and there is none."
    if ruleset.rules.night_waits_for == "actors" and any(row.discard for row in rows):
        yield "a night that waits only for actors can betray that no wolf was dealt."
    for role in ruleset.roles:
        yield from role_doubts(role)


def _of_finders(ruleset: Ruleset) -> Iterator[str]:
    finders = defaults().main_finders
    without = replace(ruleset, blind_pool=tuple(less(ruleset.blind_pool, finders)))
    both: dict[str, None] = {}
    neither: dict[str, None] = {}
    for whole, row in ((each, outcome) for each in ruleset.setups for outcome in each.outcomes()):
        named = set(finders).intersection(row.roles)
        if blind_draws_of(ruleset, row, *finders).count if row.blind else len(named) > 1:
            both[str(row.players)] = None
        may_lack = not row.blind or blind_draws_of(without, row).count
        if may_lack and not _may_find(ruleset, whole):
            neither[str(row.players)] = None
    if both:
        pair = " and ".join(finders)
        yield f"{', '.join(both)} players can get {pair} together, a strong village."
    if neither:
        yield f"{', '.join(neither)} players can get neither {' nor '.join(finders)}."


def _may_find(ruleset: Ruleset, row: Row) -> bool:
    rows = row.outcomes()
    roles = [role for each in rows for role in each.roles]
    roles += [role for each in rows for draw in each.draw for role in ruleset.pool(draw.pool)]
    effects = (effect for role in roles for each in ruleset.book[role].chosen for effect in each.do)
    return any(EFFECTS[effect.name].finds for effect in effects)
