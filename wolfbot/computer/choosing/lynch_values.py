"""Estimates what the village gains by lynching each player, who may be an ally or a loner."""

from wolfbot.computer.believing.belief import Belief
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.roles_left import RolesLeft
from wolfbot.engine.cards import RoleId

_LEAST = 1e-9  # so that even the cleared can be ranked
_LIARS_STAND_OUT = 5  # a liar who is no wolf is probably an ally or a loner
# What the village gains by lynching each of these. Lynching a wolf gains 1.
_AN_ALLY = 0.4
_A_LONER = {"last": 1, "lynched": -1.5}


def threats(memory: Memory, roles_left: RolesLeft, belief: Belief) -> list[float]:
    threat = [chance + _LEAST for chance in belief.wolf]
    for seat, role in memory.shown_roles.items():
        if memory.profiles[role].lies:
            threat[seat] = max(_LEAST, _gain(memory, role))
    if not roles_left.liars:
        return threat

    # For each ally's or loner's role, this is how many holders are still unaccounted for.
    holders = {
        r: n for r, n in roles_left.expected_roles.holders.items() if memory.profiles[r].lies
    }
    holders |= {
        r: max(n, belief.no_wolf) for r, n in holders.items() if memory.profiles[r].aim == "last"
    }
    suspects = [1 - chance for chance in belief.wolf]  # how likely each seat is to be one
    sightings = [] if memory.is_impostor else [(s, r, 1.0) for s, r in memory.seen_roles.items()]
    for claimer, honest in belief.honest.items():
        claim = memory.claims[claimer]
        suspects[claimer] = max(0, suspects[claimer] - honest) * _LIARS_STAND_OUT
        if claim.role in memory.profiles and memory.profiles[claim.role].sees_roles:
            plain = memory.book.stock.plain
            sightings += [(seat, claim.named.get(seat, plain), honest) for seat in claim.reports]
    for seat, role, chance in sightings:
        if suspects[seat] and seat not in memory.shown_roles and role in holders:
            threat[seat] += _gain(memory, role) * min(chance, holders[role])
            holders[role] = max(0, holders[role] - chance)
        suspects[seat] *= 1 - chance
    for seat in (memory.seat, *memory.shown_roles):
        suspects[seat] = 0

    gain = sum([_gain(memory, role) * left for role, left in holders.items()]) / (
        sum(suspects) or 1
    )
    return [max(_LEAST, own + gain * share) for own, share in zip(threat, suspects, strict=True)]


def _gain(memory: Memory, role: RoleId) -> float:
    definition = memory.book[role]
    return _AN_ALLY if definition.team == "wolves" else _A_LONER.get(definition.goal, 0)
