"""Works out each seat's chance of being a wolf.

Each claim is true or false, which makes a few possible worlds. In each world every possible pack is
weighed, and then the worlds are added up.
"""

from msgspec import Struct

from wolfbot.computer.census import Census
from wolfbot.computer.evidence import CERTAIN, seat_odds
from wolfbot.computer.lineup import Lineup
from wolfbot.computer.memory import Memory
from wolfbot.computer.pack_odds import weigh_packs
from wolfbot.computer.public_memory import Testimony
from wolfbot.computer.worlds import World, WorldBuilder
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat

_HEARSAY = 1.25  # how far a report moves the odds when its speaker has no way to know


class Belief(Struct, frozen=True):
    wolf: list[float]  # each seat's chance of being a wolf
    honest: dict[Seat, float]  # the chance that each claim to a special role is true
    no_wolf: float


def believe(memory: Memory, lineup: Lineup, census: Census) -> Belief:
    odds, priors = seat_odds(memory, lineup, census), census.pack_priors
    roles = _sift_claims(memory, lineup, census, odds)
    if roles:
        worlds = WorldBuilder(memory, lineup, census, roles).worlds(odds)
    else:
        worlds = [World(1, odds, census.cast)]

    total = without_wolves = 0.0
    wolf, honest = [0.0] * lineup.players, dict.fromkeys(roles, 0.0)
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


def claimed_role(claim: Testimony, lineup: Lineup) -> RoleId | None:
    """A player who reports a finding and names no role is taken to claim a finder's role."""
    if claim.role is None and claim.reports and claim.night and lineup.finders:
        return lineup.finders[0]
    return claim.role


def _sift_claims(
    memory: Memory, lineup: Lineup, census: Census, odds: list[float]
) -> dict[Seat, RoleId]:
    """Returns the claims to special roles. Any other claim only changes `odds` a little."""
    roles = {}
    for seat, claim in memory.claims.items():
        if seat == memory.seat:
            continue
        role = claimed_role(claim, lineup)
        if memory.is_wolf_role(role) or claim.reports.get(seat):
            odds[seat] *= 10  # a confession may be a joke
        elif role and role in lineup.bluff_shares:
            is_shown = memory.shown_roles.get(seat) == role
            roles[seat] = role if is_shown else census.now_called.get(role, role)
        else:
            muddled = claim.slips or role not in (None, memory.book.stock.plain, NOT_WOLF)
            odds[seat] *= 2 if muddled else 1
            for target, is_wolf in claim.reports.items():
                if target != seat and odds[target] < CERTAIN:
                    odds[target] *= _HEARSAY if is_wolf else 1 / _HEARSAY
    return roles
