"""Frequencies are counted over fixed seeds, and allowed four standard deviations."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from math import sqrt

import pytest
from msgspec.structs import replace

from tests.engine.table import Table
from tests.support.random_play import shipped_rulesets
from tests.support.roles import BOOK, card, with_every_role
from wolfbot.engine import game
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.language.ruleset import Row, Rules, Ruleset, Siblings, Sizes, Timers

PURE, BLIND, WITCH_HUNT = (shipped_rulesets()[name] for name in ("pure", "blind", "witch_hunt"))
FINDERS = {"seer", "investigator"}
POOL = FINDERS | {"guardian", "assassin", "warrior", "angel", "survivalist", "silver_bullet"}
ABILITIES = {"wizard", "fighter", "unseen", "stealthy"}

# From, to, wolves, named roles, blind roles, wolf abilities.
SETUPS = {
    "pure": [
        (5, 6, 1, ["seer"], 0, 0),
        (7, 9, 2, ["seer", "guardian"], 0, 0),
        (10, 15, 3, ["seer", "guardian"], 0, 0),
        (16, 17, 4, ["seer", "guardian"], 0, 0),
    ],
    "blind": [
        (5, 6, 1, ["seer"], 0, 0),
        (7, 8, 2, ["seer", "guardian"], 0, 0),
        (9, 9, 2, ["seer"], 2, 0),
        (10, 13, 3, [], 3, 1),
        (14, 15, 4, [], 4, 1),
        (16, 17, 5, [], 5, 2),
    ],
    "basic": [(4, 17, 1, [], 0, 0)],
    "doctor": [(4, 17, 1, ["doctor", "hunter"], 0, 0)],
}


@cache
def deals(ruleset, players, count=1500):
    return [deal(ruleset, players, seed).cards for seed in range(count)]


def holders(cards, part):
    return [seat for seat, held in enumerate(cards) if part in held.parts]


def special_roles(cards):
    return frozenset(held.role for held in cards) - {"werewolf", "villager"}


def assert_share(outcomes, chance):
    outcomes = list(outcomes)
    spread = sqrt(len(outcomes) * chance * (1 - chance))
    assert abs(sum(outcomes) - len(outcomes) * chance) <= 4 * spread


def assert_uniform(outcomes, possible):
    counts = Counter(outcomes)
    assert set(counts) == set(possible)
    expected, freedom = counts.total() / len(counts), len(counts) - 1
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_square < freedom + 4 * sqrt(2 * freedom) + 4


def announcement(ruleset, players, seed=0, **rules):
    ruleset = replace(ruleset, rules=replace(ruleset.rules, **rules))
    return game.start(ruleset, players, seed)[1][0]


@pytest.mark.parametrize(
    ("name", "least", "rules", "gallows"),
    [
        ("pure", 5, ("by_count", "half", "role", "role", "roles", True, "everyone", "side"), 0),
        ("blind", 5, ("by_count", "half", "side", "side", "assured", True, "everyone", "side"), 20),
        (
            "basic",
            4,
            ("night", "plurality", "role", "role", "roles", False, "everyone", "survivors"),
            0,
        ),
        (
            "doctor",
            4,
            ("night", "majority", "none", "role", "roles", False, "everyone", "survivors"),
            0,
        ),
        (
            "witch_hunt",
            4,
            ("night", "majority", "none", "role", "roles", False, "everyone", "survivors"),
            0,
        ),
    ],
)
def test_each_ruleset_has_its_sizes_rules_and_timers(name, least, rules, gallows):
    ruleset = shipped_rulesets()[name]
    keys = [key for key in Rules.__struct_fields__ if key != "confirm"][: len(rules)]
    assert ruleset.sizes() == list(range(least, 18))
    assert ruleset.rules == Rules(confirm=True, **dict(zip(keys, rules, strict=True)))
    assert ruleset.timers == Timers(day=300, night=120, night_min=20, gallows=gallows)


@pytest.mark.parametrize("name", SETUPS)
def test_each_size_is_dealt_as_its_row_says(name):
    for least, most, wolves, named, blind, abilities in SETUPS[name]:
        for players in range(least, most + 1):
            for cards in deals(shipped_rulesets()[name], players, 25):
                roles = Counter(held.role for held in cards)
                villagers = players - wolves - len(named) - blind
                promised = Counter(named) + Counter(werewolf=wolves, villager=villagers)
                traits = [trait for held in cards for trait in held.traits]
                assert (len(cards), roles >= promised) == (players, True)
                assert (roles - promised).total() == len((roles - promised).keys() & POOL) == blind
                assert sum(trait in ABILITIES for trait in traits) == abilities
                assert name == "blind" or not traits


def test_a_row_may_name_a_role_more_than_once():
    ruleset = with_every_role(Ruleset((Row(Sizes(5, 5), 1, ("seer", "seer")),)))
    assert len(holders(deal(ruleset, 5, 0).cards, "seer")) == 2


@pytest.mark.parametrize("players", range(4, 18))
def test_a_witch_hunt_puts_two_cards_of_its_deck_aside(players):
    dealt = [deal(WITCH_HUNT, players, seed) for seed in range(400)]
    deck = Counter(werewolf=1, doctor=1, hunter=1, villager=players - 1)
    for each in dealt:
        assert len(each.aside) == 2
        assert Counter([*(held.role for held in each.cards), *each.aside]) == deck
    for role in ("werewolf", "doctor", "hunter"):
        assert_share((role not in each.aside for each in dealt), players / (players + 2))


def test_D1_every_assignment_of_cards_to_seats_is_equally_likely():
    seatings = (tuple(held.role for held in cards) for cards in deals(PURE, 5))
    assert_uniform(seatings, permutations(["werewolf", "seer", *["villager"] * 3]))


@pytest.mark.parametrize("part", ["werewolf", "seer", "angel", "alpha", "wizard", "sibling"])
def test_D1_no_seat_is_favoured_for_any_role_or_trait(part):
    seats = (seat for cards in deals(BLIND, 12) for seat in holders(cards, part))
    assert_uniform(seats, range(12))


def test_D1_the_seed_alone_decides_the_deal():
    assert game.start(BLIND, 17, 2**100) == game.start(BLIND, 17, 2**100)
    assert deal(BLIND, 17, 2**100) != deal(BLIND, 17, 2**101)


def test_D2_blind_roles_come_from_the_pool_without_repeats_less_those_named():
    wholly_blind = replace(BLIND, assure=(), never_together=())
    drawn = (special_roles(cards) - {"seer"} for cards in deals(wholly_blind, 9))
    assert_uniform(drawn, map(frozenset, combinations(POOL - {"seer"}, 2)))


@pytest.mark.parametrize(
    ("changes", "is_allowed"),
    [
        ({}, lambda roles: len(roles & FINDERS) == 1),
        ({"assure": ()}, lambda roles: len(roles & FINDERS) <= 1),
        ({"never_together": ()}, lambda roles: len(roles & FINDERS) >= 1),
        (
            {"assure": (*BLIND.assure, ("guardian",))},
            lambda roles: len(roles & FINDERS) == 1 and "guardian" in roles,
        ),
    ],
)
def test_D3_every_set_that_meets_both_lists_is_equally_likely(changes, is_allowed):
    drawn = map(special_roles, deals(replace(BLIND, **changes), 12))
    assert_uniform(drawn, filter(is_allowed, map(frozenset, combinations(POOL, 3))))


def test_D3_a_role_that_the_row_names_counts_for_both_lists():
    assert set().union(*map(special_roles, deals(BLIND, 9, 200))) == POOL - {"investigator"}


def test_D3_neither_list_binds_a_row_without_blind_roles():
    strict = replace(BLIND, assure=(("angel",),), never_together=(("seer", "guardian"),))
    assert special_roles(deal(strict, 7, 0).cards) == {"seer", "guardian"}


def test_D4_abilities_are_drawn_without_repeats_one_a_wolf():
    drawn = []
    for cards in deals(BLIND, 16):
        gifted = [held for held in cards if ABILITIES.intersection(held.traits)]
        assert [BOOK.is_wolf(held) for held in gifted] == [True, True]
        drawn.append(frozenset(t for held in gifted for t in held.traits if t != "alpha"))
    assert_uniform(drawn, map(frozenset, combinations(ABILITIES, 2)))


def test_D4_abilities_take_no_regard_of_the_villages_roles():
    seerless = [cards for cards in deals(BLIND, 12) if not holders(cards, "seer")]
    for ability in ABILITIES:
        assert_share((bool(holders(cards, ability)) for cards in seerless), 1 / 4)


@pytest.mark.parametrize(("players", "chance"), [(6, 0), (7, 0.5), (16, 0.5)])
def test_D5_half_of_the_packs_of_two_or_more_have_one_alpha(players, chance):
    alphas = [[held for held in cards if "alpha" in held.traits] for cards in deals(BLIND, players)]
    assert all([BOOK.is_wolf(held) for held in each] in ([], [True]) for each in alphas)
    assert_share(map(bool, alphas), chance)


def test_D5_the_alpha_is_as_likely_as_any_wolf_to_hold_an_ability():
    alphas = [held for cards in deals(BLIND, 12) for held in cards if "alpha" in held.traits]
    assert_share((len(held.traits) == 2 for held in alphas), 1 / 3)


@pytest.mark.parametrize(("players", "chance"), [(9, 0), (10, 0.5), (16, 0.5)])
def test_D6_half_of_the_tables_of_ten_or_more_have_two_siblings_who_are_no_wolves(players, chance):
    kin = [[held for held in cards if "sibling" in held.traits] for cards in deals(BLIND, players)]
    assert all([BOOK.is_wolf(held) for held in each] in ([], [False, False]) for each in kin)
    assert_share(map(bool, kin), chance)


def test_D6_a_ruleset_may_ask_for_more_siblings():
    ruleset = replace(BLIND, siblings=Siblings(chance=1, size=4))
    assert {len(holders(cards, "sibling")) for cards in deals(ruleset, 5, 20)} == {4}


def test_D6_siblings_learn_who_the_others_are_but_not_their_roles():
    table = Table("wolf seer+sibling doctor+sibling hunter+sibling", 1)
    assert table.told("dealt", "siblings") == [(), (2, 3), (1, 3), (1, 2), ()]
    other_roles = Table("wolf seer+sibling hunter+sibling doctor+sibling", 1)
    assert table.heard_by("seer") == other_roles.heard_by("seer")


def test_D7_everyone_learns_his_own_card_in_private():
    assert Table("wizard seer", 1).told("dealt", "to", "card") == [
        ("wizard", card("wizard")),
        ("seer", card("seer")),
        ("v1", card("villager")),
    ]


def test_D7_only_wolves_learn_the_pack_its_alpha_and_its_abilities():
    packs = Table("wolf alpha+unseen seer+sibling doctor+sibling", 1).told("dealt", "pack")
    known = [[(mate.player, mate.card) for mate in pack] for pack in packs]
    assert known == [[(1, card("alpha+unseen"))], [(0, card("wolf"))], [], [], []]


def test_D8_announce_roles_adds_the_village_roles_dealt():
    for seed, cards in enumerate(deals(BLIND, 12, 20)):
        told = announcement(BLIND, 12, seed, announce="roles")
        assert (told.to, told.wolves, set(told.roles)) == (None, 3, special_roles(cards))


def test_D8_announce_assured_adds_only_what_is_promised():
    nine, twelve = announcement(BLIND, 9), announcement(BLIND, 12)
    assert (nine.wolves, nine.roles, nine.promised, nine.blind) == (2, ("seer",), (), 2)
    assert (twelve.roles, twelve.promised, twelve.blind) == ((), (("seer", "investigator"),), 3)


def test_D8_announce_wolves_adds_nothing():
    told = announcement(BLIND, 9, announce="wolves")
    assert (told.wolves, told.roles, told.promised) == (2, (), ())
    assert (told.blind, told.villagers) == (0, None)


@pytest.mark.parametrize("level", ["roles", "assured", "wolves"])
def test_D8_with_cards_put_aside_the_deck_is_announced_whatever_was_dealt(level):
    (told,) = {announcement(WITCH_HUNT, 4, seed, announce=level) for seed in range(40)}
    assert (told.wolves, told.roles, told.villagers, told.out) == (1, ("doctor", "hunter"), 3, 2)


@pytest.mark.parametrize("level", ["roles", "assured", "wolves"])
def test_D8_the_announcement_betrays_no_seat_alpha_ability_or_sibling(level):
    forced = replace(BLIND, blind_pool=("seer", "angel", "warrior"))
    assert len({announcement(forced, 12, seed, announce=level) for seed in range(40)}) == 1


def test_D8_an_assured_announcement_betrays_no_blind_role():
    assert len({announcement(BLIND, 17, seed) for seed in range(40)}) == 1


@pytest.mark.parametrize(
    ("first_phase", "players", "phase"),
    [("by_count", 5, "night"), ("by_count", 6, "day"), ("night", 6, "night"), ("day", 5, "day")],
)
def test_D9_by_count_starts_odd_tables_at_night_and_even_ones_by_day(first_phase, players, phase):
    assert Table("wolf", players - 1, first_phase=first_phase).phase == phase


def test_no_wolf_gets_two_abilities_when_a_row_asks_for_more_than_it_has_wolves():
    ruleset = replace(BLIND, setups=(Row(Sizes(7, 7), wolves=2, abilities=3),))
    for cards in deals(ruleset, 7, 20):
        gifted = [held for held in cards for trait in held.traits if trait in ABILITIES]
        assert len(set(gifted)) == len(gifted) == 2
