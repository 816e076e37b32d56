"""Who the wolves are. Each claim is true or false, which makes a few possible worlds; in each
world every pack is weighed, and the worlds are added up."""

from dataclasses import dataclass
from math import prod

from wolfbot.computer.evidence import CERTAIN, pack_priors, seat_odds
from wolfbot.computer.lineup import Lineup, Slot
from wolfbot.computer.memory import Memory, Testimony
from wolfbot.computer.pack_odds import weigh_packs
from wolfbot.computer.role_kinds import (
    defends,
)
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat

_MOST_WORLDS = 12

# The chance of each thing, as these players take it to be.
_HOLDER_CLAIMS = 0.6
_WOLF_BLUFFS = 0.3
_INNOCENT_BLUFFS = 0.008
_HOLDER_LETS_IT_PASS = 0.1  # that someone else claims his role
_HONEST_MISTAKE = 0.004
_HONEST_SLIP = 0.1
_LIAR_SAYS_WOLF = 0.35
_LIAR_NAMES_A_PACKMATE = 0.25
_FINDER_SURVIVES = {True: 0.85, False: 0.4}  # a night in the open, by whether he may be guarded
_HEARSAY = 1.25  # odds, for a report from someone who has no way to know


@dataclass(frozen=True)
class Belief:
    wolf: list[float]  # the chance, by seat
    honest: dict[Seat, float]  # the chance that each claim to a special role is true
    no_wolf: float


@dataclass
class _World:
    weight: float
    odds: list[float]
    truthful: tuple[Seat, ...] = ()
    taken: tuple[Slot, ...] = ()

    def weigh(
        self, seat: Seat, if_wolf: float, if_innocent: float, proven: dict[Seat, bool]
    ) -> None:
        if proven.get(seat) or (self.odds[seat] >= CERTAIN and if_wolf > if_innocent):
            self.weight *= if_wolf
        else:
            self.weight *= if_innocent
            self.odds[seat] *= if_wolf / if_innocent


def believe(memory: Memory, lineup: Lineup) -> Belief:
    odds, priors = seat_odds(memory, lineup), pack_priors(memory, lineup)
    roles = _sift_claims(memory, lineup, odds)
    worlds = _worlds(memory, lineup, odds, roles) if roles else [_World(1, odds)]

    total = without_wolves = 0.0
    wolf, honest = [0.0] * lineup.players, dict.fromkeys(roles, 0.0)
    for world in worlds:
        packs, shares = weigh_packs(world.odds, priors)
        weight = world.weight
        total += weight * packs
        without_wolves += weight * priors[0]
        wolf = [so_far + weight * share for so_far, share in zip(wolf, shares, strict=True)]
        for seat in world.truthful:
            honest[seat] += weight * packs
    total = total or 1.0  # a script's cards may fit no pack at all
    wolf = [share / total for share in wolf]
    for seat, is_wolf in memory.proven.items():
        wolf[seat] = is_wolf
    return Belief(wolf, {seat: w / total for seat, w in honest.items()}, without_wolves / total)


def claimed_role(claim: Testimony, lineup: Lineup) -> RoleId | None:
    """To report a finding is to claim a role that finds."""
    if claim.role is None and claim.reports and claim.night and lineup.finders:
        return lineup.finders[0]
    return claim.role


def _sift_claims(memory: Memory, lineup: Lineup, odds: list[float]) -> dict[Seat, RoleId]:
    """The claims to special roles. The rest only nudge the odds."""
    roles = {}
    for seat, claim in memory.claims.items():
        if seat == memory.seat:
            continue
        role = claimed_role(claim, lineup)
        if memory.is_wolf_role(role) or claim.reports.get(seat):
            odds[seat] *= 10  # a confession may be a joke
        elif role and role in lineup.slots:
            roles[seat] = role
        else:
            muddled = claim.slips or role not in (None, memory.book.stock.plain, NOT_WOLF)
            odds[seat] *= 2 if muddled else 1
            for target, is_wolf in claim.reports.items():
                if target != seat and odds[target] < CERTAIN:
                    odds[target] *= _HEARSAY if is_wolf else 1 / _HEARSAY
    return roles


def _worlds(
    memory: Memory, lineup: Lineup, odds: list[float], roles: dict[Seat, RoleId]
) -> list[_World]:
    worlds = [_World(1, odds, taken=_known_holders(memory, lineup, roles))]
    for seat, role in roles.items():
        slot, shown = lineup.slots[role], memory.shown_roles.get(seat)
        possible = not memory.proven.get(seat) and (
            shown in (None, role) or role == memory.book.stock.kin
        )
        grown = []
        for world in worlds:
            if possible and world.taken.count(slot) < slot.size:
                true = _World(
                    world.weight, world.odds[:], (*world.truthful, seat), (*world.taken, slot)
                )
                _suppose_true(true, seat, role, memory, lineup)
                grown.append(true)
                if shown == role:
                    continue
            _suppose_false(world, seat, memory, lineup.bluff_shares[role])
            grown.append(world)
        worlds = _likeliest(grown, lineup) if len(grown) > _MOST_WORLDS else grown

    unseen_dead = sum(seat not in memory.shown_roles for seat in memory.dead) / lineup.players
    for slot in dict.fromkeys(lineup.slots[role] for role in roles.values()):
        # If all who claim a role lie, its holder was never dealt, is dead, or holds his tongue.
        unheard = 1 - slot.filled * (1 - unseen_dead) * (1 - _HOLDER_LETS_IT_PASS)
        for world in worlds:
            if slot not in world.taken:
                world.weight *= unheard
    return worlds


def _known_holders(memory: Memory, lineup: Lineup, roles: dict[Seat, RoleId]) -> tuple[Slot, ...]:
    me, claim = memory.seat, memory.claims.get(memory.seat)
    held = [r for seat, r in memory.shown_roles.items() if roles.get(seat) != r and seat != me]
    if not memory.is_wolf:
        held += memory.card.parts
        held += [
            memory.book.stock.kin
            for seat in memory.siblings
            if roles.get(seat) != memory.book.stock.kin
        ]
    elif claim and claim.role:
        held.append(claim.role)
    return tuple([lineup.slots[role] for role in held if role in lineup.slots])


def _suppose_true(world: _World, seat: Seat, role: RoleId, memory: Memory, lineup: Lineup) -> None:
    claim = memory.claims[seat]
    holds_it = lineup.chance[role] * lineup.slots[role].size / (lineup.players - lineup.wolves)
    world.weight *= holds_it * _HOLDER_CLAIMS * _HONEST_SLIP ** min(claim.slips, 3)
    world.odds[seat] = 0
    finds = role in lineup.finders
    if finds and seat not in memory.dead:
        nights_in_the_open = max(0, len(memory.tolls) - claim.night)
        world.weight *= _FINDER_SURVIVES[guard_chance(memory, lineup) > 0.3] ** nights_in_the_open

    reports = [(target, is_wolf) for target, is_wolf in claim.reports.items() if target != seat]
    # One look a night. An investigator can get a second name, and siblings start with theirs.
    knowable = lineup.slots[role].size if role == memory.book.stock.kin else len(memory.tolls)
    knowable += any(a.has("stake_out") for a in memory.book[role].chosen) and bool(memory.tolls)
    if len(reports) > knowable:
        world.weight *= _HONEST_MISTAKE
        return
    if not (finds or role == memory.book.stock.kin or defends(memory.book[role])):
        return
    for target, is_wolf in reports:
        if is_wolf and finds:
            said = _LIAR_SAYS_WOLF
            world.weigh(target, 1 / said, _HONEST_MISTAKE / said, memory.proven)
        elif not is_wolf:
            said, fooled = 1 - _LIAR_SAYS_WOLF, _HONEST_MISTAKE + lineup.disguised.get(role, 0)
            world.weigh(target, fooled / said, 1 / said, memory.proven)


def _suppose_false(world: _World, seat: Seat, memory: Memory, share: float) -> None:
    world.weigh(seat, _WOLF_BLUFFS * share, _INNOCENT_BLUFFS * share, memory.proven)
    accused = [t for t, is_wolf in memory.claims[seat].reports.items() if is_wolf and t != seat]
    # A liar who names half the table shelters nobody by it.
    for target in accused[:2]:
        world.weigh(target, _LIAR_NAMES_A_PACKMATE, 1, memory.proven)


def _likeliest(worlds: list[_World], lineup: Lineup) -> list[_World]:
    rate = lineup.wolves / lineup.players

    def rough_weight(world: _World) -> float:
        return world.weight * prod([1 + rate * odds for odds in world.odds])

    kept = sorted(worlds, key=rough_weight, reverse=True)[:_MOST_WORLDS]
    scale = max(world.weight for world in kept) or 1.0  # many claims would underflow
    for world in kept:
        world.weight /= scale
    return kept


def guard_chance(memory: Memory, lineup: Lineup) -> float:
    """The chance that a protector lives, as a bystander would put it."""
    shown = list(memory.shown_roles.values())
    unseen_dead = [seat for seat in memory.dead if seat not in memory.shown_roles]
    shown += [role for s in unseen_dead if s in memory.claims and (role := memory.claims[s].role)]
    left = [lineup.chance[r] for r in lineup.protectors if shown.count(r) < lineup.slots[r].size]
    return min(1, sum(left)) * (1 - len(unseen_dead) / lineup.players)
