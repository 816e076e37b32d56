"""Estimates how many wolves and which other roles are left, from what everyone has seen."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from wolfbot.computer.knowing.expected_roles import ExpectedRoles
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.role_profile import Source
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import PACK, Filter
from wolfbot.engine.language.role import Role

_NEARLY_IMPOSSIBLE = 1e-6
HONEST_MISTAKE = 0.004
_INNOCENT_AT_THE_SCENE = 0.04
_TURNED_AFTER_THE_FINDING = 0.5
_MOST_TURNED = 4


class Shown(Struct, frozen=True, cache_hash=True):
    """The public facts that a census is made from."""

    roles: tuple[tuple[RoleId, bool], ...]  # in the order shown; True if the holder is dead
    dead: int
    dead_unseen: int  # the dead whose roles were not shown
    dead_wolves: int
    living_wolves: int  # only those who have been shown to be wolves
    nights: int
    quiet_nights: int


class RolesLeft(Struct, frozen=True, eq=False):
    expected_roles: ExpectedRoles  # the cards that have not been shown
    now_called: dict[RoleId, RoleId]  # what a death has turned each of these roles into
    # How many of the dealt wolves may be alive. It is at least 1, or the game would be over.
    wolves: int
    is_one_wolf_left: bool  # and there is certainly no other enemy
    # The chance of one particular pack, indexed by how many of its wolves are not yet proven.
    pack_priors: tuple[float, ...]
    turned: float  # the chance that a player who can turn wolf has done so
    liars: float  # the share of the innocents who have cause to lie
    _misses: dict[Source, float]
    _false_alarms: dict[Source, float]
    _fooled_once: dict[RoleId, float]

    def misses(self, source: Source, finder: RoleId | None = None) -> float:
        """The chance that a wolf passes for innocent. Give the `finder` if it is a first look."""
        once = self._fooled_once.get(finder, 0) if finder else 0
        return min(1, self._misses[source] + once)

    def false_alarms(self, source: Source) -> float:
        """The chance that an innocent is taken for a wolf."""
        return self._false_alarms[source]


@lru_cache(maxsize=128)
def roles_left_of(possible_roles: PossibleRoles, shown: Shown) -> RolesLeft:
    expected_roles, now_called = _expected_roles_left(possible_roles, shown)
    book, profiles, holders = possible_roles.book, possible_roles.profiles, expected_roles.holders
    wolves = max(1, possible_roles.wolves - shown.dead_wolves)
    innocents = max(1, possible_roles.players - shown.dead + shown.dead_unseen - wolves)

    turnings = [
        min(0.95, expected * chance)
        for role, expected in holders.items()
        if (chance := _chance_of_a_new_wolf(book[role], possible_roles, shown))
    ]
    killers = sum(n for role, n in holders.items() if profiles[role].aim == "last")
    turned = _TURNED_AFTER_THE_FINDING * sum(turnings) / (wolves + sum(turnings))
    masked = sum(
        n for r, n in holders.items() if profiles[r].is_wolf and not profiles[r].seems_wolf
    )
    framed = sum(
        n for r, n in holders.items() if profiles[r].seems_wolf and not profiles[r].is_wolf
    )
    blockers = sum(n for role, n in holders.items() if profiles[role].blocks)
    fooled_once: dict[RoleId, float] = {}
    for role, expected in holders.items():
        if finder := book[role].hides_once_from:
            fooled_once[finder] = fooled_once.get(finder, 0) + expected / max(
                1, possible_roles.wolves
            )
    miss = HONEST_MISTAKE + turned
    return RolesLeft(
        expected_roles=expected_roles,
        now_called=now_called,
        wolves=wolves,
        is_one_wolf_left=wolves == 1 and not (turnings or killers),
        pack_priors=_pack_priors(possible_roles, shown, turnings, killers),
        turned=max(turnings, default=0),
        liars=sum(n for role, n in holders.items() if profiles[role].lies) / innocents,
        _misses={
            "look": miss + masked / wolves,
            "trail": miss + _INNOCENT_AT_THE_SCENE,
            "door": miss + 2 * blockers / possible_roles.players,
            "sure": miss,
        },
        _false_alarms={
            "look": HONEST_MISTAKE + framed / innocents,
            "trail": _INNOCENT_AT_THE_SCENE,
            "door": HONEST_MISTAKE,
            "sure": HONEST_MISTAKE,
        },
        _fooled_once=fooled_once,
    )


def _expected_roles_left(
    possible_roles: PossibleRoles, shown: Shown
) -> tuple[ExpectedRoles, dict[RoleId, RoleId]]:
    expected_roles, now_called = possible_roles.expected_roles, {}
    for role, is_dead in shown.roles:
        expected_roles = expected_roles.without(role)
        for heir in list(expected_roles.holders) if is_dead else ():
            for ability in possible_roles.book[heir].abilities:
                made = [e.argument for e in ability.do if e.name == "become" and e.is_certain]
                made = [each for each in made if each in possible_roles.book.roles]
                is_heir = ability.about == Filter("is", role)
                if is_heir and made and made[0] not in possible_roles.book.wolf_roles:
                    now_called[heir] = RoleId(made[0])
                    expected_roles = expected_roles.renamed(heir, now_called[heir])
    return expected_roles, now_called


def _chance_of_a_new_wolf(role: Role, possible_roles: PossibleRoles, shown: Shown) -> float:
    """The chance that by now one holder of the role has turned wolf, or turned someone else."""
    chance = 0.0
    for ability in role.abilities:
        made = [RoleId(effect.argument) for effect in ability.effects if effect.name == "become"]
        made = [each for each in made if each in possible_roles.book.roles]
        is_own = not (ability.verb and ability.targets)
        if not any(map(possible_roles.book.may_turn_wolf, made)) or (role.pack and is_own):
            continue
        if ability.verb:
            chance += 0.3 * shown.nights
        elif ability.about == Filter("last", of=(Filter("tag", PACK),)):
            missing = possible_roles.wolves - shown.dead_wolves
            chance += 1 if missing <= 0 else 0.1 * (shown.dead_unseen >= missing)
        elif "died" in ability.when:
            chance += shown.dead / possible_roles.players
        else:  # when the pack's victim turns wolf, nobody dies that night
            chance += 0.3 * shown.quiet_nights + 0.005 * shown.nights
    return min(1, chance)


def _pack_priors(
    possible_roles: PossibleRoles, shown: Shown, turnings: list[float], killers: float
) -> tuple[float, ...]:
    # The wolves who are not at the table are among the cards put aside.
    players, wolves, out = possible_roles.players, possible_roles.wolves, possible_roles.out
    sizes = [comb(out, wolves - size) * comb(players, size) * 1.0 for size in range(wolves + 1)]
    sizes = [ways / (sum(sizes) or 1) for ways in sizes]
    for chance in sorted(turnings, reverse=True)[:_MOST_TURNED]:
        pairs = zip([*sizes, 0], [0, *sizes], strict=True)
        sizes = [same * (1 - chance) + fewer * chance for same, fewer in pairs]

    if shown.quiet_nights < shown.nights:
        sizes[0] *= max(_NEARLY_IMPOSSIBLE, min(1, killers))
    else:
        guards = (
            sum(
                possible_roles.expected_roles.holders.get(role, 0)
                for role in possible_roles.protectors
            )
            * possible_roles.in_play
        )
        quiet_despite_a_wolf = min(
            0.9, 0.01 + 0.3 * possible_roles.pack_may_pass + guards / (players - 1)
        )
        sizes[0] /= quiet_despite_a_wolf**shown.nights

    proven = shown.dead_wolves + shown.living_wolves
    priors = [chance / (comb(players, size) or 1) for size, chance in enumerate(sizes)][proven:]
    if proven and not shown.living_wolves and priors:
        priors[0] *= min(1, killers)  # or the game would have ended
    # If no size fits the facts, assume that there is one more wolf than expected.
    return tuple(priors) if any(priors) else (0, 1)
