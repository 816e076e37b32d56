"""Roles that no Python knows: each is YAML alone, on teams, statuses, filters and triggers."""

import pytest
from msgspec.structs import replace

from tests.engine.table import Table
from tests.files.loading import load
from wolfbot.engine.events import Refused
from wolfbot.simulation.playout import Playout, Sides

RULESET = """
teams:
  vampires:
    name: the vampires
    abilities: [{verb: bite, spares: teammates, do: kill}]
  cult:
    name: the cult
    threat: cult_leader
    wins: {all: [{some: cult_leader}, {count: cult, least: half}]}
pools:
  totems: [warding_totem, silence_totem]
roles:
  vampire: {team: vampires}
  shaman:
    abilities: [{verb: give, draws: totems, forced: true, do: {give: that}}]
  warding_totem:
    status: true
    secret: true
    until: dusk
    abilities: [{when: struck, uses: 1, do: survive}]
  silence_totem: {status: true, silenced: true, from: morning, until: dawn}
  bus_driver:
    abilities: [{verb: drive, targets: 2, do: {swap: targets}}]
  doused: {status: true, secret: true, until: end}
  arsonist:
    team: alone
    wins: last
    abilities:
      - {verb: douse, do: {give: doused}}
      - {verb: ignite, targets: 0, do: {slay: {given: doused}}}
  executioner:
    team: alone
    abilities:
      - when: gained
        do:
          - {mark: {random: village}}
          - {tell: self, say: "You want {names} lynched.", with: {names: mark}}
    endings:
      revenge: {rank: 15, if: {some: {all: [mark, lynched]}}}
  recruit: {trait: true, joins: cult, until: end}
  cult_leader:
    team: cult
    abilities: [{verb: recruit, spares: teammates, do: {give: recruit}, if: village}]
  medium:
    abilities: [{when: {died: lynched}, do: {inspect: side, to: target}}]
  insane_cop:
    thinks: cop
    abilities: [{verb: check, do: {inspect: side, as: reversed}}]
  mirror:
    abilities: [{when: struck, do: [survive, {attack: attacker}]}]
setups:
  - players: 16
    wolves: 2
    roles: [2x vampire, shaman, bus_driver, arsonist, executioner, cult_leader, medium, insane_cop]
"""


@pytest.fixture(scope="module")
def ruleset(tmp_path_factory):
    return load(tmp_path_factory.mktemp("beyond"), RULESET)


@pytest.fixture
def seated(ruleset):
    return lambda cards, villagers=6, **more: Table(cards, villagers, ruleset=ruleset, **more)


def test_a_second_team_chooses_together_and_apart_from_the_wolves(seated):
    table = seated("wolf vampire vampire").play("wolf kill v1; vampire,vampire2 bite v2; clock")
    assert table.dead == {"v1", "v2"}
    assert table.told("pack_chose", "to") == ["vampire2", "vampire"]
    assert [mate.player for mate in table.view("vampire").card_now.pack] == [table.seat("vampire2")]
    assert table.view("wolf").card_now.pack == ()


def test_a_team_wins_only_once_its_rivals_are_gone(seated):
    table = seated("wolf vampire vampire", 2).play("v1 left")
    assert table.phase == "night"
    assert table.play("wolf left").result == ("vampires", ["vampire", "vampire2"])
    assert seated("wolf vampire").play("wolf left").phase == "night"


@pytest.mark.parametrize("seed", range(4))
def test_a_totem_is_drawn_told_to_its_giver_and_lasts_as_long_as_it_says(seated, seed):
    table = seated("wolf shaman seer", seed=seed)
    (drawn,) = table.view("shaman").options[0].drawn
    table.play("shaman give seer; wolf kill seer; seer see wolf; clock")
    assert table.dead == (set() if drawn == "warding_totem" else {"seer"})


def test_a_silenced_player_is_told_asked_for_a_suspect_and_free_the_night_after(seated):
    tables = (seated("wolf shaman seer", seed=seed) for seed in range(20))
    table = next(t for t in tables if t.view("shaman").options[0].drawn == ("silence_totem",))
    table.play("shaman give seer; clock; clock")
    assert table.told("gained", "to", "role") == [("seer", "silence_totem")]
    assert table.refusal("seer see wolf") == "silenced"
    table.play("seer suspect wolf; shaman give v1; clock; clock; seer see wolf")


def test_a_player_is_told_of_a_status_even_if_it_comes_with_his_death(tmp_path):
    marks = RULESET.replace("doused: {status: true, secret: true,", "doused: {status: true,")
    for victim in ("v1", "v2"):
        table = Table("wolf arsonist", 6, ruleset=load(tmp_path, marks))
        table.play(f"arsonist douse v1; wolf kill {victim}; clock")
        assert table.view("v1").statuses == ("doused",)
        assert [each.role for each in table.heard_by("v1") if each.kind() == "gained"] == ["doused"]
    table.play("clock; wolf kill v1; clock")
    assert ("v1" in table.dead, table.view("v1").statuses) == (True, ("doused",))


def test_someone_who_may_not_pass_has_his_choice_made_for_him(seated):
    table = seated("wolf shaman")
    assert table.refusal("shaman pass") == "must_choose"
    assert table.play("clock").told("chosen", "to") == ["shaman"]


def test_a_bus_driver_sends_each_move_to_the_other_passenger(seated):
    table = seated("wolf seer bus_driver")
    table.play("wolf kill v1; seer see v2; bus_driver drive v1 v2; clock")
    assert (table.dead, table.told("vision", "target")) == ({"v2"}, ["v1"])


def test_an_arsonist_burns_all_whom_he_has_doused_whatever_shields_them(seated):
    table = seated("wolf doctor arsonist").play("arsonist douse v1; clock; clock")
    assert table.view("v1").statuses == ()
    table.play("arsonist douse v2; arsonist ignite; doctor guard v1; clock")
    assert table.dead == {"v1", "v2"}


def test_an_executioner_is_told_his_prey_and_wins_by_that_lynch(seated):
    table = seated("wolf executioner", 2, first_phase="day")
    (told,) = table.view("executioner").learnt
    prey = table.names[told.names[0]]
    assert table.play(f"wolf,executioner vote {prey}").result == ("executioner", ["executioner"])


def test_a_recruit_keeps_his_role_joins_the_chat_and_wins_with_the_cult(seated):
    table = seated("wolf seer cult_leader", 2).play("cult_leader recruit seer; clock")
    assert (table.view("seer").chat, table.view("seer").card.role) == ("cult", "seer")
    assert table.told("pack_changed", "to", "player") == [("cult_leader", "seer")]
    table.play("clock; seer see wolf; cult_leader recruit v1; clock")
    assert table.result == ("cult", ["seer", "cult_leader", "v1"])


def test_a_medium_learns_the_side_of_the_lynched_alone(seated):
    table = seated("wolf wolf medium", 5, reveal_lynched="none").play("wolf kill v1; clock")
    table.play("medium,v2,v3,v4 vote wolf")
    assert table.told("checked", "to", "target", "wolf") == [("medium", "wolf", True)]


def test_an_insane_cop_cannot_tell_himself_from_a_sane_one_but_learns_the_opposite(seated):
    sane, insane = (seated(f"wolf {role}") for role in ("cop", "insane_cop"))
    assert sane.heard_by("cop")[1:] == insane.heard_by("insane_cop")[1:]
    assert replace(sane.view("cop"), public=None) == replace(insane.view("insane_cop"), public=None)
    assert insane.play("insane_cop check wolf; clock").told("checked", "wolf") == [False]


def test_a_chain_of_reactions_that_would_never_end_does(seated):
    table = seated("wolf mirror vigilante+mirror").play("vigilante kill mirror; clock")
    assert (table.phase, len(table.dead)) == ("day", 1)


@pytest.mark.parametrize("policy", ["smart", "random"])
def test_computers_play_them_all_legally(ruleset, policy):
    for seed in range(8):
        playout = Playout(ruleset, 16, seed, Sides(policy, policy))
        assert playout.finish().winner
        assert [event for event in playout.events if isinstance(event, Refused)] == []
