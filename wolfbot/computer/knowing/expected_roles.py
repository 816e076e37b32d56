"""Tracks which cards the other seats may hold. Each card that becomes known changes the odds of the
rest."""

from functools import cached_property, lru_cache

from msgspec import Struct

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Drawn


class PossibleDeal(Struct, frozen=True, cache_hash=True):
    """One way in which the setup may have been dealt. Roles that are certain are written as a draw
    that takes all of its candidates."""

    weight: float
    draws: tuple[Drawn, ...]


class ExpectedRoles(Struct, frozen=True, dict=True, cache_hash=True):
    deals: tuple[PossibleDeal, ...]  # their weights add up to 1

    @cached_property
    def holders(self) -> dict[RoleId, float]:
        """How many holders of each role to expect. A role that nobody can hold is left out."""
        holders: dict[RoleId, float] = {}
        for deal in self.deals:
            for draw in deal.draws:
                for role in draw.among:
                    holders[role] = holders.get(role, 0) + deal.weight * draw.count / len(
                        draw.among
                    )
        return holders

    def without(self, role: RoleId) -> "ExpectedRoles":
        """Returns the cards that are left if one seat is known to hold this role."""
        return _without(self, role) if role in self.holders else self

    def renamed(self, names: dict[RoleId, RoleId]) -> "ExpectedRoles":
        def rename(draw: Drawn) -> Drawn:
            return Drawn(draw.count, tuple(names[role] for role in draw.among))

        return ExpectedRoles(
            tuple(PossibleDeal(each.weight, tuple(map(rename, each.draws))) for each in self.deals)
        )

    def holders_who_would_object(self, role: RoleId) -> float:
        """The expected number of players whose own card proves a claim to this role false."""
        return _objectors(self, role)


def expected_roles_of(deals: list[PossibleDeal]) -> ExpectedRoles:
    total = sum(deal.weight for deal in deals)
    return ExpectedRoles(
        tuple(
            PossibleDeal(
                deal.weight / total, tuple(d for d in deal.draws if d.count > 0 and d.among)
            )
            for deal in deals
            if deal.weight
        )
    )


@lru_cache(maxsize=2048)
def _without(expected_roles: ExpectedRoles, role: RoleId) -> ExpectedRoles:
    deals = []
    for deal in expected_roles.deals:
        shares = [draw.count * draw.among.count(role) / len(draw.among) for draw in deal.draws]
        if any(shares):
            draws, likeliest = list(deal.draws), shares.index(max(shares))
            among = list(draws[likeliest].among)
            among.remove(role)
            draws[likeliest] = Drawn(draws[likeliest].count - 1, tuple(among))
            deals.append(PossibleDeal(deal.weight * sum(shares), tuple(draws)))
    return expected_roles_of(deals)


@lru_cache(maxsize=512)
def _objectors(expected_roles: ExpectedRoles, role: RoleId) -> float:
    if role not in expected_roles.holders:
        return 0
    rest = expected_roles.without(role).holders
    return sum(
        holders
        for other, holders in expected_roles.holders.items()
        if other == role or other not in rest
    )
