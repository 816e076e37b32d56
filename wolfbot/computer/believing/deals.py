"""The deals that may have been made, each weighed by how well it fits the evidence.

A deal gives a card to every seat where few are unknown. Otherwise it gives one to each player who
has claimed a role, and stands for all the ways of dealing the rest, which are summed.
"""

from heapq import nlargest
from operator import itemgetter

from msgspec import Struct

from wolfbot.computer.believing.evidence import Evidence
from wolfbot.computer.believing.hands import A_WOLF, NO_WOLF, Clue, Hand
from wolfbot.computer.knowing.expected_roles import ExpectedRoles
from wolfbot.engine.cards import RoleId, Seat

MOST_DEALS = 8
_FEW_SEATS = 4  # with no more unknown than this, every deal is kept, up to `MOST_WHOLE_DEALS`
MOST_WHOLE_DEALS = 48
_NEGLIGIBLE = 1e-3  # beside the best deal
_HONEST = ("village", "finder", "bystander")
_CAME_BY_THE_ROLE = 0.001  # through a change that no card accounts for


class Deal(Struct):
    weight: float
    promise: float  # a guess at what the seats yet to be dealt will do to the weight
    cards: dict[Seat, Hand]
    deck: ExpectedRoles  # what is left
    wolves: int  # how many have been dealt from the deck
    others: int
    clues: list[tuple[Seat, Clue]]  # that hold in this deal alone


def possible_deals(evidence: Evidence) -> list[Deal]:
    hands, fixed = evidence.hands, evidence.shown | evidence.known
    unknown = [Seat(seat) for seat in range(hands.roles.players) if seat not in fixed]
    is_whole = len(unknown) <= _FEW_SEATS
    first = Deal(1, 1, fixed, hands.deck, 0, 0, [])
    for kind in evidence.known.values():
        hand = hands.of(kind)
        first.deck = first.deck.without(hand)
        first.wolves += hand == A_WOLF
        first.others += hand != A_WOLF
    for seat, kind in fixed.items():
        if is_whole or seat in evidence.claims:
            said = _said(evidence, seat, A_WOLF if hands.book[kind].pack else kind, is_whole)
            first.clues += [(target, clue) for target, clue in said if target not in fixed]

    # Finders come first, since their claims weigh most.
    claimers = [seat for seat in evidence.claims if seat not in fixed]
    claimers.sort(key=lambda seat: hands.side[evidence.claims[seat][0]] != "finder")
    rest = [seat for seat in unknown if seat not in claimers] if is_whole else []
    rate = min(0.9, max(0.01, (hands.cards[True] - first.wolves) / max(1, len(unknown))))
    deals = [first]
    for seat in (*claimers, *rest):
        deals = _deal_to(seat, deals, evidence, rate, is_whole)
    return deals


def _said(evidence: Evidence, seat: Seat, hand: Hand, is_whole: bool) -> list[tuple[Seat, Clue]]:
    return evidence.said_by(seat, hand) + (evidence.voted_by(seat, hand) if is_whole else [])


def _deal_to(
    seat: Seat, deals: list[Deal], evidence: Evidence, rate: float, is_whole: bool
) -> list[Deal]:
    """Tries each hand for him in each deal, and keeps the best. `rate` is the share of wolves."""
    hands, own = evidence.hands, evidence.clues.get(seat, ())
    claimed: RoleId | None = evidence.claims[seat][0] if seat in evidence.claims else None
    is_undealt = claimed is not None and claimed not in hands.roles.expected_roles.holders

    def expected(clue: Clue) -> float:
        return rate * clue[A_WOLF] + (1 - rate) * clue[NO_WOLF]

    options: dict[Hand, tuple[float, float, list[tuple[Seat, Clue]]]] = {}
    # A villager's lie is too rare for it to matter which villager he is, unless few cards are left.
    filler = hands.of(hands.book.stock.plain)
    possible = [
        hand
        for hand in hands.expected
        if is_whole
        or hand == filler
        or hands.side[hand] not in _HONEST
        or hand in hands.left.changes
        or (claimed and hands.may_be(hand, claimed))
    ]
    for hand in (*possible, *([claimed] if claimed and is_undealt else ())):
        fit = evidence.wolf_odds[seat] if hand == A_WOLF else 1.0
        for clue in own:
            fit *= clue[hand]
        options[hand] = (
            fit,
            rate if hand == A_WOLF else 1 - rate,
            _said(evidence, seat, hand, is_whole),
        )

    tried = []
    for deal in deals:
        cards, chances = deal.cards, hands.chances(deal.deck, deal.wolves, deal.others)
        on_him = [clue for target, clue in deal.clues if target == seat]
        before = deal.promise
        for clue in on_him:
            before /= expected(clue)
        for hand, (fit, share, said) in options.items():
            if not (
                chance := chances.get(hand, _CAME_BY_THE_ROLE * (hand == claimed and is_undealt))
            ):
                continue
            weight, promise = deal.weight * chance * fit, before * share
            for clue in on_him:
                weight *= clue[hand]
            for target, clue in said:
                if target in cards:
                    weight *= clue[cards[target]]
                else:
                    promise *= expected(clue)
            tried.append((weight * promise, weight, promise, deal, hand))

    kept = nlargest(MOST_WHOLE_DEALS if is_whole else MOST_DEALS, tried, key=itemgetter(0))
    best = kept[0][0] or 1.0  # many claims would underflow
    return [
        Deal(
            weight / best,
            promise,
            deal.cards | {seat: hand},
            deal.deck.without(hand),
            deal.wolves + (hand == A_WOLF),
            deal.others + (hand != A_WOLF),
            [each for each in (*deal.clues, *options[hand][2]) if each[0] != seat],
        )
        for rank, weight, promise, deal, hand in kept
        if is_whole or rank >= _NEGLIGIBLE * best or rank == kept[0][0]
    ]
