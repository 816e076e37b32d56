import pytest
from msgspec.structs import replace

from tests.computer.stage import Stage, shipped
from tests.support.random_roles import load
from wolfbot.engine.moves import Depart, Pass, Use
from wolfbot.engine.phases.night import is_settled

KILL = ((0, "kill", 8), (1, "kill", 8))
TWELVE = "werewolf werewolf+alpha+wizard werewolf seer {}" + " villager" * 7
both_policies = pytest.mark.parametrize("policy", ["smart", "random"])


def kill(seat, target):
    return Use(seat, "kill", (target,), sure=True)


def kills(moves):
    return [move for move in moves if isinstance(move, Pass) or move.verb == "kill"]


@both_policies
def test_a_computer_alpha_waits_for_a_person_and_copies_every_change_of_mind(policy):
    stage = Stage(TWELVE.format("villager"), "blind", people=[0], policy=policy)
    assert kills(stage.do(*stage.act(1))) == []
    for choice, copy in ((kill(0, 5), kill(1, 5)), (Pass(0), Pass(1)), (kill(0, 6), kill(1, 6))):
        stage.do(choice)
        assert kills(stage.do(*stage.act(1))) == [copy]
        stage.do(*stage.act(1))
        assert stage.act(1) == []
        assert {order.role for order in stage.state.orders if order.player == 1} == {
            "werewolf",
            "wizard",
        }


def test_a_wolf_chooses_alone_when_time_runs_short_and_still_yields_to_a_person():
    stage = Stage(people=[1])
    [own] = stage.do(*stage.act(0, round_=1))
    other = 5 if own.targets != (5,) else 6
    stage.do(kill(1, other))
    assert stage.act(0, round_=1) == [kill(0, other)]


def test_a_wolf_stops_waiting_for_a_person_who_has_left():
    stage = Stage(people=[1])
    stage.do(Depart((1,), "left"))
    assert kills(stage.act(0))


def test_wolves_who_chose_at_the_same_moment_come_to_agree():
    for seed in range(5):
        stage = Stage(seed=seed)
        stage.do(*stage.act(0), *stage.act(1))
        stage.do(*stage.act(0), *stage.act(1))
        assert len({order.target for order in stage.state.orders}) == 1


@both_policies
@pytest.mark.parametrize("waits_for", ["actors", "everyone"])
def test_one_call_each_lets_a_night_end_and_a_second_finds_nothing_to_do(policy, waits_for):
    rules = replace(shipped("blind").rules, night_waits_for=waits_for)
    cards = "werewolf werewolf+wizard assassin survivalist guardian angel warrior seer villager"
    stage = Stage(cards, replace(shipped("blind"), rules=rules), policy=policy)
    for seat in range(9):
        stage.do(*stage.act(seat))
    assert is_settled(stage.state)
    assert not any(stage.act(seat) for seat in range(9))


def test_a_seer_chooses_again_when_his_subject_leaves():
    stage = Stage()
    [first] = stage.do(*stage.act(2))
    stage.do(Depart(first.targets, "left"))
    [second] = stage.act(2)
    assert second.targets != first.targets


def test_the_guardian_covers_the_seer_and_the_wolves_look_elsewhere():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (5, "not_wolf"))
    stage.clock()
    assert stage.act(3) == [Use(3, "guard", (2,), sure=True)]
    assert stage.act(0) != [kill(0, 2)]


def test_the_wolves_eat_a_seer_whose_guardian_is_dead():
    stage = Stage().night((0, "kill", 3), (1, "kill", 3))
    stage.claim(2, "seer", (5, "not_wolf"))
    assert stage.clock().act(0) == [kill(0, 2)]


def test_a_wizard_eats_the_seer_whom_he_has_found():
    stage = Stage(TWELVE.format("villager"), "blind").night((1, "scry", 3)).clock()
    assert kills(stage.act(1)) == [kill(1, 3)]


def test_an_assassin_waits_for_good_odds():
    stage = Stage(TWELVE.format("assassin"), "blind")
    assert stage.act(4) == [Pass(4)]
    stage.night().claim(3, "seer", (0, "werewolf"))
    assert stage.clock().act(4) == [kill(4, 0)]


@pytest.mark.parametrize(("effect", "target"), [("protect", 2), ("kill", 0)])
def test_a_role_that_it_has_never_seen_is_played_from_its_definition(effect, target):
    roles = load({"newcomer": {"abilities": [{"verb": "visit", "do": effect}]}})
    cards = "werewolf werewolf seer newcomer" + " villager" * 5
    stage = Stage(cards, replace(shipped("pure"), roles=tuple(roles))).night(*KILL)
    stage.claim(2, "seer", (0, "werewolf"))
    assert stage.clock().act(3) == [Use(3, "visit", (target,), sure=True)]
    assert stage.finish().winner
