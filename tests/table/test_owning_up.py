"""A computer tells its nights, owns a mishearing, and keeps to what it has told its pack."""

import pytest

from tests.support.club import Club
from tests.table.test_conversation import NINE, events, replies, votes
from tests.table.test_speaking_to_the_subject import (
    ANN,
    BOB,
    CAT,
    DAN,
    EVE,
    GUS,
    SAM,
    WES,
    WYN,
    after,
    findings,
    kill,
    lynch,
    play,
    topics,
)
from wolfbot.computer.knowing.memory import Memory
from wolfbot.engine.events import Claimed, Remarked
from wolfbot.engine.moves import Claim, Remark, Report, Use, Vote


def until(club, phase, day):
    while (club.state.phase, club.state.day) != (phase, day):
        club.skip()
    return club


def memory_of(club, seat):
    memory = Memory(seat, club.state.book)
    for event in (event for entry in club.table.log for event in entry.events):
        if event.reaches(seat):
            memory.observe(event)
    return memory


def answer(club, line):
    return club.say("ann", line) + club.wait(6)


def told_moves(club, line):
    mark = len(club.table.log)
    answer(club, line)
    return [(s.count, *s.group) for s in events(club.table.log[mark:], Remarked) if s.verb]


@pytest.mark.parametrize("name", ["gus", "wes"])
def test_a_true_and_a_false_guardian_tell_each_night_and_keep_to_it(name):
    club = after(Use(GUS, "guard", (CAT,), True), computer=name, first_phase="night")
    until(play(until(club, "night", 1), Use(GUS, "guard", (DAN,), True)), "day", 2)
    play(club, Claim([*NINE].index(name), "guardian"))
    lines = [f"{name}, who did you protect {when}?" for when in ("night 1", "last night")]
    told = [told_moves(club, line) for line in (*lines, lines[0])]
    assert [night for [(night, _)] in told] == [1, 2, 1]
    assert told[0] == told[2]
    assert name == "wes" or told[:2] == [[(1, CAT)], [(2, DAN)]]


def test_a_witch_says_which_potion_is_left():
    club = Club().deal(NINE | {"bob": "witch"}, "hollow", computers=["bob"], confirm=False)
    until(play(club, *kill(EVE), Use(BOB, "heal", (EVE,), True)), "day", 1)
    said = answer(play(club, Claim(BOB, "witch")), "bob, do you have any potions left?")
    assert "poison" in said and "heal" not in said


@pytest.mark.parametrize(
    ("ruleset", "wyn", "meant"),
    [("classic", "werekitten", "clear_may_miss"), ("pure", "werewolf", "clear_outweighed")],
)
def test_whoever_is_against_a_cleared_player_says_why_the_clear_does_not_count(ruleset, wyn, meant):
    club = Club().deal(NINE | {"wyn": wyn}, ruleset, computers=["bob"], first_phase="day")
    while club.state.day < 2:  # a finding before any night would be a lie
        club.skip()
    play(club, Claim(SAM, "seer", (Report(ANN, "villager"),)), Vote(BOB, ANN))
    assert meant in topics(club, "bob, the seer cleared me, so why are you voting me?")


def test_a_misheard_charge_is_owned_and_struck_out():
    club = after()
    club.say("ann", "cat is a wolf")
    assert topics(club, "no bob, thats not what i meant. its dan")[0] == "my_mistake"
    memory = memory_of(club, BOB)
    assert [*memory.today.stances] == [(ANN, DAN)]


@pytest.mark.parametrize(
    ("line", "slips"),
    [("i never claimed guardian. im a villager", 0), ("ok fine, im a villager", 1)],
)
def test_a_misheard_claim_is_no_changed_story(line, slips):
    club = after()
    club.say("ann", "im the guardian")
    club.say("ann", line)
    claim = memory_of(club, BOB).claims[ANN]
    assert (claim.role, claim.slips) == ("villager", slips)


def test_what_a_seer_deduces_of_him_is_no_finding():
    club = after()
    club.say("sam", "im the seer. checked gus: he is the guardian. so cat lied, shes the last wolf")
    assert findings(club) == [GUS]


def test_no_plea_talks_a_claimer_out_of_his_rival():
    for seed in range(8):
        club = Club().deal(NINE, computers=["sam"], first_phase="day", seed=seed)
        play(club, Claim(WES, "seer"), Claim(SAM, "seer"), Remark(SAM, "false_claim", WES))
        assert "relent" not in topics(club, "i believe wes")


def test_one_who_began_a_wagon_does_not_blame_the_crowd():
    club = after(Vote(BOB, ANN), Vote(CAT, ANN), Vote(DAN, ANN))
    assert "crowd" not in [topic for _ in range(3) for topic in topics(club, "bob, why me?")]


def planned(line, topic):
    club = after(computer="wyn", first_phase="night")
    assert topic in [each for _, each, _ in replies(club, line, "wes", seconds=6)]
    return until(club, "day", 1)


@pytest.mark.parametrize("is_named", [False, True])
def test_a_packmate_counterclaims_only_once_the_seer_has_named_one_of_them(is_named):
    club = planned("if the seer outs one of us, counterclaim ok?", "will_counter")
    play(club, *[Claim(SAM, "seer", (Report(WES, "werewolf"),))] * is_named).wait(30)
    claims = [each.role for each in events(club.table.log, Claimed) if each.player == WYN]
    assert claims == ["seer"] * is_named


def test_a_packmate_who_is_asked_to_follows_a_vote_as_it_moves():
    club = planned("vote with me tomorrow, ok?", "will_follow")
    for target in [seat for seat in (BOB, CAT, DAN) if seat in club.state.alive][:2]:
        play(club, Vote(WES, target)).wait(40)
        assert votes(club)["wyn"] == votes(club)["wes"]


def test_a_packmate_says_which_of_two_seers_is_real():
    club = after(computer="wyn")
    play(club, Claim(SAM, "seer", (Report(WES, "werewolf"),)))
    play(club, Claim(BOB, "seer", (Report(WES, "villager"),)))
    said = replies(until(club, "night", 1), "two seer claims. which is real?", "wes", seconds=6)
    assert said == [("wyn", "real_finder", "sam")]


def test_only_the_packmate_who_is_told_to_claim_does():
    club = Club().deal(NINE | {"eve": "werewolf"}, computers=["wyn", "eve"], first_phase="night")
    said = replies(club, "wyn, can you fake seer tomorrow? eve you lay low", "wes", seconds=8)
    assert [who for who, topic, _ in said if topic == "will_claim"] == ["wyn"]


def test_a_promised_claim_is_dropped_once_the_roles_holder_is_shown():
    club = after(computer="wyn", first_phase="night")
    assert topics(club, "wyn, claim seer tomorrow", "wes") == ["will_claim"]
    until(play(club, *kill(SAM)), "day", 1).wait(30)
    assert "seer" not in [each.role for each in club.state.claims]


def test_a_person_is_not_quoted_against_one_whom_he_only_spoke_of_in_passing():
    def reasons_after(*lines):
        club = after()
        for line in lines:
            club.say("ann", line)
        until(play(club, *lynch(CAT, DAN, EVE, GUS, WES, WYN)), "day", 2)
        play(club, Vote(BOB, ANN))
        return [topic for _ in range(4) for topic in topics(club, "bob, why me?")]

    assert "spoke_against" in reasons_after("cat is a wolf")
    assert "spoke_against" not in reasons_after("cat is a wolf", "dan is a wolf")


def test_once_a_seer_has_reported_his_verdicts_are_opinions():
    club = after()
    club.say("sam", "im the seer, i checked wes and he is a wolf")
    club.say("sam", "gus is the guardian, wes is clean he says. bob, my result is right")
    assert findings(club) == [WES]


def test_one_who_was_too_slow_to_vote_does_not_say_that_he_was_unconvinced():
    club = after(Remark(BOB, "hunch", CAT), *lynch(CAT, ANN, DAN, EVE, GUS, WES))
    assert topics(until(club, "day", 2), "bob why didnt you vote for cat?")[0] == "too_slow"


def test_credit_for_a_vote_is_not_taken_for_a_charge():
    club = until(after(*lynch(WES, BOB, DAN, EVE, GUS, CAT)), "day", 2)
    assert topics(club, "bob voted wes yesterday") == ["conceded"]


@pytest.mark.parametrize(("named", "meant"), [((), "no_partner"), ((CAT,), "my_partner")])
def test_a_mason_names_his_partner_or_says_that_he_has_none(named, meant):
    club = Club().deal(NINE | {"bob": "mason"}, "chaos", computers=["bob"], first_phase="day")
    play(club, Claim(BOB, "mason", tuple(Report(seat, "mason") for seat in named)))
    assert topics(club, "bob whos your mason partner?") == [meant]


def test_a_call_for_a_vote_in_the_middle_of_a_line_is_answered():
    assert topics(after(), "cat is my pick, bob vote with me?")[0] in ("deal_yes", "deal_no")
