"""What lykos's roles find out, and their close calls."""

import pytest

from tests.engine.lykos.table import Game
from tests.support.dealing import ruleset_called

SEEN_AS = {
    "wolf": "wolf wolf_cub alpha_wolf mad_scientist monster succubus hunter+cursed_villager",
    "villager": "werekitten traitor hag cultist vampire lycan clone time_lord insomniac"
    " blessed_villager fool jester turncoat piper demoniac vengeful_ghost villager+gunner",
}
SEEN_TRULY = "priest village_drunk wild_child dullahan crazed_shaman master_of_teleportation"


def test_all_sixty_two_roles_and_templates_are_known_in_any_mode():
    ours = {"alpha", "sibling", "werewolf"}
    assert len({role.id for role in ruleset_called("kaboom").roles if role.on_card} - ours) == 62


def test_a_seer_and_an_oracle_see_at_once_what_a_player_seems():
    cards = {card: seen for seen, cards in SEEN_AS.items() for card in cards.split()}
    for card, seen in (cards | {role: role for role in SEEN_TRULY.split()}).items():
        table = Game(f"{card} werecrow seer oracle")
        table.play(f"seer,oracle see {table.names[0]}")
        assert table.told("vision", "role") == [seen]
        assert table.told("checked", "wolf") == [seen == "wolf"]


@pytest.mark.parametrize(
    ("card", "aura"),
    [
        ("thrall", "red"),
        ("werekitten", "red"),
        ("monster", "grey"),
        ("seer+cursed_villager", "blue"),
    ],
)
def test_an_augur_sees_the_true_side(card, aura):
    table = Game(f"{card} wolf augur")
    assert table.play(f"augur see {table.names[0]}").lines("augur") == [f"aura_{aura}"]


@pytest.mark.parametrize(
    ("pair", "answer"),
    [
        ("wolf cultist", "same_side"),
        ("jester piper", "same_side"),
        ("wolf v1", "same_side"),
        ("wolf v2", "other_sides"),
        ("jester v2", "other_sides"),
    ],
)
def test_an_investigator_counts_all_loners_as_one_side_and_lovers_too(pair, answer):
    table = Game("wolf cultist jester piper matchmaker investigator")
    table.play(f"matchmaker match wolf v1; clock; investigator id {pair}")
    assert table.lines("investigator") == [answer]
    assert table.refusal("investigator id v3 v4") == "is_final"


def test_the_mystics_count_main_roles():
    table = Game("wolf_mystic mystic cultist thrall fool hunter villager+gunner")
    counts = ("evil_count", "stealer_count", "safe_count", "vampire_count")
    assert [table.last(line).count for line in counts] == [3, 1, 2, 1]
    assert Game("wolf mystic").lines("mystic") == ["evil_count"]


def test_an_insomniac_hears_the_neighbours_he_has_after_a_swap_and_before_the_deaths():
    table = Game("wolf master_of_teleportation hunter insomniac mystic seer")
    assert table.play("clock").named_in("neighbours_asleep") == {"hunter", "mystic"}
    table.play("clock; master_of_teleportation choose mystic seer; wolf kill seer; clock")
    assert table.named_in("neighbours_awake") == {"seer"}


def test_a_werecrow_and_a_sorcerer_look_for_different_things_and_their_chat_sees_where():
    table = Game("werecrow sorcerer detective").play("werecrow,sorcerer observe detective")
    assert table.told("pack_chose", "to") == ["sorcerer", "werecrow"]
    assert (table.told("vision", "role"), table.lines("werecrow")) == (["detective"], [])
    assert table.play("clock").lines("werecrow") == ["slept"]


def test_a_minion_knows_the_wolves_and_they_only_how_many_minions_there_are():
    table = Game("wolf traitor minion villager+cursed_villager")
    wolf, _, minion = table.events[1:4]
    assert (minion.wolves, table.last("minion_count").count) == ((0,), 1)
    assert [[each.player for each in told] for told in (wolf.pack, wolf.known)] == [[1], [3]]


def test_no_two_vampires_bite_one_player_and_only_a_second_bite_kills():
    table = Game("wolf vampire vampire", 6).play("vampire bite v1")
    assert table.refusal("vampire2 bite v1") == "is_taken"
    assert (table.play("clock").dead, table.absent) == (set(), ["v1"])
    assert table.play("clock; vampire2 bite v1; clock").dead == {"v1"}


def test_a_priest_gives_up_his_vote_to_lay_a_ghost_for_one_night():
    table = Game("wolf wolf priest vengeful_ghost").play("wolf kill vengeful_ghost; clock")
    assert table.refusal("priest consecrate v1") == "only_the_dead"
    assert table.play("priest consecrate vengeful_ghost").absent == ["priest"]
    assert table.play("clock").refusal("vengeful_ghost kill wolf") == "silenced"
    assert table.play("clock; clock").named_in("prey") == {"wolf", "wolf2"}
    assert table.play("vengeful_ghost kill wolf; clock").dead == {"vengeful_ghost", "wolf"}


def test_a_pass_declines_one_ability_and_leaves_a_forced_one_to_be_chosen():
    table = Game("wolf hunter+assassin").play("wolf kill v1; hunter pass")
    assert table.awaited == ["hunter"]
    assert table.play("hunter target v2").awaited == []
    assert table.play("hunter pass; clock").having("quarry") == {"v2"}
    assert Game("wolf shaman").refusal("shaman pass") == "must_choose"


def test_an_alpha_keeps_his_bite_if_the_pack_kills_the_wolf_that_it_made():
    def after(kill):
        table = Game("alpha_wolf wolf", 7).play("clock").lynch("wolf")
        return table.play(f"alpha_wolf bite v1; alpha_wolf kill {kill}; clock")

    assert (after("v1").told("died", "shown")[-1], after("v1").having("sated")) == ("wolf", set())
    assert (after("v2").role("v1"), after("v2").having("sated")) == ("wolf", {"alpha_wolf"})


def test_two_mad_scientists_side_by_side_each_pass_over_the_dying():
    table = Game("wolf seer mad_scientist mad_scientist hunter", 5)
    table.play("wolf kill mad_scientist; hunter kill mad_scientist2; clock")
    assert table.dead == {*table.names[:5], "v1"}


def test_a_clone_of_a_clone_takes_over_his_model():
    table = Game("wolf clone clone seer").play("clone clone clone2; clone2 clone seer")
    assert table.play("wolf kill clone2; clock").lynch("seer").role("clone") == "seer"


def test_a_lynched_fool_ends_the_game_before_anyone_dies_or_turns_of_it():
    table = Game("wolf fool matchmaker wild_child").play("wild_child choose fool")
    table.play("matchmaker match fool v1; clock").lynch("fool")
    assert (table.result, table.role("wild_child")) == (("fool", ["fool", "v1"]), "wild_child")


def test_lovers_are_told_at_once_and_one_wins_by_a_turncoats_win():
    table = Game("wolf turncoat matchmaker jester").play("matchmaker match turncoat jester")
    assert table.told("linked", "to", "is_a_side") == [("turncoat", False), ("jester", False)]
    table.name("turncoat", "side", "village").play("clock").lynch("wolf")
    assert table.result == ("village", table.names[1:])


@pytest.mark.parametrize(
    ("end", "is_freed"), [("succubus left", True), ("succubus vote succubus", False)]
)
def test_the_entranced_are_freed_if_the_succubus_leaves_but_not_if_she_is_killed(end, is_freed):
    table = Game("wolf succubus").play(f"succubus visit v1; clock; {end}; clock; clock")
    assert ("v1" in table.lynch("wolf").result[1]) == is_freed


def test_a_time_lords_death_cuts_every_later_phase():
    table = Game("wolf time_lord").play("wolf kill time_lord; clock")
    assert (table.state.phase_length, table.play("clock").state.phase_length) == (60, 30)
