"""One bot to a database."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wolfbot.store.causes import InUse, StoreError
from wolfbot.store.store import Store


def test_a_deleted_lock_file_admits_no_second_bot_and_no_forgetting(home, play):
    club = home.club()
    play(club)
    Path(f"{home.database}.lock").unlink()
    for _ in range(2):
        with pytest.raises(InUse):
            Store(home.database)
    assert "not safe while it runs" in home.run("forget", "sam", status=2)
    club.store.close()
    with closing(Store(home.database)), pytest.raises(InUse):
        Store(home.database)


def test_a_backup_that_is_reading_does_not_keep_the_bot_from_starting(home):
    Store(home.database).close()
    with closing(sqlite3.connect(home.database)) as backup:
        backup.execute("SELECT * FROM games")
        Store(home.database).close()


def test_an_old_sqlite_is_refused(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 3))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.33"):
        Store(home.database)
