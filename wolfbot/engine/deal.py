"""Who holds which card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from wolfbot.engine.blind_draw import BlindDraws, blind_draws
from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.ruleset import Row, Ruleset
from wolfbot.engine.state import dice


class Deal(Struct, frozen=True):
    cards: tuple[Card, ...]
    aside: tuple[RoleId, ...]


def deal(ruleset: Ruleset, players: int, seed: int) -> Deal:
    row = ruleset.row_for(players)
    if row is None:
        raise ValueError(f"{ruleset.name} has no setup for {players} players")
    if row.one_of:
        weights = [variant.weight for variant in row.one_of]
        (row,) = dice(seed, "one_of").choices(row.outcomes(), weights)
    named = [*row.pack, *row.roles]
    if row.blind:
        named += blind_draws_of(ruleset, row).draw(dice(seed, "blind"))
    for index, draw in enumerate(row.draw):
        named += dice(seed, "draw", index).sample(less(ruleset.pool(draw.pool), named), draw.count)

    deck = _deck(ruleset, row, players, named)
    dice(seed, "seats").shuffle(deck)
    cards = _with_traits(ruleset, row, deck[:players], seed)
    return Deal(cards, ruleset.book.in_order([card.role for card in deck[players:]]))


def fixed_deal(ruleset: Ruleset, cards: Sequence[Card]) -> Deal:
    """A script's cards. What its row's deck has left over counts as put aside."""
    row = ruleset.row_for(len(cards))
    if not row or not row.discard or row.blind or row.has_secret_picks:
        return Deal(tuple(cards), ())
    deck = [card.role for card in _deck(ruleset, row, len(cards), row.pack + row.roles)]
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


def _deck(ruleset: Ruleset, row: Row, players: int, named: Sequence[RoleId]) -> list[Card]:
    book, stock = ruleset.book, ruleset.stock
    pack = [
        Card(stock.wolf, (role,)) if book[role].trait else Card(role)
        for role in named
        if book[role].pack
    ]
    deck = pack + [Card(stock.wolf)] * (row.wolves - len(pack))
    deck += [Card(role) for role in named if not book[role].pack]
    return deck + [Card(stock.plain)] * (players + row.discard - len(deck))


def _with_traits(ruleset: Ruleset, row: Row, cards: list[Card], seed: int) -> tuple[Card, ...]:
    book, stock = ruleset.book, ruleset.stock
    traits = [list(card.traits) for card in cards]
    wolves = [seat for seat, card in enumerate(cards) if book.is_wolf(card)]

    if len(wolves) > 1 and ruleset.alpha_chance and not any(map(book.leads, cards)):
        draw = dice(seed, "alpha")
        if draw.random() < ruleset.alpha_chance:
            traits[draw.choice(wolves)].insert(0, stock.leader)

    ungifted = [seat for seat in wolves if set(traits[seat]) <= {stock.leader}]
    pool = less(ruleset.ability_pool, (trait for card in cards for trait in card.traits))
    if count := min(row.abilities, len(ungifted), len(pool)):
        draw = dice(seed, "abilities")
        abilities = draw.sample(pool, count)
        for wolf, ability in zip(draw.sample(ungifted, count), abilities, strict=True):
            traits[wolf].append(ability)

    siblings = ruleset.siblings
    if siblings.chance and len(cards) >= siblings.min_players:
        draw, fit = dice(seed, "siblings"), _fit_for_kin(ruleset, cards, traits)
        if draw.random() < siblings.chance and len(fit) >= siblings.size:
            for seat in draw.sample(fit, siblings.size):
                traits[seat].append(stock.kin)
    return tuple(Card(card.role, tuple(own)) for card, own in zip(cards, traits, strict=True))


def _fit_for_kin(ruleset: Ruleset, cards: list[Card], traits: list[list[RoleId]]) -> list[int]:
    """Siblings vouch for each other, so neither may ever turn wolf."""
    book = ruleset.book
    if book.may_turn_others_wolf(chain((card.role for card in cards), *traits)):
        return []
    return [seat for seat, card in enumerate(cards) if book.may_be_kin(card.role)]
