"""Computer players as company."""

import gc
import weakref

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.store.store import Store
from wolfbot.table.flow import computer_seats


def only(*people):
    return [name for name in SEVEN if name not in people]


@pytest.mark.parametrize("seed", range(5))
def test_computers_end_no_day_before_a_person_has_had_time_and_soon_after_he_votes(seed):
    club = Club().deal(computers=only("ann"), first_phase="day", seed=seed)
    club.wait(140)
    assert club.state.turn == 1
    assert len(club.state.votes) >= 3
    club.say("ann", "!abstain")
    club.wait(15)
    assert club.table.game is None or club.state.turn > 1


def test_a_computer_wolf_waits_for_a_person_in_its_pack_and_follows_him():
    club = Club().deal(computers=only("wes"), confirm=False)
    assert "chooses" not in club.wait(30)
    club.msg("wes", "kill cat")
    assert "wyn chooses to kill cat" in club.wait(3)


def test_the_game_is_over_in_seconds_once_no_person_lives():
    club = Club().deal(computers=only("ann"))
    club.msg("ann", "leave")
    club.wait(10, step=0.05)
    assert club.table.game is None
    assert not any(line.event in ("remarked", "votes") for line in club.lines)


def test_computers_carry_on_after_a_restart_and_their_game_is_counted_apart(tmp_path):
    first = Club(store=Store(tmp_path / "db")).deal(computers=only("ann"), first_phase="day")
    first.wait(20)
    first.store.close()
    club = Club(store=Store(tmp_path / "db"))
    assert club.state == first.state
    club.wait(3000, step=2)
    assert club.table.game is None
    assert club.msg("ann", "stats").startswith("With computer players: ann won")


def test_a_computer_that_fails_costs_only_its_turn_and_the_log_gets_no_card(monkeypatch, caplog):
    def broken(*_):
        raise KeyError("wes is a werewolf")

    monkeypatch.setattr(computer_seats, "make_player", broken)
    club = Club().deal(computers=only("ann"))
    club.wait(120, step=5)
    assert club.state.phase == "day"
    assert "KeyError" in caplog.text
    assert "werewolf" not in caplog.text


def test_a_finished_games_computers_are_freed_without_waiting_for_the_collector():
    club = Club().deal(computers=only("ann"))
    club.wait(5)
    seatings = [
        weakref.ref(each) for each in gc.get_objects() if type(each) is computer_seats.ComputerSeats
    ]
    (ours,) = [each for each in seatings if each() and each().game is club.table.game]
    club.msg(ADMIN, "stop")
    club.wait(1)
    assert ours() is None


@pytest.mark.parametrize("seed", range(4))
def test_a_computer_can_end_a_game_for_which_people_are_queueing(seed):
    club = Club().deal(computers=only("ann"), first_phase="day", seed=seed)
    club.msg("ann", "leave")
    club.msg("dan", "join")
    club.wait(20, step=0.05)
    assert club.table.game is None
    assert [chair.name for chair in club.table.chairs] == ["dan"]
