from itertools import product

import pytest

from tests.engine.table import Table
from wolfbot.engine.resolving.stages import blocked_seats

SEEDS = range(30)


def test_B1_a_blocked_players_orders_do_nothing_and_a_limited_use_is_spent():
    table = Table("wolf roleblocker witch")
    table.play(
        "roleblocker block witch; witch heal v1; witch poison v2; wolf kill v1; clock; clock"
    )
    assert table.dead == {"v1"}
    assert table.refusal("witch poison v2") == table.refusal("witch heal v2") == "spent"


def test_B1_a_reaction_cannot_be_blocked():
    table = Table("wolf roleblocker blessed")
    assert table.play("roleblocker block blessed; wolf kill blessed; clock").dead == set()


@pytest.mark.parametrize(
    "use",
    [
        "seer see",
        "cop check",
        "tracker track",
        "lookout watch",
        "hunter hunt",
        "investigator investigate",
    ],
)
def test_B1_a_blocked_finder_alone_is_told(use):
    finder = use.split()[0]
    table = Table(f"wolf roleblocker {finder}").play(f"roleblocker block {finder}; {use} wolf")
    before = len(table.events)
    table.play("clock")
    assert [event.kind() for event in table.events[before:]] == ["dawned", "blocked", "day_began"]
    assert table.told("blocked", "to") == [finder]


@pytest.mark.parametrize("moves", ["doctor guard v1", "seer see v1; wolf kill seer", "seer pass"])
def test_B1_nobody_else_is_told_nor_a_finder_who_is_dead_or_did_not_look(moves):
    table = Table("wolf roleblocker seer doctor")
    table.play(f"{moves}; roleblocker block {moves.split()[0]}; clock")
    assert table.told("blocked", "to") == []


@pytest.mark.parametrize(
    ("blocks", "blocked"),
    [
        ({0: {1}, 1: {2}}, {1}),
        ({0: {1}, 1: {2}, 2: {3}}, {1, 3}),
        ({0: {1}, 1: {0}}, {0, 1}),
        ({0: {1}, 1: {2}, 2: {0}}, {0, 1, 2}),
        ({0: {1}, 1: {2}, 2: {0}, 3: {0}}, {0, 2}),  # a free blocker breaks the ring
        ({0: {1}, 1: {0}, 2: {0}, 3: {2}}, {0, 1, 2}),  # but a blocked one does not
        ({0: {1, 2}, 1: {0}, 2: {3}}, {0, 1, 2}),  # every block of a ring holds
        ({0: {0}}, {0}),
    ],
)
def test_B2_blocks_on_blockers(blocks, blocked):
    assert blocked_seats(blocks) == blocked_seats(dict(reversed(blocks.items()))) == blocked


def test_B2_in_a_ring_all_else_fails_and_nobody_visits():
    table = Table("wolf jailkeeper roleblocker tracker")
    table.play("jailkeeper jail roleblocker; roleblocker block jailkeeper; wolf kill roleblocker")
    table.play("tracker track jailkeeper; clock")
    assert (table.dead, table.told("tracked", "visited")) == ({"roleblocker"}, [""])


def carriers(cards, moves, **rules):
    tables = [Table(cards, 6, seed=seed, **rules).play(f"{moves}; clock") for seed in SEEDS]
    return {table.names[table.state.nights[0].carrier] for table in tables}


def test_B3_the_alpha_carries_the_attack_if_he_chose():
    assert carriers("alpha wolf", "wolf kill v1; alpha kill v1") == {"alpha"}
    assert carriers("alpha wolf", "wolf kill v1") == {"wolf"}


def test_B3_otherwise_one_who_chose_does_and_one_with_no_other_order_first():
    assert carriers("wolf wolf wolf", "wolf kill v1; wolf2 kill v1") == {"wolf", "wolf2"}
    assert carriers("wolf hag", "wolf kill v1; hag kill v1; hag block v2") == {"wolf"}
    assert carriers("wolf hag", "hag kill v1; hag block v2") == {"hag"}


def test_B3_a_random_victims_carrier_is_any_wolf():
    assert carriers("alpha wolf", "v1 pass", pack_may_pass=False) == {"alpha", "wolf"}


@pytest.mark.parametrize(("blocked", "dead"), [("wolf", set()), ("wolf2", {"v1", "assassin"})])
def test_B3_a_blocked_carrier_makes_no_attack_and_the_pack_has_no_victim(blocked, dead):
    table = Table("wolf wolf roleblocker assassin doctor", 5)
    table.play(f"wolf kill v1; roleblocker block {blocked}; assassin kill v1")
    table.play("doctor guard v1" if blocked == "wolf" else "doctor pass")
    assert table.play("clock").dead == dead


def test_B4_a_player_visits_the_others_whom_his_unblocked_orders_name():
    table = Table("wolf witch tracker cupid lookout roleblocker seer avenger", 2)
    table.play("witch heal witch; witch poison v1; cupid match v1 wolf; tracker track witch")
    table.play("seer see v1; roleblocker block seer; avenger aim v1; lookout watch v1; clock")
    assert table.told("tracked", "visited") == ["v1"]
    assert table.told("watched", "visitors") == ["witch cupid avenger"]


def test_B4_of_the_packs_attack_only_the_carrier_visits():
    table = Table("alpha wolf lookout").play("wolf,alpha kill v1; lookout watch v1; clock")
    assert table.told("watched", "visitors") == ["alpha"]


def test_an_investigator_sees_no_blocked_player_act_and_no_attacker_but_the_assassin():
    table = Table("wolf investigator seer roleblocker vigilante")
    table.play("investigator investigate seer; seer see v1; roleblocker block seer")
    table.play("vigilante kill seer; clock")
    assert table.told("watch", "role", "struck") == [(None, False)]


def test_a_disguise_fools_only_the_role_that_it_names():
    table = Table("unseen cop seer").play("cop check unseen; clock; clock; seer see unseen; clock")
    assert (table.told("checked", "wolf"), table.told("vision", "role")) == ([True], ["villager"])


@pytest.mark.parametrize(
    ("role", "seen", "is_wolf"),
    [
        ("cursed", "werewolf", True),
        ("hag", "werewolf", True),
        ("werekitten", "villager", False),
        ("traitor", "villager", False),
        ("minion", "minion", False),
        ("serial_killer", "serial_killer", False),
    ],
)
def test_a_player_is_inspected_as_he_seems_and_dies_as_he_is(role, seen, is_wolf):
    table = Table(f"wolf seer cop {role}").play(f"seer see {role}; cop check {role}; clock")
    assert (table.told("vision", "role"), table.told("checked", "wolf")) == ([seen], [is_wolf])
    assert table.play(f"{role} left").told("died", "shown") == [role]


def test_a_hag_may_block_a_wolf_but_not_choose_one_as_the_victim():
    table = Table("hag wolf", 5).play("hag block wolf")
    assert table.refusal("hag kill wolf") == "not_a_packmate"


@pytest.mark.parametrize(
    ("first", "second"), [*product(["heal v1", "poison v1"], ["done", "pass"])]
)
def test_done_ends_the_wait_and_keeps_the_orders_which_a_pass_drops(first, second):
    table = Table("wolf witch").play(f"wolf kill v2; witch {first}")
    assert table.awaited == ["witch"]
    assert not table.play(f"witch {second}").awaited
    assert ("v1" in table.play("clock").dead) == ((first, second) == ("poison v1", "done"))


def test_done_lets_a_wolf_skip_his_second_ability_or_leave_the_choice_to_the_pack():
    assert not Table("hag").play("hag kill v1; hag done").awaited
    assert not Table("wolf wolf", 5).play("wolf kill v1; wolf2 done").awaited
    assert "wolf" in Table("wolf wolf", 5).play("wolf2 done").awaited


def test_done_is_refused_by_day_and_with_a_question_open():
    table = Table("wolf witch", confirm=True).play("witch heal v1")
    assert table.refusal("witch done") == "answer_first"
    assert table.play("clock").refusal("witch done") == "only_at_night"


def test_retract_at_night_withdraws_the_orders_and_the_player_is_awaited_again():
    table = Table("wolf wolf", 5).play("wolf,wolf2 kill v1; wolf retract")
    assert (table.awaited[0], table.told("pack_withdrew", "to")) == ("wolf", ["wolf2"])
    assert table.refusal("wolf retract") == "no_order_given"
    assert table.play("wolf2 retract; clock").dead == set()


def test_an_ability_for_any_time_is_never_prompted_or_awaited():
    table = Table("wolf avenger").play("clock; clock; wolf pass")
    assert (table.told("prompted", "verbs")[:2], table.awaited) == ([("kill",), ("suspect",)], [])
