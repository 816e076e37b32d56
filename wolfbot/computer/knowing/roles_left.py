"""Works out which cards are left and what they have become, from what everyone has seen."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from wolfbot.computer.knowing.expected_roles import ExpectedRoles
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.supposed_endings import goes_on, is_threat
from wolfbot.computer.knowing.supposing import (
    ME,
    Trial,
    card_for,
    outcomes,
    role_after_death,
)
from wolfbot.engine.cards import RoleId

_NEARLY_IMPOSSIBLE = 1e-6
_UNSEEN_CHANGE = 0.01  # the chance of a foe for whom no card accounts


class Shown(Struct, frozen=True, cache_hash=True):
    """The public facts that a census is made from."""

    roles: tuple[tuple[RoleId, bool], ...]  # in the order shown; True if the holder is dead
    dead: int
    dead_unseen: int  # the dead whose roles were not shown
    dead_wolves: int
    nights: int
    quiet_nights: int


class RolesLeft(Struct, frozen=True, eq=False):
    expected_roles: ExpectedRoles  # the cards that have not been shown
    dealt_as: tuple[RoleId, ...]  # the card that each shown player most likely began with
    changes: dict[RoleId, tuple[RoleId, float]]  # what a card may have become, and the chance
    # The chance of one particular pack, by how many of its wolves are dead and how many alive.
    pack_priors: list[list[float]]
    liars: bool  # whether any but wolves have cause to lie


@lru_cache(maxsize=256)
def roles_left_of(possible_roles: PossibleRoles, shown: Shown) -> RolesLeft:
    book, left, dealt_as = possible_roles.book, possible_roles.expected_roles, list[RoleId]()
    changes = {
        kind: change
        for kind in left.holders
        if book[kind].does("turns") and (change := _change(possible_roles, shown, kind))
    }
    for role, _ in shown.roles:
        dealt_as.append(_dealt_as(possible_roles, left, changes, role, dealt_as))
        left = left.without(dealt_as[-1])
    changes = {kind: change for kind, change in changes.items() if kind in left.holders}
    foes = 0.0  # that are left when the dealt wolves are dead
    for kind, expected in left.holders.items():
        if possible_roles.profiles[kind].aim == "last" and is_threat(book, kind):
            foes += expected
        elif not book[kind].pack and possible_roles.profiles[kind].may_turn_wolf:
            foes += expected / 2
    liars = any(possible_roles.profiles[role].lies for role in left.holders)
    priors = _pack_priors(possible_roles, shown, min(1, foes))
    return RolesLeft(left, tuple(dealt_as), changes, priors, liars)


def _dealt_as(
    possible_roles: PossibleRoles,
    left: ExpectedRoles,
    changes: dict[RoleId, tuple[RoleId, float]],
    shown: RoleId,
    earlier: list[RoleId],
) -> RoleId:
    book = possible_roles.book
    is_one_too_many = sum(book[each].pack for each in earlier) >= possible_roles.wolves
    if shown in left.holders or shown == book.stock.plain:
        return shown
    if shown == book.stock.wolf and not is_one_too_many:
        return shown
    likely = {kind: chance for kind, (now, chance) in changes.items() if now == shown}
    likely |= {kind: 1 for kind in left.holders if book.dies_as(card_for(book, kind)) == shown}
    fitting = [kind for kind in likely if kind in left.holders]
    stranger = book.stock.plain if is_one_too_many and book[shown].pack else shown
    return max(fitting, key=likely.__getitem__, default=stranger)


def _change(
    possible_roles: PossibleRoles, shown: Shown, kind: RoleId
) -> tuple[RoleId, float] | None:
    """The likeliest new role of this card's holder, given who has died."""
    book, plain = possible_roles.book, possible_roles.book.stock.plain
    missing = possible_roles.wolves - shown.dead_wolves
    pack_is_dead = 1 if missing <= 0 else 0.1 * (shown.dead_unseen >= missing)
    attacked = outcomes(book, Trial(kind, None, plain, "on_me"))[0]
    ways = [
        (role_after_death(book, kind, book.stock.wolf, is_last_wolf=True), pack_is_dead),
        (role_after_death(book, kind, plain, is_chosen=True), shown.dead / possible_roles.players),
        # When the pack's victim turns, nobody dies that night.
        (attacked.roles[ME], min(0.9, 0.3 * shown.quiet_nights + 0.005 * shown.nights)),
        *((role_after_death(book, kind, role), 1) for role, is_dead in shown.roles if is_dead),
    ]
    changed = [way for way in ways if way[0] != card_for(book, kind).role and way[1]]
    return max(changed, key=lambda way: way[1], default=None)


def _pack_priors(possible_roles: PossibleRoles, shown: Shown, foes: float) -> list[list[float]]:
    # The wolves who are not at the table are among the cards put aside.
    players, wolves, out = possible_roles.players, possible_roles.wolves, possible_roles.out
    sizes = [comb(out, wolves - size) + _NEARLY_IMPOSSIBLE**2 for size in range(wolves + 1)]
    if shown.quiet_nights < shown.nights:
        sizes[0] *= max(_NEARLY_IMPOSSIBLE, foes)
    else:
        holders = possible_roles.expected_roles.holders
        guards = sum(holders.get(role, 0) for role in possible_roles.protectors)
        saved = guards * possible_roles.in_play / (players - 1)
        sizes[0] /= min(0.9, 0.01 + 0.3 * possible_roles.pack_may_pass + saved) ** shown.nights
    living = players - shown.dead

    def chance(dead: int, alive: int) -> float:
        if alive > living:
            return 0
        if not shown.dead or goes_on(possible_roles.book, alive, living - alive, dead + alive > 0):
            return sizes[dead + alive]
        return sizes[dead + alive] * (_NEARLY_IMPOSSIBLE if alive else foes + _UNSEEN_CHANGE**2)

    return [[chance(dead, n) for n in range(wolves + 1 - dead)] for dead in range(wolves + 1)]
