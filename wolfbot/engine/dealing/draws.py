"""Drawing blind roles under `assure` and `never_together`.

The draws that fit are counted, never listed, and one is picked by its place among them. So all are
equally likely, and a big pool costs little.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from wolfbot.engine.cards import RoleId

MOST_CASES = 50_000

Groups = tuple[tuple[RoleId, ...], ...]
# A place in the pool, how many are yet to be drawn, and as bits the groups of `assure` that have
# no role yet and those of `never_together` that have one.
_Case = tuple[int, int, int, int]


class TooIntricate(Exception):
    """The groups overlap in too many ways for the draws to be counted."""


class BlindDraws:
    def __init__(
        self,
        pool: Sequence[RoleId],
        size: int,
        named: Sequence[RoleId],
        assure: Groups,
        apart: Groups,
    ) -> None:
        self._pool = [role for role in pool if role not in named]
        self._meets = [_bits(assure, role) for role in self._pool]
        self._takes = [_bits(apart, role) for role in self._pool]
        self._counts: dict[_Case, int] = {}
        self._ahead = [(0, 0)]  # from the end: the groups that the rest of the pool is in
        for meets, takes in zip(reversed(self._meets), reversed(self._takes), strict=True):
            self._ahead.insert(0, (self._ahead[0][0] | meets, self._ahead[0][1] | takes))

        unmet = (1 << len(assure)) - 1 & ~_bits(assure, *named)
        self._start: _Case = (0, size, unmet, _bits(apart, *named))
        is_clash = any(len(set(named).intersection(group)) > 1 for group in apart)
        self.count = 0 if is_clash else self._count(self._start)

    def draw(self, dice: Random) -> tuple[RoleId, ...]:
        place, case, drawn = dice.randrange(self.count), self._start, []
        for role in self._pool:
            taken = self._take(case)
            if taken and place < self._count(taken):
                drawn.append(role)
                case = taken
            else:
                place -= self._count(taken) if taken else 0
                case = self._skip(case)
        return tuple(drawn)

    def _count(self, case: _Case) -> int:
        at, left, unmet, _ = case
        if not left or left > len(self._pool) - at or unmet & ~self._ahead[at][0]:
            return int(not left and not unmet)
        if case not in self._counts:
            if len(self._counts) > MOST_CASES:
                raise TooIntricate
            taken = self._take(case)
            with_it = self._count(taken) if taken else 0
            self._counts[case] = with_it + self._count(self._skip(case))
        return self._counts[case]

    def _take(self, case: _Case) -> _Case | None:
        at, left, unmet, used = case
        if not left or used & self._takes[at]:
            return None
        return self._skip((at, left - 1, unmet & ~self._meets[at], used | self._takes[at]))

    def _skip(self, case: _Case) -> _Case:
        at, left, unmet, used = case
        return at + 1, left, unmet, used & self._ahead[at + 1][1]


@lru_cache(maxsize=256)
def blind_draws(
    pool: tuple[RoleId, ...], size: int, named: tuple[RoleId, ...], assure: Groups, apart: Groups
) -> BlindDraws:
    """`named` are dealt anyway. They are not drawn again, and count for both kinds of group."""
    return BlindDraws(pool, size, named, assure, apart)


def _bits(groups: Groups, *roles: RoleId) -> int:
    return sum(1 << index for index, group in enumerate(groups) if set(group).intersection(roles))
