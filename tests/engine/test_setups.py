"""Rows with secret picks: what they may deal, and what is announced of them."""

import pytest

from tests.files.loading import load
from tests.support.roles import card
from wolfbot.engine import game
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.events import Drawn, Possibility

LISTS = """
blind_pool: [seer, cop, guardian]
ability_pool: [wizard, fighter]
pools: {helpers: [doctor, tracker, lookout], unused: [prince]}
"""


@pytest.fixture
def ruleset(tmp_path):
    return lambda row, more="": load(tmp_path, f"{LISTS}{more}\nsetups: [{{players: 9, {row}}}]")


def parts_dealt(ruleset, seed):
    parts = [part for each in deal(ruleset, 9, seed).cards for part in each.parts]
    return sorted(part for part in parts if part not in ("werewolf", "villager"))


def test_a_pick_adds_to_all_that_its_row_has(tmp_path):
    own = "roles: [mayor], pack: [hag], blind: 1, draw: {helpers: 1}, abilities: 1"
    pick = "{roles: [hunter], pack: [werekitten], blind: 2, draw: {helpers: 2}, abilities: 1}"
    rules = load(
        tmp_path, f"{LISTS}setups: [{{players: 12, wolves: 2, {own}, one_of: [{pick}, {pick}]}}]"
    )
    assert {part for each in deal(rules, 12, 1).cards for part in each.parts} == {
        *("mayor", "hunter", "hag", "werekitten", "wizard", "fighter", "villager"),
        *("seer", "cop", "guardian", "doctor", "tracker", "lookout"),
    }


@pytest.mark.parametrize(
    ("row", "more", "roles"),
    [
        ("roles: [mayor]", "", "mayor"),
        ("pack: [hag]", "alpha_chance: 0.5", "alpha hag"),
        ("blind: 1", "", "cop guardian seer"),
        ("abilities: 1", "siblings: {chance: 0.5}", "fighter sibling wizard"),
        ("draw: {helpers: 1}", "", "doctor lookout tracker"),
        ("one_of: [{roles: [mayor]}, {blind: 1}]", "", "cop guardian mayor seer"),
    ],
)
def test_the_roles_that_can_be_dealt_are_those_that_are(ruleset, row, more, roles):
    rules = ruleset(f"wolves: 2, {row}", more)
    assert sorted(rules.dealable_roles - {"werewolf", "villager"}) == roles.split()
    assert {part for seed in range(40) for part in parts_dealt(rules, seed)} == set(roles.split())


def test_a_trait_that_a_row_names_lies_on_a_wolf_who_then_draws_no_other(ruleset):
    rules = ruleset("wolves: 2, pack: [wizard], abilities: 1")
    for seed in range(10):
        wolves = {str(each) for each in deal(rules, 9, seed).cards} - {"villager"}
        assert wolves == {"werewolf+wizard", "werewolf+fighter"}


def test_no_siblings_are_dealt_where_one_could_be_made_a_wolf(ruleset):
    biter = "roles: {biter: {abilities: [{verb: bite, do: {become: lycan}}]}}"
    rules = ruleset("wolves: 2, roles: [biter]", f"siblings: {{chance: 1}}\n{biter}")
    assert parts_dealt(rules, 1) == ["biter"]


BITERS = """
siblings: {chance: 1}
roles:
  biter: {abilities: [{verb: bite, do: {become: werewolf}}]}
  heir: {abilities: [{when: {died: seer}, do: {become: biter}}]}
  patron: {abilities: [{verb: teach, do: {become: biter}}]}
  rabid: {trait: true, pack: true, abilities: [{verb: bite, do: {become: werewolf}}]}
  tutor: {abilities: [{verb: teach, do: {become: seer}}]}
"""


@pytest.mark.parametrize(
    ("row", "siblings"),
    [
        ("roles: [seer, heir]", 0),
        ("roles: [patron]", 0),
        ("pack: [rabid]", 0),
        ("abilities: 1", 0),
        ("roles: [tutor]", 2),
    ],
)
def test_nor_where_the_bite_is_a_traits_or_comes_with_a_later_role(tmp_path, row, siblings):
    setups = f"ability_pool: [rabid]\nsetups: [{{players: 9, wolves: 2, {row}}}]"
    assert parts_dealt(load(tmp_path, BITERS + setups), 1).count("sibling") == siblings


def test_a_size_that_no_row_has_is_not_dealt_but_has_a_nearest(tmp_path):
    rules = load(tmp_path, "setups: [{players: 5-6, wolves: 1}, {players: 10, wolves: 2}]")
    assert [rules.nearest_size(players) for players in (0, 7, 9, 30)] == [5, 6, 10, 10]
    with pytest.raises(ValueError, match="no setup for 7 players"):
        deal(rules, 7, 1)


@pytest.mark.parametrize(
    ("cards", "aside"),
    [("wolf seer", ("werewolf", "villager")), ("wolf wolf", ("villager", "seer")), ("cop cop", ())],
)
def test_with_a_scripts_cards_what_is_left_of_the_deck_is_put_aside(ruleset, cards, aside):
    rules = ruleset("wolves: 2, roles: [seer], discard: 2")
    state, _ = game.start(rules, list(map(card, cards.split() + ["villager"] * 7)), 1)
    assert sorted(state.aside) == sorted(aside)


@pytest.mark.parametrize(
    ("row", "level", "phrases", "villagers"),
    [
        ("roles: []", "roles", "table no_roles", 7),
        ("roles: [seer], pack: [hag]", "roles", "table roles", 6),
        ("roles: [seer], traits: [mayor]", "roles", "table roles traits", 6),
        ("roles: [seer], traits: [mayor]", "assured", "table roles traits", 6),
        ("roles: [seer], traits: [mayor]", "wolves", "table secret", None),
        ("pack: [wizard], abilities: 1", "roles", "table no_roles", 7),
        ("blind: 2", "roles", "table roles", 5),
        ("blind: 2", "assured", "table blind promised", 5),
        ("roles: [cop], blind: 1", "assured", "table roles blind", 5),
        ("blind: 2", "wolves", "table secret", None),
        ("draw: {helpers: 1}", "roles", "table drawn", None),
        ("draw: {helpers: 1}", "wolves", "table secret", None),
        ("one_of: [{roles: [mayor]}, {roles: []}]", "roles", "table one_of", None),
        ("discard: 2", "wolves", "deck no_roles out", 9),
        ("blind: 2, discard: 1", "roles", "deck roles out", 6),
    ],
)
def test_the_announcement_says_as_much_as_the_ruleset_allows(
    ruleset, row, level, phrases, villagers
):
    rules = ruleset(f"wolves: 2, {row}", f"assure: [[seer, cop]]\nrules: {{announce: {level}}}")
    told = game.start(rules, 9, 1)[0].announced
    assert told.phrases() == [f"announced.{each}" for each in phrases.split()]
    assert (told.wolves, told.villagers, told.peace) == (2, villagers, "discard" in row)


def test_a_secret_pick_is_announced_less_the_roles_that_are_named_anyway(ruleset):
    picks = "{roles: [tracker], draw: {helpers: 1}, traits: [mayor]}, {roles: [cop], blind: 1}"
    rules = ruleset(f"wolves: 2, roles: [doctor], one_of: [{picks}, {{roles: [cop], blind: 1}}]")
    assert game.start(rules, 9, 1)[0].announced.one_of == (
        Possibility(("tracker",), (Drawn(1, ("lookout",)),), ("mayor",)),
        Possibility(("cop",), (Drawn(1, ("seer", "guardian")),)),
    )
