"""Works out each seat's chance of being a wolf.

Each claim is true or false, which makes a few possible worlds. In each world every possible pack is
weighed, and then the worlds are added up.
"""

from msgspec import Struct

from wolfbot.computer.believing.evidence import CERTAIN, seat_odds
from wolfbot.computer.believing.pack_odds import weigh_packs
from wolfbot.computer.believing.worlds import World, WorldBuilder
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.public_memory import Testimony
from wolfbot.computer.knowing.roles_left import RolesLeft
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat

_HEARSAY = 1.25  # how far a report moves the odds when its speaker has no way to know


class Belief(Struct, frozen=True):
    wolf: list[float]  # each seat's chance of being a wolf
    honest: dict[Seat, float]  # the chance that each claim to a special role is true
    no_wolf: float


def believe(memory: Memory, possible_roles: PossibleRoles, roles_left: RolesLeft) -> Belief:
    odds, priors = seat_odds(memory, possible_roles, roles_left), roles_left.pack_priors
    roles = _sift_claims(memory, possible_roles, roles_left, odds)
    if roles:
        worlds = WorldBuilder(memory, possible_roles, roles_left, roles).worlds(odds)
    else:
        worlds = [World(1, odds, roles_left.expected_roles)]

    total = without_wolves = 0.0
    wolf, honest = [0.0] * possible_roles.players, dict.fromkeys(roles, 0.0)
    for world in worlds:
        packs = weigh_packs(world.odds, priors, world.weight, wolf)
        total += packs
        without_wolves += world.weight * priors[0]
        for seat in world.truthful:
            honest[seat] += packs
    total = total or 1.0  # a script's cards may fit no pack at all
    wolf = [share / total for share in wolf]
    for seat, is_wolf in memory.proven.items():
        wolf[seat] = is_wolf
    no_wolf = 0 if memory.shown.living_wolves else without_wolves / total
    return Belief(wolf, {seat: w / total for seat, w in honest.items()}, no_wolf)


def claimed_role(claim: Testimony, possible_roles: PossibleRoles) -> RoleId | None:
    """A player who reports a finding and names no role is taken to claim a finder's role."""
    if claim.role is None and claim.reports and claim.night and possible_roles.finders:
        return possible_roles.finders[0]
    return claim.role


def _sift_claims(
    memory: Memory, possible_roles: PossibleRoles, roles_left: RolesLeft, odds: list[float]
) -> dict[Seat, RoleId]:
    """Returns the claims to special roles. Any other claim only changes `odds` a little."""
    roles = {}
    for seat, claim in memory.claims.items():
        if seat == memory.seat:
            continue
        role = claimed_role(claim, possible_roles)
        if memory.is_wolf_role(role) or claim.reports.get(seat):
            odds[seat] *= 10  # a confession may be a joke
        elif role and role in possible_roles.bluff_shares:
            is_shown = memory.shown_roles.get(seat) == role
            roles[seat] = role if is_shown else roles_left.now_called.get(role, role)
        else:
            muddled = claim.slips or role not in (None, memory.book.stock.plain, NOT_WOLF)
            odds[seat] *= 2 if muddled else 1
            for target, is_wolf in claim.reports.items():
                if target != seat and odds[target] < CERTAIN:
                    odds[target] *= _HEARSAY if is_wolf else 1 / _HEARSAY
    return roles
