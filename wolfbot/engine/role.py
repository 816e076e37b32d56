"""What a role's file describes, and what its hooks work on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Deed, Event, Finding, Manner
from wolfbot.engine.state import Phase, State, dice


@dataclass(frozen=True)
class Death:
    """A victim can have several. `killer` is set where revenge can reach him."""

    seat: Seat
    how: Manner = "night"
    killer: Seat | None = None
    exposed: bool = False  # shown as a wolf even where deaths show nothing


@dataclass(frozen=True)
class Attack:
    """A blow that protection stops. The pack's has no single attacker."""

    target: Seat
    attacker: Seat | None


@dataclass
class Night:
    """One night being worked out. Each stage reads only what earlier stages wrote."""

    state: State  # as it stood before tonight's deaths
    deeds: tuple[Deed, ...]  # tonight's orders, the pack's choice of victim aside
    role_of: Callable[[RoleId], "Role"]
    victim: Seat | None = None
    attacks: list[Attack] = field(default_factory=list)
    protected: set[Seat] = field(default_factory=set)
    deaths: list[Death] = field(default_factory=list)
    spent: set[tuple[Seat, RoleId]] = field(default_factory=set)

    def draw(self, purpose: str, seats: Sequence[Seat]) -> Seat:
        return dice(self.state.seed, self.state.night, purpose).choice(seats)

    def is_wolf(self, seat: Seat) -> bool:
        return self.state.cards[seat].is_wolf

    def hides(self, seat: Seat, finder: RoleId) -> bool:
        """Whether a disguise fools `finder` tonight. Asking uses it up from tomorrow on."""
        for trait in self.state.cards[seat].traits:
            fresh = (seat, trait) not in self.state.spent
            if fresh and self.role_of(trait).hides_once_from == finder:
                self.spent.add((seat, trait))
                return True
        return False


@dataclass(frozen=True)
class Strike:
    """What an ability that works at once, by day, brings about."""

    event: Event
    death: Death
    wounded: Seat | None = None


@dataclass(frozen=True)
class Ability:
    verb: str
    phases: tuple[Phase, ...] = ("night",)
    aliases: tuple[str, ...] = ()
    once: bool = False
    from_day: int = 0
    targeted: bool = True
    on_self: bool = False
    on_wolf: bool = True
    on_sibling: bool = True
    strike: Callable[[State, Seat, Seat], Strike] | None = None  # else it stands as an order


# Called with the actor and his target, which is himself for an ability that takes none.
Stage = Callable[[Night, Seat, Seat], None]


@dataclass(frozen=True)
class Role:
    id: RoleId
    # A `wolf_ability` or a `mark` is a trait, laid on a card's role.
    kind: Literal["village", "wolf", "wolf_ability", "mark"] = "village"
    ability: Ability | None = None
    other_names: tuple[str, ...] = ()  # that people write for the id
    blind: bool = False  # in the default blind pool
    looks_plain: bool = False  # a seer takes him for a villager
    hides_once_from: RoleId | None = None
    stops_lynch: bool = False  # by an order given in the gallows pause
    intent: Stage | None = None
    defence: Stage | None = None
    mishap: Stage | None = None
    revenge: Callable[[Death], Death | None] | None = None
    finding: Callable[[Night, Seat, Seat], Finding | None] | None = None


def protect(night: Night, _: Seat, target: Seat) -> None:
    night.protected.add(target)
