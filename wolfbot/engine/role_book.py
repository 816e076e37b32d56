"""Questions about cards, answered from a ruleset's roles."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.events import Deed
from wolfbot.engine.role import Ability, Role, Stock

# Every member of the pack has it. pack.py works out what comes of it.
PACK_KILL = Ability((), "kill", spares=("pack",))
SUSPECT = Ability((), "suspect")


@dataclass(frozen=True, slots=True)
class Power:
    """An ability, as a card holds it."""

    role: RoleId  # the part of the card that gives it
    ability: Ability
    key: str  # under which its uses are counted

    @property
    def verb(self) -> str:
        return self.ability.verb

    def made(self, deed: Deed) -> bool:
        return deed.role == self.role and deed.verb == self.ability.verb


# Whoever has nothing else to do at night is asked for this, so that acting gives nobody away.
SUSPICION = Power(RoleId(""), SUSPECT, "")


class RoleBook:
    def __init__(self, roles: tuple[Role, ...], stock: Stock) -> None:
        self.roles = {role.id: role for role in roles}
        self.stock = stock
        self.wolf_roles = frozenset(role.id for role in roles if role.pack)
        self.pack_kill = Power(stock.wolf, PACK_KILL, "")
        self._may_turn_wolf = dict.fromkeys(self.wolf_roles, True)
        self._powers: dict[Card, tuple[tuple[Power, ...], tuple[Power, ...]]] = {}

    def __getitem__(self, role: RoleId) -> Role:
        return self.roles[role]

    def is_wolf(self, card: Card) -> bool:
        return card.role in self.wolf_roles

    def team(self, card: Card) -> str:
        """Each loner's role is a team of its own."""
        team = self.roles[card.role].team
        return card.role if team == "alone" else team

    def leads(self, card: Card) -> bool:
        return any(self.roles[part].leads for part in card.parts)

    def seems(self, card: Card) -> RoleId:
        usual = self.stock.wolf if self.is_wolf(card) else card.role
        guises = (self.roles[part].seems for part in reversed(card.parts))
        return next(filter(None, guises), usual)

    def chosen(self, card: Card) -> tuple[Power, ...]:
        return (self._powers.get(card) or self._gather(card))[0]

    def reactions(self, card: Card) -> tuple[Power, ...]:
        return (self._powers.get(card) or self._gather(card))[1]

    def power_of(self, card: Card, deed: Deed) -> Power:
        return next(power for power in (*self.chosen(card), SUSPICION) if power.made(deed))

    def may_turn_wolf(self, role: RoleId) -> bool:
        """By its own abilities, in any number of steps."""
        if role not in self._may_turn_wolf:
            self._may_turn_wolf[role] = not self.wolf_roles.isdisjoint(self._reached_from([role]))
        return self._may_turn_wolf[role]

    def may_turn_others_wolf(self, roles: Iterable[RoleId]) -> bool:
        """Whether one of these can, or any role that they can bring into the game."""
        cast = self._reached_from(roles, others=True)
        made = (each for role in cast for each in self[role].turns_into(others=True))
        return any(map(self.may_turn_wolf, made))

    def may_be_kin(self, role: RoleId) -> bool:
        return self[role].team == "village" and not self.may_turn_wolf(role)

    def in_order(self, roles: list[RoleId] | tuple[RoleId, ...]) -> tuple[RoleId, ...]:
        """For showing roles: seat order would say who holds what."""
        return tuple(sorted(roles, key=list(self.roles).index))

    def _reached_from(self, roles: Iterable[RoleId], *, others: bool = False) -> set[RoleId]:
        """Those roles and all that they can become, or with `others` make anyone."""
        reached: set[RoleId] = set()
        waiting = list(roles)
        while waiting:
            if (role := waiting.pop()) not in reached:
                reached.add(role)
                waiting += self[role].turns_into()
                waiting += self[role].turns_into(others=True) if others else []
        return reached

    def _gather(self, card: Card) -> tuple[tuple[Power, ...], tuple[Power, ...]]:
        powers = [self.pack_kill] * self.is_wolf(card) + [
            Power(part, ability, power_key(part, index))
            for part in card.parts
            for index, ability in enumerate(self.roles[part].abilities)
        ]
        self._powers[card] = (
            tuple(power for power in powers if power.verb),
            tuple(power for power in powers if not power.verb),
        )
        return self._powers[card]


def power_key(role: RoleId, index: int) -> str:
    return f"{role}.{index}"


def disguise_key(role: RoleId) -> str:
    return f"{role}.disguise"


@lru_cache(maxsize=256)
def book_of(roles: tuple[Role, ...], stock: Stock) -> RoleBook:
    return RoleBook(roles, stock)
