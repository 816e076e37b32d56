"""Rows with `pack`, `one_of` and `draw`: how they are read, dealt and announced."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from tests.files.loading import assert_refused, load
from wolfbot.engine import game
from wolfbot.engine.dealing.deal import blind_draws_of, deal
from wolfbot.files import shipped
from wolfbot.files.ruleset import load_ruleset

POOLS = "pools: {helpers: [cop, witch, mayor], wolves: [hag, werekitten, wizard]}\n"


def row(text: str) -> str:
    return f"{POOLS}setups:\n  - {{players: 7, wolves: 2, {text}}}\n"


def casts(ruleset, players=7, count=600):
    def cast(cards):
        return " ".join(sorted({*map(str, cards)} - {"werewolf", "villager"}))

    return Counter(cast(deal(ruleset, players, seed).cards) for seed in range(count))


@pytest.mark.parametrize(
    "written", ["[2x seer]", "[2 x Seer]", "[seer x2]", "[{seer: 2}]", "{seer: 2}", "2× seer"]
)
def test_a_role_may_be_counted(tmp_path, written):
    assert load(tmp_path, row(f"roles: {written}")).setups[0].roles == ("seer", "seer")


def test_special_wolves_and_traits_are_among_the_wolves(tmp_path):
    ruleset = load(tmp_path, row("pack: [hag, wizard], roles: [minion]"))
    state, _ = game.start(ruleset, 7, 1)
    assert (sum(map(state.is_wolf, state.alive)), [*casts(ruleset, count=5)]) == (
        2,
        ["hag minion werewolf+wizard"],
    )
    assert (state.announced.roles, state.announced.villagers) == (("hag", "minion"), 4)


def test_a_draw_has_no_repeats_not_even_of_the_rows_own_roles(tmp_path):
    drawn = casts(load(tmp_path, row("draw: {helpers: 2}")))
    assert set(drawn) == set(map(" ".join, combinations(["cop", "mayor", "witch"], 2)))
    assert min(drawn.values()) > 160
    assert [*casts(load(tmp_path, row("roles: [cop], draw: {helpers: 2}")))] == ["cop mayor witch"]


def test_one_of_is_picked_by_weight_and_adds_to_the_row(tmp_path):
    written = "roles: [seer], one_of: [{roles: [cop], pack: [hag], weight: 3}, {}]"
    picked = casts(load(tmp_path, row(written)))
    assert set(picked) == {"cop hag seer", "seer"}
    assert 110 < picked["seer"] < 190


def test_every_shipped_ruleset_passes_the_checks_that_a_bot_spares_it():
    for name in shipped.files():
        assert load_ruleset(name) == shipped.ruleset(name)


@pytest.mark.parametrize("name", ["c9", "matrix6", "chaos"])
def test_the_announcement_gives_the_possibilities_and_never_the_pick(name):
    ruleset = load_ruleset(name)
    for size in ruleset.sizes():
        (told,) = {game.start(ruleset, size, seed)[0].announced for seed in range(20)}
        assert (told.villagers, bool(told.drawn or told.one_of)) == (None, True)
    assert ruleset.rules.night_waits_for == "everyone"


def test_chaos_can_deal_every_role():
    chaos = load_ruleset("chaos")
    deals = (deal(chaos, size, seed).cards for size in chaos.sizes() for seed in range(40))
    assert len({part for cards in deals for card in cards for part in card.parts}) == 45


def test_no_ally_loner_or_player_who_can_turn_wolf_is_a_sibling(tmp_path):
    written = row("roles: [lycan, minion, fool]") + "siblings: {chance: 1}"
    assert [*casts(load(tmp_path, written), count=30)] == ["fool lycan minion villager+sibling"]


def test_a_pool_that_is_left_out_is_the_first_releases(tmp_path):
    ruleset = load(tmp_path, row("roles: [cop]"))
    assert (len(ruleset.blind_pool), len(ruleset.ability_pool)) == (8, 4)


def test_the_draws_from_a_big_blind_pool_are_counted_and_not_listed(tmp_path):
    names = [f"r{number}" for number in range(150)]
    written = f"roles: { {name: {'team': 'village'} for name in names} }\nblind_pool: {names}\n"
    written += "assure: [[r3], [r70]]\nnever_together: [[r0, r149]]\n"
    ruleset = load(tmp_path, written + "setups: [{players: 40, wolves: 5, blind: 30}]")
    assert blind_draws_of(ruleset, ruleset.setups[0]).count == comb(148, 28) - comb(146, 26)
    assert {"r3", "r70"} < {card.role for card in deal(ruleset, 40, 1).cards}


@pytest.mark.parametrize(
    ("text", "cause", "mend"),
    [
        ("roles: [hag]", "lists hag in 'roles'", "'pack'"),
        ("pack: [minion]", "lists minion in 'pack'", "'roles'"),
        ("pack: [3x hag]", "3 special wolves to a pack of 2", "Raise 'wolves'"),
        ("pack: [hag], draw: {wolves: 2}", "3 special wolves", "Raise 'wolves'"),
        ("roles: [3x seer], draw: {helpers: 3}", "more cards (8) than seats (7)", "Remove"),
        ("draw: {helper: 1}", "no pool 'helper'", "'helpers'"),
        ("draw: {helpers: 4}", "can run out", "Add to the pool"),
        ("draw: [helpers]", "expected names with values", "{helpers: 1}"),
        ("one_of: [{wolves: 1}]", "a secret pick cannot change it", "in the row"),
        ("one_of: [{roles: [6x seer]}, {}]", "more cards (8)", "Remove"),
        ("one_of: [{roles: [angel]}]", "needs a gallows pause", "gallows: 20"),
        ("one_of: [{weight: 0}]", "never picked", "Raise"),
        ("one_of: [cop]", "part of a row", "{roles: [ROLE]}"),
        ("roles: [999999x seer]", "limit of 200", "fewer"),
    ],
)
def test_a_setup_that_cannot_work_is_refused(tmp_path, text, cause, mend):
    assert_refused(tmp_path, row(text), 3, cause, mend)
