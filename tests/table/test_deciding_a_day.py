"""What decides a day is seen."""

from tests.support.club import SEVEN, Club
from wolfbot.engine.moves import Vote
from wolfbot.table.flow import game_flow

NINE = SEVEN | {"dan": "villager", "eve": "villager"}


def four_computers_against_cat():
    club = Club().deal(NINE, computers=["wes", "wyn", "sam", "gus"], first_phase="day")
    with club.tables.at(club.table):
        for seat in range(4):
            game_flow.play(club.table, club.table.game, Vote(seat, 6))
    return club


def test_a_departure_does_not_let_computers_alone_convict_early():
    club = four_computers_against_cat()
    club.say("dan", "!leave")
    assert (club.state.phase, len(club.state.votes)) == ("day", 3)
    assert "gus took back a vote" in club.told(None)


def test_it_does_once_the_people_who_stay_have_voted():
    club = four_computers_against_cat()
    for name in ("ann", "bob", "cat", "eve"):
        club.say(name, "!abstain")
    club.say("dan", "!leave")
    assert club.state.phase != "day"


def test_idle_days_count_only_in_a_row_even_if_the_day_between_ends_early():
    club = Club().deal(first_phase="day")
    for is_cut_short in (False, True, False):
        for name in SEVEN:
            if name != "ann" or is_cut_short:
                club.say(name, "hm")
        club.skip() if is_cut_short else club.wait(300, step=5)
        club.skip()
    assert "ann" in club.alive
    assert [line.to for line in club.lines if line.event == "idle"] == ["ann", "ann"]
