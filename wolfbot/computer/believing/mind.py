"""Holds everything that a computer player bases a decision on."""

from collections.abc import Mapping

from wolfbot.computer.believing.belief import Belief, Sides
from wolfbot.computer.believing.evidence import Evidence, guard_chance, is_all_or_nothing
from wolfbot.computer.believing.onlooker import believe_or_share
from wolfbot.computer.believing.persuasion import swayed
from wolfbot.computer.characters import character_of
from wolfbot.computer.knowing.habits import Habits, Precedent, as_a_club
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.roles_left import RolesLeft, Shown, roles_left_of
from wolfbot.computer.seeded_chance import roll, whims
from wolfbot.engine.cards import Seat

# What the village gains by lynching a player of each side.
_GAIN: Sides = {"wolf": 1, "killer": 1, "ally": 0.3, "rope": -1.5}
# By `Mind.margin`. With one lynch to spare he could make a majority; with none, a wolf must hang.
_AN_ALLY_LATE = {3: 0.5, 2: 0.0, 1: 0.0}
_LEAST = 1e-9  # so that even the cleared can be ranked
_LIKELY = 0.6
_WHIM = 0.15
_HUNCH = 0.2
_CLOSE_GAME = 6  # compared with `Mind.margin`


class Mind:
    """A memory, and what follows from it. The belief is worked out again only after news."""

    def __init__(
        self, memory: Memory, possible_roles: PossibleRoles, seed: int, care: float = 1
    ) -> None:
        self.memory = memory
        self.possible_roles = possible_roles
        self.seat = memory.seat
        self.character = character_of(memory.seat)
        self._seed, self._care = seed, care
        self._census: tuple[Shown, RolesLeft] | None = None
        self.people: frozenset[Seat] = frozenset()  # who will hold me to my word
        self.habits: Mapping[Seat, Habits] = {}
        self._recalled: Mapping[Seat, Habits] = {}
        self._beliefs: dict[bool, Belief] = {}
        self._own_threat: list[float] = []
        self._threat: list[float] = []
        self._believed_at = (-1, -1)
        self._whims: list[float] = []
        self._hunches: list[float] = []
        self._rolls: dict[str, float] = {}
        self._phase = (-1, -1)

    @property
    def roles_left(self) -> RolesLeft:
        shown = self.memory.shown
        if self._census is None or self._census[0] is not shown:
            self._census = shown, roles_left_of(self.possible_roles, shown)
        return self._census[1]

    @property
    def belief(self) -> Belief:
        """What I speak from. An impostor has the belief of the villager whom he pretends to be."""
        return self._believe(is_pretended=self.memory.is_impostor)

    @property
    def real(self) -> Belief:
        """What I act on."""
        return self._believe(is_pretended=False)

    def _believe(self, is_pretended: bool) -> Belief:
        memory = self.memory
        now = (memory.news, memory.openings.count if self.habits else 0)
        if self._believed_at != now:
            self._believed_at, self._beliefs, self._own_threat, self._threat = now, {}, [], []
        if is_pretended not in self._beliefs:
            self._beliefs[is_pretended] = believe_or_share(
                Evidence(memory, self.possible_roles, self.roles_left, self.habits, is_pretended)
            )
        return self._beliefs[is_pretended]

    def catch_up(self) -> bool:
        """Works the beliefs out, and returns whether there was news."""
        before = self._believed_at
        self._believe(self.memory.is_impostor)
        self._believe(is_pretended=False)
        return self._believed_at != before

    def recall(self, habits: Mapping[Seat, Habits]) -> None:
        if habits != self._recalled:
            self.habits = dict(zip(habits, as_a_club(tuple(habits.values())), strict=True))
            self._recalled, self._believed_at = habits, (-1, -1)

    def precedent(self, seat: Seat) -> Precedent | None:
        """What he was the last time that he opened with the claim that he has made now."""
        habits = self.habits.get(seat)
        return habits.precedent(self.memory.openings.tells.get(seat, {})) if habits else None

    @property
    def own_threat(self) -> list[float]:
        """What the village gains by lynching each seat. Unlike the belief, it allows for loners."""
        sides = self.belief.sides
        gains = _GAIN | {"ally": _AN_ALLY_LATE.get(self.margin, _GAIN["ally"])}
        self._own_threat = self._own_threat or [
            max(_least_gain(each), sum([p * gains.get(side, 0) for side, p in each.items()]))
            for each in sides
        ]
        return self._own_threat

    def friendship(self, seat: Seat) -> float:
        """The chance that he is on the wolves' side, by what I really believe."""
        sides = self.real.sides[seat]
        return sides.get("wolf", 0) + sides.get("ally", 0)

    @property
    def has_majority(self) -> bool:
        """Whether the wolves and their allies can simply outvote the rest, and I am one of them."""
        memory = self.memory
        if memory.profile.aim != "wolves" or memory.has_crossed_love or not self.roles_left.liars:
            return False
        if self.margin > 3:
            return False
        living = [Seat(s) for s in range(self.possible_roles.players) if s not in memory.dead]
        friends = 1 + sum([self.friendship(seat) for seat in living if seat != self.seat])
        return friends > len(living) // 2 + _LIKELY

    @property
    def threat(self) -> list[float]:
        """`own_threat`, changed by whatever talk has swayed me."""
        own = self.own_threat
        self._threat = self._threat or swayed(own, self.memory, self.dares)
        return self._threat

    @property
    def whims(self) -> list[float]:
        """A small random factor for each seat, which breaks ties and lasts for one phase."""
        now = self._now()
        self._whims = self._whims or whims(
            self.possible_roles.players, _WHIM, self._seed, self.seat, now
        )
        return self._whims

    @property
    def hunches(self) -> list[float]:
        """The whims that are used for voting.

        Late in the game all computers have the same ones, because a few stray votes and the pack's
        could lynch someone. They come from the seed, so no wolf can steer them.
        """
        if self.margin > _CLOSE_GAME or self.memory.day < 2 or self.overlooks("agree"):
            return self.whims
        now = self._now()
        self._hunches = self._hunches or whims(self.possible_roles.players, _HUNCH, self._seed, now)
        return self._hunches

    def dares(self, chance: float, purpose: str) -> bool:
        """True with the given chance. Each purpose is rolled only once in a phase."""
        now = self._now()
        if purpose not in self._rolls:
            self._rolls[purpose] = roll(self._seed, self.seat, *now, purpose)
        return self._rolls[purpose] < chance

    def overlooks(self, purpose: str) -> bool:
        """Whether, in this phase, a player below the top level does not think this through."""
        return self._care < 1 and not self.dares(self._care, f"care to {purpose}")

    def trusts(self, seat: Seat) -> bool:
        """Whether his claim is likely enough for my character to back it."""
        return self.belief.honest.get(seat, 0) > self.character.trusts_at

    def prime_suspect(self, seats: tuple[Seat, ...] | list[Seat]) -> Seat:
        threat, whim = self.threat, self.whims
        return max(seats, key=lambda seat: threat[seat] * whim[seat])

    @property
    def guard_chance(self) -> float:
        return guard_chance(self.memory, self.possible_roles, self.roles_left)

    @property
    def living(self) -> int:
        return self.possible_roles.players - len(self.memory.dead)

    @property
    def margin(self) -> int:
        """How many more innocents than wolves live, by public knowledge. At 0 the wolves win."""
        # Where deaths show nothing there may be fewer wolves, but never so many as to have won.
        return self.living - 2 * max(1, min(self.memory.wolves_left, (self.living - 1) // 2))

    @property
    def is_last_chance(self) -> bool:
        """Whether a wrong lynch and the night after it lose the game."""
        return self.margin <= 2

    @property
    def is_all_or_nothing(self) -> bool:
        return is_all_or_nothing(self.possible_roles) and self.memory.day == 1

    def _now(self) -> tuple[int, int]:
        now = (self.memory.day, self.memory.night)
        if now != self._phase:
            self._phase, self._whims, self._hunches, self._rolls = now, [], [], {}
        return now


def _least_gain(sides: Sides) -> float:
    """Where every lynch risks a fool's win, a suspect must still rank above the cleared."""
    return _LEAST + 0.1 * sides.get("wolf", 0) * (1 - sides.get("rope", 0)) ** 8
