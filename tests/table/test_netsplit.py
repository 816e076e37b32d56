from tests.support.club import Club
from wolfbot.table.flow import nudges

THREE = ("ann", "bob", "cat")  # of seven


def split(club, names):
    for name in names:
        club.go_away(name, by_split=True)


def time_left(club):
    return nudges.time_left(club.table, club.table.game)


def test_the_clock_stands_while_a_third_are_split_off_and_goes_on_where_it_stood():
    club = Club().deal(timers={"night": 200})
    split(club, THREE[:2])
    club.wait(49.5)
    split(club, THREE[2:])
    assert "clock is stopped" in club.wait(280)
    assert (time_left(club), len(club.alive)) == (150, 7)
    assert "2:30 left. The clock is stopped" in club.msg("wes", "time")
    club.arrive("cat")
    assert "2:30 left" in club.wait(10.5)
    assert (time_left(club), len(club.alive)) == (140, 7)


def test_people_who_merely_quit_stop_no_clock():
    club = Club().deal(timers={"night": 200})
    for name in THREE:
        club.go_away(name)
    club.wait(50)
    assert time_left(club) == 150


def test_those_who_return_have_at_least_a_minute():
    club = Club().deal(timers={"night": 200, "night_min": 200})
    club.wait(195)
    split(club, THREE)
    club.wait(1)
    club.arrive("ann")
    club.wait(0.5)
    assert time_left(club) == 60


def test_a_large_split_that_lasts_ends_the_game_with_no_result():
    club = Club().deal()
    split(club, THREE)
    club.wait(300)
    assert club.table.game
    assert "no result" in club.wait(1)
    assert "no result" in club.msg("wes", "last")


def test_a_small_split_does_not_decide_a_game_but_a_quit_does():
    cards = {"wes": "werewolf"} | dict.fromkeys((*THREE, "dan"), "villager")
    for by_split in (True, False):
        club = Club(grace=5, split_grace=5).deal(cards)
        club.go_away("wes", by_split)
        club.wait(5)
        assert ("no result" in club.msg("ann", "last")) == by_split


def test_computers_wait_for_a_lone_person_who_is_split_off():
    club = Club().deal(computers=("wes", "wyn", "sam", "gus", "bob", "cat"), first_phase="day")
    split(club, ["ann"])
    club.wait(1)
    assert club.wait(200) == ""


def test_a_held_seat_is_not_idle_nor_one_that_has_just_come_back():
    club = Club().deal(first_phase="day", timers={"day": 20})
    split(club, ["ann", "bob"])
    club.wait(19)
    club.arrive("bob")
    club.wait(2)
    assert ["silent" in club.told(name) for name in THREE] == [False, False, True]
