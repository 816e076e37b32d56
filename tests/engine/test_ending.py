import pytest

from tests.engine.table import Table, by_day, card, on_day_two
from wolfbot.engine import game
from wolfbot.engine.cards import Holding
from wolfbot.engine.moves import Timeout

QUIET_ROUND = "clock; clock"


@pytest.mark.parametrize(
    ("written", "reveal", "shown"),
    [
        ("alpha+fighter", "role", "werewolf"),
        ("assassin+sibling", "role", "assassin"),
        ("unseen", "side", "wolf"),
        ("seer", "side", "not_wolf"),
        ("wolf", "none", None),
    ],
)
def test_E1_a_death_shows_the_role_the_side_or_nothing(written, reveal, shown):
    table = by_day(written, reveal_lynched=reveal)
    assert table.play(f"v1,v2,v3 vote {table.names[0]}").told("died", "shown") == [shown]


def test_E1_only_a_lynch_goes_by_reveal_lynched():
    table = on_day_two("wolf warrior", 7, reveal_lynched="none", reveal_killed="side")
    table.play("warrior kill v1; v2 left; v4 vote v3; clock; wolf kill v4; clock")
    assert table.told("died", "shown") == ["not_wolf", "not_wolf", None, "not_wolf"]


@pytest.mark.parametrize("how", ["left", "idle", "absent", "removed"])
def test_E2_a_player_who_goes_dies_at_once_with_no_revenge(how):
    table = Table("wolf fighter assassin").play(f"assassin kill fighter; fighter {how}")
    assert table.told("died", "to", "player", "how") == [("all", "fighter", how)]
    assert table.play("clock").dead == {"fighter"}


def test_E2_his_night_choices_are_void():
    table = Table("wolf doctor").play("wolf kill v1; doctor guard v1; doctor left; clock")
    assert table.dead == {"doctor", "v1"}


def test_E2_choices_on_him_are_void_and_their_owners_are_told_to_choose_again():
    table = Table("wolf seer doctor").play("wolf kill v1; seer see v1; doctor guard v2; v1 left")
    assert table.told("voided", "to", "target") == [("wolf", "v1"), ("seer", "v1")]
    assert not table.play("wolf kill v3").settled
    assert (table.play("clock").dead, table.told("vision", "to")) == ({"v1", "v3"}, [])


def test_E2_an_open_question_about_him_is_void_too():
    table = Table("wolf", confirm=True).play("wolf kill v1; v1 left")
    assert (table.told("voided", "to"), table.refusal("wolf yes")) == (["wolf"], "no_question")


def test_E2_players_removed_together_all_go_before_any_check():
    assert Table("wolf", 2).play("v1,wolf removed").result == ("village", ["v2"])


def test_E2_a_leave_from_the_dead_is_refused_and_costs_nothing():
    table = Table("wolf").play("wolf kill v1; clock")
    assert table.refusal("v1 left") == "you_are_dead"
    assert "v1" in table.play("v2,v3 vote wolf").result[1]


def test_E3_with_nobody_alive_nobody_wins():
    table = Table("wolf hunter guardian", 0)
    table.play("wolf kill hunter; hunter hunt wolf; guardian guard wolf; clock")
    assert table.result == ("nobody", [])


def test_E3_the_village_wins_when_the_last_wolf_dies():
    table = by_day("wolf wolf", 5).play("wolf left")
    assert table.result[0] is None
    assert table.play("v1,v2,v3 vote wolf2").result[0] == "village"


def test_E3_the_wolves_win_once_they_are_as_many_as_the_others():
    table = Table("wolf wolf").play("wolf kill v1; clock")
    assert table.result[0] is None
    assert table.play("wolf,wolf2,v3 vote v2").result == ("wolves", ["wolf", "wolf2"])


def test_E3_the_wounded_count_among_the_living():
    assert by_day("wolf silver_bullet", 2).play("silver_bullet shoot v1").phase == "day"


def test_E4_a_game_with_no_wolf_looks_like_any_other():
    moves = "clock; v1,v2,v3 vote v4; clock"
    without, with_wolf = (Table(first, discard=2).play(moves) for first in ("villager", "wolf"))
    assert without.phase == "day"
    assert without.heard_by("v1") == with_wolf.heard_by("v1")


def test_E4_with_no_wolf_nobody_wins_once_two_are_left():
    table = by_day("", 4, discard=2)
    assert table.play("v1 left").phase == "day"
    assert table.play("v2,v3 vote v4").result == ("nobody", [])


@pytest.mark.parametrize("first_card", ["wolf", "villager"])
def test_E5_nobody_wins_at_the_fifth_quiet_dawn(first_card):
    table = Table(first_card, discard=2).play("; ".join([QUIET_ROUND] * 4))
    assert table.phase == "night"
    assert table.play("clock").result == ("nobody", [])


@pytest.mark.parametrize(
    "round_with_a_death",
    ["wolf kill v1; clock; clock", "v1 left; clock; clock", "clock; v2 vote v1; clock"],
)
def test_E5_any_death_starts_the_count_again_from_the_next_dusk(round_with_a_death):
    table = Table("wolf").play("; ".join([QUIET_ROUND] * 3)).play(round_with_a_death)
    assert table.play("; ".join([QUIET_ROUND] * 4)).phase == "night"
    assert table.play("clock").result == ("nobody", [])


@pytest.mark.parametrize("how", ["left", "idle", "absent", "removed"])
@pytest.mark.parametrize(
    ("winners", "credited"), [("side", ["v1", "v3", "v4", "v5"]), ("survivors", ["v3", "v4", "v5"])]
)
def test_E6_the_side_or_its_survivors_are_credited_but_never_those_who_left(winners, credited, how):
    table = Table("wolf", 5, winners=winners).play(f"wolf kill v1; clock; v2 {how}")
    assert table.play("v3,v4 vote wolf").result == ("village", credited)


def test_E6_a_dead_wolf_shares_his_sides_win():
    table = by_day("wolf wolf", 3).play("v1,v2,v3 vote wolf; v1,v2 left")
    assert table.result == ("wolves", ["wolf", "wolf2"])


def test_E7_no_phase_opens_and_no_timer_fires_after_the_end():
    table = by_day("wolf").play("v1,v2,v3 vote wolf")
    assert table.told("night_fell", "night") == []
    for turn in range(table.state.turn + 2):
        assert game.step(table.state, Timeout(turn)) == (table.state, [])
    assert table.refusal("v1 vote v2") == table.refusal("v1 left") == "game_over"


def test_E7_a_timer_of_an_earlier_phase_does_nothing():
    state = by_day("wolf").play("v1,v2,v3 abstain").state
    assert game.step(state, Timeout(state.turn - 1)) == (state, [])


def test_E7_the_end_shows_every_card_the_toll_and_each_night():
    table = Table("seer alpha+fighter", 4)
    table.play("seer see v2; alpha kill v1; clock; clock; clock; v2,v3,v4 vote alpha")
    assert table.told("unveiled", "to", "wolves", "special", "villagers") == [
        ("all", (Holding(1, card("alpha+fighter")),), (Holding(0, card("seer")),), (2, 3, 4, 5))
    ]
    assert table.told("ended", "toll") == [2]
    assert table.told("recounted", "night", "victim", "dead") == [(1, "v1", (2,)), (2, None, ())]
    (deed,) = table.told("recounted", "deeds")[0]
    assert (deed.player, deed.role, deed.target) == (0, "seer", table.seat("v2"))


def test_E7_the_end_shows_the_cards_put_aside():
    table = by_day("", 4, discard=2).play("v1,v2 peace")
    assert table.told("unveiled", "aside") == [("werewolf", "villager")]


def test_a_dead_wolf_still_knows_his_side():
    table = by_day("wolf wolf", 5).play("wolf,v1 left")
    assert [table.view(name).is_wolf for name in ("wolf", "v1")] == [True, False]
