"""Which database the record commands take when no bot is near."""

import os
import sys
from itertools import permutations

import pytest

from wolfbot.cli import main
from wolfbot.files.places import hosted_database, own_database
from wolfbot.store.store import Store


@pytest.mark.parametrize("command", ["replay", "stats", "prune --before 2020-01", "forget ann"])
def test_it_is_the_one_last_played_on_unless_another_is_named(
    command, tmp_path, monkeypatch, capsys
):
    def run(*more):
        monkeypatch.setattr(sys, "argv", ["wolfbot", *command.split(), *more])
        main()
        return capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    own_database().parent.mkdir(parents=True, exist_ok=True)
    for path in (own_database(), hosted_database()):
        Store(path).close()
    for older, newer in permutations((own_database(), hosted_database())):
        os.utime(older, (0, 0))
        os.utime(newer)
        said = run()
        assert f"Using {newer}" in said and "wolfbot.db" not in said
    (tmp_path / "other.db").write_text("Not a database at all. " * 20)
    assert "other.db" in run("--database", "other.db")
