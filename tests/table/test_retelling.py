"""What was done in a seat is retold under the name of whoever held it then."""

import pytest

from tests.support.club import ADMIN, SEVEN
from tests.support.recorded_games import Recorder
from tests.support.web_page import WebPage
from wolfbot.engine.moves import Vote
from wolfbot.replay.page import as_page
from wolfbot.replay.retelling import retell


def condemn(club, name, *voters):
    club.game = club.table.game
    seat_of = club.game.names.index
    club.play(*(Vote(seat_of(voter), seat_of(name)) for voter in voters))
    club.wait(0)


@pytest.fixture
def club():
    """sam holds his seat on day 1 and night 1, zed on day 2 and night 2, and then a computer."""
    club = Recorder().deal(first_phase="day", confirm=False)
    condemn(club, "cat", "sam", "gus", "ann", "bob")
    club.msg("sam", "see wes")
    club.skip()
    club.enter("zed")
    club.msg("sam", "swap zed")
    club.msg("zed", "yes")
    condemn(club, "wes", "zed", "gus", "ann")
    club.msg("zed", "see wyn")
    club.skip()
    club.msg("zed", "swap computer")
    return club


def test_the_ending_last_and_the_replay_name_each_holder(club):
    ending = club.msg(ADMIN, "stop")
    for told in (ending, club.say("ann", "!last"), " ".join(retell(club.last()))):
        assert "zed.bot (Seer)" in told
        assert "Day 1: sam, gus, ann and bob condemned cat." in told
        assert "Night 1: no attack. sam looked into wes." in told
        assert "Day 2: zed, gus and ann condemned wes." in told
        assert "Night 2: no attack. zed looked into wyn." in told


def test_a_reader_who_was_not_there_is_told_of_each_handover(club):
    club.msg(ADMIN, "stop")
    handovers = ["zed takes over sam's seat.", "zed.bot takes over zed's seat."]
    assert club.say("ann", "!last").endswith(" ".join(handovers))
    assert [line for line in retell(club.last()) if "takes over" in line] == handovers


def test_the_votes_of_a_past_day(club):
    assert club.say("ann", "!votes 1").startswith("Day 1: sam, gus")


def test_the_page(club):
    club.msg(ADMIN, "stop")
    page = WebPage(as_page(club.last()))
    assert page.says("sam → zed → zed.bot")
    assert page.says("sam looked into wes")
    assert page.says("zed looked into wyn")


def test_a_lone_person_is_not_credited_with_the_votes_of_the_computer_whose_seat_he_takes():
    others = [name for name in SEVEN if name != "ann"]
    club = Recorder().deal(computers=others, first_phase="day")
    condemn(club, "ann", "sam", "gus", "bob", "cat")
    assert "ann takes over" in club.msg("ann", "yes")
    assert "Day 1: sam, gus, bob and cat condemned ann*." in club.msg(ADMIN, "stop")
