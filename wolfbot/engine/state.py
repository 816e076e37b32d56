"""A whole game as frozen data. Tuples of seats and deeds are kept in seat order."""

import random
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Raw, Struct
from msgspec.structs import replace

from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.events import Announced, Claimed, Deed, Recounted, Winner
from wolfbot.engine.holdings import Holdings, Status, holdings_of
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.language.filters import amount_at
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Vote

Phase = Literal["day", "gallows", "dying", "night", "over"]
Why = Literal[
    "pack",
    "attack",  # by `other`
    "hunt",  # by `other`
    "ambush",  # by `other`
    "reaction",  # of `other`'s card, which may be his own
    "grief",  # for `other`
    "cover",  # in place of `other`
    "visit",  # to `other`
    "own_ability",
    "misfire",  # at `other`
]


class IllegalMove(Exception):
    """Raised for a move that the rules forbid; `step` turns it into a `Refused` event."""

    def __init__(self, reason: str, target: Seat | None = None) -> None:
        self.reason = reason
        self.target = target


class Cause(Struct, frozen=True):
    """Why a player died. It is kept for the replay, and is in no event or view."""

    why: Why
    other: Seat | None = None


class Grave(Struct, frozen=True):
    player: Seat
    shown: RoleId | None
    was_lynched: bool = False


class State(Struct, frozen=True, dict=True):
    ruleset: Ruleset
    seed: int
    dealt: tuple[Card, ...]
    aside: tuple[RoleId, ...]
    announced: Announced
    alive: tuple[Seat, ...]
    roles: tuple[RoleId, ...]
    statuses: tuple[Status, ...]  # in the order given
    # Each seat's cards and findings, as its events in JSON: effects bring kinds of their own.
    notes: tuple[tuple[Raw, ...], ...]
    ring: tuple[Seat, ...]  # the order in which they sit
    phase: Phase = "night"
    turn: int = 0  # counts the phases, so that a timer can name its own
    day: int = 0
    night: int = 0
    graves: tuple[Grave, ...] = ()
    causes: tuple[tuple[Seat, Cause], ...] = ()  # of the deaths; a victim can have several
    departed: tuple[Seat, ...] = ()
    spent: tuple[tuple[Seat, str], ...] = ()  # a power's key, once for each use
    aims: tuple[Deed, ...] = ()  # the last use of each ability that marks, as it was typed
    questions: tuple[Deed, ...] = ()
    orders: tuple[Deed, ...] = ()
    passed: tuple[Seat, ...] = ()
    done: tuple[Seat, ...] = ()
    votes: tuple[Vote, ...] = ()  # in the order cast
    condemned: Seat | None = None
    final_votes: tuple[Vote, ...] = ()  # that condemned him
    is_revote: bool = False
    agreed: tuple[Seat, ...] = ()  # the pack's victims, if it cannot change them
    dying: tuple[Seat, ...] = ()  # who have a last move to come, the next first
    following: Literal["day", "night"] = "day"  # after those moves
    has_abstained: bool = False  # a day has ended that way
    claims: tuple[Claimed, ...] = ()
    time_limits: tuple[tuple[str, float], ...] = ()  # by phase, below the ruleset's timers
    last_death_night: int = 0  # the night during or after which someone last died
    nights: tuple[Recounted, ...] = ()
    right_guesses: tuple[Seat, ...] = ()  # once for each night on which he suspected a wolf
    last_guesses: tuple[tuple[Seat, Seat], ...] = ()  # a dead player, and one of his suspects
    was_threatened: bool = False  # there has been someone whom the village must be rid of
    winner: Winner | None = None
    winners: tuple[Seat, ...] = ()

    @property
    def book(self) -> RoleBook:
        return self.ruleset.book

    @cached_property
    def holdings(self) -> Holdings:
        return holdings_of(self.ruleset.book, self.roles, self.statuses)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The dead's too."""
        return tuple(map(Seat, range(len(self.roles))))

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.holdings.cards

    @property
    def absent(self) -> tuple[Seat, ...]:
        """The living who have no vote."""
        absent = self.holdings.absent
        return absent and tuple(seat for seat in absent if seat in self.alive)

    @property
    def phase_length(self) -> float:
        limits = [seconds for phase, seconds in self.time_limits if phase == self.phase]
        return min([getattr(self.ruleset.timers, self.phase, 0.0), *limits])

    def is_agreed(self, power: Power) -> bool:
        """So that it can name nobody else tonight."""
        return bool(self.agreed) and power is self.book.pack_kill

    def has_happened(self, deed: Deed) -> bool:
        """An instant one stays among the orders, though it has been carried out."""
        return self.book.power_of(deed).ability.instant and deed in self.orders

    def has_last_move(self, seat: Seat) -> bool:
        return self.phase == "dying" and self.dying[0] == seat

    @property
    def is_hushed(self) -> bool:
        """Nobody may talk in public."""
        return self.phase == "night" and not self.ruleset.rules.night_talk

    def is_wolf(self, seat: Seat) -> bool:
        return self.roles[seat] in self.ruleset.book.wolf_roles

    def is_wounded(self, seat: Seat) -> bool:
        return bool(self.holdings.with_word("tag", "wound") >> seat & 1)

    def team_of(self, seat: Seat) -> str:
        """A team's id, or a loner's role."""
        return self.holdings.teams[seat]

    def powers(self, seat: Seat) -> tuple[Power, ...]:
        return self.ruleset.book.chosen(self.holdings.whole[seat])

    def uses_left(self, seat: Seat, power: Power, key: str = "") -> int | None:
        """None if there is no limit."""
        if not (uses := power.ability.uses):
            return None
        # A command that several givers' statuses bring has the uses of them all.
        gifts = sum(each.kind == power.role for each in self.holdings.statuses[seat] if power.verb)
        total = max(1, gifts) * amount_at(uses, len(self.roles))
        return max(0, total - self.spent.count((seat, key or power.key)))

    def voters(self) -> tuple[Seat, ...]:
        absent = self.holdings.absent
        return tuple(seat for seat in self.alive if seat not in absent) if absent else self.alive

    def votes_needed(self, voters: Sequence[Seat] | None = None) -> int:
        """It goes by the weights that everyone knows."""
        votes = weight_of(self.holdings.open_weights, self.voters() if voters is None else voters)
        return max(1, (votes + 1) // 2 if self.ruleset.rules.lynch == "half" else votes // 2 + 1)

    def without_choices_of(self, seats: Collection[Seat], but_final: bool = False) -> "State":
        """As if they had given no order, and said neither `pass` nor `done`, in this phase."""

        def stands(deed: Deed) -> bool:
            if deed.player not in seats:
                return True
            power = self.book.power_of(deed)
            return but_final and (power.ability.final or self.is_agreed(power))

        return replace(
            self,
            orders=tuple(filter(stands, self.orders)),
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
            is_revote=False,
            agreed=(),
        )

    def require_alive(self, target: Seat) -> None:
        if target not in self.alive:
            known = 0 <= target < len(self.roles)
            raise IllegalMove("target_dead", target) if known else IllegalMove("needs_target")


def weight_of(weights: Iterable[tuple[Seat, int]], seats: Sequence[Seat]) -> int:
    """How many votes they have together."""
    return len(seats) + sum(weight - 1 for seat, weight in weights if seat in seats)


def dice(seed: int, *purpose: object) -> random.Random:
    """A generator for one purpose, so that no draw depends on the order of the others."""
    return random.Random(repr((seed, *purpose)))
