"""The site says what happened, and stays in its folder."""

import asyncio
import re
from collections import Counter
from random import Random

import pytest

from tests.site.test_pages import walk
from tests.support.recorded_games import CATALOGUE, NAMES
from wolfbot.engine.dealing.deal import deal
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput
from wolfbot.site.decks import decks_of
from wolfbot.site.updater import keep_sites_current
from wolfbot.stopping import first_to_end
from wolfbot.table.flow import game_flow
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair


def test_who_is_dealt_counts_each_card_once(community):
    community.build()
    assert community.page("ruleset-classic.html").says(
        "9 Werewolf, Werekitten Seer, Cursed, Traitor, Harlot, Cupid, Avenger, Villager 10"
    )


@pytest.mark.parametrize("name", CATALOGUE.rulesets)
def test_every_deal_is_one_of_the_decks_shown(name):
    ruleset = CATALOGUE.rulesets[name]

    def fits(deck, roles):
        groups = deck.pack + deck.others
        sure = Counter({g.among[0]: g.count.least for g in groups if len(g.among) == 1})
        least, most = (sum(getattr(g.count, end) for g in groups) for end in ("least", "most"))
        return not sure - Counter(roles) and least <= len(roles) <= most

    for players, decks in decks_of(ruleset):
        for seed in range(3):
            dealt = deal(ruleset, players, seed)
            roles = [*(card.role for card in dealt.cards), *dealt.aside]
            assert any(fits(deck, roles) for deck in decks)


def test_a_hidden_player_leaves_no_gap_in_the_ranks(community):
    for seed in range(3):
        community.play(seed=seed)
    community.club.say(community.club.store.archive.standings.top("all")[0].name, "!site off")
    community.build()
    for page in ("index.html", "leaderboard.html"):
        ranks = re.findall(r'class="rank"><span[^>]*>(\d+)', community.files()[page])[:5]
        assert ranks[0] == "1"
        assert all(rank in (str(at + 1), ranks[at - 1]) for at, rank in enumerate(ranks))


def test_the_two_ratings_are_kept_apart_and_named(community):
    club = community.club
    chairs = [Chair(name, Person(name, name) if name == "ann" else None) for name in NAMES[:6]]
    with club.tables.at(club.table):
        game_flow.begin(club.table, chairs, CATALOGUE.rulesets["pure"], 1, None)
    club.game = club.table.game
    club.play_at_random(Random(1))
    community.build()
    assert community.page("index.html").says("The best players With computer players")
    community.play()
    community.build()
    tables = community.files()[community.page_of("ann")].split("<table")
    listed = [re.findall(r"games/(\d)", table) for table in tables]
    assert [games for games in listed if games] == [["2"], ["1"]]


def test_roles_are_links_and_the_home_page_leads_into_the_channel(community):
    community.play()
    community.build()
    assert "../play.html#role-seer" in community.page("games/1.html").values("href")
    assert "play.html#role-" in community.files()[community.page_of("ann")]
    home = community.page("index.html")
    assert "ircs://irc.example.org:6697/#werewolf" in home.values("href")
    assert home.says("opens in an IRC client")


def test_a_rulesets_results_and_roles_outlive_its_file(community, tmp_path):
    (tmp_path / "House Rules.yaml").write_text(
        "name: House Rules\nroles: {oracle: {extends: seer}}\n"
        "setups: [{players: 6, wolves: 1, roles: [oracle]}]\n"
    )
    community.configure('ruleset = "House Rules.yaml"\n')
    from_file = Catalogue(load_config(community.config)).rulesets.values()
    community.play(ruleset=next(each for each in from_file if each.name == "House Rules"))
    community.build()
    community.configure()
    (tmp_path / "House Rules.yaml").unlink()
    community.build()
    pages = walk(community)
    assert pages["ruleset-house_rules.html"].says("House Rules This ruleset is no longer played")
    assert pages["ruleset-house_rules.html"].says("100%") and pages["games/1.html"].says("Oracle")


@pytest.mark.parametrize("name", ["games", "players", ".wolfbot.lock", "index.html"])
def test_a_link_in_the_folder_is_refused_and_not_followed(community, tmp_path, name):
    community.play()
    (outside := tmp_path / "outside").mkdir()
    community.www.mkdir()
    (community.www / name).symlink_to(outside / "new" if "." in name else outside)
    with pytest.raises(BadInput, match=name):
        community.build()
    assert not list(outside.iterdir())


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_a_link_in_place_of_the_unfinished_page_harms_nothing(community, tmp_path, link):
    (theirs := tmp_path / "theirs").write_text("mine")
    community.www.mkdir()
    getattr(community.www / ".wolfbot.tmp", link)(theirs)
    community.build()
    assert theirs.read_text() == "mine"


def test_the_last_replay_is_written_before_the_bot_stops(community):
    config = load_config(community.config)

    async def bot():
        await asyncio.sleep(0)
        community.play()

    asyncio.run(first_to_end(bot(), keep_sites_current(community.club.store, lambda: config)))
    assert "games/1.html" in community.files()


def test_site_off_hides_one_holder_of_a_seat_and_not_the_other(community):
    club = community.club
    club.begin("pure", ["Zebedee", *NAMES[1:6]])
    club.enter("Yannick")
    club.msg("Zebedee", "swap Yannick")
    club.msg("Yannick", "yes")
    club.play_at_random(Random(1))
    for hidden, shown, cast in (
        ("Zebedee", "Yannick", "Player 1 → Yannick"),
        ("Yannick", "Zebedee", "Zebedee → Player 1"),
    ):
        club.say(hidden, "!site off")
        club.say(shown, "!site on")
        community.build()
        page = community.page("games/1.html")
        assert page.says(cast) and f"../{community.page_of(shown)}" in page.values("href")
        assert hidden not in "".join(community.files().values())


def test_site_off_hides_the_computer_that_took_over_but_no_namesake(community):
    club = community.club
    club.begin("pure", ["Ada", *NAMES[1:6]])
    club.msg("Ada", "swap computer")
    club.play_at_random(Random(1))
    club.begin("pure", ["Ada.bot", *NAMES[1:6]], computers=True)
    club.play_at_random(Random(1))
    community.build()
    club.say("Ada", "!site off")
    community.build()
    assert "Ada" not in community.files()["games/1.html"]
    assert community.page("games/1.html").says("Player 1 → Player 1.bot")
    assert community.page("games/2.html").says("Ada.bot")
