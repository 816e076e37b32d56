"""Computers answer from the record, keep their word, and plan with a packmate."""

import pytest

from tests.computer.stage import Stage
from tests.support.club import Club
from tests.table.test_conversation import NINE, events, replies, table
from wolfbot.computer.conversation.promises import as_promised
from wolfbot.computer.player import LAST_ROUND, Cue
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import Remark, Vote
from wolfbot.engine.talk.topics import REASONS
from wolfbot.engine.view import view

ARGUMENTS = {
    "bob, is it lylo?": "can_miss",
    "bob, its 5 to 3": "count_wrong",
    "bob, its 7 to 2": "can_miss",
    "bob, has anyone claimed seer?": "holder_none",
    "bob, is there a hunter?": "holder_absent",
    "bob, i cleared dan yesterday": "refuted",
    "bob, cat voted dan": "refuted",
    "bob, who are you checking tonight": "keeps_plans",
    "bob, why did you wait to claim": "bided_time",
    "bob, where do you live": "puzzled",
    "hi bob": "greeted",
    "bob, who is cleared?": "no_clears",
    "bob, who did cat vote for?": "no_ballot",
    "bob, can the seer see the traitor?": "see_rules",
    "bob, the seer should check cat": "advice_noted",
    "bob, hurry up": "will_decide",
    "bob, told you so": "none_caught",
    "bob, why did you claim?": "bided_time",
}


@pytest.mark.parametrize(("line", "topic"), ARGUMENTS.items())
def test_a_wolf_and_a_villager_answer_alike_from_the_record(line, topic):
    for cards in (NINE, NINE | {"bob": "werewolf", "wes": "villager"}):
        assert replies(table(cards=cards), line)[0][:2] == ("bob", topic)


def test_a_true_argument_is_conceded():
    club = table()
    club.say("ann", "!vote dan")
    assert ("bob", "conceded", None) in replies(club, "bob, i voted dan first, remember", seconds=6)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("who voted for dan?", ("voted_by", 7, None, (0, 5))),
        ("who did bob vote for?", ("ballot", 5, 7, ())),
        ("who didnt vote for dan", ("held_out", 7, None, (1, 2, 3, 4, 6, 8))),
    ],
)
def test_a_question_about_the_votes_is_answered_with_the_voters(line, told):
    club = Club().deal(NINE, computers=["cat"], first_phase="day")
    club.say("ann", "!vote dan")
    club.say("bob", "!vote dan")
    replies(club, line)
    [said] = events(club.table.log, Remarked)
    assert (said.topic, said.target, said.other, said.group) == told


@pytest.mark.parametrize(
    "line", ["bob why me? im innocent", "cat cleared me, bob", "bob youre sus, why so quiet"]
)
def test_a_computer_answers_a_line_once_however_many_acts_it_has(line):
    speakers = [speaker for speaker, *_ in replies(table(), line, seconds=8)]
    assert "bob" in speakers and len(speakers) == len(set(speakers))


def test_what_the_record_cannot_settle_is_not_denied():
    [(speaker, topic, about)] = replies(table(), "bob, cat keeps changing sides")
    assert (speaker, about) == ("bob", "cat") and topic != "refuted"


def test_a_claim_that_is_made_again_is_answered_again():
    club = table()
    assert replies(club, "im the seer", seconds=6) and replies(club, "im the seer")


def test_asked_why_he_cast_no_vote_a_computer_speaks_of_that_day():
    club = table()
    club.skip()
    club.skip()
    asked = next(name for name in ("bob", "cat") if name in club.alive)
    assert replies(club, f"{asked}, why didnt you vote?")[0][:2] == (asked, "abstained")


def test_a_call_for_help_against_a_player_is_an_offer_of_a_deal():
    topics = [topic for _, topic, _ in replies(table(), "help me get bob", seconds=6)]
    assert [topic for topic in topics if topic.startswith("deal_")]


def test_a_line_to_a_computer_is_answered_however_often_it_is_said():
    club = Club().deal(NINE, computers=["bob"], first_phase="day")
    for line in ("bob, pass the marmalade", "bob, you are a wolf", "bob, cat is a wolf"):
        assert all(replies(club, line) for _ in range(9))


def test_chatter_between_people_gets_no_answer():
    club = Club().deal(NINE, computers=["bob"], first_phase="day")
    assert replies(club, "cat, pass the marmalade") + replies(club, "lovely weather") == []


def test_taking_back_a_claim_withdraws_it():
    club = table()
    club.say("ann", "im the seer")
    club.say("ann", "jk i made it all up")
    assert club.state.claims == ()


def day(people=(0,)):
    return Stage(people=people).night((0, "kill", 8), (1, "kill", 8))


def moves(stage, seat, vote, round_=LAST_ROUND):
    seen = view(stage.state, seat)
    cue = Cue(round_, stage.people)
    return list(as_promised(stage.players[seat].mind(seen), seen, Vote(seat, vote), cue))


def test_a_deal_is_kept_until_the_one_who_asked_breaks_it():
    stage = day(people=(4,))
    stage.do(Remark(5, "deal_yes", 6, asker=4))
    assert moves(stage, 5, vote=7) == [Vote(5, 6)]
    stage.do(Vote(4, 7))
    assert stage.do(*moves(stage, 5, vote=7)) == [Remark(5, "deal_off_you", 6, 4)]
    assert moves(stage, 5, vote=7)[-1] == Vote(5, 7)


def test_nobody_adds_to_a_count_that_a_voter_has_just_promised_to_leave():
    stage = day(people=(4,))
    stage.do(Vote(5, 7), Remark(5, "deal_yes", 6, asker=4))
    assert moves(stage, 3, vote=7, round_=1) == []
    assert moves(stage, 3, vote=7)[-1] == Vote(3, 7)
    stage.do(Vote(5, 6))
    assert moves(stage, 3, vote=7, round_=1)[-1] == Vote(3, 7)


def test_a_packmate_never_breaks_a_tie_against_a_person():
    stage = day()
    stage.do(Vote(2, 0), Vote(3, 0), Vote(4, 0), Vote(0, 2), Vote(5, 2), Vote(6, 2))
    assert moves(stage, 1, vote=0)[-1] == Vote(1, 2)


@pytest.mark.parametrize("objects", [False, True])
def test_a_packmate_gives_up_a_lost_person_only_after_telling_him(objects):
    stage = day()
    stage.do(Vote(2, 0), Vote(3, 0), Vote(4, 0), Vote(0, 2))
    assert stage.do(*moves(stage, 1, vote=0)) == [Remark(1, "must_bus", 0)]
    if objects:
        stage.do(Remark(1, "will_back", 0))
    assert moves(stage, 1, vote=0)[-1] == Vote(1, 2 if objects else 0)


def test_a_packmate_claims_and_votes_as_planned():
    club = table("wes", first_phase="night")
    club.wait(3)
    assert replies(club, "sure", "wes")[0][1] == "prey_agreed"
    assert replies(club, "you claim seer tomorrow", "wes") == [("wyn", "will_claim", None)]
    assert replies(club, "vote dan tomorrow", "wes") == [("wyn", "will_vote", "dan")]
    club.msg("wes", "kill eve")
    while 2 not in [vote.seat for vote in club.state.votes]:
        club.wait(2, step=1)
    assert "wyn claims to be the Seer" in club.told(None)
    assert Vote(2, 7) in club.state.votes


def test_a_packmate_frames_whom_he_is_asked_to_and_drops_a_plan_that_is_taken_back():
    club = table("wes", first_phase="night")
    club.wait(3)
    for line in ("you claim seer", "tomorrow we push bob"):
        replies(club, line, "wes")
    assert replies(club, "no, too obvious", "wes") == [("wyn", "plan_dropped", None)]
    assert len(replies(club, "you claim seer and call dan a wolf", "wes", seconds=5)) == 2
    club.msg("wes", "kill eve")
    while not club.state.claims or 2 not in [claim.player for claim in club.state.claims]:
        club.wait(2, step=1)
    assert "wyn claims to be the Seer. Findings: dan is a Werewolf" in club.told(None)


def test_a_teammate_who_is_no_wolf_plans_too():
    cards = dict.fromkeys(NINE, "villager") | {"wes": "wolf", "wyn": "traitor"}
    club = Club().deal(cards, "lykos", computers=[name for name in cards if name != "wes"])
    assert replies(club, "how about bob?", "wes", seconds=20)[0][::2] == ("wyn", "bob")


def test_one_who_has_just_let_a_player_off_says_so_before_he_votes_for_him():
    stage = day(people=(4,))
    stage.do(Remark(5, "no_view", 6, asker=4))
    assert moves(stage, 5, vote=6) == [Remark(5, "came_round", 6), Vote(5, 6)]


def test_day_one_has_an_argument_and_never_two_hunches_running():
    topics = set()
    for seed in range(4):
        club = table(seed=seed)
        club.wait(60, step=1)
        said = [each.topic for each in events(club.table.log, Remarked)]
        given = " ".join(topic for topic in said if topic in REASONS)
        assert "hunch hunch" not in given
        topics.update(said)
    assert len(topics & REASONS) > 2
    assert topics & {"press", "seconded", "objected"}
