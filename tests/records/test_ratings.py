import time
from random import Random
from statistics import correlation, mean

import pytest

from tests.support.club import ADMIN, SEVEN, Club, built_ins
from wolfbot.files.catalogue import Catalogue
from wolfbot.settings import Bot, Config, Server
from wolfbot.store.results import SeatResult
from wolfbot.store.standings import ALL_TIME
from wolfbot.store.store import Store
from wolfbot.table.person import Person

OURS = """
extends: pure
name: Our own game
roles: {hobo: {name: Old Tramp, team: alone, wins: alive}}
setups: [{players: 5, wolves: 1, roles: [minion, lycan, hobo]}]
"""


def record(archive, winner, teams, also_won=()):
    """`teams` gives each nick's team, which is his role too."""
    number = archive.open_game("#w", built_ins().rulesets["pure"], len(teams))
    seats = [
        SeatResult(seat, archive.people.enrol(nick, None), nick, team, team, team, won, True)
        for seat, (nick, team) in enumerate(teams.items())
        for won in [team == winner or nick in also_won]
    ]
    archive.close_game(number, winner, seats, b"{}")


def table(wolves, village):
    return dict.fromkeys(wolves, "wolves") | dict.fromkeys(village, "village")


def ratings(archive):
    return {each.name: each.rating for each in archive.standings.top(ALL_TIME)}


def test_a_win_is_worth_more_on_the_side_and_at_the_size_that_seldom_wins():
    archive = Store().archive
    for _ in range(30):
        record(archive, "village", table("a", "bcde"))
    record(archive, "village", table("f", "ghij"))
    record(archive, "wolves", table("k", "lmno"))
    record(archive, "village", table("p", "qrstu"))
    gain = {name: rating - 1500 for name, rating in ratings(archive).items()}
    assert 0 < gain["g"] < 1
    assert gain["q"] == 8
    assert gain["k"] > 15


def test_ratings_follow_skill_and_not_the_luck_of_the_deal():
    archive, rng = Store().archive, Random(1)
    skill = {f"p{number}": rng.gauss(0, 0.4) for number in range(30)}
    often_wolves = list(skill)[:10]
    skill |= dict.fromkeys(often_wolves, 0)
    for _ in range(1500):
        seated = sorted(rng.sample(list(skill), 7), key=lambda name: name not in often_wolves)
        lead = sum(map(skill.get, seated[:2])) - sum(map(skill.get, seated[2:]))
        wolves_win = rng.random() < 1 / (1 + 3 * 2.718**-lead)
        record(archive, "wolves" if wolves_win else "village", table(seated[:2], seated[2:]))
    rated = ratings(archive)
    assert correlation([skill[name] for name in rated], list(rated.values())) > 0.5
    assert mean(map(rated.get, often_wolves)) == pytest.approx(1500, abs=30)
    archive.standings.rebuild()
    assert ratings(archive) == pytest.approx(rated)


def test_streaks_and_months(monkeypatch):
    club, real = Club(), time.time
    for winner in ("village", "village", "village", "wolves"):
        record(club.store.archive, winner, table("w", "v"))
    monkeypatch.setattr(time, "time", lambda: real() + 32 * 86400)
    assert club.say("v", "!top month") == "Nobody has a rating for this month yet."
    record(club.store.archive, "village", table("w", "v"))
    assert "Wins in a row: 1 now, 3 at best." in club.say("v", "!stats")
    assert "(4/5), 2. w" in club.say("v", "!top")
    assert "(1/1), 2. w" in club.say("v", "!top MONTH")
    assert "Say !top, !top month" in club.say("v", "!top banana")


def test_a_month_can_be_named_wherever_one_is_meant(home, monkeypatch):
    club = home.club()
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: 1_608_000_000)  # 15 December 2020
        record(club.store.archive, "wolves", table("w", "v"))
    for _ in range(2):
        record(club.store.archive, "village", table("w", "v"))
    for typed in ("top 2020-12", "top month 2020-12", "top 12/2020?", "stats 2020-12"):
        assert club.say("v", f"!{typed}").startswith("Highest rated in 2020-12: 1. w 1508 (1/1)")
    assert club.say("v", "!top 2020-1") == "Nobody has a rating for 2020-01."
    assert "this month: 1. v" in club.say("v", "!top month please")
    for typed in ("2020-13", "month 12", "computers 2020-12"):
        assert "Say !top" in club.say("v", f"!top {typed}")
    december = {"w": (1, 1), "v": (0, 1)}
    assert home.records("--month", "2020-12") == home.records("2020-12") == december
    assert home.run("stats", "w", "--month", "2020-12").startswith("In 2020-12, w won 1 of 1.")
    assert home.run("stats", "w", "--month", "2020-11") == "In 2020-11, w played no rated game.\n"


def test_stats_show_loners_and_lovers():
    club = Club()
    teams = table("w", "v") | {"f": "pied_piper"}
    record(club.store.archive, "pied_piper", teams)
    record(club.store.archive, "lovers", teams, also_won="wv")
    assert "1/2 on neither side. By role: Pied Piper 1/2." in club.say("f", "!stats")
    assert "1/2 with the wolves" in club.say("w", "!stats")
    assert "3: 0/0/0 (the lovers 1, Pied Piper 1)" in club.say("w", "!stats pure")


def test_an_ally_a_loner_and_a_turned_player_are_filed_by_dealt_role_and_final_team(tmp_path):
    (tmp_path / "ours.yaml").write_text(OURS)
    catalogue = Catalogue(Config(Server("irc.example"), (), Bot(rulesets=str(tmp_path))))
    club = Club(catalogue=catalogue)
    cards = {"wes": "werewolf", "min": "minion", "lyc": "lycan", "hob": "hobo", "ann": "villager"}
    club.deal(cards, "ours", first_phase="night", confirm=False)
    club.msg("wes", "kill lyc")
    club.skip()
    club.msg("ann", "leave")
    assert "1/1 with the wolves. By role: Minion 1/1." in club.say("min", "!stats")
    assert "1/1 with the wolves. By role: Lycan 1/1." in club.say("lyc", "!stats")
    assert "1/1 on neither side. By role: Old Tramp 1/1." in club.say("hob", "!stats")
    assert "5: 0/1/0" in club.say("ann", "!stats ours")
    assert club.store.archive.seats(1)[2].final_role == "werewolf"


def test_games_with_computers_are_kept_apart_and_unranked_ones_count_nowhere(home, play):
    club = home.club()
    play(club, is_ranked=False)
    assert club.say("sam", "!stats") == "Practice games: sam won 1 of 1."
    assert len(club.store.archive.seats(1)) == 7
    play(club, computers=["cat"])
    assert "counted apart" in club.say("sam", "!top")
    assert "1. sam 1508 (1/1)" in club.say("sam", "!top computers")
    assert home.records() == {}
    assert home.records("--computers")["wes"] == (0, 1)
    (sam,) = home.stats("sam")
    assert (sam["games"], sam["with_computers"]["games"]) == (0, 1)


def test_walking_out_is_a_loss_even_if_a_computer_goes_on_to_win(home):
    club = home.club(takeover=True).deal(first_phase="day")
    club.msg("sam", "leave")
    for wolf in ("wes", "wyn"):
        for name in ("gus", "ann", "bob", "cat"):
            club.say(name, f"!vote {wolf}")
        if club.table.game:
            club.msg(ADMIN, "skip")
    assert (home.records()["sam"], home.records()["gus"]) == ((0, 1), (1, 1))


def test_a_record_follows_the_account_through_a_change_of_nick(home, play):
    club = home.club()
    club.people["sam"] = Person("sam", "sam", "s@host", "Samuel")
    club.people["sam2"] = Person("sam2", "sam2", "s@host", "samuel")
    play(club)
    play(club, {name.replace("sam", "sam2"): role for name, role in SEVEN.items()})
    assert home.records("SAM") == home.records("account:samuel") == {"sam2": (2, 2)}
    assert "seer  2      2" in home.run("stats", "samuel")


def test_a_format_1_file_is_read_as_it_is_and_keeps_its_stats_when_upgraded(home):
    home.with_format_1()
    before = home.database.read_bytes()
    board = home.stats()
    assert home.records()["sam"] == (1, 1)
    assert home.stats("wes")[0]["teams"] == {"wolves": {"games": 1, "wins": 0}}
    assert "wes" in home.run("replay", "1")
    assert home.database.read_bytes() == before
    archive = home.club().store.archive
    assert home.stats() == board
    assert [(seat.name, seat.role, seat.won) for seat in archive.seats(1)[1:3]] == [
        ("wyn", "werewolf", False),
        ("sam", "seer", True),
    ]
    assert b"@host" not in archive.finished_game(1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["samm"], "Did you mean 'sam'?"),
        (["' OR 1 --"], "Nobody called"),
        (["--month", "2026-13"], "is not a month"),
        (["sam", "--computers"], "shows a whole leaderboard"),
    ],
)
def test_bad_input_to_stats(home, arguments, complaint):
    home.with_format_1()
    assert complaint in home.refusal("stats", *arguments)
