"""Where each effect may be written, and the less usual ways in which it works."""

import pytest

from tests.engine.table import Table, by_day
from tests.support.random_roles import load
from wolfbot.engine import game
from wolfbot.engine.events import Refused
from wolfbot.engine.moves import Use
from wolfbot.files.problems import BadInput

CHOSEN, REACTIONS = "night day gallows", "attacked struck lynched died"
# An admin's role may rely on any of these: when, with how many targets, and with what value.
ALLOWED = {
    "ambush": ("night", "0", ""),
    "attack": (f"{CHOSEN} {REACTIONS}", "12", "self"),
    "become": (f"{CHOSEN} {REACTIONS}", "012", "seer"),
    "block": ("night", "12", "self"),
    "charge": ("day gallows", "12", ""),
    "cover": ("night", "12", ""),
    "hunt": ("night", "12", ""),
    "inspect": (f"{CHOSEN} {REACTIONS}", "12", "side"),
    "kill": (f"{CHOSEN} {REACTIONS}", "12", "self"),
    "link": (CHOSEN, "2", ""),
    "mark": (f"{CHOSEN} {REACTIONS}", "1", "self"),
    "pardon": ("gallows", "0", ""),
    "protect": ("night", "12", "self"),
    "reveal": (f"{CHOSEN} {REACTIONS}", "012", ""),
    "scry": (f"{CHOSEN} {REACTIONS}", "12", "seer"),
    "shoot": ("day gallows", "12", ""),
    "slay": (f"{CHOSEN} {REACTIONS}", "12", "self"),
    "swap": ("night", "2", "targets"),
    "stake_out": ("night", "12", "seer"),
    "stay": ("night", "1", ""),
    "survive": ("attacked struck lynched", "", ""),
    "track": ("night", "12", ""),
    "votes": (f"{CHOSEN} {REACTIONS}", "0", "2"),
    "watch": ("night", "12", ""),
}


def loads(name, value, when, targets):
    do = [{name: value or True}, *["reveal"] * (name == "votes")]
    chosen = {"verb": "zap", "targets": targets} if when in CHOSEN.split() else {}
    try:
        load({"odd": {"abilities": [{"do": do, "when": when} | chosen]}})
    except BadInput:
        return False
    return True


@pytest.mark.parametrize("name", ALLOWED)
def test_an_effect_is_accepted_where_it_works_and_nowhere_else(name):
    moments, targets, value = ALLOWED[name]
    every, first = f"{CHOSEN} {REACTIONS}".split(), moments.split()[0]
    assert [when for when in every if loads(name, value, when, targets[:1] or 0)] == moments.split()
    aimed = "" if value == "self" else value
    assert "".join(n for n in "012" if targets and loads(name, aimed, first, n)) == targets
    assert loads(name, "self", first, targets[:1]) == (value == "self")


def odd(*abilities, **role):
    return {"odd": {"abilities": list(abilities), **role}}


def zap(do, **more):
    return odd({"verb": "zap", "do": do, **more})


@pytest.mark.parametrize("do", ["kill", "charge", "shoot"])
def test_a_killer_by_day_is_named_and_can_be_reached_by_revenge(do):
    roles = zap(do, when="day") | {
        "thorn": {"pack": True, "abilities": [{"when": "died", "do": {"kill": "attacker"}}]}
    }
    table = by_day("wolf thorn odd", roles=roles).play("odd zap thorn")
    event = {"kill": "struck", "charge": "charged", "shoot": "shot"}[do]
    assert table.told(event, "to", "player", "target") == [("all", "odd", "thorn")]
    assert table.told("died", "player", "how") == [("thorn", "slain"), ("odd", "avenged")]


@pytest.mark.parametrize(("when", "how"), [("day", "slain"), ("night", "night")])
def test_a_death_by_ones_own_hand_is_told_like_any_other_at_that_hour(when, how):
    table = (by_day if when == "day" else Table)(
        "wolf odd", roles=zap({"kill": "self"}, when=when, targets=0)
    )
    assert table.play("odd zap; clock").told("died", "player", "how") == [("odd", how)]


@pytest.mark.parametrize("fate", ["", "; v1 left"])
def test_a_chosen_effect_can_fall_on_the_mark_while_he_lives(fate):
    aim = {"verb": "aim", "when": "any", "do": "mark"}
    roles = odd(aim, {"verb": "zap", "targets": 0, "do": {"kill": "mark"}})
    table = by_day("wolf odd", roles=roles).play(f"odd aim v1{fate}; clock; odd zap; clock")
    assert table.told("died", "player", "how") == [("v1", "left" if fate else "night")]


def test_a_bodyguard_who_falls_can_take_the_attacker_with_him():
    roles = odd({"verb": "zap", "do": "cover"}, {"when": "died", "do": {"kill": "attacker"}})
    table = Table("wolf vigilante odd", roles=roles).play("odd zap v1; vigilante kill v1; clock")
    assert table.dead == {"vigilante", "odd"}


def test_a_disguise_fools_a_tracker_a_lookout_or_a_scryer_once():
    for finder, move, kind, field, fooled, seen in (
        ("tracker", "track odd", "tracked", "visited", "", "v1"),
        ("lookout", "watch v1", "watched", "visitors", "", "odd"),
        ("spy", "spy odd", "scrying", "has_role", False, True),
    ):
        roles = odd({"verb": "zap", "do": "protect"}, hides_once_from=finder)
        roles["spy"] = {"abilities": [{"verb": "spy", "do": {"scry": "odd"}}]}
        night = f"odd zap v1; {finder} {move}; clock"
        table = Table(f"wolf odd {finder}", roles=roles).play(f"{night}; clock; {night}")
        assert table.told(kind, field) == [fooled, seen]


def test_votes_that_a_player_has_already_are_not_announced_and_cost_no_use():
    reaction = {"when": "lynched", "do": ["survive", "reveal", {"votes": 1}]}
    table = by_day("wolf odd", roles=odd(reaction)).play("v1,v2,v3 vote odd")
    assert table.told("weighted", "votes") == []
    assert table.told("no_lynch", "to", "why") == [("all", "survived")]


@pytest.mark.parametrize(
    ("when", "phase", "reason"),
    [
        ({"from": 2}, Table, "not_yet"),
        ({"from": 3, "when": "day"}, by_day, "not_yet"),
        ({"from": 2, "when": "day"}, by_day, "too_early"),
        ({"nights": "even"}, Table, "not_tonight"),
    ],
)
def test_a_refusal_says_which_limit_applies(when, phase, reason):
    assert phase("wolf odd", roles=zap("kill", **when)).refusal("odd zap v1") == reason


def test_an_ability_for_two_is_offered_while_there_are_two_to_choose_from():
    roles = zap("link", targets=2) | {"last": {"team": "alone", "wins": "last"}}
    table = Table("last odd", 1, roles=roles)
    assert [option.targets for option in table.view("odd").options] == [(0, 2)]
    table = Table("wolf odd", 3, roles=zap("link", targets=2, repeat=False))
    assert table.play("odd zap v1 v2; clock; v3 left; clock").view("odd").options == ()


@pytest.mark.parametrize(
    ("ability", "becomes", "makes"),
    [
        ({"when": "attacked"}, ["seer"], []),
        ({"verb": "zap", "targets": 0}, ["seer"], []),
        ({"verb": "zap"}, [], ["seer"]),
    ],
)
def test_a_change_of_role_falls_on_the_target_if_there_is_one(ability, becomes, makes):
    [role] = load(odd(ability | {"do": {"become": "seer"}}))
    assert (role.turns_into(), role.turns_into(others=True)) == (becomes, makes)


@pytest.mark.parametrize(
    ("whom", "condition", "also_dead"),
    [
        ("attacker", "pack", {"wolf"}),
        ("attacker", "village", set()),
        ("self", "village", {"odd"}),
        ("self", "pack", set()),
    ],
)
def test_a_mourners_condition_tests_the_killer_for_revenge_and_otherwise_the_dead(
    whom, condition, also_dead
):
    reaction = {"when": {"died": "seer"}, "do": {"kill": whom, "if": condition}}
    table = Table("wolf wolf seer odd", roles=odd(reaction)).play("wolf kill seer; clock")
    assert table.dead == {"seer", *also_dead}


@pytest.mark.parametrize(("first", "dead"), [("v3", "v3"), ("v1", "seer")])
def test_a_kill_on_someone_who_is_dying_anyway_costs_no_use(first, dead):
    reaction = {"when": {"died": "villager"}, "uses": 1, "do": {"kill": "mark"}}
    roles = odd({"verb": "aim", "when": "any", "do": "mark"}, reaction)
    table = Table("wolf odd seer", 6, roles=roles)
    table.play(f"odd aim {first}; wolf kill v1; clock; odd aim seer; clock; wolf kill v2; clock")
    assert table.dead == {"v1", "v2", dead}


def test_an_order_for_the_gallows_can_end_the_game_before_the_lynch():
    roles = zap(["pardon", {"kill": "neighbours"}], when="gallows", targets=0)
    table = by_day("wolf odd", roles=roles, gallows=20).play("v1,v2,v3 vote v4; odd zap; clock")
    assert (table.dead, table.told("ended", "why")) == ({"wolf", "v1"}, ["no_wolves"])
    assert table.told("night_fell", "night") == []


def test_a_departure_reopens_the_night_only_for_those_who_had_chosen_him():
    table = Table("wolf seer guardian").play("seer see v1; guardian guard v2; seer,guardian done")
    table.play("v1 left")
    assert [table.view(name).is_done for name in ("seer", "guardian")] == [False, True]


def test_a_new_role_starts_the_night_afresh_and_nobody_elses_does():
    table = Table("wolf seer apprentice mayor witch avenger", confirm=True)
    table.play("witch poison v1; witch yes; witch done; avenger aim v2; apprentice,mayor pass")
    table.play("apprentice,mayor done; seer left")
    turned, mayor, witch = map(table.view, ("apprentice", "mayor", "witch"))
    assert (turned.has_passed, turned.is_done, mayor.has_passed, mayor.is_done) == (0, 0, 1, 1)
    assert (len(witch.orders), len(table.view("avenger").questions)) == (1, 1)


def test_a_view_shows_the_uses_that_are_left_and_what_has_not_been_ordered():
    twice = {"verb": "zap", "uses": 2, "do": "protect"}
    table = Table("wolf odd", roles=odd(twice, {"verb": "hex", "do": "block"})).play("odd zap v1")
    assert [option.power.verb for option in table.view("odd").unused_options()] == ["hex"]
    assert [option.uses_left for option in table.play("clock; clock").view("odd").options] == [
        1,
        None,
    ]
    table.play("odd zap v1; clock; clock")
    assert [power.verb for power in table.view("odd").spent] == ["zap"]
    assert table.refusal("odd zap v1") == "all_spent"


def test_a_refusal_names_the_target_that_it_is_about():
    state = Table("wolf wolf").play("v1 left").state
    refusals = [game.step(state, Use(0, "kill", (target,)))[1] for target in (1, 2)]
    assert refusals == [[Refused((0,), "not_a_packmate", 1)], [Refused((0,), "target_dead", 2)]]


def test_a_shot_at_a_wolf_wounds_nobody_and_after_the_end_nothing_is_offered():
    table = by_day("wolf silver_bullet mayor").play("silver_bullet shoot wolf")
    assert [e.phrases() for e in table.events if e.kind() == "shot"] == [["shot.fired"]]
    seen = table.view("mayor")
    assert (seen.options, seen.spent, seen.orders, seen.questions, seen.ballot) == ((),) * 5


def test_a_game_that_is_given_up_says_why():
    assert Table("wolf").play("; ".join(["clock"] * 9)).told("ended", "why") == ["calm"]
