"""What holds for every translation that is built in."""

import re
from random import Random

import pytest

from tests.files.loading import ROWS, load
from tests.reading.trials import reader
from tests.support.random_play import play, random_table
from tests.support.recorded_games import CATALOGUE, NAMES
from tests.support.roles import ROLES
from wolfbot.commands import parse
from wolfbot.engine import game
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import PLACEHOLDER
from wolfbot.reading.claims import read_claim

GERMAN = CATALOGUE.themes["de"]

each_translation = pytest.mark.parametrize(
    "theme", [t for t in CATALOGUE.themes.values() if t.language != "en"], ids=lambda t: t.name
)


@each_translation
def test_a_line_names_each_command_by_the_themes_first_word_for_it(theme):
    lines = (line for each in theme.wordings.values() for line in each)
    named = {word for line in lines for word in re.findall(r"(?<![\w*])!(\w+)", line)}
    assert len(named) > 30
    assert {w for w in named if theme.word_for(parse(w, theme.vocabulary).name) != w} == set()


@each_translation
def test_every_role_can_be_claimed_as_the_bot_says_it(theme):
    heard, narrator = reader(NAMES, theme.name), Narrator(theme)
    for say in (narrator.title, narrator.role):
        assert [read_claim(heard, say(role), 0).role for role in ROLES] == [*ROLES]


@each_translation
def test_random_games_with_made_up_roles_are_told_in_full(theme):
    names = [f"p{seat}" for seat in range(17)]
    for seed in range(30):
        rng = Random(seed)
        state, events = game.start(*random_table(rng, made_up=seed % 2), seed)
        events += [event for step in play(state, rng) for event in step.events]
        narrator = Narrator(theme.for_ruleset(state.ruleset), names, str(seed))
        for text in map(narrator.tell, events):
            assert text and not re.search(r"[{}]|\bNone\b|  |\b(you|the)\b", text), text


def test_every_shipped_role_has_its_german_cases():
    used = {f["form"] for each in GERMAN.wordings.values() for f in PLACEHOLDER.finditer(each[0])}
    cases = used - {None, "name", "capital"}
    assert cases == {"akkusativ", "dativ", "genitiv"}
    assert {f"forms.{case}.{role}" for case in cases for role in ROLES} <= GERMAN.wordings.keys()


@pytest.mark.parametrize(
    ("role", "said"),
    [
        ("{seems: prince}", "Wer dich prüft, sieht den Prinzen."),
        ("{seems: seer}\n  seer: {name: Orakel}", "sieht die Rolle Orakel."),
        (
            "{abilities: [{when: {died: avenger}, do: {become: witch}}]}",
            "Beim Tod des Jägers: Du bekommst die Rolle Hexe.",
        ),
        (
            "{abilities: [{verb: backe, do: [{inspect: side}, protect]}]}",
            "Du erfährst, ob diese Person ein Wolf ist; du schützt diese Person",
        ),
    ],
)
def test_an_admins_role_is_described_in_good_german(tmp_path, role, said):
    ruleset = load(tmp_path, f"{ROWS}roles:\n  own: {role}\n")
    assert said in Narrator(GERMAN.for_ruleset(ruleset)).say("roles.own.card")
