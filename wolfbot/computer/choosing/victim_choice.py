"""Chooses whom to kill, for a wolf or for a loner who wins by being the last alive."""

from collections.abc import Sequence

from wolfbot.computer.believing.evidence import claimed_role
from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.honest_claims import rivals
from wolfbot.computer.conversation.promises import planned_scapegoat, planned_victim
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.talk.acts import STANCES

_SPARES_AN_ALLY = 0.95
_LIKELY = 0.5


def choose_victim(mind: Mind, targets: Sequence[Seat]) -> Seat:
    whim, targets = mind.whims, _as_wished(mind, targets)
    if mind.overlooks("kill"):
        return max(targets, key=whim.__getitem__)
    worths = _for_a_majority(mind, targets) or victim_worths(mind, targets)
    return max(targets, key=lambda seat: worths[seat] * whim[seat])


def _for_a_majority(mind: Mind, targets: Sequence[Seat]) -> dict[Seat, float]:
    """If one more death lets us and an ally outvote the rest, it only matters that he lives, and
    that nobody who knows better is left to pose as one of us."""
    memory = mind.memory
    if not memory.is_wolf or memory.has_crossed_love or mind.margin != 2 or mind.guard_chance:
        return {}
    if not mind.roles_left.liars or sum(map(mind.friendship, targets)) < _LIKELY:
        return {}
    sides = mind.real.sides
    return {
        seat: (1 - mind.friendship(seat)) ** 4 * (1 + sides[seat].get("finder", 0))
        for seat in targets
    }


def _as_wished(mind: Mind, targets: Sequence[Seat]) -> Sequence[Seat]:
    """Narrows the targets to the one that the pack's talk has settled on, or else that a person
    proposed last. If there is none, it leaves out those whom he wants spared or lynched."""
    if (settled := planned_victim(mind)) is not None and settled in targets:
        return [settled]
    scapegoat = planned_scapegoat(mind)
    targets = [seat for seat in targets if seat != scapegoat] or targets
    urged = [act for _, act in mind.memory.pack_heard if act.verb in STANCES]
    verbs = {act.target: act.verb for act in urged}
    for act in reversed(urged):
        if act.target is not None and act.target in targets and verbs[act.target] == "accuse":
            return [act.target]
    return [seat for seat in targets if seat not in verbs] or targets


def victim_worths(mind: Mind, targets: Sequence[Seat]) -> dict[Seat, float]:
    """Says what each target's death is worth to me. A plain villager's is about 1.5."""
    memory, possible_roles, threat = mind.memory, mind.possible_roles, mind.threat
    roles = {seat: claimed_role(claim, possible_roles) for seat, claim in memory.claims.items()}
    guarded = mind.guard_chance
    if any(roles.get(seat) in possible_roles.protectors for seat in targets):
        guarded = 1
    spoken_for = [role for seat, role in roles.items() if seat not in memory.pack]
    holders = mind.roles_left.expected_roles.holders
    hidden = any(
        r in holders and r not in spoken_for
        for r in (*possible_roles.finders, *possible_roles.protectors)
    )
    may_be_a_friend = memory.profile.aim == "wolves" and mind.roles_left.liars
    most = max([threat[seat] for seat in targets])

    def worth(seat: Seat) -> float:
        # Those whom the village trusts cannot be lynched, so they must be killed.
        value = 2 - threat[seat] / most
        role, seen = roles.get(seat), memory.seen_roles.get(seat) or memory.shown_roles.get(seat)
        known = seen or role
        profile = memory.profiles.get(known) if known else None
        if seen in possible_roles.finders and role is None:
            value += 6
        elif role and role in possible_roles.finders:
            value = _finder_worth(mind, seat, role, guarded)
        elif profile and profile.protects:
            # A protector who can guard himself will do so, now that he is known.
            value = 0.3 if profile.protects_himself else value + 3
        elif profile and (profile.strikes_back or profile.aim != "village"):
            value /= 3
        elif hidden and known in (None, memory.book.stock.plain):
            value += 0.6
        if may_be_a_friend:
            value *= 1 - _SPARES_AN_ALLY * mind.friendship(seat)
        is_out_of_reach = memory.foiled.count(seat) > 1 and not guarded
        return value * (0.2 if is_out_of_reach or (seat == memory.last_foiled and guarded) else 1)

    return {seat: worth(seat) for seat in targets}


def _finder_worth(mind: Mind, seat: Seat, role: RoleId, guarded: float) -> float:
    memory = mind.memory
    reports = memory.claims[seat].reports
    if (
        memory.is_wolf
        and sum(not reports.get(wolf, True) for wolf in (mind.seat, *memory.pack)) > 1
    ):
        return 0.3  # he clears wolves, so he is of more use alive
    bluffers = [seat for seat in rivals(mind, role) if seat in memory.pack]
    mine = memory.claims.get(mind.seat)
    contested = set(bluffers) - memory.dead.keys() or (mine and mine.role == role)
    if contested and mind.margin > 1:
        return 0.5  # his death would show which of the two lied
    return 8 * (1 - guarded)
