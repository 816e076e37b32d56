"""Everything that one decision draws on."""

from wolfbot.computer.belief import Belief, believe
from wolfbot.computer.lineup import Lineup
from wolfbot.computer.luck import roll, whims
from wolfbot.computer.memory import Memory
from wolfbot.engine.cards import Seat

_WHIM = 0.15


class Mind:
    """A memory, and what follows from it. The belief is worked out only when news has come."""

    def __init__(self, memory: Memory, lineup: Lineup, seed: int) -> None:
        self.memory = memory
        self.lineup = lineup
        self.seat = memory.seat
        self._seed = seed
        self._belief: Belief | None = None
        self._believed_at = -1
        self._whims: list[float] = []
        self._whims_at = (-1, -1)

    @property
    def belief(self) -> Belief:
        """A wolf's is that of the villager whom he pretends to be."""
        if self._belief is None or self._believed_at != self.memory.news:
            self._belief, self._believed_at = believe(self.memory, self.lineup), self.memory.news
        return self._belief

    @property
    def whims(self) -> list[float]:
        """This phase's slight likes and dislikes, by seat."""
        now = (self.memory.day, self.memory.night)
        if self._whims_at != now:
            self._whims = whims(self.lineup.players, _WHIM, self._seed, self.seat, now)
            self._whims_at = now
        return self._whims

    def dares(self, chance: float, purpose: str) -> bool:
        """The answer holds for the whole phase."""
        return roll(self._seed, self.seat, self.memory.day, self.memory.night, purpose) < chance

    def prime_suspect(self, seats: tuple[Seat, ...] | list[Seat]) -> Seat:
        wolf, whim = self.belief.wolf, self.whims
        return max(seats, key=lambda seat: wolf[seat] * whim[seat])

    @property
    def margin(self) -> int:
        """How many more innocents than wolves live, by public knowledge. At 0 the wolves win."""
        alive = self.lineup.players - len(self.memory.dead)
        return alive - 2 * (self.lineup.wolves - sum(self.memory.proven.values()))

    @property
    def is_last_chance(self) -> bool:
        """Whether a wrong lynch and the night after it lose the game."""
        return self.margin <= 2
