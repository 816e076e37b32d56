"""Asks the engine what roles do, by playing a night at a small table of supposed cards.

No real game's state comes here. Answers are kept, since they hold for every game of these roles.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import fields, replace

from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.events import Deed, Event, Learnt
from wolfbot.engine.game import start
from wolfbot.engine.language.book import SUSPICION, Power, RoleBook
from wolfbot.engine.language.ruleset import Pool, Rules, Ruleset
from wolfbot.engine.resolving.scene import Death, Scene
from wolfbot.engine.resolving.settling import settle
from wolfbot.engine.resolving.stages import work_out, work_out_night
from wolfbot.engine.state import State

ME, TARGET, OTHER, A_WOLF, VICTIM = map(Seat, range(5))
_RING = tuple(map(Seat, (0, 5, 1, 6, 2, 3, 4, 7)))  # a named seat has only villagers beside it
_TRIES = 6  # of an ability that has luck in it

# Whom the pack attacks. On the `usual` night a target who is a wolf does it himself.
Night = Literal["usual", "target_idle", "on_target", "on_me"]
_PREY: dict[Night, Seat] = {"on_target": TARGET, "on_me": ME}
Place = Literal["beside", "apart", "dead"]  # the target's, as the holder sees it
Fact = tuple[str, str, object]  # an event's kind, one of its fields, and the value


class Trial(Struct, frozen=True):
    """The holder uses the power, or nothing, on a player with the target's card."""

    holder: RoleId
    power: Power | None
    target: RoleId
    night: Night = "usual"
    word: str = ""
    is_second: bool = False  # he did the same the night before
    has_marked: bool = False  # he has used his other abilities on the target, short of killing


class Outcome(Struct, frozen=True):
    dead: frozenset[Seat]
    roles: tuple[RoleId, ...]
    told: frozenset[Fact]  # to the holder alone
    shown: frozenset[Fact]  # to all
    wolf_named_in: frozenset[tuple[str, str]]  # the fields that told him of the wolf who attacked
    statuses: frozenset[tuple[Seat, RoleId]]
    votes: int  # the holder's
    stops_lynch: bool


def card_for(book: RoleBook, kind: RoleId) -> Card:
    """A trait is supposed to lie on a plain card."""
    if not book[kind].trait:
        return Card(kind)
    return Card(book.stock.wolf if book[kind].pack else book.stock.plain, (kind,))


def facts_of(events: Iterable[Event], seats: dict[Seat, Seat]) -> frozenset[Fact]:
    """What the events say, with `seats` renamed and all others called `OTHER`."""

    def renamed(value: Seat | tuple[Seat, ...] | None) -> object:
        if isinstance(value, tuple):
            return frozenset(map(renamed, value))
        return None if value is None else seats.get(value, OTHER)

    return frozenset(
        (event.kind(), name, renamed(getattr(event, name)) if is_seat else getattr(event, name))
        for event in events
        for name, is_seat in _fields(type(event))
    )


def seats_named(event: Event) -> dict[tuple[str, str], tuple[Seat, ...]]:
    values = {name: getattr(event, name) for name, is_seat in _fields(type(event)) if is_seat}
    return {
        (event.kind(), name): value if isinstance(value, tuple) else (value,)
        for name, value in values.items()
        if value is not None
    }


@lru_cache(maxsize=8192)
def outcomes(book: RoleBook, trial: Trial) -> tuple[Outcome, ...]:
    """Each is as likely as the others."""
    effects = trial.power.ability.do if trial.power else ()
    has_luck = any(each.chance < 1 for effect in effects for each in effect.walk())
    return tuple(_play(book, trial, seed) for seed in range(_TRIES if has_luck else 1))


def chance_of(book: RoleBook, trial: Trial, holds: Callable[[Outcome], float]) -> float:
    results = outcomes(book, trial)
    return sum(map(holds, results)) / len(results)


@lru_cache(maxsize=1024)
def role_after_death(
    book: RoleBook, kind: RoleId, dead: RoleId, is_last_wolf: bool = False, is_chosen: bool = False
) -> RoleId:
    """What its holder is once a player with the `dead` card has died, whom he may have chosen."""
    state = table_of(book, kind, dead, 0)
    if is_chosen:
        state = after_night(state, own_deeds(state, ME, TARGET), [])
    fallen = (TARGET, A_WOLF) if is_last_wolf else (TARGET,)
    return after_deaths(state, [Death(seat, "night") for seat in fallen]).roles[ME]


@lru_cache(maxsize=4096)
def told_of(
    book: RoleBook, power: Power, word: str, target: RoleId, place: Place, rivals: int, seed: int
) -> tuple[Told, ...]:
    """The texts that a power with no target gives. So many `rivals` have the role that it names."""
    state, out = table_of(book, power.role, target, 0), list[Event]()
    if word:
        rest = ((RoleId(word),) * rivals + (book.stock.plain,) * len(_RING))[: len(_RING) - A_WOLF]
        state = replace(state, roles=state.roles[:A_WOLF] + rest, seed=seed)
    alive = tuple(seat for seat in state.alive if seat != TARGET or place != "dead")
    state = replace(state, alive=alive, ring=tuple(sorted(_RING)) if place == "beside" else _RING)
    after_night(state, [Deed(ME, power.role, power.verb, (), word, power.variant)], out)
    return tuple(event for event in out if isinstance(event, Told) and event.to == (ME,))


@cache
def _fields(kind: type[Event]) -> list[tuple[str, bool]]:
    return [(f.name, Seat in (f.type, *get_args(f.type))) for f in fields(kind) if f.name != "to"]


@lru_cache(maxsize=64)
def empty_table(book: RoleBook) -> State:
    drawn = {each.draws for each in book.abilities if each.draws}
    pools = tuple(Pool(name, (book.stock.plain,)) for name in sorted(drawn))
    roles, rules = tuple(book.roles.values()), Rules(first_phase="night")
    ruleset = Ruleset((), rules=rules, pools=pools, roles=roles, stock=book.stock)
    return replace(start(ruleset, [Card(book.stock.plain)] * len(_RING), 0)[0], statuses=())


@lru_cache(maxsize=128)
def table_of(book: RoleBook, holder: RoleId, target: RoleId, seed: int) -> State:
    cards = [Card(book.stock.plain)] * len(_RING)
    cards[ME], cards[TARGET] = card_for(book, holder), card_for(book, target)
    cards[A_WOLF] = Card(book.stock.wolf)
    return replace(start(empty_table(book).ruleset, cards, seed)[0], ring=_RING, phase="night")


def tables_set() -> int:
    """How many trials have begun so far, which is a measure of thought."""
    asked = table_of.cache_info()
    return asked.hits + asked.misses


def _play(book: RoleBook, trial: Trial, seed: int) -> Outcome:
    state, power, out = table_of(book, trial.holder, trial.target, seed), trial.power, list[Event]()
    deeds, stops_lynch = [], False
    if power:
        targets = (TARGET, OTHER)[: power.ability.targets] if power.verb else (TARGET,)
        deeds = [Deed(ME, power.role, power.verb, targets, trial.word, power.variant)]
    if trial.is_second:
        state = after_night(state, deeds, [])
    elif trial.has_marked:
        state = after_night(state, own_deeds(state, ME, TARGET, only_marks=True), [])
    if power and power.verb and not power.ability.is_nightly:
        scene = Scene(replace(state, phase="day"), deeds)
        work_out(scene, deeds)
        state, deeds, stops_lynch = replace(settle(scene, out), phase="night"), [], scene.is_stopped

    is_wolf, prey = state.is_wolf(TARGET), _PREY.get(trial.night, VICTIM)
    carrier = TARGET if is_wolf and trial.night in ("usual", "on_me") else A_WOLF
    kill = book.pack_kill
    attack = None if kill is SUSPICION else Deed(carrier, kill.role, kill.verb, (prey,))
    if trial.night != "target_idle":
        deeds += own_deeds(state, TARGET, OTHER, only_harmless=True)
    state = after_night(state, deeds, out, attack if carrier in state.alive else None)

    mine = [event for event in out if event.to == (ME,) and isinstance(event, Learnt)]
    named = {seat: seat for seat in (ME, TARGET, VICTIM)}
    return Outcome(
        dead=frozenset(_RING).difference(state.alive),
        roles=state.roles,
        told=facts_of(mine, named),
        shown=facts_of(filter(is_open_deed, out), named),
        wolf_named_in=frozenset(
            field
            for event in mine
            for field, seats in seats_named(event).items()
            if A_WOLF in seats
        ),
        statuses=frozenset((each.holder, each.kind) for each in state.statuses),
        votes=dict(state.holdings.open_weights).get(ME, 1),
        stops_lynch=stops_lynch,
    )


def is_open_deed(event: Event) -> bool:
    """Whether an effect tells everyone this, of a player."""
    is_of_an_effect = type(event).__module__ != Event.__module__
    return event.to is None and is_of_an_effect and getattr(event, "player", None) is not None


def own_deeds(
    state: State, seat: Seat, on: Seat, only_marks: bool = False, only_harmless: bool = False
) -> list[Deed]:
    return [
        Deed(seat, power.role, power.verb, (on,), variant=power.variant)
        for power in state.powers(seat)
        if power.ability.targets - power.ability.may_name_one == 1 and not power.team
        if not only_marks or power.ability.qualities.isdisjoint(("strikes", "finds"))
        if not only_harmless or (power.ability.is_nightly and "harmless" in power.ability.qualities)
    ]


def after_night(
    state: State, deeds: list[Deed], out: list[Event], attack: Deed | None = None
) -> State:
    if not deeds and not attack:
        return state
    scene = Scene(state, [deed for deed in (attack, *deeds) if deed and deed.player in state.alive])
    scene.accomplices = {attack: [attack.player]} if attack else {}
    work_out_night(scene)
    scene.end("dawn")
    return settle(scene, out)


def after_deaths(state: State, deaths: list[Death]) -> State:
    scene = Scene(state, deaths=deaths)
    work_out(scene)
    return settle(scene, [])
