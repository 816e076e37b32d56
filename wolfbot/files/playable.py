"""Whether a ruleset can be played at every size that it names, and what in it is doubtful."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from wolfbot.engine.cards import VILLAGER, WEREWOLF, RoleId
from wolfbot.engine.deal import blind_draws
from wolfbot.engine.roles import ROLES, of_kind
from wolfbot.engine.rules import Row, Ruleset
from wolfbot.files.problems import Node, Problems
from wolfbot.files.scalars import MAX_PLAYERS

MAX_GROUPS = 50

# The keys that lead to a setting, and a fault in words with the settings that it depends on.
_Keys = tuple[str, ...]
_RowFault = tuple[str, list[_Keys]]
SHORT_PHASE = 20

_SET_BY = {
    "wolf": "'wolves'",
    "wolf_ability": "'abilities'",
    "mark": "'alpha_chance' or 'siblings'",
}


def check_playable(ruleset: Ruleset, root: Node, rows: list[Node], problems: Problems) -> None:
    pool_faults = list(_pool_faults(ruleset))
    for path, fault in (*_timer_faults(ruleset), *pool_faults):
        problems.add(root.at(*path), f"{path[0]}: {fault}")
    placed = list(zip(ruleset.setups, rows, strict=True))
    for (earlier, at), (row, node) in combinations(placed, 2):
        if set(earlier.players.each()) & set(row.players.each()):
            clash = f"the rows for {row.players} and {earlier.players} (line {at.line}) overlap"
            problems.add(node, f"setups: {clash}. Give each number of players one row.")
    for row, node in placed:
        head = f"setups: the row for {row.players} players"
        for fault in _row_faults(row):
            problems.add(node, f"{head} {fault}")
        # The draws from faulty pools could be beyond counting.
        draw_faults = () if pool_faults else _draw_faults(ruleset, row)
        for fault, causes in (*_trait_faults(ruleset, row), *draw_faults):
            settings = [at for keys in causes if (at := root.at(*keys)) is not root]
            if not any(at in problems.misread for at in (node.at("roles"), *settings)):
                # For an inherited row, the setting that broke it is the one to mend.
                blamed = next((at for at in (node, *settings) if at.file == root.file), node)
                problems.add(blamed, f"{head} {fault}")


def _timer_faults(ruleset: Ruleset) -> Iterator[tuple[_Keys, str]]:
    timers = ruleset.timers
    for name, length in (("day", timers.day), ("night", timers.night)):
        if length <= 0:
            yield ("timers", name), f"a {name} of no length cannot be played. Lengthen it."
    if ruleset.siblings.size < 2:
        yield ("siblings", "size"), "it takes two to be siblings. Set size to 2 or more."


def _pool_faults(ruleset: Ruleset) -> Iterator[tuple[_Keys, str]]:
    for key, groups in (("assure", ruleset.assure), ("never_together", ruleset.never_together)):
        if len(groups) > MAX_GROUPS:
            yield (key,), f"more groups than the limit of {MAX_GROUPS}. Use fewer."
    special = [role for role in of_kind("village") if role != VILLAGER]
    lists = [
        ("blind_pool", ruleset.blind_pool, special),
        ("ability_pool", ruleset.ability_pool, list(of_kind("wolf_ability"))),
        *(("assure", group, special) for group in ruleset.assure),
        *(("never_together", group, special) for group in ruleset.never_together),
    ]
    for key, roles, allowed in lists:
        for role in dict.fromkeys(roles):
            if role not in allowed:
                yield (key,), f"{role} does not belong here. Use only: {', '.join(allowed)}."
            elif roles.count(role) > 1:
                yield (key,), f"{role} is listed twice. Remove one."


def _row_faults(row: Row) -> Iterator[str]:
    seats = row.players.least
    for role in dict.fromkeys(row.roles):
        if ROLES[role].kind != "village":
            yield f"lists {role} in 'roles'. Deal it with {_SET_BY[ROLES[role].kind]} instead."
    if row.wolves < 1:
        yield "has no wolf. Set 'wolves' to 1 or more."
    if 2 * row.wolves >= seats:
        yield (
            f"starts at parity: {row.wolves} wolves of {seats} have won already."
            f" Deal {(seats - 1) // 2} at most."
        )
    if (cards := row.wolves + len(row.roles) + row.blind) > seats:
        yield f"has more cards ({cards}) than seats ({seats}). Remove some, or seat more players."
    if row.discard > MAX_PLAYERS:
        yield f"discards more than the limit of {MAX_PLAYERS} cards. Lower 'discard'."
    if row.abilities > row.wolves:
        yield f"has more abilities ({row.abilities}) than wolves. Lower 'abilities'."


def _trait_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    if len(ruleset.ability_pool) < row.abilities <= row.wolves:
        fault = f"draws {row.abilities} from an 'ability_pool' that is too small. Add to the pool."
        yield fault, [("ability_pool",)]
    siblings = ruleset.siblings
    fewest = max(row.players.least, siblings.min_players)
    if siblings.chance and fewest <= row.players.most and siblings.size > fewest - row.wolves:
        fault = f"has too few non-wolves for {siblings.size} siblings. Raise 'min_players'."
        yield fault, [("siblings", "size"), ("siblings", "min_players")]


def _draw_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    if row.blind > len(set(ruleset.blind_pool) - set(row.roles)):
        fault = f"draws {row.blind} from a 'blind_pool' that is too small. Add to the pool."
        yield fault, [("blind_pool",)]
    elif not blind_draws(ruleset, row):
        fault = "has no draw that meets both 'assure' and 'never_together'. Loosen one of them."
        yield fault, [("assure",), ("never_together",), ("blind_pool",)]
    elif not ruleset.timers.gallows:
        for role in sorted(set().union(*_casts(ruleset, row))):
            if ROLES[role].stops_lynch:
                fault = (
                    f"can deal the {role}, who needs a gallows pause."
                    f" Set 'timers: {{gallows: 20}}', or leave the {role} out."
                )
                yield fault, [("timers", "gallows"), ("blind_pool",)]


def _casts(ruleset: Ruleset, row: Row) -> list[set[RoleId]]:
    return [{*row.roles, *drawn} for drawn in blind_draws(ruleset, row)]


def doubts(ruleset: Ruleset) -> Iterator[str]:
    """Choices that can be played, but may not be meant."""
    for smaller, larger in pairwise(ruleset.sizes()):
        if larger - smaller > 1:
            gap = f"{smaller + 1}" + (f"-{larger - 1}" if larger - smaller > 2 else "")
            yield f"a gap between rows: {gap} players cannot start a game."
    for phase, length in (("day", ruleset.timers.day), ("night", ruleset.timers.night)):
        if length < SHORT_PHASE:
            yield f"a {phase} lasts only {length:g} seconds. For minutes, write {length:g}m."
    if ruleset.timers.night_min > ruleset.timers.night:
        yield "night_min is longer than night, so every night runs to its deadline."
    both, neither = [], []
    for row in ruleset.setups:
        finders = {len(cast & {"seer", "investigator"}) for cast in _casts(ruleset, row)}
        both += [str(row.players)] * (2 in finders)
        neither += [str(row.players)] * (0 in finders)
    if both:
        yield f"{', '.join(both)} players can get seer and investigator together, a strong village."
    if neither:
        yield f"{', '.join(neither)} players can get neither seer nor investigator."
    if (ruleset.assure or ruleset.never_together) and not any(r.blind for r in ruleset.setups):
        yield "'assure' and 'never_together' bind only rows with blind roles, and there is none."
    if ruleset.rules.night_waits_for == "actors" and any(row.discard for row in ruleset.setups):
        yield f"a night that waits only for actors can betray that no {WEREWOLF} was dealt."
