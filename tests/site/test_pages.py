"""What the site shows, and what it never does."""

import json
import posixpath
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

from tests.support.command_line import wolfbot
from tests.support.recorded_games import NAMES
from wolfbot.engine.cards import Card
from wolfbot.site.rating_chart import chart_of
from wolfbot.store.packing import pack, unpack
from wolfbot.table.person import Person

AWKWARD = ["a|b", "[x]", "con", "Ann", "../up", "<b>&amp;", "a\\b", "Zoë", "index"]


def walk(community):
    """Follows every link from the home page, and returns the pages reached."""
    pages, waiting = {}, [("index.html", "")]
    while waiting:
        path, anchor = waiting.pop()
        if path not in pages:
            pages[path] = community.page(path)
            for link in pages[path].values("href") - {"data:,"}:
                if link.startswith("ircs://"):
                    continue
                target, _, to = link.partition("#")
                joined = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
                waiting.append((joined if target else path, to))
        assert not anchor or anchor in pages[path].values("id")
    return pages


def test_every_link_leads_to_a_page_and_every_page_is_linked(community):
    community.configure('[[channels]]\nname = "#zwei"\ntheme = "mafia"\n')
    for seed, ruleset in enumerate(["pure", "blind", "witch_hunt", "pure"]):
        community.play(AWKWARD, ruleset, seed)
    community.club.begin("pure", ["only", "here", "once", "stopped", "game"])
    community.club.stop()
    community.club.begin("pure", NAMES, computers=True)
    community.club.play_at_random(Random(1))
    community.build()
    files = community.files()
    assert walk(community).keys() == files.keys() - {".wolfbot.lock"}
    assert sum(path.startswith("games/") for path in files) == 6
    assert all(re.fullmatch(r"[a-z0-9_./-]+", path) for path in files)
    assert not re.search(r"<script|url\(|@import|https?:|src=|<b>&", "".join(files.values()))
    for name in AWKWARD:
        assert community.page(community.page_of(name)).says(f"{name} · #werewolf")


def test_a_site_without_games_is_whole(community):
    community.build()
    assert walk(community)["leaderboard.html"].says("No game has been finished yet.")


def test_two_people_whose_nicks_differ_only_in_case_have_a_page_each(community):
    community.play(["ann", *NAMES[1:5]])
    community.club.people["ann"] = Person("other", "Ann", account="annabel")
    community.club.begin("pure", NAMES[:5])
    community.club.play_at_random(Random(2))
    community.build()
    pages = [community.page(community.page_of(name)) for name in ("nick:ann", "annabel")]
    assert pages[0].says("ann · #werewolf") and pages[1].says("Ann · #werewolf")


def test_the_records_are_those_of_the_games(community):
    games = [community.play(seed=seed) for seed in range(5)]
    community.build()
    wins = sum(0 in played.game.state.winners for played in games)
    page = community.page(community.page_of("ann"))
    assert page.says(f"Games 5 Wins {wins} {wins * 20}%")
    assert "polyline" in page.tags
    wolves = sum(played.game.state.winner == "wolves" for played in games)
    assert community.page("ruleset-pure.html").says(f"the wolves {wolves * 20}%")


def test_how_to_play_is_in_the_channels_own_words(community, tmp_path):
    (tmp_path / "own.yaml").write_text(
        'language: de\nsite: {play: {joining: "Mitspielen <i>"}}\npage: {cast: Die Rollen}', "utf-8"
    )
    (tmp_path / "<h> ü.yaml").write_text(
        "extends: pure\ndescription: <marquee>\nroles: {baker: {help: He bakes <u>.}}\n"
        "setups: [{players: 5-6, wolves: 1, roles: [baker]}]",
        "utf-8",
    )
    community.configure('prefix = "."\ntheme = "own.yaml"\nruleset = "<h> ü.yaml"')
    community.play()
    community.build()
    pages = walk(community)
    guide = pages["play.html"]
    assert guide.values("lang") == {"de"} and guide.says("Mitspielen <i>")
    assert guide.says("Type .join") and "!join" not in guide.text
    assert guide.says("irc.example.org") and guide.says("He bakes <u>.")
    assert pages["rulesets.html"].says("<marquee>")
    assert pages["games/1.html"].says("Die Rollen")


def test_no_running_game_host_key_or_sanction_is_shown(community):
    club = community.club
    club.people["ann"] = Person("ann", "ann", "user@secret.example", "hidden_account")
    club.begin("pure", NAMES[:5])
    club.play_at_random(Random(1))
    community.build()
    before = community.files()
    club.msg("boss", "ban bob 7d cheating")
    club.begin("blind", ["ann", "new", *NAMES[2:7]])
    community.build()
    assert community.files() == before
    assert not re.search("secret.example|hidden_account|sesame", "".join(before.values()))


def test_a_player_can_ask_to_be_left_out_and_to_come_back(community):
    community.play(["Zebedee", *NAMES[1:6]])
    community.build()
    before = community.files()
    assert "left out" in community.club.say("Zebedee", "!site off")
    community.build()
    assert "zebedee" not in "".join(community.files().values()).lower()
    assert walk(community)["games/1.html"].says("Player 1")
    community.club.msg("Zebedee", "site on")
    community.build()
    assert community.files() == before


def test_a_seat_taken_over_in_a_format_1_game_is_left_out_too(community):
    """Such a game has no handover, and its migration notes whose name the computer bears."""
    community.play(["Zebedee", *NAMES[1:6]])
    with closing(sqlite3.connect(community.config.with_name("wolfbot.db"))) as db, db:
        game = json.loads(unpack(db.execute("SELECT game FROM games").fetchone()[0]))
        game["chairs"][0].update(name="Zebedee.bot", person=None)
        db.execute("UPDATE games SET game = ?", (pack(json.dumps(game).encode()),))
        migrated = "named_after = person, person = NULL, name = 'Zebedee.bot'"
        db.execute(f"UPDATE seats SET {migrated} WHERE seat = 0")
    community.build()
    assert "Zebedee.bot" in community.files()["games/1.html"]
    community.club.say("Zebedee", "!site off")
    community.build()
    assert "zebedee" not in "".join(community.files().values()).lower()
    assert community.page("games/1.html").says(NAMES[1])


def test_someone_who_handed_his_seat_on_is_left_out_too(community):
    club = community.club
    club.begin("pure", ["Zebedee", *NAMES[1:6]])
    club.enter("yan")
    club.msg("Zebedee", "swap yan")
    club.msg("yan", "yes")
    club.play_at_random(Random(1))
    community.build()
    assert "Zebedee" in community.files()["games/1.html"]
    club.say("Zebedee", "!site off")
    community.build()
    assert "zebedee" not in "".join(community.files().values()).lower()


def test_asking_before_a_first_game_works_too(community):
    community.club.say("Zebedee", "!site off")
    community.play(["Zebedee", *NAMES[1:6]])
    community.build()
    assert "Zebedee" not in "".join(community.files().values())


def test_forgetting_and_pruning_update_the_site(community):
    community.play(["Zebedee", *NAMES[1:6]])
    community.build()
    community.club.store.close()
    assert wolfbot("forget", "Zebedee", "--config", community.config).returncode == 0
    assert "zebedee" not in "".join(community.files().values()).lower()
    assert "games/1.html" in walk(community)
    now = datetime.now(UTC).isoformat()
    assert wolfbot("prune", "--before", now, cwd=community.config.parent).returncode == 0
    assert walk(community).keys() == community.files().keys() - {".wolfbot.lock"}
    assert "games/1.html" not in community.files()


def test_the_games_of_a_channel_with_no_site_are_not_on_anothers(community):
    community.config.write_text(
        '[server]\nhost = "127.0.0.1"\n[[channels]]\nname = "#werewolf"\n'
        '[[channels]]\nname = "#open"\nsite = "www"'
    )
    community.play()
    community.build()
    assert not re.search(r"#werewolf|games/1|127\.0\.0\.1", "".join(community.files().values()))


def test_a_chart_spans_round_ratings_and_ends_on_the_last_game():
    chart = chart_of([1500, *[1510] * 5000, 1488, 1520])
    assert [rating for rating, _ in chart.grid] == [1480, 1500, 1520]
    assert (chart.points[0], chart.points[-1]) == ((0, 50), (100, 0))
    assert len(chart.points) < 300
    assert chart_of([1500, 1500]).points == [(0, 100), (100, 100)]


def test_the_command_finds_the_config_and_its_folder_and_never_publishes_the_database(community):
    folder = community.config.parent
    assert f"{community.www}/index.html" in wolfbot("site", cwd=folder).stdout
    assert "database would be published" in wolfbot("site", ".", cwd=folder).stderr
    assert not (folder / "index.html").exists()


def test_a_lykos_game_links_to_its_own_roles_and_shows_the_totem_and_news_from_the_deal(community):
    cards = [Card("wolf"), Card("traitor", ("cursed_villager",)), Card("shaman"), Card("hunter")]
    community.club.begin("lykos", NAMES[:6], cards=[*cards, Card("villager"), Card("villager")])
    community.club.play_at_random(Random(1))
    community.build()
    files = community.files()
    replay, guide = files["games/1.html"], files["play.html"]
    assert "You are cursed" in replay and "_totem" in replay
    assert "#role-lykos-hunter" in replay and '#role-hunter"' not in replay
    assert 'id="role-hunter"' in guide and 'id="role-lykos-hunter"' in guide


def test_lykos_modes_are_shown_only_where_one_is_played(community):
    community.build()
    assert "ruleset-foolish.html" not in community.files()
    community.configure('ruleset = "lykos"\n')
    community.build()
    assert "ruleset-foolish.html" in community.files()
