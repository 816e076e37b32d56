"""What the bot says in a channel whose commands do not begin with `!`."""

import re

import pytest

from tests.support.club import ADMIN, Club, built_ins
from wolfbot.files.theme import load_theme
from wolfbot.narration.prefix import with_prefix


@pytest.mark.parametrize("name", built_ins().themes)
def test_no_shipped_line_still_offers_the_usual_mark(name):
    lines = [line for each in built_ins().theme(name, "%").wordings.values() for line in each]
    assert [line for line in lines if re.search(r"(?<!\*)![\w{]", line)] == []
    assert any("*!" in line for line in lines) and not any("*%" in line for line in lines)


def test_an_admins_old_theme_gets_the_prefix_and_keeps_its_exclamations(tmp_path):
    old = 'lobby:\n  opened: "{ruleset}!Run! (!join, or \\"!j\\")!"\n'
    (tmp_path / "old.yaml").write_text(old)
    theme = with_prefix(load_theme("old", [tmp_path]), "\\")
    assert theme.say("lobby.opened", {"ruleset": "!x"}) == '!x!Run! (\\join, or "\\j")!'


def test_a_players_words_and_an_admins_reason_keep_their_marks():
    club = Club(prefix=".")
    assert "Type .join" in club.msg("ann", "status")
    club.deal()
    assert club.msg("wes", "we should !vote ann") == "[pack] <wes> we should !vote ann"
    assert "Reason: spamming !time" in club.msg(ADMIN, "warn bob spamming !time")
