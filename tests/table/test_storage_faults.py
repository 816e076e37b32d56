"""A database that is locked, full, deleted, moved or damaged under a running game."""

import logging
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.store import health
from wolfbot.store.causes import StoreError
from wolfbot.store.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "wolfbot.db"


@pytest.fixture
def club(path, monkeypatch):
    for name in ("LOOK_EVERY", "CHECK_PAGES_EVERY", "LONGEST_WAIT"):
        monkeypatch.setattr(health, name, 0)
    return Club(("#w", "#idle"), Store(path)).deal(first_phase="day")


def restart(club, path, channels=("#w",)):
    club.store.close()
    return Club(channels, Store(path))


def wait_until_mended(club):
    deadline = time.monotonic() + 30
    while club.store.fault:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        club.wait(0.5)
    club.wait(0.5)  # another table's tick may have been the one to see it


@contextmanager
def locked(club, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(club, path):
    """The file may not grow, and every move needs more room than it has."""
    db = club.store._db
    db.execute("CREATE TABLE ballast (data)")
    db.execute(
        "CREATE TRIGGER heavy AFTER INSERT ON moves"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(200000)); END"
    )
    db.execute("PRAGMA max_page_count = 1")
    yield
    db.execute("PRAGMA max_page_count = 100000")


@contextmanager
def moved(club, path):
    elsewhere = path.rename(path.with_name("elsewhere"))
    club.wait(0.5)
    yield
    elsewhere.rename(path)


@contextmanager
def damaged(club, path):
    db = club.store._db
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    with path.open("r+b", buffering=0) as file:
        good = file.read()
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
        db.execute("PRAGMA shrink_memory")
        yield
        file.seek(0)
        file.write(good)


def test_the_channel_hears_that_the_game_goes_on_before_it_hears_of_a_move(club, path):
    with locked(club, path):
        club.say("ann", "!vote wes")
        club.wait(0.5)
    while club.store.fault:
        club.store.watch()  # as another table's tick does
    assert club.table.narrator.say("storage.resumed") in club.say("ann", "!vote wes")


@pytest.mark.parametrize(
    ("fault", "said", "logged"),
    [
        (locked, "has locked my database", "is locked by another program"),
        (full, "my disk is full", "the disk is full"),
        (moved, "file has gone", "was deleted, moved or replaced"),
        (damaged, "is damaged", "is damaged"),
    ],
)
def test_a_fault_pauses_the_game_and_it_goes_on_afterwards(club, path, caplog, fault, said, logged):
    club.say("ann", "!vote wes")
    with fault(club, path):
        assert said in club.say("bob", "!vote wes")
        paused_at = club.table.now
        club.wait(600, step=20)
        assert club.told(None).count("The game is paused") == 1
        assert said in club.told(None)
        assert club.table.now == paused_at
        assert club.say("cat", "good morning") == ""
        assert "wes 1" in club.msg("gus", "votes")
        assert "Werewolf" in club.say("zed", "!help", at=1)
    wait_until_mended(club)
    assert "the game goes on" in club.told(None)
    (error,) = [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR]
    assert f"{path} " in error
    assert logged in error
    club.say("bob", "!vote wes")
    assert "wes 2" in restart(club, path).msg("gus", "votes")


def test_a_return_during_a_fault_stands_and_is_stored_afterwards(club, path):
    club.go_away("ann")
    with locked(club, path):
        club.arrive("ann")
        assert club.table.seats.absent_people() == []
    wait_until_mended(club)
    assert restart(club, path).table.seats.absent_people() == []


def test_a_game_does_not_start_during_a_fault_and_its_lobby_is_kept(club, path):
    with locked(club, path):
        club.gather("a1", "a2", "a3", "a4", "a5", at=1)
        assert "did not count" in club.say("a1", "!start", at=1)
    wait_until_mended(club)
    club.say("a1", "!start", at=1)
    assert club.tables.all[1].is_playing


def test_the_fronts_own_writes_wait_out_a_fault(club, path):
    with locked(club, path):
        club.host.write_off(line.id for line in club.lines)
        club.store.save_channel_restore("#w", b"{}")
    wait_until_mended(club)
    assert (club.store.unsent_lines(), club.store.channel_restore("#w")) == ([], b"{}")


@pytest.mark.parametrize("pattern", ["*.db", "*-wal", "*-shm", "*"])
def test_a_deleted_file_is_written_again_with_nothing_lost(club, path, caplog, pattern):
    club.say("ann", "!vote wes")
    for file in path.parent.glob(pattern):
        file.unlink()
    assert "The game is paused" in club.wait(0.5)
    wait_until_mended(club)
    assert "written again" in caplog.text
    club.say("bob", "!vote wes")
    with pytest.raises(StoreError, match="in use"):
        Store(path)
    crashed = shutil.copytree(path.parent, path.parent / "crashed") / path.name
    assert "wes 2" in Club(store=Store(crashed)).msg("gus", "votes")


def test_a_file_put_in_its_place_is_never_overwritten(club, path):
    path.unlink()
    path.write_text("a backup")
    club.wait(5)
    assert (club.store.fault, path.read_text()) == ("missing", "a backup")


def test_one_damaged_old_game_stops_nothing(club):
    club.msg("boss", "stop #w")
    club.store._db.execute("UPDATE games SET game = CAST('{' AS BLOB)")
    assert "its record is damaged" in club.say("ann", "!last")
    assert club.store.fault is None


def test_a_game_whose_channel_left_the_config_is_closed(club, path, caplog):
    club = restart(club, path, ["#idle"])
    assert "#w is no longer in the config" in caplog.text
    listing = club.store.archive.listing(1)
    assert (listing.can_replay, listing.winner) == (True, None)
    assert restart(club, path).table.game is None


@pytest.mark.parametrize("step", [-86400, 86400])
def test_a_step_of_the_system_clock_changes_nothing(club, path, monkeypatch, step):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + step)
    club.wait(0.5)
    left = club.msg("ann", "time")
    monkeypatch.setattr(time, "time", lambda: real() + step + 60)
    club = restart(club, path)
    assert club.table.is_playing
    assert club.msg("ann", "time") == left
    assert club.table.now == 0.5


@pytest.mark.parametrize("fault", [locked, full, moved, damaged])
def test_an_admin_can_stop_a_paused_game_and_it_is_filed_afterwards(club, path, fault):
    with fault(club, path):
        club.say("bob", "!vote wes")
        club.wait(1)
        assert club.say(ADMIN, "!stop") == "An admin has stopped the game. There is no result."
        assert club.table.game is None
    wait_until_mended(club)
    club.wait(1)
    assert "goes on" not in club.told(None)
    club = restart(club, path)
    assert "Wolves: wes, wyn" in club.say("bob", "!last")
    assert "!stop" in club.msg(ADMIN, "log")


def test_reload_and_shutdown_work_during_a_fault_and_are_logged_afterwards(club, path):
    with locked(club, path):
        answers = [club.msg(ADMIN, text) for text in ("reload", "shutdown", "ban bob")]
    assert ["did not count" in each for each in answers] == [False, False, True]
    wait_until_mended(club)
    assert [each.command for each in club.store.admin_log.latest(9)] == ["shutdown", "reload"]


def test_a_second_pause_does_not_replace_the_unsent_news_that_the_game_went_on(club, path):
    for voter in ("ann", "bob"):
        with locked(club, path):
            club.say(voter, "!vote wes")
            club.wait(1)
        wait_until_mended(club)
    paused, resumed, *again = [line.topic for line in club.lines if line.event == "storage"]
    assert again == [paused, resumed]
    assert paused != resumed
