"""A script with a seed must play the same in every release, so no draw may move."""

import pytest

from tests.engine.table import Table
from tests.files.loading import load
from wolfbot.engine.dealing.deal import deal

RULESET = """
blind_pool: [seer, investigator, guardian, assassin, warrior]
assure: [[seer, investigator]]
ability_pool: [wizard, fighter, unseen]
alpha_chance: 0.5
siblings: {min_players: 8, chance: 0.5}
pools: {helpers: [doctor, tracker, lookout], finders: [cop, hunter]}
setups:
  - {players: 8, wolves: 2, blind: 2, abilities: 1}
  - players: 7
    wolves: 1
    draw: {helpers: 1, finders: 1}
    one_of: [{roles: [mayor], weight: 3}, {roles: [prince]}, {pack: [hag]}]
"""


def test_a_seed_deals_the_same_cards(tmp_path):
    ruleset = load(tmp_path, RULESET)
    deals = [deal(ruleset, players, seed).cards for players in (7, 8) for seed in range(4)]
    assert [" ".join(map(str, cards)).replace("villager", "-") for cards in deals] == [
        "cop werewolf lookout - - - mayor",
        "lookout - werewolf mayor - hunter -",
        "mayor - doctor - werewolf - hunter",
        "- mayor werewolf cop - - doctor",
        "- werewolf guardian - werewolf+alpha+wizard - - seer",
        "assassin+sibling werewolf -+sibling - - werewolf+alpha+unseen seer -",
        "assassin werewolf -+sibling -+sibling seer werewolf+alpha+wizard - -",
        "- werewolf+wizard - werewolf investigator - assassin -",
    ]


def over_seeds(cards, moves, outcome, **rules):
    tables = (Table(cards, 6, seed=seed, **rules).play(moves) for seed in range(8))
    return " ".join(str(outcome(table)) for table in tables)


def the_dead(table):
    return "+".join(sorted(table.dead)) or "-"


def test_a_seed_picks_the_same_victim_for_a_pack_that_must_kill():
    assert over_seeds("wolf", "clock", the_dead, pack_may_pass=False) == "v6 v2 v3 v4 v2 v2 v1 v4"


@pytest.mark.parametrize(
    ("role", "move", "outcome", "wolves"),
    [
        ("survivalist", "awake", the_dead, "wolf3 wolf3 wolf3 wolf wolf3 wolf3 wolf wolf3"),
        (
            "investigator",
            "investigate investigator2",
            lambda t: t.told("watch", "wolf")[0],
            "wolf3 wolf2 wolf2 wolf3 wolf3 wolf wolf2 wolf2",
        ),
        (
            "lookout",
            "watch lookout2",
            lambda t: t.told("watched", "visitors")[0],
            "wolf3 wolf3 wolf wolf3 wolf2 wolf2 wolf3 wolf2",
        ),
    ],
)
def test_a_seed_picks_the_same_wolf(role, move, outcome, wolves):
    actor = f"{role}2" if role == "survivalist" else role
    moves = f"wolf,wolf2,wolf3 kill {role}2; {actor} {move}; clock"
    assert over_seeds(f"wolf wolf wolf {role} {role}", moves, outcome) == wolves


def test_a_seed_gives_a_chance_the_same_luck():
    roles = {"odd": {"abilities": [{"verb": "zap", "uses": 2, "do": "kill", "chance": 0.5}]}}
    moves = "odd zap v1; odd zap v2; clock; clock; odd zap v3; clock"
    assert over_seeds("wolf odd", moves, the_dead, roles=roles) == "v3 v2 v2 v2+v3 v2 - v2+v3 v3"
