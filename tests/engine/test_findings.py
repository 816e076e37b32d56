import pytest

from tests.engine.table import Table
from tests.support.roles import ROLES


def watch(cards: str, target: str, moves: str, **settings) -> tuple:
    table = Table(f"investigator {cards}", 5, **settings)
    table.play(f"investigator investigate {target}; {moves}; clock")
    return table.told("watch", "role", "pack", "wolf", "struck")[0]


def test_Dawn_tells_deaths_then_findings_then_the_result():
    table = Table("wolf seer", 1).play("wolf kill v1; seer see wolf; clock")
    kinds = [event.kind() for event in table.heard_by("seer")]
    assert kinds[kinds.index("dawned") :][:4] == ["dawned", "died", "vision", "ended"]


@pytest.mark.parametrize(
    ("finder", "verb", "finding"),
    [
        ("seer", "see", "vision"),
        ("investigator", "investigate", "watch"),
        ("wizard", "scry", "scrying"),
    ],
)
def test_Dawn_gives_a_finding_only_to_a_living_finder_even_about_the_dead(finder, verb, finding):
    for victim, told in (("v1", [(finder, "v1")]), (finder, [])):
        table = Table(f"wolf assassin {finder}", 5)
        table.play(f"{finder} {verb} v1; assassin kill {victim}; clock")
        assert table.told(finding, "to", "target") == told


@pytest.mark.parametrize(
    "role", [r.id for r in ROLES.values() if not (r.pack or r.trait or r.seems)]
)
def test_F1_the_seer_learns_the_role(role):
    table = Table(f"wolf seer {role}")
    table.play(f"seer see {table.names[2]}; clock")
    assert table.told("vision", "to", "role", "sibling") == [("seer", role, False)]


def test_F1_the_assassin_looks_like_a_villager_and_a_sibling_shows():
    table = Table("wolf seer assassin+sibling doctor+sibling").play("seer see assassin; clock")
    assert table.told("vision", "role", "sibling") == [("villager", True)]


@pytest.mark.parametrize("wolf", ["wolf", "alpha", "wizard", "fighter", "stealthy"])
def test_F1_any_wolf_looks_like_a_plain_werewolf(wolf):
    table = Table(f"{wolf} seer").play(f"seer see {wolf}; clock")
    assert table.told("vision", "role") == ["werewolf"]


def test_F2_the_unseen_fools_every_seer_on_the_first_night_and_none_later():
    table = Table("unseen seer seer").play("clock; clock; seer,seer2 see unseen; clock; clock")
    table.play("seer see unseen; clock")
    assert table.told("vision", "role") == ["villager", "villager", "werewolf"]


def test_F2_a_seer_who_dies_tonight_does_not_use_up_the_disguise():
    table = Table("unseen seer seer").play("seer see unseen; unseen kill seer; clock; clock")
    assert table.play("seer2 see unseen; clock").told("vision", "role") == ["villager"]


def test_F2_the_unseen_hides_from_nobody_else():
    assert watch("unseen", "unseen", "unseen kill v1")[0] == "werewolf"
    assert Table("unseen hunter").play("hunter hunt unseen; clock").dead == {"unseen"}


def test_F3_each_night_the_wizard_learns_whether_his_target_is_a_seer_and_still_kills():
    table = Table("wizard wolf seer investigator", 5)
    table.play("wizard scry seer; wizard kill v1; clock; clock; wizard scry investigator; clock")
    assert table.told("scrying", "to", "has_role") == [("wizard", True), ("wizard", False)]
    assert table.dead == {"v1"}


def test_F3_the_wizard_scries_no_wolf():
    assert Table("wizard wolf").refusal("wizard scry wolf") == "not_a_packmate"


@pytest.mark.parametrize(
    ("move", "role"),
    [
        ("wolf kill v1", "werewolf"),
        ("wizard scry v1", "werewolf"),
        ("assassin kill v1", "assassin"),
        ("seer see v1", "seer"),
        ("survivalist awake", "survivalist"),
        ("guardian guard v1", "guardian"),
        ("doctor guard v1", "doctor"),
        ("hunter hunt v1", "hunter"),
        ("investigator2 investigate v1", "investigator"),
    ],
)
def test_F4_the_investigator_learns_what_a_player_is_only_if_he_did_something(move, role):
    name = move.split()[0]
    cards = f"alpha {name.rstrip('2')}"
    assert watch(cards, name, move) == (role, False, None, False)
    assert watch(cards, name, f"{name} pass") == (None, False, None, False)


def test_F4_a_wolf_whose_pack_did_not_agree_did_nothing():
    assert watch("wolf wolf", "wolf", "wolf kill v1; wolf2 kill v2")[0] is None


def test_F4_attacks_on_the_watched_show_successful_or_not():
    for guarded in ("v1", "v2"):
        moves = f"wolf,assassin kill v1; doctor guard {guarded}"
        assert watch("wolf assassin doctor", "v1", moves) == (None, True, "wolf", True)


def test_F4_an_assassins_strike_has_no_name():
    assert watch("wolf assassin", "v1", "assassin kill v1") == (None, False, None, True)


def test_F4_the_attacker_named_is_the_alpha_even_if_he_dies_tonight():
    moves = "wolf kill v1; hunter hunt alpha"
    names = {watch("wolf alpha hunter", "v1", moves, seed=seed)[2] for seed in range(20)}
    assert names == {"alpha"}


def test_F4_with_no_alpha_it_is_a_random_wolf_of_the_pack_before_tonights_deaths():
    moves = "wolf3 left; wolf kill v1; hunter hunt wolf2"
    names = {watch("wolf wolf wolf hunter", "v1", moves, seed=seed)[2] for seed in range(30)}
    assert names == {"wolf", "wolf2"}


def test_F4_being_guarded_seen_or_watched_does_not_show():
    moves = "guardian guard v1; seer see v1; investigator2 investigate v1; wizard scry v1"
    assert watch("wizard guardian seer investigator", "v1", moves) == (None, False, None, False)


def test_F5_watched_the_stealthy_wolf_did_nothing_for_one_night():
    table = Table("stealthy investigator investigator", 5)
    table.play("investigator,investigator2 investigate stealthy; stealthy kill v1; clock; clock")
    table.play("investigator investigate stealthy; stealthy kill v2; clock")
    assert table.told("watch", "role") == [None, None, "werewolf"]


def test_F5_drawn_as_the_attacker_he_leaves_the_attack_without_a_name_once():
    table = Table("stealthy investigator", 5)
    table.play("investigator investigate v1; stealthy kill v1; clock; clock")
    table.play("investigator investigate v2; stealthy kill v2; clock")
    assert table.told("watch", "pack", "wolf") == [(True, None), (True, "stealthy")]


@pytest.mark.parametrize(
    "first_night",
    [
        "investigator2 investigate stealthy",
        "investigator2 investigate stealthy; alpha kill investigator2",
        "investigator2 investigate v2; alpha kill v2",
    ],
)
def test_F5_a_night_that_would_not_have_shown_him_uses_nothing_up(first_night):
    table = Table("stealthy alpha investigator investigator", 5).play(
        f"{first_night}; clock; clock"
    )
    table.play("investigator investigate stealthy; alpha kill v1; clock")
    assert table.told("watch", "to", "role")[-1] == ("investigator", None)
