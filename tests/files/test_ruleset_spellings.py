"""A ruleset means the same however it was typed and saved."""

import codecs

import pytest
import yaml
from msgspec.structs import replace

from tests.files.loading import HOUSE, ROWS, assert_refused, load
from tests.support.roles import BOOK
from tests.support.shipped import OUR_RULESETS
from wolfbot.engine.language.ruleset import Row, Rules, Ruleset, Siblings, Sizes, Timers
from wolfbot.files.problems import Problems
from wolfbot.files.roles.library import Library
from wolfbot.files.ruleset import as_written, load_ruleset, with_roles

WRITTEN = Ruleset(
    name="house",
    description="Blind roles, café style.",
    rules=Rules(lynch="majority", confirm=False),
    timers=Timers(day=300, night=90, night_min=20, gallows=20),
    blind_pool=("seer", "investigator", "guardian", "angel", "silver_bullet"),
    assure=(("seer", "investigator"), ("guardian",)),
    never_together=(("seer", "investigator"),),
    ability_pool=("wizard", "fighter"),
    alpha_chance=0.5,
    siblings=Siblings(min_players=9, chance=0.25, size=2),
    setups=(
        Row(Sizes(7, 8), wolves=2, roles=("seer", "guardian")),
        Row(Sizes(9, 9), wolves=2, blind=3, abilities=1),
        Row(Sizes(10, 10), wolves=1, roles=("doctor", "hunter"), discard=2),
    ),
)
CLEAN = with_roles(replace(WRITTEN, stock=BOOK.stock), Library((), Problems()), ())

SAVED = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad-unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "trailing-tabs": lambda text: text.replace("\n", " \t\n").encode(),
    "non-breaking-spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("editor", SAVED)
def test_any_editors_file_loads_as_the_clean_one(tmp_path, editor):
    assert load(tmp_path, SAVED[editor](HOUSE)) == CLEAN


@pytest.mark.parametrize("editor", SAVED)
def test_any_editors_file_keeps_its_line_numbers(tmp_path, editor):
    saved = SAVED[editor](HOUSE.replace("blind: 3", "blnid: 3"))
    assert_refused(tmp_path, saved, 18, "unknown key 'blnid'", "'blind'")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("silver_bullet", "Silver Bullet"),
        ("silver_bullet", "silver-bullet"),
        ("angel", "guardian angel"),
        ("by_count", "By Count"),
        ("7-8", "7 – 8"),
        ("7-8", "7\u2009–\u20098"),
        ("7-8", "7 to 8"),
        ("wolves: 2", 'wolves: "2"'),
        ("wolves: 2", "wolves: “2”"),
        ("players: 9", "players: '9'"),
        ("0.5", "50%"),
        ("0.5", "0,5"),
        ("0.25", "'25 %'"),
        ("300", "5m"),
        ("300", "5 minutes"),
        ("90", "1:30"),
        ("90", "1m30s"),
        ("false", "No"),
        ("alpha_chance", "Alpha Chance"),
        ("lynch: ", "lynch:\t"),
        ("[wizard, fighter]", "wizard, fighter"),
        ("[wizard, fighter]", "wizard, fighter,"),
        ("[wizard, fighter]", "\n- wizard\n- fighter"),
        ("name: house", "---\nname:"),
    ],
)
def test_a_value_may_be_typed_as_people_type_it(tmp_path, clean, typed):
    assert clean in HOUSE
    assert load(tmp_path, HOUSE.replace(clean, typed)) == CLEAN


@pytest.mark.parametrize("file", ["house.yml", "House.YAML"])
def test_a_ruleset_is_found_by_name_with_either_suffix(tmp_path, file):
    assert load(tmp_path, HOUSE, file) == load_ruleset("house", [tmp_path]) == CLEAN


def test_anchors_and_merge_keys_work(tmp_path):
    text = "setups:\n- &small {players: 5, wolves: 1, roles: [seer]}\n- {<<: *small, players: 6}"
    assert load(tmp_path, text).row_for(6) == Row(Sizes(6, 6), 1, ("seer",))


def test_only_setups_is_required(tmp_path):
    ruleset, pure, blind = load(tmp_path, ROWS), load_ruleset("pure"), load_ruleset("blind")
    assert (ruleset.name, ruleset.rules, ruleset.timers) == ("house", pure.rules, pure.timers)
    assert (ruleset.blind_pool, ruleset.ability_pool) == (blind.blind_pool, blind.ability_pool)
    assert (ruleset.assure, ruleset.never_together) == ((), ())
    assert (ruleset.alpha_chance, ruleset.siblings.chance) == (0, 0)


def test_a_ruleset_written_out_loads_as_itself(tmp_path):
    awkward = f"{ROWS}name: 'null'\nblind_pool: []\nalpha_chance: 0.001%\ntimers: {{day: 0.7m}}"
    shipped = (load_ruleset(name) for name in (*OUR_RULESETS, "sleepy"))
    for ruleset in (CLEAN, load(tmp_path, awkward), *shipped):
        written = yaml.safe_dump(as_written(ruleset), sort_keys=False)
        assert load(tmp_path, written, "copy.yaml") == ruleset
