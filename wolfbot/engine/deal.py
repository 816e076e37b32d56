"""Who holds which card, and what the table is told of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from wolfbot.engine.cards import ALPHA, SIBLING, VILLAGER, WEREWOLF, Card, RoleId
from wolfbot.engine.events import EVERYONE, Announced
from wolfbot.engine.roles import ROLES
from wolfbot.engine.rules import Row, Ruleset
from wolfbot.engine.state import dice


class Deal(Struct, frozen=True):
    cards: tuple[Card, ...]
    aside: tuple[RoleId, ...]


def deal(ruleset: Ruleset, players: int, seed: int) -> Deal:
    row = ruleset.row_for(players)
    if row is None:
        raise ValueError(f"{ruleset.name} has no setup for {players} players")
    drawn = dice(seed, "blind").choice(blind_draws(ruleset, row)) if row.blind else ()
    deck = _deck(row, players, drawn)
    dice(seed, "seats").shuffle(deck)
    roles = deck[:players]
    traits = _traits(ruleset, row, roles, seed)
    cards = tuple(Card(role, tuple(traits[seat])) for seat, role in enumerate(roles))
    return Deal(cards, _in_registry_order(deck[players:]))


def fixed_deal(ruleset: Ruleset, cards: Sequence[Card]) -> Deal:
    """A script's cards. What its row's deck has left over counts as put aside."""
    row = ruleset.row_for(len(cards))
    deck = _deck(row, len(cards), ()) if row and row.discard and not row.blind else []
    left_over = list((Counter(deck) - Counter(card.role for card in cards)).elements())
    fits = len(left_over) + len(cards) == len(deck)
    return Deal(tuple(cards), _in_registry_order(left_over) if fits else ())


@lru_cache(maxsize=256)
def blind_draws(ruleset: Ruleset, row: Row) -> tuple[tuple[RoleId, ...], ...]:
    """Every set of blind roles that the row may get."""
    if not row.blind:
        return ((),)

    def allowed(drawn: tuple[RoleId, ...]) -> bool:
        dealt = {*drawn, *row.roles}
        return all(dealt.intersection(group) for group in ruleset.assure) and all(
            len(dealt.intersection(group)) <= 1 for group in ruleset.never_together
        )

    pool = [role for role in ruleset.blind_pool if role not in row.roles]
    return tuple(filter(allowed, combinations(pool, row.blind)))


def announce(ruleset: Ruleset, dealt: Deal) -> Announced:
    players = len(dealt.cards)
    level = ruleset.rules.announce
    row = ruleset.row_for(players)
    discarding = next((each for each in ruleset.setups if each.discard), None)
    deck = row or discarding  # a script may seat a number that no row covers
    out = deck.discard if deck else 0
    wolves = deck.wolves if deck and out else sum(card.is_wolf for card in dealt.cards)

    roles: Sequence[RoleId] | None = None
    blind = 0
    if level == "roles" and not out:
        roles = [card.role for card in dealt.cards]
    elif deck and (out or level == "assured"):
        if level == "roles" and deck.blind and dealt.aside:
            roles = [*(card.role for card in dealt.cards), *dealt.aside]
        else:
            roles, blind = deck.roles, deck.blind

    named = _in_registry_order([role for role in roles or () if role not in (WEREWOLF, VILLAGER)])
    assured = ruleset.assure if blind and level == "assured" else ()
    return Announced(
        EVERYONE,
        players=players,
        wolves=wolves,
        roles=named,
        promised=tuple(group for group in assured if not set(group).intersection(named)),
        blind=blind,
        villagers=None if roles is None else max(0, players + out - wolves - len(named) - blind),
        out=out,
        peace=discarding is not None,
    )


def _deck(row: Row, players: int, drawn: Sequence[RoleId]) -> list[RoleId]:
    deck = [WEREWOLF] * row.wolves + [*row.roles, *drawn]
    return deck + [VILLAGER] * (players + row.discard - len(deck))


def _traits(ruleset: Ruleset, row: Row, roles: list[RoleId], seed: int) -> list[list[RoleId]]:
    traits: list[list[RoleId]] = [[] for _ in roles]
    wolves = [seat for seat, role in enumerate(roles) if role == WEREWOLF]
    others = [seat for seat, role in enumerate(roles) if role != WEREWOLF]

    if len(wolves) > 1 and ruleset.alpha_chance:
        draw = dice(seed, "alpha")
        if draw.random() < ruleset.alpha_chance:
            traits[draw.choice(wolves)].append(ALPHA)

    if count := min(row.abilities, len(wolves)):
        draw = dice(seed, "abilities")
        abilities = draw.sample(ruleset.ability_pool, count)
        for wolf, ability in zip(draw.sample(wolves, count), abilities, strict=True):
            traits[wolf].append(ability)

    siblings = ruleset.siblings
    if siblings.chance and len(roles) >= siblings.min_players:
        draw = dice(seed, "siblings")
        if draw.random() < siblings.chance:
            for seat in draw.sample(others, siblings.size):
                traits[seat].append(SIBLING)
    return traits


def _in_registry_order(roles: Sequence[RoleId]) -> tuple[RoleId, ...]:
    # Seat order would say who holds what.
    return tuple(sorted(roles, key=list(ROLES).index))
