import pytest

from tests.engine.table import Table, by_day

KEG = {"keg": {"abilities": [{"when": "attacked", "do": {"kill": "attacker"}}]}}
BOMB = {"bomb": {"abilities": [{"when": "died", "do": {"kill": "neighbours"}}]}}


@pytest.mark.parametrize(
    ("cards", "moves", "dead"),
    [
        ("jailkeeper", "jailkeeper jail v1; wolf kill v1", ""),
        ("doctor vigilante", "doctor guard v1; wolf kill v1; vigilante kill v1", ""),
        ("bodyguard", "bodyguard guard v1; wolf kill v1", "bodyguard"),
        ("bodyguard", "bodyguard guard v1; wolf kill v2", "v2"),
        (
            "bodyguard bodyguard",
            "bodyguard,bodyguard2 guard v1; wolf kill v1",
            "bodyguard bodyguard2",
        ),
        ("bodyguard doctor", "bodyguard,doctor guard v1; wolf kill v1", ""),
        ("bodyguard blessed", "bodyguard guard blessed; wolf kill blessed", ""),
        (
            "bodyguard doctor",
            "bodyguard guard v1; doctor guard bodyguard; wolf kill v1",
            "bodyguard",
        ),
        ("bodyguard hunter wolf", "bodyguard guard wolf; hunter hunt wolf", "wolf"),
        ("harlot", "harlot visit v1; wolf kill harlot", ""),
        ("harlot", "harlot visit v1; wolf kill v1", "harlot v1"),
        ("harlot doctor", "harlot visit wolf; doctor guard harlot", "harlot"),
        ("harlot minion", "harlot visit minion", ""),
        ("harlot vigilante", "harlot visit v1; vigilante kill v1", "v1"),
        ("harlot doctor", "harlot visit v1; doctor guard v1; wolf kill v1", ""),
        ("harlot bodyguard", "harlot visit v1; bodyguard guard v1; wolf kill v1", "bodyguard"),
        (
            "harlot bodyguard",
            "harlot visit bodyguard; bodyguard guard v1; wolf kill v1",
            "bodyguard",
        ),
        ("blessed vigilante", "wolf kill blessed; vigilante kill blessed", "blessed"),
        # The blessing cancels the pack's attack, so the host dies of another's.
        (
            "blessed vigilante harlot",
            "wolf,vigilante kill blessed; harlot visit blessed",
            "blessed",
        ),
        ("serial_killer", "wolf kill serial_killer; serial_killer kill v1", "v1"),
        ("serial_killer witch", "witch poison serial_killer", "serial_killer"),
        (
            "survivalist serial_killer",
            "survivalist awake; serial_killer kill survivalist",
            "serial_killer",
        ),
        ("fighter vigilante", "vigilante kill fighter", "fighter"),
        ("guardian minion", "guardian guard minion", ""),
        ("guardian werekitten", "guardian guard werekitten", "guardian"),
        ("keg", "wolf kill keg", "keg wolf"),
        ("keg doctor", "wolf kill keg; doctor guard wolf", "keg wolf"),
        ("keg doctor", "wolf kill keg; doctor guard keg", ""),
        ("keg vigilante", "vigilante kill keg", "keg"),
        ("keg bodyguard", "wolf kill keg; bodyguard guard keg", "bodyguard wolf"),
    ],
)
def test_defences_are_shields_then_reactions_then_cover(cards, moves, dead):
    assert Table(f"wolf {cards}", 6, roles=KEG).play(f"{moves}; clock").dead == set(dead.split())


def test_a_shield_keeps_the_blessing_for_another_night():
    table = Table("wolf blessed doctor").play(
        "wolf kill blessed; doctor guard blessed; clock; clock"
    )
    assert table.play("wolf kill blessed; clock; clock").dead == set()
    assert table.play("wolf kill blessed; clock").dead == {"blessed"}


def test_B5_deaths_set_off_others_until_none_is_left_and_dawn_gives_no_cause():
    table = Table("wolf avenger cupid avenger", 6)
    table.play("wolf kill avenger2; avenger2 aim v1; cupid match v1 avenger; avenger aim v5; clock")
    expected = [(name, "night") for name in ("avenger", "avenger2", "v1", "v5")]
    assert table.told("died", "player", "how") == expected


def test_B5_by_day_the_chain_follows_the_first_death_and_shows_what_a_killing_shows():
    table = Table("wolf cupid avenger", 6, reveal_lynched="none", reveal_killed="side")
    table.play("cupid match v6 avenger; clock; avenger aim cupid; v1,v2,v3,v4,v5 vote v6")
    chain = [("cupid", "avenged", "not_wolf"), ("avenger", "avenged", "not_wolf")]
    assert table.told("died", "player", "how", "shown") == [("v6", "lynched", None), *chain]


def test_B5_a_day_strike_sets_off_the_chain():
    table = Table("wolf wolf cupid silver_bullet", 5).play("cupid match wolf v1; clock")
    assert table.play("silver_bullet shoot wolf").dead == {"wolf", "v1"}


def test_B5_leaving_kills_nobody_else_but_changes_roles_at_once():
    table = Table("wolf avenger cupid seer apprentice").play("avenger aim v1; cupid match v2 seer")
    table.play("clock; clock; avenger,seer left")
    assert (table.dead, table.told("became", "to", "role")) == (
        {"avenger", "seer"},
        [("apprentice", "seer")],
    )
    assert table.play("apprentice see wolf; clock").told("vision", "to") == ["apprentice"]


def test_an_aim_at_night_replaces_the_mark_before_the_deaths_unless_it_is_blocked():
    for block, dead in (("v3", "v2"), ("avenger", "v1")):
        table = by_day("wolf avenger roleblocker").play("avenger aim v1; clock; avenger aim v2")
        table.play(f"wolf kill avenger; roleblocker block {block}; clock")
        assert table.dead == {"avenger", dead}


@pytest.mark.parametrize("moves", ["avenger aim v1; avenger pass", "avenger pass; avenger aim v1"])
def test_A2_a_pass_and_an_aim_leave_each_other_standing(moves):
    table = Table("wolf avenger", 3, night_waits_for="everyone")
    assert table.play(f"{moves}; v1,v2,v3 pass; wolf kill avenger").settled
    assert table.play("clock").dead == {"avenger", "v1"}


def test_an_aim_by_day_is_secret():
    table = by_day("wolf avenger")
    before = len(table.events)
    assert [(e.kind(), e.to) for e in table.play("avenger aim v1").events[before:]] == [
        ("chosen", (1,))
    ]


def test_neighbours_are_the_nearest_living_seats_and_skip_those_dying():
    table = Table("bomb vigilante wolf", 6, roles=BOMB)
    table.play("v6 left; wolf kill bomb; vigilante kill v5; clock")
    assert table.dead == {"v6", "bomb", "v5", "v4", "vigilante"}


def test_a_neighbour_who_only_dies_of_grief_is_not_skipped():
    table = Table("bomb cupid wolf", 6, roles=BOMB)
    table.play("cupid match bomb cupid; wolf kill bomb; clock")
    assert table.dead == {"bomb", "cupid", "v6"}


def test_a_guest_who_chooses_himself_is_at_home():
    roles = {"guest": {"abilities": [{"verb": "visit", "do": "stay", "self": True}]}}
    table = Table("guest wolf", roles=roles).play("guest visit guest; wolf kill guest; clock")
    assert table.dead == {"guest"}


def test_B6_a_turned_victim_makes_a_quiet_dawn_and_meets_the_pack():
    table = Table("wolf lycan cop", 5).play("wolf kill lycan; cop check lycan; clock")
    assert (table.told("dawned", "deaths"), table.told("checked", "wolf")) == ([0], [False])
    ((to, pack),) = table.told("became", "to", "pack")
    assert (to, [mate.player for mate in pack]) == ("lycan", [0])
    assert table.told("pack_changed", "to", "player") == [("wolf", "lycan")]


def test_B6_the_dead_do_not_change_role():
    table = Table("wolf lycan vigilante").play("wolf,vigilante kill lycan; clock")
    assert (table.told("died", "shown"), table.told("became", "to")) == (["lycan"], [])


def test_B6_a_wild_child_turns_when_the_idol_dies_even_on_the_first_night():
    table = Table("wolf wild_child", 5).play("wild_child choose v1; wolf kill v1; clock")
    assert table.told("became", "to", "role") == [("wild_child", "werewolf")]


def test_a_player_who_joins_the_pack_at_night_is_its_victim_no_longer():
    table = Table("wolf wild_child", 6).play("wild_child choose v1; clock; clock")
    table.play("wolf kill wild_child; v1 left")
    assert table.told("voided", "to", "target") == [("wolf", "wild_child")]
    assert table.play("clock").dead == {"v1"}


def test_the_packs_death_is_judged_before_anyone_turns():
    table = Table("wolf lycan traitor vigilante").play(
        "wolf kill lycan; vigilante kill wolf; clock"
    )
    assert table.told("became", "to") == ["lycan", "traitor"]


def test_a_traitor_waits_for_the_last_wolf():
    table = Table("wolf wolf traitor", 5).play("wolf left")
    assert table.told("became", "to") == []
    assert table.play("wolf2 left").told("became", "to") == ["traitor"]


def test_a_death_is_matched_by_its_exact_role():
    table = Table("wolf oracle apprentice", roles={"oracle": {"extends": "seer"}})
    assert table.play("wolf kill oracle; clock").told("became", "to") == []


def test_a_new_role_has_no_marks_traits_or_extra_votes_but_love_remains():
    roles = {
        "fairy": {"abilities": [{"verb": "charm", "when": "day", "do": {"become": "avenger"}}]}
    }
    table = Table("wolf fairy mayor+sibling cupid", 5, roles=roles).play(
        "cupid match mayor v1; clock"
    )
    table.play("mayor reveal; fairy charm mayor")
    assert (str(table.state.cards[2]), table.view("v1").public.weights) == ("avenger", ())
    assert table.play("clock; wolf kill mayor; clock").dead == {"mayor", "v1"}


def test_B7_lovers_are_told_at_dawn_even_if_dead_and_are_bound_from_that_night():
    table = Table("wolf cupid seer", 5).play("cupid match v1 seer; wolf kill v1")
    assert table.told("linked", "to") == []
    table.play("clock")
    assert set(table.told("linked", "to", "players")) == {("seer", "seer v1"), ("v1", "seer v1")}
    assert table.dead == {"v1", "seer"}


def test_two_targets_must_differ_and_cupid_has_only_the_first_night():
    table = Table("wolf cupid")
    assert (
        table.refusal("cupid match v1 v1") == table.refusal("cupid match v1") == "needs_two_targets"
    )
    assert table.play("clock; clock").refusal("cupid match v1 v2") == "only_first_night"


def test_a_match_is_void_when_either_target_leaves():
    table = Table("wolf cupid").play("cupid match v1 v2; v2 left; clock")
    assert (table.told("voided", "to"), table.told("linked", "to")) == (["cupid"], [])


def test_a_prince_survives_after_the_pause_unless_an_angel_saved_him():
    table = by_day("wolf prince angel", 3, gallows=20).play(
        "v1,v2,v3 vote prince; angel save; clock"
    )
    assert table.told("revealed", "to") == []
    table.play("clock; v1,v2,v3 vote prince")
    assert table.told("revealed", "to") == []
    table.play("clock")
    assert (table.told("revealed", "to", "role"), table.phase) == ([("all", "prince")], "night")
    assert table.play("clock; v1,v2,v3 vote prince; clock").dead == {"prince"}


def test_a_mayors_reveal_leads_to_a_recount_and_is_not_for_the_gallows_pause():
    table = by_day("wolf mayor", 5, gallows=20).play("mayor,v1,v2 vote v3")
    assert table.play("mayor reveal").phase == "gallows"
    table = by_day("wolf mayor", 4, gallows=20).play("v1,v2,v4 vote v3")
    assert table.refusal("mayor reveal") == "only_by_day"


def test_extra_votes_count_in_the_number_needed_and_at_the_deadline():
    table = by_day("wolf mayor", 4).play("mayor reveal")
    assert table.view("v1").public.needed == 4
    assert table.play("mayor vote v1; v2 vote v3; clock").dead == {"v1"}


def test_knows_gives_names_at_the_deal_and_the_pack_does_not_know_its_allies():
    table = Table("hag minion mason mason", 2)
    told = table.told("dealt", "pack", "wolves", "known")
    assert told[:2] == [((), (), ()), ((), (0,), ())]
    assert [[each.player for each in known] for _, _, known in told[2:]] == [[3], [2], [], []]
