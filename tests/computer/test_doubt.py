"""Beliefs allow for what the setup makes possible."""

from copy import copy

import pytest

from tests.computer.stage import Stage
from wolfbot.computer.knowing.habits import Habits
from wolfbot.computer.knowing.openings import hindsight

KILL = ((0, "kill", 8), (1, "kill", 8))


def nine(*roles, pack="werewolf werewolf", ruleset="pure"):
    return Stage(" ".join([pack, *roles, *["villager"] * (7 - len(roles))]), ruleset)


def test_a_seer_who_sees_a_wolf_allows_for_the_cursed():
    assert 0.5 < nine("seer", "cursed").night(*KILL, (2, "see", 0)).belief(2).wolf[0] < 0.8


def test_the_cursed_does_not_take_the_seer_who_names_him_for_a_liar():
    stage = nine("seer", "cursed").night(*KILL)
    stage.claim(2, "seer", (3, "werewolf"))
    assert stage.belief(3).honest[2] > 0.9
    assert [move.role for move in stage.talk(3)] == ["cursed"]


def test_a_seer_is_not_blamed_for_hanging_the_cursed():
    stage = nine("seer", "cursed").night(*KILL)
    stage.claim(2, "seer", (3, "werewolf"))
    stage.condemn(3)
    assert stage.belief(4).honest[2] > 0.9


def test_a_clearing_is_worth_less_with_a_werekitten_about():
    stage = nine("seer", pack="werewolf werekitten").night(*KILL, (2, "see", 5))
    wolf = stage.belief(2).wolf
    assert wolf[6] / 3 < wolf[5] < wolf[6]


def test_a_guardian_who_may_have_been_blocked_is_not_sure_of_his_ward():
    stage = nine("guardian", pack="werewolf hag").night(*KILL, (2, "guard", 5))
    assert 0.02 < stage.belief(2).wolf[5] < 0.15


def test_when_the_dealt_wolves_are_dead_the_cleared_are_suspects_again():
    stage = Stage("werewolf traitor seer" + " villager" * 6).night((0, "kill", 8), (2, "see", 1))
    stage.claim(2, "seer", (1, "not_wolf"))
    assert stage.belief(4).wolf[1] < 0.02
    stage.condemn(0)
    for seat in (2, 4):
        assert stage.belief(seat).wolf[1] > 0.12


def test_an_apprentice_is_believed_as_seer_only_after_the_seers_death():
    for victim, least, most in ((2, 0.8, 1), (8, 0, 0.7)):
        stage = nine("seer", "apprentice").night((0, "kill", victim), (1, "kill", victim))
        if victim != 2:
            stage.claim(2, "seer")
        stage.claim(3, "seer")
        assert least <= stage.belief(4).honest[3] <= most


def test_a_tracker_suspects_whoever_called_on_the_victim():
    stage = nine("tracker").night((0, "kill", 8), (2, "track", 0))
    assert stage.belief(2).wolf[0] > 0.8


def test_a_card_that_is_shown_rules_out_the_casts_without_it():
    def trust_in_a_cop(dead):
        stage = nine(dead, ruleset="matrix6").night((0, "kill", 2), (1, "kill", 2))
        stage.claim(3, "cop", (5, "not_wolf"))
        return stage.belief(4).honest[3]

    assert trust_in_a_cop("tracker") == 0
    assert trust_in_a_cop("doctor") > 0.6


def test_a_seer_who_has_always_named_an_innocent_may_yet_clear_one():
    stage = Stage("werewolf possessed seer villager villager", "aiwolf").night()
    always = Habits([("finder", {hindsight(True): "no"})] * 20)
    stage.habits = tuple((seat, copy(always)) for seat in (0, 1, 2, 4))
    stage.claim(2, "seer", (4, "not_wolf"))
    assert sum(stage.belief(3).wolf) == pytest.approx(1)


def test_whom_a_false_seer_cleared_first_is_a_little_more_suspect():
    stage = Stage().night()
    stage.claim(0, "seer", (5, "not_wolf"))
    stage.condemn(0)
    while stage.state.phase != "day":
        stage.clock()
    wolf = stage.belief(4).wolf
    assert wolf[6] < wolf[5] < 1.2 * wolf[6]
