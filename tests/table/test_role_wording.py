"""What the holder of a role reads."""

import pytest

from tests.files.loading import ROWS, load
from tests.support.club import Club
from wolfbot.files.theme import load_theme
from wolfbot.narration.narrator import Narrator


@pytest.fixture
def words_for(tmp_path):
    def words_for(role, name="own", theme="default"):
        ruleset = load(tmp_path, f"{ROWS}roles:\n  {name}: {role}\n")
        return Narrator(load_theme(theme).for_ruleset(ruleset))

    return words_for


@pytest.mark.parametrize(
    ("ability", "line", "words", "is_said"),
    [
        ("verb: a, when: day, do: kill", "card", "everyone sees that it was you", True),
        ("verb: a, when: day, do: {kill: self}", "card", "everyone sees", False),
        ("verb: a, do: kill", "card", "everyone sees", False),
        ("verb: a, targets: 2, do: watch", "card", "each of the two", True),
        ("verb: a, targets: 2, do: link", "card", "each of the two", False),
        ("when: lynched, do: [reveal, {votes: 0}]", "card", "you have no vote", True),
        ("verb: a, do: kill, uses: 1", "prompt", "pass", True),
        ("verb: a, do: watch", "prompt", "pass", False),
        ("verb: a, when: first_night, do: kill, uses: 1", "prompt", "later", False),
    ],
)
def test_a_role_with_no_wording_is_told_what_matters(words_for, ability, line, words, is_said):
    said = words_for(f"{{abilities: [{{{ability}}}]}}").say(f"roles.own.{line}")
    assert (words in said) == is_said


def test_an_admins_role_keeps_its_name_where_a_theme_gave_that_to_another(words_for):
    names = words_for("{}", name="detective", theme="mafia").theme.role_names
    assert (names["detective"], names["bodyguard"]) == ("detective", "guardian")


def test_two_roles_of_one_name_are_told_apart(words_for):
    words = words_for("{}", name="detective", theme="mafia")
    assert [words.role("detective"), words.role("seer")] == [
        "the Detective",
        "the Detective (seer)",
    ]
    assert words.say("roles.seer.card").startswith("You are the Detective (seer).")
    assert words_for("{}", theme="mafia").role("seer") == "the Detective"


@pytest.mark.parametrize(
    ("role", "command"), [("{extends: vigilante}", "kill NAME"), ("{pack: true}", "devour NAME")]
)
def test_an_admins_role_is_told_to_devour_only_in_the_pack(words_for, role, command):
    assert f"reply {command}" in words_for(role, theme="starship").say("roles.own.card")


@pytest.mark.parametrize("role", ["vigilante", "serial_killer"])
def test_only_the_pack_is_told_to_devour(role):
    cards = {"wes": "werewolf", "kim": role} | dict.fromkeys(["ann", "bob", "cat"], "villager")
    club = Club(theme="starship").deal(cards, "chaos", first_phase="night", confirm=True)
    said = [club.msg("kim", "kill ann"), club.msg("kim", "yes")]
    club.skip()
    club.skip()
    assert "kill NAME, or pass" in club.told("kim")
    assert "devour" not in " ".join([*said, club.told("kim")]).lower()
