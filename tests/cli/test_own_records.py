"""Which database the record commands take when no bot is near."""

import os
import sys
from itertools import permutations

import pytest

from wolfbot.cli import main
from wolfbot.files.places import hosted_database, own_database
from wolfbot.store.store import Store


@pytest.mark.parametrize(
    ("command", "offer"),
    [
        ("replay", "Using"),
        ("stats", "Using"),
        ("prune --before 2020-01", "--database"),
        ("forget ann", "--database"),
    ],
)
def test_the_one_last_played_on_is_read_but_is_erased_from_only_when_named(
    command, offer, tmp_path, monkeypatch, capsys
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
        assert f"{offer} {newer}" in said and said.count(str(newer)) == 1
    (tmp_path / "other.db").write_text("Not a database at all. " * 20)
    assert "other.db" in run("--database", "other.db")
