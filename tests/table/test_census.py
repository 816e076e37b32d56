"""`!stats` in a game is never false, and goes by nothing secret."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.club import ADMIN, SEVEN, Club
from tests.support.random_play import play, random_table, shipped_rulesets
from wolfbot.engine import game
from wolfbot.engine.view import public_view
from wolfbot.table.census.ranges import Range, census
from wolfbot.table.census.seen import seen_by_all

REVEALS = ("role", "role", "side", "none")


def assert_true_throughout(state, events, rng, is_dealt_by_the_rules=True):
    log, last = list(events), None
    for step in play(state, rng):
        log += step.events
        state = step.after
        moment = state.roles, state.alive, state.turn
        if state.phase == "over" or moment == last:
            continue
        last, left = moment, census(seen_by_all(public_view(state), log))
        living = Counter(state.roles[seat] for seat in state.alive)
        assert left, (state.seed, state.turn)
        ranges = {role: left.roles.get(role, Range(0, 0)) for role in {*living, *left.roles}}
        wrong = {r: (n, living[r]) for r, n in ranges.items() if not n.least <= living[r] <= n.most}
        assert not wrong, (state.seed, state.turn)
        assert left.wolves.least <= sum(map(state.is_wolf, state.alive)) <= left.wolves.most
        if is_dealt_by_the_rules:
            held = Counter(trait for seat in state.alive for trait in state.dealt[seat].traits)
            for trait, count in left.traits.items():
                announced = state.announced.traits.count(trait)
                assert count.least <= min(held[trait], announced) <= count.most


def shipped_game(name, seed):
    rng, ruleset = Random(seed), shipped_rulesets()[name]
    rules = replace(
        ruleset.rules,
        reveal_lynched=rng.choice(REVEALS),
        reveal_killed=rng.choice(REVEALS),
        announce=rng.choice(["roles", "roles", "assured", "wolves"]),
    )
    ruleset = replace(ruleset, rules=rules) if seed % 2 else ruleset
    assert_true_throughout(*game.start(ruleset, rng.choice(ruleset.sizes()[:12]), seed), rng)


def made_up_game(seed):
    ruleset, cards = random_table(rng := Random(seed), made_up=seed % 4 > 0)
    laid = tuple({trait for card in cards for trait in card.traits})
    row = replace(ruleset.setups[0], discard=0, traits=laid)  # true of these cards
    rules = replace(ruleset.rules, announce=rng.choice(["roles", "roles", "wolves"]))
    ruleset = replace(ruleset, setups=(row,), rules=rules)
    assert_true_throughout(*game.start(ruleset, cards, seed), rng, is_dealt_by_the_rules=False)


@pytest.mark.parametrize("name", shipped_rulesets())
def test_the_truth_is_in_range_throughout_games_of_every_shipped_ruleset(name):
    shipped_game(name, seed=len(name))


def test_the_truth_is_in_range_with_any_mix_of_roles_and_made_up_ones():
    for seed in range(16):
        made_up_game(seed)


def after_losing(names, cards, ruleset="pure", **rules):
    club = Club().deal(cards, ruleset, **rules)
    for name in names.split():
        club.say(ADMIN, f"!remove {name}")
    return club.say("zed", "!stats").partition("Left: ")[2]


TRAITOR = SEVEN | {
    "wes": "wolf",
    "wyn": "wolf",
    "gus": "traitor",
    "dan": "villager",
    "eve": "shaman",
}


@pytest.mark.parametrize(
    ("dead", "cards", "rules", "left"),
    [
        ("wes sam", SEVEN, {}, "1 wolf. By role: Werewolf 1, Guardian 1, Villager 3."),
        (
            "ann",
            SEVEN,
            {"reveal_killed": "side"},
            "2 wolves. By role: Werewolf 2, Seer 0-1, Guardian 0-1, Villager 2-3.",
        ),
        ("ann", SEVEN, {"reveal_killed": "none"}, "1-2 wolves."),
        ("ann bob wes", SEVEN, {"reveal_killed": "none"}, "1 wolf."),  # 0 or 2 would have ended it
        (
            "sam",
            SEVEN | {"gus": "apprentice"},
            {"ruleset": "classic"},
            "Werewolf 2, Seer 1, Villager 3.",
        ),
        ("ann", TRAITOR, {"ruleset": "lykos"}, "Traitor 0-1"),  # who dies as a villager
        ("wes wyn", TRAITOR, {"ruleset": "lykos"}, "1 wolf."),
    ],
)
def test_what_follows_from_the_deaths_is_worked_out(dead, cards, rules, left):
    assert left in after_losing(dead, cards, **rules)


@pytest.mark.parametrize(("dead", "left"), [("wes", "1"), ("ann", "0-1"), ("bob", "0-1")])
def test_an_announced_trait_is_in_doubt_once_someone_has_died_whom_it_fits(dead, left):
    cards = TRAITOR | {"bob": "villager+cursed_villager"}
    assert after_losing(dead, cards, "lykos").endswith(f"announced: Cursed Villager {left}.")


def test_a_new_wolf_whom_everyone_has_heard_of_is_counted():
    club = Club().deal(TRAITOR | {"gus": "lycan"}, "lycan")
    assert "Left: 2 wolves" in club.say("zed", "!stats")
    club.msg("wes", "kill gus")
    club.skip()
    assert "Left: 3 wolves" in (left := club.say("zed", "!stats")) and "Lycan" not in left


def test_a_traitor_who_must_have_turned_is_not_listed():
    assert "Traitor" not in after_losing("wes wyn", TRAITOR, "lykos")


@pytest.mark.parametrize(
    ("cards", "twin", "rules"),
    [
        (TRAITOR, {"ann": "traitor", "gus": "villager"}, {"ruleset": "lykos"}),
        (TRAITOR, {"bob": "villager+gunner", "sam": "seer+mayor"}, {"ruleset": "lykos"}),
        (SEVEN, {"ann": "werewolf", "wes": "villager"}, {"reveal_killed": "none"}),
        (SEVEN, {"ann": "seer", "sam": "villager"}, {"reveal_killed": "side"}),
        (SEVEN, {"gus": "warrior"}, {"ruleset": "blind", "announce": "wolves"}),
    ],
)
def test_twin_games_that_differ_only_in_secrets_get_the_same_answer(cards, twin, rules):
    answer = after_losing("ann", cards, **rules)
    assert answer and answer == after_losing("ann", cards | twin, **rules)
