from itertools import combinations
from math import prod

from pytest import approx, mark

from tests.computer.stage import Stage
from wolfbot.computer.believing.pack_odds import weigh_packs
from wolfbot.engine.moves import Use, Vote

KILL = ((0, "kill", 8), (1, "kill", 8))
BLIND = "werewolf werewolf+unseen werewolf {} villager+sibling villager+sibling" + " villager" * 6


def test_the_sum_over_packs_equals_listing_them():
    odds, priors = [0.5, 0, 3, 1, 1e6, 0.01, 2], [0.1, 0.2, 0, 0.7]
    packs = [pack for size in range(4) for pack in combinations(range(7), size)]
    weights = {pack: priors[len(pack)] * prod(odds[seat] for seat in pack) for pack in packs}
    shares = [0.0] * 7
    total = weigh_packs(odds, priors, 0.25, shares) + weigh_packs(odds, priors, 0.75, shares)
    assert total == approx(sum(weights.values()))
    assert shares == approx([sum(w for p, w in weights.items() if s in p) for s in range(7)])


def test_with_no_evidence_all_the_other_living_are_equally_suspect():
    assert Stage().night(*KILL).belief(4).wolf == approx([2 / 7] * 4 + [0] + [2 / 7] * 3 + [0])


def test_a_seer_knows_what_he_saw_and_nobody_else_does():
    stage = Stage().night(*KILL, (2, "see", 0))
    assert stage.belief(2).wolf[0] > 0.99
    assert stage.belief(4).wolf[0] == approx(2 / 7)


def test_a_seer_allows_for_the_unseen_until_he_has_looked_twice():
    stage = Stage(BLIND.format("seer"), "blind").night((3, "see", 7))
    assert 0.01 < stage.belief(3).wolf[7] < 0.1
    assert stage.clock().night((3, "see", 7)).belief(3).wolf[7] < 0.001


def test_an_investigator_learns_from_an_attack_on_the_house_that_he_watched():
    cards = BLIND.format("investigator").replace("+unseen", "+alpha")
    wolf = Stage(cards, "blind").night((1, "kill", 8), (3, "investigate", 8)).belief(3).wolf
    assert wolf[1] > 0.99


def test_siblings_clear_each_other():
    assert Stage(BLIND.format("seer"), "blind").night().belief(4).wolf[5] == 0


def test_a_guardian_who_wakes_alive_knows_that_his_ward_is_no_wolf():
    assert Stage().night(*KILL, (3, "guard", 5)).belief(3).wolf[5] < 0.001


def test_a_player_whom_silver_only_wounds_is_cleared_for_all():
    stage = Stage(BLIND.format("silver_bullet"), "blind").night()
    stage.do(Use(3, "shoot", (7,), sure=True))
    assert stage.belief(9).wolf[7] == 0


def test_a_claim_that_nobody_disputes_is_believed():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (0, "werewolf"))
    assert stage.belief(4).wolf[0] > 0.8


def test_a_counter_claim_puts_both_in_doubt():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (5, "not_wolf"))
    stage.claim(0, "seer", (6, "not_wolf"))
    wolf = stage.belief(4).wolf
    assert (wolf[0], wolf[2]) == approx((0.5, 0.5), abs=0.06)


def test_a_counter_claim_by_the_player_just_named_is_the_less_believed():
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", (0, "werewolf"))
    stage.claim(0, "seer", (2, "werewolf"))
    assert stage.belief(4).wolf[0] > 0.75


def test_a_liars_finding_does_not_clear_the_player_whom_he_named():
    stage = Stage().night(*KILL)
    stage.claim(0, "seer", (1, "werewolf"))
    stage.condemn(0)
    wolf = stage.belief(4).wolf
    assert wolf[1] == approx(wolf[6], rel=0.15)


def test_a_claim_falls_with_the_innocent_whom_it_hanged():
    stage = Stage().night(*KILL)
    stage.claim(0, "seer", (5, "werewolf"))
    stage.condemn(5)
    assert stage.belief(4).wolf[0] > 0.8


def test_whoever_claims_my_role_or_calls_me_a_wolf_is_lying():
    stage = Stage().night(*KILL)
    stage.claim(0, "seer", (5, "werewolf"))
    assert stage.belief(2).wolf[0] > 0.8
    assert stage.belief(5).wolf[0] > 0.75


def test_more_findings_than_nights_are_not_believed():
    stage = Stage().night(*KILL)
    stage.claim(0, "seer", (5, "werewolf"), (6, "werewolf"), (1, "not_wolf"))
    assert stage.belief(4).honest[0] < 0.2


def test_going_back_on_a_report_costs_trust():
    stage = Stage().night(*KILL)
    stage.claim(0, "seer", (5, "not_wolf"))
    before = stage.belief(4).honest[0]
    stage.claim(0, "seer", (5, "werewolf"))
    assert stage.belief(4).honest[0] < before - 0.2


def test_a_report_with_no_role_counts_as_a_seers():
    stage = Stage().night(*KILL)
    stage.claim(2, None, (0, "werewolf"))
    assert stage.belief(4).wolf[0] > 0.8


def test_voting_away_from_a_wolf_looks_worse_than_voting_for_him():
    stage = Stage().night(*KILL)
    stage.do(Vote(1, 7), *(Vote(seat, 0) for seat in (2, 3, 4, 5)))
    wolf = stage.belief(4).wolf
    assert wolf[1] > wolf[5]


@mark.parametrize("is_named", [False, True])
def test_the_first_vote_against_a_wolf_earns_credit_only_after_a_finding(is_named):
    stage = Stage().night(*KILL)
    stage.claim(2, "seer", *[(0, "werewolf")] * is_named)
    stage.do(*(Vote(seat, 0) for seat in (6, 5, 2, 3)))
    wolf = stage.belief(4).wolf
    assert (wolf[6] == approx(wolf[5])) == is_named


def test_quiet_nights_suggest_that_no_wolf_was_dealt_and_a_death_ends_the_idea():
    stage = Stage("doctor hunter" + " villager" * 6, "witch-hunt").night()
    after_one = stage.belief(4).no_wolf
    assert 0.5 < after_one < 0.9 < stage.clock().night().belief(4).no_wolf
    hunted = Stage("werewolf hunter" + " villager" * 6, "witch-hunt").night((0, "kill", 7))
    assert hunted.belief(4).no_wolf < 0.001
