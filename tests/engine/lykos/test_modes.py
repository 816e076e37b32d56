"""What each of lykos's modes deals, and how those with rules of their own end."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.engine.lykos.table import Game, shares
from tests.support.dealing import ruleset_called
from tests.support.shipped import LYKOS_MODES
from wolfbot.engine.dealing.deal import deal
from wolfbot.files.problems import Problems
from wolfbot.files.ruleset import load_with_library
from wolfbot.files.ruleset_warnings import ruleset_warnings

FACTS = yaml.safe_load(Path(__file__).with_name("casts.yaml").read_text())
FIRST_EIGHT = "death protection silence revealing desperation impatience pacifism influence"
FOR_WOLVES = (
    "protection silence impatience pacifism lycanthropy luck retribution misdirection deceit"
)
TOTEMS = {
    "shaman": dict.fromkeys(FIRST_EIGHT.split(), 1),
    "wolf_shaman": dict.fromkeys(FOR_WOLVES.split(), 1),
    "crazed_shaman": dict.fromkeys(
        f"{FIRST_EIGHT} {FOR_WOLVES} narcolepsy exchange pestilence".split(), 1
    ),
}


def test_there_are_nineteen_modes():
    assert sorted(LYKOS_MODES) == sorted([*FACTS, "lykos_random"])
    assert len(LYKOS_MODES) == 19


@pytest.mark.parametrize("mode", FACTS)
def test_a_mode_deals_its_cast_at_every_size(mode):
    facts, ruleset, cast = FACTS[mode], ruleset_called(mode), Counter()
    assert ruleset.sizes() == list(range(min(facts["casts"]), facts["most"] + 1))
    for size in ruleset.sizes():
        for name in facts["casts"].get(size, "").split():
            cast[name.lstrip("-")] += -1 if name.startswith("-") else 1
        either = {
            "+" * name.startswith("+") + each: name
            for name in +cast
            for each in name.lstrip("+").split("/")
        }
        spare = size - sum(count for name, count in cast.items() if not name.startswith("+"))
        for seed in range(6):
            cards = deal(ruleset, size, seed).cards
            dealt = [name for c in cards for name in (c.role, *(f"+{each}" for each in c.traits))]
            assert Counter(map(either.get, dealt, dealt)) == cast + Counter({facts["fill"]: spare})


@pytest.mark.parametrize("mode", FACTS)
def test_a_mode_draws_totems_by_its_weights(mode):
    for shaman, weights in (TOTEMS | FACTS[mode].get("totems", {})).items():
        pool = ruleset_called(mode).pool(f"{shaman}_totems")
        odds = {totem.removesuffix("_totem"): pool.count(totem) / len(pool) for totem in pool}
        assert odds == pytest.approx({k: n / sum(weights.values()) for k, n in weights.items()})


def holders(mode, size, trait, seeds=60):
    deals = (deal(ruleset_called(mode), size, seed).cards for seed in range(seeds))
    return [card for cards in deals for card in cards if trait in card.traits]


def test_templates_go_only_to_those_whom_they_fit():
    def roles(*where):
        return {card.role for card in holders(*where, seeds=200)}

    assert roles("lykos", 9, "cursed_villager") == {
        *("villager", "shaman", "harlot", "traitor", "crazed_shaman")
    }
    assert roles("aleatoire", 14, "gunner") == {
        *("villager", "seer", "shaman", "vengeful_ghost", "guardian_angel")
    }
    assert roles("aleatoire", 17, "assassin") == {"villager", "vengeful_ghost", "hag", "hunter"}
    assert roles("sleepy", 21, "gunner") == {"village_drunk"}
    assert roles("sleepy", 21, "hunter") == {"monster"}
    assert {str(card) for card in holders("kaboom", 10, "oracle")} == {"wolf+oracle"}


def test_one_gun_in_five_is_a_sharpshooters():
    assert len(holders("lykos", 21, "sharpshooter", 400)) == pytest.approx(80, abs=22)


def test_masquerades_shaman_is_a_further_wolf_half_of_the_time():
    ruleset = ruleset_called("masquerade")
    packs = shares(lambda seed: sum(map(ruleset.book.is_wolf, deal(ruleset, 16, seed).cards)))
    assert packs == pytest.approx({3: 0.5, 4: 0.5}, abs=0.08)


def test_random_deals_a_killer_and_any_roles_but_never_a_won_game():
    ruleset, seen = ruleset_called("lykos_random"), set()
    for size in ruleset.sizes():
        for seed in range(12):
            roles = [card.role for card in deal(ruleset, size, 100 * size + seed).cards]
            tags = Counter(tag for role in roles for tag in ruleset.book[role].tags)
            assert len(roles) == size > 2 * (tags["counted"] + roles.count("vampire"))
            assert tags["killer"]
            seen.update(roles)
    assert len(seen) == 53
    assert seen.isdisjoint({"villager", "cultist", "thrall", "amnesiac"})


def test_in_evilvillage_numbers_do_not_win_for_the_wolves_but_the_last_villagers_death_does():
    table = Game("wolf hunter seer", mode="evilvillage").play("seer see v1; wolf kill seer; clock")
    assert (table.told("vision", "role"), table.phase) == (["cultist"], "day")
    assert table.lynch("hunter").result[0] == "wolves"
    both = Game("wolf hunter", mode="evilvillage").play("wolf kill hunter; hunter kill wolf; clock")
    assert both.result == ("nobody", [])


def test_in_guardian_a_guard_holds_off_parity_and_the_demoniac_steals_nothing():
    table = Game("wolf wolf bodyguard", 2, "guardian").play("wolf kill v1; clock")
    assert table.phase == "day"
    assert table.lynch("bodyguard").result[0] == "wolves"
    assert Game("wolf demoniac", 4, "guardian").play("clock").lynch("wolf").result[0] == "village"


def test_in_rapidfire_everyone_wins_if_all_die():
    table = Game("wolf mad_scientist master_of_teleportation", 0, "rapidfire")
    assert table.play("wolf kill mad_scientist; clock").result == ("everyone", table.names)


def test_in_valentines_one_chain_of_all_the_living_wins():
    table = Game("wolf matchmaker matchmaker", 1, "valentines")
    table.play("matchmaker match matchmaker wolf; matchmaker2 match matchmaker2 wolf")
    assert table.play("wolf kill v1; clock").result == ("lovers", table.names[:3])


def test_in_sleepy_the_priests_death_turns_a_seer_two_times_in_five_and_then_the_traitor_too():
    def turned(seed):
        table = Game("wolf traitor priest seer", 6, "sleepy", seed).play("wolf kill priest; clock")
        return table.role("seer"), table.role("traitor")

    expected = {("doomsayer", "monster"): 0.4, ("seer", "traitor"): 0.6}
    assert shares(turned) == pytest.approx(expected, abs=0.08)


def test_sleepys_dullahan_has_a_shorter_list_with_no_wolf():
    for seed in range(10):
        listed = Game("wolf werecrow dullahan", 7, "sleepy", seed).having("listed")
        assert len(listed) == 3
        assert all(name.startswith("v") for name in listed)


def test_an_admin_who_extends_a_mode_is_warned_only_of_his_own_roles(tmp_path):
    (path := tmp_path / "house.yaml").write_text("extends: lykos\nroles: {baker: {tags: safe}}")
    ruleset, library = load_with_library(str(path), Problems())
    (warning,) = ruleset_warnings(ruleset, library.of_a_shipped_set(ruleset.roles))
    assert warning.startswith("no row deals baker")
