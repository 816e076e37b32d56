"""Players who are not plain villagers or wolves work for their own win."""

import pytest

from tests.computer.stage import Stage
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.events import Claimed
from wolfbot.engine.moves import Claim, Done, Report, Use, Vote
from wolfbot.engine.phases.night import is_settled

KILL = ((0, "kill", 8), (1, "kill", 8))
WITH = "werewolf werewolf seer {}" + " villager" * 5


def stage_with(role, **options):
    return Stage(WITH.format(role), **options)


def matched(one, other, **options):
    stage = stage_with("cupid", **options)
    stage.do(Use(3, "match", (one, other), sure=True))
    return stage


def stories_of(role):
    """The roles that he claims, in order, in each of twelve games."""
    stories = set()
    for seed in range(12):
        stage = stage_with(role, seed=seed)
        stage.finish()
        claims = [event for event in stage.events if isinstance(event, Claimed)]
        stories.add(tuple(claim.role for claim in claims if claim.player == 3))
    return stories


def test_a_killer_lies_about_his_role_and_never_tells_the_true_one():
    assert set().union(*stories_of("serial_killer")) == {"seer"}


def test_an_ally_poses_as_the_seer_and_tells_his_true_role_only_last():
    stories = stories_of("minion")
    assert set().union(*stories) == {"seer", "minion"}
    assert not any("minion" in story[:-1] for story in stories)


@pytest.mark.parametrize("role", ["fool", "jester"])
def test_one_who_wants_to_be_lynched_keeps_his_own_counsel(role):
    stage = stage_with(role).night(*KILL)
    stage.do(Vote(4, 3), Vote(5, 3))
    assert [stage.talk(3), stage.talk(3)] == [[], []]


def test_a_fool_votes_for_himself_only_when_that_decides():
    stage = stage_with("fool").night(*KILL)
    stage.do(Vote(4, 3), Vote(5, 3))
    assert stage.act(3, LAST_ROUND) != [Vote(3, 3)]
    stage.do(Vote(6, 3))
    assert stage.act(3, LAST_ROUND) == [Vote(3, 3)]


def test_where_any_lynch_may_hit_a_fool_the_cleared_are_still_left_alone():
    for seed in range(4):
        stage = Stage("werewolf seer fool" + " villager" * 4, seed=seed).night((0, "kill", 6))
        stage.claim(1, "seer", (3, "not_wolf"))
        threat = stage.mind(4).threat
        assert threat[5] > 2 * max(threat[1], threat[3])


def test_the_seer_names_a_fool_and_the_village_leaves_him_alone():
    stage = stage_with("fool").night(*KILL, (2, "see", 3))
    assert stage.do(*stage.talk(2)) == [Claim(2, "seer", (Report(3, "fool"),))]
    stage.do(Vote(0, 3), Vote(1, 3))
    assert stage.act(4, LAST_ROUND) != [Vote(4, 3)]


def test_the_village_hangs_a_serial_killer_whom_the_seer_has_named():
    stage = stage_with("serial_killer").night(*KILL, (2, "see", 3))
    stage.do(*stage.talk(2))
    assert stage.act(4) == [Vote(4, 3)]


def test_a_minion_does_not_vote_for_the_pack():
    for seed in range(10):
        [vote] = stage_with("minion", seed=seed).night(*KILL).act(3)
        assert vote.choice not in (0, 1)


def test_a_wolf_talks_the_pack_out_of_killing_his_lover():
    for seed in range(6):
        stage = matched(1, 5, seed=seed).night(*KILL).clock()
        stage.do(Use(0, "kill", (5,), sure=True))
        for seat in (1, 0, 1):
            stage.do(*stage.act(seat))
        [victim] = {order.target for order in stage.state.orders}
        assert victim != 5


def test_a_seer_keeps_quiet_about_a_wolf_who_is_his_lover_and_never_votes_for_him():
    stage = matched(0, 2).night(*KILL, (2, "see", 0))
    assert not any(isinstance(move, Claim) for move in stage.talk(2))
    stage.do(Vote(4, 0), Vote(5, 0))
    assert stage.act(2, LAST_ROUND) != [Vote(2, 0)]


def test_a_cupid_matches_two():
    [use] = stage_with("cupid").act(3)
    assert use.verb == "match" and len(set(use.targets)) == 2


def test_a_turned_player_hunts_with_the_pack_and_is_counted_among_it():
    stage = stage_with("lycan", people=[3]).night((0, "kill", 3), (1, "kill", 3)).clock()
    assert stage.act(0) == []  # it waits for the person who has joined it
    [use] = stage.act(3)
    assert use.verb == "kill" and use.targets[0] not in (0, 1)


def test_a_witch_who_keeps_one_potion_does_not_hold_up_the_night():
    stage = stage_with("witch").night(*KILL)
    stage.claim(2, "seer", (5, "not_wolf"))
    assert stage.clock().do(*stage.act(3)) == [Use(3, "heal", (2,), sure=True), Done(3)]
    for seat in stage.state.alive:
        stage.do(*stage.act(seat))
    assert is_settled(stage.state)


def test_a_mayor_shows_himself_when_cornered_and_then_counts_twice():
    stage = stage_with("mayor").night(*KILL)
    assert isinstance(stage.act(3, round_=1)[0], Vote)
    stage.do(Vote(4, 3), Vote(5, 3))
    assert stage.do(*stage.act(3, round_=1)) == [Use(3, "reveal", sure=True)]
    assert stage.belief(6).wolf[3] == 0
    stage.do(Vote(3, 7), Vote(4, 6), Vote(5, 6), Vote(0, 7))
    assert stage.act(2, LAST_ROUND) == [Vote(2, 7)]


def test_a_witch_does_not_poison_the_victim_whom_she_is_shown():
    for seed in range(4):
        stage = Stage("werewolf werewolf werewolf witch" + " villager" * 5, "hollow", seed)
        stage.do(*(Use(wolf, "kill", (8,), sure=True) for wolf in range(3)))
        uses = {use.verb: use.targets for use in stage.act(3) if isinstance(use, Use)}
        assert uses["heal"] == (8,) != uses["poison"]


@pytest.mark.parametrize("villagers", [5, 6])
@pytest.mark.parametrize(("verb", "target"), [("poison", 8), ("heal", 3)])
def test_a_witch_who_chose_before_she_was_shown_the_victim_chooses_again(villagers, verb, target):
    stage = Stage("werewolf werewolf werewolf witch" + " villager" * villagers, "hollow")
    stage.do(Use(3, verb, (target,), sure=True))
    stage.do(*(Use(wolf, "kill", (8,), sure=True) for wolf in range(3)))
    stage.do(*stage.act(3))
    assert 8 in stage.clock().state.alive
    told = [(deed.verb, *deed.targets) for _, deed in stage.mind(3).memory.deeds]
    assert ("heal", 8) in told and (verb, target) not in told
