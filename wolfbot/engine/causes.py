"""Why a player died. It is kept for the replay, and is in no event or view."""

from typing import Literal

from msgspec import Struct

from wolfbot.engine.cards import Seat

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


class Cause(Struct, frozen=True):
    why: Why
    other: Seat | None = None
