"""A wolf's false claims, made at the moments when an honest player makes true ones."""

from wolfbot.computer.claims import accusers, as_claim, rivals
from wolfbot.computer.mind import Mind
from wolfbot.computer.role_kinds import (
    is_fatal_at_a_wolfs_door,
    kills_wolves,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Choice, Claim
from wolfbot.engine.view import View

_WHEN_NAMED = 0.6
_FOR_A_PACKMATE = 0.05
_WHEN_CORNERED = 0.5
_FOR_THE_WIN = 0.25
_UNPROVOKED = 0.01
_FRAMES_SOMEONE = 0.35


def bluff(mind: Mind, view: View, endangered: list[Choice]) -> Claim | None:
    memory = mind.memory
    if earlier := memory.claims.get(mind.seat):
        refuted = any(memory.proven.get(s, said) != said for s, said in earlier.reports.items())
        if earlier.role in mind.lineup.finders and earlier.day < memory.day and not refuted:
            return _invent(mind, view, earlier.role, frame=_wants_to_frame(mind))
        return None

    free = _free_roles(mind)
    finders = [role for role in free if role in mind.lineup.finders]
    if finders and memory.tolls and mind.dares(_urge_to_find(mind, finders[0]), "bluff"):
        # Take the role that the rival has taken, so that one of us must be lying.
        theirs = [memory.claims[seat].role for seat in rivals(mind, finders[0])]
        role = next((role for role in finders if role in theirs), finders[0])
        return _invent(mind, view, role, frame=not theirs)
    if free and mind.seat in endangered and mind.dares(_WHEN_CORNERED, "cornered"):
        # At worst it draws the true holder into the open.
        role = min(free, key=lambda role: (len(rivals(mind, role)), mind.lineup.chance[role]))
        if role in finders or any(map(is_fatal_at_a_wolfs_door, memory.book[role].chosen)):
            return _invent(mind, view, role, frame=False) or Claim(mind.seat, role)
        return Claim(mind.seat, role)
    return None


def _free_roles(mind: Mind) -> list[RoleId]:
    """Those that no death has shown and no packmate has claimed."""
    memory, slots = mind.memory, mind.lineup.slots
    used = [slots.get(role) for role in memory.shown_roles.values()]
    for mate in memory.pack:
        if mate in memory.claims and (role := memory.claims[mate].role):
            used.append(slots.get(role))
    return [
        r
        for r, slot in slots.items()
        if r != mind.memory.book.stock.kin and used.count(slot) < slot.size
    ]


def _urge_to_find(mind: Mind, role: RoleId) -> float:
    memory = mind.memory
    if kills_wolves(memory.book[role]):  # such a finder kills a wolf, and never just names him
        return 0
    others = rivals(mind, role)
    if not others:
        return _FOR_THE_WIN if mind.is_last_chance else _UNPROVOKED
    # A holder would have answered a rival on the same day.
    fresh = [s for s in others if s not in memory.dead and memory.claims[s].night == memory.night]
    if set(fresh).intersection(accusers(mind)):
        return _WHEN_NAMED
    if fresh:
        return _FOR_THE_WIN if mind.is_last_chance else _FOR_A_PACKMATE
    return 0


def _wants_to_frame(mind: Mind) -> bool:
    return mind.is_last_chance or mind.dares(_FRAMES_SOMEONE, "frame")


def _invent(mind: Mind, view: View, role: RoleId, frame: bool) -> Claim | None:
    """One report for each night so far, and none that a death has shown to be false."""
    memory, whim = mind.memory, mind.whims
    earlier = memory.claims.get(mind.seat)
    told = earlier.reports if earlier else {}
    contenders = [seat for seat in rivals(mind, role) if seat not in memory.dead]
    wolves_named = sum(told.values()) + sum(seat not in told for seat in contenders)
    wolves_named += sum(is_wolf and seat not in told for seat, is_wolf in memory.proven.items())

    unreported = [s for s in view.public.alive if s != mind.seat and s not in (*told, *contenders)]
    unreported.sort(key=whim.__getitem__)
    findings: dict[Seat, bool] = {}
    prey = [seat for seat in unreported if seat not in memory.pack and seat not in memory.proven]
    fresh = [seat for seat in contenders if seat not in told and seat not in memory.pack]
    if fresh and not earlier and role in mind.lineup.finders:
        findings[fresh[0]] = True  # so that his word and mine weigh the same
    elif (
        frame and prey and wolves_named < mind.lineup.wolves and not kills_wolves(memory.book[role])
    ):
        findings[mind.prime_suspect(prey)] = True
    # To clear a packmate whom the rival has named would tie our fates together.
    named = {s for rival in contenders for s, wolf in memory.claims[rival].reports.items() if wolf}
    cleared = [seat for seat in unreported if seat not in findings and seat not in named]
    cleared += [seat for seat, is_wolf in memory.proven.items() if not is_wolf and seat not in told]
    due = len(memory.tolls) - len(told)
    if due <= 0:
        return None
    findings = dict.fromkeys(cleared[: due - len(findings)], False) | findings
    return as_claim(mind, role, findings) if findings else None
