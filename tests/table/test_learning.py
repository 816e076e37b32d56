"""What computers keep of a regular's finished games."""

from tests.support.club import SEVEN, Club
from wolfbot.computer.knowing.openings import CLAIM
from wolfbot.engine.events import Remarked
from wolfbot.store.store import Store
from wolfbot.table.flow.computer_seats import ComputerSeats

OTHERS = [name for name in SEVEN if name != "wes"]


def deal(club):
    return club.deal(computers=OTHERS, first_phase="day")


def bluff_and_finish(club):
    deal(club).say("wes", "!claim seer")
    club.wait(3000, step=5)
    assert club.table.game is None


def recalled(club):
    """What the running game's computers would say of a claim to be the seer."""
    cue = ComputerSeats(club.table, club.table.game)._cue(0)
    return [habits.precedent({CLAIM: "seer"}) for _, habits in cue.habits]


def test_a_game_goes_by_the_habits_that_were_known_at_its_deal_even_after_a_restart(tmp_path):
    first = Club(store=Store(tmp_path / "db"))
    bluff_and_finish(first)
    [precedent] = recalled(deal(first))
    assert precedent.side == "wolf"
    [wes] = [chair.entrant.record for chair in first.table.game.chairs if chair.entrant]
    with first.store.transaction():  # as if he had finished a game in another channel
        first.store.archive.openings.add(wes, "finder", {CLAIM: "seer"})
    first.store.close()
    assert recalled(Club(store=Store(tmp_path / "db"))) == [precedent]


def test_with_learning_off_nothing_is_noted():
    club = Club(computers_learn=False)
    bluff_and_finish(club)
    assert club.store.archive.openings.latest() == 0


def test_a_regular_who_tries_the_same_bluff_again_is_told_so():
    club = Club()
    for has_played in (False, True):
        deal(club).say("wes", "I'm the seer")
        log = club.table.log
        club.wait(3000, step=2)
        remarks = [e for entry in log for e in entry.events if isinstance(e, Remarked)]
        assert any(said.topic == "same_trick" for said in remarks) is has_played
