"""What rests on chance in lykos's roles: guns, draws, and the choices made for the idle."""

import math

import pytest

from tests.engine.lykos.table import Game, shares, with_totem
from tests.support.dealing import ruleset_called


def near(odds):
    return pytest.approx({key: share for key, share in odds.items() if share}, abs=0.075)


def shot(shooter, target="villager", mode="lykos", seed=1):
    table = Game(f"{shooter} {target} wolf", 6, mode, seed).play("clock")
    gun, mark = table.names[:2]
    table.play(f"{gun} shoot {mark}")
    if table.dead:
        return "burst" if gun in table.dead else "killed"
    return "wounded" if table.absent else "missed"


@pytest.mark.parametrize(
    ("shooter", "mode", "hit", "deadly", "burst"),
    [
        ("seer+gunner", "lykos", 0.75, 0.2, 0.05),
        ("village_drunk+gunner", "lykos", 0.5, 0.05, 0.1),
        ("village_drunk+sharpshooter", "lykos", 0.75, 0.85, 0.05),
        ("wolf_gunner", "lykos", 0.7, 0.6, 0),
        ("seer+gunner", "drunkfire", 0.5, 0.8, 0.1),
        ("village_drunk+gunner", "drunkfire", 0.25, 0.65, 0.15),
        ("gunner", "mad", 0.75, 0.2, 0.05),
    ],
)
def test_a_gun_has_its_odds(shooter, mode, hit, deadly, burst):
    odds = {"killed": hit * deadly, "wounded": hit * (1 - deadly)}
    odds |= {"burst": (1 - hit) * burst, "missed": (1 - hit) * (1 - burst)}
    assert shares(lambda seed: shot(shooter, mode=mode, seed=seed), 200) == near(odds)


@pytest.mark.parametrize(
    ("shooter", "target", "outcomes"),
    [
        ("seer+sharpshooter", "villager", "killed"),
        ("seer+sharpshooter", "werekitten", "missed"),
        ("seer+sharpshooter", "tough_wolf", "wounded"),
        ("seer+sharpshooter", "succubus", "wounded"),
        ("seer+sharpshooter", "blessed_villager", "missed"),
        ("wolf_gunner", "traitor", "missed"),
        ("wolf_gunner", "vengeful_ghost", "killed missed"),
        ("seer+gunner", "wolf_cub", "killed missed"),
    ],
)
def test_what_a_bullet_does_depends_on_whom_it_meets(shooter, target, outcomes):
    assert {shot(shooter, target, seed=seed) for seed in range(15)} - {"burst"} == {
        *outcomes.split()
    }


@pytest.mark.parametrize(
    ("card", "share", "times"),
    [
        ("seer+gunner", 0.12, 1),
        ("seer+sharpshooter", 0.06, 1),
        ("wolf_gunner", 0.06, 1),
        ("village_drunk+gunner", 0.12, 3),
        ("village_drunk+sharpshooter", 0.06, 3),
        ("doctor", 0.135, 1),
    ],
)
def test_bullets_and_doses_go_by_the_size_of_the_table(card, share, times):
    for size in range(6, 25):
        table = Game(f"{card} wolf", size - 2).play("clock")
        (option,) = table.view(table.names[0]).options
        assert option.uses_left == times * math.ceil(share * size)


@pytest.mark.parametrize("bullets", [1, 2])
def test_a_gunner_whom_the_pack_kills_may_shoot_back_and_a_wolf_takes_any_bullet_left(bullets):
    def night(seed):
        table = Game("wolf wolf seer+gunner", 3 + 2 * bullets, seed=seed)
        table.play("wolf kill seer; clock")
        return len(table.dead) == 2, bool(table.having("stolen_gun") - table.dead)

    assert shares(night) == near({(True, bullets == 2): 0.25, (False, True): 0.75})


def test_a_wolf_gets_a_bullet_from_each_gunner():
    def bullets(seed):
        table = Game("wolf seer+gunner oracle+gunner", 4, seed=seed).play("wolf kill seer; clock")
        if table.phase == "day":
            table.play("clock; wolf kill oracle; clock")
        return sum(count for _, count in table.view("wolf").uses_left)

    assert set(map(bullets, range(15))) == {0, 2}


def test_no_wolf_gets_the_gun_of_a_gunner_who_is_lynched():
    assert not Game("wolf seer+gunner").play("clock").lynch("seer").having("stolen_gun")


def test_the_wolves_chat_notices_a_detective_two_times_in_five():
    def is_noticed(seed):
        table = Game("wolf traitor detective", seed=seed).play("clock; detective id traitor")
        assert (table.told("vision", "role"), table.lines("v1")) == (["traitor"], [])
        return "detective_noticed" in table.lines("traitor")

    assert shares(is_noticed) == near({True: 0.4, False: 0.6})


def test_a_fallen_angel_passes_every_shield_and_kills_the_guardian_angel_half_of_the_time():
    def dead(seed):
        table = Game("fallen_angel guardian_angel bodyguard blessed_villager", seed=seed)
        table.play("guardian_angel,bodyguard guard blessed_villager")
        table.play("fallen_angel kill blessed_villager; clock")
        assert {"bodyguard", "blessed_villager"} <= table.dead
        return len(table.dead)

    assert shares(dead) == near({2: 0.5, 3: 0.5})


def test_a_tie_in_the_pack_is_drawn_by_lot():
    def victim(seed):
        return Game("wolf wolf", seed=seed).play("wolf kill v1; wolf2 kill v2; clock").dead.pop()

    assert shares(victim) == near({"v1": 0.5, "v2": 0.5})


def test_an_amnesiac_can_remember_any_role_but_a_plain_one_a_template_or_a_win_stealer():
    book, pool = ruleset_called("lykos").book, ruleset_called("lykos").pool("forgotten_roles")
    left_out = {r.id for r in book.roles.values() if not r.trait} - set(pool) - {"werewolf"}
    assert len(pool) == len(set(pool)) == 47
    assert left_out == {
        *("villager", "cultist", "thrall", "amnesiac", "vampire"),
        *("fool", "monster", "demoniac", "piper", "succubus"),
    }


def test_an_amnesiac_is_read_by_the_role_to_come_and_has_it_from_the_third_dusk():
    table = Game("wolf amnesiac augur seer sorcerer", forgotten_roles="wolf_mystic")
    assert table.view("amnesiac").card.role == "villager"
    table.play("augur,seer see amnesiac; sorcerer observe amnesiac; clock; clock; clock")
    assert (table.lines("augur"), table.lines("sorcerer")) == (["aura_red"], ["no_spy"])
    assert (table.told("vision", "role"), table.role("amnesiac")) == (["villager"], "amnesiac")
    assert table.play("clock").role("amnesiac") == "wolf_mystic"
    assert table.last("safe_count").count == 2


def test_a_clone_takes_an_amnesiacs_role_to_come_and_a_revealing_totem_wakes_it():
    table = Game("wolf amnesiac clone", forgotten_roles="hunter")
    assert table.play("clone clone amnesiac; wolf kill amnesiac; clock").role("clone") == "hunter"
    table = with_totem("revealing", "amnesiac", "amnesiac", forgotten_roles="hunter")
    assert table.lynch("amnesiac").role("amnesiac") == "hunter"


def test_a_dullahans_list_grows_with_the_table():
    for size in range(6, 25):
        listed = Game("wolf dullahan", size - 2, seed=size).having("listed")
        assert len(listed - {"dullahan"}) == math.ceil(8.1 * math.log10(size) - 5)


def test_a_dullahan_kills_from_his_list_takes_one_along_and_wins_once_all_on_it_are_dead():
    tables = (Game("wolf dullahan", 5, seed=seed) for seed in range(20))
    table = next(each for each in tables if each.having("listed") == {"wolf", "v1"})
    assert table.refusal("dullahan kill v2") == "not_that_player"
    table.play("dullahan kill v1; wolf kill dullahan; clock")
    assert table.result == ("village", ["dullahan", "v1", "v2", "v3", "v4", "v5"])


def test_a_doomsayer_foresees_one_of_three_fates_alike():
    def fate(seed):
        return Game("doomsayer", seed=seed).play("doomsayer see v1").last("foreseen").that

    assert shares(fate) == near(dict.fromkeys(("doomed", "moonstruck", "sickened"), 1 / 3))


def test_each_fate_comes_true():
    def foreseen(fate):
        return Game("doomsayer seer", fates=fate).play("doomsayer see seer; clock")

    assert foreseen("doomed").dead == {"seer"}
    assert (
        foreseen("moonstruck").play("clock; doomsayer kill seer; clock").role("seer") == "doomsayer"
    )
    sick = foreseen("sickened")
    assert sick.refusal("seer vote v1") == "absent"
    assert sick.play("clock").refusal("seer see v1") == "silenced"
    assert sick.play("doomsayer kill seer; clock; clock").refusal("doomsayer kill v1") == "not_now"


@pytest.mark.parametrize(("totem", "holder"), [("luck", "v2"), ("misdirection", "seer")])
def test_luck_and_misdirection_send_a_power_to_either_neighbour(totem, holder):
    def seen(seed):
        table = with_totem(totem, holder, "seer", seed=seed).play("clock; seer see v2")
        return table.told("vision", "target")[0]

    assert shares(seen, 200) == near({"v1": 0.5, "v3": 0.5})


def test_a_prophet_is_shown_a_third_of_the_living_with_a_holder_among_them():
    shown = [
        Game("wolf prophet", 8, seed=seed)
        .name("prophet", "pray", "wolf")
        .named_in("prayer_answered")
        for seed in range(30)
    ]
    assert all(len(names) == 3 and "wolf" in names for names in shown)
    assert len(set().union(*shown) - {"prophet"}) == len(set().union(*shown)) == 9
    assert Game("wolf prophet").name("prophet", "pray", "thrall").lines("prophet") == [
        "prayer_unanswered"
    ]


@pytest.mark.parametrize(
    ("card", "status", "chosen", "choices"),
    [
        ("shaman", "influence_totem", 1, 6),
        ("matchmaker", "beloved", 2, 6),
        ("wild_child", "idol", 1, 5),
        ("clone", "model", 1, 5),
        ("seer+assassin", "quarry", 1, 5),
        ("village_drunk+assassin", "quarry", 1, 5),
    ],
)
def test_chance_chooses_for_the_idle(card, status, chosen, choices):
    tables = (Game(f"wolf {card}", 4, seed=s, shaman_totems="influence_totem") for s in range(30))
    picks = [table.play("clock").having(status) for table in tables]
    assert {len(each) for each in picks} == {chosen}
    assert len(set().union(*picks)) == choices


def test_an_idle_ghost_attacks_the_side_that_killed_him():
    def victim(seed):
        table = Game("wolf wolf cultist vengeful_ghost", seed=seed)
        table.play("wolf kill vengeful_ghost; clock; clock; clock")
        return " ".join(table.dead - {"vengeful_ghost"})

    assert set(map(victim, range(20))) == {"wolf", "wolf2", "cultist"}
