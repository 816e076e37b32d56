"""Questions about cards, answered from a ruleset's roles and teams."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.events import Deed
from wolfbot.engine.language.role import (
    ALONE,
    VILLAGE,
    WOLVES,
    Ability,
    Effect,
    Role,
    Stock,
    Team,
)

Words = frozenset[tuple[str, str]]  # what filters can ask of a card, as pairs of op and word


@dataclass(frozen=True, slots=True)
class Power:
    """An ability, and where its holder has it from."""

    role: RoleId  # a part of his card; or for a team's, the id under which it is worded
    ability: Ability
    key: str  # under which its uses are counted
    team: str = ""  # that chooses it together
    variant: int = 0  # among that role's abilities with the same verb

    @property
    def verb(self) -> str:
        return self.ability.verb

    def made(self, deed: Deed) -> bool:
        return deed.role == self.role and deed.verb == self.ability.verb


# Whoever has nothing else to do at night is asked for this, so that acting gives nobody away.
SUSPICION = Power(RoleId(""), Ability((), "suspect"), "")


class RoleBook:
    def __init__(self, roles: tuple[Role, ...], stock: Stock) -> None:
        self.roles = {role.id: role for role in roles}
        self.stock = stock
        self.teams = {team.id: team for team in stock.teams}
        self.wolf_roles = frozenset(role.id for role in roles if role.pack)
        self.abilities = (*(each for role in roles for each in role.abilities), *stock.shared)
        self._kinds = {role.id: role for role in _brought_along(self.abilities)} | self.roles
        # It goes by the ruleset, so that it says nothing of who is in the game.
        self.shows_the_victim = any("agreed" in ability.when for ability in self.abilities)
        self._own: dict[RoleId, tuple[Power, ...]] = {}
        self.shared = {team.id: self._shared_by(team) for team in stock.teams}
        self.pack_kill = next(iter(self.shared.get(WOLVES, ())), SUSPICION)
        self._may_turn_wolf = dict.fromkeys(self.wolf_roles, True)
        self._words: dict[Card, Words] = {}
        self._chosen: dict[Card, tuple[Power, ...]] = {}

    def __getitem__(self, role: RoleId) -> Role:
        return self._kinds[role]

    def is_wolf(self, card: Card) -> bool:
        return card.role in self.wolf_roles

    def team(self, card: Card) -> str:
        """Each loner's role is a team of its own."""
        team = self._team_word(card)
        return card.role if team == ALONE else team

    def words(self, card: Card) -> Words:
        if card not in self._words:
            tags = {("tag", tag) for part in card.parts for tag in self[part].tags}
            parts = {("is", part) for part in card.parts}
            own = {("main", card.role), ("team", self._team_word(card))}
            self._words[card] = frozenset(tags | parts | own)
        return self._words[card]

    def leads(self, card: Card) -> bool:
        return any(self[part].leads for part in card.parts)

    def seems(self, card: Card) -> RoleId:
        usual = self.stock.wolf if self.is_wolf(card) else card.role
        return next(filter(None, (each.seems for each in self._guises(card))), usual)

    def dies_as(self, card: Card) -> RoleId:
        return next(filter(None, (each.dies_as for each in self._guises(card))), card.role)

    def as_believed(self, card: Card) -> Card:
        """What its holder is told."""
        role = self[card.role].thinks or card.role
        return Card(role, tuple(each for each in card.traits if not self[each].secret))

    def chosen(self, card: Card) -> tuple[Power, ...]:
        """The commands that it has, or may have when their `needs` are met."""
        if card not in self._chosen:
            parts = (self[card.role].thinks or card.role, *card.traits)
            words = self.words(card)
            shared = self.shared.get(self.team(card), ())
            self._chosen[card] = (
                *(p for p in shared if (f := p.ability.needs) and f.holds_for(words) is not False),
                *(power for part in parts for power in self.powers(part) if power.verb),
            )
        return self._chosen[card]

    def commands(self) -> list[Ability]:
        """Every ability that has a verb, the teams' first."""
        return [*self.stock.shared, *(each for role in self.roles.values() for each in role.chosen)]

    def powers(self, role: RoleId) -> tuple[Power, ...]:
        if role not in self._own:
            self._own[role] = _as_powers(role, self[role].abilities, role)
        return self._own[role]

    def power_of(self, deed: Deed) -> Power:
        shared = (power for powers in self.shared.values() for power in powers)
        own = self.powers(deed.role) if deed.role in self._kinds else ()
        known = (*own, *shared, SUSPICION)
        return next(each for each in known if each.made(deed) and each.variant == deed.variant)

    def effects_of(self, power: Power, role: RoleId) -> tuple[Effect, ...]:
        """What it really does for a holder of that role, who may only think that he has it."""
        if self[role].thinks != power.role or power.team:
            return power.ability.do
        return next((each.do for each in self[role].chosen if each.verb == power.verb), ())

    def may_turn_wolf(self, role: RoleId) -> bool:
        """By its own abilities, in any number of steps."""
        if role not in self._may_turn_wolf:
            reached = map(self.__getitem__, self._reached_from([role]))
            self._may_turn_wolf[role] = any(r.pack or r.turns_at_will for r in reached)
        return self._may_turn_wolf[role]

    def may_turn_others_wolf(self, roles: Iterable[RoleId]) -> bool:
        """Whether one of these can, or any role or status that they can bring into the game."""
        cast = [self[role] for role in self._reached_from(roles, others=True)]
        made = (each for role in cast for each in (*role.turns_into(others=True), *role.gives()))
        return any(self.may_turn_wolf(each) or self[each].joins for each in made)

    def has_no_goal(self, role: RoleId) -> bool:
        """A loner whose file gives it no way to win."""
        own = (self[role], *map(self.__getitem__, self[role].gives()))
        is_aimless = self[role].team == ALONE and self[role].loses is not None
        return is_aimless and not any(each.wins or each.endings for each in own)

    def may_be_kin(self, role: RoleId) -> bool:
        return self[role].team == VILLAGE and not self.may_turn_wolf(role)

    def in_order(self, roles: Sequence[RoleId]) -> tuple[RoleId, ...]:
        """For showing roles: seat order would say who holds what."""
        return tuple(sorted(roles, key=list(self.roles).index))

    def _team_word(self, card: Card) -> str:
        joined = (self[part].joins for part in reversed(card.traits))
        return next(filter(None, joined), self[card.role].team)

    def _guises(self, card: Card) -> list[Role]:
        """The latest first. A role that is held as a status lends its abilities, not its looks."""
        return [*(self[t] for t in reversed(card.traits) if self[t].trait), self[card.role]]

    def _shared_by(self, team: Team) -> tuple[Power, ...]:
        worded_as = self.stock.wolf if team.id == WOLVES else RoleId(team.id)
        return _as_powers(worded_as, team.abilities, team.id, team.id)

    def _reached_from(self, roles: Iterable[RoleId], *, others: bool = False) -> set[RoleId]:
        """Those roles and all that they can become, or with `others` make or give anyone."""
        reached: set[RoleId] = set()
        waiting = list(roles)
        while waiting:
            if (role := waiting.pop()) not in reached:
                reached.add(role)
                waiting += self[role].turns_into()
                if others:
                    waiting += (*self[role].turns_into(others=True), *self[role].gives())
        return reached


def disguise_key(role: RoleId) -> str:
    return f"{role}.disguise"


@lru_cache(maxsize=256)
def book_of(roles: tuple[Role, ...], stock: Stock) -> RoleBook:
    return RoleBook(roles, stock)


def _as_powers(
    role: RoleId, abilities: Sequence[Ability], owner: str, team: str = ""
) -> tuple[Power, ...]:
    powers, seen = [], Counter[str]()
    for index, ability in enumerate(abilities):
        powers.append(Power(role, ability, f"{owner}.{index}", team, seen[ability.verb]))
        seen[ability.verb] += 1
    return tuple(powers)


def _brought_along(abilities: Iterable[Ability]) -> Iterator[Role]:
    for effect in (each for ability in abilities for top in ability.do for each in top.walk()):
        if effect.status:
            yield effect.status
            yield from _brought_along(effect.status.abilities)
