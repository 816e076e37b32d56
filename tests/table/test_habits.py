"""What regulars of other bots type works, or is told what does."""

import pytest

from tests.support.club import Club


def in_a_lobby():
    club = Club()
    club.gather("ann", "bob", "cat", "dan", "eve")
    return club


@pytest.mark.parametrize(
    ("habit", "ours"),
    [
        *(("w", "wait"), ("extend", "wait"), ("players", "status"), ("games", "ruleset")),
        *(("game blind", "ruleset blind"), ("vote blind", "ruleset blind"), ("p bob", "stats bob")),
        *(("pingif 8", "notify 8"), ("gamestats", "stats pure"), ("leaderboard", "top")),
        *(("role seer", "help seer"), ("roles silver bullet", "help silver bullet")),
    ],
)
def test_in_the_lobby(habit, ours):
    assert in_a_lobby().say("ann", f"!{habit}") == in_a_lobby().say("ann", f"!{ours}") != ""


@pytest.mark.parametrize(
    ("habit", "ours"),
    [
        *(("stats", "status"), ("p", "status"), ("playerstats", "stats ann"), ("t", "time")),
        *(("l wes", "vote wes"), ("abs", "abstain"), ("nl", "abstain"), ("nv", "abstain")),
        *(("r", "retract"), ("sub zed", "swap zed"), ("replace zed", "swap zed")),
        *(("nextgame", "join"), ("rematch", "again")),
    ],
)
def test_in_a_game(habit, ours):
    def answer(typed):
        club = Club().deal(first_phase="day")
        return club.say("ann", f"!{typed}") + club.wait(1)

    assert answer(habit) == answer(ours) != ""


def test_startgame_starts():
    club = in_a_lobby()
    club.say("ann", "!startgame")
    assert club.table.game


def test_id_and_observe_say_what_does_whatever_ones_card():
    club = Club().deal()
    assert club.msg("sam", "id bob") == club.msg("ann", "observe bob")
    assert "the command for that is see, if" in club.lines[-1].text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("roles 8", "With 8 players, pure has 2 wolves"),
        ("roles for 8 players", "With 8 players"),
        ("roles witch hunt 9", "With 9 players, witch-hunt"),
        ("roles 99", "no setup for 99"),
        ("roles bob", "left out 'bob'"),
        ("wait 30", "left out '30'"),
        ("stats pure 8", "left out '8'"),
        ("status bob", "left out 'bob'"),
        ("start blind", "Choose with !ruleset"),
    ],
)
def test_an_argument_that_asks_for_something_is_not_ignored(typed, answer):
    club = in_a_lobby()
    assert answer in club.say("ann", f"!{typed}")
    assert not club.table.game


@pytest.mark.parametrize("typed", ["roles please", "wait for bob", "status of these 5 good folk"])
def test_chatter_after_a_command_does_not_matter(typed):
    assert in_a_lobby().say("ann", f"!{typed}") == in_a_lobby().say("ann", f"!{typed.split()[0]}")


def test_a_vote_for_a_ruleset_that_we_lack_is_told_what_there_is():
    club = in_a_lobby()
    assert "Choose from: balanced" in club.say("ann", "!vote default")
    assert "has not begun" in club.say("ann", "!vote bob")
    assert "Choose from: classic." in club.say("zed", "!join clasic")
    assert club.table.seat_of("zed") is not None
    assert "Choose from" not in club.say("yan", "!join please")
