"""The working notes of one night, day ability, lynch or departure, which effects read and write."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.events import Deed, Event, Manner
from wolfbot.engine.role import Effect
from wolfbot.engine.role_book import disguise_key
from wolfbot.engine.state import State, dice

# In order. Each reads only what earlier ones wrote, so the order of arrival cannot matter.
# Reactions to attacks come before `cover`, and the chain of deaths before `find`.
Stage = Literal["block", "prepare", "attack", "intercept", "cover", "aftermath", "find"]


@dataclass(frozen=True, slots=True)
class Death:
    """A victim can have several. `killer` is set where a reaction can reach him."""

    seat: Seat
    how: Manner
    killer: Seat | None = None
    exposed: bool = False  # shown as a wolf even where deaths show nothing
    cause: Cause | None = None  # none for a lynch or a departure, where `how` says it all


@dataclass(frozen=True, slots=True)
class Attack:
    """A blow at night, which shields stop."""

    target: Seat
    attacker: Seat
    by_pack: bool = False

    @property
    def cause(self) -> Cause:
        return Cause("pack") if self.by_pack else Cause("attack", self.attacker)


@dataclass(frozen=True, slots=True)
class Action:
    """One effect falling on one player, who is the holder if it takes no target."""

    holder: Seat
    role: RoleId
    effect: Effect
    target: Seat
    named: Sequence[Seat] = ()  # the chosen targets that meet the effect's condition


@dataclass(slots=True)
class Scene:
    state: State  # as it stood before; nothing here changes it
    deeds: Sequence[Deed] = ()  # in force: neither blocked, nor a wolf's choice of victim
    victim: Seat | None = None
    carrier: Seat | None = None
    blocks: dict[Seat, set[Seat]] = field(default_factory=dict)  # whom each tries to block
    safe: set[Seat] = field(default_factory=set)  # from all attacks
    attempts: list[Attack] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)  # those not yet stopped
    covered: set[Seat] = field(default_factory=set)
    is_cancelled: bool = False  # the attack or lynch that is being reacted to
    deaths: list[Death] = field(default_factory=list)
    killing_neighbours: list[Seat] = field(default_factory=list)  # in the next wave of deaths
    dead: set[Seat] = field(default_factory=set)  # those whose deaths the chain has reached
    wounded: set[Seat] = field(default_factory=set)
    marks: dict[Seat, Seat] = field(default_factory=dict)
    new_marks: dict[Seat, Seat] = field(default_factory=dict)  # in force after `prepare`
    lovers: set[tuple[Seat, Seat]] = field(default_factory=set)
    new_roles: dict[Seat, RoleId] = field(default_factory=dict)
    weights: dict[Seat, int] = field(default_factory=dict)
    spent: list[tuple[Seat, str]] = field(default_factory=list)
    openly: list[Event] = field(default_factory=list)  # told before the deaths
    news: list[Event] = field(default_factory=list)  # told after them

    def __post_init__(self) -> None:
        self.marks, self.lovers = dict(self.state.marks), set(self.state.lovers)
        self.weights = dict(self.state.weights)

    @property
    def is_night(self) -> bool:
        return self.state.phase == "night"

    def kill(self, seat: Seat, cause: Cause, killer: Seat | None = None) -> None:
        """A death that nothing stops, told without its cause."""
        how: Manner = "night" if self.is_night else "avenged"
        self.deaths.append(Death(seat, how, killer, cause=cause))

    def draw(self, purpose: str, seats: Sequence[Seat]) -> Seat:
        if len(seats) == 1:
            return seats[0]
        return dice(self.state.seed, self.state.night, purpose).choice(seats)

    def neighbours(self, seat: Seat, without: Collection[Seat] = ()) -> list[Seat]:
        ring = [other for other in self.state.alive if other != seat and other not in without]
        ring.sort(key=lambda other: (other - seat) % len(self.state.cards))
        return sorted({*ring[:1], *ring[-1:]})

    def visits(self) -> set[tuple[Seat, Seat]]:
        """Pairs of visitor and host."""
        pairs = {(deed.player, host) for deed in self.deeds for host in deed.targets}
        pairs |= {(a.attacker, a.target) for a in self.attempts if a.by_pack}
        return {(visitor, host) for visitor, host in pairs if visitor != host}

    def hides(self, seat: Seat, finder: RoleId) -> bool:
        """Whether a disguise fools `finder` now. Asking uses it up from the next scene on."""
        for part in self.state.cards[seat].parts:
            use = (seat, disguise_key(part))
            if self.state.book[part].hides_once_from == finder and use not in self.state.spent:
                self.spent += [use] * (use not in self.spent)
                return True
        return False


Context = Literal["night", "day", "gallows", "attacked", "struck", "lynched", "died"]
CHOSEN: tuple[Context, ...] = ("night", "day", "gallows")
REACTIONS: tuple[Context, ...] = ("attacked", "struck", "lynched", "died")


@dataclass(frozen=True)
class EffectKind:
    """A word of the role language: where it may be written, and what it does."""

    contexts: tuple[Context, ...]
    # Chosen, it runs at these stages. The dead find nothing, so `find` skips them.
    stages: Mapping[Stage, Callable[[Scene, Action], object]] = field(default_factory=dict)
    react: Callable[[Scene, Action], bool] | None = None  # returns whether anything happened
    targets: tuple[int, ...] = (1, 2)  # that a chosen ability may have, if it names nobody else
    argument: Literal["none", "whom", "role", "number"] | tuple[str, ...] = "none"
    waits_for_verdict: bool = False  # it stands as an order until the gallows pause ends

    @property
    def finds(self) -> bool:
        return "find" in self.stages
