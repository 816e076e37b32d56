"""What a page shows, with no browser."""

import json
import re
from html import unescape
from random import Random

import pytest
from msgspec import convert, structs

from tests.support.club import SEVEN, Club
from tests.support.random_play import legal_moves, play, random_table
from tests.support.web_front import Web
from wolfbot.engine import game
from wolfbot.engine.events import Refused
from wolfbot.engine.moves import Use, Vote
from wolfbot.engine.view import view
from wolfbot.files import shipped
from wolfbot.narration.narrator import Narrator
from wolfbot.table.commands.submission import Submitted
from wolfbot.table.flow import game_flow
from wolfbot.table.person import guest
from wolfbot.web import page
from wolfbot.web.page import card, controls
from wolfbot.web.page.tap_words import for_taps, with_buttons

NAMES = [f"p{seat}" for seat in range(30)]


def regions(club, name=None):
    return page.regions(club.table, name and club.person(name))


def text(html):
    return " ".join(unescape(re.sub(r"<.*?>", "", html)).split())


def in_the_open(html):
    return re.sub(r'<span class="(mark )?secret">.*?</span>', "", html).split()


def night(**rules):
    return Club().deal(first_phase="night", **rules)


def offered_moves(html, seat):
    """All that the sheets can send, filled in as the script does it."""
    form = r'<form data-for="([^"]*)" data-move="([^"]+)">(.*?)</form>'
    for sheets, move, inside in re.findall(form, html, re.S):
        for who in sheets.split():
            for pick in set(re.findall(r"value='(.*?)'", inside) or [""]) - {who}:
                filled = unescape(move).replace('"$who"', who).replace('"$pick"', pick)
                yield convert(json.loads(filled) | {"seat": seat}, Submitted)


@pytest.mark.parametrize("theme", ["default", "de", "es"])
def test_the_sheets_offer_every_legal_use_and_vote_of_any_role_and_no_other(theme):
    def gist(move):
        return (move.verb, frozenset(move.targets), move.word) if isinstance(move, Use) else move

    base, verbs = Club().table.catalogue.theme(theme), set()
    for seed in range(14):
        rng = Random(f"{theme}{seed}")
        state, _ = game.start(*random_table(rng, made_up=seed % 2), seed)
        narrator = Narrator(base.for_ruleset(state.ruleset), NAMES[: len(state.roles)])
        for step in list(play(state, rng))[:-1:6]:
            state, seat = step.after, rng.randrange(len(state.roles))
            seen = view(state, seat)
            assert text(controls.call(narrator, seen)) and card.card(narrator, seen, "!")
            sheets = controls.sheets(narrator, seen)
            assert "$" not in text(sheets)
            offered = list(offered_moves(sheets, seat))
            legal = {gist(m) for m in legal_moves(state, seat) if isinstance(m, Use | Vote)}
            assert legal <= set(map(gist, offered))
            for move in rng.sample(offered, min(4, len(offered))):
                assert not any(isinstance(e, Refused) for e in game.step(state, move)[1][:1]), move
            verbs |= {move.verb for move in offered if isinstance(move, Use)}
    assert len(verbs) > 5


@pytest.mark.parametrize("waits_for", ["actors", "everyone"])
def test_with_the_card_hidden_a_night_looks_the_same_for_every_role(waits_for):
    looks = []
    for role in ("werewolf", "seer", "villager", "survivalist", "cupid"):
        club = Club().deal(
            SEVEN | {"ann": role}, "chaos", first_phase="night", night_waits_for=waits_for
        )
        shown = regions(club, "ann")
        looks.append([in_the_open(shown[each]) for each in ("sky", "now", "buttons", "players")])
    assert all(look == looks[0] for look in looks)
    assert "Your move." in text(shown["now"])


def test_the_shared_screen_is_the_same_whatever_the_deal():
    plain, swapped = night(), Club()
    swapped.deal(SEVEN | {"wes": "seer", "sam": "werewolf"}, first_phase="night")
    plain.msg("wes", "kill ann yes")
    assert regions(plain) == regions(swapped)
    assert not any(regions(plain)[each] for each in ("card", "deeds", "buttons", "rooms"))


def test_the_card_has_the_findings_and_the_board_has_the_votes_and_claims():
    club = night()
    assert "You will learn" not in regions(club, "sam")["now"]
    club.msg("sam", "see wes yes")
    assert "You will learn what wes is" in regions(club, "sam")["now"]
    club.skip()
    assert "wes is a Werewolf" in regions(club, "sam")["card"]
    club.say("sam", "!claim seer wes wolf")
    club.say("sam", "!vote wes")
    shown = regions(club, "bob")
    assert "sam “Seer” → wes" in text(shown["players"]) and "wes 1" in text(shown["players"])
    assert "wes is a" in shown["notes"]
    assert "Your vote: wes" in regions(club, "sam")["now"]


def test_a_sealed_vote_shows_only_to_its_voter():
    club = Club().deal(first_phase="day", votes="sealed")
    club.msg("sam", "vote wes")
    assert "Your vote is for wes" in regions(club, "sam")["now"]
    assert "sam has voted" in text(players := regions(club, "bob")["players"])
    assert "→" not in players


@pytest.mark.parametrize("theme", ["default", "de", "es"])
def test_a_sheets_question_has_all_the_placeholders_of_a_typed_moves(theme):
    roles = ("wolf", "matchmaker", "prophet", "piper", "investigator", "villager", "villager")
    club = Club(theme=theme).deal(dict(zip(NAMES, roles, strict=False)), "lykos")
    wolf, matchmaker, prophet, *_ = (regions(club, name)["deeds"] for name in NAMES[:7])
    assert re.search(r"<legend>[^<]*<bdi data-who>", wolf)
    assert re.search(r"data-who></bdi> (and|und|y) (a )?<bdi data-pick>", matchmaker)
    assert re.search(r"<legend>[^<]*<bdi data-pick>", prophet)


def test_a_stranger_who_takes_a_players_name_is_not_shown_his_ending():
    club = Club()
    club.people["ann.web"] = guest("web", "first", "ann")
    club.deal({"wes": "werewolf", "ann.web": "seer", "bob": "villager"}, first_phase="day")
    club.say("wes", "!leave")
    assert "You won" not in page.regions(club.table, guest("web", "second", "ann"))["now"]
    assert "You won" in page.regions(club.table, guest("web", "first", "renamed"))["now"]


def test_the_ending_stays_up_for_a_player_until_he_sits_down_again():
    club = Club().deal({"wes": "werewolf", "ann": "seer", "bob": "villager"}, first_phase="day")
    club.say("wes", "!leave")
    assert "Victory for the village" in regions(club, "ann")["result"]
    assert "Werewolf" in regions(club, "ann")["players"]
    assert "You won!" in regions(club, "ann")["now"] and "You won" not in regions(club)["now"]
    assert "ann Seer won you" in text(regions(club, "ann")["players"])
    club.say("bob", "!again")
    assert "data-closed" not in regions(club, "ann")["rooms"]
    assert regions(club, "ann")["result"] and not regions(club, "bob")["result"]
    assert not regions(club, "stranger")["result"]


@pytest.mark.parametrize("theme", ["default", "de", "es", "mafia", "starship"])
def test_no_card_or_help_tells_him_to_type_a_name(theme):
    narrator = Narrator(Club().table.catalogue.theme(theme))
    for role in narrator.theme.book.roles:
        said = narrator.say(f"roles.{role}.help") + narrator.say(f"roles.{role}.card", siblings="")
        assert not re.search(r"NAME|NOMBRE|Reply|!\w", with_buttons(narrator.theme, "!", said))


def test_the_story_names_no_command_and_talk_stays_text():
    web = Web()
    club = Club(fronts=[web])
    club.people["ann"] = web.enter("ann")
    club.deal(first_phase="day")
    for _ in range(2):
        club.host.timekeeper.delivered("web", club.table)
    club.say("ann", "<b>hi</b> !vote me")
    lines = [line for notice in web.notices if (line := page.line(club.table, notice))]
    *story, said = (line.html for line in lines)
    assert "Day 1." in story[-1] and not re.search("!vote|private|left]", "".join(story))
    assert "&lt;b&gt;hi&lt;/b&gt; !vote me" in said and lines[-1].room == "village"


def test_a_typed_move_is_confirmed_by_a_button():
    club = night()
    club.msg("sam", "see wes")
    shown = regions(club, "sam")
    assert text(shown["now"]) == "Confirm your move. Look into wes?"
    assert re.findall(r">(\w+)</button>", shown["buttons"]) == ["Yes", "No"]


def test_at_the_gallows_only_the_secret_part_tells_who_can_stop_the_lynch():
    cards = SEVEN | {"ann": "angel"}
    club = Club().deal(cards, "blind", first_phase="day", timers={"gallows": 30})
    for voter in ("wes", "wyn", "sam", "gus"):
        club.say(voter, "!vote bob")
    angel, other = regions(club, "ann"), regions(club, "cat")
    assert "bob is condemned" in angel["now"] and "Tap Ability to use Save" in angel["now"]
    assert in_the_open(angel["now"]) == in_the_open(other["now"])
    assert angel["buttons"] == other["buttons"]
    assert list(offered_moves(angel["deeds"], 4)) == [Use(4, "save", sure=True)]


def test_a_latecomer_can_queue_and_a_lone_player_who_dies_can_take_another_seat():
    club = Club().deal(first_phase="day", computers=SEVEN.keys() - {"ann"})
    assert 'data-command="join"' in regions(club, "zed")["buttons"]
    club.say("zed", "!join")
    assert "You have a seat in the next game" in regions(club, "zed")["now"]
    for seat in range(4):
        with club.tables.at(club.table):
            game_flow.play(club.table, club.table.game, Vote(seat, 4))
    assert 'data-command="yes"' in regions(club, "ann")["buttons"]
    club.msg("ann", "!yes")
    assert "Your move" in regions(club, "ann")["now"]


def test_the_lobby_describes_every_ruleset_and_loads_only_the_next(monkeypatch):
    club, loaded, load = Club(), set(), shipped.ruleset
    monkeypatch.setattr(shipped, "ruleset", lambda name: loaded.add(name) or load(name))
    club.gather("ann")
    offered = re.findall(r'data-command="ruleset (\w+)"', regions(club, "ann")["forms"])
    assert sorted(offered) == sorted(club.table.catalogue.rulesets) and loaded <= {"pure"}


@pytest.mark.parametrize("night_talk", [False, True])
def test_the_village_is_closed_at_night_unless_the_rules_allow_talk(night_talk):
    assert ("data-closed" in regions(night(night_talk=night_talk), "ann")["rooms"]) != night_talk


@pytest.mark.parametrize(("role", "tab"), [("villager", "The dead"), ("vengeful_ghost", "Private")])
def test_the_deads_chat_is_offered_only_to_those_who_are_in_it(role, tab):
    cards = dict.fromkeys(SEVEN, "villager") | {"wes": "wolf", "ann": role}
    club = Club().deal(cards, "lykos", first_phase="night")
    club.msg("wes", "!kill ann")
    club.skip()
    assert "ann" not in club.alive and text(regions(club, "ann")["rooms"]).endswith(tab)


def test_a_tap_or_plain_talk_is_answered_with_what_to_tap():
    web = Web()
    club = Club(fronts=[web])
    club.people["ann"] = web.enter("ann")
    club.gather("ann")
    club.say("ann", "!start")
    club.deal(first_phase="day")
    for _ in range(2):
        club.host.timekeeper.delivered("web", club.table)
    club.say("ann", "what do I do?")
    club.tables.hear(web.enter("zed"), "!join", club.table, in_private=True)
    said = " ".join(line.html for each in web.notices if (line := page.line(club.table, each)))
    for words in ("Tap Add computers", "tap a player to vote", "Keep this page open"):
        assert words in said
    assert not re.search(r"!\w|channel", said)


@pytest.mark.parametrize("said", ["what do I do?", "I know nobody here", "bob", "hm"])
def test_talk_at_night_gets_the_same_answer_for_any_card_and_nothing_to_type(said):
    answers = set()
    for role in ("villager", "seer"):
        web = Web()
        club = Club(fronts=[web])
        club.people["ann"] = web.enter("ann")
        club.deal(SEVEN | {"ann": role}, first_phase="night")
        club.host.timekeeper.delivered("web", club.table)
        club.msg("ann", said)
        answers.add(text(page.line(club.table, web.notices[-1]).html))
    [answer] = answers
    assert answer.endswith("The line at the top says what to tap.")


@pytest.mark.parametrize("theme", ["default", "de", "es"])
def test_the_dead_are_told_the_word_for_a_guess_since_they_have_no_button(theme):
    narrator = for_taps(Narrator(Club().table.catalogue.theme(theme)))
    said = with_buttons(narrator.theme, "!", narrator.say("may_guess"))
    assert "<kbd>" not in said and narrator.theme.word_for("suspect") in said


def ended_with_a_latecomer():
    club = Club()
    club.people |= {f"{name}.web": guest("web", name, name) for name in ("ann", "bob")}
    club.deal({"wes": "werewolf", "ann.web": "seer", "bob.web": "villager"}, first_phase="day")
    club.say("zed", "!join")
    assert "Only the players speak" in regions(club, "zed")["rooms"]
    club.say("wes", "!leave")
    assert [chair.name for chair in club.table.chairs] == ["zed"]
    return club


def test_a_latecomer_does_not_take_the_ending_off_the_shared_screen():
    club = ended_with_a_latecomer()
    assert "Victory for the village" in regions(club)["result"]
    club.say("ann.web", "!again")
    assert not regions(club)["result"]


def test_the_lobby_names_the_guests_who_are_still_reading_the_ending():
    club = ended_with_a_latecomer()
    club.say("ann.web", "!again")
    assert text(regions(club, "ann.web")["now"]).endswith("Not seated again yet: bob.web.")
    club.say("bob.web", "!again")
    assert "Not seated" not in regions(club, "ann.web")["now"]


def test_the_warning_of_an_early_dawn_carries_its_time_for_the_clock():
    web = Web()
    club = Club(fronts=[web])
    club.people["ann"] = web.enter("ann")
    club.deal(first_phase="night")
    while not (warnings := [each for each in web.notices if each.event == "lull"]):
        club.host.timekeeper.delivered("web", club.table)
        club.wait(0.5)
    assert 'data-dawn="18">Dawn comes in 0:18' in page.line(club.table, warnings[0]).html


def test_after_one_of_two_abilities_he_is_told_how_to_end_his_night():
    club = Club().deal(SEVEN | {"ann": "witch"}, "hollow", first_phase="night")
    club.msg("ann", "!poison bob yes")
    assert text(regions(club, "ann")["now"]).endswith("use Heal. Or tap Done.")


def test_the_witch_sees_the_packs_victim_on_her_card_only_on_that_night():
    club = Club().deal(SEVEN | {"ann": "witch"}, "hollow", first_phase="night")
    for wolf in ("wes", "wyn"):
        club.msg(wolf, "kill bob yes")
    assert "has chosen bob" in regions(club, "ann")["card"]
    assert "← the wolves" in regions(club, "ann")["players"]
    assert "←" not in regions(club, "cat")["players"]
    club.skip()
    assert "has chosen" not in regions(club, "ann")["card"]


def test_the_last_one_alive_is_offered_no_suspect():
    state = structs.replace(night().table.game.state, alive=(2,))
    seen = structs.replace(view(state, 2), options=(), may_suspect=False)
    assert "suspect" not in controls.sheets(Narrator(night().table.narrator.theme, NAMES), seen)


def test_the_lobby_shows_a_typed_cast_in_words():
    club = Club()
    club.gather("ann")
    club.say("ann", "!ruleset roles wolf:2, seer")
    assert "custom cast for 5–24 players Werewolf x2, Seer" in text(regions(club, "ann")["notes"])
