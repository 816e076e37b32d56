"""Each of lykos's totems. Luck and misdirection are in test_chance.py."""

import pytest

from tests.engine.lykos.table import Game, with_totem


def test_everyone_hears_who_has_a_totem_and_only_a_sane_shaman_which():
    table = Game("wolf shaman crazed_shaman", shaman_totems="luck_totem")
    assert table.told("dealt", "drawn")[1:3] == [("luck_totem",), ()]
    table.play("shaman give v1; crazed_shaman give v1; clock")
    assert (table.last("holds_a_totem").to, table.told("gained", "role")) == (None, [])
    assert table.play("clock").refusal("shaman give v1") == "not_again"


@pytest.mark.parametrize(
    ("totem", "tonight"),
    [
        ("death", ""),
        ("influence", "hunter kill v2"),
        ("silence", "matchmaker match v1 v2; wolf kill v2"),
    ],
)
def test_a_totem_is_announced_only_if_its_holder_lives(totem, tonight):
    table = with_totem(totem, "v1", "hunter matchmaker", tonight=tonight)
    lives = totem == "influence"
    assert ("v1" not in table.dead, "holds_a_totem" in table.lines("wolf")) == (lives, lives)


def test_death_attacks_that_night_and_a_shield_stops_it():
    assert with_totem("death", "v1").dead == {"v1", "shaman"}
    guarded = with_totem("death", "v1", "guardian_angel", tonight="guardian_angel guard v1")
    assert guarded.dead == {"shaman"}


def test_protection_stops_one_attack_until_dusk():
    assert "v1" not in with_totem("protection", "v1", tonight="wolf kill v1").dead
    assert "v1" in with_totem("protection", "v1", "hunter", tonight="wolf,hunter kill v1").dead
    assert (
        "v1" not in with_totem("protection", "v1", "seer+sharpshooter").play("seer shoot v1").dead
    )
    assert "v1" in with_totem("protection", "v1").play("clock; wolf kill v1; clock").dead


def test_silence_lasts_through_the_next_day_and_night():
    table = with_totem("silence", "seer", "seer+gunner")
    assert table.refusal("seer shoot v1") == "silenced"
    assert table.play("seer vote seer; seer retract; clock").refusal("seer see v1") == "silenced"
    assert table.play("clock; clock; seer see v1").told("vision", "role") == ["villager"]


def test_revealing_shows_the_true_role_instead_of_a_lynch():
    table = with_totem("revealing", "traitor", "traitor").lynch("traitor")
    assert (table.told("revealed", "role"), table.dead) == (["traitor"], {"shaman"})


def test_desperation_takes_the_last_voter_along_unless_the_lynch_is_called_off():
    votes = "v2,v3,v4 vote seer; v2 vote seer; clock"
    assert with_totem("desperation", "seer", "seer").play(votes).dead == {"shaman", "seer", "v4"}
    assert with_totem("desperation", "seer", "seer+mayor").play(votes).dead == {"shaman"}


@pytest.mark.parametrize(
    ("totem", "voters"), [("impatience", "v2,v3,v4"), ("influence", "v1,v2,v3")]
)
def test_impatience_and_influence_each_add_a_vote(totem, voters):
    assert "v5" in with_totem(totem, "v1").play(f"{voters} vote v5").dead


def test_the_impatient_cannot_abstain_and_the_pacifist_does_nothing_else():
    table = Game("wolf shaman", 4, "guardian", shaman_totems="silence_totem")
    assert table.play("shaman give v1; clock; v1,v2,v3 abstain").phase == "night"
    assert with_totem("impatience", "v1", mode="guardian").play("v1,v2,v3 abstain").phase == "day"
    assert with_totem("pacifism", "v1").play("v1,v2,v3,v4 vote v5").phase == "day"
    assert with_totem("pacifism", "v1", mode="guardian").play("v2,v3 abstain").phase == "night"


def test_narcolepsy_takes_its_holder_out_of_the_count():
    table = with_totem("narcolepsy", "v1")
    assert table.refusal("v1 vote v2") == "absent"
    assert "v5" in table.play("v2,v3,v4 vote v5").dead
    assert with_totem("narcolepsy", "v1", "wolf", 2).result[0] == "wolves"


def test_exchange_swaps_the_main_roles_once_and_the_actor_may_move_again():
    table = with_totem("exchange", "seer", "seer+gunner hunter").play("clock; hunter kill seer")
    assert [str(card) for card in table.state.cards[2:4]] == ["hunter+gunner", "seer"]
    assert table.play("hunter see seer; clock").told("vision", "role") == ["hunter"]
    assert table.dead == {"shaman"}


@pytest.mark.parametrize(
    ("role", "becomes"),
    [
        ("harlot", "wolf"),
        ("augur", "doomsayer"),
        ("crazed_shaman", "wolf_shaman"),
        ("guardian_angel", "fallen_angel+assassin"),
        ("vampire", "vampire"),
    ],
)
def test_lycanthropy_turns_the_packs_victim_by_his_role(role, becomes):
    table = with_totem("lycanthropy", role, role, crazed_shaman_totems="deceit_totem")
    table.play(f"clock; wolf kill {role}; clock")
    assert (str(table.state.cards[2]), role in table.dead) == (becomes, role == becomes)


def test_pestilence_costs_the_pack_a_night_unless_its_victim_was_immunised():
    def third_night(by_day):
        table = with_totem("pestilence", "v1", "doctor")
        return table.play(f"{by_day}; wolf kill v1; clock; clock")

    assert third_night("clock").refusal("wolf kill v2") == "not_now"
    assert "sick_pack" in third_night("clock").lines("wolf")
    assert "v2" in third_night("doctor immunize v1; clock").play("wolf kill v2; clock").dead


def test_retribution_strikes_the_first_killer_and_no_lynch_mob():
    table = with_totem("retribution", "v1", "hunter", tonight="wolf,hunter kill v1")
    assert table.dead == {"shaman", "v1", "hunter"}
    assert with_totem("retribution", "v1", tonight="wolf kill v1").dead == {"v1", "wolf"}
    assert with_totem("retribution", "v1").play("v2 vote v1; clock").dead == {"shaman", "v1"}


@pytest.mark.parametrize(
    ("holder", "seen"), [("seer", "wolf"), ("harlot", "wolf"), ("v1", "harlot")]
)
def test_deceit_turns_a_vision_round(holder, seen):
    table = with_totem("deceit", holder, "seer harlot").play("clock; seer see harlot")
    assert table.told("vision", "role") == [seen]
