"""No card needs more lines at night than another, since idle times show each line."""

import pytest

from tests.support.club import SEVEN, Club
from wolfbot.engine.phases.night import is_awaited


def night(confirm=False):
    return Club().deal(SEVEN | {"wes": "hag"}, "chaos", first_phase="night", confirm=confirm)


def verbs(club):
    return {deed.verb for deed in club.state.orders}


@pytest.mark.parametrize(
    ("confirm", "lines", "ordered"),
    [
        (False, ["kill ann, block sam"], {"kill", "block"}),
        (False, ["!block sam; !kill ann"], {"kill", "block"}),
        (False, ["kill ann, done"], {"kill"}),
        (True, ["kill ann, block sam", "yes"], {"kill", "block"}),
        (True, ["kill ann", "yes, done"], {"kill"}),
    ],
)
def test_two_abilities_take_as_many_lines_as_a_villagers_suspicion(confirm, lines, ordered):
    club = night(confirm)
    for line in lines:
        club.msg("wes", line)
    assert verbs(club) == ordered and not is_awaited(club.state, 0)


@pytest.mark.parametrize(
    "line", ["kill ann, kill bob", "kill ann, block sam?", "kill ann, see sam", "block sam, yes"]
)
def test_a_line_that_is_no_list_of_his_orders_is_not_split(line):
    club = night()
    club.msg("wes", line)
    assert verbs(club) == ({"block"} if line.endswith("yes") else set())
    assert len([entry for entry in club.table.log if entry.move]) <= 1


def test_only_who_has_several_orders_to_give_is_told_so_on_each_night():
    club = night()
    club.skip()
    club.skip()
    told = {name: club.told(name).count("in one line") for name in SEVEN}
    assert told == dict.fromkeys(SEVEN, 0) | {"wes": 2}
