import re

from tests.support.command_line import wolfbot


def test_a_ruleset_is_shown_size_by_size_with_its_doubts(tmp_path):
    (tmp_path / "house.yml").write_text(
        "description: '[bold]mine'\nsetups:\n"
        "- {players: 5, wolves: 1}\n- {players: 8, wolves: 2, roles: [seer, investigator]}\n"
    )
    done = wolfbot("check", "house.yml", cwd=tmp_path, LC_ALL="C", PYTHONUTF8="0")
    assert done.returncode == 0
    assert re.search(r"8\W+2\W+seer, investigator\W+4", done.stdout)
    for expected in ("[bold]mine", "gap between rows: 6-7", "together", "neither"):
        assert expected in done.stdout


def test_all_mistakes_of_all_files_are_reported_at_once_with_exit_2(tmp_path):
    (tmp_path / "a.yaml").write_text("timers: {day: soon}\nsetups:\n- {players: 4, wolves: 2}\n")
    (tmp_path / "b.yaml").write_text('died: {night: "{who}"}')
    done = wolfbot("check", "a.yaml", "b.yaml", "pure", "gone.toml", cwd=tmp_path)
    places = [line.partition(": ")[0] for line in done.stderr.splitlines()]
    assert places == ["a.yaml, line 1", "a.yaml, line 3", "b.yaml, line 1", "gone.toml"]
    assert done.returncode == 2
    assert "pure: a good ruleset" in done.stdout
