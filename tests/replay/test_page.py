import dataclasses
import re
from random import Random

import pytest

from tests.support.default_world import DEFAULT_WORLD
from tests.support.recorded_games import AWKWARD, CATALOGUE, NAMES, Recorder, cards
from tests.support.roles import ROLES, with_every_role
from tests.support.web_page import WebPage
from wolfbot.engine.events import Verdict
from wolfbot.engine.moves import Claim, Depart, Report, Retract, Timeout, Use, Vote
from wolfbot.replay.chapters import Day, chapters_of
from wolfbot.replay.page import as_page

HOSTILE = ["<script>alert(1)</script>", '"><img/src=x>', "</title><marquee>", "&amp;", "'{x}"]
OPEN = with_every_role(CATALOGUE.rulesets["pure"])


def page_of(played):
    return WebPage(as_page(played))


def begin(*held, names=NAMES):
    """An odd number of cards starts by night."""
    club = Recorder()
    club.begin(OPEN, names[: len(held)], cards=cards(*held))
    return club


def night(club, *uses):
    club.play(*(Use(seat, verb, tuple(targets), True) for seat, verb, *targets in uses))
    club.play(Timeout(club.game.state.turn))


def lynch(club, target):
    for voter in club.game.state.alive:
        if voter != target and club.game.state.phase == "day":
            club.play(Vote(voter, target))


def unsaid(played, *texts):
    page = page_of(played)
    return [text for text in texts if not page.says(text)]


def short_game(names=NAMES):
    club = begin("werewolf", "seer", "guardian", "villager", "villager", names=names)
    night(club, (0, "kill", 3), (1, "see", 0), (2, "guard", 3))
    club.play(Claim(0, "seer", (Report(1, "werewolf"), Report(2, "not_wolf"))))
    club.play(Vote(0, 1), Vote(2, 1), Retract(2), Vote(1, 0), Vote(2, 0), Vote(3, 0))
    return club.last()


def test_the_page_has_the_result_the_fates_the_secrets_and_the_claims():
    assert not unsaid(
        short_game(),
        "Victory for the village",
        "ann Werewolf Voted out, day 1",
        "bob won Seer Survived",
        "Attack on dan survived",
        "cat guarded dan",
        "bob looked into ann Your vision clears: ann is a Werewolf",
        "the Seer. untrue",
        "bob is a Werewolf untrue",
        "Cast no vote: eve.",
    )
    assert page_of(short_game()).text.count("untrue") == 2


def test_the_grid_numbers_the_votes_and_tells_the_withdrawn_from_the_standing():
    marks = re.findall(r'<([bs]) class="vote \w+">(\d)', as_page(short_game()))
    assert marks == [("b", "1"), ("b", "3"), ("b", "4"), ("s", "2"), ("b", "5")]


def test_lovers_two_potions_a_block_and_a_chain_of_deaths():
    club = begin("werewolf", "cupid", "witch", "roleblocker", "seer", "avenger", *["villager"] * 3)
    potions = (2, "heal", 8), (2, "poison", 5)
    night(
        club,
        (0, "kill", 8),
        (1, "match", 6, 7),
        *potions,
        (3, "block", 4),
        (4, "see", 0),
        (5, "aim", 6),
    )
    played = club.stop()
    assert not unsaid(
        played,
        "Attack on ivy survived",
        "eve looked into ann blocked",
        "gus ♥ Villager Killed, night 1",
        "hal ♥ Villager Killed, night 1",
        "fay Avenger Killed, night 1",
        "told:",
        *map(played.narrator(0).deed, played.game.state.nights[0].deeds),
    )
    assert len(played.game.state.nights[0].deeds) == 6


def test_a_blocked_pack_has_no_attack():
    club = begin("werewolf", "roleblocker", *["villager"] * 3)
    night(club, (0, "kill", 2), (1, "block", 0))
    assert not unsaid(club.stop(), "No attack blocked ann wants cat")


def test_a_change_of_role_shows_and_a_claim_is_judged_by_the_card_of_its_time():
    club = begin("werewolf", "lycan", *["villager"] * 5)
    night(club)
    club.play(Claim(1, "lycan"), Claim(2, None, (Report(1, "not_wolf"),)))
    club.play(Timeout(club.game.state.turn))
    night(club, (0, "kill", 1))
    club.play(Claim(1, "lycan"), Claim(2, None, (Report(3, "not_wolf"),)))
    page = page_of(club.stop())
    assert page.says("Lycan → Werewolf") and page.says("bob became a Werewolf.")
    first, second = page.html.split('id="day-2"')
    assert (first.count("untrue"), second.count("untrue")) == (0, 1)
    assert 'name village">bob' in first and 'name village">bob' not in second


def test_a_mayors_vote_counts_twice_and_a_secret_aim_by_day_shows():
    club = begin("werewolf", "mayor", "avenger", *["villager"] * 4)
    night(club)
    club.play(Use(1, "reveal", sure=True), Use(2, "aim", (0,), True), Vote(1, 0), Vote(2, 0))
    assert not unsaid(club.stop(), "bob ×2", "Total 3", "in secret cat took aim at ann")


def test_a_loner_wins_and_an_ally_has_the_wolves_colour():
    club = begin("werewolf", "minion", "fool", "villager", "villager")
    night(club)
    lynch(club, 2)
    played = club.last()
    assert not unsaid(played, "Victory for the Fool", "cat won Fool Voted out, day 1")
    for markup in ('<header class="alone">', 'name alone">cat', 'name wolves">bob'):
        assert markup in as_page(played)


def test_lovers_win():
    club = begin("werewolf", "cupid", "villager")
    night(club, (0, "kill", 2), (1, "match", 0, 1))
    assert not unsaid(club.last(), "Victory for the lovers", "ann ♥ won", "bob ♥ won")


def test_markup_in_nicks_claims_names_and_a_theme_shows_as_text():
    plain, played = page_of(short_game()), short_game(HOSTILE)
    wordings = {
        key: tuple(f'{line}"<iframe>' for line in lines)
        for key, lines in played.theme.wordings.items()
    }
    played = dataclasses.replace(
        played,
        theme=dataclasses.replace(played.theme, wordings=wordings),
        listing=dataclasses.replace(played.listing, channel="#<video>", ruleset="<audio>"),
    )
    page = page_of(played)
    assert page.tags == plain.tags
    assert {a for a in page.attributes if a[0] != "title"} <= plain.attributes
    assert all(text in page.text for text in (*HOSTILE, "<iframe>", "#<video>", "<audio>"))


def test_the_page_runs_nothing_and_fetches_nothing():
    page = page_of(short_game())
    assert not re.search(r"<script|url\(|@import|https?:|src=", page.html)
    assert all(to.startswith(("#", "data:")) for to in page.values("href"))


def test_a_night_cut_short_shows_the_choices_that_still_stood():
    club = begin("werewolf", "seer", *["villager"] * 3)
    club.play(Use(0, "kill", (2,), True), Use(1, "see", (3,), True), Depart((3,), "left"))
    page = page_of(club.stop())
    assert page.says("No result") and page.says("ann wants cat")
    assert not page.says("looked into")


def test_a_page_in_another_theme_keeps_to_its_world():
    club = Recorder(theme="starship")
    club.begin("blind", NAMES)
    text = page_of(club.play_at_random(Random(2))).text
    assert not DEFAULT_WORLD.search(text.replace("#werewolf", "").replace("wolfbot", ""))


@pytest.mark.parametrize("seed", range(12))
def test_random_games_of_any_roles_agree_with_the_engine(seed):
    rng, club = Random(seed), Recorder()
    others = rng.sample([role.id for role in ROLES.values() if not role.trait], 13)
    club.begin(OPEN, AWKWARD[:14], seed, cards("werewolf", *others))
    played = club.play_at_random(rng)
    state, narrator = played.game.state, played.narrator(0)
    assert "\x00" not in as_page(played)
    assert not unsaid(played, *(narrator.deed(deed) for n in state.nights for deed in n.deeds))
    for day in (each for each in chapters_of(played.entries, state) if isinstance(each, Day)):
        for verdict in (told.event for told in day.happenings if type(told.event) is Verdict):
            voters = {seat for seat, choice in day.standing.items() if choice == verdict.player}
            assert voters == set(verdict.voters)


def test_every_claim_and_every_vote_is_kept():
    club = begin("werewolf", "seer", "villager", "villager", "villager", "villager")
    club.play(Claim(0, "seer", (Report(1, "werewolf"),)), Claim(0, "villager", ()))
    club.play(Claim(0, None, ()), Vote(2, 0), Vote(2, 1), Vote(2, 0))
    played = club.stop()
    assert not unsaid(played, "the Seer. untrue bob is a Werewolf", "ann takes back every claim")
    marks = re.findall(r'<([bs]) class="vote \w+">(\d)', as_page(played))
    assert marks == [("s", "1"), ("b", "3"), ("s", "2")]


def test_what_was_done_before_a_handover_keeps_the_name_of_who_did_it():
    def hand_over(name, substitute):
        club.enter(substitute)
        club.msg(name, f"swap {substitute}")
        club.msg(substitute, "yes")

    club = begin("werewolf", "seer", "guardian", *["villager"] * 4)
    club.play(Use(1, "see", (0,), True))
    hand_over("bob", "yan")
    night(club, (0, "kill", 4))
    club.play(Claim(0, "seer", ()), Vote(0, 1))
    hand_over("ann", "zoe")
    club.play(Vote(0, 2))
    assert not unsaid(
        club.stop(),
        "Night 1 yan takes over bob's seat",
        "bob looked into ann",
        "Day 1 zoe takes over ann's seat",
        "ann claims to be the Seer",
        "ann 1 zoe 2",
    )


def test_each_death_has_its_cause():
    club = begin(
        "werewolf", "cupid", "bodyguard", "harlot", "vigilante", "guardian", *["villager"] * 3
    )
    uses = (0, "kill", 6), (1, "match", 7, 8), (2, "guard", 6), (3, "visit", 0), (4, "kill", 7)
    night(club, *uses, (5, "guard", 0))
    played = club.stop()
    causes = (
        "Took a blow that was meant for gus (Villager)",
        "Died on a visit to ann (Werewolf)",
        "Died of their own ability",
        "Killed by eve (Vigilante)",
        "Died of grief for hal (Villager)",
    )
    assert not unsaid(played, *causes) and unsaid(played, "Killed in the night's attack")
