"""What the table says and allows under rule settings that are not the usual ones."""

import pytest

from tests.support.club import ADMIN, SEVEN, Club

LYKOS = SEVEN | {"wes": "wolf", "wyn": "cultist", "gus": "shaman"}


@pytest.mark.parametrize("may_talk", [True, False])
def test_with_night_talk_the_living_keep_their_voices_and_are_heard(may_talk):
    club = Club().deal(first_phase="night", night_talk=may_talk)
    club.say(ADMIN, "!remove cat")
    assert club.table.seats.speakers() == (set(SEVEN) - {"cat"} if may_talk else set())
    club.say("sam", "I am the seer")
    assert bool(club.state.claims) == may_talk
    assert "only by day" in club.msg("ann", "vote bob")


def test_with_night_talk_a_computer_answers_in_the_channel():
    club = Club().deal(computers=["bob"], first_phase="night", night_talk=True)
    club.say("ann", "bob, what is your role?")
    assert "<bob>" in club.wait(12) and club.state.phase == "night"


def test_a_day_is_short_only_if_it_begins_at_a_small_table():
    club = Club().deal(first_phase="day", timers={"small_day": 100})
    club.say(ADMIN, "!remove cat")
    assert club.state.phase_length == 300
    club.skip()
    club.skip()
    assert (club.state.day, club.state.phase_length) == (2, 100)


def test_a_day_that_the_lobby_has_set_holds_at_a_small_table_too():
    club = Club(ruleset="lykos", lobby_sets_timers=True)
    club.say("ann", "!set day 20m")
    assert club.table.next_game.ruleset().timers.small_day == 0


def test_the_tally_and_the_help_give_the_number_that_abstaining_needs():
    six = {name: role for name, role in SEVEN.items() if name != "cat"}
    for needs, count, told in (("half", 3, "If half"), ("majority", 4, "more than half")):
        club = Club().deal(six, first_phase="day", abstain_needs=needs)
        club.say("ann", "!abstain")
        assert f"It takes {count} for no lynch" in club.say("bob", "!votes")
        assert told in club.say("bob", "!help abstain")


@pytest.mark.parametrize(
    ("ruleset", "topic", "told"),
    [
        ("lykos", "abstain", "only once a game"),
        ("lykos", "vote", "whoever has the most votes"),
        ("lykos", "night", "may go on talking"),
        ("lykos", "retract", "final"),
        ("mudkip", "abstain", "cannot abstain"),
        ("mudkip", "day", "everyone who ties"),
    ],
)
def test_help_goes_by_the_rules_in_play(ruleset, topic, told):
    assert told in Club(ruleset=ruleset).say("ann", f"!help {topic}")
    assert told not in Club().say("ann", f"!help {topic}")


def test_the_warning_of_sunset_says_that_the_leader_will_hang():
    club = Club().deal(first_phase="day", at_deadline="leader", timers={"day": 20})
    assert "whoever has the most votes" in club.wait(16)


def test_where_all_leaders_hang_the_count_is_told_once_and_each_verdict_is_retold():
    nine = SEVEN | {"dan": "villager", "eve": "villager"}
    club = Club().deal(nine, first_phase="day", at_deadline="all_leaders")
    club.say("ann", "!vote bob")
    club.say("bob", "!vote ann")
    club.skip()
    assert club.told(None).count("The count") == 1
    assert "bob condemned ann. Day 1: ann condemned bob." in club.msg("sam", "votes 1")


def test_the_ending_does_not_call_cultists_villagers():
    club = Club().deal({"wes": "wolf", "ann": "cultist", "sam": "seer"}, "evilvillage")
    assert "ann (Cultist)" in club.say(ADMIN, "!stop")


def test_someone_whose_choice_is_left_to_chance_is_not_told_that_he_made_none():
    club = Club().deal(LYKOS, "lykos")
    club.wait(40)
    assert "chance makes the choice" in club.told("gus") and "made no move" not in club.told("gus")
    assert "made no move" in club.told("sam")
