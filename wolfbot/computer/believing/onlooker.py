"""At a large table most players know no more than an onlooker, so they share one belief."""

from msgspec.structs import replace

from wolfbot.computer.believing.belief import Belief, believe
from wolfbot.computer.believing.evidence import Evidence
from wolfbot.engine.cards import Seat

_LARGE = 9  # living players
_latest: dict[object, Belief] = {}  # for the last evidence that was asked about


def believe_or_share(evidence: Evidence) -> Belief:
    if not _is_an_onlooker(evidence):
        return believe(evidence)
    me, memory = evidence.memory.seat, evidence.memory
    evidence.known, evidence.me = {}, None
    claims = [(s, role, c, c is memory.claims[s]) for s, (role, c) in evidence.claims.items()]
    key = (
        evidence.hands,
        *evidence.wolf_odds,
        *(tuple(each.items()) for each in (memory.proven, memory.shown_roles, evidence.habits)),
        tuple(memory.dead),
        memory.openings.count if evidence.habits else 0,
        tuple((seat, *map(id, clues)) for seat, clues in evidence.clues.items()),
        tuple(
            (s, r, now, c.outdated, *c.reports.items(), *c.named.items()) for s, r, c, now in claims
        ),
    )
    if key not in _latest:
        _latest.clear()
        _latest[key] = believe(evidence)
    return _without(_latest[key], me)


def _is_an_onlooker(evidence: Evidence) -> bool:
    """Whether all that I can add to the public record is that I am no wolf."""
    memory, me, hands = evidence.memory, evidence.memory.seat, evidence.hands
    if hands.roles.players - len(memory.dead) < _LARGE or evidence.known.keys() != {me}:
        return False
    if me in memory.claims or hands.roles.profiles[evidence.known[me]].lies:
        return False
    if hands.book[evidence.known[me]].pack or evidence.has_findings:
        return False
    deck = hands.left.expected_roles
    others = deck.without(evidence.known[me]).holders
    return not any(
        me in claim.reports or (role in deck.holders and role not in others)
        for role, claim in evidence.claims.values()
    )


def _without(shared: Belief, me: Seat) -> Belief:
    """My chance of being a wolf goes to the others, most of it to the most doubtful."""
    doubts = [0 if seat == me else p * (1 - p) for seat, p in enumerate(shared.wolf)]
    gain = min(1, shared.wolf[me] / (sum(doubts) or 1))
    wolf, sides = list(shared.wolf), list(shared.sides)
    for seat, doubt in enumerate(doubts):
        if doubt > 0:
            rest = 1 - gain * wolf[seat]
            wolf[seat] += gain * doubt
            sides[seat] = {side: chance * rest for side, chance in sides[seat].items()}
            sides[seat]["wolf"] = wolf[seat]
    wolf[me], sides[me] = 0, {"village": 1}
    return replace(shared, wolf=wolf, sides=sides)
