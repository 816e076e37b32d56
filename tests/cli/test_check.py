import re

import pytest

from tests.support.command_line import wolfbot
from wolfbot.files.kind import kind_of


def test_a_ruleset_is_shown_size_by_size_with_its_doubts(tmp_path):
    (tmp_path / "house.yml").write_text(
        "description: '[bold]mine'\nsetups:\n"
        "- {players: 5, wolves: 1}\n- {players: 8, wolves: 2, roles: [seer, investigator]}\n"
    )
    done = wolfbot("check", "house.yml", cwd=tmp_path, LC_ALL="C", PYTHONUTF8="0")
    assert done.returncode == 0
    assert re.search(r"8\W+2\W+seer, investigator\W+4", done.stdout)
    for expected in ("[bold]mine", "no row for 6-7", "together", "neither"):
        assert expected in done.stdout


def test_all_mistakes_of_all_files_are_reported_at_once_with_exit_2(tmp_path):
    (tmp_path / "a.yaml").write_text("timers: {day: soon}\nsetups:\n- {players: 4, wolves: 2}\n")
    (tmp_path / "b.yaml").write_text('died: {night: "{who}"}')
    done = wolfbot("check", "a.yaml", "b.yaml", "pure", "gone.toml", cwd=tmp_path)
    places = [line.partition(": ")[0] for line in done.stderr.splitlines()]
    assert places == ["a.yaml, line 1", "a.yaml, line 3", "b.yaml, line 1", "gone.toml"]
    assert done.returncode == 2
    assert "pure: a good ruleset" in done.stdout


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("hides_once_from: cop", "role"),
        ("name: Big Wolf\nextends: werewolf", "role"),
        ("verb: peek\ndo: track", "role"),
        ("tanner: {team: alone}", "role"),
        ("extends: doctor", "ruleset"),
        ("roles: {tanner: {team: alone}}", "ruleset"),
        ("players: 7\nroles: [seer]", "ruleset"),
        ("roles: {seer: {card: Look.}}", "theme"),
        ("described: {team: {village: Ours.}}", "theme"),
    ],
)
def test_a_file_is_checked_as_what_it_was_meant_to_be(tmp_path, text, kind):
    (tmp_path / "mine.yaml").write_text(text)
    assert kind_of(tmp_path / "mine.yaml") == kind


def test_a_folder_is_checked_file_by_file_under_the_path_that_was_typed(tmp_path):
    (tmp_path / "roles").mkdir()
    (tmp_path / "roles" / "owl.yaml").write_text("name: Seer\ncard: Hoot.")
    (tmp_path / "roles" / "fox.yaml").write_text("team: alone")
    (tmp_path / "roles" / "hen.yaml").write_text("tanner: {team: alone}")
    done = wolfbot("check", "roles", cwd=tmp_path)
    fox, hen = done.stderr.splitlines()
    assert fox.startswith("roles/fox.yaml, line 1: ")
    assert "Call the file tanner.yaml" in hen
    assert "in place of that: Hoot." in done.stdout
    assert "seer and owl are both called Seer" in done.stdout


def test_a_config_is_taken_as_other_commands_take_it_and_its_database_is_named(tmp_path):
    config = tmp_path / "bot.toml"
    config.write_text('[server]\nhost = "irc.example"\nport = 6667\n[[channels]]\nname = "#w"\n')
    printed = wolfbot("check", "--config", config).stdout
    assert f"{tmp_path / 'wolfbot.db'}, which does not exist yet" in printed
    assert "warning: port 6667 seldom has TLS" in printed
