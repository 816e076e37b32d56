"""What the public record holds for and against a claim, the weightiest first."""

from collections.abc import Iterator

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.from_the_record import verdicts
from wolfbot.computer.conversation.stances import believes
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark


def flaws(mind: Mind, claimer: Seat) -> list[Remark]:
    return [*_flaws(mind, claimer)] if claimer in mind.memory.claims else []


def merits(mind: Mind, seat: Seat) -> list[Remark]:
    """Also what speaks for a player who has claimed nothing."""
    me = mind.seat
    found = [*_merits(mind, seat)] if believes(mind, seat) else []
    return [*found, *(Remark(me, "good_vote", None, wolf) for wolf in convicted_by(mind, seat))]


def convicted_by(mind: Mind, voter: Seat) -> list[Seat]:
    """The proven wolves whom he helped to lynch."""
    proven = mind.memory.proven
    return [
        seat for seat, each in verdicts(mind).items() if proven.get(seat) and voter in each.voters
    ]


def failed_findings(mind: Mind, claimer: Seat) -> list[Seat]:
    reports, proven = mind.memory.claims[claimer].reports, mind.memory.proven
    return [seat for seat, is_wolf in reports.items() if proven.get(seat, is_wolf) != is_wolf]


def shown_holders(mind: Mind, claimer: Seat) -> list[Seat]:
    """The others who have been shown to have the special role that he claims."""
    memory, role = mind.memory, mind.memory.claims[claimer].role
    shown = (seat for seat, each in memory.shown_roles.items() if each == role)
    return [seat for seat in shown if seat != claimer and role != memory.book.stock.plain]


def rivals_of(mind: Mind, claimer: Seat) -> list[Seat]:
    """The others who claim his role, or one that rules it out, in the order of their claims."""
    memory, role = mind.memory, mind.memory.claims[claimer].role
    if role is None or role == memory.book.stock.plain:
        return []
    left = mind.roles_left.expected_roles
    ruled_out = left.holders.keys() - left.without(role).holders.keys()  # never dealt beside it
    same = (seat for seat, claim in memory.claims.items() if claim.role in {role, *ruled_out})
    return [seat for seat in same if seat != claimer and seat not in memory.shown_roles]


def _came_before(mind: Mind, one: Seat, other: Seat) -> bool:
    order = list(mind.memory.claims)
    return order.index(one) < order.index(other)


def _flaws(mind: Mind, claimer: Seat) -> Iterator[Remark]:
    me, claim, rivals = mind.seat, mind.memory.claims[claimer], rivals_of(mind, claimer)
    for seat in failed_findings(mind, claimer):
        yield Remark(me, "finding_failed", None, seat)
    for seat in shown_holders(mind, claimer):
        yield Remark(me, "role_taken", None, seat, claim.role)
    if me in rivals:
        yield Remark(me, "my_role", role=mind.memory.claims[me].role)
    if claim.reports.get(me):
        yield Remark(me, "framed_me")
    for rival in rivals:
        if rival != me and _came_before(mind, rival, claimer):
            yield Remark(me, "came_second", None, rival)
    if claim.occasion.under_fire:
        yield Remark(me, "came_cornered")


def _merits(mind: Mind, claimer: Seat) -> Iterator[Remark]:
    me, memory, rivals = mind.seat, mind.memory, rivals_of(mind, claimer)
    claim = memory.claims[claimer]
    for seat, is_wolf in claim.reports.items():
        if is_wolf and memory.proven.get(seat):
            yield Remark(me, "finding_held", None, seat)
    if rivals and _came_before(mind, claimer, rivals[0]):
        yield Remark(me, "came_first", None, rivals[0])
    if claim.role and not (rivals or shown_holders(mind, claimer)):
        yield Remark(me, "undisputed", role=claim.role)
