"""The decks that the announcement of the deal allows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wolfbot.engine.cards import RoleId
from wolfbot.engine.dealing.deal import less
from wolfbot.engine.events import Announced, Drawn, Possibility
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.table.census.network import MANY, SOURCE, Network


@dataclass(frozen=True)
class Pile:
    """So many cards, each of which is one of these roles."""

    count: int
    drawn: frozenset[RoleId] = frozenset()
    fixed: RoleId | None = None  # of which there can be any number

    @property
    def roles(self) -> frozenset[RoleId]:
        return self.drawn | {self.fixed} if self.fixed else self.drawn


@dataclass(frozen=True)
class Deck:
    piles: tuple[Pile, ...]
    copies: Counter[RoleId]  # how often each role can be drawn

    @property
    def roles(self) -> set[RoleId]:
        return {role for pile in self.piles if pile.count for role in pile.roles}

    def as_network(self) -> Network:
        network = Network()
        for role, copies in self.copies.items():
            network.connect([("drawn", role)], role, copies)
        for place, pile in enumerate(self.piles):
            network.connect([SOURCE], place, pile.count)
            for end in (*(("drawn", role) for role in pile.drawn), *filter(None, [pile.fixed])):
                network.connect([place], end)
        return network


def announced_decks(ruleset: Ruleset, told: Announced) -> list[Deck]:
    if told.villagers is None and not (told.drawn or told.one_of):
        return [any_deck(ruleset, told)]
    assured = [group[0] for group in told.promised if len(group) == 1][: told.blind]
    named = (*told.roles, *dict.fromkeys(assured))
    count = told.blind - len(set(assured))
    blind = (Drawn(count, tuple(less(ruleset.blind_pool, named))),) if count else ()
    return [
        _deck(ruleset, told, named + each.roles, blind + told.drawn + each.drawn)
        for each in told.one_of or [Possibility((), ())]
    ]


def any_deck(ruleset: Ruleset, told: Announced) -> Deck:
    """With only the number of wolves known."""
    roles = frozenset(role.id for role in ruleset.roles if not role.trait)
    wolves, others = roles & ruleset.book.wolf_roles, told.players + told.out - told.wolves
    piles = Pile(told.wolves, wolves), Pile(others, roles - wolves)
    return Deck(piles, Counter(dict.fromkeys(roles, MANY)))


def _deck(
    ruleset: Ruleset, told: Announced, named: Sequence[RoleId], draws: Sequence[Drawn]
) -> Deck:
    """A drawn wolf takes a plain wolf's seat, another role a villager's, and a trait none."""
    piles, copies = list[Pile](), Counter[RoleId]()
    row = ruleset.row_for(told.players)
    sides = (
        (True, ruleset.stock.wolf, told.wolves),
        (False, ruleset.stock.plain, told.players + told.out - told.wolves),
    )
    for is_wolf, plain, seats in sides:
        side = {role.id for role in ruleset.roles if role.pack == is_wolf and not role.trait}
        own = [Pile(count, fixed=role) for role, count in Counter(named).items() if role in side]
        if row and row.wild:  # its draws repeat, and only the number of wolves limits them
            pooled = frozenset(role for draw in draws for role in draw.among if role in side)
            own.append(Pile(max(0, seats - sum(pile.count for pile in own)), pooled, plain))
            copies |= Counter(dict.fromkeys(pooled, MANY))
        for draw in () if row and row.wild else draws:
            among = [role for role in draw.among if role in side]
            sure = max(0, draw.count - (len(draw.among) - len(among)))
            perhaps = min(draw.count, len(among)) - sure
            own += [Pile(sure, frozenset(among)), Pile(perhaps, frozenset(among), plain)]
            copies |= Counter(among)
        piles += [*own, Pile(max(0, seats - sum(pile.count for pile in own)), fixed=plain)]
    return Deck(tuple(piles), copies)
