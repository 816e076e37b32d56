"""What one seat knows, and what it may do. Status replies and computer players get nothing else."""

from msgspec import Struct

from wolfbot.engine.abilities import why_barred, why_unusable
from wolfbot.engine.cards import SIBLING, Card, Holding, RoleId, Seat
from wolfbot.engine.events import Announced, Claimed, Dealt, Deed
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases import votes_needed
from wolfbot.engine.roles import abilities_of, werewolf
from wolfbot.engine.rules import Ruleset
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


class Option(Struct, frozen=True):
    """An ability that may be used now. `targets` is empty if it takes none."""

    role: RoleId
    verb: str
    targets: tuple[Seat, ...]


class View(Struct, frozen=True):
    """The `Dealt` event tells the seat's packmates and siblings, which never change."""

    public: Public
    seat: Seat
    card: Card
    spent: tuple[RoleId, ...] = ()
    questions: tuple[Deed, ...] = ()
    orders: tuple[Deed, ...] = ()
    pack_choices: tuple[Deed, ...] = ()
    has_passed: bool = False
    options: tuple[Option, ...] = ()
    ballot: tuple[Choice, ...] = ()
    may_pass: bool = False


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
        votes_needed(state, len(state.alive) - len(state.wounded)),
        state.condemned,
        state.claims,
    )


def view(state: State, seat: Seat) -> View:
    card, public = state.cards[seat], public_view(state)
    if state.phase == "over" or seat not in state.alive:
        return View(public, seat, card)
    at_night = state.phase == "night"
    may_pass = at_night and (state.ruleset.rules.pack_may_pass or not card.is_wolf)
    ballot, has_passed = _ballot(state, seat), seat in state.passed
    owned = abilities_of(card)
    if not owned:
        return View(public, seat, card, has_passed=has_passed, ballot=ballot, may_pass=may_pass)
    return View(
        public,
        seat,
        card,
        # Abilities only: that a disguise is used up would say that a seer has looked.
        spent=tuple([role for role, _ in owned if (seat, role) in state.spent]),
        questions=tuple([deed for deed in state.questions if deed.player == seat]),
        orders=tuple([deed for deed in state.orders if deed.player == seat]),
        pack_choices=werewolf.choices(state) if at_night and card.is_wolf else (),
        has_passed=has_passed,
        options=_options(state, seat),
        ballot=ballot,
        may_pass=may_pass,
    )


def card_of(state: State, seat: Seat) -> Dealt:
    """What the seat learns at the deal."""
    card = state.cards[seat]
    if not card.is_wolf and SIBLING not in card.traits:
        return Dealt((seat,), card, (), ())
    others = [Holding(Seat(s), c) for s, c in enumerate(state.cards) if s != seat]
    pack = tuple(other for other in others if card.is_wolf and other.card.is_wolf)
    siblings = tuple(other.player for other in others if state.are_siblings(seat, other.player))
    return Dealt((seat,), card, pack, siblings)


def _options(state: State, seat: Seat) -> tuple[Option, ...]:
    options = []
    for role, ability in abilities_of(state.cards[seat]):
        if not why_unusable(state, seat, role, ability):
            aimed_at = state.alive if ability.targeted else ()
            targets = tuple([t for t in aimed_at if not why_barred(state, seat, ability, t)])
            if targets or not ability.targeted:
                options.append(Option(role, ability.verb, targets))
    return tuple(options)


def _ballot(state: State, seat: Seat) -> tuple[Choice, ...]:
    if state.phase != "day" or seat in state.wounded:
        return ()
    ballot: tuple[Choice, ...] = state.alive
    if state.ruleset.rules.lynch != "plurality":
        ballot += (ABSTAIN,)
    return (*ballot, PEACE) if state.announced.peace else ballot
