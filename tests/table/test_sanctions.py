"""Warnings, sitting out, bans, and the admins' log."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.store.migrations import APPLICATION_ID
from wolfbot.store.migrations.format1 import SCHEMA
from wolfbot.store.store import Store

pytestmark = pytest.mark.usefixtures("wall")

LONG_NIGHT = {"night": 1000}


def walk_out(club, name="bob"):
    told = club.deal().msg(name, "leave")
    club.msg(ADMIN, "stop")
    return told


def may_join(club, name):
    club.say(name, "!join")
    is_seated = club.table.seats.seat_of(name) is not None
    club.say(name, "!leave")
    return is_seated


def test_leaving_earns_a_warning_then_one_game_out_then_longer(wall):
    club = Club()
    assert "Reason: leaving game 1. It ends in 7d, at 2027-01-22 08:00 UTC." in walk_out(club)
    assert may_join(club, "bob")
    assert "sit out the next game" in walk_out(club)
    refusal = club.say("bob", "!join")
    assert "2 warnings (the latest: leaving game 2)" in refusal and "08:30 UTC" in refusal
    club.deal({"wes": "werewolf", "ann": "villager", "cat": "villager"})
    assert "queue" in club.msg("bob", "join")
    club.msg("bob", "leave")
    club.msg(ADMIN, "stop")
    for hours in (2, 24, 24):
        walk_out(club)
        wall.now += hours * 3600 - 1
        assert not may_join(club, "bob")
        wall.now += 1
        assert may_join(club, "bob")


def test_a_warning_that_has_expired_counts_no_more(wall):
    club = Club()
    walk_out(club)
    wall.now += 7 * 86400
    assert "no warnings" in club.msg("bob", "warnings")
    walk_out(club)
    assert may_join(club, "bob")


def test_idling_out_earns_a_warning():
    club = Club().deal(timers={"day": 10, "night": 10})
    for _ in range(45):
        for name in set(club.alive) - {"bob"}:
            club.say(name, "hm")
        club.wait(1)
    assert "idling out of game 1" in club.told("bob")


def test_someone_who_went_away_is_told_when_he_is_back_and_once():
    club = Club().deal(timers=LONG_NIGHT)
    club.quit("bob")
    assert "warning" not in club.wait(91)
    assert "going away from game 1" in club.enter("bob")
    assert club.enter("bob") == ""


def test_a_netsplit_a_removal_a_lobby_and_leaving_when_dead_earn_nothing():
    club = Club()
    assert may_join(club, "ann")
    club.deal(confirm=False, timers={"night": 1000, "day": 1000})
    club.msg("wes", "kill ann")
    club.skip()
    club.msg("ann", "!leave")
    club.msg(ADMIN, "remove wes")
    club.go_away("bob", by_split=True)
    club.wait(301)
    assert "bob" not in club.alive
    assert club.store.sanctions.in_force() == []


def test_warnings_can_be_turned_off():
    assert "warning" not in walk_out(Club(warnings=False))


@pytest.mark.parametrize(("on_breach", "kinds"), [("stop", "ban warning"), ("kick", "warning")])
def test_a_breach_earns_sanctions_that_expire(wall, on_breach, kinds):
    club = Club(on_breach=on_breach).deal()
    club.tables.note_entry(club.table, club.person("bob"), "wolves")
    assert [each.kind for each in club.store.sanctions.in_force()] == kinds.split()
    assert "entering a channel meant for others" in club.told("bob")
    wall.now += 7 * 86400
    assert club.store.sanctions.in_force() == []


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("90s", 90), ("12H", 43200), ("7 days", 604800), ("1d 12h,", 129600), ("1h30m", 5400)],
)
def test_a_ban_has_a_time_a_reason_and_an_author(wall, typed, seconds):
    club = Club()
    club.enter("rex")
    club.msg(ADMIN, f"ban rex {typed} spoiling 2 games")
    wall.now += seconds - 1
    for told in (club.told("rex"), club.say("rex", "!join"), club.msg(ADMIN, "bans")):
        assert "Reason: spoiling 2 games. It ends in" in told and "Given by boss" in told
    wall.now += 1
    assert may_join(club, "rex")


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        *((f"rex {bad}", "not a time") for bad in ("7x", "0s", "-5m", "10", "99999d", "1h2", "٣h")),
        ("rex ~7d", "not a time"),
        ("rex until 2027-01", "'2027-01' is not a time"),
        ("rex till 31.1.2027 spam", "'31.1.2027' is not a time"),
        ("rex spamming 12h", "Put '12h' straight after the name"),
        ("rex rude, so sit out for 2 days.", "Put '2 days.' straight after the name"),
        ("stranger 1h", "'stranger'"),
        ("account:", "'account'"),
        ("", "Say who"),
    ],
)
def test_a_bad_time_or_an_unknown_name_changes_nothing(typed, complaint):
    club = Club().deal()
    club.enter("rex")
    assert complaint in club.msg(ADMIN, f"ban {typed}")
    assert (club.store.sanctions.in_force(), club.store.admin_log.latest(1)) == ([], [])


def test_a_second_ban_replaces_the_first(wall):
    club = Club()
    club.enter("rex")
    club.msg(ADMIN, "ban rex")
    club.msg(ADMIN, "ban rex 1m")
    wall.now += 60
    assert may_join(club, "rex")


def test_someone_who_has_gone_can_be_sanctioned_and_is_told_on_his_return():
    club = Club()
    club.enter("rex")
    club.quit("rex")
    club.msg(ADMIN, "warn rex spam")
    club.msg(ADMIN, "ban rex 1h")
    told = club.enter("other_nick", "rex@host")
    assert "Reason: spam" in told and "banned" in told


def test_after_a_restart_a_past_player_is_still_known_by_his_account():
    before = Club(store=Store())
    before.enter("bob", account="Robert")
    before.deal().msg(ADMIN, "stop")
    club = Club(store=before.store)
    club.msg(ADMIN, "ban bob")
    club.msg(ADMIN, "ban ann")
    club.enter("bobby", "new@elsewhere", "robert")
    assert (may_join(club, "bobby"), may_join(club, "ann")) == (False, False)


@pytest.mark.parametrize("account", ["Rex", None])
def test_a_ban_spares_the_others_behind_a_gateway_and_follows_a_change_of_nick(account):
    club = Club()
    club.enter("ann", "web@gateway")
    club.enter("rex", "web@gateway", account)
    assert ("same user@host" in club.msg(ADMIN, "ban rex")) == (account is None)
    club.arrive("rex", "angel")
    assert (may_join(club, "ann"), may_join(club, "rex")) == (True, False)


def test_an_account_is_barred_by_a_shared_host_only_if_an_admin_types_the_mask():
    club = Club()
    club.enter("rex", "web@gateway")
    club.msg(ADMIN, "ban rex")
    club.enter("ann", "web@gateway", "Ann")
    assert may_join(club, "ann")
    club.msg(ADMIN, "ban *!*@gateway")
    assert not may_join(club, "ann")


def test_unban_lifts_only_what_it_names():
    club = Club()
    for name in ("rex", "tex"):
        club.enter(name, "web@gateway")
        club.msg(ADMIN, f"ban {name}")
        club.quit(name)
    club.msg(ADMIN, "ban *!*@gateway")
    club.enter("ann", "web@gateway")
    assert "must be given: *!*@gateway, rex, tex" in club.msg(ADMIN, "unban ann")
    assert "on rex is lifted" in club.msg(ADMIN, "unban REX")
    assert [each.name for each in club.store.sanctions.in_force()] == ["tex", "*!*@gateway"]
    assert "not banned" in club.msg(ADMIN, "unban nobody")


def test_an_admins_warnings_count_and_can_be_taken_back():
    club = Club()
    club.gather("ann", "rex")
    club.msg(ADMIN, "warn rex")
    assert "Sitting out: rex" in club.msg(ADMIN, "warn rex rudeness")
    assert club.table.seats.seat_of("rex") is None
    assert "rudeness" in club.msg(ADMIN, "warnings rex")
    assert "Only an admin" in club.msg("ann", "!warnings rex")
    assert "now has 1 warning." in club.msg(ADMIN, "unwarn rex")
    assert may_join(club, "rex")


def test_every_admin_action_is_logged_and_no_question_or_refusal():
    club = Club()
    club.gather("ann", "rex")
    actions = ["remove rex", "fill", "wait", "skip", "start", "warn rex", "unwarn rex"]
    actions += ["ban rex 1h why", "unban rex", "reload", "stop", "shutdown"]
    for text in (*actions, "bans", "health", "log", "unban rex", "status"):
        club.msg(ADMIN, text)
    club.msg("ann", "ban boss")
    logged = [(each.author, each.command) for each in club.store.admin_log.latest(99)]
    assert logged[::-1] == [(ADMIN, action) for action in actions]


def test_stop_after_the_running_games_stops_none_of_them():
    club = Club(("#a", "#b")).deal()
    club.gather("zed", at=1)
    assert "once the running games are over" in club.msg(ADMIN, "stop after the running games")
    club.wait(1)
    assert [table.is_open for table in club.tables.all] == [True, False]
    assert "No new game" in club.say("zed", "!join", at=1)
    club.msg(ADMIN, "shutdown off")
    club.gather("zed", at=1)
    assert club.tables.all[1].is_open


def test_format_1_keeps_its_bans_its_subscribers_and_its_lobbys_choices(tmp_path, wall):
    ann = {
        "name": "ann",
        "person": {"id": "ann", "nick": "ann", "userhost": "ann@host"},
        "waits": 1,
    }
    record = {
        "choices": {"ruleset": "blind", "reveal": None, "announce": None, "theme": "mafia"},
        "lobby": {"chairs": [ann], "start_from": 0, "expires": 100, "newcomers": ["ann"]},
        "news_due": 0,
    }
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript(
            f"{SCHEMA} PRAGMA user_version = 1; PRAGMA application_id = {APPLICATION_ID}"
        )
        db.execute("INSERT INTO bans VALUES ('rex', 'account:rex'), ('rex', '*!rex@host')")
        db.execute("INSERT INTO subscribers VALUES ('#w', '*!zed@host')")
        db.execute(
            "INSERT INTO tables VALUES ('#w', ?, 0, ?)", (json.dumps(record).encode(), wall.now)
        )
    club = Club(store=Store(tmp_path / "old.db"))
    club.person("zed")
    assert "Calling zed" in club.wait(1)
    assert (club.table.next_game.ruleset().name, club.table.next_game.theme()) == ("blind", "mafia")
    club.enter("king", "new@elsewhere", "Rex")
    wall.now += 10**8
    assert (may_join(club, "rex"), may_join(club, "king")) == (False, False)
    club.msg(ADMIN, "unban rex")
    assert may_join(club, "king")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("ban rex for 2 hours being rude", "Reason: being rude. It ends in 2h"),
        ("ban rex for 3 insults", "Reason: for 3 insults. It lasts until"),
        ("warn rex 30d rude", "Reason: rude. It ends in 30d"),
        ("warn rex 3 days idle", "Reason: 3 days idle. It ends in 7d"),
    ],
)
def test_a_time_is_told_from_a_reason(typed, told):
    club = Club()
    club.enter("rex")
    club.msg(ADMIN, typed)
    assert told in club.told("rex")


def test_someone_banned_by_his_account_is_told_and_gains_nothing_by_logging_out():
    club = Club()
    club.enter("rex", account="Rexford")
    club.msg(ADMIN, "ban account:rexford 1h")
    assert "You are banned" in club.told("rex")
    club.enter("rex")
    assert not may_join(club, "rex")
    club.msg(ADMIN, "unban account:rexford")
    assert may_join(club, "rex")


def test_a_player_sees_his_own_warnings_as_in_lykos_and_nobody_elses():
    club = Club()
    walk_out(club)
    for typed in ("!warn", "!warn list", "!stasis", "!warnings bob"):
        assert "leaving game 1" in club.say("bob", typed)
    for typed in ("!warnings bob", "!warn bob"):
        assert "Only an admin" in club.say("ann", typed)


def test_whoever_may_not_play_is_not_called_to_a_lobby():
    club = Club()
    for name in ("benched", "barred", "warned", "keen"):
        club.msg(name, "notify")
    for line in ("warn benched", "warn benched", "ban barred 1h", "warn warned"):
        club.msg(ADMIN, line)
    club.gather("ann")
    [call] = (line.text for line in club.lines if line.event == "lobby.ping")
    assert "warned, keen" in call and "benched" not in call and "barred" not in call
