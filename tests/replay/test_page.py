import dataclasses
import re
from html.parser import HTMLParser
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.default_world import DEFAULT_WORLD
from tests.support.recorded_games import AWKWARD, CATALOGUE, NAMES, Recorder, cards
from wolfbot.engine.events import Deed, Verdict
from wolfbot.engine.moves import Claim, Depart, Report, Retract, Timeout, Use, Vote
from wolfbot.replay.chapters import Day, chapters_of
from wolfbot.replay.markup import el
from wolfbot.replay.page import as_page

HOSTILE = ["<script>alert(1)</script>", '"><img/src=x>', "</title><marquee>", "&amp;", "'{x}"]


class Page(HTMLParser):
    def __init__(self, played):
        super().__init__()
        self.html, self.text, self.tags, self.attributes = as_page(played), "", set(), set()
        self.feed(re.sub(r"(?s)<style>.*</style>", "", self.html))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(attrs)

    def handle_data(self, data):
        self.text += data


def short_game(names=NAMES):
    club = Recorder()
    club.begin("pure", names[:5], cards=cards("werewolf", "seer", "guardian", *["villager"] * 2))
    club.play(*(Use(*use, sure=True) for use in [(0, "kill", 3), (1, "see", 0), (2, "guard", 3)]))
    club.play(Timeout(1), Claim(0, "seer", (Report(1, "werewolf"), Report(2, "not_wolf"))))
    club.play(Vote(0, 1), Vote(2, 1), Retract(2), Vote(1, 0), Vote(2, 0), Vote(3, 0))
    return club.last()


def test_the_page_has_the_result_the_fates_the_secrets_and_the_claims():
    text = Page(short_game()).text
    for expected in (
        "Victory for the village",
        "annWerewolfVoted out, day 1",
        "bobwonSeerSurvived",
        "Attack on dan survived",
        "cat guarded dan",
        "ann is a Werewolf",
        "the Seer. untrue",
        "bob is a Werewolf untrue",
        "Cast no vote: eve.",
    ):
        assert expected.replace(" ", "") in text.replace(" ", "")
    assert text.count("untrue") == 2


def test_the_grid_numbers_the_votes_and_tells_the_withdrawn_from_the_standing():
    marks = re.findall(r'<([bs]) class="vote \w+">(\d)', as_page(short_game()))
    assert marks == [("b", "1"), ("b", "3"), ("b", "4"), ("s", "2"), ("b", "5")]


def test_markup_in_nicks_claims_names_and_a_theme_shows_as_text():
    plain, played = short_game(), short_game(HOSTILE)
    wordings = {
        key: tuple(f"{line}<iframe>" for line in lines)
        for key, lines in played.theme.wordings.items()
    }
    played = dataclasses.replace(
        played,
        theme=dataclasses.replace(played.theme, wordings=wordings),
        listing=dataclasses.replace(played.listing, channel="#<video>", ruleset="<audio>"),
    )
    page = Page(played)
    assert (page.tags, page.attributes) == (Page(plain).tags, Page(plain).attributes)
    assert all(text in page.text for text in (*HOSTILE, "<iframe>", "#<video>", "<audio>"))


def test_a_string_is_text_wherever_it_is_put():
    made = el("p.a", "<i>", [["&"], None], title='"<')
    assert made.html == '<p class="a" title="&quot;&lt;">&lt;i&gt;&amp;</p>'


def test_the_page_runs_nothing_and_fetches_nothing():
    page = Page(short_game())
    assert not re.search(r"<script|url\(|@import|https?:|src=", page.html)
    assert all(to.startswith(("#", "data:")) for name, to in page.attributes if name == "href")


def test_a_night_cut_short_shows_the_choices_that_still_stood():
    club = Recorder()
    club.begin("pure", NAMES[:5], cards=cards("werewolf", "seer", *["villager"] * 3))
    club.play(Use(0, "kill", 2, sure=True), Use(1, "see", 3, sure=True), Depart((3,), "left"))
    text = Page(club.stop()).text
    assert "No result" in text
    assert "ann wants cat" in text
    assert "looked into" not in text


def test_a_page_in_another_theme_keeps_to_its_world():
    club = Recorder(theme="starship")
    club.begin("blind", NAMES)
    text = Page(club.play_at_random(Random(2))).text
    assert not DEFAULT_WORLD.search(text.replace("#werewolf", "").replace("wolfbot", ""))


@pytest.mark.parametrize("ruleset", CATALOGUE.rulesets)
def test_the_nights_and_days_of_random_games_agree_with_the_engines_account(ruleset):
    for seed in range(4):
        club = Recorder()
        club.begin(ruleset, AWKWARD[: 5 + 4 * seed], seed)
        played = club.play_at_random(Random(seed))
        assert "\x00" not in as_page(played)
        for chapter in chapters_of(played.entries, played.game.state):
            if isinstance(chapter, Day):
                for verdict in (t.event for t in chapter.happenings if type(t.event) is Verdict):
                    voters = {
                        s for s, choice in chapter.standing.items() if choice == verdict.player
                    }
                    assert voters == set(verdict.voters)
            elif chapter.account:
                deeds = {Deed(*key, target) for key, target in chapter.orders.items()}
                assert {d for d in deeds if d.role != "werewolf"} == {
                    replace(deed, verb="") for deed in chapter.account.deeds
                }
