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


def vote(club, **choices):
    for name, choice in choices.items():
        club.say(name, f"!vote {choice}")


def test_votes_that_come_in_a_rush_are_all_announced_before_the_verdict_and_do_not_go_stale():
    club = Club().deal(first_phase="day")
    vote(club, wes="ann", wyn="nobody", sam="wes", gus="wes", ann="wes", bob="wes")
    fresh = " ".join(line.text for line in club.lines if not club.table.is_stale(line))
    count = "sam, gus, ann and bob voted for wes. wes voted for ann. wyn abstained."
    assert 0 < fresh.index(count) < fresh.index("wes is condemned")


def test_abstainers_are_named_when_they_end_the_day():
    club = Club().deal(first_phase="day")
    vote(club, **dict.fromkeys(["wes", "wyn", "ann", "bob"], "no lynch"))
    assert "wes, wyn, ann and bob abstained." in club.told(None)


def two_days():
    club = Club().deal(first_phase="day")
    vote(club, wyn="cat", sam="wes", gus="wes", ann="wes", bob="wes")
    club.msg("wyn", "kill cat yes")
    club.skip()
    return club


def test_a_past_day_can_be_looked_up():
    club = two_days()
    first = "Day 1: sam, gus, ann and bob condemned wes. wyn voted for cat. Dead: wes."
    assert club.say("ann", "!votes 1") == club.msg("ann", "votes d1") == first
    assert "No votes are cast" in club.say("ann", "!votes 2")
    assert "no day 3" in club.say("ann", "!votes 3")


def test_the_ending_retells_the_days_among_the_nights_and_so_does_last():
    club = two_days()
    vote(club, sam="wyn", gus="wyn", ann="wyn")
    for told in (club.told(None), club.msg("ann", "last"), club.msg("ann", "last 1")):
        parts = [
            "Day 1: sam, gus, ann and bob cond",
            "Night 1: the",
            "Day 2: sam, gus and ann cond",
        ]
        assert sorted(parts, key=told.index) == parts
    assert "no game 2" in club.msg("ann", "last 2")
