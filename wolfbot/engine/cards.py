"""Seats and the cards that they hold."""

from typing import Final, NewType

from msgspec import Struct

Seat = NewType("Seat", int)
RoleId = NewType("RoleId", str)

# What a death or a claim shows when it gives only the side.
WOLF: Final = RoleId("wolf")
NOT_WOLF: Final = RoleId("not_wolf")


class Card(Struct, frozen=True, cache_hash=True):
    """A role, and the traits laid on it."""

    role: RoleId
    traits: tuple[RoleId, ...] = ()

    @property
    def parts(self) -> tuple[RoleId, ...]:
        return (self.role, *self.traits)

    def __str__(self) -> str:
        return "+".join(self.parts)


class Holding(Struct, frozen=True):
    player: Seat
    card: Card
