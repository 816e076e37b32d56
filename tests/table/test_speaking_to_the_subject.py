"""A computer speaks to what a line is about, and gives its grounds."""

import pytest

from tests.support.club import Club
from tests.table.test_conversation import NINE, events, replies, table
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import Claim, Remark, Report, Use, Vote
from wolfbot.table.flow import game_flow

ANN, WES, WYN, SAM, GUS, BOB, CAT, DAN, EVE = range(9)


def after(*moves, computer="bob", cards=NINE, first_phase="day"):
    """Only one seat is a computer's, so that no other moves in between."""
    club = Club().deal(cards, computers=[computer], first_phase=first_phase, confirm=False)
    return play(club, *moves)


def play(club, *moves):
    with club.tables.at(club.table):
        for move in moves:
            game_flow.play(club.table, club.table.game, move)
    club.wait(0)
    return club


def topics(club, line, person="ann"):
    return [topic for _, topic, _ in replies(club, line, person, seconds=5)]


def lynch(target, *voters):
    return [Vote(voter, target) for voter in voters]


def kill(victim):
    return [Use(wolf, "kill", (victim,), sure=True) for wolf in (WES, WYN)]


SEER = Claim(BOB, "seer", (Report(CAT, "villager"),))
RIVAL = Claim(DAN, "seer", (Report(BOB, "werewolf"),))
SCENES = [
    ([SEER], "bob, that claim is a bit convenient", ["nobody_disputes"]),
    ([SEER, RIVAL], "nice try bob, you made up that story on the spot", ["real_one"]),
    ([SEER, RIVAL], "bob why dont you believe dan?", ["claim_doubted", "my_role"]),
    ([SEER], "bob, what made you check cat?", ["why_checked"]),
    ([Claim(SAM, "seer")], "bob, does anyone counter sam?", ["no_counter"]),
    ([Claim(SAM, "seer")], "bob why do you believe sam?", ["unchallenged", "undisputed"]),
    ([Vote(BOB, CAT)], "bob, you hopped on that one awfully fast", ["no_haste"]),
    ([Remark(BOB, "hunch", CAT), Vote(BOB, CAT)], "bob what has cat even done?", ["unfounded"]),
    (lynch(BOB, CAT, DAN, ANN), "sorry bob, nothing personal", ["parting"]),
    ([], "thanks bob, i do appreciate that", ["obliged"]),
    ([], "bob, you have to choose: cat or dan?", ["picks"]),
    ([], "bob, say cat is guilty. who is the partner?", ["next_suspect"]),
    ([], "bob, should the seer come out today?", ["when_to_claim"]),
    ([], "bob, i protected someone important last night you know", ["claim_it"]),
    ([SEER], "bob, if you are the seer, how come you are still alive?", ["left_alive"]),
    ([SEER, RIVAL], "bob, why did you pick cat to check? very convenient", ["why_checked"]),
    ([Claim(DAN, "seer", (Report(BOB, "werewolf"),))], "bob is a wolf", ["named_falsely"]),
    ([], "bob, who is worse between cat and dan?", ["picks"]),
    ([], "bob only ever defended people, he is a wolf", ["how_it_looks"]),
    ([Remark(BOB, "objected", CAT, DAN)], "bob why defend cat?", ["thin_case"]),
    ([Remark(BOB, "hunch", CAT), Vote(BOB, DAN)], "bob why did you switch?", ["owned_change"]),
    ([], "bob careful, if cat dies dan dies too", ["two_for_one"]),
    ([], "bob, sorry, i was a bit rude to you there", ["forgiven"]),
    ([], "bob, you and cat are obviously working together", ["no_ties"]),
    ([Vote(CAT, BOB), Vote(BOB, CAT)], "bob, that vote of yours is pure revenge", ["not_revenge"]),
    ([Remark(BOB, "hunch", CAT)], "bob, who has not spoken yet?", ["unheard"]),
    ([], "bob, how do we even begin to find them?", ["how_to_play"]),
    ([Vote(BOB, ANN)], "bob, what would it take to convince you?", ["convince_me"]),
    ([Remark(BOB, "hunch", CAT)], "bob, so why arent you voting?", ["will_decide"]),
    (
        [Claim(BOB, "guardian")],
        "bob, nice story to save your neck. why should we believe it?",
        ["nobody_disputes"],
    ),
]


@pytest.mark.parametrize(("moves", "line", "meant"), SCENES)
def test_a_wolf_and_a_villager_speak_to_the_subject_alike(moves, line, meant):
    for cards in (NINE, NINE | {"bob": "werewolf", "wes": "villager"}):
        assert topics(after(*moves, cards=cards), line)[: len(meant)] == meant


@pytest.mark.parametrize(
    ("hanged", "voters", "line", "meant"),
    [
        (CAT, (BOB, DAN, EVE, GUS, WES), "bob, you were on the cat wagon. explain", "was_wrong"),
        (WES, (ANN, DAN, EVE, GUS, CAT), "bob tried to save wes, get him", "misjudged"),
        (WES, (BOB, DAN, EVE, GUS, CAT), "bob why did you vote wes?", "was_right"),
        (CAT, (ANN, DAN, EVE, GUS, WES), "bob why didnt you vote for cat?", "held_back"),
        (CAT, (BOB, DAN, EVE, GUS, WES), "bob, you hammered in silence. why?", "was_wrong"),
    ],
)
def test_a_vote_is_accounted_for_by_how_it_turned_out(hanged, voters, line, meant):
    club = after(*lynch(hanged, *voters))
    while club.state.day < 2:
        club.skip()
    assert topics(club, line)[0] == meant


def test_a_night_without_a_death_is_explained():
    club = after(*kill(EVE), Use(GUS, "guard", (EVE,), sure=True), first_phase="night")
    club.skip()
    assert topics(club, "bob, how come nobody died last night?") == ["why_quiet"]


@pytest.mark.parametrize("name", ["gus", "wes"])
def test_whoever_claims_to_guard_says_whom_and_keeps_to_it(name):
    seat = [*NINE].index(name)
    club = after(
        *kill(EVE), Use(GUS, "guard", (CAT,), sure=True), computer=name, first_phase="night"
    )
    while club.state.phase == "night":
        club.skip()
    play(club, Claim(seat, "guardian"))
    for _ in range(2):
        club.say("ann", f"{name}, who did you protect last night?")
        club.wait(6)
    answers = (each for each in events(club.table.log, Remarked) if each.asker == ANN)
    first, second = [(*each.group, each.other)[0] for each in answers]
    assert first == second
    assert first == CAT if name == "gus" else first in club.state.alive


def test_a_witch_tells_both_her_potions():
    club = Club().deal(NINE | {"bob": "witch"}, "hollow", computers=["bob"], confirm=False)
    play(club, *kill(EVE), Use(BOB, "heal", (EVE,), True), Use(BOB, "poison", (CAT,), True))
    while club.state.phase == "night":
        club.skip()
    play(club, Claim(BOB, "witch"))
    said = club.say("ann", "bob, which potions did you use?") + club.wait(6)
    assert "heal eve" in said and "poison cat" in said


def test_it_counts_for_a_player_that_a_proven_wolf_was_against_him():
    club = after(Vote(WES, CAT), *lynch(WES, ANN, DAN, EVE, GUS, CAT))
    while club.state.day < 2:
        club.skip()
    assert topics(club, "bob, wes voted for cat, remember. surely that helps?") == [
        "wolf_was_against"
    ]


def test_only_the_one_who_is_asked_answers_a_line_that_leads_up_to_a_question():
    said = replies(table(), "cat is a wolf and dan is too quiet. bob, what are you?", seconds=8)
    assert {speaker for speaker, *_ in said} == {"bob"}


def test_a_deal_is_about_whom_the_line_names():
    line = "bob you said cat earlier. i'll vote cat with you if you stop stalling, deal?"
    [(_, topic, target)] = replies(after(), line)
    assert (topic in ("deal_yes", "deal_no"), target) == (True, "cat")


def test_one_who_is_talked_out_of_a_vote_takes_it_back():
    relented = 0
    for seed in range(12):
        club = Club().deal(NINE, computers=["bob"], first_phase="day", seed=seed)
        play(club, Vote(BOB, SAM), Claim(SAM, "seer"))
        if "relent" in topics(club, "bob, get your vote off me", "sam"):
            relented += 1
            assert Vote(BOB, SAM) not in club.state.votes
    assert relented


def test_whoever_was_attacked_first_does_not_complain_of_the_answer():
    club = after(Vote(BOB, ANN), Vote(ANN, BOB))
    assert "accused_me" not in [topic for _ in range(3) for topic in topics(club, "bob, why me?")]


def findings(club):
    return [report.target for claim in club.state.claims for report in claim.reports]


@pytest.mark.parametrize(
    "line",
    [
        "i checked bob, he's a villager. so two of wes, wyn and cat are wolves",
        "i checked bob, he's a villager. so wes and wyn are the wolf and the traitor",
        "i checked bob, he's a villager. gus is the only guardian claim, so the wolf is wes",
    ],
)
def test_a_deduction_is_no_finding(line):
    club = after()
    club.say("sam", f"im the seer. {line}")
    assert findings(club) == [BOB]


@pytest.mark.parametrize(
    "line", ["no, i never checked wes", "i didnt check him, that was a guess. only bob"]
)
def test_one_finding_can_be_taken_back(line):
    club = after()
    club.say("sam", "im the seer, bob is a villager and wes is a wolf")
    assert "sam claims to be the Seer. Findings: bob is a Villager." in club.say("sam", line)
    assert findings(club) == [BOB]


def test_a_finding_that_a_death_has_tested_stands():
    club = after()
    club.say("sam", "im the seer, cat is a wolf")
    club.say("cat", "!leave")
    club.say("sam", "i never checked cat")
    assert findings(club) == [CAT]


def test_a_claim_beside_a_question_to_the_bot_is_heard():
    club = table("sam")
    assert "The Guardian" in club.say("sam", "im the seer. what does the guardian do?")
    assert [claim.role for claim in club.state.claims] == ["seer"]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("if i get seen tomorrow just bus me ok?", ["will_bus"]),
        ("lets leave bob alive, the seer will frame him for us", ["prey_spared", "will_vote"]),
        ("nice work wyn, that went well", ["plan_pleased"]),
        ("wyn why on earth did you abstain?", ["for_cover"]),
        ("any idea who the guardian might be?", ["no_read"]),
        ("they are onto us. what do we say tomorrow?", ["lie_low"]),
        ("sorry for what i said about you wyn", ["plan_forgiven"]),
        ("how many more do we need to win?", ["pack_count"]),
        ("what is your role?", ["my_card"]),
        ("who do we eat? not dan though", ["prey_spared"]),
        ("have you found the seer yet?", ["no_read"]),
    ],
)
def test_a_packmate_hears_more_than_a_victim(line, meant):
    club = table("wes", first_phase="night")
    club.wait(3)
    assert [topic for _, topic, _ in replies(club, line, "wes", seconds=6)] == meant


@pytest.mark.parametrize("ruleset", ["classic", "hollow"])  # by his aim, and by a dying shot
def test_a_packmate_warns_of_a_victim_who_strikes_back(ruleset):
    cards = NINE | {"bob": "avenger"}
    club = Club().deal(cards, ruleset, computers=["wyn"], first_phase="day", confirm=False)
    play(club, Claim(BOB, "avenger"))
    while club.state.phase != "night":
        club.skip()
    assert topics(club, "lets eat bob", "wes") == ["prey_risky"]
    assert topics(club, "bob anyway", "wes") == ["prey_agreed"]


@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_no_answer_to_a_packmate_reaches_the_channel(first_phase):
    club = Club().deal(NINE, computers=["wyn"], first_phase=first_phase)
    lines = [line.replace("bob", "wyn") for _, line, _ in SCENES]
    for line in [*lines, "what is a guardian?", "sorry wyn", "do we win if bob goes?"]:
        club.msg("wes", line)
        club.wait(2.5)
    answers = [each for each in events(club.table.log, Remarked) if each.asker is not None]
    assert len(answers) > len(lines) / 2
    assert [each.topic for each in answers if each.reaches(ANN)] == []
