"""Which roles may be at the table, from the ruleset and the announcement alone."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from wolfbot.computer.role_kinds import (
    finds,
    protects_others,
)
from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Announced
from wolfbot.engine.rules import Ruleset


@dataclass(frozen=True, eq=False)
class Slot:
    """Room for `size` holders. Roles that are never dealt together share one."""

    size: int
    filled: float  # the chance that it was dealt at all


@dataclass(frozen=True)
class Lineup:
    players: int
    wolves: int  # at most
    pack_priors: tuple[float, ...]  # by size: the chance of one particular pack
    chance: dict[RoleId, float]  # that the role was dealt
    slots: dict[RoleId, Slot]
    bluff_shares: dict[RoleId, float]  # how liars spread their claims over the roles
    finders: tuple[RoleId, ...]
    protectors: tuple[RoleId, ...]
    disguised: dict[RoleId, float]  # by finder: the chance that a given wolf fools him once
    pack_may_pass: bool


@lru_cache(maxsize=64)
def lineup_of(ruleset: Ruleset, announced: Announced) -> Lineup:
    chance, slots = _roles(ruleset, announced)
    row = ruleset.row_for(announced.players)
    each = row.abilities / len(ruleset.ability_pool) / row.wolves if row and row.abilities else 0
    fooled = [ruleset.book[ability].hides_once_from for ability in ruleset.ability_pool]
    return Lineup(
        players=announced.players,
        wolves=announced.wolves,
        pack_priors=_pack_priors(announced),
        chance=chance,
        slots=slots,
        bluff_shares={role: part / sum(chance.values()) for role, part in chance.items()},
        finders=tuple(role for role in chance if finds(ruleset.book[role])),
        protectors=tuple(role for role in chance if protects_others(ruleset.book[role])),
        disguised={finder: each for finder in fooled if finder},
        pack_may_pass=ruleset.rules.pack_may_pass,
    )


def _pack_priors(announced: Announced) -> tuple[float, ...]:
    # The wolves who are not at the table are among the cards put aside.
    wolves, out = announced.wolves, announced.out
    deals = comb(announced.players + out, wolves)
    return tuple(comb(out, wolves - size) / deals for size in range(wolves + 1))


def _roles(
    ruleset: Ruleset, announced: Announced
) -> tuple[dict[RoleId, float], dict[RoleId, Slot]]:
    named, blind = tuple(r for r in announced.roles if not ruleset.book[r].pack), announced.blind
    row = ruleset.row_for(announced.players)
    if announced.villagers is None and row:
        named, blind = row.roles, row.blind
    in_play = announced.players / (announced.players + announced.out)
    chance = dict.fromkeys(named, in_play)
    slots = {role: Slot(named.count(role), in_play) for role in named}

    if blind:
        barred = {r for group in ruleset.never_together if set(group) & set(named) for r in group}
        pool = [role for role in ruleset.blind_pool if role not in named and role not in barred]
        promised = [group for group in ruleset.assure if not set(group) & set(named)]
        by_luck = max(0.1, (blind - len(promised)) / max(1, len(pool) - len(promised)))
        for role in pool:
            by_promise = [1 / len(group) for group in promised if role in group]
            chance[role] = in_play * min(1, max(by_promise, default=by_luck))
            slots[role] = Slot(1, chance[role])
        for group in ruleset.never_together:
            rivals = [role for role in group if role in pool]
            slots |= dict.fromkeys(rivals, Slot(1, min(1, sum(chance[r] for r in rivals))))

    siblings = ruleset.siblings
    if siblings.chance and announced.players >= siblings.min_players:
        chance[ruleset.stock.kin] = siblings.chance
        slots[ruleset.stock.kin] = Slot(siblings.size, siblings.chance)
    return chance, slots
