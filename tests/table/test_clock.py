from tests.support.club import SEVEN, Club
from tests.support.dealing import card
from wolfbot.table.flow import game_flow
from wolfbot.table.person import HOME
from wolfbot.table.stored_state import Chair

SIX = dict(list(SEVEN.items())[1:])


def act_all_night(club):
    for name, command in [
        ("wes", "kill ann"),
        ("wyn", "kill ann"),
        ("sam", "pass"),
        *((name, "pass") for name in ("gus", "ann", "bob", "cat")),
    ]:
        club.msg(name, command)


def test_day_is_called_only_after_the_cards_and_its_clock_starts_only_after_that():
    club = Club()
    chairs = [Chair(name, club.person(name)) for name in SIX]
    with club.tables.at(club.table):
        game_flow.begin(club.table, chairs, club.table.next_game.ruleset(), seed=1)
    club.host.timekeeper.advance(club.table, 1000)
    assert "Day 1" not in club.told(None)
    assert club.table.seats.speakers() == set()
    club.host.timekeeper.delivered(HOME, club.table)
    assert "Day 1" in club.told(None)
    assert club.table.seats.speakers() == set(SIX)
    club.host.timekeeper.advance(club.table, 1000)
    assert "5:00 left" in club.msg("ann", "time")


def test_the_first_day_does_not_call_someone_who_died_during_the_deal():
    club = Club()
    chairs = [Chair(name, club.person(name)) for name in SIX]
    with club.tables.at(club.table):
        game_flow.begin(
            club.table, chairs, club.table.next_game.ruleset(), 1, [*map(card, SIX.values())]
        )
    club.msg("bob", "leave")
    call = club.wait(0)
    assert "ann" in call
    assert "bob" not in call


def test_a_settled_night_ends_at_its_minimum_and_time_does_not_tell():
    club = Club().deal(confirm=False)
    act_all_night(club)
    club.wait(19.5)
    assert "1:41 left" in club.msg("ann", "time")
    club.wait(0.5)
    assert club.state.phase == "day"


def test_a_seer_who_acts_and_leaves_does_not_end_the_night_for_the_others():
    club = Club().deal(confirm=False)
    club.msg("sam", "see wes")
    club.msg("sam", "leave")
    club.wait(35)
    assert club.state.phase == "night"


def test_a_deadline_gets_one_warning_which_reminds_the_owner_of_an_open_question():
    club = Club().deal(timers={"night_min": 120})
    club.msg("sam", "see wes")
    club.wait(119)
    assert club.told(None).count("0:30 until dawn") == 1
    assert "Look into wes?" in next(e.text for e in reversed(club.lines) if e.to == "sam")


def test_votes_that_arrive_together_are_acknowledged_in_one_line():
    club = Club().deal(first_phase="day")
    for name, command in [("ann", "v wes"), ("bob", "v wes"), ("cat", "abstain"), ("wes", "v ann")]:
        assert club.say(name, f"!{command}") == ""
    club.say("wes", "!retract")
    assert club.wait(2) == (
        "ann and bob voted for wes. cat abstained. wes took back a vote."
        " Votes: wes 2, no lynch 1; 4 to convict. It takes 4 for no lynch."
    )


def test_a_verdict_is_the_only_answer_to_the_votes_that_brought_it():
    club = Club().deal(first_phase="day")
    for name in ("ann", "bob", "cat", "gus"):
        club.say(name, "!vote wes")
    assert "condemned by ann, bob, cat and gus" in club.told(None)
    assert club.wait(5) == ""


def test_nothing_fires_after_the_end():
    club = Club().deal(SIX, first_phase="day")
    club.say("ann", "!vote bob")
    assert "village wins" in club.say("wyn", "!leave")
    assert club.wait(400, step=5) == ""


def sit_out_a_day(club, talkers):
    for name in talkers:
        club.say(name, "hello")
    club.wait(300, step=5)


def test_the_silent_are_warned_in_private_and_then_removed_together_before_any_check():
    club = Club().deal(first_phase="day")
    talkers = ["wes", "sam", "gus"]
    sit_out_a_day(club, talkers)
    warned = [line.to for line in club.lines if line.event == "idle"]
    assert warned == ["wyn", "ann", "bob", "cat"]
    club.skip()
    sit_out_a_day(club, talkers)
    assert club.alive == talkers


def test_a_day_that_an_admin_cuts_short_counts_against_nobody():
    club = Club().deal(first_phase="day")
    for _ in range(4):
        club.skip()
    assert len(club.alive) == 7
    assert not any(line.event == "idle" for line in club.lines)
