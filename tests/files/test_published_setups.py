from argparse import Namespace

import pytest

from wolfbot.cli import check
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import load_theme


@pytest.fixture
def written(tmp_path):
    def write(row, head=""):
        path = tmp_path / "printed.yaml"
        path.write_text(f"{head}\nsetups:\n  - {{players: 12, {row}}}\n")
        return str(path)

    return write


@pytest.mark.parametrize(
    ("typed", "roles"),
    [
        ("6 Villagers", ["villager"] * 6),
        ("2 seers", ["seer"] * 2),
        ("2 Witches", ["witch"] * 2),
        ("2 wild children", ["wild_child"] * 2),
        ("Town Cop", ["cop"]),
        ("Town Roleblocker", ["roleblocker"]),
        ("3 Vanilla Townies", ["villager"] * 3),
        ("mason(2)", ["mason"] * 2),
        ("mason (x2)", ["mason"] * 2),
        ("'mason:2'", ["mason"] * 2),
        ("Seherin", ["seer"]),
        ("2 Hexen", ["witch"] * 2),
        ("2 aldeanos", ["villager"] * 2),
    ],
)
def test_a_role_is_read_as_other_games_print_it(written, typed, roles):
    assert list(load_ruleset(written(f"wolves: 2, roles: [{typed}]")).setups[0].roles) == roles


@pytest.mark.parametrize("language", ["de", "es"])
def test_every_translated_name_deals_its_own_role_unless_it_is_anothers_id(written, language):
    theme, ids = load_theme(language), {role.id for role in shipped_roles()}
    names = {n: r for n, r in theme.role_names.items() if n not in ids and r in ids}
    head = f"pools: {{all: [{', '.join(names)}]}}"
    assert load_ruleset(written("wolves: 2", head)).pool("all") == tuple(names.values())


@pytest.mark.parametrize("count", ["", "wolves: 3, "])
def test_a_row_may_list_its_wolves_with_everyone_else(written, count):
    cast = "roles: [2 Mafia Goons, Mafia Roleblocker, Town Cop, 8 Vanilla Townies]"
    (row,) = load_ruleset(written(count + cast)).setups
    assert (row.wolves, row.pack, set(row.roles)) == (3, ("hag",), {"cop", "villager"})


def test_among_lykoss_roles_our_names_deal_theirs_and_templates_take_no_seat(written):
    cast = "roles: [2 werewolves, wolf cub, cupid, cursed, gunner]"
    (row,) = load_ruleset(written(cast, "extends: lykos")).setups
    assert (row.wolves, row.pack, row.roles) == (3, ("wolf_cub",), ("matchmaker",))
    assert row.traits == ("cursed_villager", "gunner")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("roles: [wolf, Mafia Cop]", "unknown role 'Mafia Cop'"),
        ("roles: [wolf(2), 11 villagers]", "more cards"),
        ("roles: [seer]", "'wolves' is missing"),
    ],
)
def test_what_cannot_be_dealt_as_printed_is_refused(written, row, fault):
    with pytest.raises(BadInput, match=fault):
        load_ruleset(written(row))


@pytest.mark.parametrize(
    ("row", "head", "told"),
    [
        ("wolves: 2, roles: [witch, Hunter]", "", "write avenger"),
        ("wolves: 2, roles: [roleblocker]", "", "write hag"),
        ("wolves: 2, pack: [roleblocker]", "", "deals the hag. The other is the roleblocker"),
        ("wolves: 2, roles: [hunter]", "extends: lykos", "deals lykos's hunter"),
        ("wolves: 2, traits: [mayor]", "extends: lykos", "traits"),
    ],
)
def test_check_says_which_role_a_name_deals(written, capsys, row, head, told):
    assert check.run(Namespace(files=[written(row, head)], missing=False)) == 0
    assert told in capsys.readouterr().out
