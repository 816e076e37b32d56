"""How few and how many of each role may be alive.

Each grave takes a card that fits it out of a network, and the living get the rest. The network
forgets the order of events, which can only widen a range.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import THREAT, Filter
from wolfbot.files.roles.teams import usual_stock
from wolfbot.table.census.cast import Cast, Change, Roles, names_the_new_role
from wolfbot.table.census.decks import Deck, announced_decks, any_deck
from wolfbot.table.census.network import MANY, SOURCE, Network
from wolfbot.table.census.seen import Seen

T = TypeVar("T")


class Range(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}-{self.most}"


class Census(NamedTuple):
    wolves: Range
    roles: dict[RoleId, Range]  # those that may be alive, in the ruleset's order
    traits: dict[RoleId, Range]  # of those who were dealt the announced ones


@lru_cache(maxsize=16)
def census(seen: Seen) -> Census | None:
    """None if nothing fits the facts, as when a script seats a cast that the rules never deal."""
    ruleset, told = seen.ruleset, seen.announced
    worlds = [_World(seen, deck) for deck in announced_decks(ruleset, told)]
    worlds = [each for each in worlds if each.is_possible] or [
        _World(seen, any_deck(ruleset, told))
    ]
    if not worlds[0].is_possible:
        return None

    def in_any_world(count: Callable[[_World, T], Range], of: T) -> Range:
        ranges = [count(world, of) for world in worlds]
        return Range(min(each.least for each in ranges), max(each.most for each in ranges))

    roles = {r.id: in_any_world(_World.count, {r.id}) for r in ruleset.roles if not r.trait}
    return Census(
        in_any_world(_World.count, set(ruleset.book.wolf_roles)),
        {role: count for role, count in roles.items() if count.most},
        {trait: in_any_world(_World.count_trait, trait) for trait in told.traits},
    )


class _World:
    """What may be, if this deck was dealt."""

    def __init__(self, seen: Seen, deck: Deck) -> None:
        self._seen, self._deck, self._cast = seen, deck, Cast(seen, deck)
        cast = self._cast
        changing = {role for change in cast.changes for role in change.before}
        known = {s: r for s, r in seen.revealed if r not in changing and not cast.has_swaps}
        self._known = Counter(role for seat, role in known.items() if seat in seen.alive)
        self._unknown = len(seen.alive) - self._known.total()
        dead = ({known[g.player]} if g.player in known else cast.in_grave(g) for g in seen.graves)
        self._taken = Counter(map(frozenset, dead))
        self._taken.update(frozenset([role]) for role in self._known.elements())
        self._taken[frozenset(deck.roles)] += seen.announced.out

        self._open = cast.roles - set(self._all_turned())
        self._rest = self._network(cast.changes)
        self._threats = self._threats_of_which_one_lives()
        self._with_a_threat = self._rest and self._rest.copy()
        self.is_possible = (
            self._with_a_threat is not None
            and (not self._threats or self._with_a_threat.take(self._threats & self._open, 1) == 1)
            and self._most(self._open) == self._unknown
        )

    def count(self, roles: Roles) -> Range:
        known = sum(self._known[role] for role in roles)
        if roles.isdisjoint(self._open):
            return Range(known, known)
        may_be_none = roles.isdisjoint(self._sample)  # which saves most of the work
        least = 0 if may_be_none else self._unknown - self._most(self._open - roles)
        return Range(known + least, known + self._most(roles))

    def count_trait(self, trait: RoleId) -> Range:
        """No death shows a trait, so any grave that it fits may hold one."""
        seen, dealt = self._seen, self._seen.announced.traits.count(trait)
        dead = sum(self._cast.may_have_been_dealt(trait, grave) for grave in seen.graves)
        return Range(max(0, dealt - dead - seen.announced.out), min(dealt, len(seen.alive)))

    @cached_property
    def _sample(self) -> set[Hashable]:
        assert self._with_a_threat
        return self._with_a_threat.sample(self._open, self._unknown) | self._threats

    def _most(self, roles: Roles) -> int:
        """Of the living whose roles are not known."""
        assert self._rest and self._with_a_threat
        roles = roles & self._open
        most = self._rest.copy().take(roles, self._unknown)
        if self._threats:
            others = self._with_a_threat.copy().take(roles, self._unknown - 1)
            most = min(most, others + bool(roles & self._threats))
        if self._seen.is_undecided and roles <= self._seen.ruleset.book.wolf_roles:
            most = min(most, self._most_wolves_short_of_a_win())
        return most

    def _network(self, changes: Collection[Change]) -> Network | None:
        """With the cards of the dead taken out. None if they cannot be."""
        network, lines = self._deck.as_network(), dict(self._seen.lines)
        told = {change.line for change in changes} - {""}
        sure = set(filter(self._cast.is_sure, told))
        for line in told:  # a sure change is a card that is taken out, and another that comes in
            network.connect(
                [SOURCE if line in sure else ("before", line)], ("after", line), lines[line]
            )
        for place, change in enumerate(changes):
            start, end = ("before", change.line or place), ("after", change.line)
            network.connect(change.before, start)
            for role in change.after:
                network.connect([end if change.line else start], role)
        taken = [*self._taken.items(), *(([("before", line)], lines[line]) for line in sure)]
        is_met = all(network.take(roles, count) == count for roles, count in taken)
        return network if is_met else None

    def _all_turned(self) -> Iterator[RoleId]:
        """The roles whose holders must all have become something else by now."""
        cast = self._cast
        made = {role for change in cast.changes for role in change.after}
        for change in cast.changes if self._seen.graves and not cast.has_swaps else ():
            role, ability = change.owner, change.ability
            is_sure = any(names_the_new_role(e) and e.is_certain and not e.whom for e in ability.do)
            is_free = not (ability.needs or ability.uses or ability.start > 1)
            if not (ability.about and is_sure and is_free and ability.nights == "all"):
                continue
            if change.before == {role} and role not in made and self._has_fired(change):
                yield role

    def _has_fired(self, change: Change) -> bool:
        cast, about = self._cast, change.ability.about
        assert about
        if change.ability.when != ("gone",) and about.op != "last":
            graves = map(cast.in_grave, self._seen.graves)
            return any(all(cast.meets(about, role) for role in each) for each in graves)
        wanted = cast.may_meet(about.of[0] if about.op == "last" else about)
        others = [each for each in cast.changes if each.ability != change.ability]
        is_by_deaths = not any(each.before & wanted for each in others) and self._has_wolves
        if about.op == "last" and not is_by_deaths:
            return False
        without = self._network(others)
        return not without or not (wanted & self._known.keys() or without.take(wanted, 1))

    @property
    def _has_wolves(self) -> bool:
        return self._seen.announced.wolves > self._seen.announced.out

    def _threats_of_which_one_lives(self) -> Roles:
        """Or the village would have won. Empty if that tells nothing new."""
        stock, cast = self._seen.ruleset.stock, self._cast
        members = (Filter("all", of=(Filter("team", t.id), t.threat)) for t in stock.teams)
        threat = Filter("any", of=(Filter("tag", THREAT), *members))
        sure = {role for role in cast.roles if cast.meets(threat, role)}
        dealt = sum(pile.count for pile in self._deck.piles if pile.roles <= sure)
        ends_without = any(
            e in stock.endings for e in usual_stock().endings if e.why == "no_wolves"
        )
        if not (self._seen.is_undecided and ends_without and dealt > self._seen.announced.out):
            return set()
        threats = cast.may_meet(threat)
        return threats if threats.isdisjoint(self._known) else set()

    def _most_wolves_short_of_a_win(self) -> int:
        stock, usual, cast = self._seen.ruleset.stock, usual_stock(), self._cast
        is_usual = (stock.teams, stock.endings) == (usual.teams, usual.endings)
        has_rivals = cast.may_meet(Filter("tag", THREAT))
        wolves = self._seen.ruleset.book.wolf_roles & cast.roles
        are_loyal = all(cast.meets(Filter("team", "wolves"), role) for role in wolves)
        return (
            (len(self._seen.alive) - 1) // 2 if is_usual and are_loyal and not has_rivals else MANY
        )
