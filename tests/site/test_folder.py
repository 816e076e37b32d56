"""How the site's folder is written."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.command_line import wolfbot
from tests.support.recorded_games import NAMES
from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput
from wolfbot.site import build, folder


def test_an_update_writes_only_what_changed_and_equals_a_fresh_build(community, monkeypatch):
    community.play(NAMES[:5])
    community.build()
    assert community.build().written == []
    community.play(NAMES[4:], seed=2)
    written = community.build().written
    assert {"games/2.html", community.page_of("eve"), "index.html"} <= set(written)
    assert not {"games/1.html", community.page_of("ann"), "play.html"} & set(written)
    updated = community.files()
    shutil.rmtree(community.www)
    monkeypatch.setattr(build, "PAGES_PER_WORKER", 1)
    monkeypatch.setattr(build, "_MOST_WORKERS", 2)
    community.build()
    assert community.files() == updated


def test_only_its_own_files_are_deleted(community):
    community.play()
    community.build()
    page = community.page_of("ann")
    theirs = {
        "about.html": "mine",
        "players/99.html": "",
        "players/kept.html": community.files()[page],
    }
    for path, text in theirs.items():
        (community.www / path).write_text(text, "utf-8")
    community.club.say("ann", "!site off")
    assert community.build().deleted == [page]
    assert page not in community.files() and theirs.items() <= community.files().items()


def test_a_page_of_someone_elses_is_never_replaced(community):
    community.www.mkdir()
    (community.www / "index.html").write_text("my own home page")
    with pytest.raises(BadInput, match=r"index\.html: wolfbot did not write it"):
        community.build()
    assert community.files() == {"index.html": "my own home page", ".wolfbot.lock": ""}


def test_a_page_is_replaced_in_one_step(tmp_path):
    folder.write(tmp_path, "a.html", "old")
    with (tmp_path / "a.html").open() as reader:
        folder.write(tmp_path, "a.html", "new")
        assert reader.read() == "old"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new"]


def test_a_damaged_game_costs_only_its_own_replay(community, tmp_path):
    community.play()
    community.play(seed=2)
    with closing(sqlite3.connect(tmp_path / "wolfbot.db")) as db, db:
        db.execute("UPDATE logs SET entries = x'7b' WHERE game = 1")
    community.build()
    assert community.page("games/1.html").says("is damaged")
    assert community.page("games/2.html").says("The cast")


def test_the_command_says_what_it_did_or_why_it_cannot(community, tmp_path):
    done = wolfbot("site", tmp_path / "new" / "place", "--config", community.config)
    assert (done.returncode, done.stderr) == (0, "") and "index.html" in done.stdout
    done = wolfbot("site", community.config, "--config", community.config)
    assert done.returncode == 2 and "bot.toml: cannot be written" in done.stderr


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('site = "."', "the database would be published"),
        ('site = "bot.toml"', "is a file"),
        ('site_url = "example.org"', "not a folder's web address"),
        ('site_url = "https://example.org/a b"', "not a folder's web address"),
    ],
)
def test_a_bad_setting_is_refused(community, line, complaint):
    community.configure(line)
    with pytest.raises(BadInput, match=complaint):
        load_config(community.config)
