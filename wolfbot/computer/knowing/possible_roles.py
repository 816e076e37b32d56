"""Works out which roles may be at the table, from the ruleset and the announcement alone."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from wolfbot.computer.knowing.expected_roles import ExpectedRoles, PossibleDeal, expected_roles_of
from wolfbot.computer.knowing.role_profile import Profile, profiles_of
from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Announced, Drawn
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.ruleset import Row, Ruleset, Sizes


@dataclass(frozen=True, eq=False)
class PossibleRoles:
    book: RoleBook
    profiles: dict[RoleId, Profile]
    players: int
    wolves: int  # at the deal, with any that were put aside
    out: int  # cards put aside
    pack_may_pass: bool
    expected_roles: ExpectedRoles
    # The share of all false claims that is expected to go to each claimable role.
    bluff_shares: dict[RoleId, float]
    finders: tuple[RoleId, ...]
    protectors: tuple[RoleId, ...]
    blockers: tuple[RoleId, ...]

    @property
    def in_play(self) -> float:
        """The chance that a card of the deck was dealt."""
        return self.players / (self.players + self.out)


@lru_cache(maxsize=64)
def possible_roles_of(ruleset: Ruleset, announced: Announced) -> PossibleRoles:
    book, expected_roles = ruleset.book, expected_roles_of(_possible_deals(ruleset, announced))
    profiles, holders = profiles_of(book), dict(expected_roles.holders)
    for role, expected in expected_roles.holders.items():
        for made in book[role].turns_into() + book[role].turns_into(others=True):
            holders.setdefault(made, expected / 4)
    holders = {
        r: n
        for r, n in holders.items()
        if profiles[r].is_claimable and r != book.stock.plain
        if not (book[r].secret or book[r].thinks)  # its holder does not know that he has it
    }
    return PossibleRoles(
        book=book,
        profiles=profiles,
        players=announced.players,
        wolves=announced.wolves,
        out=announced.out,
        pack_may_pass=ruleset.rules.pack_may_pass,
        expected_roles=expected_roles,
        bluff_shares={role: expected / sum(holders.values()) for role, expected in holders.items()},
        finders=tuple(role for role in holders if profiles[role].finds),
        protectors=tuple(role for role in holders if profiles[role].protects),
        blockers=tuple(role for role in expected_roles.holders if profiles[role].blocks),
    )


def _possible_deals(ruleset: Ruleset, announced: Announced) -> list[PossibleDeal]:
    players = announced.players
    row = ruleset.row_for(players) or Row(Sizes(players, players), announced.wolves)
    if announced.villagers is None:
        weights = [variant.weight for variant in row.one_of] or [1]
        outcomes = list(zip(weights, row.outcomes(), strict=True))
    else:  # a script may have dealt other roles than the row's, and traits are never announced
        traits = tuple(role for role in row.pack if ruleset.book[role].trait)
        told = Row(row.players, row.wolves, announced.roles, announced.blind, row.abilities)
        outcomes = [(1, replace(told, pack=traits, traits=row.traits))]

    siblings = ruleset.siblings
    chance = siblings.chance if players >= siblings.min_players else 0
    kin = Drawn(siblings.size, (ruleset.stock.kin,) * siblings.size)
    return [
        PossibleDeal(weight * share, (*_draws(ruleset, outcome), *extra))
        for weight, outcome in outcomes
        for share, extra in ((1 - chance, ()), (chance, (kin,)))
    ]


def _draws(ruleset: Ruleset, row: Row) -> list[Drawn]:
    named = row.pack + row.roles + row.traits
    draws = [Drawn(len(named), named), Drawn(row.abilities, ruleset.ability_pool)]
    for draw in row.draw:
        pool = list(ruleset.pool(draw.pool))
        for role in named:
            if role in pool:
                pool.remove(role)
        draws.append(Drawn(draw.count, tuple(pool)))
    if not row.blind:
        return draws

    # This is approximate: one role comes from each assured group, and the others from the rest.
    pool = [role for role in ruleset.blind_pool if role not in named]
    assured = [group for group in ruleset.assure if set(group).isdisjoint(named)][: row.blind]
    draws += [Drawn(1, tuple(role for role in group if role in pool)) for group in assured]
    settled = {*named, *(role for group in assured for role in group)}
    barred = {r for group in ruleset.never_together if settled.intersection(group) for r in group}
    rest = tuple(role for role in pool if role not in barred and (role,) not in assured)
    return [*draws, Drawn(min(len(rest), row.blind - len(assured)), rest)]
