import pytest

from tests.engine.table import Table, by_day, on_day_two
from wolfbot.engine import game
from wolfbot.engine.moves import Use, Vote


@pytest.mark.parametrize(
    "move",
    [
        "wolf kill v1",
        "wizard scry v1",
        "seer see v1",
        "guardian guard v1",
        "doctor guard v1",
        "hunter hunt v1",
        "investigator investigate v1",
        "assassin kill v1",
        "survivalist awake",
    ],
)
def test_A1_each_use_is_answered_in_private_with_one_question(move):
    cards = "wolf wizard seer guardian doctor hunter investigator assassin survivalist"
    table = Table(cards, confirm=True)
    before = len(table.events)
    table.play(move)
    assert table.told("asked", "to") == [move.split()[0]]
    assert len(table.events) == before + 1


@pytest.mark.parametrize("confirmation", ["wolf yes", "wolf kill v1"])
def test_A1_yes_or_the_same_command_again_makes_it_count(confirmation):
    assert Table("wolf", confirm=True).play(f"wolf kill v1; {confirmation}; clock").dead == {"v1"}


def test_A1_no_drops_the_question_and_leaves_an_earlier_choice():
    table = Table("wolf", confirm=True).play("wolf kill v1; wolf yes; wolf kill v2; wolf no")
    assert table.refusal("wolf yes") == "no_question"
    assert table.play("clock").dead == {"v1"}


def test_A1_another_target_replaces_the_question():
    table = Table("wolf", confirm=True).play("wolf kill v1; wolf kill v2; wolf kill v1")
    assert table.told("asked", "target") == ["v1", "v2", "v1"]
    assert table.play("wolf kill v2; wolf yes; clock").dead == {"v2"}


@pytest.mark.parametrize(("answer", "dead", "scried"), [("yes", {"v1"}, ["v2"]), ("no", set(), [])])
def test_A1_one_answer_settles_both_of_a_wizards_questions(answer, dead, scried):
    table = Table("wizard", confirm=True).play(f"wizard kill v1; wizard scry v2; wizard {answer}")
    assert table.refusal("wizard yes") == "no_question"
    assert (table.play("clock").dead, table.told("scrying", "target")) == (dead, scried)


def test_A1_an_unconfirmed_choice_does_nothing_and_lapses_with_the_phase():
    table = Table("wolf", confirm=True).play("wolf kill v1; clock; clock")
    assert table.dead == set()
    assert table.refusal("wolf yes") == "no_question"


def test_A1_a_question_lapses_when_the_gallows_pause_begins():
    table = by_day("wolf silver_bullet", confirm=True, gallows=20)
    table.play("silver_bullet shoot wolf; v1,v2,v3 vote v4")
    assert table.refusal("silver_bullet yes") == "no_question"


def test_A1_only_its_owner_sees_an_open_question_to_be_reminded_of():
    table = Table("wolf wolf", 5, confirm=True).play("wolf kill v1")
    assert [name for name in table.names if table.view(name).questions] == ["wolf"]


def test_A1_yes_checks_the_move_again():
    table = on_day_two("wolf warrior silver_bullet", 6, confirm=True)
    assert table.play("warrior kill v1; v1 left").refusal("warrior yes") == "target_dead"
    table.play("warrior kill wolf; silver_bullet shoot warrior; silver_bullet yes")
    assert table.refusal("warrior yes") == "wounded"


def test_A1_votes_and_pass_need_no_confirmation():
    table = Table("wolf", confirm=True).play("wolf pass; clock; v1,v2,v3 vote wolf")
    assert (table.dead, table.told("asked", "to")) == ({"wolf"}, [])


def test_A1_a_move_that_is_sure_is_not_asked_about():
    table = Table("wolf", confirm=True)
    table.state, _ = game.step(table.state, Use(0, "kill", (table.seat("v1"),), sure=True))
    assert table.play("clock").dead == {"v1"}


def test_A2_a_night_choice_may_be_changed_until_dawn():
    assert Table("wolf").play("wolf kill v1; wolf pass; wolf kill v2; clock").dead == {"v2"}


def test_A2_pass_withdraws_all_the_players_choices():
    table = Table("wizard").play("wizard kill v1; wizard scry v2; wizard pass; clock")
    assert (table.dead, table.told("scrying", "to")) == (set(), [])


def test_A2_pass_withdraws_an_open_question_too():
    table = Table("wolf seer", confirm=True).play("seer see wolf; seer pass")
    assert table.refusal("seer yes") == "no_question"


def test_A2_a_wolfs_pass_is_a_choice_to_kill_nobody():
    assert Table("wolf wolf", 5).play("wolf kill v1; wolf2 pass; clock").dead == set()


def test_A2_any_living_player_may_pass_at_night_but_not_by_day():
    table = Table("wolf").play("v1 pass; clock")
    assert table.told("passed", "to") == ["v1"]
    assert table.refusal("v1 pass") == "only_at_night"


def test_A3_only_the_living_act_or_are_targets():
    table = Table("wolf seer").play("wolf kill seer; clock")
    assert table.refusal("seer vote wolf") == "you_are_dead"
    assert table.refusal("v1 vote seer") == "target_dead"
    table.play("clock")
    assert table.refusal("seer see wolf") == "you_are_dead"
    assert table.refusal("wolf kill seer") == "target_dead"


@pytest.mark.parametrize(
    "use",
    [
        "wolf kill",
        "wizard scry",
        "seer see",
        "guardian guard",
        "hunter hunt",
        "investigator investigate",
        "assassin kill",
        "warrior kill",
        "silver_bullet shoot",
    ],
)
def test_A3_nobody_targets_himself(use):
    name = use.split()[0]
    table = (on_day_two if name in ("warrior", "silver_bullet") else Table)(name)
    assert table.refusal(f"{use} {name}") == "not_yourself"


def test_A3_the_doctor_the_angel_and_a_voter_may_choose_themselves():
    table = Table("wolf doctor angel", 3, gallows=20)
    table.play("doctor guard doctor; wolf kill doctor; clock")
    table.play("angel,v1,v2 vote angel; angel save; clock")
    assert (table.phase, table.dead) == ("night", set())


def test_A3_a_refused_command_spends_nothing():
    table = by_day("wolf silver_bullet")
    assert table.refusal("silver_bullet shoot") == "needs_target"
    assert table.play("silver_bullet shoot wolf").dead == {"wolf"}


def test_A3_an_ability_is_its_owners_and_has_its_hour():
    table = Table("wolf seer silver_bullet")
    assert table.refusal("v1 see wolf") == "not_your_ability"
    assert table.refusal("silver_bullet shoot wolf") == "only_by_day"
    assert table.play("clock").refusal("seer see wolf") == "only_at_night"


@pytest.mark.parametrize("nowhere", [-1, 99])
def test_A3_a_seat_that_does_not_exist_is_no_target(nowhere):
    state = by_day("wolf silver_bullet").state
    for move in (Vote(1, nowhere), Use(1, "shoot", (nowhere,))):
        after, (refused,) = game.step(state, move)
        assert (after, refused.reason, refused.target) == (state, "needs_target", None)


def test_A4_a_choice_that_stands_at_dawn_is_spent_whatever_it_achieved():
    table = Table("wolf assassin survivalist doctor")
    table.play("assassin kill v1; doctor guard v1; survivalist awake; clock; clock")
    assert table.dead == set()
    assert table.refusal("assassin kill v1") == table.refusal("survivalist awake") == "spent"


@pytest.mark.parametrize("undoing", ["assassin pass", "v1 left"])
def test_A4_a_choice_withdrawn_or_void_is_not_spent(undoing):
    table = Table("wolf assassin").play(f"assassin kill v1; {undoing}; clock; clock")
    assert "wolf" in table.play("assassin kill wolf; clock").dead
