"""Whether a ruleset can be played at every size that it names."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from wolfbot.engine import game
from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.dealing.deal import blind_draws_of, deck_of, fits, less
from wolfbot.engine.dealing.draws import TooIntricate
from wolfbot.engine.events import Ended
from wolfbot.engine.language.role import VILLAGE, WOLVES, Role
from wolfbot.engine.language.ruleset import Row, Ruleset
from wolfbot.engine.phases.endings import check_victory
from wolfbot.files.problems import Node, Problems, Reason
from wolfbot.files.roles.teams import usual_stock
from wolfbot.files.scalars import MAX_PLAYERS

MAX_GROUPS = 50
_DEALS_TRIED = 8

_Keys = tuple[str, ...]  # that lead to a setting


class _RowFault(NamedTuple):
    text: str
    causes: Sequence[_Keys] = ()  # the settings that it depends on
    reason: Reason | None = None


def check_playable(ruleset: Ruleset, root: Node, rows: list[Node], problems: Problems) -> None:
    pool_faults = list(_pool_faults(ruleset))
    for path, fault in (*_setting_faults(ruleset), *pool_faults):
        problems.add(root.at(*path), f"{path[0]}: {fault}")
    placed = list(zip(ruleset.setups, rows, strict=True))
    for (earlier, at), (row, node) in combinations(placed, 2):
        if set(earlier.players.each()) & set(row.players.each()):
            clash = f"the rows for {row.players} and {earlier.players} (line {at.line}) overlap"
            problems.add(node, f"setups: {clash}. Give each number of players one row.")
    for row, node in placed:
        for fault, causes, reason in row_faults(ruleset, row, with_draws=not pool_faults):
            settings = [at for keys in causes if (at := root.at(*keys)) is not root]
            is_a_guess = any(at in problems.misread for at in (node.at("roles"), *settings))
            if not (causes and is_a_guess):
                # For an inherited row, the setting that broke it is the one to mend.
                blamed = next((at for at in (node, *settings) if at.file == root.file), node)
                problems.add(blamed, f"setups: the row for {row.players} players {fault}", reason)
    if problems.found or not _has_own_ends(ruleset):
        return
    for row, node in placed:
        if why := _ending_at_the_deal(ruleset, row):
            mend = "Change who is dealt, or the 'if' of that ending."
            fault = f"the row for {row.players} players would be over at once"
            text = f"setups: {fault}, by the ending '{why}'. {mend}"
            problems.add(node, text, Reason("over_at_once"))


def row_faults(ruleset: Ruleset, row: Row, with_draws: bool = True) -> Iterator[_RowFault]:
    """Checks the row with each entry of its `one_of` in turn."""
    for outcome in row.outcomes():
        yield from _card_faults(ruleset, outcome)
        yield from _trait_faults(ruleset, outcome)
        if with_draws:
            yield from _draw_faults(ruleset, outcome)


def is_playable(ruleset: Ruleset, row: Row) -> bool:
    """With this row in place of the ruleset's own."""
    if any(row_faults(ruleset, row)):
        return False
    return not (
        _has_own_ends(ruleset) and _ending_at_the_deal(replace(ruleset, setups=(row,)), row)
    )


def _has_own_ends(ruleset: Ruleset) -> bool:
    """With only the usual ones, counting the wolves is enough."""
    by_roles = any(role.endings and not role.goal for role in ruleset.roles)
    return by_roles or ruleset.stock.endings != usual_stock().endings


def _ending_at_the_deal(ruleset: Ruleset, row: Row) -> str:
    """The ending that holds in every one of a few deals, at either end of the row's sizes."""

    def ending(players: int, seed: int) -> str:
        state, events = game.start(ruleset, players, seed)
        if state.phase != "over":
            check_victory(state, events)
        return next((event.why for event in events if isinstance(event, Ended)), "")

    for players in (row.players.least, row.players.most):
        if all(ending(players, seed) for seed in range(_DEALS_TRIED)):
            return ending(players, 0)
    return ""


def _setting_faults(ruleset: Ruleset) -> Iterator[tuple[_Keys, str]]:
    timers, book, stock = ruleset.timers, ruleset.book, ruleset.stock
    for name, length in (("day", timers.day), ("night", timers.night)):
        if length <= 0:
            yield ("timers", name), f"a {name} of no length cannot be played. Lengthen it."
    if ruleset.siblings.size < 2:
        yield ("siblings", "size"), "it takes two to be siblings. Set size to 2 or more."
    for role, pack, trait in (
        (stock.wolf, True, False),
        (stock.plain, False, False),
        (stock.leader, True, True),
        (stock.kin, False, True),
    ):
        if (book[role].pack, book[role].trait) != (pack, trait):
            needs = f"'pack: {pack}' and 'trait: {trait}'".lower()
            yield (
                ("roles", role),
                f"the bot deals {role} without being asked, so it must keep {needs}.",
            )


def _pool_faults(ruleset: Ruleset) -> Iterator[tuple[_Keys, str]]:
    for key, groups in (("assure", ruleset.assure), ("never_together", ruleset.never_together)):
        if len(groups) > MAX_GROUPS:
            yield (key,), f"more groups than the limit of {MAX_GROUPS}. Use fewer."
    lists = [
        ("blind_pool", ruleset.blind_pool),
        ("ability_pool", ruleset.ability_pool),
        *(("assure", group) for group in ruleset.assure),
        *(("never_together", group) for group in ruleset.never_together),
    ]
    for key, roles in lists:
        for name in dict.fromkeys(roles):
            role = ruleset.book[name]
            if key == "ability_pool":
                belongs, kind = role.trait and role.pack and not role.leads, "wolves' abilities"
            else:
                belongs = not role.trait and not role.pack and name != ruleset.stock.plain
                kind = "special roles outside the pack"
            if not belongs:
                yield (key,), f"{name} does not belong here. Use only {kind}."
            elif roles.count(name) > 1:
                yield (key,), f"{name} is listed twice. Remove one."


def _card_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    seats, book = row.players.least, ruleset.book
    for key, roles in (("roles", row.roles), ("pack", row.pack)):
        for name in dict.fromkeys(roles):
            if book[name].pack != (key == "pack") or (book[name].trait and not book[name].pack):
                proper = _dealt_by(ruleset, book[name])
                is_ally = key == "pack" and book[name].team == "wolves"
                other = ", or give the role 'pack: true'" if is_ally else ""
                yield _RowFault(f"lists {name} in '{key}'. Deal it with {proper} instead{other}.")
    has_a_foe = any(book[name].team in book.teams.keys() - {VILLAGE, WOLVES} for name in row.roles)
    if row.wolves < 1 and not has_a_foe:
        yield _RowFault("has no wolf. Set 'wolves' to 1 or more.", reason=Reason("no_wolf"))
    if 2 * row.wolves >= seats and set(usual_stock().endings) <= set(ruleset.stock.endings):
        yield _RowFault(
            f"would be over at once, as {row.wolves} wolves are at least half of {seats} players."
            f" Deal {(seats - 1) // 2} at most.",
            reason=Reason("over_at_once"),
        )
    special = len(row.pack) + _most_drawn(ruleset, row, wolves=True)
    if special > row.wolves and not row.wild:
        yield _RowFault(
            f"can deal {special} special wolves to a pack of {row.wolves}."
            " Raise 'wolves', which counts them too, or deal fewer."
        )
    cards = row.wolves + len(row.roles) + row.blind + _most_drawn(ruleset, row, wolves=False)
    cards = _most_wild_cards(ruleset, row) if row.wild else cards
    if cards > seats:
        fault = f"has more cards ({cards}) than seats ({seats}). Remove some, or seat more players."
        yield _RowFault(fault, reason=Reason("too_many"))
    if row.discard > MAX_PLAYERS:
        yield _RowFault(f"discards more than the limit of {MAX_PLAYERS} cards. Lower 'discard'.")
    if row.abilities > row.wolves:
        yield _RowFault(f"has more abilities ({row.abilities}) than wolves. Lower 'abilities'.")
    if sum(book[name].leads for name in row.pack) > 1:
        yield _RowFault("has two leaders in its 'pack'. Remove one.", reason=Reason("two_leaders"))


def _dealt_by(ruleset: Ruleset, role: Role) -> str:
    if not role.pack:
        return "the row's 'traits'" if role.trait else "'roles'"
    if role.trait:
        return "'pack' or 'alpha_chance'" if role.leads else "'pack' or 'abilities'"
    return "'wolves'" if role.id == ruleset.stock.wolf else "'pack'"


def _most_drawn(ruleset: Ruleset, row: Row, wolves: bool) -> int:
    def takes_a_seat(role: Role) -> bool:
        return role.pack if wolves else not role.pack and not role.trait

    pools = (
        (draw.count, map(ruleset.book.__getitem__, ruleset.pool(draw.pool))) for draw in row.draw
    )
    return sum(min(count, sum(map(takes_a_seat, pool))) for count, pool in pools)


def _most_wild_cards(ruleset: Ruleset, row: Row) -> int:
    pools = [
        [ruleset.book[r] for r in ruleset.pool(d.pool)] for d in row.draw for _ in range(d.count)
    ]
    seats = sum(not all(role.trait for role in pool) for pool in pools)
    sure_wolves = sum(all(role.pack and not role.trait for role in pool) for pool in pools)
    return max(row.wolves - sure_wolves, len(row.pack)) + len(row.roles) + row.blind + seats


def _fitting_seats(ruleset: Ruleset, row: Row, trait: RoleId) -> int:
    """At best, at the row's smallest table."""
    book, others = ruleset.book, tuple(set(row.traits) - {trait})

    def is_fit(role: RoleId) -> bool:
        return fits(book, trait, Card(role)) or fits(book, trait, Card(role, others))

    deck = deck_of(ruleset, row, row.players.least, row.pack + row.roles)
    drawn = sum(min(count, sum(map(is_fit, pool))) for count, pool in ruleset.draws_of(row))
    return sum(is_fit(card.role) for card in deck) + drawn


def _trait_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    if len(less(ruleset.ability_pool, row.pack)) < row.abilities <= row.wolves:
        fault = f"draws {row.abilities} from an 'ability_pool' that is too small. Add to the pool."
        yield _RowFault(fault, [("ability_pool",)])
    for trait in dict.fromkeys(row.traits):
        if (wanted := row.traits.count(trait)) > (seats := _fitting_seats(ruleset, row, trait)):
            fault = f"lists {wanted} {trait} in 'traits', but it fits {seats} of the seats"
            mend = "Deal a role that it fits, or list fewer."
            yield _RowFault(f"{fault}. {mend}", reason=Reason("fits_nobody", role=trait))
    siblings = ruleset.siblings
    fewest = max(row.players.least, siblings.min_players)
    fit = fewest - row.wolves - sum(not ruleset.book.may_be_kin(role) for role in row.roles)
    if siblings.chance and fewest <= row.players.most and siblings.size > fit:
        fault = f"has too few non-wolves for {siblings.size} siblings. Raise 'min_players'."
        yield _RowFault(fault, [("siblings", "size"), ("siblings", "min_players")])


def _draw_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    earlier = [(row.blind, ruleset.blind_pool)]
    for draw in row.draw:
        pool = less(ruleset.pool(draw.pool), row.pack + row.roles)
        # At worst, each earlier draw has taken all that it can from this pool.
        gone = sum(min(count, sum(role in pool for role in other)) for count, other in earlier)
        can_run_out = not ruleset.pool(draw.pool) if row.wild else draw.count > len(pool) - gone
        if can_run_out:
            fault = f"draws {draw.count} from the pool '{draw.pool}', which can run out"
            text = f"{fault}, as no role is dealt twice. Add to the pool."
            yield _RowFault(text, [("pools", draw.pool)])
        earlier.append((draw.count, tuple(pool)))
    try:
        yield from _blind_faults(ruleset, row)
    except TooIntricate:
        fault = "has groups in 'assure' and 'never_together' that overlap too much. Use fewer."
        yield _RowFault(fault, [("assure",), ("never_together",)])


def _blind_faults(ruleset: Ruleset, row: Row) -> Iterator[_RowFault]:
    book = ruleset.book
    if row.blind > len(less(ruleset.blind_pool, row.roles)):
        fault = f"draws {row.blind} from a 'blind_pool' that is too small. Add to the pool."
        yield _RowFault(fault, [("blind_pool",)])
    elif row.blind and not blind_draws_of(ruleset, row).count:
        fault = "has no draw that meets both 'assure' and 'never_together'. Loosen one of them."
        yield _RowFault(fault, [("assure",), ("never_together",), ("blind_pool",)])
    elif not ruleset.timers.gallows:
        needy = [r.id for r in book.roles.values() if any(a.when == ("gallows",) for a in r.chosen)]
        for role in (role for role in needy if _can_deal(ruleset, row, role)):
            fault = (
                f"can deal the {role}, who needs a gallows pause."
                f" Set 'timers: {{gallows: 20}}', or leave the {role} out."
            )
            causes = [("timers", "gallows"), ("blind_pool",)]
            yield _RowFault(fault, causes, Reason("no_gallows", role=role))


def _can_deal(ruleset: Ruleset, row: Row, role: RoleId) -> bool:
    if role in row.pack + row.roles or any(role in ruleset.pool(draw.pool) for draw in row.draw):
        return True
    return row.blind > 0 and blind_draws_of(ruleset, row, role).count > 0
