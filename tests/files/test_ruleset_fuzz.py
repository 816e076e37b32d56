"""Whatever is written gives a result or a clear refusal, never another exception."""

import re
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.files.loading import HOUSE, load
from tests.support.random_play import play
from tests.support.roles import ROLES
from wolfbot.engine import game
from wolfbot.files import scalars
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import as_written
from wolfbot.text import clean

more_examples = settings(max_examples=4 * settings().max_examples)

PIECES = [
    *"0159.,:-–%+ \t\nhmse'\"[]{}&*!|>#?~\\²٣",
    *("60", "9" * 30, "e-3", "min", "to", "nan", "inf", "yes", "null", "wolf", "seer", "angel"),
    *("- ", ": ", "<<: ", "&a ", "*a", "---\n", '"\\U', "\nextends: ", "blind", "x.yaml"),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=5).map("".join) | st.text(max_size=8)

IN_RANGE = {
    scalars.duration: lambda seconds: 0 <= seconds <= scalars.MAX_SECONDS,
    scalars.chance: lambda chance: 0 <= chance <= 1,
    scalars.whole_number: lambda number: isinstance(number, int) and number >= 0,
    scalars.boolean: lambda truth: isinstance(truth, bool),
    scalars.sizes: lambda sizes: 3 <= sizes.least <= sizes.most <= scalars.MAX_PLAYERS,
    scalars.number: lambda number: number >= 0,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@more_examples
@given(scraps, st.sampled_from(["", "1", "5-", "0."]))
def test_a_scalar_is_in_range_or_refused_in_our_own_words(scrap, start):
    for parse, is_in_range in IN_RANGE.items():
        try:
            value = parse(start + scrap)
        except ValueError as refusal:
            assert re.search(r"'.*\. (Write|Use|Did you|Shorten|A table)", str(refusal))
        else:
            assert is_in_range(value)


@given(st.integers(0, 23), st.integers(0, 59), st.integers(0, 59))
def test_a_duration_means_the_same_in_every_form(hours, minutes, seconds):
    total = hours * 3600 + minutes * 60 + seconds
    forms = [
        f"{total}",
        f"{total} Seconds",
        f"{total // 60}:{seconds:02}",
        f"{hours}:{minutes:02}:{seconds:02}",
        f"{hours}h {minutes} min {seconds}s",
    ]
    assert {scalars.duration(form) for form in forms} == {total}


def assert_plays_or_is_refused(folder, content: str | bytes):
    try:
        ruleset = load(folder, content)
    except BadInput as refusal:
        for line in str(refusal).split("\n"):
            assert re.match(r".*\.yaml(, line \d+)?: \S|and perhaps more", line)
            assert line == clean(line)
        return
    for players in ruleset.sizes():
        state, _ = game.start(ruleset, players, seed=players)
        assert len(state.cards) == players > 2 * sum(map(state.is_wolf, state.alive))
        assert list(play(state, Random(players)))[-1].after.winner
    assert load(folder, yaml.safe_dump(as_written(ruleset))) == ruleset


def mutations(original, insertions):
    def splice(edits):
        mutated = original
        for at, cut, inserted in edits:
            mutated = mutated[:at] + inserted + mutated[at + cut :]
        return mutated

    edit = st.tuples(st.integers(0, len(original)), st.integers(0, 6), insertions)
    return st.lists(edit, min_size=1, max_size=3).map(splice)


@more_examples
@given(mutations(HOUSE, scraps))
def test_mutated_text_plays_at_every_size_or_is_refused(folder, text):
    assert_plays_or_is_refused(folder, text)


@more_examples
@given(
    mutations(HOUSE.encode(), st.binary(max_size=4))
    | mutations(HOUSE.encode("utf-16"), st.binary(max_size=4))
    | st.binary()
)
def test_mutated_bytes_play_at_every_size_or_are_refused(folder, data):
    assert_plays_or_is_refused(folder, data)


@more_examples
@given(st.sampled_from(list(re.finditer(r"\[.*\]|\{.*\}|[\w.-]+", HOUSE))), scraps)
def test_any_key_or_value_replaced_plays_at_every_size_or_is_refused(folder, found, scrap):
    assert_plays_or_is_refused(folder, HOUSE[: found.start()] + scrap + HOUSE[found.end() :])


KINDS = {
    "village": lambda role: not role.pack and not role.trait,
    "wolf_ability": lambda role: role.pack and role.trait and not role.leads,
    "wolf": lambda role: role.pack,
    "any": lambda role: True,
}


def some(kind: str, least: int, most: int):
    roles = [role.id for role in ROLES.values() if role.id != "villager" and KINDS[kind](role)]
    return st.lists(st.sampled_from(roles), min_size=least, max_size=most, unique=True)


few = st.integers(0, 3)
parts = {
    "roles": some("village", 0, 3),
    "pack": some("wolf", 0, 2),
    "draw": st.fixed_dictionaries({}, optional={"one": few, "two": few}),
}
rows = st.fixed_dictionaries(
    {"players": st.sampled_from(["3", "5", "7-8", "12"]), "wolves": st.integers(1, 3)},
    optional=parts
    | {
        "blind": few,
        "abilities": few,
        "discard": few,
        "one_of": st.lists(st.fixed_dictionaries({}, optional=parts), max_size=2),
    },
)
rulesets = st.fixed_dictionaries(
    {
        "setups": st.lists(rows, min_size=1, max_size=1),
        "timers": st.just({"gallows": 20}),
        "pools": st.fixed_dictionaries({"one": some("village", 3, 6), "two": some("any", 3, 6)}),
    },
    optional={
        "rules": st.fixed_dictionaries({"announce": st.sampled_from(["assured", "wolves"])}),
        "blind_pool": some("village", 2, 6),
        "ability_pool": some("wolf_ability", 1, 4),
        "assure": st.lists(some("village", 0, 3), max_size=2),
        "never_together": st.lists(some("village", 0, 3), max_size=2),
        "alpha_chance": st.floats(0, 1),
        "siblings": st.fixed_dictionaries({"chance": st.just(1), "size": st.integers(2, 5)}),
    },
)


@more_examples
@given(rulesets)
def test_any_mix_of_well_formed_settings_plays_at_every_size_or_is_refused(folder, written):
    assert_plays_or_is_refused(folder, yaml.safe_dump(written))
