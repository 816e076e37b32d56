"""German talk and commands, as the shipped theme hears them."""

import pytest

from tests.reading.trials import heard, labelled
from tests.support.club import Club
from tests.support.recorded_games import CATALOGUE
from wolfbot.commands import parse
from wolfbot.reading.names import Names
from wolfbot.table.reader import reader_for
from wolfbot.text import plain_spellings

GERMAN = CATALOGUE.themes["de"]
NAMES = Names(["sam", "Ada.bot", "Otto.bot", "anna", "bob", "Jörg"])
CARDS = {"wes": "werewolf", "sam": "seer"} | dict.fromkeys(["anna", "bob", "Jörg"], "villager")


@pytest.mark.parametrize(
    "typed",
    [str, lambda said: plain_spellings(said)[0], lambda said: plain_spellings(said)[1]],
    ids=["as written", "o for ö", "oe for ö"],
)
def test_talk_is_heard_and_chatter_is_not(typed):
    reader = reader_for(GERMAN, CATALOGUE.rulesets["hollow"], NAMES)
    lines = [(said, meant, heard(reader, typed(said))) for said, meant in labelled("german.txt")]
    assert [(said, acts) for said, meant, acts in lines if acts != meant] == []


@pytest.mark.parametrize("typed", ["töte", "TÖTE", "tote", "toete", "to\u0308te", "kill"])
def test_a_command_needs_no_umlaut(typed):
    assert parse(f"!{typed} bob", GERMAN.vocabulary).name == "kill"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("!s joerg", "sam wählt Jörg."),
        ("!stimme gegen bob, weil er lügt", "sam wählt bob."),
        ("!wähle niemanden", "sam enthält sich."),
        ("!vote for bob", "sam wählt bob."),
        ("!vote nobody", "sam enthält sich."),
        ("!behaupte Seherin bob Wolf anna Dorfbewohner", "bob ist ein Werwolf und anna ist ein"),
        ("!claim seer bob wolf", "bob ist ein Werwolf"),
        ("!hilfe jaeger", "Der Jäger kann"),
        ("!hilfe stimme", "Auch: vote, v,"),
        ("!regeln", "Alle bekommen eine geheime Karte."),
    ],
)
def test_a_command_is_understood_at_the_table(typed, answer):
    club = Club(theme="de").deal(CARDS, "pure", first_phase="day")
    club.say("sam", typed)
    club.wait(30)  # votes are told in batches
    assert any(answer in line.text for line in club.lines)
