"""When an honest player says what he is and what he has found."""

from wolfbot.computer.belief import claimed_role, guard_chance
from wolfbot.computer.mind import Mind
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat
from wolfbot.engine.moves import Choice, Claim, Report
from wolfbot.engine.view import View

_TRUSTS_HIS_GUARD = 0.8


def honest_claim(mind: Mind, view: View, endangered: list[Choice]) -> Claim | None:
    memory = mind.memory
    role, findings = memory.card.role, memory.found
    if role == memory.book.stock.plain and memory.siblings:
        role, findings = memory.book.stock.kin, dict.fromkeys(memory.siblings, False)
    if role == memory.book.stock.plain:
        return None
    earlier = memory.claims.get(mind.seat)
    if earlier and earlier.role == role:
        # A disguise that has slipped changes a report.
        untold = {
            s: is_wolf for s, is_wolf in findings.items() if earlier.reports.get(s) != is_wolf
        }
        return as_claim(mind, role, untold) if untold.keys() - memory.dead.keys() else None
    if _should_come_out(mind, view, role, findings, endangered):
        return as_claim(mind, role, findings)
    return None


def as_claim(mind: Mind, role: RoleId, findings: dict[Seat, bool]) -> Claim:
    # Only the side is told: a guardian's name would be a gift to the wolves.
    reports = [
        Report(s, mind.memory.book.stock.wolf if is_wolf else NOT_WOLF)
        for s, is_wolf in findings.items()
    ]
    return Claim(mind.seat, role, tuple(reports))


def rivals(mind: Mind, role: RoleId) -> list[Seat]:
    """The others who claim the role, or one that is never dealt with it."""
    slots = mind.lineup.slots
    return [
        seat
        for seat, claim in mind.memory.claims.items()
        if seat != mind.seat
        and (claimed := claimed_role(claim, mind.lineup)) in slots
        and slots[claimed] is slots.get(role)
        and not mind.memory.proven.get(seat)
    ]


def accusers(mind: Mind) -> list[Seat]:
    """Those whose claim says that I am a wolf."""
    claims = mind.memory.claims
    return [seat for seat, claim in claims.items() if claim.reports.get(mind.seat)]


def _should_come_out(
    mind: Mind, view: View, role: RoleId, findings: dict[Seat, bool], endangered: list[Choice]
) -> bool:
    memory, lineup = mind.memory, mind.lineup
    if mind.seat in memory.shown_roles:
        return False
    if mind.seat in endangered or view.public.condemned == mind.seat:
        return True
    if memory.claims and role in lineup.slots:
        others = rivals(mind, role)
        if len(others) >= lineup.slots[role].size and set(others) - memory.dead.keys():
            return True
    if mind.margin <= 1:
        return True
    living = [seat for seat in findings if seat not in memory.dead]
    if role == memory.book.stock.kin:  # vouches for the other
        return any(seat in endangered or seat in rivals(mind, role) for seat in living)
    if role not in lineup.finders:
        return False
    if any(findings[seat] for seat in living):
        return True
    if living and (mind.is_last_chance or set(living).intersection(endangered)):
        return True
    if not living:
        return False
    # Unguarded, he has one day in the open, so the cleared must be half of the table.
    return 2 * (len(living) + 1) >= len(view.public.alive) or mind.dares(
        _TRUSTS_HIS_GUARD * guard_chance(memory, lineup), "come out"
    )
