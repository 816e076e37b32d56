"""A filter says who. It picks players, tests one, or with a fact about the table holds for all.

resolving/matching.py works out what each `op` means in a game.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Final, Literal

from msgspec import Struct

PACK: Final = "pack"  # the tag of a wolf, and the label of the wolves' attack
THREAT: Final = "threat"

# With a filter under `of`, these ask whether that player meets it.
Pointer = Literal["self", "target", "first", "second", "attacker", "giver", "last_voter"]
_Always = Literal["anyone", "nobody", "alive", "dead", "dying", "lynched", "absent", "leader"]
Group = Literal[_Always, "that", "victim", "acting", "attackers", "threat", "winning"]
Around = Literal["neighbours", "teammates"]  # of the holder, or of those under `of`
Fact = Literal["day", "night", "saved", "threatened"]
WithWord = Literal["is", "tag", "team", "main", "given", "linked", "can", "how", "won", "number"]
WithFilters = Literal[
    "any", "all", "not", "random", "noticed", "will_be", "last", "some", "none", "count"
]
Op = Literal[Pointer, Group, Around, Fact, WithWord, WithFilters, "half"]

# So many from each number of players up, the smallest table first.
Amount = tuple[tuple[int, int], ...]


class Filter(Struct, frozen=True, omit_defaults=True, dict=True):
    op: Op
    word: str = ""
    of: tuple["Filter", ...] = ()  # for `count`: who, the least and the most
    amount: Amount = ()

    def walk(self) -> Iterator["Filter"]:
        yield self
        for each in self.of:
            yield from each.walk()

    @property
    def choices(self) -> tuple["Filter", ...]:
        """The filters of which one must hold."""
        return self.of if self.op == "any" else (self,)

    @property
    def names(self) -> set[str]:
        """The roles, tags, teams and plain words among its choices."""
        return {each.word or each.op for each in self.choices if not each.of}

    @property
    def is_about_cards(self) -> bool:
        """Of its own word, whatever stands under it."""
        return self.op in ("is", "tag", "team", "main", "any", "all", "not", "anyone", "nobody")

    def mentions(self, *ops: Op) -> bool:
        return any(each.op in ops for each in self.walk())

    @cached_property
    def asks_for_the_dead(self) -> bool:
        if self.op in ("any", "all", "random", "noticed"):
            return any(each.asks_for_the_dead for each in self.of)
        return self.op in ("dead", "dying", "lynched")

    def holds_for(self, words: Collection[tuple[str, str]]) -> bool | None:
        """Of a card alone, given its pairs of op and word. None if only a game could tell."""
        if self.op in ("is", "tag", "team", "main"):
            return (self.op, self.word) in words
        if self.op not in ("any", "all", "not"):
            return {"anyone": True, "nobody": False}.get(self.op)
        parts = {each.holds_for(words) for each in self.of}
        deciding = self.op != "all"
        result = deciding if deciding in parts else None if None in parts else not deciding
        return result if self.op != "not" or result is None else not result


ANYONE: Final = Filter("anyone")
A_WOLF: Final = Filter("tag", PACK)
LAST_WOLF: Final = Filter("last", of=(A_WOLF,))
NO_BOUND: Final = Filter("number", "999")


def own_kin(kin: str) -> Filter:
    """Whoever has that trait, if the holder has it too."""
    return Filter("all", of=(Filter("is", kin), Filter("self", of=(Filter("is", kin),))))


def has_taken_over(team: str) -> Filter:
    """A team's usual win: no other threat is left, and its own are half of the living or have
    only allies around."""
    own, threat = Filter("team", team), Filter("threat")
    others, core = Filter("not", of=(own,)), Filter("all", of=(own, threat))
    is_half = Filter("count", of=(core, Filter("half", of=(ANYONE,)), NO_BOUND))
    has_no_rival = Filter("none", of=(Filter("all", of=(others, threat)),))
    is_enough = Filter("any", of=(is_half, Filter("none", of=(others,))))
    return Filter("all", of=(Filter("some", of=(core,)), has_no_rival, is_enough))


def amount_at(amount: Amount, players: int) -> int:
    return next((count for least, count in reversed(amount) if least <= players), amount[0][1])
