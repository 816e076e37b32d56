"""Pretending, the endgame, and weighing who would say a thing."""

from pytest import approx

from tests.computer.stage import Stage
from wolfbot.computer.knowing.habits import Habits, Precedent
from wolfbot.computer.knowing.openings import CLAIM, openings_in
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.moves import Claim, Report, Say, Vote
from wolfbot.engine.talk.acts import Act

FIVE = "werewolf possessed seer villager villager"
KILL = ((0, "kill", 8), (1, "kill", 8))


def five(seed=0):
    return Stage(FIVE, "aiwolf", seed).night((2, "see", 0))


def test_at_five_players_three_claims_leave_the_silent_one_no_wolf():
    stage = five()
    for seat in (0, 1, 2):
        stage.claim(seat, "seer")
    assert stage.belief(3).wolf == approx([1 / 3] * 3 + [0, 0], abs=0.04)


def test_an_ally_speaks_against_the_true_seer_and_never_votes_for_the_wolf_he_named():
    for seed in range(5):
        stage = five(seed)
        stage.claim(1, "seer", (3, "not_wolf"))
        stage.claim(2, "seer", (0, "werewolf"))
        mind = stage.mind(1)
        assert mind.belief.honest[2] < 0.01 < 0.5 < mind.real.honest[2]
        assert stage.act(1, LAST_ROUND)[0].choice != 0


def test_in_a_short_game_an_ally_mostly_claims_on_the_first_morning():
    assert sum(isinstance(next(iter(five(s).talk(1)), None), Claim) for s in range(10)) >= 7


def test_an_ally_who_makes_a_majority_says_so_and_the_wolf_votes_with_him():
    stage = five()
    stage.do(*(Vote(seat, 2) for seat in range(5)))
    stage.night((0, "kill", 3))
    assert stage.do(*stage.talk(1)) == [Claim(1, "possessed")]
    stage.do(*stage.talk(0))
    assert (stage.act(0, 1), stage.act(1, 1)) == ([Vote(0, 4)], [Vote(1, 4)])
    assert stage.talk(4) == [Claim(4, "werewolf")]


def test_when_the_first_lynch_decides_a_seer_names_a_suspect_and_puts_it_right_next_day():
    stage = Stage(FIVE, "aiwolf").night((2, "see", 3))
    stage.do(*stage.talk(2))
    [[report]] = [claim.reports for claim in stage.talk(2)]
    assert report.seen == "werewolf" and report.target != 3
    stage.claim(2, "seer", (4, "werewolf"))
    stage.claim(1, "seer")
    stage.do(*(Vote(seat, 1) for seat in range(5)))
    [claim] = stage.night((0, "kill", 3), (2, "see", 0)).talk(2)
    assert set(claim.reports) == {Report(0, "werewolf"), Report(4, "not_wolf")}


def test_a_seer_tells_only_what_he_found_where_a_wrong_lynch_can_be_borne():
    stage = Stage("werewolf seer" + " villager" * 3, "aiwolf").night((1, "see", 3))
    assert stage.talk(1) == [Claim(1, "seer", (Report(3, "not_wolf"),))]


def test_a_wolf_one_death_from_a_majority_kills_his_rival_and_not_who_may_be_his_ally():
    stage = five()
    stage.claim(2, "seer", (0, "werewolf"))
    stage.claim(0, "seer", (3, "werewolf"))
    stage.do(*(Vote(seat, 3) for seat in range(5)))
    assert stage.act(0, 1)[0].targets == (2,)


def test_a_regular_who_always_claims_as_a_wolf_is_less_suspect_when_he_only_talks():
    stage = five()
    stage.do(*(Say(seat, (Act("accuse", 2),)) for seat in (1, 3)))
    stage.habits = ((3, Habits([("wolf", {CLAIM: "seer"})] * 10)),)
    assert stage.belief(4).wolf[3] < stage.belief(4).wolf[1] / 2


def test_a_sealed_vote_goes_where_it_can_save_the_wolf():
    stage = five()
    for seat, suspect in ((1, 3), (2, 0), (3, 0), (4, 3)):
        stage.do(Say(seat, (Act("accuse", suspect),)))
    assert stage.act(0, 1)[-1] == Vote(0, 3)


def test_a_regular_who_as_an_ally_clears_the_wolf_gives_the_wolf_away():
    def play(cleared):
        stage = five()
        stage.claim(1, "seer", (cleared, "not_wolf"))
        stage.claim(2, "seer")
        return stage

    past = play(0)
    opening = openings_in(past.state.book, FIVE.split(), past.events)[1]
    stage = play(3)
    assert stage.belief(4).wolf[3] < stage.belief(4).wolf[0]
    stage.habits = ((1, Habits([opening] * 10)),)
    assert stage.belief(4).wolf[3] > stage.belief(4).wolf[0]


def test_a_confession_hangs_a_player_unless_a_fool_may_be_about():
    for role, is_hanged in (("guardian", True), ("fool", False)):
        stage = Stage(f"werewolf werewolf seer {role}" + " villager" * 5).night(*KILL)
        stage.claim(3, "werewolf")
        assert (stage.act(4) == [Vote(4, 3)]) is is_hanged


def test_whoever_changes_his_story_or_stays_silent_for_days_is_more_suspect():
    stage = Stage().night(*KILL)
    for seat in (0, 1, 2, 3, 5):
        stage.claim(seat, "villager")
    stage.claim(7, "guardian")
    stage.claim(7, "villager")
    wolf = stage.clock().night().clock().night().belief(4).wolf
    assert wolf[7] > wolf[6] > wolf[5]


def test_a_wolf_does_not_cast_the_deciding_vote_against_his_packmate():
    for seed in range(5):
        stage = Stage(seed=seed).night(*KILL)
        stage.do(*(Vote(seat, 0) for seat in (2, 3, 4)), *(Vote(seat, 2) for seat in (0, 5)))
        stage.talk(1)
        assert stage.act(1, LAST_ROUND) == [Vote(1, 2)]


def test_a_claim_is_believed_less_for_each_time_that_he_made_it_as_a_wolf():
    stage, doubt = Stage(people=[0]).night(*KILL), []
    stage.claim(0, "seer", (5, "werewolf"))
    for times in (0, 1, 3):
        stage.habits = ((0, Habits([("wolf", {CLAIM: "seer"})] * times)),)
        doubt.append(1 - stage.belief(4).honest[0])
    assert 2 * doubt[0] < 1.3 * doubt[1] < doubt[2]
    assert stage.mind(4).precedent(0) == Precedent("seer", "wolf")


def test_a_medium_learns_from_a_reaction_and_tells_of_the_wolf_who_hanged():
    cards = "werewolf " * 3 + "seer medium bodyguard possessed" + " villager" * 8
    stage = Stage(cards, "aiwolf").night()
    stage.do(*(Vote(seat, 0) for seat in range(15)))
    assert stage.night().talk(4) == [Claim(4, "medium", (Report(0, "werewolf"),))]
