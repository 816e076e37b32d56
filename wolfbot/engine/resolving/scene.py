"""The working notes of one night, instant ability, lynch or departure, and what an effect is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Deed, Event, Manner
from wolfbot.engine.holdings import Status
from wolfbot.engine.language.book import SUSPICION, Power, disguise_key
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import THAT, Effect, Expiry, Quality, Role, Takes, Trigger
from wolfbot.engine.state import Cause, State, Why

# In order. Each reads only what earlier ones wrote, so the order of arrival cannot matter.
# Attacks meet their defences before `aftermath`, and the chain of deaths runs before `find`.
Stage = Literal["block", "redirect", "prepare", "attack", "aftermath", "find"]

_TOLD_OPENLY: tuple[Manner, ...] = ("unmasked", "backfired", "slain")  # labels that a death shows
MOST_REACTIONS = 500  # in a scene and those that follow from it, so that every chain ends


@dataclass(frozen=True, slots=True)
class Death:
    """A victim can have several. `killer` is set where a reaction can reach him."""

    seat: Seat
    manner: Manner
    killer: Seat | None = None
    labels: tuple[str, ...] = ()
    cause: Cause | None = None  # none for a lynch or a departure, where the manner says it all


@dataclass(frozen=True, slots=True)
class Attack:
    rank: int
    death: Death  # if nothing stops it


@dataclass(slots=True)
class Scene:
    state: State  # nobody in it dies before the scene is settled
    deeds: Sequence[Deed] = ()  # in force: one for each shared ability, and none blocked
    accomplices: dict[Deed, Sequence[Seat]] = field(default_factory=dict)  # of each shared deed
    blocks: dict[Seat, set[Seat]] = field(default_factory=dict)  # whom each tries to block
    diverted: dict[Seat, Seat] = field(default_factory=dict)  # to whom each one's moves go
    swaps: list[tuple[Seat, Seat]] = field(default_factory=list)  # of moves' targets
    aim: Seat | None = None  # where the command that is being reacted to now goes
    is_stopped: bool = False  # the attack, lynch or command that is being reacted to
    attacks: list[Attack] = field(default_factory=list)
    attacks_met: int = 0  # how many of them have met their defences
    deaths: list[Death] = field(default_factory=list)
    dead: set[Seat] = field(default_factory=set)  # those whose deaths the chain has reached
    mourned: set[Seat] = field(default_factory=set)  # those of them who have been reacted to
    put_off: list[Callable[[], object]] = field(default_factory=list)  # until the next deaths
    given: list[Status] = field(default_factory=list)  # they take hold when the stage ends
    taken: list[Status] = field(default_factory=list)
    gained: list[Status] = field(default_factory=list)  # whose reactions to that are yet to come
    new_roles: dict[Seat, RoleId] = field(default_factory=dict)
    copied: dict[Seat, Seat] = field(default_factory=dict)  # whose role each takes
    spent: list[tuple[Seat, str]] = field(default_factory=list)
    reactions_left: int = MOST_REACTIONS
    openly: list[Event] = field(default_factory=list)  # told before the deaths
    news: list[Event] = field(default_factory=list)  # told after them
    before: State = field(init=False)

    def __post_init__(self) -> None:
        self.before = self.state

    @property
    def is_night(self) -> bool:
        return self.state.phase == "night"

    def report(self, event: Event) -> bool:
        if event not in self.news:
            self.news.append(event)
        return True

    def visits(self) -> set[tuple[Seat, Seat]]:
        """Pairs of visitor and host."""
        return {(d.player, host) for d in self.deeds for host in d.targets if host != d.player}

    def hides(self, seat: Seat, finder: RoleId) -> bool:
        """Whether a disguise fools `finder` now. Asking uses it up from the next scene on."""
        for kind in self.state.holdings.kinds(seat):
            use = (seat, disguise_key(kind.id))
            if kind.hides_once_from == finder and use not in self.state.spent:
                if use not in self.spent:
                    self.spent.append(use)
                return True
        return False

    def change_role(self, seat: Seat, role: RoleId) -> bool:
        """Of several changes the first holds."""
        is_new = seat not in self.new_roles and role != self.state.roles[seat]
        if is_new:
            self.new_roles[seat] = role
        return is_new

    def take_hold(self) -> None:
        """Lays on the statuses that were given, and removes those that were taken."""
        if self.taken:
            taken, self.taken = self.taken, []
            self.remove(taken.__contains__)
        if not self.given:
            return
        book, given, self.given = self.state.book, self.given, []
        marks = {(s.kind, s.giver): s for s in given if "mark" in book[s.kind].tags}
        given = [s for s in given if marks.get((s.kind, s.giver), s) == s]  # only his last
        renewed = {(s.holder, s.kind, s.giver, s.is_waiting) for s in given}
        replacing = {(s.kind, s.giver) for s in given if "replaced" in book[s.kind].until}
        self.remove(
            lambda s: (
                (s.holder, s.kind, s.giver, s.is_waiting) in renewed
                or (s.kind, s.giver) in replacing
            )
        )
        self._lay(list(dict.fromkeys(given)))

    def start(self, moment: Literal["morning", "dusk"]) -> None:
        waiting = (status for status in self.state.statuses if status.is_waiting)
        if due := [status for status in waiting if self.state.book[status.kind].starts == moment]:
            self.remove(due.__contains__)
            self.given += [replace(status, is_waiting=False) for status in due]
            self.take_hold()

    def end(self, expiry: Expiry) -> None:
        book = self.state.book
        self.remove(lambda status: not status.is_waiting and expiry in book[status.kind].until)

    def remove(self, is_over: Callable[[Status], bool]) -> None:
        """Their uses go with them."""
        state = self.state
        if not (over := list(filter(is_over, state.statuses))):
            return
        kept = tuple(status for status in state.statuses if status not in over)
        ended = {(s.holder, s.kind, s.giver) for s in over if not s.is_waiting}

        def stays(use: tuple[Seat, str]) -> bool:
            kind, giver = use[1].partition(".")[0], use[1].partition("/")[2]
            return not any(
                (seat, name) == (use[0], kind) and giver in ("", str(by))
                for seat, name, by in ended
            )

        self.spent = list(filter(stays, self.spent))
        self.state = replace(state, statuses=kept, spent=tuple(filter(stays, state.spent)))

    def _lay(self, given: list[Status]) -> None:
        self.state = replace(self.state, statuses=(*self.state.statuses, *given))
        sources = self.state.holdings.all_sources
        if barred := {(seat, other) for seat, kind, _ in sources for other in kind.immune}:
            self.remove(lambda status: (status.holder, status.kind) in barred)
        self.gained += [s for s in given if not s.is_waiting and (s.holder, s.kind) not in barred]


class Context(Struct, frozen=True):
    """What the words of a filter or an effect point to."""

    state: State
    holder: Seat | None = None
    scene: Scene | None = None
    power: Power = SUSPICION
    giver: Seat | None = None
    word: str = ""  # `that`
    named: tuple[Seat, ...] = ()  # `first` and `second`
    targets: tuple[Seat, ...] = ()
    is_aimed: bool = False  # an effect falls on the targets, and not on the holder
    trigger: Trigger | None = None
    attackers: tuple[Seat, ...] = ()
    labels: tuple[str, ...] = ()  # of the attack or death that is being reacted to
    gone: frozenset[Seat] = frozenset()  # the dying, who no longer count as alive
    winner: str = ""
    winning: int = 0
    is_within_can: bool = False  # a second `can` leaves `needs` out, or they could ask each other

    @classmethod
    def of(
        cls, state: State, holder: Seat, status: Status | None, power: Power = SUSPICION
    ) -> Self:
        """For what he has from that status, or else from his role."""
        giver, word = (status.giver, status.word) if status else (None, "")
        return cls(state, holder, None, power, giver, word)


@dataclass(frozen=True, slots=True)
class Blow:
    """One effect, falling on one player."""

    scene: Scene
    context: Context
    effect: Effect
    holder: Seat
    target: Seat

    @property
    def argument(self) -> str:
        return self.context.word if self.effect.argument == THAT else self.effect.argument

    @property
    def finder(self) -> RoleId:
        return self.context.power.role

    @property
    def can_die(self) -> bool:
        return self.target in self.scene.state.alive and self.target not in self.scene.dead

    def death(self, killer: Seat | None) -> Death:
        """The target's, told as a label says, or else with no cause where that is a secret."""
        labels, is_chosen = self.effect.labels, self.context.trigger is None
        usual: Manner = "night" if self.scene.is_night else "slain" if is_chosen else "avenged"
        manner = next((each for each in _TOLD_OPENLY if each in labels), usual)
        return Death(self.target, manner, killer, labels, self._cause(killer))

    def _cause(self, killer: Seat | None) -> Cause:
        context, is_own = self.context, self.target == self.holder
        if PACK in self.effect.labels:
            return Cause("pack")
        others = [seat for seat in (context.giver, *context.named) if seat is not None]
        other = next(iter(others), None) if is_own else self.holder
        if why := next((each for each in get_args(Why) if each in self.effect.labels), None):
            return Cause(why, other)
        if killer not in (None, self.target):
            return Cause("attack", killer)
        return Cause("reaction", self.holder) if context.trigger else Cause("own_ability")


Occasion = Literal["night", "day", "gallows", Trigger]
CHOSEN: tuple[Occasion, ...] = ("night", "day", "gallows")
ANYWHERE: tuple[Occasion, ...] = get_args(Occasion)


@dataclass(frozen=True, kw_only=True)
class Shape:
    """How an effect may be written, and what others need to know of it."""

    occasions: tuple[Occasion, ...] = ANYWHERE
    targets: tuple[int, ...] = (1, 2)  # that a chosen ability may have, if it names nobody else
    takes: Takes = "none"
    options: tuple[str, ...] = ()  # if it takes an option
    keys: tuple[str, ...] = ()  # that may stand beside it, apart from those that any effect has
    labels: tuple[str, ...] = ()  # that `as` may give, if not any word
    qualities: tuple[Quality, ...] = ()
    status: Role | None = None
    sees_visits: bool = False  # so it must wait until all are made
    is_open_by_day: bool = False  # everyone sees who used it on another


@dataclass(frozen=True)
class EffectKind(Shape):
    """A word of the role language. Chosen, it acts at its stage; in a reaction, at once."""

    act: Callable[[Blow], bool]  # returns whether anything happened
    stage: Stage | Callable[[Effect], Stage]

    def stage_of(self, effect: Effect) -> Stage:
        return self.stage(effect) if callable(self.stage) else self.stage
