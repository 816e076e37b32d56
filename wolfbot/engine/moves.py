"""Everything that can happen to a game from outside. Time is a move too."""

from typing import Final, Literal

from msgspec import Struct

from wolfbot.engine.acts import Act
from wolfbot.engine.cards import RoleId, Seat

ABSTAIN: Final = "abstain"
PEACE: Final = "peace"
Choice = Seat | Literal["abstain", "peace"]
Departure = Literal["left", "absent", "idle", "removed"]

# A computer player's table talk. The theme has words for each; all but the last two name a target.
Topic = Literal[
    "named_by_claim",  # someone's finding says that the target is a wolf
    "false_claim",  # the target's claim cannot be true
    "shielded_wolf",  # the target voted away from a proven wolf
    "hanged_innocent",  # the target helped to lynch a proven non-wolf
    "by_elimination",  # the others are cleared
    "too_quiet",
    "hunch",
    "trust",  # the speaker believes the target
    "denial",  # the speaker denies the target's accusation
    "no_wolf",  # the speaker thinks that no wolf was dealt
    "wait",  # the speaker would rather lynch nobody today
]


class Report(Struct, frozen=True):
    """One claimed finding: `target` is `seen`, a role or `not_wolf`."""

    target: Seat
    seen: RoleId


class _Move(Struct, frozen=True, tag=True):
    pass


class Use(_Move, frozen=True):
    """Use an ability. Computer players are `sure`: nobody asks them to confirm."""

    seat: Seat
    verb: str
    target: Seat | None = None
    sure: bool = False
    second: Seat | None = None  # for an ability with two targets


class Answer(_Move, frozen=True):
    seat: Seat
    yes: bool


class Pass(_Move, frozen=True):
    seat: Seat


class Done(_Move, frozen=True):
    """The night need not wait for this player, whose orders stand."""

    seat: Seat


class Vote(_Move, frozen=True):
    seat: Seat
    choice: Choice


class Retract(_Move, frozen=True):
    """Takes back a vote, or at night all orders."""

    seat: Seat


class Claim(_Move, frozen=True):
    """State a role and findings in public, true or not. Without a role, the last one stands.
    With neither, the claim is withdrawn."""

    seat: Seat
    role: RoleId | None
    reports: tuple[Report, ...] = ()


class Say(_Move, frozen=True):
    """What a line of talk did. Said aloud, its claims count as a `Claim` does."""

    seat: Seat
    acts: tuple[Act, ...]
    to_pack: bool = False


class Remark(_Move, frozen=True):
    seat: Seat
    topic: Topic
    target: Seat | None = None


class Depart(_Move, frozen=True):
    seats: tuple[Seat, ...]
    how: Departure


class Timeout(_Move, frozen=True):
    """Ends the phase numbered `turn`, and no other: a late timer is harmless."""

    turn: int


PlayerMove = Use | Answer | Pass | Done | Vote | Retract | Claim | Say | Remark
Move = PlayerMove | Depart | Timeout
