"""`hollow`: the witch is shown the victim, and the hunter shoots as he dies."""

import pytest

from tests.engine.table import Table
from tests.support.club import Club
from wolfbot.engine.moves import Vote
from wolfbot.files.ruleset import load_ruleset
from wolfbot.table.flow import game_flow

CARDS = {"wes": "werewolf", "ida": "witch", "hal": "avenger"}
CARDS |= dict.fromkeys(["ann", "bob", "cat"], "villager")


def hollow(cards, villagers=4, **rules):
    return Table(cards, villagers, ruleset=load_ruleset("hollow"), **rules)


def test_the_witch_is_shown_the_victim_once_the_pack_agrees_and_is_asked_anew():
    table = hollow("wolf wolf witch").play("witch pass; wolf kill v1; wolf2 kill v2")
    assert (table.told("told", "target"), table.awaited) == ([], ["wolf", "wolf2"])
    table.play("wolf2 kill v1")
    assert (table.told("told", "to", "target"), table.awaited) == ([("witch", "v1")], ["witch"])
    assert table.play("witch heal v1; clock").dead == set()


@pytest.mark.parametrize("cards", ["wolf witch", "wolf seer"])
def test_the_pack_cannot_change_its_victim_whether_or_not_there_is_a_witch(cards):
    table = hollow(cards).play("wolf kill v1")
    assert table.refusal("wolf kill v2") == table.refusal("wolf retract") == "is_final"
    assert table.play("wolf pass; clock").dead == {"v1"}


@pytest.mark.parametrize("then", ["wolf2 retract", "wolf left"])
def test_a_victim_who_was_shown_stays_the_victim(then):
    table = hollow("wolf wolf witch").play(f"wolf kill v1; wolf2 done; {then}")
    assert table.refusal("wolf2 kill v2") == "is_final"
    assert table.told("told", "target") == ["v1"]
    assert table.play("clock").dead - {"wolf"} == {"v1"}


@pytest.mark.parametrize("second", [[], ["kill bob"], ["kill bob", "yes"]])
def test_a_pack_that_never_agrees_cannot_keep_its_victim_from_the_witch(second):
    club = Club().deal(CARDS | {"wil": "werewolf"}, "hollow")
    for name, line in [("wes", "kill ann"), ("wes", "yes"), *(("wil", each) for each in second)]:
        club.msg(name, line)
    club.wait(45)
    (victim,) = club.state.agreed
    assert f"The pack has chosen {club.table.game.chairs[victim].name}." in club.told("ida")
    club.msg("ida", f"heal {club.table.game.chairs[victim].name}")
    club.msg("ida", "yes")
    club.wait(60)
    assert (club.state.phase, club.state.graves) == ("day", ())


def test_if_the_victim_leaves_the_pack_chooses_again_and_the_witch_is_told():
    table = hollow("wolf witch").play("wolf kill v1; v1 left; wolf kill v2")
    assert table.told("told", "target") == ["v1", "v2"]


def test_the_hunter_shoots_before_anyone_can_win():
    table = hollow("wolf avenger", 1).play("wolf kill avenger; clock")
    assert (table.phase, table.told("prompted", "to")) == ("dying", ["avenger"])
    assert table.play("avenger shoot wolf").result == ("village", ["avenger", "v1"])


@pytest.mark.parametrize(
    ("move", "dead"), [("avenger shoot v1", 2), ("avenger pass", 1), ("clock", 1)]
)
def test_night_follows_the_last_move_of_a_lynched_hunter(move, dead):
    table = hollow("wolf avenger", first_phase="day")
    assert table.refusal("avenger shoot wolf") == "only_dying"
    table.play("v1,v2,v3 vote avenger").play(move)
    assert (table.phase, len(table.dead)) == ("night", dead)
    assert table.refusal("avenger shoot wolf") == "you_are_dead"


def test_a_hunter_who_is_shot_shoots_in_turn_and_one_who_leaves_does_not():
    table = hollow("wolf avenger avenger").play("wolf kill avenger; clock")
    assert table.refusal("avenger2 shoot wolf") == "not_now"
    assert table.play("avenger shoot avenger2; avenger2 shoot v1").phase == "day"
    assert hollow("wolf avenger").play("avenger left; clock").phase == "day"


def test_at_a_table_he_hears_nothing_from_the_dead_until_he_has_shot():
    club = Club().deal(CARDS, "hollow", confirm=False)
    club.msg("wes", "kill hal")
    assert "The pack has chosen hal." in club.told("ida")
    club.msg("ida", "poison ann")
    club.skip()
    assert "hal has one last move" in club.told(None)
    assert club.table.seats.room_members("dead") == {"ann"}
    club.msg("hal", "shoot wes")
    assert "The village wins" in club.told(None)


@pytest.mark.parametrize("computers", [["hal"], ["wes", "ida", "ann", "bob", "cat"]])
def test_the_game_waits_for_a_person_and_not_for_a_computer(computers):
    club = Club().deal(CARDS, "hollow", computers, first_phase="day", confirm=False)
    for voter in (0, 1, 3):
        with club.tables.at(club.table):
            game_flow.play(club.table, club.table.game, Vote(voter, 2))
    club.wait(10)
    assert (club.table.is_playing and club.state.phase == "dying") == ("hal" not in computers)
