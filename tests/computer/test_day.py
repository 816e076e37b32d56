from tests.computer.stage import Stage
from wolfbot.computer.conversation.replying.to_computers import banter
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.moves import ABSTAIN, PEACE, Claim, Remark, Report, Use, Vote
from wolfbot.engine.view import view

KILL = ((0, "kill", 8), (1, "kill", 8))
TWELVE = "werewolf werewolf werewolf seer {}" + " villager" * 7


def test_a_seer_who_has_found_a_wolf_says_so_once():
    stage = Stage().night(*KILL, (2, "see", 0))
    assert stage.do(*stage.talk(2)) == [Claim(2, "seer", (Report(0, "werewolf"),))]
    assert not any(isinstance(move, Claim) for move in stage.talk(2))


def test_a_seer_does_not_give_the_guardian_away():
    stage = Stage().night(*KILL, (2, "see", 3))
    stage.claim(0, "seer")
    assert stage.talk(2) == [Claim(2, "seer", (Report(3, "not_wolf"),))]


def test_a_guardian_stays_hidden_until_he_is_about_to_hang():
    stage = Stage().night(*KILL)
    assert stage.talk(3) == []
    stage.do(Vote(4, 3), Vote(5, 3), Vote(6, 3))
    assert stage.talk(3) == [Claim(3, "guardian")]


def test_a_named_wolf_sometimes_claims_seer_and_sometimes_only_denies():
    answers = set()
    for seed in range(12):
        stage = Stage(seed=seed).night(*KILL)
        stage.claim(2, "seer", (0, "werewolf"))
        answers |= {*(stage.talk(0) or stage.talk(0))}
    kinds = {move.role if isinstance(move, Claim) else move for move in answers}
    assert kinds == {"seer", Remark(0, "false_finding", 2)}


def test_a_wolf_votes_out_a_packmate_who_is_lost():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (0, "werewolf"))
    assert stage.act(1) == [Vote(1, 0)]


def test_a_persons_claim_moves_a_vote_that_is_already_cast():
    stage = Stage(people=[2]).night(*KILL)
    *_, first = stage.do(*stage.act(4))
    wolf = 0 if first.choice != 0 else 1
    stage.claim(2, "seer", (wolf, "werewolf"))
    assert stage.act(4)[-1] == Vote(4, wolf)


def test_empty_claims_do_not_unsettle_a_vote():
    for seed in range(10):
        stage = Stage(seed=seed, people=[7]).night(*KILL)
        stage.do(Vote(5, 0), Vote(6, 0))
        assert stage.do(*stage.act(4, LAST_ROUND)) == [Vote(4, 0)]
        stage.claim(7, "villager")
        assert stage.act(4, round_=0) == []


def test_a_vote_that_was_held_back_is_offered_again():
    stage = Stage().night(*KILL)
    assert stage.act(4) == stage.act(4) != []


def test_nobody_casts_the_deciding_vote_before_the_accused_could_speak():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (0, "werewolf"))
    stage.do(Vote(2, 0), Vote(5, 0), Vote(6, 0))
    assert stage.act(4) == []
    stage.talk(4)
    assert stage.act(4) == [Vote(4, 0)]


def test_a_persons_vote_gets_the_same_answer_as_a_computers():
    def answers(people):
        stage = Stage(people=people).night(*KILL)
        stage.do(Vote(5, 4), Vote(6, 4))
        return stage.talk(4), stage.talk(4), stage.act(4)

    assert answers([5, 6]) == answers([])


def test_a_seer_who_has_named_a_wolf_does_not_follow_a_crowd_that_would_spare_him():
    stage = Stage(people=[7]).night(*KILL, (2, "see", 0))
    stage.claim(2, "seer", (0, "werewolf"))
    stage.do(Vote(2, 0), Vote(0, ABSTAIN), Vote(1, ABSTAIN), Vote(7, ABSTAIN))
    assert stage.act(2, LAST_ROUND) == []


def test_nobody_follows_a_crowd_into_a_peace_that_is_plainly_false():
    stage = Stage("werewolf" + " villager" * 7, "witch-hunt").night((0, "kill", 7))
    stage.do(Vote(0, PEACE), Vote(1, PEACE), Vote(2, PEACE))
    assert stage.act(4, LAST_ROUND) != [Vote(4, PEACE)]


def test_a_village_with_no_wolf_waits_a_night_and_makes_peace():
    end = Stage("doctor hunter" + " villager" * 5, "witch-hunt").finish()
    assert (end.winner, end.day, end.graves) == ("village", 2, ())


def test_the_silver_bullet_waits_for_good_odds_and_for_an_answer_to_the_claim():
    stage = Stage(TWELVE.format("silver_bullet"), "blind").night()
    assert isinstance(stage.act(4, round_=1)[0], Vote)
    stage.claim(3, "seer", (0, "werewolf"))
    assert stage.act(4) == [Vote(4, 0)]
    assert stage.act(4, round_=1) == [Use(4, "shoot", (0,), sure=True)]


def test_the_angel_saves_the_seer_and_lets_a_stranger_hang():
    for condemned, moves in ((3, [Use(4, "save", sure=True)]), (7, [])):
        stage = Stage(TWELVE.format("angel"), "blind").night()
        stage.claim(3, "seer", (9, "not_wolf"))
        stage.condemn(condemned)
        assert stage.do(*stage.act(4)) == moves
        assert stage.act(4) == []


def test_a_question_from_a_computer_goes_unanswered_once_the_day_is_over():
    stage = Stage(ruleset="chaos").night(*KILL)
    stage.do(Remark(6, "question", 5))
    assert banter(stage.mind(5), view(stage.state, 5))
    stage.condemn(4)
    assert stage.state.phase == "gallows"
    assert banter(stage.mind(5), view(stage.state, 5)) is None
