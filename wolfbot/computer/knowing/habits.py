"""What each opening went with in a person's finished games.

What he has not shown yet is guessed from the other regulars at his table, since a club has customs.
"""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from msgspec import Struct

from wolfbot.computer.knowing.openings import CLAIM, PICKS, Tells, hindsight
from wolfbot.engine.cards import RoleId

# What is expected of him beforehand counts as so many games: of the club's, and of his own.
_CLUBS_GAMES, _OWN_GAMES = 4, 2
_CLUBS_PICKS, _OWN_PICKS = 2, 4
_ANY = ""  # side
Key = tuple[str, str, str]  # a question, an answer and his side


class Precedent(Struct, frozen=True):
    """The last time that he opened by claiming this role, he was of that side."""

    role: RoleId
    side: str


class Habits:
    """One person's finished games, as his side and his tells in each, the latest first."""

    def __init__(self, games: Sequence[tuple[str, Tells]]) -> None:
        self._games = games
        self._club: Sequence[Habits] = ()
        self._given: dict[Key, float] = defaultdict(float)
        self._asked: dict[tuple[str, str], float] = defaultdict(float)
        self._by_lot: dict[Key, float] = defaultdict(float)  # picks that chance alone would give
        self._likings: dict[Key, float] = {}
        for side, tells in games:
            for question, answer in tells.items():
                if question.startswith(PICKS):
                    self._count_pick(question, answer.split(","), side)
                    continue
                for each in (side, _ANY):
                    self._given[question, answer, each] += 1
                    self._asked[question, each] += 1

    def _count_pick(self, question: str, options: list[str], side: str) -> None:
        for at, option in enumerate(options):
            for whom in (option, option.split()[0]):
                self._given[question, whom, side] += at == 0
                self._by_lot[question, whom, side] += 1 / len(options)

    def odds(self, question: str, answer: str, side: str, usual: float | None = None) -> float:
        """How much likelier he is than a stranger to give that answer, when on that side.
        Without the stranger's `usual` chance, he is held against himself on all sides."""
        if usual:
            return self._chance(question, answer, side, usual) / usual
        usual = self._chance(question, answer, _ANY, 0.3)
        club = [self._shrunk(s, question, answer, usual) for s in (side, _ANY)]
        expected = min(1, usual * (club[0] / club[1]))
        given = self._given.get((question, answer, side), 0) + _OWN_GAMES * expected
        return given / (self._asked.get((question, side), 0) + _OWN_GAMES) / usual

    def _shrunk(self, side: str, question: str, answer: str, usual: float) -> float:
        given = sum([each._given.get((question, answer, side), 0) for each in self._club])
        asked = sum([each._asked.get((question, side), 0) for each in self._club])
        return (given + _CLUBS_GAMES * usual) / (asked + _CLUBS_GAMES)

    def _chance(self, question: str, answer: str, side: str, usual: float) -> float:
        expected = self._shrunk(side, question, answer, usual)
        given = self._given.get((question, answer, side), 0) + _OWN_GAMES * expected
        return given / (self._asked.get((question, side), 0) + _OWN_GAMES)

    def liking(self, question: str, side: str, standing: str, his_side: str) -> float:
        """How much oftener than by lot he picks a player of that standing and side."""
        key = question, f"{standing} {his_side}", side
        if key not in self._likings:
            liking = _liking((self, *self._club), (question, standing, side), 1, _CLUBS_PICKS)
            liking = _liking(self._club, key, liking, _CLUBS_PICKS)
            self._likings[key] = _liking((self,), key, liking, _OWN_PICKS)
        return self._likings[key]

    def gambit(self, usual: float) -> float:
        """The chance that he, as a true finder, calls an innocent a wolf."""
        chance = usual
        for those, games in ((self._club, _CLUBS_GAMES), ((self,), _OWN_GAMES)):
            named, cleared = (
                sum([each._given.get((hindsight(said), "no", "finder"), 0) for each in those])
                for said in (True, False)
            )
            chance = (named + games * chance) / (named + cleared + games)
        return min(0.98, round(chance, 2))  # at 1, no card would explain a clearing

    def precedent(self, tells: Tells) -> Precedent | None:
        role = tells.get(CLAIM)
        sides = (side for side, earlier in self._games if role and earlier.get(CLAIM) == role)
        return next((Precedent(RoleId(role or ""), side) for side in sides), None)


def _liking(those: Sequence[Habits], key: Key, expected: float, weight: float) -> float:
    given = sum([each._given.get(key, 0) for each in those])
    return (given + weight * expected) / (
        sum([each._by_lot.get(key, 0) for each in those]) + weight
    )


@lru_cache(maxsize=16)
def as_a_club(regulars: tuple[Habits, ...]) -> list[Habits]:
    """Each with the others to fall back on. A table's computers all get the same objects."""
    members = [copy(each) for each in regulars]
    for member, own in zip(members, regulars, strict=True):
        member._club, member._likings = [each for each in regulars if each is not own], {}
    return members
