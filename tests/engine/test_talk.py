import pytest

from tests.engine.table import Table, by_day
from wolfbot.engine import game
from wolfbot.engine.moves import Claim, Remark, Report

WOLF_FOUND, CLEARED = Report(0, "werewolf"), Report(2, "not_wolf")


@pytest.mark.parametrize(
    ("later", "role", "reports"),
    [
        (Claim(1, "seer", (CLEARED,)), "seer", (WOLF_FOUND, CLEARED)),
        (Claim(1, None, (CLEARED,)), "seer", (WOLF_FOUND, CLEARED)),
        (Claim(1, None, (Report(0, "villager"),)), "seer", (Report(0, "villager"),)),
        (Claim(1, "guardian"), "guardian", ()),
    ],
)
def test_a_claim_grows_until_another_role_is_claimed(later, role, reports):
    state, _ = game.step(by_day("wolf").state, Claim(1, "seer", (WOLF_FOUND,)))
    state, (claimed,) = game.step(state, later)
    assert (claimed.to, claimed.role, claimed.reports) == (None, role, reports)
    assert state.claims == (claimed,)


@pytest.mark.parametrize("talk", [Claim(2, "seer"), Remark(2, "hunch", 0)])
def test_V9_the_wounded_may_talk(talk):
    state = by_day("wolf silver_bullet").play("silver_bullet shoot v1").state
    assert [(event.to, event.player) for event in game.step(state, talk)[1]] == [(None, 2)]


@pytest.mark.parametrize("talk", [Claim(2, "seer"), Remark(2, "hunch", 0)])
def test_Night_is_silent(talk):
    assert [event.reason for event in game.step(Table("wolf").state, talk)[1]] == ["only_by_day"]
