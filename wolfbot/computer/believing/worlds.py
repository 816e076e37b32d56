"""Builds the possible worlds. In each, some of the claims are true and the rest are false."""

from math import prod

from msgspec import Struct

from wolfbot.computer.believing.evidence import CERTAIN, TURNED_ODDS
from wolfbot.computer.knowing.expected_roles import ExpectedRoles
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.roles_left import HONEST_MISTAKE, RolesLeft
from wolfbot.engine.cards import RoleId, Seat

_MOST_WORLDS = 12

# The chances that computer players assume for each of these things.
_HOLDER_CLAIMS = 0.6
_WOLF_BLUFFS = 0.25
_WOLF_BLUFFS_UNDER_FIRE = 0.6
_WOLF_DISPUTES = 1.1  # a factor on bluffing, when someone has claimed the role already
_HAPPENED_TO_LOOK_AT_HIS_RIVAL = 0.15
_INNOCENT_BLUFFS = 0.008
_HOLDER_LETS_IT_PASS = 0.1  # he keeps quiet when someone else claims his role
_HONEST_SLIP = 0.1
_CAME_BY_THE_ROLE = 0.1  # through a change of role that nobody saw
_LIAR_SAYS_WOLF = 0.35
_LIAR_NAMES_A_PACKMATE = 0.96  # near 1, or he could clear his packmate by it
# each night after he claims, by whether he may be guarded
_FINDER_SURVIVES = {True: 0.85, False: 0.4}


class World(Struct):
    weight: float
    odds: list[float]
    expected_roles: ExpectedRoles  # the cards that this world has given to nobody
    truthful: tuple[Seat, ...] = ()

    def weigh(
        self, seat: Seat, if_wolf: float, if_innocent: float, proven: dict[Seat, bool]
    ) -> None:
        if proven.get(seat) or (self.odds[seat] >= CERTAIN and if_wolf > if_innocent):
            self.weight *= if_wolf
        else:
            self.weight *= if_innocent
            self.odds[seat] *= if_wolf / if_innocent


def guard_chance(memory: Memory, possible_roles: PossibleRoles, roles_left: RolesLeft) -> float:
    """The chance that a protector is alive, judged from public facts alone."""
    if not possible_roles.protectors:
        return 0
    expected_roles = roles_left.expected_roles
    for seat, claim in memory.claims.items():
        if claim.role and seat in memory.dead and seat not in memory.shown_roles:
            expected_roles = expected_roles.without(claim.role)
    left = (
        sum([expected_roles.holders.get(role, 0) for role in possible_roles.protectors])
        * possible_roles.in_play
    )
    return min(1, left) * (1 - memory.shown.dead_unseen / possible_roles.players)


class WorldBuilder:
    """Tries each claim as true and as false."""

    def __init__(
        self,
        memory: Memory,
        possible_roles: PossibleRoles,
        roles_left: RolesLeft,
        roles: dict[Seat, RoleId],
    ) -> None:
        self.memory, self.possible_roles, self.roles_left, self.roles = (
            memory,
            possible_roles,
            roles_left,
            roles,
        )
        self.survives = _FINDER_SURVIVES[guard_chance(memory, possible_roles, roles_left) > 0.3]
        self.known = dict(memory.shown_roles)  # the roles that I need no claim to know
        self.expected_roles = roles_left.expected_roles
        if memory.is_impostor:
            claim = memory.claims.get(memory.seat)
            self._place(
                memory.seat, claim.role if claim and claim.role in possible_roles.profiles else None
            )
            return
        self._place(memory.seat, memory.card.role)
        for trait in memory.card.traits:
            self.expected_roles = self.expected_roles.without(trait)
        for seat, role in memory.seen_roles.items():
            if memory.sources[seat] == "sure" and not memory.profiles[role].may_turn_wolf:
                self._place(seat, roles_left.now_called.get(role, role))

    def _place(self, seat: Seat, role: RoleId | None) -> None:
        if role and seat not in self.known:
            self.known[seat], self.expected_roles = role, self.expected_roles.without(role)

    def worlds(self, odds: list[float]) -> list[World]:
        profiles, roles = self.possible_roles.profiles, self.roles
        worlds = [World(1, odds, self.expected_roles)]
        # Claims to a role that seems a wolf come first, since they can explain a finding. Finders
        # come next, since they weigh most.
        for seat in sorted(
            roles, key=lambda s: (not profiles[roles[s]].seems_wolf, not profiles[roles[s]].finds)
        ):
            is_sure, grown = self.known.get(seat) == roles[seat], []
            chance, lie = self._chance_of_true_claim(seat), self._odds_of_lie(seat)
            for world in worlds:
                true = self._suppose_true(world, seat, chance) if chance else None
                if true:
                    grown.append(true)
                if not (true and is_sure):
                    for whom, if_wolf, if_innocent in lie:
                        world.weigh(whom, if_wolf, if_innocent, self.memory.proven)
                    grown.append(world)
            worlds = self._likeliest(grown) if len(grown) > _MOST_WORLDS else grown

        # A lie goes undisputed only if those who know better were never dealt, are dead, or keep
        # quiet.
        speak = self.possible_roles.in_play * (
            1 - self.memory.shown.dead_unseen / self.possible_roles.players
        )
        for world in worlds:
            for role in {role: 0 for seat, role in roles.items() if seat not in world.truthful}:
                objectors = min(1, world.expected_roles.holders_who_would_object(role))
                world.weight *= 1 - objectors * speak * (1 - _HOLDER_LETS_IT_PASS)
        return worlds

    def _chance_of_true_claim(self, seat: Seat) -> float:
        """The chance that he has the role and claims as he did, for each such card left."""
        memory, possible_roles, role = self.memory, self.possible_roles, self.roles[seat]
        claim, known = memory.claims[seat], self.known.get(seat)
        # A trait is held beside a role, so a claim to one does not rule out the other.
        is_other_role = known and known != role and not memory.book[known].trait
        if memory.proven.get(seat) or (is_other_role and not memory.book[role].trait):
            return 0
        chance: float = _HOLDER_CLAIMS * _HONEST_SLIP ** min(claim.slips, 3)
        if possible_roles.profiles[role].finds and seat not in memory.dead:
            chance *= self.survives ** max(0, len(memory.night_deaths) - claim.night)
        if claim.occasion.names_rival:
            chance *= _HAPPENED_TO_LOOK_AT_HIS_RIVAL
        return (
            chance * possible_roles.in_play / max(1, possible_roles.players - possible_roles.wolves)
        )

    def _suppose_true(self, world: World, seat: Seat, chance: float) -> World | None:
        memory, role = self.memory, self.roles[seat]
        if self.known.get(seat) == role:
            holders, expected_roles = 1.0, world.expected_roles
        else:
            unseen = 0 if role in self.possible_roles.expected_roles.holders else _CAME_BY_THE_ROLE
            holders, expected_roles = (
                world.expected_roles.holders.get(role, unseen),
                world.expected_roles.without(role),
            )
        if not holders:
            return None
        weight = world.weight * holders * chance
        true = World(weight, world.odds.copy(), expected_roles, (*world.truthful, seat))
        may_have_turned = memory.profiles[role].may_turn_wolf and seat not in memory.proven
        true.odds[seat] = TURNED_ODDS * self.roles_left.turned if may_have_turned else 0
        if memory.claims[seat].reports:
            self._weigh_reports(true, seat)
        return true

    def _weigh_reports(self, world: World, seat: Seat) -> None:
        memory, role = self.memory, self.roles[seat]
        claim, profile = memory.claims[seat], memory.profiles[role]
        reports = [(target, said) for target, said in claim.reports.items() if target != seat]
        # He can know of one player a night, though a stake-out can give a second name.
        knowable = len(memory.night_deaths) + self.possible_roles.wolves * profile.knows_others
        knowable += profile.stakes_out and bool(memory.night_deaths)
        if len(reports) > knowable:
            world.weight *= HONEST_MISTAKE
            return
        if not (source := profile.source):
            return
        usual = self.roles_left.false_alarms(source), self.roles_left.misses(source, role)
        for target, is_wolf in reports:
            if target in claim.outdated:
                continue
            alarm, miss = usual
            card = self.roles[target] if target in world.truthful else self.known.get(target)
            if source == "look" and card and card in memory.profiles:
                its = memory.profiles[card]
                alarm = 1 - HONEST_MISTAKE if its.seems_wolf else HONEST_MISTAKE
                miss = 1 - HONEST_MISTAKE if its.is_wolf and not its.seems_wolf else miss
            if is_wolf and profile.finds:
                said = _LIAR_SAYS_WOLF
                caught = max(HONEST_MISTAKE, 1 - miss)
                world.weigh(target, caught / said, alarm / said, memory.proven)
            elif not is_wolf:
                said = 1 - _LIAR_SAYS_WOLF
                world.weigh(
                    target, miss / said, max(HONEST_MISTAKE, 1 - alarm) / said, memory.proven
                )

    def _odds_of_lie(self, seat: Seat) -> list[tuple[Seat, float, float]]:
        """Whom a false claim tells of, and its chance if he is a wolf and if he is not."""
        memory, share = self.memory, self.possible_roles.bluff_shares.get(self.roles[seat], 0.1)
        known = self.known.get(seat)
        liars = memory.profiles[known].lies if known else min(1, self.roles_left.liars)
        innocent = _INNOCENT_BLUFFS + _WOLF_BLUFFS * liars
        occasion = memory.claims[seat].occasion
        wolf = _WOLF_BLUFFS_UNDER_FIRE if occasion.under_fire else _WOLF_BLUFFS
        wolf *= _WOLF_DISPUTES if occasion.disputes else 1
        accused = [t for t, is_wolf in memory.claims[seat].reports.items() if is_wolf and t != seat]
        # Only the first two count, or a liar could clear many players by accusing them.
        named = [(target, _LIAR_NAMES_A_PACKMATE, 1.0) for target in accused[:2]]
        return [(seat, wolf * share, innocent * share), *named]

    def _likeliest(self, worlds: list[World]) -> list[World]:
        rate = self.possible_roles.wolves / self.possible_roles.players

        def rough_weight(world: World) -> float:
            return world.weight * prod([1 + rate * odds for odds in world.odds])

        kept = sorted(worlds, key=rough_weight, reverse=True)[:_MOST_WORLDS]
        scale = max(world.weight for world in kept) or 1.0  # many claims would underflow
        for world in kept:
            world.weight /= scale
        return kept
