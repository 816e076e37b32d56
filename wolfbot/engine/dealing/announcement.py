"""What the table is told of the deal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.dealing.deal import Deal, less
from wolfbot.engine.events import EVERYONE, Announced, Drawn, Possibility
from wolfbot.engine.language.ruleset import Draw, Row, Ruleset, Variant


def announce(ruleset: Ruleset, dealt: Deal) -> Announced:
    players, level = len(dealt.cards), ruleset.rules.announce
    discarding = next((each for each in ruleset.setups if each.discard), None)
    row = ruleset.row_for(players) or discarding  # a script may seat a number that no row covers
    out = row.discard if row else 0
    wolves = row.wolves if row and out else sum(map(ruleset.book.is_wolf, dealt.cards))
    told = Announced(EVERYONE, players, wolves, (), (), 0, None, out, discarding is not None)

    is_open = level == "roles" and not (row and row.has_secret_picks)
    if is_open and (not out or (row and row.blind and dealt.aside)):
        laid = Counter(trait for card in dealt.cards for trait in card.traits)
        listed = (laid & Counter(row.traits if row else ())).elements()
        told = replace(told, traits=_shown(ruleset, listed))
        return _with_roles(ruleset, told, [*(card.role for card in dealt.cards), *dealt.aside], 0)
    if row and (out or level != "wolves"):
        return replace(promised_by(ruleset, row, players, wolves), peace=told.peace)
    return told


def promised_by(ruleset: Ruleset, row: Row, players: int, wolves: int | None = None) -> Announced:
    """Only what the row says, whatever was dealt. A script may seat another number of wolves."""
    wolves = row.wolves if wolves is None else wolves
    told = Announced(EVERYONE, players, wolves, (), (), 0, None, row.discard, False)
    told = _with_roles(ruleset, told, row.pack + row.roles, row.blind)
    told = replace(told, traits=_shown(ruleset, row.traits))
    if row.blind and ruleset.rules.announce == "assured":
        unmet = tuple(group for group in ruleset.assure if set(group).isdisjoint(told.roles))
        told = replace(told, promised=unmet)
    if not row.has_secret_picks:
        return told
    return replace(
        told,
        villagers=None,
        drawn=_drawn(ruleset, row.draw, () if row.wild else row.pack + row.roles),
        one_of=tuple(dict.fromkeys(_possibility(ruleset, row, each) for each in row.one_of)),
    )


def _with_roles(
    ruleset: Ruleset, told: Announced, roles: Sequence[RoleId], blind: int
) -> Announced:
    named = _worth_naming(ruleset, roles)
    others = sum(not ruleset.book[role].pack for role in named)
    villagers = max(0, told.players + told.out - told.wolves - others - blind)
    return replace(told, roles=named, blind=blind, villagers=villagers)


def _possibility(ruleset: Ruleset, row: Row, variant: Variant) -> Possibility:
    whole = row.with_variant(variant)
    drawn = _drawn(ruleset, variant.draw, whole.pack + whole.roles)
    if variant.blind:
        drawn += (Drawn(variant.blind, tuple(less(ruleset.blind_pool, whole.roles))),)
    roles = _worth_naming(ruleset, variant.pack + variant.roles)
    return Possibility(roles, drawn, _shown(ruleset, variant.traits))


def _drawn(ruleset: Ruleset, draws: Sequence[Draw], named: Sequence[RoleId]) -> tuple[Drawn, ...]:
    return tuple(Drawn(each.count, tuple(less(ruleset.pool(each.pool), named))) for each in draws)


def _shown(ruleset: Ruleset, traits: Iterable[RoleId]) -> tuple[RoleId, ...]:
    """Of a row's `traits`, those that are part of a card."""
    return ruleset.book.in_order([trait for trait in traits if ruleset.book[trait].on_card])


def _worth_naming(ruleset: Ruleset, roles: Sequence[RoleId]) -> tuple[RoleId, ...]:
    """The wolves' traits stay secret, and plain cards go without saying."""
    book, plain = ruleset.book, (ruleset.stock.wolf, ruleset.stock.plain)
    return book.in_order([role for role in roles if role not in plain and not book[role].trait])
