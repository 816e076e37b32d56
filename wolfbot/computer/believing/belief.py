"""Adds the possible deals up, to each seat's chance of being on each side."""

from msgspec import Struct

from wolfbot.computer.believing import conduct
from wolfbot.computer.believing.deals import possible_deals
from wolfbot.computer.believing.evidence import Evidence
from wolfbot.computer.believing.hands import A_WOLF, NO_WOLF, Hand
from wolfbot.computer.believing.scales import Scales
from wolfbot.computer.knowing.role_profile import Side
from wolfbot.engine.cards import Seat

Sides = dict[Side, float]
_TURNED_UNSEEN = 1e-4  # the least chance that a living player has become a foe


class Belief(Struct, frozen=True):
    wolf: list[float]  # each seat's chance of being a wolf
    honest: dict[Seat, float]  # the chance that each claim to a special role is true
    no_wolf: float
    sides: list[Sides]  # each living seat's chances


def believe(evidence: Evidence) -> Belief:
    memory, hands, deals = evidence.memory, evidence.hands, possible_deals(evidence)
    seats = range(hands.roles.players)
    dealt, scales = deals[0].cards.keys(), Scales(evidence, deals[0])
    weights = [scales.weigh(deal) for deal in deals]
    total = sum(weights) or 1.0  # a script's cards may fit no deal at all
    wolf = [share / total for share in scales.wolf]
    held: dict[Seat, dict[Hand, float]] = {
        seat: {} for seat in dealt if seat not in memory.dead or seat in evidence.claims
    }
    left: dict[Hand, float] = {}
    for deal, weight in zip(deals, weights, strict=True):
        share = weight / total
        for seat, chances in held.items():
            chances[deal.cards[seat]] = chances.get(deal.cards[seat], 0) + share
        for hand, chance in hands.chances(deal.deck, deal.wolves, deal.others).items():
            left[hand] = left.get(hand, 0) + share * chance
    left.pop(A_WOLF, None)

    honest = {
        seat: sum(p for hand, p in held[seat].items() if conduct.is_true_of(hands, role, hand))
        for seat, (role, _) in evidence.claims.items()
    }
    sides = _sides(evidence, held, left, wolf, honest)
    no_wolf = scales.no_wolf / total
    _find_the_last_foe(sides, evidence, no_wolf)
    wolf = [memory.proven.get(Seat(seat), sides[seat].get("wolf", 0.0)) for seat in seats]
    standing = {
        s: p
        for s, p in honest.items()
        if evidence.claims[s][1] is memory.claims[s] and s != evidence.me
    }
    return Belief(wolf, standing, no_wolf, sides)


def _sides(
    evidence: Evidence,
    held: dict[Seat, dict[Hand, float]],
    left: dict[Hand, float],
    wolf: list[float],
    honest: dict[Seat, float],
) -> list[Sides]:
    """A seat that no deal names holds one of the cards that are `left`, if he is no wolf."""
    hands, memory = evidence.hands, evidence.memory

    def as_sides(chances: dict[Hand, float]) -> Sides:
        sides: Sides = {}
        total = sum(chances.values()) or 1
        for hand, chance in chances.items():
            for side, share in hands.sides_now(hand):
                sides[side] = sides.get(side, 0) + chance * share / total
        return sides

    own: dict[Seat, dict[Hand, float]] = {}
    clues = [(seat, clue, 1.0) for seat, each in evidence.clues.items() for clue in each]
    for speaker, (role, _) in evidence.claims.items():
        clues += [(seat, clue, honest[speaker]) for seat, clue in evidence.said_by(speaker, role)]
    for seat, clue, trust in clues:
        if seat not in held and seat not in memory.dead:
            usual, chances = clue[NO_WOLF], own.get(seat, left)
            own[seat] = {h: p * (1 - trust + trust * clue[h] / usual) for h, p in chances.items()}

    stranger, found = as_sides(left), list[Sides]()
    for seat in map(Seat, range(hands.roles.players)):
        if seat in memory.dead:
            found.append({})
        elif seat in held:
            now = memory.shown_roles.get(seat)
            found.append(as_sides({now: 1} if now in hands.book.wolf_roles and now else held[seat]))
        else:
            others, rest = as_sides(own[seat]) if seat in own else stranger, 1 - wolf[seat]
            found.append({side: rest * chance for side, chance in others.items()})
            found[-1]["wolf"] = found[-1].get("wolf", 0) + wolf[seat]
    return found


def _find_the_last_foe(sides: list[Sides], evidence: Evidence, no_wolf: float) -> None:
    """The game goes on, so somebody is a foe, though it may take a change of role to explain it."""
    foes = sum([each.get("wolf", 0) + each.get("killer", 0) for each in sides])
    if foes > 0.9 - no_wolf:
        return
    suspects = [each for seat, each in enumerate(sides) if each and seat != evidence.me]
    scale = (1 - no_wolf) / (foes + _TURNED_UNSEEN * len(sides))
    for each in suspects:
        wolf, killer = (each.get("wolf", 0) + _TURNED_UNSEEN) * scale, each.get("killer", 0) * scale
        rest = max(0, 1 - wolf - killer)
        each.update({side: chance * rest for side, chance in each.items()})
        each["wolf"], each["killer"] = wolf, killer
