"""Gathers what a seat has to go on, as clues to each player's card."""

from collections.abc import Mapping

from msgspec.structs import replace

from wolfbot.computer.believing import conduct
from wolfbot.computer.believing.conduct import by_side
from wolfbot.computer.believing.hands import A_WOLF, Clue, Hand, Hands, hands_of
from wolfbot.computer.knowing import mentions
from wolfbot.computer.knowing.habits import Habits
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.openings import CLAIM, NOTHING
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.public_memory import Testimony
from wolfbot.computer.knowing.roles_left import RolesLeft
from wolfbot.computer.knowing.sightings import Sighting, fit
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat

# How much likelier each thing is of a wolf than of anyone else. Votes count for little, because the
# top suspect is lynched: if they counted for more, a wolf could clear himself with a harmless vote.
_NO_HELP_AGAINST_A_WOLF = 1.05
_HEARSAY = 1.25  # a report whose speaker has no way to know
_TOO_MANY_REPORTS = 0.004


def claimed_role(claim: Testimony, possible_roles: PossibleRoles) -> RoleId | None:
    """A player who reports a finding and names no role is taken to claim a finder's role."""
    if claim.role is None and claim.reports and claim.night and possible_roles.finders:
        return possible_roles.finders[0]
    return claim.role


def is_all_or_nothing(roles: PossibleRoles) -> bool:
    """Whether a lone wolf and his ally may outvote the rest after one wrong lynch and one kill."""
    holders = roles.expected_roles.holders
    allies = sum(n for role, n in holders.items() if roles.profiles[role].side == "ally")
    return roles.players <= 5 and roles.wolves == 1 and allies >= 1


def guard_chance(memory: Memory, possible_roles: PossibleRoles, roles_left: RolesLeft) -> float:
    """The chance that a protector is alive, judged from public facts alone."""
    if not possible_roles.protectors:
        return 0
    expected_roles = roles_left.expected_roles
    for seat, claim in memory.claims.items():
        if claim.role and seat in memory.dead and seat not in memory.shown_roles:
            expected_roles = expected_roles.without(claim.role)
    left = sum([expected_roles.holders.get(role, 0) for role in possible_roles.protectors])
    unseen = memory.shown.dead_unseen / possible_roles.players
    return min(1, left * possible_roles.in_play) * (1 - unseen)


class Evidence:
    def __init__(
        self,
        memory: Memory,
        roles: PossibleRoles,
        left: RolesLeft,
        habits: Mapping[Seat, Habits],
        is_pretended: bool,
    ) -> None:
        """One who pretends forgets his own card, and believes his own claim."""
        self.memory, self._roles, self._left, self.habits = memory, roles, left, habits
        self.claims: dict[Seat, tuple[RoleId, Testimony]] = {}  # to special roles
        for seat, claim in (*memory.withdrawn.items(), *memory.claims.items()):
            role = claimed_role(claim, roles)
            is_dropped = claim is not memory.claims[seat] and not self._is_confession(seat)
            if role and role in roles.bluff_shares and not is_dropped:
                self.claims[seat] = role, claim
        self.hands = hands_of(roles, left, frozenset(role for role, _ in self.claims.values()))
        self.shown = dict(zip(memory.shown_roles, left.dealt_as, strict=True))
        self.known: dict[Seat, RoleId] = {}  # to me alone
        self.me: Seat | None = memory.seat
        self.has_findings = not is_pretended and bool(
            memory.sightings or memory.hints or memory.mentions.of
        )
        self.clues: dict[Seat, list[Clue]] = {}
        self._reports: dict[Seat, list[tuple[Seat, Clue]]] = {}
        self.wolf_odds = [1.0] * roles.players
        self._weigh_the_public_record()
        if is_pretended:
            own = self.claims.get(memory.seat)
            self.known[memory.seat] = own[0] if own else memory.book.stock.plain
        else:
            self.claims.pop(memory.seat, None)
            self._weigh_my_own()
        self.known = {seat: kind for seat, kind in self.known.items() if seat not in self.shown}

    def said_by(self, seat: Seat, hand: Hand) -> list[tuple[Seat, Clue]]:
        """What his claim says of others' cards, if he holds this one."""
        if not (claimed := self.claims.get(seat)):
            return []
        hands, (role, claim) = self.hands, claimed
        if not claim.reports:
            return []
        if conduct.is_true_of(hands, role, hand):
            if seat not in self._reports:
                gambit = conduct.GAMBIT if is_all_or_nothing(self._roles) else 0
                gambit = self.habits[seat].gambit(gambit) if seat in self.habits else gambit
                self._reports[seat] = [
                    (
                        target,
                        conduct.true_report(hands, role, said, claim.named.get(target), gambit),
                    )
                    for target, said in (claim.reports.items() if self._can_know(role) else ())
                    if target != seat and target not in claim.outdated
                ]
            return self._reports[seat]
        if hand != A_WOLF:
            return []
        # Only the first two count, or a liar could clear many players by accusing them.
        accused = [target for target, said in claim.reports.items() if said and target != seat][:2]
        vouched = [target for target, said in claim.reports.items() if not said and target != seat]
        return [(target, by_side(hands, conduct.FRAMED_BY_A_WOLF)) for target in accused] + [
            (target, by_side(hands, conduct.CLEARED_BY_A_WOLF)) for target in vouched[:1]
        ]

    def voted_by(self, seat: Seat, hand: Hand) -> list[tuple[Seat, Clue]]:
        """What his last vote of each day says of others' cards, if he holds this one."""
        odds = conduct.IS_VOTED_FOR_BY.get(self.hands.sides_now(hand)[0][0])
        votes = [day.votes.get(seat) for day in self.memory.past_days]
        if not odds or seat == self.memory.seat:
            return []
        return [(v, by_side(self.hands, odds)) for v in votes if isinstance(v, int) and v != seat]

    def _add(self, seat: Seat, clue: Clue) -> None:
        self.clues.setdefault(seat, []).append(clue)

    def _can_know(self, role: RoleId) -> bool:
        profile = self._roles.profiles[role]
        return bool(
            profile.finds
            or profile.probe
            or profile.knows_others
            or profile.blocks
            or profile.overhears
        )

    def _is_confession(self, seat: Seat) -> bool:
        memory, claim = self.memory, self.memory.claims[seat]
        profile = memory.profiles.get(claim.role) if claim.role else None
        is_ally = profile is not None and profile.aim == "wolves"
        return bool(is_ally or memory.is_wolf_role(claim.role) or claim.reports.get(seat))

    def _weigh_the_public_record(self) -> None:
        memory, hands = self.memory, self.hands
        is_guarded = bool(self.claims) and guard_chance(memory, self._roles, self._left) > 0.3
        for seat, (role, claim) in self.claims.items():
            nights = 0 if seat in memory.dead else max(0, len(memory.night_deaths) - claim.night)
            self._add(seat, conduct.claiming(hands, role, claim, nights, is_guarded))
            if len(claim.reports.keys() - {seat}) > self._knowable(role):
                self._add(seat, self._boast(role))
        for seat, claim in memory.claims.items():
            self._weigh_other_claim(seat, claim)
        for seat in memory.self_voters:
            self._add(seat, by_side(hands, conduct.VOTES_FOR_HIMSELF))
        for at, seat in enumerate(memory.silent):
            if seat in memory.silent[:at] and seat not in memory.speakers:
                self._add(seat, by_side(hands, conduct.KEEPS_SILENT))
        for seat, death in memory.dead.items():
            if death.how == "night" and seat not in self.shown:
                self._add(seat, by_side(hands, conduct.DIES_AT_NIGHT))
        for seat in memory.proven.keys() - self.shown.keys():
            odds = conduct.IS_A_WOLF if memory.proven[seat] else conduct.IS_NO_WOLF
            self._add(seat, by_side(hands, odds))
        for seat, own in self.habits.items():
            if tells := memory.openings.tells.get(seat):
                so_far = {CLAIM: NOTHING} | tells  # he has spoken, and could have claimed
                self._add(seat, conduct.as_ever(hands, own, tuple(so_far.items())))
        if self._roles.wolves > 1:
            self._weigh_votes()

    def _knowable(self, role: RoleId) -> int:
        """He can know of one player a night. Some findings name a second."""
        profile, nights = self._roles.profiles[role], len(self.memory.night_deaths)
        by_day = bool(profile.probe and not profile.probe.ability.is_nightly)
        extra = self._roles.wolves * profile.knows_others + (profile.names_callers and nights > 0)
        return nights + by_day + extra

    def _boast(self, role: RoleId) -> Clue:
        hands = self.hands
        return hands.clue(
            ("boast", role),
            lambda k: _TOO_MANY_REPORTS if conduct.is_true_of(hands, role, k) else 1,
        )

    def _weigh_other_claim(self, seat: Seat, claim: Testimony) -> None:
        memory, hands = self.memory, self.hands
        if self._is_confession(seat):
            allies = sum(n for hand, n in hands.expected.items() if hands.side[hand] == "ally")
            living = self._roles.players - len(memory.dead)
            may_rally = allies and 2 * (memory.wolves_left + allies) > living
            odds = conduct.CONFESSES_TO_RALLY if may_rally else conduct.CONFESSES
            self._add(seat, by_side(hands, odds))
        elif seat not in self.claims:
            if claim.slips or claim.role not in (None, memory.book.stock.plain, NOT_WOLF):
                self._add(seat, by_side(hands, conduct.CHANGES_HIS_STORY))
            for target, is_wolf in claim.reports.items():
                self.wolf_odds[target] *= _HEARSAY if is_wolf else 1 / _HEARSAY

    def _weigh_votes(self) -> None:
        memory = self.memory
        for day in memory.past_days:
            if not (day.verdict and memory.proven.get(wolf := day.verdict.player)):
                continue
            # To open the votes on him without a finding is luck, or cover that costs nothing.
            first = [voter for voter, choice in day.first_votes.items() if choice == wolf][:1]
            is_named = any(claim.reports.get(wolf) for claim in memory.claims.values())
            for voter, choice in day.votes.items():
                if choice != wolf or (voter in first and not is_named):
                    self.wolf_odds[voter] *= _NO_HELP_AGAINST_A_WOLF

    def _weigh_my_own(self) -> None:
        memory, hands = self.memory, self.hands
        traits = [trait for trait in memory.card.traits if trait in hands.expected]
        is_plain = memory.card.role == memory.book.stock.plain
        self.known = memory.known | {
            memory.seat: traits[0] if traits and is_plain else memory.dealt
        }
        for seat, odds in memory.hints.items():
            self.wolf_odds[seat] *= odds
        for seat, seen in memory.sightings:
            if seat not in self.shown:
                self._add(seat, _sighted(hands, seen))
        for seat, mention in memory.mentions.of:
            if seat not in self.shown:
                self._add(seat, _mentioned(hands, mention))


def _mentioned(hands: Hands, mention: mentions.Mention) -> Clue:
    holders = round(hands.holders.get(RoleId(mention.word), 1))
    # The hands still hold my own card, which he cannot have.
    mine = mention.power.role
    instead = {mine: hands.book.stock.plain} if hands.holders.get(mine, 0) <= 1 else {}
    return hands.clue(
        mention, lambda kind: mentions.fit(hands.book, mention, instead.get(kind, kind), holders)
    )


def _sighted(hands: Hands, seen: Sighting) -> Clue:
    book, roles, holders = hands.book, hands.roles, hands.left.expected_roles.holders

    def chance(kind: RoleId) -> float:
        now, changed = hands.left.changes.get(kind, (kind, 0))
        blockers = sum(holders.get(role, 0) for role in roles.blockers) / roles.players
        sighting = replace(seen, blockers=round(2 * blockers, 1)) if blockers else seen
        return max(fit(book, sighting, kind), changed * fit(book, sighting, now) if changed else 0)

    return hands.clue(seen, chance)
