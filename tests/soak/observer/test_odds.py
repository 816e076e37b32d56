import random
from itertools import permutations, product

import pytest

from tests.soak.findings import Findings
from tests.soak.observer.guessing import SECRETS, Phase, judge_guesses
from tests.soak.observer.measures import DEAL
from tests.soak.observer.notes import Notes, Stamp
from tests.soak.observer.odds import Guess, LineUp, luck

NAMES = ["ann", "bob", "cat", "dan", "eve"]


@pytest.mark.parametrize("right", range(4))
def test_luck_is_what_trying_every_shuffle_of_the_marks_gives(right):
    games = [(True, False, False), (True, True, False, False), (True, False, False, False)]
    scores = [sum(marks[0] for marks in each) for each in product(*map(permutations, games))]
    rarer = min(sum(each >= right for each in scores), sum(each <= right for each in scores))
    guesses = [Guess(n < right, sum(marks) / len(marks)) for n, marks in enumerate(games)]
    assert luck(guesses) == pytest.approx(min(1, 2 * rarer / len(scores)))


def test_a_tie_favours_no_seat():
    line_up, dice = LineUp([0, 0, 0, 0, 1], [True, False, False, False, False]), random.Random(1)
    assert 70 < sum(line_up.guess(0, dice).is_right for _ in range(400)) < 130


def faults(games, ids=lambda wolves, dice: dice.sample(NAMES, 5), length=lambda wolves, game: 1):
    """A third of the games have a second wolf."""
    dice, played = random.Random(2), []
    for game in range(games):
        wolves = set(dice.sample(NAMES, dice.choice([1, 1, 2])))
        notes = Notes(NAMES, [], 0, length(wolves, game))
        notes.first_private = {name: Stamp(n, 0) for n, name in enumerate(ids(wolves, dice))}
        marked = dict.fromkeys(SECRETS, frozenset()) | {"wolves": wolves}
        played.append([Phase(notes, "made up", DEAL, marked, set(), looks=None)])
    judge_guesses(played, findings := Findings())
    assert findings.checked["guesses"]
    return [fault.text for fault in findings.faults]


def test_neither_shuffled_cards_nor_a_machine_that_slows_down_is_a_leak():
    assert not faults(300, length=lambda wolves, game: game)


def test_wolves_who_are_often_dealt_first_are_found():
    def ids(wolves, dice):
        return sorted(NAMES, key=lambda name: dice.random() - 0.4 * (name in wolves))

    (fault,) = faults(100, ids)
    assert "wolves by the id of his card" in fault


@pytest.mark.parametrize(("seconds", "found"), [(0.5, 1), (0.01, 0)])
def test_a_night_that_is_longer_for_each_wolf_is_found_unless_it_is_by_an_instant(seconds, found):
    assert len(faults(120, length=lambda wolves, game: seconds * len(wolves))) == found
