import pytest

from tests.engine.table import Table, by_day, on_day_two


def at_the_gallows(cards: str, condemned="v1") -> Table:
    table = on_day_two(cards, 8, gallows=20)
    for voter in reversed(table.names):
        if table.phase == "day":
            table.play(f"{voter} vote {condemned}")
    return table


def test_V1_votes_are_public_and_may_be_changed():
    table = by_day("wolf", 5).play("v1,v2 vote v5; v1 vote wolf; v3 vote v5")
    assert table.told("voted", "to", "player")[:2] == [("all", "v1"), ("all", "v2")]
    assert table.phase == "day"
    assert table.play("v1 vote v5").dead == {"v5"}


def test_V1_a_vote_may_be_retracted_but_only_if_cast():
    table = by_day("wolf", 5).play("v1,v2 vote v5; v1 retract; v3 vote v5")
    assert (table.phase, table.told("retracted", "to")) == ("day", ["all"])
    assert table.refusal("v1 retract") == "no_vote_cast"


def test_V1_the_wounded_are_no_voters_but_may_be_voted_for():
    table = by_day("wolf silver_bullet").play("silver_bullet shoot v1")
    assert table.play("v2,v3 vote v1").dead == {"silver_bullet", "v1"}


def test_V1_nobody_votes_at_night():
    assert Table("wolf").refusal("v1 vote wolf") == "only_by_day"


@pytest.mark.parametrize(
    ("lynch", "voters", "needed"),
    [("half", 4, 2), ("half", 5, 3), ("majority", 4, 3), ("majority", 5, 3), ("plurality", 6, 4)],
)
def test_V2_and_V3_a_verdict_falls_at_once_with_enough_of_all_voters(lynch, voters, needed):
    table = by_day("wolf", voters - 1, lynch=lynch)
    assert table.told("day_began", "needed") == [needed]
    for number in range(1, needed + 1):
        assert table.dead == set()
        table.play(f"v{number} vote wolf")
    assert table.dead == {"wolf"}


def test_V2_abstainers_do_not_lower_the_bar_and_are_no_rival():
    table = by_day("wolf", 5).play("v1,v2,v3 abstain; v4,v5 vote v1")
    assert table.phase == "day"
    assert table.play("wolf vote v1").dead == {"v1"}


def test_V2_if_two_have_exactly_half_the_day_goes_on():
    table = by_day("wolf").play("v1,v2 vote wolf; wolf,v3 vote v1; v4 left")
    assert table.phase == "day"
    assert table.play("v3 retract").dead == {"v4", "wolf"}


@pytest.mark.parametrize("lynch", ["half", "majority"])
def test_V2_the_day_ends_with_no_lynch_when_more_than_half_abstain(lynch):
    table = by_day("wolf", 5, lynch=lynch)
    assert table.play("v1,v2,v3 abstain").phase == "day"
    assert (table.play("v4 abstain").phase, table.dead) == ("night", set())


@pytest.mark.parametrize(
    ("lynch", "votes", "dead"),
    [
        ("half", "v1 vote v7", {"v7"}),
        ("half", "v1 vote v7; v2 abstain", {"v7"}),
        ("half", "v1 vote v7; v2,v3 abstain", set()),
        ("half", "v1 vote v7; v2 vote v6", set()),
        ("half", "v1,v2 vote v7; v3 vote v6; v4 vote v5; v5 abstain", set()),
        ("half", "v1 vote v7; v1 retract", set()),
        ("majority", "v1 vote v7; v2 abstain", set()),
        ("majority", "v1,v2 vote v7; v3 abstain", {"v7"}),
    ],
)
def test_V2_at_the_deadline_the_silent_drop_out(lynch, votes, dead):
    table = by_day("wolf", 7, lynch=lynch).play(f"{votes}; clock")
    assert (table.phase, table.dead) == ("night", dead)


def test_V3_nobody_abstains():
    assert by_day("wolf", lynch="plurality").refusal("v1 abstain") == "no_abstaining"


def test_V3_a_verdict_falls_when_all_have_voted_and_one_leads_alone():
    table = by_day("wolf", lynch="plurality").play("v1,v2 vote v4; v3 vote v1; v4 vote v2")
    assert table.phase == "day"
    assert table.play("wolf vote v1").phase == "day"
    assert table.play("wolf vote v3").dead == {"v4"}


@pytest.mark.parametrize(
    ("votes", "dead"),
    [
        ("v1,v2 vote v7; v3 vote v6; v4 vote v5; v5 vote v4", {"v7"}),
        ("v1 vote v7; v2 vote v6", set()),
        ("v1 vote v7; v1 retract", set()),
    ],
)
def test_V3_at_the_deadline_only_a_sole_leader_gets_the_verdict(votes, dead):
    table = by_day("wolf", 7, lynch="plurality").play(f"{votes}; clock")
    assert (table.phase, table.dead) == ("night", dead)


@pytest.mark.parametrize("loss", ["v1 left", "warrior kill v1", "silver_bullet shoot v1"])
def test_V4_the_vote_of_one_who_dies_leaves_or_is_wounded_is_dropped(loss):
    table = on_day_two("wolf warrior silver_bullet").play(f"v1 vote wolf; {loss}")
    assert table.refusal("v2 retract") == "no_vote_cast"
    assert "wolf" not in table.play("clock").dead


def test_V4_votes_for_a_dead_player_are_dropped():
    table = by_day("wolf", 6).play("v1 vote v2; v2 left")
    assert table.refusal("v1 retract") == "no_vote_cast"


def test_V4_the_recount_can_give_a_verdict():
    assert by_day("wolf", 6).play("v1,v2,v3 vote v5; v4 left").dead == {"v4", "v5"}


def test_V4_the_win_check_comes_before_the_recount():
    table = by_day("wolf wolf", 3).play("v1,v2 vote wolf; v3 left")
    assert (table.result[0], table.dead) == ("wolves", {"v3"})


@pytest.mark.parametrize("ending", ["v2,v3 vote v4", "clock"])
def test_V5_every_verdict_is_followed_by_the_pause_even_with_no_angel(ending):
    table = by_day("wolf", gallows=20).play(f"v1 vote v4; {ending}")
    assert (table.phase, table.dead) == ("gallows", set())
    assert (table.play("clock").phase, table.dead) == ("night", {"v4"})


def test_V5_a_day_with_no_verdict_has_no_pause():
    assert by_day("wolf", gallows=20).play("v1,v2,v3 abstain").phase == "night"


def test_V5_the_verdict_is_final():
    table = at_the_gallows("wolf")
    for move in ("v8 vote wolf", "v8 retract", "v8 abstain"):
        assert table.refusal(move) == "verdict_final"
    assert "v1" in table.play("v7,v8 left; clock").dead


@pytest.mark.parametrize("death", ["v1 left", "warrior kill v1"])
def test_V5_if_the_condemned_dies_meanwhile_nobody_is_lynched(death):
    table = at_the_gallows("wolf warrior").play(death)
    assert table.phase == "gallows"
    assert (table.play("clock").phase, table.dead) == ("night", {"v1"})


def test_V6_the_angel_calls_off_one_lynch_at_the_pauses_end():
    table = at_the_gallows("wolf angel").play("angel save")
    assert table.phase == "gallows"
    assert (table.play("clock").phase, table.dead) == ("night", set())
    assert table.play("clock; v2 vote v1; clock").refusal("angel save") == "spent"


def test_V6_the_angel_saves_only_in_the_pause():
    table = by_day("wolf angel", gallows=20)
    assert table.refusal("angel save") == "only_at_gallows"
    assert table.play("clock").refusal("angel save") == "only_at_gallows"


def test_V6_nobody_learns_who_saved():
    first = at_the_gallows("wolf angel angel").play("angel save; clock")
    second = at_the_gallows("wolf angel angel").play("angel2 save; clock")
    assert first.heard_by("v1") == second.heard_by("v1")


@pytest.mark.parametrize("fate", ["angel left", "warrior kill angel", "silver_bullet shoot angel"])
def test_V6_a_save_stands_whatever_then_befalls_the_angel(fate):
    table = at_the_gallows("wolf angel warrior silver_bullet").play(f"angel save; {fate}; clock")
    assert (table.phase, "v1" in table.dead) == ("night", False)


@pytest.mark.parametrize("moves", ["angel save; v1 left", "v1 left; angel save"])
def test_V6_a_save_that_stopped_no_lynch_is_accepted_and_not_spent(moves):
    table = at_the_gallows("wolf angel").play(f"{moves}; clock; clock")
    assert table.play("v3 vote v2; clock; angel save; clock").dead == {"v1"}


def test_V6_two_angels_who_save_together_have_both_spent_it():
    table = at_the_gallows("wolf angel angel").play("angel,angel2 save; clock")
    assert [power.verb for a in ("angel", "angel2") for power in table.view(a).spent] == [
        "save"
    ] * 2


@pytest.mark.parametrize(("first_phase", "to_day_one"), [("day", "v1 abstain"), ("night", "clock")])
def test_V7_the_warrior_strikes_from_day_two_and_only_by_day(first_phase, to_day_one):
    table = Table("wolf warrior", first_phase=first_phase).play(to_day_one)
    assert table.refusal("warrior kill v1") == "too_early"
    assert table.play("clock").refusal("warrior kill v1") == "only_by_day"
    assert table.play("clock; warrior kill v1").dead == {"v1"}


def test_V7_the_target_dies_at_once_the_warrior_is_named_and_the_day_goes_on():
    table = on_day_two("wolf warrior").play("warrior kill v1")
    assert table.told("charged", "to", "player", "target") == [("all", "warrior", "v1")]
    assert (table.phase, table.dead) == ("day", {"v1"})
    assert table.refusal("warrior kill v2") == "spent"


def test_V7_the_warrior_spares_his_sibling():
    table = on_day_two("wolf warrior+sibling seer+sibling")
    assert table.refusal("warrior kill seer") == "not_your_sibling"


@pytest.mark.parametrize("strike", ["warrior kill wolf", "silver_bullet shoot wolf"])
def test_V7_and_V8_even_the_condemned_may_strike_in_the_pause(strike):
    table = at_the_gallows("wolf wolf warrior silver_bullet", condemned=strike.split()[0])
    assert (table.play(strike).phase, table.dead) == ("gallows", {"wolf"})


@pytest.mark.parametrize(
    ("reveal", "shown"), [("role", "werewolf"), ("side", "wolf"), ("none", "wolf")]
)
def test_V8_a_wolf_who_is_shot_dies_and_is_shown_and_the_day_goes_on(reveal, shown):
    table = by_day("wolf wolf silver_bullet", reveal_killed=reveal).play("silver_bullet shoot wolf")
    assert table.told("shot", "to", "player") == [("all", "silver_bullet")]
    assert (table.phase, table.told("died", "player", "shown")) == ("day", [("wolf", shown)])
    assert table.refusal("silver_bullet shoot wolf2") == "spent"


def test_V8_anyone_else_is_wounded_and_the_shooter_dies():
    table = by_day("wolf silver_bullet+sibling seer+sibling", reveal_killed="none")
    table.play("silver_bullet shoot seer")
    assert table.told("died", "player", "shown") == [("silver_bullet", None)]
    assert (table.phase, table.state.absent) == ("day", (table.seat("seer"),))


def test_V9_the_wounded_neither_vote_nor_act_until_the_day_ends():
    table = on_day_two("wolf silver_bullet warrior", 5, gallows=20)
    table.play("silver_bullet shoot warrior")
    assert table.refusal("warrior vote wolf") == table.refusal("warrior kill wolf") == "wounded"
    assert table.play("v1,v2,v3 vote v5").refusal("warrior kill wolf") == "wounded"
    assert "wolf" in table.play("clock; clock; warrior vote v1; warrior kill wolf").dead


def test_V9_a_wound_has_healed_by_nightfall():
    table = by_day("wolf silver_bullet seer").play("silver_bullet shoot seer; clock")
    assert table.play("seer see wolf; clock").told("vision", "role") == ["werewolf"]


def test_V10_peace_is_a_candidate_only_where_cards_are_put_aside():
    assert by_day("wolf").refusal("v1 peace") == "no_peace"


@pytest.mark.parametrize("votes", ["v1,v2,v3 peace", "v1 peace; clock"])
@pytest.mark.parametrize(("first_card", "winner"), [("doctor", "village"), ("wolf", "wolves")])
def test_V10_peace_ends_the_game_with_no_pause_and_only_a_true_one_is_won(
    first_card, winner, votes
):
    table = by_day(first_card, discard=2, gallows=20).play(votes)
    assert (table.phase, table.result[0], table.dead) == ("over", winner, set())
