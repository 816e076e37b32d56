"""What one seat knows, and what it may do. Status replies and computer players get nothing else."""

from collections.abc import Sequence

from msgspec import Struct

from wolfbot.engine import pack
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Announced, Claimed, Deed
from wolfbot.engine.legality import awaited, open_targets
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases import votes_needed, weight_of
from wolfbot.engine.role_book import SUSPICION, Power
from wolfbot.engine.ruleset import Ruleset
from wolfbot.engine.state import Grave, Phase, State


class Public(Struct, frozen=True):
    """What a bystander knows."""

    ruleset: Ruleset
    announced: Announced
    phase: Phase
    turn: int
    day: int
    night: int
    alive: tuple[Seat, ...]
    wounded: tuple[Seat, ...]
    graves: tuple[Grave, ...]
    votes: tuple[Vote, ...]
    needed: int
    condemned: Seat | None
    claims: tuple[Claimed, ...]
    weights: tuple[tuple[Seat, int], ...]  # of the votes that do not count 1

    def weight_of(self, seats: Sequence[Seat]) -> int:
        return weight_of(self.weights, seats)


class Option(Struct, frozen=True):
    """An ability that may be used now. `targets` is empty if it takes none."""

    power: Power
    targets: tuple[Seat, ...]
    uses_left: int | None


class View(Struct, frozen=True):
    """Whom the seat knows, as packmates, siblings or lovers, is told by its events."""

    public: Public
    seat: Seat
    card: Card
    is_wolf: bool
    spent: tuple[Power, ...] = ()
    questions: tuple[Deed, ...] = ()
    orders: tuple[Deed, ...] = ()
    pack_choices: tuple[Deed, ...] = ()
    has_passed: bool = False
    is_done: bool = False
    options: tuple[Option, ...] = ()
    ballot: tuple[Choice, ...] = ()
    may_pass: bool = False
    may_suspect: bool = False

    def unused_options(self) -> list[Option]:
        return [each for each in self.options if not any(map(each.power.made, self.orders))]


def public_view(state: State) -> Public:
    return Public(
        state.ruleset,
        state.announced,
        state.phase,
        state.turn,
        state.day,
        state.night,
        state.alive,
        state.wounded,
        state.graves,
        state.votes,
        votes_needed(state, weight_of(state.weights, state.voters())),
        state.condemned,
        state.claims,
        state.weights,
    )


def view(state: State, seat: Seat, public: Public | None = None) -> View:
    """Whoever asks for many views of one state may pass its `public_view`, to save time."""
    card, public, book = state.cards[seat], public or public_view(state), state.ruleset.book
    is_wolf = card.role in book.wolf_roles
    if state.phase == "over" or seat not in state.alive:
        return View(public, seat, card, is_wolf)
    at_night, spent, options = state.phase == "night", [], []
    # Chosen abilities only: a used disguise or reaction would say what others have done.
    for power in book.chosen(card):
        if (uses_left := state.uses_left(seat, power)) == 0:
            spent.append(power)
        elif (targets := open_targets(state, seat, power)) is not None:
            options.append(Option(power, targets, uses_left))
    return View(
        public,
        seat,
        card,
        is_wolf,
        spent=tuple(spent),
        questions=state.questions and _deeds_of(seat, state.questions),
        orders=state.orders and _deeds_of(seat, state.orders),
        pack_choices=pack.choices(state) if at_night and is_wolf else (),
        has_passed=seat in state.passed,
        is_done=seat in state.done,
        options=tuple(options),
        ballot=_ballot(state, seat),
        may_pass=at_night and (state.ruleset.rules.pack_may_pass or not is_wolf),
        may_suspect=at_night and awaited(state, seat) == [SUSPICION],
    )


def _deeds_of(seat: Seat, deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
    return tuple([deed for deed in deeds if deed.player == seat])


def _ballot(state: State, seat: Seat) -> tuple[Choice, ...]:
    if state.phase != "day" or seat in state.wounded:
        return ()
    ballot: tuple[Choice, ...] = state.alive
    if state.ruleset.rules.lynch != "plurality":
        ballot += (ABSTAIN,)
    return (*ballot, PEACE) if state.announced.peace else ballot
