"""Naming, calling and banning guests, and an IRC player's own page."""

import time

import pytest

from tests.host.test_two_fronts import MIXED, SAM, deal
from tests.support.club import ADMIN, Club
from wolfbot.reading.names import Names
from wolfbot.table import passes
from wolfbot.table.person import guest


@pytest.fixture
def club(web):
    return Club(fronts=[web])


def joins(club, person):
    club.tables.hear(person, "!join", club.table)
    return club.table.seats.is_living(person.id)


@pytest.mark.parametrize(
    ("typed", "seat"),
    [("ann", 0), ("ANN", 0), ("ann.web", 1), ("Ann.web,", 1), ("bob", 2), ("ada", None)],
)
def test_an_ending_may_be_left_off_unless_that_leaves_a_doubt(typed, seat):
    assert Names(["ann", "ann.web", "bob.web", "Ada.bot", "ada.web"]).exact(typed) == seat


def test_a_slip_is_taken_for_neither_of_two_namesakes():
    assert Names(["lennon", "lennon.web"]).near("lenon", [0, 1], 0.8) is None


def test_talk_about_a_guest_is_not_taken_for_talk_about_his_namesake(club, web):
    table = deal(club, web, MIXED | {"sam": "villager"})
    club.say("ann", "I suspect sam.web")
    assert [act.target for act in table.log[-1].move.acts] == [SAM]


def test_commands_find_a_guest_without_his_ending(club, web):
    deal(club, web)
    web.enter("zed")
    assert "zed.web" in club.msg("ann", "swap zed")
    club.tables.hear(web.enter("zed"), "yes", club.table)
    assert "zed.web" in club.alive
    assert "sam.web" in club.msg(ADMIN, "warn sam rude")
    club.msg(ADMIN, "remove sam")
    assert "sam.web" not in club.alive


def test_a_page_cannot_pester_people_on_irc_with_offers(club, web):
    deal(club, web)
    club.enter("zed")
    for _ in range(5):
        club.tables.hear(web.enter("sam"), "!swap zed", club.table)
    assert club.told("zed").count("You are offered") == 1


def test_a_ping_calls_the_guest_who_asked_and_not_his_party(club, web):
    web.enter("eve", "home")
    club.tables.hear(web.enter("dan", "home"), "!notify", club.table)
    club.gather("ann")
    assert "Calling dan.web." in club.told(None)


def test_a_guest_in_the_queue_is_seated_and_the_last_games_are_invited_and_still_heard(club, web):
    deal(club, web)
    assert not joins(club, web.enter("zed"))
    club.msg(ADMIN, "stop")
    club.tables.hear(web.enter("sam"), "good game", club.table)
    assert "<sam.web> good game" in club.told(None)
    assert "wyn.web, sam.web" in club.say("wes", "!again")
    assert club.table.narrator.names == ("zed.web", "wes")
    club.tables.hear(web.enter("sam"), "one moment", club.table)
    assert "<sam.web> one moment" in club.told(None)
    assert "Once more" not in club.say("bob", "!again")


def test_a_ban_on_a_guest_of_no_known_address_bars_nobody_else_and_says_why(club, web):
    web.here = {"troll": guest("web", "key", "troll")}
    assert "X-Forwarded-For" in club.msg(ADMIN, "ban troll")
    web.here = {"troll": guest("web", "key", "angel"), "new": guest("web", "other", "new")}
    assert [joins(club, each) for each in web.here.values()] == [False, True]


def test_a_ban_outlasts_name_and_key_and_spares_those_who_were_there(club, web):
    def come(name):
        return web.here.setdefault(name, guest("web", name, name, "home"))

    troll, friend = come("troll"), come("friend")
    assert joins(club, troll)
    assert "spares the 1 guest" in club.msg(ADMIN, "ban troll")
    assert not club.table.seats.is_living(troll.id)
    assert [joins(club, each) for each in (troll, come("new"), friend)] == [False, False, True]
    assert joins(club, web.enter("far", "elsewhere"))
    assert "friend" not in club.msg(ADMIN, "bans")
    again = Club(store=club.store, fronts=[web])
    del web.here["troll"]
    again.msg(ADMIN, "unban troll")
    assert joins(again, come("new"))


def test_a_ban_on_a_nick_leaves_the_guest_of_that_name_alone(club, web):
    club.enter("ann")
    club.quit("ann")
    assert joins(club, web.enter("ann"))
    club.msg(ADMIN, "ban ann")
    assert club.table.narrator.names == ("ann.web",)


def test_a_dead_guest_who_is_banned_is_no_longer_relayed(club, web):
    table = deal(club, web, MIXED | {"zed": "villager", "yan": "villager"})
    for victim in ("sam", "ann"):
        for name in club.alive:
            club.tables.hear(
                table.chairs[table.game.names.index(name)].person, f"!v {victim}", table
            )
        club.wait(1)
        for _ in range(3):
            club.host.timekeeper.delivered("web", table)
            if table.game.state.phase != "day":
                club.skip()
    club.tables.hear(web.enter("sam"), "hello there", table, in_private=True)
    club.msg(ADMIN, "ban sam")
    club.tables.hear(web.enter("sam"), "rude words", table, in_private=True)
    assert club.told("ann").endswith("[dead] <sam.web> hello there")


def link_of(club, name):
    return club.msg(name, "web").partition("#")[2].split()[0]


def test_a_link_is_private_works_once_and_is_stored_nowhere(club, web):
    table = deal(club, web)
    club.say("wes", "!web")
    link = club.told("wes").partition("#")[2].split()[0]
    assert passes.holder(table, link) is None
    with club.tables.at(table):
        token = passes.spend_link(table, link)
        assert (passes.spend_link(table, link), passes.spend_link(table, token)) == (None, None)
    assert passes.holder(table, token) == club.person("wes")
    dump = "".join(club.store._db.iterdump()).lower()
    assert passes._digest(token).encode().hex() in dump
    for secret in (link, token):
        assert secret not in dump + club.told(None)
        assert secret.encode().hex() not in dump


def test_a_link_expires_and_needs_a_seat(club, web, monkeypatch):
    table = deal(club, web)
    assert "join first" in club.msg("zed", "web")
    link, later = link_of(club, "wes"), time.time() + passes.LINK_LASTS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert passes.spend_link(table, link) is None


@pytest.mark.parametrize("how", ["swap", "code", "account"])
def test_a_page_and_a_link_lapse_when_the_seat_passes_on(club, web, how):
    club.enter("wes", account="wes")
    table = deal(club, web)
    token, link = passes.spend_link(table, link_of(club, "wes")), link_of(club, "wes")
    if how == "swap":
        club.enter("zed")
        club.msg("wes", "swap zed")
        club.msg("zed", "yes")
    elif how == "code":
        club.tables.note_proof(table, club.person("wes"))
    else:
        club.enter("wes", account="another")
        club.arrive("wes")
    assert (passes.holder(table, token), passes.spend_link(table, link)) == (None, None)


def test_on_his_page_he_speaks_behind_his_nick_under_the_silences_and_is_no_admin(club, web):
    table, wes = deal(club, web), club.person("wes")
    web.pages.add("wes")
    mark = len(club.lines)
    for text in ("hello", "!time", "!stop", "!web"):
        club.tables.hear(wes, text, table, is_admin=True, via="web")
    assert [line.text for line in club.lines[mark:]] == ["<wes> hello"]
    assert table.is_playing
    club.skip()
    club.tables.hear(wes, "psst", table, via="web")
    assert "psst" not in club.told(None)
    assert any(each.to == "wes" and each.event == "prompted" for each in web.notices)


def test_without_a_second_front_there_is_no_link():
    assert "cannot be played in a browser" in Club().deal().msg("wes", "web")
