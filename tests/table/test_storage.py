import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.store import rulesets
from wolfbot.store.causes import StoreError
from wolfbot.store.migrations import MIGRATIONS
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "wolfbot.db"


def restart(club, path):
    club.store.close()
    return Club(store=Store(path))


def edit(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def win_for_the_village(club):
    club.deal(first_phase="day")
    club.msg("wyn", "leave")
    for name in ("ann", "bob", "cat"):
        club.say(name, "!vote wes")


def test_a_restart_keeps_the_moves_the_clock_and_the_unsent_lines(path):
    first = Club(store=Store(path)).deal()
    first.wait(10)
    first.msg("sam", "see wes")
    first.host.write_off(line.id for line in first.lines[:-1])
    club = restart(first, path)
    assert [line.text for line in club.lines] == ["Look into wes? Are you sure? (yes/no)"]
    assert "1:50 left" in club.msg("ann", "time")
    club.msg("sam", "yes")
    club.skip()
    assert "wes is a Werewolf" in restart(club, path).msg("sam", "role")


@pytest.mark.parametrize("line", ["skip", "stop"])
@pytest.mark.parametrize("is_encoded_anew", [False, True])
def test_a_game_that_was_resumed_can_be_read_after_a_second_restart(path, line, is_encoded_anew):
    club = Club(store=Store(path)).deal(timers={"day": 300})
    if is_encoded_anew:  # as by a release that has added a field
        (digest,) = club.store._db.execute("SELECT digest FROM rulesets").fetchone()
        record = f"CAST(replace(CAST(record AS TEXT), '{digest}', '{'0' * 64}') AS BLOB)"
        edit(
            path, f"UPDATE rulesets SET digest = '{'0' * 64}'; UPDATE tables SET record = {record}"
        )
    rulesets._row.cache_clear()  # as in a new process
    club = restart(club, path)
    club.msg(ADMIN, line)
    club = restart(club, path)
    assert club.table.is_playing or "no result" in club.say("ann", "!last")
    assert club.store._db.execute("SELECT count(*) FROM rulesets").fetchone() == (
        1 + is_encoded_anew,
    )


def test_a_game_left_for_over_fifteen_minutes_ends_with_no_result(path):
    Club(store=Store(path)).deal().store.close()
    edit(path, "UPDATE tables SET saved_at = saved_at - 901")
    club = Club(store=Store(path))
    assert club.table.game is None
    assert "no result" in club.say("ann", "!last")
    assert "no finished game" in club.say("ann", "!stats")


def test_a_handler_that_raises_leaves_the_last_good_state_and_says_nothing(path, monkeypatch):
    club = Club(store=Store(path)).deal(confirm=False)
    before, told = club.state, len(club.lines)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(game_flow, "tell", lambda *_: 1 / 0)
        club.msg("wes", "kill ann")
    assert (club.state, len(club.lines), len(club.table.log)) == (before, told, 1)
    club.msg("wes", "kill bob")
    assert restart(club, path).state == club.state != before


def test_stats_give_a_record_by_side_and_role_and_a_ruleset_by_size():
    club = Club()
    win_for_the_village(club)
    win_for_the_village(club)
    assert club.say("ann", "!stats SAM") == (
        "» SAM won 2 of 2 games: 2/2 with the village. By role: Seer 2/2."
        " Rating 1514, in place 1. Wins in a row: 2 now, 2 at best."
    )
    assert "0/2 with the wolves" in club.msg("wes", "stats")
    assert "7: 2/0/0" in club.say("ann", "!stats pure")
    assert "Game 2, pure: The last wolf is dead" in club.say("ann", "!last")


def test_stats_and_last_read_no_table_from_end_to_end():
    club = Club()
    win_for_the_village(club)
    db, queries = club.store._db, []
    db.set_trace_callback(queries.append)
    for command in ("stats", "stats pure", "last", "top", "top month"):
        club.msg("ann", command)
    db.set_trace_callback(None)
    selects = [query for query in queries if query.startswith("SELECT")]
    plans = [row[3] for query in selects for row in db.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert len(plans) > 5
    assert [plan for plan in plans if plan.startswith("SCAN")] == []


def test_the_database_is_private_and_takes_one_bot(path):
    with closing(Store(path)):
        for file in (path, path.with_name("wolfbot.db-wal")):
            assert stat.S_IMODE(file.stat().st_mode) == 0o600
        with pytest.raises(StoreError, match="in use by another wolfbot"):
            Store(path)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (f"PRAGMA user_version = {len(MIGRATIONS) + 1}", "newer wolfbot"),
        ("CREATE TABLE recipes (name)", "another program"),
        ("CREATE TABLE game_player (id); PRAGMA user_version = 12", "wolfbot import lykos"),
    ],
)
def test_a_database_that_is_not_ours_to_use_is_refused_untouched(path, script, complaint):
    edit(path, script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=complaint):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_released_format_opens_whole(path, version):
    """Each dump holds a finished game, a ban, and a second game in its second night."""
    edit(path, (FORMATS / f"{version}.sql").read_text(encoding="utf-8"))
    edit(path, "UPDATE tables SET saved_at = strftime('%s', 'now')")
    club = Club(store=Store(path))
    assert "You are the Seer." in club.told("sam")
    assert "won 1 of 1 game" in club.msg("sam", "stats sam")
    assert "The village wins" in club.msg("sam", "last")
    assert "troll" in club.msg(ADMIN, "bans")
    assert "wes is a Werewolf" in club.msg("sam", "role")
    club.skip()
    assert "bob is found dead" in club.told(None)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_format_ends_with_the_schema_of_a_new_database(path, version):
    """If the latest fails, its migration has changed since its dump was written."""
    edit(path, (FORMATS / f"{version}.sql").read_text(encoding="utf-8"))
    query = "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    opened, new = (
        [" ".join(sql.split()) for (sql,) in store._db.execute(query)]
        for store in (Store(path), Store())
    )
    assert opened == new


def test_a_handler_that_raises_first_thing_after_a_restart_loses_no_game(path):
    first = Club(store=Store(path)).deal()
    club = restart(first, path)
    with pytest.raises(ZeroDivisionError), club.tables.at(club.table):
        raise ZeroDivisionError
    assert club.state == first.state
