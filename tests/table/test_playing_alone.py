"""The favours that one person gets at a table of computers."""

import re

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.engine.moves import Vote
from wolfbot.table.flow import game_flow, presence

OTHERS = [name for name in SEVEN if name != "ann"]


def lynch(club, name):
    target = club.table.game.names.index(name)
    for seat in club.state.alive:
        if club.table.game and club.state.phase == "day":
            with club.tables.at(club.table):
                game_flow.play(club.table, club.table.game, Vote(seat, target))


def with_ann_as(role):
    return SEVEN | {"ann": role, "gus": "villager"}


def first_victims(computers):
    victims = set()
    for seed in range(25):
        club = Club().deal(computers=computers, seed=seed, timers={"night_min": 0})
        club.wait(4, step=1)
        club.wait(120 * (club.state.phase == "night"), step=10)
        victims |= set(SEVEN) - set(club.alive)
    return victims


def test_a_lone_person_lives_to_see_his_first_day_but_not_one_of_two():
    assert first_victims(OTHERS) == {"sam", "gus", "bob", "cat"}
    assert "ann" in first_victims([name for name in OTHERS if name != "bob"])


def test_a_lone_avenger_has_his_shot_before_he_is_offered_a_seat():
    club = Club().deal(SEVEN | {"ann": "avenger"}, "hollow", OTHERS, first_phase="day")
    lynch(club, "ann")
    assert "play on" not in club.told("ann") and not club.table.seats.is_hurried
    club.msg("ann", "shoot wes yes")
    assert "wes" not in club.alive and "you can play on" in club.told("ann")


def test_a_dead_lone_person_plays_on_in_a_seat_of_his_own_team():
    club = Club().deal(computers=OTHERS, first_phase="day")
    assert club.table.game.is_ranked
    lynch(club, "ann")
    assert "you can play on" in club.told("ann")
    moves = len(club.table.log)
    club.wait(15)
    assert len(club.table.log) == moves
    assert "ann takes over" in club.msg("ann", "yes")
    seat = club.table.seats.seat_of("ann")
    assert seat in club.state.alive
    assert not club.state.is_wolf(seat)
    assert not club.table.game.is_ranked


@pytest.mark.parametrize("room", ["dead", "wolves"])
def test_in_his_new_seat_an_old_invitation_to_a_side_channel_gets_him_no_ban(room):
    club = Club().deal(computers=OTHERS, first_phase="day")
    lynch(club, "ann")
    club.msg("ann", "yes")
    assert "ann" not in club.table.seats.room_members(room)
    with club.tables.at(club.table):
        presence.enter_room(club.table, club.person("ann"), room)
    assert club.table.game
    assert not club.store.sanctions.in_force()


@pytest.mark.parametrize(("answer", "seconds"), [("no", 8), ("hm", 38)])
def test_if_he_does_not_want_a_seat_the_computers_finish(answer, seconds):
    club = Club().deal(computers=OTHERS, first_phase="day")
    lynch(club, "ann")
    club.msg("ann", answer)
    club.wait(seconds, step=0.05)
    assert club.table.game is None
    assert "With computer players: ann" in club.msg("ann", "stats")


def test_a_game_with_favours_is_marked_and_on_no_leaderboard_but_in_his_record():
    club = Club().deal(computers=OTHERS)
    club.wait(3000, step=2)
    assert "does not count for the leaderboard" in club.told(None)
    assert "ann" not in club.msg("ann", "top computers")
    assert club.msg("ann", "stats").startswith("Practice games: ann won")


def ask_and_start(club, role, players=8):
    club.say("ann", "!join")
    club.say("ann", f"!fill {players}")
    answer = club.say("ann", f"!set role {role}")
    return answer + club.say("ann", "!start")


@pytest.mark.parametrize("role", ["seer", "werewolf", "villager"])
def test_he_is_dealt_the_role_that_he_asks_for(role):
    club = Club()
    ask_and_start(club, role)
    assert club.state.cards[club.table.seats.seat_of("ann")].role == role
    assert not club.table.game.is_ranked


def test_a_role_that_cannot_be_had_is_explained():
    assert "Name a role of this ruleset" in ask_and_start(Club(), "wizard of oz")
    assert "never deals the Guardian" in ask_and_start(Club(), "guardian", players=5)


def test_in_company_nobody_chooses_his_card():
    club = Club()
    club.gather("ann")
    club.say("ann", "!set role seer")
    club.gather("bob")
    assert "only when you play alone" in club.say("bob", "!set role seer")
    roles = set()
    for _ in range(8):
        club.say("ann", "!fill 8")
        club.say("ann", "!start")
        assert club.table.game.is_ranked
        roles.add(club.state.cards[club.table.seats.seat_of("ann")].role)
        club.msg(ADMIN, "stop")
        club.gather("ann")
        club.say("ann", "!set role seer")
        club.gather("bob")
    assert roles != {"seer"}


@pytest.mark.parametrize(("role", "order"), [("harlot", "visit bob"), ("cupid", "match ann bob")])
def test_nor_does_he_die_with_another_before_his_first_day(role, order):
    for seed in range(12):
        club = Club().deal(
            with_ann_as(role), "classic", computers=OTHERS, seed=seed, timers={"night_min": 0}
        )
        club.wait(5, step=1)
        club.msg("ann", f"{order} yes")
        club.wait(4, step=1)
        assert club.state.phase == "day"
        assert {"ann", "bob"} <= set(club.alive)


def test_the_computers_do_not_wait_all_night_for_his_visit():
    club = Club().deal(with_ann_as("harlot"), "classic", computers=OTHERS)
    club.wait(121, step=1)
    assert club.state.nights[0].deeds


def test_his_card_repeats_whom_he_aims_at():
    club = Club().deal(with_ann_as("avenger"), "classic", computers=OTHERS, first_phase="day")
    club.msg("ann", "aim bob yes")
    club.msg("ann", "aim cat yes")
    card = club.msg("ann", "role")
    assert "You take aim at cat" in card
    assert "bob" not in card


def test_a_dead_mans_question_is_not_taken_for_a_command():
    club = Club().deal(computers=OTHERS, first_phase="day")
    lynch(club, "ann")
    assert "No other person can hear you" in club.msg("ann", "bob, why?")


@pytest.mark.parametrize("step", [0.1, 2])
def test_computers_left_alone_lose_no_phase_to_the_clock(step):
    club = Club().deal(computers=OTHERS, first_phase="day", timers={"day": 3, "night": 2})
    lynch(club, "ann")
    turn = club.state.turn
    club.wait(15, step)
    assert club.state.turn == turn  # the offer to play on is still open
    said = club.msg("ann", "no") + club.wait(600, step)
    assert not club.table.game
    assert re.search("(village|wolves) wins?!", said)
