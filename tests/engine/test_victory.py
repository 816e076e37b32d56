import pytest

from tests.engine.table import Table, by_day


def test_W1_a_lynched_fool_wins_alone_even_under_survivors_and_nobody_shares():
    table = by_day("wolf fool jester drifter", 4, winners="survivors")
    table.play("v1,v2,v3,v4 vote jester; clock; v1,v2,v3,v4 vote fool")
    assert table.result == ("fool", ["fool"])


def test_W1_comes_before_a_win_that_the_same_chain_would_give():
    table = Table("wolf fool cupid", 3).play("cupid match wolf fool; clock; v1,v2,v3 vote fool")
    assert (table.dead, table.result) == ({"wolf", "fool"}, ("fool", ["fool"]))


def test_W1_a_fool_who_dies_otherwise_has_lost():
    table = Table("wolf fool", 3).play("wolf kill fool; clock; v1,v2 vote wolf")
    assert table.result == ("village", ["v1", "v2", "v3"])


def test_W2_if_all_are_dead_nobody_wins_not_even_a_lynched_jester():
    table = by_day("wolf jester serial_killer vigilante", 0).play("wolf,vigilante vote jester")
    table.play("wolf kill vigilante; vigilante kill serial_killer; serial_killer kill wolf; clock")
    assert table.result == ("nobody", [])


@pytest.mark.parametrize(
    ("other", "result"),
    [
        ("seer", ("lovers", ["wolf", "seer"])),
        ("serial_killer", ("lovers", ["wolf", "serial_killer"])),
        ("minion", ("wolves", ["wolf", "minion"])),
    ],
)
def test_W3_two_lovers_win_only_if_they_are_of_different_teams(other, result):
    table = Table(f"wolf {other} cupid", 1).play(f"cupid match wolf {other}; wolf kill v1; clock")
    assert table.play(f"wolf,{other} vote cupid").result == result


def test_W3_otherwise_each_goes_with_his_own_team():
    table = Table("wolf cupid", 3).play("cupid match wolf v1; clock; cupid,v2,v3 vote wolf")
    assert table.result == ("village", ["cupid", "v1", "v2", "v3"])


def test_W4_no_team_wins_while_a_last_player_lives_and_he_wins_with_one_other():
    table = Table("wolf wolf serial_killer", 2).play("wolf kill v1; clock")
    assert table.phase == "day"
    assert table.play("v2,wolf2 left").result == ("serial_killer", ["serial_killer"])


def test_W4_two_last_players_of_one_role_both_win_and_two_rivals_play_on():
    table = Table("wolf serial_killer serial_killer", 1).play("wolf,v1 left")
    assert table.result == ("serial_killer", ["serial_killer", "serial_killer2"])
    table = Table("wolf serial_killer rival", 1, roles={"rival": {"extends": "serial_killer"}})
    assert table.play("wolf,v1 left").phase == "night"
    assert table.play("rival kill serial_killer; clock").result == ("rival", ["rival"])


def test_W5_allies_count_with_the_rest_and_do_not_keep_a_dead_packs_game_going():
    table = Table("wolf minion minion", 2).play("v1 left")
    assert table.phase == "night"
    assert table.play("wolf left").result == ("village", ["v2"])


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("wolf minion minion", "wolves"), ("serial_killer " * 3, "serial_killer")],
)
def test_W5_a_game_ends_when_only_one_sides_players_are_left(cards, winner):
    assert Table(cards, 1).play("v1 left").result[0] == winner


def test_victory_is_checked_after_a_change_of_role():
    assert Table("wolf lycan", 2).play("wolf kill lycan; clock").result == (
        "wolves",
        ["wolf", "lycan"],
    )


@pytest.mark.parametrize("winners", ["side", "survivors"])
def test_a_lynched_jester_and_a_living_drifter_share_any_win(winners):
    table = by_day("wolf jester jester drifter drifter", 2, winners=winners)
    table.play("v1,v2,wolf,drifter vote jester; wolf kill drifter2; clock; v1,v2,drifter vote wolf")
    assert table.result == ("village", ["jester", "drifter", "v1", "v2"])


def test_nobody_shares_a_draw():
    assert Table("wolf drifter").play("; ".join(["clock"] * 9)).result == ("nobody", [])


def test_E4_lapses_once_there_is_a_wolf_or_a_last_player():
    table = Table("wild_child", 4, discard=2).play("wild_child choose v1; clock; v1 left")
    assert table.play("wild_child left").result == ("village", ["v2", "v3", "v4"])
    table = Table("serial_killer", 4, discard=2).play("serial_killer left")
    assert table.result == ("village", ["v1", "v2", "v3", "v4"])


def test_peace_is_lost_to_a_living_last_player():
    table = by_day("serial_killer", 4, discard=2).play("v1,v2,v3 peace")
    assert table.result == ("serial_killer", ["serial_killer"])


def test_the_ending_shows_who_turned_and_who_were_lovers():
    table = Table("wolf lycan cupid", 1).play("cupid match v1 cupid; wolf kill lycan; clock")
    ((turned, lovers),) = table.told("unveiled", "turned", "lovers")
    assert ([(each.player, each.card.role) for each in turned], lovers) == (
        [(1, "lycan")],
        ((2, 3),),
    )
