"""The keys of an ability, on roles that only these tests have."""

import pytest

from tests.engine.table import Table, by_day


def own(*abilities, **keys):
    return {"own": {"abilities": list(abilities), **keys}}


def zap(do="kill", **keys):
    return own({"verb": "zap", "do": do} | {key.rstrip("_"): value for key, value in keys.items()})


@pytest.mark.parametrize(
    ("keys", "nights"),
    [
        ({"uses": 2}, [1, 2]),
        ({"from_": 3}, [3, 4]),
        ({"nights": "odd"}, [1, 3]),
        ({"nights": "even"}, [2, 4]),
        ({"when": "first_night"}, [1]),
    ],
)
def test_an_ability_is_offered_and_awaited_only_on_its_nights(keys, nights):
    table, offered = by_day("wolf own", 8, roles=zap(**keys)), []
    for night in range(1, 5):
        table.play("clock; wolf pass")
        assert bool(table.awaited) == bool(table.view("own").options)
        if table.awaited:
            offered.append(night)
            table.play(f"own zap v{night}")
        table.play("clock")
    assert (offered, table.dead) == (nights, {f"v{night}" for night in nights})


def test_repeat_false_bars_only_last_nights_target():
    table = Table("wolf own", roles=zap("protect", repeat=False)).play("own zap v1; clock; clock")
    assert table.refusal("own zap v1") == "not_again"
    table.play("own zap v2; clock; clock; own zap v1")


def test_a_kill_by_day_is_open_and_at_once_and_no_blessing_stops_it():
    table = by_day("wolf own blessed", roles=zap(when="day")).play("own zap blessed")
    assert (table.told("struck", "to", "player"), table.dead) == ([("all", "own")], {"blessed"})


def test_an_effect_falls_on_both_of_two_targets():
    assert Table("wolf own", roles=zap(targets=2)).play("own zap v2 v1; clock").dead == {"v1", "v2"}


def test_a_kill_on_self_goes_through_shields_and_one_on_neighbours_does_not():
    roles = zap([{"kill": "self"}, {"kill": "neighbours"}], targets=0)
    table = Table("wolf doctor own doctor", roles=roles)
    table.play("own zap; doctor guard own; doctor2 guard doctor2; clock")
    assert table.dead == {"own", "doctor"}


@pytest.mark.parametrize(
    ("condition", "dead"),
    [
        ({"if": "pack"}, "werekitten"),
        ({"if": "wolves"}, "werekitten traitor"),
        ({"if": "village"}, "cursed"),
        ({"if": ["alone", "cursed"]}, "cursed fool"),
        ({"unless": "pack"}, "cursed traitor fool"),
    ],
)
def test_a_condition_is_asked_of_the_targets_true_card(condition, dead):
    roles, killed = zap({"kill": "target"} | condition), set()
    for target in ("werekitten", "cursed", "traitor", "fool"):
        table = Table("wolf werekitten cursed traitor fool own", roles=roles)
        killed |= table.play(f"own zap {target}; clock").dead
    assert killed == set(dead.split())


def test_a_chance_comes_up_about_that_often():
    roles = zap({"kill": "target", "chance": "25%"})
    hits = [
        Table("wolf own", seed=s, roles=roles).play("own zap v1; clock").dead for s in range(200)
    ]
    assert 30 < hits.count({"v1"}) < 70


def test_a_reveal_with_a_target_reaches_only_him():
    table = Table("wolf own", roles=zap("reveal")).play("own zap v1; clock")
    assert table.told("revealed", "to", "player", "role") == [("v1", "own", "own")]


def test_by_day_a_finding_comes_at_once_and_in_private():
    table = by_day("wolf own", roles=zap({"inspect": "side"}, when="day")).play("own zap wolf")
    assert table.told("checked", "to", "wolf") == [("own", True)]
    assert table.heard_by("v1") == by_day("wolf own", roles=zap("mark")).heard_by("v1")


def test_a_reactions_use_is_spent_only_if_something_happens():
    roles = own({"when": "struck", "uses": 1, "do": {"survive": True, "if": "village"}})
    table = Table("wolf own vigilante doctor", roles=roles).play("vigilante kill own; clock; clock")
    assert table.dead == set()
    assert table.play("vigilante kill own; clock").dead == {"own"}
    roles = own({"when": {"died": "villager"}, "uses": 1, "do": {"kill": "mark"}}, PICK)
    table = Table("wolf own seer", 6, roles=roles).play("wolf kill v1; clock; own pick seer; clock")
    assert table.play("wolf kill v2; clock").dead == {"v1", "v2", "seer"}


PICK = {"verb": "pick", "when": "any", "do": "mark"}


@pytest.mark.parametrize(("mark", "dead"), [("seer", {"own"}), ("wolf2", {"own", "wolf2"})])
def test_in_a_reaction_with_no_attacker_a_condition_is_asked_of_the_mark(mark, dead):
    roles = own({"when": "lynched", "do": {"kill": "mark", "if": "pack"}}, PICK)
    table = by_day("wolf wolf own seer", roles=roles)
    assert table.play(f"own pick {mark}; v1,v2,v3,v4 vote own").dead == dead


@pytest.mark.parametrize(("mark", "role"), [("wolf2", ["werewolf"]), ("seer", [])])
def test_on_anothers_death_a_condition_is_asked_of_him(mark, role):
    roles = own({"when": {"died": "mark"}, "do": {"become": "werewolf", "if": "pack"}}, PICK)
    table = Table("wolf wolf own seer vigilante", roles=roles)
    table.play(f"own pick {mark}; vigilante kill {mark}; clock")
    assert table.told("became", "role") == role


def test_a_role_in_the_pack_kills_with_it_without_saying_so():
    table = Table("own wolf", 5, roles={"own": {"pack": True}})
    assert table.play("own kill v1; wolf kill v2; clock; clock; own kill v1; clock").dead == {"v1"}


def test_a_wolf_who_is_cured_leaves_the_pack_and_it_is_told():
    table = Table("wolf wolf own", 5, roles=zap({"become": "villager"})).play(
        "own zap wolf2; clock"
    )
    assert table.told("pack_changed", "to", "player", "role") == [("wolf", "wolf2", None)]
    assert table.play("clock").refusal("wolf2 kill v1") == "not_your_ability"


def test_one_yes_to_two_day_abilities_stops_when_the_first_ends_the_game():
    both = own(*({"verb": verb, "when": "day", "do": "kill"} for verb in ("hex", "zap")))
    table = by_day("wolf own", roles=both, confirm=True).play("own hex wolf; own zap v1; own yes")
    assert (table.dead, table.result[0]) == ({"wolf"}, "village")


def test_a_command_that_names_the_dead_is_not_redirected_to_the_living():
    lurer = {"abilities": [{"verb": "lure", "do": {"redirect": "self"}}]}
    roles = zap({"inspect": "truth"}, only="dead") | {"lurer": lurer}
    table = Table("wolf own lurer", roles=roles).play("wolf kill v1; clock; clock")
    assert table.play("own zap v1; lurer lure own; clock").told("vision", "target") == ["v1"]


def test_the_dawn_counts_a_death_that_the_nights_deaths_lead_to():
    table = Table("wolf own seer", roles=own({"when": {"gone": "seer"}, "do": {"kill": "self"}}))
    assert table.play("wolf kill seer; clock").told("dawned", "deaths") == [2]
