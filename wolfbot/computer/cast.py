"""Tracks which cards the other seats may hold. Each card that becomes known changes the odds of the
rest."""

from functools import cached_property, lru_cache

from msgspec import Struct

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Drawn


class Hand(Struct, frozen=True, cache_hash=True):
    """One way in which the setup may have been dealt. Roles that are certain are written as a draw
    that takes all of its candidates."""

    weight: float
    draws: tuple[Drawn, ...]


class Cast(Struct, frozen=True, dict=True, cache_hash=True):
    hands: tuple[Hand, ...]  # their weights add up to 1

    @cached_property
    def room(self) -> dict[RoleId, float]:
        """How many holders of each role to expect. A role that nobody can hold is left out."""
        room: dict[RoleId, float] = {}
        for hand in self.hands:
            for draw in hand.draws:
                for role in draw.among:
                    room[role] = room.get(role, 0) + hand.weight * draw.count / len(draw.among)
        return room

    def without(self, role: RoleId) -> "Cast":
        """Returns the cards that are left if one seat is known to hold this role."""
        return _without(self, role) if role in self.room else self

    def renamed(self, old: RoleId, new: RoleId) -> "Cast":
        def rename(draw: Drawn) -> Drawn:
            return Drawn(draw.count, tuple(new if role == old else role for role in draw.among))

        return Cast(tuple(Hand(each.weight, tuple(map(rename, each.draws))) for each in self.hands))

    def holders_who_would_object(self, role: RoleId) -> float:
        """The expected number of players whose own card proves a claim to this role false."""
        return _objectors(self, role)


def cast_of(hands: list[Hand]) -> Cast:
    total = sum(hand.weight for hand in hands)
    return Cast(
        tuple(
            Hand(hand.weight / total, tuple(d for d in hand.draws if d.count > 0 and d.among))
            for hand in hands
            if hand.weight
        )
    )


@lru_cache(maxsize=2048)
def _without(cast: Cast, role: RoleId) -> Cast:
    hands = []
    for hand in cast.hands:
        shares = [draw.count * draw.among.count(role) / len(draw.among) for draw in hand.draws]
        if any(shares):
            draws, likeliest = list(hand.draws), shares.index(max(shares))
            among = list(draws[likeliest].among)
            among.remove(role)
            draws[likeliest] = Drawn(draws[likeliest].count - 1, tuple(among))
            hands.append(Hand(hand.weight * sum(shares), tuple(draws)))
    return cast_of(hands)


@lru_cache(maxsize=2048)
def _objectors(cast: Cast, role: RoleId) -> float:
    if role not in cast.room:
        return 0
    rest = cast.without(role).room
    return sum(room for other, room in cast.room.items() if other == role or other not in rest)
