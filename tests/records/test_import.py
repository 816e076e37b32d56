import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.lykos import Lykos, in_days
from wolfbot.store.lykos.source import open_source
from wolfbot.store.store import Store
from wolfbot.table.person import Person


@pytest.fixture
def lykos(tmp_path):
    lykos = Lykos(tmp_path / "data.sqlite3")
    lykos.person("Alice", "alice_away", pingif=8)
    lykos.game("Village", {"Alice": "seer+lover*", "Bob": "wolf", "Cy": "gunner+shaman*"})
    lykos.game(
        "Fools",
        {"alice_away": "villager+cursed villager", "Bob": "fool!", "Cy": "hunter", "*": "wolf"},
        at="2020-02-01 20:00:00",
        uncounted=["Cy"],
    )
    return lykos


def take(home, lykos):
    return " ".join(home.run("import", "lykos", lykos.path).split())


def test_people_games_and_roles_come_over_and_the_source_is_only_read(home, lykos):
    before = lykos.path.read_bytes()
    report = take(home, lykos)
    assert lykos.path.read_bytes() == before
    assert "people: 3 games: 2 pingif settings: 1" in report
    assert "states such as lover: 1" in report
    assert "results of players with no account or no record: 1" in report
    assert "Roles that wolfbot lacks" not in report
    assert home.records() == {"Alice": (1, 2), "Bob": (1, 2), "Cy": (1, 1)}
    assert home.records("--month", "2020-02") == {"Alice": (0, 1), "Bob": (1, 1)}
    assert home.stats("alice_away")[0]["roles"].keys() == {"seer", "cursed_villager"}
    assert home.stats("bob")[0]["teams"].keys() == {"wolves", "fool"}
    club = home.club()
    assert "By role: Shaman 1/1." in club.say("x", "!stats cy")
    for typed in ("!gamestats default", "!stats lykos default"):
        assert "3: 1/0/0" in club.say("x", typed)
    assert club.store.subscribers.of("#w") == {"account:alice": 8, "account:alice_away": 8}


def with_other_modes(lykos):
    seats = {"Alice": "time lord*", "Bob": "wolf cub*", "Cy": "guardian angel", "Dee": "hunter"}
    for mode in ("evilvillage", "classic", "boreal", "default"):
        lykos.game("Wolfteam", seats | {"Eve": "crazed shaman", "Fay": "wolf*"}, mode=mode)
    return lykos


def filed(database):
    queries = (
        "SELECT number, ruleset, winner FROM games",
        "SELECT game, position, role, final_role, team FROM seats",
        "SELECT * FROM role_totals",
        "SELECT * FROM ruleset_totals",
        "SELECT DISTINCT ruleset FROM team_totals",
    )
    with closing(Store(database)), closing(sqlite3.connect(database)) as db:
        return [sorted(db.execute(query)) for query in queries]


def test_games_are_filed_under_our_modes_and_a_roles_team_goes_by_the_mode(home, lykos):
    take(home, with_other_modes(lykos))
    games, seats, *_ = filed(home.database)
    modes = {"lykos", "evilvillage", "lykos_classic", "lykos boreal"}
    assert {ruleset for _, ruleset, _ in games} == modes
    teams = [team for *_, role, team in seats if role == "time_lord"]
    assert teams == ["village", "village", "village", "wolves"]  # the earliest last
    club = home.club()
    assert "Wolf Cub 4/4" in club.say("x", "!stats bob")
    assert "Hunter (lykos) 0/4" in club.say("x", "!stats dee")
    assert "6: 0/1/0" in club.say("x", "!stats evilvillage")
    assert "6: 0/1/0" in club.say("x", "!stats boreal")


def test_a_game_played_here_joins_the_imported_ones_of_its_mode_and_roles(home, lykos):
    seats = {"Dee": "hunter", "Bob": "wolf", "Eve": "seer", "Fay": "cultist"}
    lykos.game("Village", seats | {"Dee": "hunter*"}, mode="evilvillage")
    take(home, lykos)
    club = home.club()
    club.people["Dee"] = Person("Dee", "Dee", "d@host", "Dee")
    club.deal(seats, "evilvillage").msg("Dee", "kill Bob")
    club.skip()
    assert "Hunter (lykos) 2/2" in club.say("x", "!stats dee")
    assert "4: 2/0/0" in club.say("x", "!stats evilvillage")


def test_an_import_made_in_format_2_ends_up_as_a_new_one_does(home, lykos, tmp_path):
    """The dump is of the same source."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("imported-2.sql").read_text())
    take(home, with_other_modes(lykos))
    assert filed(tmp_path / "old.db") == filed(home.database)


def test_our_own_games_keep_their_numbers_and_join_the_imported_record(home, lykos, play):
    take(home, lykos)
    club = home.club()
    club.people["sam"] = Person("sam", "sam", "s@host", "ALICE")
    play(club)
    assert home.records()["sam"] == (2, 3)
    assert [line.split()[0] for line in home.run("replay").splitlines()] == ["game", "1"]


def test_a_second_import_takes_only_what_is_new_and_undoes_nothing(home, lykos):
    lykos.insert("bantrack", player=lykos.players["Bob"])
    take(home, lykos)
    board = home.stats()
    assert take(home, lykos) == "There is nothing new to import."
    assert home.stats() == board
    with closing(Store(home.database)) as store:
        store.sanctions.lift(store.sanctions.in_force())
        store.subscribers.remove("#w", "account:alice")
    home.run("forget", "cy")
    lykos.game("Wolfteam", {"Alice": "seer", "Bob": "wolf*", "Cy": "villager"})
    assert "people who were forgotten here: 1" in take(home, lykos)
    assert home.records() == {"Alice": (1, 3), "Bob": (2, 3)}
    store = home.club().store
    assert store.sanctions.in_force() == []
    assert "account:alice" not in store.subscribers.of("#w")


def test_only_sanctions_still_in_force_come_over(home, lykos):
    lykos.person("Dee", stasis_amount=2, stasis_expires=in_days(1))
    lykos.person("Eve", stasis_amount=2, stasis_expires=in_days(-1))
    lykos.warn("Bob", in_days(10), 3, "\x02rude\r\nQUIT", sender="Alice")
    lykos.warn("Bob", in_days(20), 1)
    lykos.warn("Cy", in_days(-1))
    lykos.warn("Cy", None, deleted=True)
    lykos.insert("bantrack", player=lykos.players["Bob"], warning_amount=1)
    lykos.insert("bantrack", player=lykos.players["Cy"], warning_amount=0)
    lykos.insert("bantrack", player=lykos.players["Eve"], expires=in_days(-1))
    lykos.insert("bantrack", player=lykos.players["Alice"], expires=in_days(5))
    assert "warnings that had expired or been withdrawn: 2" in take(home, lykos)
    club = home.club()
    found = club.store.sanctions.in_force()
    assert {(s.kind, s.name, round((s.expires_at - time.time()) / 86400)) for s in found} == {
        ("warning", "Bob", 10),
        ("warning", "Bob", 20),
        ("sit_out", "Dee", 1),
        ("ban", "Bob", 10),
        ("ban", "Alice", 5),
    }
    assert (found[0].reason, found[0].author) == ("rude  QUIT", "Alice")
    club.people["al"] = Person("al", "al", "a@host", "alice_away")
    club.gather("al", "zed")
    assert [chair.name for chair in club.table.chairs] == ["zed"]


def test_a_retired_account_keeps_its_record_but_not_its_name(home, lykos):
    lykos.db.execute("UPDATE player SET active = 0 WHERE account_display = 'Cy'")
    take(home, lykos)
    assert home.records("cy") == {"Cy": (1, 1)}
    assert "Nobody called" in home.refusal("stats", "account:cy")


def test_odd_rows_are_left_and_the_rest_is_taken(home, lykos):
    lykos.game("Village", {"Bob": "seer*"}, at="yesterday")
    lykos.game("Village", {})
    lykos.game(None, {"Bob": ""}, mode=b"\xff")
    assert "games with no date or no players: 2" in take(home, lykos)
    assert home.records()["Bob"] == (1, 3)


def edit(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_text(""), "not a lykos database"),
        (lambda path: path.write_text("nick,wins\n" * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "not an intact lykos database"),
        (
            lambda p: p.write_bytes(p.read_bytes()[:-4096] + bytes(4096)),
            "not an intact lykos database",
        ),
        (lambda path: (path.unlink(), Store(path).close()), "is a wolfbot database"),
        (edit("DROP TABLE bantrack"), "no such table: bantrack"),
        (edit("PRAGMA user_version = 6"), "Run a current lykos"),
        (edit("PRAGMA user_version = 13"), "Upgrade wolfbot"),
    ],
)
def test_a_wrong_or_damaged_source_is_refused_and_nothing_is_made(home, lykos, spoil, complaint):
    lykos.db.close()
    spoil(lykos.path)
    assert complaint in home.refusal("import", "lykos", lykos.path)


def test_an_import_is_refused_beside_a_running_bot_or_for_an_unknown_channel(home, lykos):
    assert "not one of #w" in home.refusal("import", "lykos", lykos.path, "--channel", "#x")
    with closing(Store(home.database)):
        assert "not safe while it runs" in home.refusal("import", "lykos", lykos.path)


def test_the_work_of_reading_games_grows_only_with_their_number(lykos):
    def steps_after(games):
        for _ in range(games):
            lykos.game("Village", {"Alice": "seer*", "Bob": "wolf", "Cy": "villager*"})
        steps = []
        with open_source(lykos.path, time.time()) as source:
            source._db.set_progress_handler(lambda: steps.append(1), 100)
            list(source.games_with_seats())
        return len(steps)

    first = steps_after(100)
    assert steps_after(100) < 2.5 * first


def test_lykoss_folder_and_a_channel_without_its_sign_are_understood(home, lykos):
    assert "Imported for #w:" in home.run("import", "lykos", lykos.path.parent, "--channel", "W")


@pytest.mark.parametrize("in_format_2", [False, True])
def test_forgetting_changes_no_other_rating_at_a_later_import(home, lykos, in_format_2):
    for _ in range(20):
        lykos.game("Wolfteam", {"Alice": "wolf*", "Bob": "villager", "Dee": "villager"})
    take(home, lykos)
    home.run("forget", "account:alice")
    if in_format_2:
        edit("UPDATE seats SET rated_as = NULL")(home.database)
    before = home.stats("bob")
    lykos.person("Eve")
    lykos.game("Village", {"Eve": "villager*"}, at="2021-01-01 20:00:00")
    take(home, lykos)
    assert home.stats("bob")[0]["rating"] == before[0]["rating"] < 1480
    assert "Alice" not in home.records()
