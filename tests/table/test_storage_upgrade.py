"""Games that an earlier release stored, as the migrations rewrite them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.club import Club
from tests.table.test_storage import FORMATS, edit
from wolfbot.engine.state import Cause
from wolfbot.files.roles.library import shipped_roles
from wolfbot.replay.game_reader import GameReader
from wolfbot.replay.retelling import retell
from wolfbot.store.causes import StoreError
from wolfbot.store.migrations import format3_games
from wolfbot.store.packing import unpack
from wolfbot.store.store import Store

# In 2-statuses.sql it is the first day. By night cy matched ann and bob, sam used up wyn's
# disguise, wes scried sam, and sal, a custom role, killed dan. Since then ava has aimed at wes, may
# has revealed, and sid has died in wounding cat.
SAL, SID, CAT, DAN = 7, 6, 10, 11


@pytest.fixture
def stored(tmp_path):
    def stored(dump="2-statuses", old="", new=""):
        path = tmp_path / "wolfbot.db"
        edit(path, (FORMATS / f"{dump}.sql").read_text("utf-8").replace(old, new))
        edit(path, "UPDATE tables SET saved_at = strftime('%s', 'now')")
        return path

    return stored


def rows(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def unpacked_games(path):
    """The snapshot and the entries of each finished game, in format 3 or earlier."""
    query = "SELECT position, turn, move, events FROM moves WHERE game = {} ORDER BY position"
    return [
        (game, [[*row[:2], *map(json.loads, row[2:])] for row in rows(path, query.format(number))])
        for number, game in rows(path, "SELECT number, game FROM games WHERE game NOT NULL")
    ]


def packed_games(path):
    stored = rows(path, "SELECT games.game, entries FROM games JOIN logs ON logs.game = number")
    return [(unpack(game), json.loads(unpack(log))) for game, log in stored]


def test_lovers_and_a_mark_still_take_their_toll(stored):
    club = Club(store=Store(stored()))
    assert "aim at wes" in club.msg("ava", "role")
    for name in ("wes", "wyn", "may", "sam", "cy"):
        club.say(name, "!vote ava")
    club.msg("wyn", "kill ann")
    club.skip()
    assert club.alive == ["wyn", "sam", "cy", "may", "sal", "cat"]


def test_a_wound_lasts_until_dusk_and_a_mayor_keeps_his_votes(stored):
    club = Club(store=Store(stored()))
    assert club.state.absent == (CAT,)
    club.skip()
    assert club.state.absent == ()
    assert club.state.holdings.open_weights == ((5, 2),)


def test_what_was_spent_stays_spent_and_what_was_learnt_stays_known(stored):
    club = Club(store=Store(stored()))
    assert "sam is the Seer" in club.msg("wes", "role")
    club.skip()
    club.msg("sal", "sling wes")
    club.msg("sam", "see wyn")
    club.skip()
    assert "wes" in club.alive
    assert "wyn is a Werewolf" in club.told("sam")


def test_a_result_goes_to_those_who_were_playing_at_the_upgrade(stored):
    club = Club(store=Store(stored()))
    for name in ("wes", "wyn"):
        club.msg(name, "leave")
    assert "won 1 of 1 game" in club.msg("sam", "stats sam")


def test_a_stopped_game_gets_the_causes_of_its_deaths(stored):
    played = GameReader(Path(), Store(stored()).archive, []).take("1")
    causes = ((DAN, Cause("attack", SAL)), (SID, Cause("misfire", CAT)))
    assert played.game.state.causes == causes
    assert "They were the Silver Bullet" in "\n".join(retell(played, None))


def test_a_role_is_kept_whole_though_its_verb_has_become_a_command(stored):
    book = Club(store=Store(stored(old='"sling"', new='"stop"'))).state.book
    assert (book["slinger"].name, book["slinger"].chosen[0].verb) == ("Slinger", "stop")
    assert {role.id for role in book.roles.values() if role not in shipped_roles()} == {"slinger"}


def test_a_game_of_format_1_gets_its_verbs_and_the_wolves_choices(stored):
    club = Club(store=Store(stored("1")))
    club.skip()
    first, second = club.state.nights
    assert [(deed.verb, deed.targets) for deed in first.deeds] == [("see", (0,))]
    assert [(deed.verb, deed.targets) for deed in second.choices] == [("kill", (5,))]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET game = CAST('{' AS BLOB) WHERE number = 1",
        "UPDATE games SET game = CAST(replace(game, 'graves\":[', 'graves\":[1,') AS BLOB)",
        "UPDATE moves SET events = CAST('[{}]' AS BLOB) WHERE game = 1 AND position = 6",
    ],
)
def test_a_damaged_game_is_kept_as_it_was_and_the_others_go_on(stored, damage, caplog):
    path = stored()
    edit(path, damage)
    before = unpacked_games(path)
    assert Club(store=Store(path)).state.absent == (CAT,)
    assert packed_games(path) == before
    assert "game 1 is damaged" in caplog.text


def test_an_upgrade_that_fails_midway_changes_nothing(stored, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    path = stored()
    queries = ("PRAGMA user_version", "SELECT * FROM games", "SELECT * FROM moves")
    before = [rows(path, query) for query in queries]
    monkeypatch.setattr(format3_games, "_add_entrants", fail)
    with pytest.raises(StoreError):
        Store(path)
    assert [rows(path, query) for query in queries] == before


def test_games_share_one_copy_of_their_ruleset(stored):
    path = stored()
    club = Club(store=Store(path))
    club.say("sam", "!vote wes")
    blobs = rows(path, "SELECT ruleset FROM rulesets UNION ALL SELECT record FROM tables")
    found = [b'"abilities"' in blob for blob, *_ in (*blobs, *packed_games(path))]
    assert found == [True, False, False]


def test_packing_loses_nothing_and_leaves_no_free_space(stored):
    path = stored("3-computers")
    running = "SELECT * FROM moves WHERE game IN (SELECT number FROM games WHERE game IS NULL)"
    games, moves = unpacked_games(path), rows(path, running)
    Store(path).close()
    assert (len(games), packed_games(path)) == (1, games)
    assert moves and rows(path, "SELECT * FROM moves") == moves
    assert rows(path, "PRAGMA freelist_count") == [(0,)]


def test_a_game_of_format_3_is_retold_and_its_computers_play_the_next_to_its_end(stored):
    path = stored("3-computers")
    club = Club(store=Store(path))
    told = "\n".join(retell(GameReader(Path(), club.store.archive, []).take("1")))
    assert "wyn.bot" in told
    assert club.store.archive.remarks_before("#w", 2, 10)
    log = club.table.log
    while club.table.game:
        club.skip()
    assert club.store.archive.entries(2) == log
    assert rows(path, "SELECT * FROM moves") == []


def test_a_damaged_log_does_not_keep_later_computers_from_choosing_their_words(stored):
    archive = Store(path := stored("3-computers")).archive
    edit(path, "UPDATE logs SET entries = substr(entries, 1, 100)")
    assert archive.remarks_before("#w", 2, 10) == []


def test_only_a_persons_latest_openings_are_kept():
    store = Store()
    openings = store.archive.openings
    openings.add(2, "village", {})
    for game in range(300):
        openings.add(1, "wolf", {"game": str(game)})
    before_a_deal = [int(tells["game"]) for _, tells in openings.of(1, openings.latest() - 5)]
    assert before_a_deal == list(range(294, 194, -1))
    assert store._db.execute("SELECT count(*) FROM openings").fetchone() == (121,)
