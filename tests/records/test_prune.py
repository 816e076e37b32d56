import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from wolfbot.store.daily_pruning import prune_daily


def tomorrow():
    return (datetime.now(UTC) + timedelta(days=1)).date()


@pytest.fixture
def club(home, play):
    """Two games of 30 January 2020, one of today, and one that is running."""
    club = home.club()
    for _ in range(3):
        play(club)
    with closing(sqlite3.connect(home.database)) as db, db:
        db.execute(
            "UPDATE games SET ended_at = strftime('%s', '2020-01-30 23:59') WHERE number < 3"
        )
    return club.deal(first_phase="day")


def replayable(club):
    return [each.number for each in club.store.archive.latest_listings() if each.can_replay]


def test_old_moves_go_and_the_totals_stay_beside_a_running_bot(home, club):
    board, record = home.stats(), club.say("sam", "!stats")
    assert "of 0 games" in home.run("prune", "--before", "2020-01-30")
    assert "of 2 games" in home.run("prune", "--before", "2020/1/31")
    assert (home.stats(), club.say("sam", "!stats")) == (board, record)
    assert (replayable(club), club.store.archive.entries(1)) == ([3], [])
    assert "was pruned" in home.refusal("replay", 1)
    assert "of 1 game " in home.run("prune", "--before", tomorrow())
    club.say("ann", "!vote wes")
    club.store.close()
    assert "wes 1" in home.club().msg("sam", "votes")


def test_a_format_1_file_is_upgraded_first_so_that_its_seats_are_kept(home):
    home.with_format_1()
    with closing(sqlite3.connect(home.database)) as db, db:
        db.execute("UPDATE games SET ended_at = 1 WHERE ended_at")
    assert "of 1 game " in home.run("prune", "--before", "2020-01-01")
    assert len(home.club().store.archive.seats(1)) == 7


def test_the_setting_prunes_daily(club):
    async def until_pruned():
        task = asyncio.create_task(prune_daily(club.store, lambda: 30))
        while 1 in replayable(club) or 2 in replayable(club):
            await asyncio.sleep(0.01)
        task.cancel()

    asyncio.run(asyncio.wait_for(until_pruned(), 30))
    assert replayable(club) == [3]


@pytest.mark.parametrize("date", ["", "yesterday", "01/02/2026", "2026-02-30", "2026", "90"])
def test_a_bad_date_changes_nothing(home, date):
    home.with_format_1()
    assert "is not a date" in home.refusal("prune", "--before", date)


def test_no_database_is_made_where_there_was_none(home):
    assert "no database here" in home.refusal("prune", "--before", "2026-01-31")
    assert "no database here" in home.refusal("forget", "ann")


def test_a_month_means_its_first_day(home, club):
    assert "of 0 games that ended before 2020-01-01" in home.run("prune", "--before", "2020-01")
    assert "of 2 games that ended before 2020-02-01" in home.run("prune", "--before", "2020-2")


def test_a_mistyped_year_does_not_cost_every_replay(home, club):
    assert f"give {tomorrow()}." in home.refusal("prune", "--before", "2999-01-01")
    assert replayable(club) == [3, 2, 1]
