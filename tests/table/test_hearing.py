"""Talk at the table becomes acts."""

import json

import pytest

from tests.support.club import Club
from wolfbot.cli.script import play_script
from wolfbot.engine.events import Heard
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.problems import BadInput
from wolfbot.files.script import load_script
from wolfbot.store.store import Store


def heard(club):
    events = [e for entry in club.table.log for e in entry.events if isinstance(e, Heard)]
    names = club.table.game.names
    return [(event.to, [act.spelt(names) for act in event.acts]) for event in events]


def test_talk_is_heard_without_a_word_and_only_its_acts_are_stored(tmp_path):
    club = Club(store=Store(tmp_path / "db")).deal(first_phase="day")
    assert club.say("ann", "wes is a wolf, by Toutatis") + club.say("bob", "lovely weather") == ""
    club.store.close()
    assert not any(b"Toutatis" in file.read_bytes() for file in tmp_path.iterdir())
    assert heard(Club(store=Store(tmp_path / "db"))) == [(None, ["accuse wes"])]


def test_a_claim_in_plain_words_is_echoed_once_and_can_be_taken_back():
    club = Club().deal(first_phase="day")
    echo = club.say("sam", "im the seer, i checked wes and he's a wolf")
    assert "sam claims to be the Seer. Findings: wes is a Werewolf." in echo
    assert "!claim none" in echo
    assert club.say("sam", "I AM the seer!") == ""
    assert "takes back" in club.say("sam", "!claim none")
    assert club.state.claims == ()


@pytest.mark.parametrize("computers", [[], ["wyn"]])
def test_the_packs_chat_is_heard_by_the_pack_alone_and_claims_nothing(computers):
    club = Club().deal(computers=computers)
    club.msg("wes", "i'm the seer, lets eat cat")
    assert heard(club) == [((0, 1), ["claim seer", "accuse cat"])]
    assert club.state.claims == ()
    assert "No other person" not in club.told("wes")


def test_so_is_its_side_channel():
    club = Club().deal()
    club.tables.overhear(club.table, club.person("wes"), "not sam", "wolves", {"wes", "wyn"})
    assert heard(club) == [((0, 1), ["defend sam"])]


def test_the_dead_onlookers_private_lines_and_the_night_are_not_heard():
    club = Club().deal()
    club.say("ann", "wes is a wolf")
    club.skip()
    club.say("cat", "!leave")
    club.say("cat", "wes is a wolf")
    club.say("stranger", "wes is a wolf")
    club.msg("ann", "wes is a wolf")
    assert heard(club) == []


def test_a_flood_of_talk_does_not_fill_the_database():
    club = Club().deal(first_phase="day")
    for _ in range(101):
        club.say("ann", "wes is sus")
    assert len(heard(club)) == 100


def played(tmp_path, moves):
    seats = {"wes": "werewolf", "sam": "seer", "ann": "villager", "bob": "villager"}
    (path := tmp_path / "s.yaml").write_text(json.dumps({"seats": seats, "moves": moves}))
    told = play_script(load_script(path), Catalogue())
    return [(e["to"], e["player"], e["acts"]) for e in told if e["event"] == "heard"]


def test_a_script_says_a_line_or_gives_its_acts(tmp_path):
    moves = "sam: say checked wes: wolf\nheard sam: found wes werewolf\npack heard wes: ask suspect"
    found = ("all", "sam", ["found wes wolf"])
    assert played(tmp_path, moves) == [found, found, (["wes"], "wes", ["ask all suspect"])]
    with pytest.raises(BadInput, match="no list of acts"):
        played(tmp_path, "heard sam: accuse nobody")
