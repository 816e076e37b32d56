"""A whole game as frozen data. Tuples of seats and deeds are kept in seat order."""

import random
from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.events import Announced, Claimed, Deed, Recounted, Winner
from wolfbot.engine.moves import Vote
from wolfbot.engine.role_book import Power, RoleBook
from wolfbot.engine.ruleset import Ruleset

Phase = Literal["day", "gallows", "night", "over"]


class Refusal(Exception):
    """Raised for a move that the rules forbid; `step` turns it into an event."""

    def __init__(self, reason: str, target: Seat | None = None) -> None:
        self.reason = reason
        self.target = target


class Grave(Struct, frozen=True):
    player: Seat
    shown: RoleId | None
    was_lynched: bool = False


class State(Struct, frozen=True):
    ruleset: Ruleset
    seed: int
    cards: tuple[Card, ...]
    aside: tuple[RoleId, ...]
    announced: Announced
    alive: tuple[Seat, ...]
    phase: Phase = "night"
    turn: int = 0  # counts the phases, so that a timer can name its own
    day: int = 0
    night: int = 0
    graves: tuple[Grave, ...] = ()
    departed: tuple[Seat, ...] = ()
    wounded: tuple[Seat, ...] = ()
    spent: tuple[tuple[Seat, str], ...] = ()  # a power's key, once for each use
    questions: tuple[Deed, ...] = ()
    orders: tuple[Deed, ...] = ()
    passed: tuple[Seat, ...] = ()
    votes: tuple[Vote, ...] = ()  # in the order cast
    condemned: Seat | None = None
    claims: tuple[Claimed, ...] = ()
    last_death_night: int = 0  # the night during or after which someone last died
    nights: tuple[Recounted, ...] = ()
    winner: Winner | None = None
    winners: tuple[Seat, ...] = ()
    dealt: tuple[Card, ...] = ()  # `cards` change with roles; these do not
    had_foe: bool = False  # there has been a wolf, or a loner who wants to be the last
    done: tuple[Seat, ...] = ()
    marks: tuple[tuple[Seat, Seat], ...] = ()  # holder and mark
    lovers: tuple[tuple[Seat, Seat], ...] = ()
    weights: tuple[tuple[Seat, int], ...] = ()  # of the votes that do not count 1
    right_guesses: tuple[Seat, ...] = ()  # once for each night on which he suspected a wolf
    causes: tuple[tuple[Seat, Cause], ...] = ()  # of the deaths; a victim can have several

    @property
    def book(self) -> RoleBook:
        return self.ruleset.book

    def is_wolf(self, seat: Seat) -> bool:
        return self.cards[seat].role in self.ruleset.book.wolf_roles

    def team_of(self, seat: Seat) -> str:
        """`village`, `wolves`, or a loner's role."""
        return self.book.team(self.cards[seat])

    def pack(self) -> list[Seat]:
        wolf_roles, cards = self.ruleset.book.wolf_roles, self.cards
        return [seat for seat in self.alive if cards[seat].role in wolf_roles]

    def alpha(self) -> Seat | None:
        return next((seat for seat in self.pack() if self.book.leads(self.cards[seat])), None)

    def uses_left(self, seat: Seat, power: Power) -> int | None:
        """None if there is no limit."""
        uses = power.ability.uses
        return uses - self.spent.count((seat, power.key)) if uses else None

    def voters(self) -> tuple[Seat, ...]:
        if not self.wounded:
            return self.alive
        return tuple(seat for seat in self.alive if seat not in self.wounded)

    def are_siblings(self, one: Seat, other: Seat) -> bool:
        kin = self.ruleset.stock.kin
        return kin in self.cards[one].traits and kin in self.cards[other].traits

    def without_choices_of(self, seats: Collection[Seat]) -> "State":
        """As if they had given no order, and said neither `pass` nor `done`, in this phase."""
        return replace(
            self,
            orders=tuple(deed for deed in self.orders if deed.player not in seats),
            questions=tuple(deed for deed in self.questions if deed.player not in seats),
            passed=tuple(seat for seat in self.passed if seat not in seats),
            done=tuple(seat for seat in self.done if seat not in seats),
        )

    def in_new_phase(self, phase: Phase) -> "State":
        """All choices and votes of the old phase lapse."""
        return replace(
            self,
            phase=phase,
            turn=self.turn + 1,
            questions=(),
            orders=(),
            passed=(),
            done=(),
            votes=(),
        )

    def require_alive(self, target: Seat) -> None:
        if target not in self.alive:
            known = 0 <= target < len(self.cards)
            raise Refusal("target_dead", target) if known else Refusal("needs_target")


def dice(seed: int, *purpose: object) -> random.Random:
    """A generator for one purpose, so that one rule's change moves no other draw."""
    return random.Random(repr((seed, *purpose)))
