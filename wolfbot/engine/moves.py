"""Everything that can happen to a game from outside. Time is a move too."""

from typing import Final, Literal

from msgspec import Struct

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.gist import Gist
from wolfbot.engine.talk.topics import Topic

ABSTAIN: Final = "abstain"
PEACE: Final = "peace"
Choice = Seat | Literal["abstain", "peace"]
Departure = Literal["left", "absent", "idle", "removed"]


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
    targets: tuple[Seat, ...] = ()
    sure: bool = False
    word: str = ""  # the role or team, for an ability that names one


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
    gist: tuple[Gist, ...] = ()  # of each sentence


class Remark(_Move, frozen=True, omit_defaults=True):
    """A computer player's talk."""

    seat: Seat
    topic: Topic
    target: Seat | None = None
    other: Seat | None = None
    role: RoleId | None = None
    asker: Seat | None = None  # whom it answers
    reply_to: int | None = None  # which of the acts heard today, or of those in the pack's chat
    wording: int | None = None  # its place in the theme's list
    count: int | None = None  # the topic says what these two count
    total: int | None = None
    group: tuple[Seat, ...] = ()
    verb: str = ""  # of an ability


class Depart(_Move, frozen=True):
    seats: tuple[Seat, ...]
    how: Departure


class Timeout(_Move, frozen=True):
    """Ends the phase numbered `turn`, and no other: a late timer is harmless."""

    turn: int


PlayerMove = Use | Answer | Pass | Done | Vote | Retract | Claim | Say | Remark
Move = PlayerMove | Depart | Timeout
