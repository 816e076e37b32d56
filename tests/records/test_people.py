"""A result, a wish to stay off the site and an erasure go by the person, not by a name."""

import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.records.conftest import FORMATS
from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.files.catalogue import Rulesets
from wolfbot.store.people import People
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow
from wolfbot.table.person import Person, called


def seating(**renamed):
    return {renamed.get(name, name): role for name, role in SEVEN.items()}


def become(club, who, **changes):
    """The same connection takes another nick, or logs in or out."""
    club.tables.note_visitors(club.table, [club.person(who)])
    club.people[who] = replace(club.people[who], **changes)
    club.arrive(who, club.people[who].nick)
    club.tables.note_visitors(club.table, [])


def lynch_the_pack(club, pack=("wes", "wyn")):
    for wolf in pack:
        for voter in ("gus", "ann", "bob", "cat"):
            if club.table.game:
                club.say(voter, f"!vote {wolf}")
        if club.table.game:
            club.skip()
    assert club.table.game is None


def hidden(club):
    people = club.store.archive.people
    return {known_as for each in people.unlisted() for known_as in people.identities(each)}


@pytest.mark.parametrize("change", [{"nick": "rival"}, {"account": "rival"}])
def test_a_result_stays_with_whoever_was_dealt_the_card(home, play, change):
    club = home.club()
    play(club, seating(sam="rival"))
    del club.people["rival"]
    club.deal(first_phase="day")
    become(club, "wes", **change)
    lynch_the_pack(club)
    assert (home.records()["wes"], home.records()["rival"]) == ((0, 2), (1, 1))
    assert "rival" not in home.run("replay", 2)


def test_a_substitute_who_puts_on_a_players_nick_does_not_get_into_his_record(home):
    club = home.club().deal(first_phase="day")
    become(club, "wes", nick="wes2")
    club.people["new"] = Person("new", "wes", "new@elsewhere")
    club.msg("sam", "swap wes")
    club.msg("new", "yes")
    lynch_the_pack(club, ("wes2", "wyn"))
    assert (home.records()["wes"], home.records()["sam"]) == ((0, 1), (1, 1))


def test_twins_by_case_have_a_vote_and_a_record_each_unless_the_server_joins_them(home, play):
    club = home.club()
    play(club, seating(wes="Олег", sam="олег"))
    assert (home.records()["Олег"], home.records()["олег"]) == ((0, 1), (1, 1))
    assert "won 0 of 1" in club.say("ann", "!stats Олег")
    assert called("олег", club.people.values()).id == "олег"
    assert called("ОЛЕГ", club.people.values()) is None
    people = Store().archive.people
    assert people.enrol("Олег", None, str.lower) == people.enrol("олег", None, str.lower)


def test_forgetting_one_twin_leaves_the_other_even_when_run_twice(home, play):
    club = home.club()
    play(club, seating(wes="Олег", sam="олег"))
    club.msg(ADMIN, "ban bob 1d insulted Олег and олег")
    club.store.close()
    home.run("forget", "Олег")
    assert "If you mean олег" in home.refusal("forget", "Олег")
    assert home.records()["олег"] == (1, 1)
    assert home.club().store.sanctions.in_force()[0].reason == "insulted someone and олег"


def test_forgetting_asks_between_a_guest_and_an_account_and_spares_the_other(home, play):
    club = home.club()
    play(club, seating(sam="zoe"))
    club.people["zoe"] = Person("other", "zoe", "z@elsewhere", "regular")
    play(club, seating(sam="zoe"))
    club.msg("zoe", "notify")
    club.msg(ADMIN, "ban zoe 1d spam")
    club.store.close()
    assert "Say which: account:regular or nick:zoe" in home.refusal("forget", "zoe")
    home.run("forget", "nick:zoe")
    assert home.records("account:regular") == {"zoe": (1, 1)}
    assert ("zoe" in home.run("replay", 1), "zoe" in home.run("replay", 2)) == (False, True)
    store = home.club().store
    assert (len(store.sanctions.in_force()), len(store.subscribers.of("#w"))) == (1, 1)


def test_forgetting_spares_a_computer_of_that_name_and_a_substitute(home, play):
    club = home.club()
    play(club, seating(cat="Ada.bot"), computers=["Ada.bot"])
    club.deal(seating(sam="Ada"), first_phase="day").enter("sub")
    club.msg("Ada", "swap sub")
    club.msg("sub", "yes")
    lynch_the_pack(club)
    club.store.close()
    home.run("forget", "ada")
    assert "Ada.bot" in home.run("replay", 1)
    assert ("Ada" in home.run("replay", 2), "sub" in home.run("replay", 2)) == (False, True)


def test_a_renamed_player_cannot_be_forgotten_in_mid_game_and_leaves_no_nick_after_it(home):
    club = home.club().deal(seating(sam="zoe"), first_phase="day")
    become(club, "zoe", nick="incognito")
    club.store.close()
    assert "is part of the game" in home.refusal("forget", "zoe")
    club = home.club()
    lynch_the_pack(club)
    club.host.write_off(line.id for line in club.lines)
    club.store.close()
    home.run("forget", "zoe")
    assert [name for name in (b"zoe", b"incognito") if name in home.stored_bytes()] == []


def test_a_forgetting_that_was_cut_short_is_finished_by_running_it_again(home, play, monkeypatch):
    home.config.write_text(home.config.read_text() + 'site = "www"\n')
    club = home.club()
    play(club, seating(sam="zelda"))
    club.store.close()
    home.run("site")

    def traces():
        pages = [page.read_bytes() for page in home.config.parent.rglob("*.html")]
        return sum(b"zelda" in each for each in (*pages, home.stored_bytes()))

    def die(*_):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("wolfbot.cli.forget.update_site", die)
        home.run("forget", "zelda")
    assert traces() > 0
    assert "Finished" in home.run("forget", "zelda")
    assert traces() == 0
    assert "Nobody called" in home.refusal("forget", "zelda")


@pytest.mark.parametrize(
    ("account", "change", "expected"),
    [
        (None, {"account": "Samuel"}, {"nick:sam", "account:Samuel"}),
        ("Samuel", {"account": None}, {"nick:sam", "account:Samuel"}),
        (None, {"nick": "sammy"}, {"nick:sam", "nick:sammy"}),
    ],
)
def test_a_wish_follows_a_login_a_logout_and_a_rename(account, change, expected):
    club = Club()
    club.enter("sam", account=account)
    club.msg("sam", "site off")
    become(club, "sam", **change)
    club.deal()
    assert hidden(club) == expected
    club.msg("sam", "site on")
    assert hidden(club) == set()


def test_a_wish_is_stored_at_a_login_and_so_outlasts_the_connection():
    club = Club()
    club.msg("sam", "site off")
    become(club, "sam", account="Samuel")
    assert "account:Samuel" in hidden(club)


def test_a_wish_is_not_made_or_undone_for_a_namesake(play):
    club = Club()
    play(club, seating(sam="shy", gus="proud"))
    club.msg("shy", "site off")
    del club.people["shy"], club.people["proud"]
    club.people["shy"] = Person("other", "shy", "other@host", "stranger")
    club.msg("shy", "site on")
    club.deal()
    become(club, "wes", nick="proud")
    club.msg("wes", "site off")
    assert hidden(club) == {"nick:shy", "nick:wes"}


def test_a_game_decided_by_leaving_counts_but_moves_no_rating(home, play):
    club = home.club()
    play(club)
    before = {row["name"]: row["rating"] for row in home.stats()}
    club.deal().msg("wes", "leave")
    assert "No rating changes" in club.msg("wyn", "leave")
    for _ in range(2):
        assert {row["name"]: row["rating"] for row in home.stats()} == before
        assert (home.records()["sam"], home.records()["wes"]) == ((2, 2), (0, 2))
        club.store.archive.standings.rebuild()


@pytest.mark.parametrize(("sharing", "rating"), [(2, 1508), (4, 1500), (7, 1500)])
def test_a_game_mostly_among_one_persons_connections_moves_no_rating(home, play, sharing, rating):
    club = home.club()
    for name in list(SEVEN)[:sharing]:
        club.enter(name, "farmer@host")
    play(club)
    assert home.stats("sam")[0]["rating"] == rating


def test_a_breach_that_breaks_the_game_up_is_a_loss_for_that_player_alone(home):
    club = home.club().deal()
    with club.tables.at(club.table):
        game_flow.punish_breach(club.table, club.table.game, 2)
    for _ in range(2):
        assert [(row["name"], row["games"], row["rating"]) for row in home.stats()] == [
            ("sam", 1, 1492)
        ]
        club.store.archive.standings.rebuild()
    assert club.store.archive.totals.rulesets() == []


def test_a_breach_is_a_loss_even_if_the_game_goes_on_and_his_side_wins(home):
    club = home.club(on_breach="kick").deal(first_phase="day")
    with club.tables.at(club.table):
        game_flow.punish_breach(club.table, club.table.game, 2)
    lynch_the_pack(club)
    assert (home.records()["sam"], home.records()["gus"]) == ((0, 1), (1, 1))


def test_a_rulesets_results_outlive_its_file(home, play):
    club = home.club()
    play(club)
    catalogue = club.table.catalogue
    catalogue.rulesets = Rulesets({}, ["classic"])
    club.table.settings = replace(club.table.settings, ruleset="classic")
    assert "7: 1/0/0" in club.say("ann", "!stats Pure")
    assert home.stats("pure") == [
        {"with_computers": False, "players": 7, "winner": "village", "games": 1}
    ]
    assert home.run("stats", "pure").splitlines()[1].split() == ["no", "7", "village", "1"]


def test_format_2_keeps_its_ratings_and_a_record_under_a_nick_with_capitals(home):
    with closing(sqlite3.connect(home.database)) as db:
        db.executescript((FORMATS / "2.sql").read_text("utf-8"))
        db.executescript("""
            UPDATE standings SET rating = 1234;
            UPDATE people SET name = 'Олег' WHERE name = 'sam';
            UPDATE identities SET identity = 'nick:олег' WHERE identity = 'nick:sam';
            UPDATE identities SET identity = 'account:юля' WHERE identity = 'nick:gus';
        """)
        oleg, julia = (People(db).last_to_use(nick) for nick in ("sam", "gus"))
    people = home.club().store.archive.people
    assert {row["rating"] for row in home.stats()} == {1234}
    assert people.enrol("олег", None) != oleg == people.enrol("Олег", None)
    assert people.enrol("gus", "Юля") == julia


@pytest.mark.parametrize(("name", "is_a_persons"), [("Zebedee", True), ("Ada", False)])
def test_a_computer_from_format_1_is_a_persons_only_if_it_took_his_name(home, name, is_a_persons):
    home.with_format_1()
    with closing(sqlite3.connect(home.database)) as db, db:
        game = json.loads(db.execute("SELECT game FROM games WHERE number = 1").fetchone()[0])
        game["chairs"][4].update(name=f"{name}.bot", person=None)
        db.execute("UPDATE games SET game = ? WHERE number = 1", (json.dumps(game).encode(),))
    club = home.club()
    club.msg(name, "site off")
    archive = club.store.archive
    assert (archive.seats(1)[4].named_after in archive.people.unlisted()) == is_a_persons
    club.store.close()
    home.run("forget", name)
    assert (name not in home.run("replay", 1)) == is_a_persons


def test_a_lobby_from_format_2_loses_those_who_were_seated_unasked(home):
    chairs = [
        {"name": name, "person": {"id": name, "nick": name}, "is_unasked": name == "bob"}
        for name in ("ann", "bob")
    ]
    record = json.dumps({"lobby": {"chairs": chairs, "start_from": 0, "expires": 900}})
    with closing(sqlite3.connect(home.database)) as db, db:
        db.executescript((FORMATS / "2.sql").read_text("utf-8"))
        db.execute("UPDATE tables SET record = ?, saved_at = strftime('%s')", (record.encode(),))
    assert [chair.name for chair in home.club().table.chairs] == ["ann"]
