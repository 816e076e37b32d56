"""The words that follow a command, in another language."""

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.theme import load_theme

GERMAN = """
language: de
aliases: {j: "yes", rollen: roles, stimme: vote, status: status}
rulesets: {pure: Ganz schlicht.}
options:
  "off": aus
  reveal: aufdecken
  side: "Seite, Partei"
  day: Tag
  month: Monat
  days: "T, Tag, Tage"
  hours: "Std., Std, Stunden"
  minutes: "Min., Minuten"
times: {amount: "{count} {unit}", day: "{day}.{month}.{year}"}
"""


@pytest.fixture
def club(tmp_path):
    (tmp_path / "own.yaml").write_text(GERMAN, "utf-8")
    catalogue = Catalogue()
    catalogue.themes["own"] = load_theme(str(tmp_path / "own.yaml"))
    return Club(catalogue=catalogue, theme="own", lobby_sets_timers=True)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("!set Aufdecken partei", "aufdecken is Seite"),
        ("!set reveal side", "aufdecken is Seite"),
        ("!set aufdecken x", "Seite, role"),
        ("!set tag 2 Minuten", "Tag is 2:00"),
        ("!notify AUS", "no longer call you"),
        ("!help rollen", "Villager, Seer"),
        ("!help pure", "Ganz schlicht."),
        ("!ruleset", "Ganz schlicht."),
        ("!top monat", "for this month"),
    ],
)
def test_an_option_is_understood_and_shown(club, typed, answer):
    assert answer in club.say("ann", typed)


@pytest.mark.parametrize("typed", ["2 Tage 3 Std.", "2t 3std", "2d 3h"])
def test_a_length_of_time(club, typed):
    club.person("bob")
    said = club.msg(ADMIN, f"ban bob {typed} Spam")
    assert "2 T 3 Std." in said and "Spam" in said and "-" not in said


def test_a_letter_can_be_taken_over_and_a_refusal_names_the_themes_word(club):
    club.deal(first_phase="night", confirm=True)
    club.msg("sam", "see wes")
    club.msg("sam", "j")
    assert len(club.state.orders) == 1
    club.skip()
    assert "stimme" in club.msg("ann", "vote wes")
