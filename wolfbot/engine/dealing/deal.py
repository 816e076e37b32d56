"""Who holds which card. Roles are drawn under constraints, and then statuses are laid on them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.dealing.draws import BlindDraws, blind_draws
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.role import VILLAGE
from wolfbot.engine.language.ruleset import Row, Ruleset
from wolfbot.engine.state import dice


class Deal(Struct, frozen=True):
    cards: tuple[Card, ...]
    aside: tuple[RoleId, ...]


def deal(ruleset: Ruleset, players: int, seed: int) -> Deal:
    row, book, draw = ruleset.row_for(players), ruleset.book, dice(seed, "deal")
    if row is None:
        raise ValueError(f"{ruleset.name} has no setup for {players} players")
    if row.one_of:
        (row,) = draw.choices(row.outcomes(), [variant.weight for variant in row.one_of])
    named = [*row.pack, *row.roles]
    if row.blind:
        named += blind_draws_of(ruleset, row).draw(draw)
    if row.wild:
        named += _wild_draws(ruleset, row, players, named, draw)
    else:
        for each in row.draw:
            pool = tuple(less(ruleset.pool(each.pool), named))
            named += blind_draws(pool, each.count, (), (), ()).draw(draw)
    deck = deck_of(ruleset, row, players, named)
    traits = [role for role in named if book[role].trait]
    plain_wolf = Card(ruleset.stock.wolf)
    _lay(deck, [role for role in traits if book[role].pack], plain_wolf.__eq__, draw)
    draw.shuffle(deck)
    cards = deck[:players]
    for kinds, is_fit in _layings(ruleset, row, cards, traits, draw):
        _lay(cards, kinds, is_fit, draw)
    return Deal(tuple(cards), book.in_order([card.role for card in deck[players:]]))


def fixed_deal(ruleset: Ruleset, cards: Sequence[Card]) -> Deal:
    """A script's cards. What its row's deck has left over counts as put aside."""
    row = ruleset.row_for(len(cards))
    if not row or not row.discard or row.blind or row.has_secret_picks:
        return Deal(tuple(cards), ())
    deck = [card.role for card in deck_of(ruleset, row, len(cards), row.pack + row.roles)]
    left_over = less(deck, (card.role for card in cards))
    fits = len(left_over) + len(cards) == len(deck)
    return Deal(tuple(cards), ruleset.book.in_order(left_over) if fits else ())


def blind_draws_of(ruleset: Ruleset, row: Row, *also: RoleId) -> BlindDraws:
    """With `also`, only the draws that give those roles."""
    assure = ruleset.assure + tuple((role,) for role in also)
    return blind_draws(ruleset.blind_pool, row.blind, row.roles, assure, ruleset.never_together)


def less(roles: Iterable[RoleId], taken: Iterable[RoleId]) -> list[RoleId]:
    """Each role that is taken removes one copy."""
    return list((Counter(roles) - Counter(taken)).elements())


def fits(book: RoleBook, trait: RoleId, card: Card) -> bool:
    """Whether a row's `traits` may lay it on this card."""
    kind = book[trait]
    is_allowed = not kind.fits or kind.fits.holds_for(book.words(card)) is not False
    if trait == book.stock.kin and not all(map(book.may_be_kin, card.parts)):
        return False
    return is_allowed and trait not in card.parts and (book.is_wolf(card) or not kind.pack)


def deck_of(ruleset: Ruleset, row: Row, players: int, named: Sequence[RoleId]) -> list[Card]:
    book, stock = ruleset.book, ruleset.stock
    deck = [Card(role) for role in named if not book[role].trait]
    deck += [Card(stock.wolf)] * (row.wolves - sum(map(book.is_wolf, deck)))
    return deck + [Card(stock.plain)] * (players + row.discard - len(deck))


def _wild_draws(
    ruleset: Ruleset, row: Row, players: int, named: Sequence[RoleId], draw: Random
) -> list[RoleId]:
    """The village's foes stay under half of the table, if a pool has anyone else to give."""
    book, drawn = ruleset.book, list[RoleId]()

    def is_a_foe(role: RoleId) -> bool:
        team = book.teams.get(book[role].team)
        return bool(team and team.id != VILLAGE and team.chat.holds_for(book.words(Card(role))))

    pools = [ruleset.pool(each.pool) for each in row.draw for _ in range(each.count)]
    for pool in sorted(pools, key=lambda pool: not all(map(is_a_foe, pool))):
        deck = deck_of(ruleset, row, players, [*named, *drawn])
        is_full = 2 * (sum(is_a_foe(card.role) for card in deck) + 1) >= players
        drawn.append(draw.choice([r for r in pool if not (is_full and is_a_foe(r))] or pool))
    return drawn


def _lay(
    cards: list[Card], kinds: Sequence[RoleId], is_fit: Callable[[Card], bool], draw: Random
) -> None:
    """Each on another card, and on none if there are too few."""
    seats = [seat for seat, card in enumerate(cards) if is_fit(card)]
    if len(seats) < len(kinds):
        return
    for seat, kind in zip(draw.sample(seats, len(kinds)), kinds, strict=True):
        cards[seat] = Card(cards[seat].role, (*cards[seat].traits, kind))


def _layings(
    ruleset: Ruleset, row: Row, cards: Sequence[Card], drawn: Sequence[RoleId], draw: Random
) -> Iterator[tuple[Sequence[RoleId], Callable[[Card], bool]]]:
    """The ruleset's keys, each as statuses and who may get them. `cards` grow in between."""
    book, stock, siblings = ruleset.book, ruleset.stock, ruleset.siblings
    may_have_a_leader = sum(map(book.is_wolf, cards)) > 1 and not any(map(book.leads, cards))
    if may_have_a_leader and draw.random() < ruleset.alpha_chance:
        yield [stock.leader], book.is_wolf

    def is_ungifted(card: Card) -> bool:
        return book.is_wolf(card) and set(card.traits) <= {stock.leader}

    pool = less(ruleset.ability_pool, (trait for card in cards for trait in card.traits))
    count = min(row.abilities, len(pool), sum(map(is_ungifted, cards)))
    yield draw.sample(pool, count), is_ungifted

    for trait in (*row.traits, *(role for role in drawn if not book[role].pack)):
        yield [trait], partial(fits, book, trait)

    # Siblings vouch for each other, so neither may ever turn wolf.
    is_wanted = len(cards) >= siblings.min_players and draw.random() < siblings.chance
    if is_wanted and not book.may_turn_others_wolf(part for card in cards for part in card.parts):
        yield [stock.kin] * siblings.size, lambda card: all(map(book.may_be_kin, card.parts))
