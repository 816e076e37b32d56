import pytest

from tests.engine.table import Table, by_day
from wolfbot.engine import game
from wolfbot.engine.events import Claimed, Heard
from wolfbot.engine.moves import Claim, Remark, Report, Say
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.topics import wording_key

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


@pytest.mark.parametrize("seat", [-1, 5])
def test_a_claim_about_a_seat_that_does_not_exist_is_refused(seat):
    _, [refused] = game.step(by_day("wolf").state, Claim(1, "seer", (Report(seat, "wolf"),)))
    assert refused.reason == "needs_target"


def test_a_claim_without_a_role_is_given_one_later_and_withdrawn_alone():
    state = by_day("wolf").state
    for move in (Claim(2, "seer"), Claim(1, None, (WOLF_FOUND,)), Claim(1, "seer", (CLEARED,))):
        state, [claimed] = game.step(state, move)
    assert (claimed.role, claimed.reports) == ("seer", (WOLF_FOUND, CLEARED))
    state, events = game.step(state, Claim(1, None))
    assert (events, [each.player for each in state.claims]) == ([Claimed(None, 1, None, ())], [2])


@pytest.mark.parametrize("talk", [Say(1, (Act("accuse", 2),), True), Remark(1, "prey_any", 2)])
def test_the_packs_talk_reaches_the_pack_even_at_night_and_is_for_wolves_only(talk):
    [heard] = game.step(Table("wolf wolf").state, talk)[1]
    assert (heard.to, heard.player, getattr(heard, "to_pack", True)) == ((0, 1), 1, True)
    assert game.step(Table("wolf").state, talk)[1][0].reason == "not_your_ability"


def test_talk_in_the_open_is_heard_by_all_and_its_findings_are_claimed():
    acts = (Act("accuse", 3), Act("claim", role="seer"), Act("found", 0, "werewolf"))
    assert game.step(by_day("wolf").state, Say(1, acts))[1] == [
        Heard(None, 1, acts, to_pack=False),
        Claimed(None, 1, "seer", (WOLF_FOUND,)),
    ]


@pytest.mark.parametrize(
    ("act", "spelt"),
    [
        (Act("claim", role="seer"), "claim seer"),
        (Act("found", 0, "werewolf", wolf=True), "found ann wolf"),
        (Act("found", 0, "villager"), "found ann clear"),
        (Act("defend", 0), "defend ann"),
        (Act("ask", 0, question="why"), "ask ann why"),
        (Act("ask", question="trust"), "ask all suspect"),
    ],
)
def test_an_act_is_spelt_as_scripts_know_it(act, spelt):
    assert act.spelt(["ann"]) == spelt


@pytest.mark.parametrize(
    ("topic", "other", "asker", "key"),
    [
        ("found_guilty", None, 1, "remarked.to_face.found_guilty"),
        ("found_guilty", 2, 2, "remarked.found_guilty"),
        ("vouch", 2, 2, "remarked.to_other.vouch"),
        ("vouch", 2, 3, "remarked.vouch"),
        ("vouch", None, None, "remarked.vouch"),
    ],
)
def test_a_remark_is_worded_anew_for_an_asker_whom_it_names(topic, other, asker, key):
    assert wording_key(topic, 1, other, asker) == key
