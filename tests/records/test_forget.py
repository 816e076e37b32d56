import sqlite3
from contextlib import closing

import pytest

from tests.support.club import ADMIN, SEVEN
from wolfbot.table.person import Person

WITH_ZELDA = {name.replace("sam", "Zelda"): role for name, role in SEVEN.items()}


@pytest.fixture
def club(home):
    club = home.club(takeover=True)
    club.people["Zelda"] = Person("id7", "Zelda", "triforce@hyrule.example", "princess")
    return club


def traces(home):
    stored = home.stored_bytes()
    return [word for word in (b"zelda", b"princess", b"triforce", b"hyrule") if word in stored]


@pytest.mark.parametrize("name", ["zelda", "Princess", "account:princess"])
def test_no_trace_is_left_and_the_games_still_replay(home, club, play, name):
    play(club, WITH_ZELDA)
    club.deal(WITH_ZELDA, first_phase="day")
    club.msg("Zelda", "leave")  # a computer takes the seat, and is named after her
    club.msg(ADMIN, "stop")
    club.say("Zelda", "!notify")
    club.msg(ADMIN, "ban bob 1d was rude to Zelda")
    club.msg(ADMIN, "ban Zelda 1d spam")
    club.msg(ADMIN, "ban triforce@hyrule.example")
    club.msg(ADMIN, "ban cat")
    club.store.close()
    others = {nick: record for nick, record in home.records().items() if nick != "Zelda"}
    assert len(traces(home)) == 4

    assert "the name in 2 games" in home.run("forget", name)
    assert traces(home) == []
    assert home.records() == others
    for game in (1, 2):
        assert "someone3" in home.run("replay", game)
    club = home.club()
    assert [each.name for each in club.store.sanctions.in_force()] == ["bob", "cat"]
    assert "7: 1/0/0" in club.say("ann", "!stats pure")


def test_the_computers_forget_his_habits_too(home, club, play):
    play(club, WITH_ZELDA)
    zelda = club.store.archive.people.find("Zelda")
    with club.store.transaction():
        club.store.archive.openings.add(zelda, "wolf", {"claim on day 1": "seer"})
    club.store.close()
    home.run("forget", "zelda")
    openings = home.club().store.archive.openings
    assert openings.of(zelda, up_to=10**6) == []


def test_a_nick_is_found_however_it_is_folded(home, club, play):
    play(club, {name.replace("sam", "[Groß]"): role for name, role in SEVEN.items()})
    club.msg(ADMIN, "ban bob 1d was rude to [groß]")
    club.store.close()
    assert "say: nick:[Groß]" in home.refusal("forget", "[GROSS]")
    home.run("forget", "[GROß]")
    assert b"[gro" not in home.stored_bytes()


def test_a_finished_game_keeps_no_host(home, club, play):
    play(club, WITH_ZELDA)
    club.store.close()
    assert traces(home) == [b"zelda", b"princess"]


def test_a_format_1_file_gives_up_a_host_that_only_an_old_game_tied_to_the_nick(home):
    home.with_format_1()
    with closing(sqlite3.connect(home.database)) as db:
        db.executescript("DELETE FROM tables; INSERT INTO subscribers VALUES ('#w', '*!wyn@host')")
    home.run("forget", "wyn")
    assert b"wyn" not in home.stored_bytes()


def test_someone_else_who_used_the_nick_is_kept_and_named(home, club, play):
    play(club, WITH_ZELDA)
    club.people["Zelda"] = Person("id8", "Zelda", "x@elsewhere", "zelda")
    play(club, WITH_ZELDA)
    club.people["Zelda"] = Person("id9", "Zelda", "y@elsewhere", "link")
    play(club, WITH_ZELDA)
    club.store.close()
    assert "Say which: account:link or account:princess or account:zelda" in home.refusal(
        "forget", "zelda"
    )
    assert "are kept: account:link, account:zelda" in home.run("forget", "princess")
    assert "Zelda" in home.run("replay", 2)


def test_it_is_refused_beside_a_running_bot_and_for_a_player_in_a_running_game(home, club, play):
    play(club, WITH_ZELDA)
    assert "not safe while it runs" in home.refusal("forget", "zelda")
    club.deal(WITH_ZELDA).store.close()
    assert "is part of the game in #w" in home.refusal("forget", "zelda")


def test_the_game_of_others_goes_on(home, club, play):
    play(club, WITH_ZELDA)
    club.deal()
    club.say("Zelda", "!join")  # queues for the next
    club.store.close()
    home.run("forget", "zelda")
    assert traces(home) == []
    assert "You are the Seer" in home.club().told("sam")


@pytest.mark.parametrize("name", ["nobody", "", "%", "*", "account:", "*!*@*", "seer"])
def test_an_unknown_name_changes_nothing_not_even_the_format(home, name):
    home.with_format_1()
    assert "Nobody called" in home.refusal("forget", name)


def test_a_name_that_only_the_admins_log_holds_can_be_forgotten(home, club):
    club.msg(ADMIN, "ban Zelda 1d spam")
    club.people["Zelda"] = Person("id7", "Sheik", "triforce@hyrule.example", "princess")
    club.msg(ADMIN, "unban Sheik")
    club.store.close()
    assert "Nobody called 'spam'" in home.refusal("forget", "spam")
    for name in ("sheik", ADMIN):
        assert name.encode() in home.stored_bytes()
        home.run("forget", name)
        assert name.encode() not in home.stored_bytes()
