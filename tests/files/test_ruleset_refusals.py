"""Each refusal names the file, the line, the cause and the mend."""

import pytest

from tests.files.loading import ROWS, assert_refused, complaints, load
from wolfbot.files.convert import MAX_ITEMS
from wolfbot.files.playable import MAX_GROUPS
from wolfbot.files.problems import MOST_REPORTED, BadInput
from wolfbot.files.reading import MAX_ALIASES, MAX_BYTES, MAX_DEPTH
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.ruleset_warnings import ruleset_warnings


def by_cause(cases):
    return pytest.mark.parametrize(
        ("text", "line", "cause", "mend"), cases, ids=[c[2] for c in cases]
    )


def row(keys: str, above: str = "name: house") -> str:
    """A file with its one row on line 3."""
    return f"{above}\nsetups:\n  - {{{keys}}}\n"


NINE_BLIND = "players: 9, wolves: 2, blind: 2"


@by_cause(
    [
        (ROWS + "  - {players: 9-12, wolves: 2}", 3, "9-12 and 5-9 (line 2) overlap", "one row"),
        (
            row("players: 3-9, wolves: 1, roles: [seer, seer, doctor]"),
            3,
            "more cards (4) than seats (3)",
            "Remove some",
        ),
        (row("players: 4-9, wolves: 2"), 3, "over at once", "Deal 1 at most"),
        (row("players: 5, wolves: 0"), 3, "has no wolf", "1 or more"),
        (
            row("players: 5, wolves: 1, roles: [gaurdian]"),
            3,
            "unknown role 'gaurdian'",
            "mean 'guardian'?",
        ),
        (
            row("players: 5, wolves: 1, roles: [xyzzy]"),
            3,
            "unknown role 'xyzzy'",
            "wolfbot roles",
        ),
        (row("players: 5, wolves: 2, roles: [wolf]"), 3, "lists werewolf in 'roles'", "'wolves'"),
        (
            row("players: 5, wolves: 2, roles: [wizard]"),
            3,
            "lists wizard in 'roles'",
            "'abilities'",
        ),
        (row("players: 5, wolves: 1, roles: [angel]"), 3, "needs a gallows pause", "gallows: 20"),
        (row(NINE_BLIND), 3, "can deal the angel", "leave the angel out"),
        (row("players: 5, wolves: 1, abilities: 2"), 3, "more abilities (2) than wolves", "Lower"),
        (row(NINE_BLIND, "blind_pool: [seer]"), 3, "'blind_pool' that is too small", "Add to"),
        (
            row(f"{NINE_BLIND}, roles: [seer]", "blind_pool: [seer, doctor]"),
            3,
            "draws 2 from",
            "Add to",
        ),
        (
            row("players: 9, wolves: 2, abilities: 2", "ability_pool: [wizard]"),
            3,
            "'ability_pool' that is too small",
            "Add to",
        ),
        (
            row(NINE_BLIND, "assure: [[seer], [guardian], [warrior]]"),
            3,
            "no draw that meets",
            "Loosen",
        ),
        (
            row(f"{NINE_BLIND}, roles: [seer, doctor]", "never_together: [[seer, doctor]]"),
            3,
            "has no draw",
            "Loosen",
        ),
        (
            row("players: 5, wolves: 2", "siblings: {chance: 1, size: 4}"),
            3,
            "too few non-wolves",
            "Raise",
        ),
        (ROWS + "siblings: {size: 1}", 3, "two to be siblings", "2 or more"),
        (ROWS + "blind_pool: [seer, wizard]", 3, "wizard does not belong", "outside the pack"),
        (ROWS + "ability_pool: [wizard, wizard]", 3, "listed twice", "Remove one"),
        (ROWS + "Timers:\n  night: 9\n  Day: 0", 5, "a day of no length", "Lengthen"),
        ("name: house\nextends: house", 2, "a loop (house -> house)", "Remove one 'extends'"),
        ("name: house", 1, "lists no rows", "Add one"),
    ]
)
def test_a_ruleset_that_cannot_be_played_is_refused(tmp_path, text, line, cause, mend):
    assert_refused(tmp_path, text, line, cause, mend)


@by_cause(
    [
        (ROWS + "name: a\nname: b", 4, "duplicate key 'name', first on line 3", "Remove one"),
        (ROWS + "name: a\nName: b", 4, "duplicate key 'Name'", "Remove one"),
        ("extends: pure\nExtends: blind", 2, "duplicate key 'extends'", "Remove one"),
        (ROWS + "rules:\n\tlynch: half", 4, "a tab is used to indent", "Use spaces"),
        (ROWS + "rules:\n  lynhc: half", 4, "unknown key 'lynhc'", "mean 'lynch'?"),
        (ROWS + "timers: {day:300}", 3, "unknown key 'day:300'", "space after the colon"),
        (ROWS + "rules: {lynch: most}", 3, "'most' is not an option", "half, majority, plurality"),
        (ROWS + "rules: {confirm: maybe}", 3, "neither true nor false", "Write one"),
        (ROWS + "rules: half", 3, "expected keys with values", "Write it like"),
        (ROWS + "timers: {day: soon}", 3, "not a length of time", "5m"),
        (ROWS + "timers:\n  day: 1,500", 4, "read two ways", "without the comma"),
        (ROWS + "timers:\n  day:", 4, "found nothing", "Give it one"),
        (ROWS + "alpha_chance: 50", 3, "not a chance", "50%"),
        (ROWS + "assure: [seer, guardian]", 3, "a list of lists", "[[seer, guardian]]"),
        (row("players: 9-5, wolves: 1"), 3, "runs backwards", "5-9"),
        (row("players: 5, wolves: -1"), 3, "not a whole number", "in digits"),
        (row("players: 5"), 3, "'wolves' is missing", "Add it"),
        (ROWS + "do: inspect: side", 3, "not valid YAML", "like {inspect: side}"),
        (ROWS + "wolves: 2", 3, "unknown key 'wolves'", "in a row of 'setups:'"),
        (row("players: 7+, wolves: 1"), 3, "not a number of players", "both ends"),
        ("team: alone", None, "this is a role, not a ruleset", "roles: [house]"),
        (ROWS + "name: a: b", 3, "not valid YAML", "quotes"),
        (ROWS + 'name: "\\UFFFFFFFF"', 3, "an escape or a number is out of range", "single quotes"),
        (ROWS + 'name: "\\U00110000"', 3, "out of range", "Remove it"),
        (ROWS + "name: !vote", 3, "'!vote' as a tag", "quotes"),
        (ROWS + "name: *star", 3, "names no earlier anchor", "quote it"),
        (ROWS + "name: \x07", 3, "a control character", "Remove it"),
        (ROWS + "---\nname: b", 4, "a second document", "Remove the '---'"),
        ("# nothing yet\n", 1, "no settings found", "key: value"),
        (b"\x81\x8d\xff", None, "not a text file", "UTF-8"),
        ("extends: blnid", 1, "no ruleset is named 'blnid'", "mean 'blind'?"),
        ('extends: "\\a\\ud800pur"', 1, "no ruleset is named 'pur'", "mean 'pure'?"),
        ("extends: gone.yaml", 1, "no file 'gone.yaml'", "Check the path"),
        (f"extends: {'a' * 300}.yaml", 1, "there is no file", "Check the path"),
        ("extends: [pure, blind]", 1, "expected one name", "Give one"),
    ]
)
def test_a_slip_of_the_pen_is_named(tmp_path, text, line, cause, mend):
    assert_refused(tmp_path, text, line, cause, mend)


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)


@by_cause(
    [
        (ROWS + "#" * MAX_BYTES, None, "limit of 1024 KiB", "Shorten"),
        ("name: " + "[" * 100_000, 1, f"deeper than the limit of {MAX_DEPTH}", "Flatten"),
        ("a: &a x\nb: [" + "*a, " * 5000, 2, f"aliases than the limit of {MAX_ALIASES}", "fewer"),
        (LAUGHS, 5, "aliases written out, than the limit", "fewer"),
        (
            ROWS + "blind_pool: " + "seer," * 40_000,
            3,
            f"items than the limit of {MAX_ITEMS}",
            "fewer",
        ),
        (
            row(NINE_BLIND, f"assure: [{'[seer], ' * 51}]"),
            1,
            f"groups than the limit of {MAX_GROUPS}",
            "fewer",
        ),
        (
            row("players: 5-99999999999, wolves: 1"),
            3,
            "'5-99999999999' is past the limit",
            "3 to 50",
        ),
        (row("players: 2, wolves: 1"), 3, "'2' is past the limit", "3 to 50"),
        (row("players: 5, wolves: 1, discard: 99999999999"), 3, "limit of 50 cards", "Lower"),
        (ROWS + "timers: {day: 25h}", 3, "limit of 24 hours", "Shorten"),
    ]
)
def test_a_file_past_a_limit_is_refused_for_that_alone(tmp_path, text, line, cause, mend):
    assert_refused(tmp_path, text, line, cause, mend)


def test_a_file_at_the_limits_loads(tmp_path):
    text = row("players: 3-50, wolves: 1, discard: 50", "timers: {day: 24h}")
    assert load(tmp_path, text.ljust(MAX_BYTES, "#")).sizes() == list(range(3, 51))


def test_all_mistakes_are_reported_at_once_in_the_files_order(tmp_path):
    text = """\
rules: {lynch: most}
setups:
  - {players: 5-7, wolves: 3}
  - {players: 7, wolves: 1, roles: [sear, docter]}
  - {players: many, wolves: 1}
timers: {day: 0}
alpha_chanse: 1
rules: {}
"""
    expected = [(1, "most"), (3, "over at once"), (4, "sear"), (4, "docter"), (4, "overlap")]
    expected += [(5, "many"), (6, "no length"), (7, "alpha_chanse"), (8, "duplicate")]
    for complaint, (line, cause) in zip(complaints(tmp_path, text), expected, strict=True):
        assert complaint.startswith(f"house.yaml, line {line}: ")
        assert cause in complaint


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    lines = complaints(tmp_path, "".join(f"key{n}: 1\n" for n in range(500)))
    assert lines[MOST_REPORTED:] == ["and perhaps more."]


@pytest.mark.parametrize(
    "slip",
    [
        "timers: {gallows: soon}",
        "blind_pool: [sear, guardian]",
        "ability_pool: [wizzard]",
        "setups: [{players: 9, wolves: 1, roles: [sear], blind: 1}]\nblind_pool: [angel]",
    ],
)
def test_a_value_that_was_not_understood_brings_no_false_complaints(tmp_path, slip):
    (complaint,) = complaints(tmp_path, f"extends: blind\n{slip}")
    assert complaint.startswith("house.yaml, line 2: ")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("timers: {gallows: 0}", "needs a gallows pause"),
        ("blind_pool: [seer]", "too small"),
        ("ability_pool: []", "too small"),
        ("assure: [[doctor]]", "no draw"),
        ("siblings: {size: 9}", "too few non-wolves"),
    ],
)
def test_a_setting_that_breaks_inherited_rows_is_blamed_in_the_admins_file(tmp_path, change, cause):
    for complaint in complaints(tmp_path, f"extends: blind\n{change}"):
        assert complaint.startswith("house.yaml, line 2: ")
        assert cause in complaint


def test_a_missing_file_and_an_unknown_name_are_refused(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.yaml: cannot be read: .* Check the path"):
        load_ruleset("gone.yaml", base=tmp_path)
    with pytest.raises(BadInput, match="Did you mean 'witch-hunt'"):
        load_ruleset("witchhunt")


@pytest.mark.parametrize(
    ("change", "doubt"),
    [
        (
            "setups: [{players: 5, wolves: 1, roles: seer}, {players: 9, wolves: 1, roles: seer}]",
            "no row for 6-8 players",
        ),
        ("setups: [{players: 5, wolves: 1, roles: [seer, investigator]}]", "together"),
        ("setups: [{players: 5, wolves: 1}]", "neither seer nor investigator"),
        ("rules: {night_waits_for: actors}", "idle times show who has a role"),
        ("timers: {night_min: 3m}", "night_min is longer"),
        ("timers: {day: 5}", "For minutes, write 5m"),
        ("assure: [[seer]]", "apply only to rows with 'blind'"),
        ("roles: {own: {extends: cop}}", "no row deals own"),
        *(
            (f"setups: [{{players: 7, wolves: 2, {cards}}}]", f"with 7 players, {warning}")
            for cards, warning in [
                ("roles: [cop, apprentice]", "apprentice waits for the death of the seer"),
                ("roles: [cop, mason]", "mason knows another mason"),
                ("roles: [cop], pack: [unseen]", "unseen hides from the seer"),
                ("roles: [cop], pack: [wizard]", "wizard looks for the seer"),
                ("roles: [cop], pack: [fighter]", "fighter can 'kill' only if"),
                ("roles: [tracker, cursed]", "cursed seems another role"),
            ]
        ),
    ],
)
def test_a_doubtful_choice_loads_with_one_warning(tmp_path, change, doubt):
    (warning,) = ruleset_warnings(load(tmp_path, f"extends: pure\n{change}"))
    assert doubt in warning


@pytest.mark.parametrize(
    "cards",
    [
        "roles: [cop, 2x mason]",
        "roles: [apprentice], draw: {finders: 1}",
        "roles: [cop, apprentice], one_of: [{roles: [seer]}, {}]",
    ],
)
def test_a_role_whose_partner_may_be_dealt_brings_no_warning(tmp_path, cards):
    text = row(f"players: 7, wolves: 2, {cards}", "pools: {finders: [seer, cop]}")
    assert list(ruleset_warnings(load(tmp_path, text))) == []


def test_a_file_that_is_named_without_its_ending_is_pointed_out(tmp_path):
    load(tmp_path, ROWS)
    with pytest.raises(BadInput, match=r"write 'house\.yaml'"):
        load_ruleset("house", base=tmp_path)
