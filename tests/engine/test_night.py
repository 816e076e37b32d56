from collections import Counter
from functools import partial

import pytest

from tests.engine.table import Table, on_day_two


def deaths_over_seeds(cards: str, moves: str, villagers=4, **rules) -> Counter:
    tables = (for_actors(cards, villagers, seed=seed, **rules) for seed in range(120))
    return Counter(" ".join(sorted(table.play(moves).dead)) for table in tables)


for_actors = partial(Table, night_waits_for="actors")


def test_Night_for_actors_may_end_early_once_every_wolf_has_chosen_the_same():
    table = for_actors("wolf wolf", 5)
    assert not table.settled
    assert not table.play("wolf kill v1").settled
    assert not table.play("wolf2 kill v2").settled
    assert table.play("wolf2 kill v1").settled
    assert not table.play("wolf pass").settled
    assert table.play("wolf2 pass").settled


def test_Night_for_actors_may_end_early_once_the_alpha_has_chosen():
    table = for_actors("alpha wolf wolf", 5)
    assert not table.play("wolf,wolf2 kill v1").settled
    assert for_actors("alpha wolf wolf", 5).play("alpha kill v1").settled


def test_Night_for_actors_needs_no_pack_where_there_is_no_wolf():
    table = for_actors("doctor", discard=2)
    assert not table.settled
    assert table.play("doctor guard v1").settled


def test_Night_for_actors_waits_for_each_actor_to_choose_or_pass():
    table = for_actors("wolf seer survivalist warrior angel").play("wolf kill v1")
    assert not table.play("seer see v1").settled
    assert table.play("survivalist pass").settled


def test_Night_for_actors_does_not_wait_for_a_spent_ability_or_the_dead():
    table = for_actors("wolf seer survivalist").play(
        "wolf kill seer; survivalist awake; clock; clock"
    )
    assert table.play("wolf kill v1").settled


def test_Night_for_actors_waits_for_a_wizards_scrying():
    table = for_actors("alpha wizard", 5).play("alpha,wizard kill v1")
    assert not table.settled
    assert table.play("wizard scry v2").settled


def test_Night_for_actors_waits_again_for_one_who_takes_back_his_pass():
    table = for_actors("wizard").play("wizard pass")
    assert table.settled
    assert not table.play("wizard kill v1").settled


def test_Night_for_actors_waits_for_a_confirmation():
    table = for_actors("wolf", confirm=True)
    assert not table.play("wolf kill v1").settled
    assert table.play("wolf yes").settled


def test_Night_that_waits_for_everyone_waits_for_villagers_and_for_each_wolf():
    table = Table("alpha wolf", 3, night_waits_for="everyone").play("alpha kill v1")
    assert not table.play("v1,v2,v3 pass").settled
    assert table.play("wolf kill v2").settled
    table.play("alpha pass; clock; clock; alpha,wolf kill v1; v1,v2 pass")
    assert not table.settled
    assert table.play("v3 pass").settled


def test_Night_is_never_settled_by_day():
    assert not Table("", 5, first_phase="day", discard=2).settled


def test_Night_lets_a_player_who_dies_tonight_act_tonight():
    table = Table("wolf wolf assassin doctor", 5)
    table.play("wolf kill assassin; assassin kill wolf; clock")
    assert table.dead == {"wolf", "assassin"}


def test_N1_a_wolf_never_chooses_a_wolf():
    assert Table("wolf wolf").refusal("wolf kill wolf2") == "not_a_packmate"


@pytest.mark.parametrize(("choice", "dead"), [("kill v2", {"v2"}), ("pass", set())])
def test_N1_the_alphas_choice_is_the_packs(choice, dead):
    table = Table("alpha wolf wolf", 6).play(f"alpha {choice}; wolf,wolf2 kill v1; clock")
    assert table.dead == dead


def test_N1_with_a_silent_alpha_the_wolves_who_chose_decide():
    assert Table("alpha wolf wolf", 6).play("wolf kill v1; clock").dead == {"v1"}


def test_N1_the_choice_of_an_alpha_who_left_counts_for_nothing():
    table = Table("alpha wolf", 5).play("alpha kill v2; wolf kill v1; alpha left; clock")
    assert table.dead == {"alpha", "v1"}


def test_N1_wolves_who_disagree_attack_nobody_even_two_to_one():
    table = Table("wolf wolf wolf", 6).play("wolf,wolf2 kill v1; wolf3 kill v2; clock")
    assert table.dead == set()


def test_N1_living_wolves_see_each_others_choices():
    table = Table("wolf wolf wolf", 6).play("wolf kill v1; wolf3 left; wolf2 pass")
    assert table.told("pack_chose", "to", "player", "target") == [
        ("wolf2 wolf3", "wolf", "v1"),
        ("wolf", "wolf2", None),
    ]
    assert [name for name in table.names if table.view(name).pack_choices] == ["wolf", "wolf2"]


def test_N1_where_the_pack_may_not_pass_only_a_wolfs_pass_is_refused():
    table = Table("wolf", pack_may_pass=False).play("v1 pass")
    assert table.refusal("wolf pass") == "pack_must_kill"


@pytest.mark.parametrize("moves", ["clock", "wolf kill v1; wolf2 kill v2; clock"])
def test_N1_where_the_pack_may_not_pass_it_attacks_a_random_non_wolf(moves):
    deaths = deaths_over_seeds("wolf wolf", moves, pack_may_pass=False)
    assert set(deaths) == {"v1", "v2", "v3", "v4"}
    assert min(deaths.values()) >= 15


def test_N1_all_members_take_part_in_an_attack():
    table = Table("wolf wolf investigator")
    table.play("wolf kill v1; investigator investigate wolf2; clock")
    assert table.told("watch", "role") == ["werewolf"]


@pytest.mark.parametrize("protector", ["guardian", "doctor"])
@pytest.mark.parametrize("attack", ["wolf kill v1", "assassin kill v1"])
def test_N2_and_N3_the_protected_survive_the_pack_and_the_assassin(protector, attack):
    table = Table(f"wolf assassin {protector}").play(f"{protector} guard v1; {attack}; clock")
    assert table.dead == set()


def test_N2_the_guardian_may_guard_the_same_player_night_after_night():
    night = "guardian guard v1; wolf kill v1; clock"
    assert Table("wolf guardian").play(f"{night}; clock; {night}").dead == set()


def test_N2_protection_lasts_one_night():
    table = Table("wolf guardian").play("guardian guard v1; clock; clock; wolf kill v1; clock")
    assert table.dead == {"v1"}


def test_N2_a_guardian_who_guards_a_wolf_dies_and_the_wolf_is_protected():
    table = Table("wolf guardian assassin").play("guardian guard wolf; assassin kill wolf; clock")
    assert table.dead == {"guardian"}


def test_N2_the_guardian_is_never_told_whether_he_saved_anyone():
    saving = Table("wolf guardian").play("guardian guard v1; wolf kill v1; clock")
    idle = Table("wolf guardian").play("guardian guard v1; clock")
    assert saving.heard_by("guardian") == idle.heard_by("guardian")


def test_N3_the_doctor_may_protect_himself():
    assert Table("wolf doctor").play("doctor guard doctor; wolf kill doctor; clock").dead == set()


def test_N3_the_doctor_takes_no_harm_from_a_wolf():
    table = Table("wolf doctor assassin").play("doctor guard wolf; assassin kill wolf; clock")
    assert table.dead == set()


def test_N4_the_assassin_kills_once_a_game():
    table = Table("wolf assassin").play("assassin kill v1; clock; clock")
    assert table.dead == {"v1"}
    assert table.refusal("assassin kill v2") == "spent"


def test_N4_the_assassin_spares_his_own_sibling_only():
    assert (
        Table("wolf assassin+sibling seer+sibling").refusal("assassin kill seer")
        == "not_your_sibling"
    )
    table = Table("wolf assassin seer+sibling doctor+sibling")
    assert table.play("assassin kill seer; clock").dead == {"seer"}


@pytest.mark.parametrize(("guarded", "dead"), [("v1", {"assassin"}), ("v2", {"assassin", "v1"})])
def test_N4_the_assassin_dies_at_the_packs_target_whether_it_dies_or_not(guarded, dead):
    table = Table("wolf assassin doctor")
    assert table.play(f"wolf,assassin kill v1; doctor guard {guarded}; clock").dead == dead


@pytest.mark.parametrize("guarded", ["survivalist", "v1"])
@pytest.mark.parametrize("attacker", ["assassin", "wolf"])
def test_N5_awake_he_kills_his_attacker_protected_or_not(attacker, guarded):
    table = Table("wolf assassin survivalist doctor")
    table.play(f"survivalist awake; {attacker} kill survivalist; doctor guard {guarded}; clock")
    assert table.dead == {attacker}


def test_N5_of_the_pack_he_kills_one_random_wolf_other_than_the_alpha():
    moves = "survivalist awake; alpha kill survivalist; clock"
    deaths = deaths_over_seeds("alpha wolf wolf survivalist", moves)
    assert set(deaths) == {"wolf", "wolf2"}
    assert min(deaths.values()) >= 40


def test_N5_against_an_alpha_alone_nobody_dies():
    table = Table("alpha survivalist").play("survivalist awake; alpha kill survivalist; clock")
    assert table.dead == set()


def test_N5_he_is_awake_for_one_night_only():
    table = Table("wolf survivalist").play("survivalist awake; clock; clock")
    assert table.play("wolf kill survivalist; clock").dead == {"survivalist"}


@pytest.mark.parametrize(
    ("killer", "moves"),
    [
        ("assassin", "clock; assassin kill fighter; clock"),
        ("survivalist", "clock; survivalist awake; fighter kill survivalist; clock"),
        ("warrior", "warrior kill fighter"),
        ("silver_bullet", "silver_bullet shoot fighter"),
    ],
)
def test_N6_whoever_kills_the_fighter_dies_with_him(killer, moves):
    assert on_day_two(f"fighter {killer}").play(moves).dead == {"fighter", killer}


@pytest.mark.parametrize("moves", ["v1,v2,v3 vote fighter", "clock; hunter hunt fighter; clock"])
def test_N6_a_lynch_or_a_hunter_costs_nobody(moves):
    assert on_day_two("fighter hunter").play(moves).dead == {"fighter"}


def test_N6_a_strike_that_fails_costs_nothing():
    table = Table("fighter assassin doctor")
    assert table.play("assassin kill fighter; doctor guard fighter; clock").dead == set()


def test_N6_the_fighter_takes_every_assassin_though_a_hunter_found_him_too():
    table = Table("fighter assassin assassin hunter")
    table.play("assassin,assassin2 kill fighter; hunter hunt fighter; clock")
    assert table.dead == {"fighter", "assassin", "assassin2"}


@pytest.mark.parametrize(
    ("doomed", "moves"),
    [
        ("guardian", "guardian guard fighter"),
        ("assassin", "fighter,assassin kill v1"),
        ("assassin", "survivalist awake; assassin kill survivalist"),
        ("fighter", "survivalist awake; fighter kill survivalist"),
        ("survivalist", "survivalist awake; fighter kill survivalist"),
        ("assassin", "assassin kill fighter"),
        ("fighter", "hunter hunt fighter"),
    ],
)
def test_N7_protection_stops_no_other_death(doomed, moves):
    table = Table("fighter guardian assassin survivalist hunter doctor")
    assert doomed in table.play(f"doctor guard {doomed}; {moves}; clock").dead


@pytest.mark.parametrize(
    ("reveal", "shown"), [("role", "werewolf"), ("side", "wolf"), ("none", "wolf")]
)
def test_N8_a_hunted_wolf_is_unmasked_and_killed_even_if_the_hunter_dies(reveal, shown):
    table = Table("wolf hunter", reveal_killed=reveal)
    table.play("hunter hunt wolf; wolf kill hunter; clock")
    assert table.dead == {"wolf", "hunter"}
    assert table.told("died", "to", "how", "shown")[0] == ("all", "unmasked", shown)


def test_N8_a_wolf_killed_twice_over_is_still_unmasked():
    table = Table("wolf hunter assassin").play("hunter hunt wolf; assassin kill wolf; clock")
    assert table.told("died", "player", "how") == [("wolf", "unmasked")]


def test_N8_only_a_surviving_hunter_is_told_that_his_quarry_is_no_wolf():
    table = Table("wolf hunter hunter").play("hunter,hunter2 hunt v1; wolf kill hunter2; clock")
    assert table.told("cold_trail", "to", "target") == [("hunter", "v1")]


def test_N9_the_dead_are_named_in_seat_order_in_the_same_words():
    table = Table("guardian assassin wolf fighter seer", 6, reveal_killed="none")
    table.play("wolf kill seer; assassin kill fighter; guardian guard wolf; clock")
    assert table.told("died", "player") == ["guardian", "assassin", "fighter", "seer"]
    assert set(table.told("died", "to", "how", "shown")) == {("all", "night", None)}


@pytest.mark.parametrize(
    "moves",
    ["alpha pass", "alpha kill v1; doctor guard v1", "alpha kill survivalist; survivalist awake"],
)
def test_N9_a_night_without_a_death_sounds_the_same_whatever_the_reason(moves):
    cards = "alpha doctor survivalist"
    heard = Table(cards).play(f"{moves}; clock").heard_by("v1")
    assert heard == Table(cards).play("clock").heard_by("v1")


def test_Night_asks_everyone_for_something_and_asks_all_alike_whether_they_are_sure():
    table = Table("wolf seer warrior", 2, confirm=True).play("clock; clock")
    assert table.told("prompted", "to") == table.names
    table.play("wolf kill v1; seer see v1; warrior,v1,v2 suspect seer")
    assert table.told("asked", "to") == table.names
    assert table.play("wolf,seer,warrior,v1 yes").settled is False
    assert table.play("v2 yes").settled


def test_Night_that_opens_the_game_asks_on_the_card():
    assert Table("wolf warrior", 2).told("dealt", "may_suspect") == [False, True, True, True]


def test_Night_takes_a_suspect_only_from_someone_with_nothing_else_to_do():
    table = Table("wolf survivalist")
    assert table.refusal("survivalist suspect wolf") == "use_your_ability"
    table.play("survivalist awake; clock; clock; survivalist suspect wolf")


def test_Night_counts_a_suspect_as_no_visit_and_no_deed():
    table = Table("wolf tracker investigator")
    table.play("v1 suspect wolf; tracker track v1; investigator investigate v1; clock")
    assert (table.told("tracked", "visited"), table.told("watch", "role")) == ([""], [None])


def test_Night_tells_whoever_never_confirmed_that_his_move_was_lost():
    table = Table("wolf seer", confirm=True).play("seer see v1; v1 suspect wolf; v1 yes; clock")
    assert table.told("lapsed", "to") == ["seer"]


def test_E7_the_ending_says_who_suspected_a_wolf_most_often():
    table = Table("wolf").play("v1,v2 suspect wolf; v3 suspect v1; clock; clock")
    table.play("v1,v3 suspect wolf; clock; wolf left")
    assert table.told("unveiled", "best_guessers", "guessed") == [((table.seat("v1"),), 2)]


def test_V5_nobody_is_prompted_in_the_gallows_pause():
    table = Table("wolf angel", 2, first_phase="day", gallows=20).play("v1,v2 vote wolf")
    assert (table.phase, table.told("prompted", "to")) == ("gallows", [])
