"""Before people, a computer does what it has said, or else says why not."""

import pytest

from tests.computer.stage import Stage
from wolfbot.computer.choosing.voting import favourite
from wolfbot.computer.conversation.reasons import with_explanation
from wolfbot.computer.conversation.signs import signs
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.cards import NOT_WOLF, WOLF
from wolfbot.engine.moves import ABSTAIN, Claim, Remark, Retract, Say, Use, Vote
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.topics import REASONS
from wolfbot.engine.view import view

WES, WYN, SAM, GUS, ANN, BOB, CAT, DAN, EVE = range(9)
SEEDS = range(12)
WITH_A_KITTEN = "werekitten werewolf seer avenger harlot villager villager villager villager"


def morning(person=ANN, seed=0, **more):
    return Stage(people=[person], seed=seed, **more).night()


def choice(stage, seat):
    return favourite(stage.mind(seat), view(stage.state, seat))


def said_before_voting(stage, seat, target):
    vote, seen = Vote(seat, target), view(stage.state, seat)
    *remarks, last = with_explanation(stage.mind(seat), seen, vote, stage.people)
    assert last == vote
    return [(each.topic, each.target, each.other) for each in remarks]


def test_a_vote_for_whom_he_named_needs_no_words_and_any_other_does():
    stage = morning()
    named = choice(stage, BOB)
    crowded, lone = [seat for seat in (SAM, GUS, CAT) if seat != named][:2]
    stage.do(Remark(BOB, "hunch", named), Vote(EVE, crowded))
    assert said_before_voting(stage, BOB, named) == []
    assert said_before_voting(stage, BOB, crowded) == [("crowd", crowded, named)]
    assert said_before_voting(stage, BOB, ABSTAIN) == [("moved_on", named, None)]
    dropped, (reason, target, _) = said_before_voting(stage, BOB, lone)
    assert (dropped[:2], reason in REASONS, target) == (("moved_on", named), True, lone)


def test_the_first_vote_against_a_person_comes_with_a_reason():
    stage = morning()
    [(reason, target, _)] = said_before_voting(stage, BOB, ANN)
    assert (reason in REASONS, target) == (True, ANN)
    assert said_before_voting(stage, BOB, CAT) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_he_spares_whom_the_seer_that_he_believes_has_cleared(seed):
    """One wolf seems innocent to a seer, so the belief alone would not spare him."""
    stage = morning(SAM, seed, cards=WITH_A_KITTEN, ruleset="classic")
    suspect = choice(stage, CAT)
    stage.claim(SAM, "seer", (suspect, NOT_WOLF))
    stage.do(Remark(CAT, "trust", SAM), Say(SAM, (Act("accuse", suspect),)))
    assert choice(stage, CAT) != suspect


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bluffer_votes_for_the_wolf_that_he_has_named(seed):
    stage = morning(SAM, seed)
    stage.claim(WES, "seer", (BOB, WOLF))
    stage.claim(SAM, "seer", (CAT, NOT_WOLF))
    assert choice(stage, WES) == BOB


@pytest.mark.parametrize(("role", "clears"), [("seer", True), ("tracker", False)])
def test_a_bluffer_invents_no_finding_that_a_true_holder_could_not_have(role, clears):
    seen = set()
    for seed in SEEDS:
        stage = Stage(ruleset="chaos", people=[WES], seed=seed)
        stage.do(Remark(WYN, "will_claim", role=role))
        seen |= {each.seen for each in stage.night().talk(WYN)[0].reports}
    assert (NOT_WOLF in seen) == clears


def test_a_seer_who_names_a_role_clears_more_than_one_who_sees_a_villager():
    """A werekitten seems a villager, but not an avenger."""
    chances = []
    for seen in ("villager", "avenger"):
        stage = morning(SAM, cards=WITH_A_KITTEN, ruleset="classic")
        stage.claim(SAM, "seer", (BOB, seen))
        chances.append(stage.belief(CAT).wolf[BOB])
    assert chances[1] < chances[0] / 2


def test_he_votes_as_he_has_just_agreed_though_the_crowd_is_elsewhere():
    stage = morning()
    old, new = [seat for seat in (SAM, GUS, CAT) if seat != choice(stage, BOB)][:2]
    stage.do(Vote(BOB, old), Vote(DAN, old), Remark(BOB, "agreed", new, asker=ANN))
    assert stage.act(BOB) == [Vote(BOB, new)]


@pytest.mark.parametrize(("voters", "stands_out"), [(3, False), (5, True)])
def test_nobody_is_blamed_for_taking_no_side_until_most_have(voters, stands_out):
    stage = morning()
    stage.do(*(Vote(seat, seat + 1) for seat in (WES, WYN, SAM, CAT, DAN)[:voters]))
    assert ("no_stance" in [each.topic for each in signs(stage.mind(BOB), ANN)]) == stands_out


@pytest.mark.parametrize("victim", [SAM, ANN, EVE])
def test_the_pack_kills_whom_it_has_agreed_on(victim):
    stage = Stage(people=[WES])
    stage.do(Remark(WYN, "prey_agreed", victim))
    assert stage.act(WYN, 1) == [Use(WYN, "kill", (victim,), sure=True)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_packmate_who_promised_backing_speaks_and_votes_for_the_claim(seed):
    stage = Stage(people=[WES], seed=seed)
    stage.do(Remark(WYN, "will_back", WES))
    stage.night().talk(WYN)
    stage.claim(WES, "seer", (BOB, WOLF))
    stage.claim(SAM, "seer", (CAT, NOT_WOLF))
    assert stage.do(*stage.talk(WYN)) == [Remark(WYN, "trust", WES)]
    assert stage.act(WYN)[-1] == Vote(WYN, BOB)


def test_a_packmate_who_promised_to_turn_on_him_does_when_the_votes_go_that_way():
    stage = Stage(people=[WES])
    stage.do(Remark(WYN, "will_bus", WES))
    stage.night().do(Vote(BOB, WES), Vote(CAT, WES))
    assert stage.act(WYN)[-1] == Vote(WYN, WES)


def test_a_lost_wolf_gets_no_deciding_vote_from_his_pack_while_its_person_holds_out():
    stage = morning(WES, cards="werewolf werewolf seer werewolf" + " villager" * 7)
    stage.claim(SAM, "seer", (GUS, WOLF))
    stage.claim(GUS, "werewolf")
    stage.do(*(Vote(seat, GUS) for seat in range(4, 3 + stage.state.votes_needed())))
    assert stage.act(WYN, 3)[-1].choice != GUS


def test_a_bluffer_reports_no_more_once_a_death_has_shown_his_role():
    stage = morning()
    stage.claim(WES, "seer", (BOB, NOT_WOLF))
    stage.condemn(SAM)
    while stage.state.phase != "day":
        stage.clock()
    assert [move for move in stage.talk(WES) if isinstance(move, Claim)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_among_five_each_says_how_he_will_cast_a_sealed_vote(seed):
    stage = morning(ANN, seed, cards="werewolf possessed seer villager villager", ruleset="aiwolf")
    for _ in range(4):
        for seat in (WES, WYN, SAM, GUS):
            stage.do(*stage.talk(seat))
    for seat in (WES, WYN, SAM, GUS):
        stage.do(*stage.talk(seat))
        assert stage.act(seat, 1)[-1] == Vote(seat, stage.mind(seat).memory.today.my_word)


def test_nobody_casts_the_deciding_vote_straight_after_a_claim():
    stage = morning()
    stage.do(*(Vote(seat, BOB) for seat in range(stage.state.votes_needed() - 1)))
    stage.claim(BOB, "werewolf")
    stage.talk(EVE)
    assert (stage.act(EVE), stage.act(EVE)[-1]) == ([], Vote(EVE, BOB))


def test_a_seer_takes_her_vote_off_one_whom_she_clears():
    stage = Stage(people=[ANN]).night((SAM, "see", BOB))
    stage.do(*(Vote(seat, BOB) for seat in (WES, WYN, SAM, CAT)))
    assert [type(move) for move in stage.talk(SAM)] == [Claim, Retract]


@pytest.mark.parametrize("seed", SEEDS)
def test_he_does_not_abstain_with_the_crowd_while_a_seer_that_he_believes_names_a_wolf(seed):
    stage = morning(SAM, seed)
    stage.claim(SAM, "seer", (WES, WOLF))
    stage.do(Remark(BOB, "trust", SAM), *(Vote(seat, ABSTAIN) for seat in (CAT, DAN, EVE)))
    assert stage.act(BOB, LAST_ROUND)[-1] == Vote(BOB, WES)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seer_is_against_his_rival_though_that_may_be_only_an_ally(seed):
    cards = "traitor werewolf seer" + " villager" * 5
    stage = morning(ANN, seed, cards=cards, ruleset="classic")
    stage.claim(SAM, "seer")
    stage.claim(WES, "seer")
    assert choice(stage, SAM) == WES
