import re
import sys
from random import Random

import pytest

from tests.support.recorded_games import CATALOGUE, NAMES, Recorder
from wolfbot.cli import main
from wolfbot.replay.listing import MOST_LISTED

SEATED = ["Ada.bot", "[a]", "Wes|work", "bob", "bobby", "cat", "dan"]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Game 1 is finished, 2 was stopped, and 3 is running, with the bot's lock held."""
    folder = tmp_path_factory.mktemp("bot")
    club = Recorder(folder / "wolfbot.db", theme="mafia")
    club.folder = folder
    club.begin("pure", SEATED)
    club.play_at_random(Random(1))
    club.first_lines = list(club.lines)
    club.begin("blind", NAMES)
    club.stop()
    club.begin("doctor", ["secret1", "secret2", "secret3", "secret4"])
    yield club
    club.store.close()


@pytest.fixture
def replay(club, monkeypatch, capsys):
    monkeypatch.chdir(club.folder)

    def run(*args, status=0):
        monkeypatch.setattr(sys, "argv", ["wolfbot", "replay", *map(str, args)])
        assert main() == status
        out, err = capsys.readouterr()
        assert not (status and out)
        return err + out

    return run


def test_with_no_game_named_the_latest_come_first_and_a_running_one_is_marked(replay):
    _, *rows = [line.split() for line in replay().splitlines()]
    assert [(row[0], row[-1]) for row in rows] == [("3", "running"), ("2", "stopped"), ("1", "won")]
    assert "secret" not in replay()


def test_a_long_list_is_cut_and_says_so(replay, tmp_path, monkeypatch):
    store = Recorder(tmp_path / "wolfbot.db").store
    monkeypatch.chdir(tmp_path)
    assert replay() == "No game has been played with this bot yet.\n"
    with store.transaction():
        for _ in range(MOST_LISTED + 5):
            store.archive.open_game("#werewolf", CATALOGUE.rulesets["pure"], 5)
    *rows, note = replay().splitlines()[1:]
    assert len(rows) == MOST_LISTED
    assert f"latest {MOST_LISTED}" in note
    assert "no game has finished" in replay("last", status=2)
    store.close()


def test_a_game_is_retold_in_the_very_words_that_the_table_used(replay, club):
    retold = replay(1)
    for line in club.first_lines:
        if line.event not in ("refused", "dead", "votes"):
            # The pack is sent one card that names them all. Retold, each names the others.
            only_live = r" \[\d+:\d\d left\]$|Your card comes in .*|(?<=you say here:).*"
            assert re.sub(only_live, "", line.text) in retold


def test_a_retelling_does_not_run_the_engine(replay, monkeypatch):
    expected = replay(1)
    monkeypatch.delattr("wolfbot.engine.game.step")
    monkeypatch.delattr("wolfbot.engine.game.start")
    assert replay(1) == expected


@pytest.mark.parametrize(
    ("typed", "name"),
    [("ada", "Ada.bot"), ("{A}", "[a]"), ("@wes", "Wes|work"), ("BOB:", "bob")],
)
def test_as_one_player_it_has_the_public_lines_and_only_that_players_secrets(replay, typed, name):
    whole, seen = (replay(1, *more).splitlines()[1:] for more in ((), ("--as", typed)))
    private = [line for line in seen if line.startswith("  [to ")]
    assert all(line.startswith(f"  [to {name}] ") for line in private)
    assert sum("] You are " in line for line in private) == 1
    assert [line for line in seen if line not in private] == [
        line for line in whole if not line.startswith("  [to ")
    ]


def test_last_is_the_latest_game_that_is_over_even_one_with_no_result(replay):
    assert replay("last") == replay("#2")
    assert "no result" in replay("last")


@pytest.mark.parametrize("more", [(), ("--as", "sec"), ("--script",), ("--html", "3.html")])
def test_a_running_game_is_refused_with_nothing_of_it_shown(replay, club, more):
    answer = replay(3, *more, status=2)
    assert "still running" in answer
    assert "secret" not in answer
    assert not (club.folder / "3.html").exists()


def test_the_page_and_the_script_can_be_had_together(replay, tmp_path):
    assert replay(1, "--script", "--html", tmp_path / "1.html").startswith("# Game 1")
    assert (tmp_path / "1.html").read_text("utf-8").startswith("<!doctype html>")


def test_a_config_gives_the_database_without_the_bots_password(replay, club, tmp_path, monkeypatch):
    expected = replay(1)
    monkeypatch.delenv("WOLFBOT_PASSWORD", raising=False)
    monkeypatch.chdir(tmp_path)
    (club.folder / "etc").mkdir()
    (config := club.folder / "etc" / "bot.toml").write_text(
        '[server]\nhost = "127.0.0.1"\n[login]\naccount = "wolfbot"\n'
        '[bot]\ndatabase = "../wolfbot.db"\n[[channels]]\nname = "#werewolf"\n'
    )
    assert replay(1, "--config", config) == expected
    assert "--config" in replay(1, status=2)


def test_an_admins_theme_is_used_and_the_default_once_it_is_broken(replay, club, tmp_path):
    config = tmp_path / "bot.toml"
    config.write_text(f"[bot]\ndatabase = '{club.folder}/wolfbot.db'\nthemes = '.'\n")
    (tmp_path / "mafia.yaml").write_text("status: {no_result: Rained off.}")
    assert "Rained off." in replay(2, "--config", config)
    (tmp_path / "mafia.yaml").write_text("status: {no_result: '{oops}'}")
    assert "default theme instead" in replay(2, "--config", config)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ((9,), "there is no game 9"),
        (("first",), "'first' is no game"),
        (("9" * 30,), "is no game"),
        (("--script",), "No game is named"),
        ((1, "--as", "bo"), "bob or bobby"),
        ((1, "--as", "catt"), "cat?"),
        ((1, "--as", ""), "Ada.bot"),
        ((1, "--as", "bob", "--script"), "Leave --as out"),
        ((1, "--html", "nowhere/1.html"), "cannot be written"),
        ((1, "--html", "wolfbot.db"), "is no page"),
        ((1, "--config", "missing.toml"), "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(replay, args, said):
    assert said in replay(*args, status=2)


def test_a_file_that_is_no_database_is_bad_input(replay, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wolfbot.db").write_text("Not a database at all. " * 20)
    assert "cannot be read" in replay(status=2)
