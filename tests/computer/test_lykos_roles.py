"""The computers play lykos's roles by what the engine does with them."""

import pytest
from msgspec.structs import replace

from tests.computer.stage import Stage, shipped
from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.engine.moves import Claim, Report, Use, Vote


def stage_of(cards, mode="lykos", seed=0):
    """Villagers fill it up to nine seats."""
    ruleset = shipped(mode)
    ruleset = replace(ruleset, rules=replace(ruleset.rules, announce="roles"))
    return Stage(cards + " villager" * (9 - len(cards.split())), ruleset, seed)


def told_names(stage, seat):
    return stage.mind(seat).memory.mentions.last_named


@pytest.mark.parametrize(
    ("role", "side"),
    [("crazed_shaman", "bystander"), ("turncoat", "bystander"), ("monster", "killer")],
)
def test_a_loner_is_a_foe_only_if_he_can_take_the_win(role, side):
    assert profiles_of(shipped("lykos").book)[role].side == side


def test_a_claim_to_a_curse_that_nobody_is_told_of_excuses_nothing():
    stage = stage_of("wolf seer villager+cursed_villager").night((0, "kill", 8))
    stage.claim(1, "seer", (0, "wolf"))
    before = stage.belief(4).wolf[0]
    stage.claim(0, "cursed_villager")
    assert stage.belief(4).wolf[0] > before


def test_a_piper_votes_for_those_whom_he_has_yet_to_charm():
    for seed in range(4):
        stage = stage_of("wolf piper", seed=seed).night((1, "charm", 2, 3), (0, "kill", 8))
        stage.clock().night((1, "charm", 4, 5), (0, "kill", 7))
        assert stage.act(1) in ([Vote(1, 0)], [Vote(1, 6)])


def test_a_dullahan_votes_down_his_list():
    for seed in range(4):
        stage = stage_of("wolf dullahan", seed=seed).night()
        [vote] = stage.act(1)
        assert vote.choice in told_names(stage, 1)


def test_a_ghost_whom_the_village_hanged_kills_its_seer():
    stage = stage_of("wolf seer vengeful_ghost").night((0, "kill", 8))
    stage.claim(1, "seer", (3, "not_wolf"))
    stage.condemn(2)
    assert stage.act(2) == [Use(2, "kill", (1,), sure=True)]


def test_an_insomniac_clears_a_quiet_neighbour_and_names_a_restless_one():
    stage = stage_of("wolf insomniac").night((0, "kill", 5))
    wolf = stage.belief(1).wolf
    assert wolf[0] > 0.8 and wolf[2] < wolf[3]
    assert stage.talk(1) == [Claim(1, "insomniac", (Report(0, "wolf"),))]


def test_a_prophet_suspects_those_whom_his_prayer_shows():
    stage = stage_of("werecrow prophet")
    assert stage.do(*stage.act(1)) == [Use(1, "pray", (), True, "werecrow")]
    wolf = stage.night().belief(1).wolf
    assert sum(wolf[seat] for seat in told_names(stage, 1)) > 0.9


@pytest.mark.parametrize(("hanged", "was_wolf"), [(0, True), (3, False)])
def test_a_mystic_learns_from_his_count_who_was_hanged(hanged, was_wolf):
    stage = stage_of("wolf wolf mystic", "noreveal").night((0, "kill", 8), (1, "kill", 8))
    stage.condemn(hanged)
    living = sum(stage.belief(2).wolf[seat] for seat in stage.state.alive)
    assert living == pytest.approx(2 - was_wolf, abs=0.15)
