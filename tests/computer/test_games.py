"""What must hold over whole games."""

import random
from collections import Counter
from functools import cache
from itertools import cycle, product

import pytest
from msgspec.structs import replace

from tests.computer.stage import SHIPPED, shipped
from tests.computer.tricks import TRICKS, WithTrick
from tests.support.roles import ROLES, with_every_role
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.events import Claimed, DayBegan, Died, Refused, Remarked, Voted
from wolfbot.engine.language.ruleset import Row, Rules, Sizes
from wolfbot.engine.moves import Claim, Depart, Report, Vote
from wolfbot.engine.view import view
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.simulation.runner import Trial

SMART = Sides()


def played(ruleset, players, seed, seating=SMART):
    playout = Playout(ruleset, players, seed, seating)
    playout.finish()
    return playout


def refusals(playout):
    return [event for event in playout.events if isinstance(event, Refused)]


@cache
def days_of(name, players):
    """The events of each day, with the night after it, in 30 games."""
    days = []
    for seed in range(30):
        days.append([])
        for event in played(shipped(name), players, seed).events:
            days += [[]] * isinstance(event, DayBegan)
            days[-1].append(event)
    return [day for day in days if isinstance(day[0], DayBegan)]


@cache
def village_rate(seating, games=200):
    return Trial(shipped("pure"), 9, seating, seed=5).play(range(games)).rate("village")


@pytest.mark.parametrize("name", SHIPPED)
def test_no_move_is_refused_and_no_day_runs_out_at_any_size(name):
    pairings = cycle(product(("smart", "random", "easy"), repeat=2))
    for players, (village, wolves) in zip(shipped(name).sizes(), pairings, strict=False):
        playout = played(shipped(name), players, players, Sides(village, wolves))
        assert (refusals(playout), playout.deadlines) == ([], 0)


def test_they_play_any_mix_of_rules_and_roles():
    special = [id_ for id_, role in ROLES.items() if not role.pack and not role.trait]
    for seed in range(120):
        dice = random.Random(seed)
        players = dice.randint(6, 12) if seed else 50
        roles = tuple(dice.choices(special, k=dice.randint(0, 3)))
        wolves = dice.randint(1, (players - 1) // 2)
        blind = 0 if {"seer", "investigator"} <= set(roles) else dice.randint(0, 1)
        row = Row(Sizes(players, players), wolves, roles, blind, 1, dice.choice([0, 0, 3]))
        rules = Rules(
            lynch=dice.choice(["half", "majority", "plurality"]),
            reveal_lynched=dice.choice(["role", "side", "none"]),
            reveal_killed=dice.choice(["role", "side", "none"]),
            announce=dice.choice(["roles", "assured", "wolves"]),
            pack_may_pass=dice.random() < 0.5,
            night_waits_for=dice.choice(["actors", "everyone"]),
        )
        ruleset = with_every_role(replace(shipped("blind"), rules=rules, setups=(row,)))
        assert refusals(played(ruleset, players, seed)) == []


def test_nonsense_claims_and_departures_leave_every_belief_a_chance():
    words = [*ROLES, "wolf", "not_wolf", "no_such_role"]
    for seed in range(40):
        dice = random.Random(seed)
        name = dice.choice(SHIPPED)
        players = shipped(name).nearest_size(dice.randint(5, 12))
        playout = Playout(shipped(name), players, seed, SMART)
        while playout.state.phase != "over":
            for seat in playout.state.alive if playout.state.phase == "day" else ():
                named = dice.sample(range(players), dice.choice([0, 1, 1, players]))
                reports = tuple(Report(target, dice.choice(words)) for target in named)
                playout.apply(Claim(seat, dice.choice([None, "seer", *words]), reports))
                belief = playout.players[seat].mind(view(playout.state, seat)).belief
                assert all(0 <= chance <= 1.000001 for chance in belief.wolf)
            if dice.random() < 0.1:
                playout.apply(Depart((dice.choice(playout.state.alive),), "left"))
            if playout.state.phase != "over":
                playout.play_phase()
        assert refusals(playout) == []


class Amnesiac:
    """Is built anew from its events whenever a phase opens."""

    def __init__(self, seat, card, seed, book):
        self.seat, self.seed, self.events, self.turn = seat, seed, [], None
        self.book, self.player = book, SmartPlayer(seat, seed, book)

    def observe(self, event):
        self.events.append(event)
        self.player.observe(event)

    def talk(self, seen, cue):
        return self.awake(seen).talk(seen, cue)

    def act(self, seen, cue):
        return self.awake(seen).act(seen, cue)

    def awake(self, seen):
        if self.turn != self.moment(seen):
            self.turn, self.player = self.moment(seen), SmartPlayer(self.seat, self.seed, self.book)
            for event in self.events:
                self.player.observe(event)
        return self.player

    def moment(self, seen):
        return seen.public.turn


class Goldfish(Amnesiac):
    """Is built anew after every vote too."""

    def moment(self, seen):
        return seen.public.turn, seen.public.votes


def test_players_rebuilt_from_their_events_play_the_same_game():
    for seed in range(10):
        rebuilt = played(shipped("blind"), 12, seed, Amnesiac)
        assert rebuilt.events == played(shipped("blind"), 12, seed).events


def test_players_rebuilt_in_the_middle_of_a_day_repeat_no_claim_and_reach_a_verdict():
    for seed in range(10):
        playout = played(shipped("pure"), 9, seed, Goldfish)
        assert playout.deadlines == 0
        claims = [event for event in playout.events if isinstance(event, Claimed)]
        assert len(claims) == len(set(claims))


@pytest.mark.parametrize(("name", "players"), [("pure", 9), ("blind", 17)])
def test_a_day_has_a_handful_of_remarks_and_none_twice(name, players):
    days = [[e for e in day if isinstance(e, Remarked)] for day in days_of(name, players)]
    assert 3 <= sum(map(len, days)) / len(days) <= 6
    for remarks in days:
        assert len(remarks) == len(set(remarks)) <= 10


def test_whoever_accuses_votes_that_way_unless_news_comes_first():
    kept = Counter()
    for day in days_of("pure", 9):
        accused = {}
        for event in day:
            if isinstance(event, Claimed | Died):
                accused = {}
            elif isinstance(event, Remarked) and event.topic not in ("trust", "denial"):
                accused[event.player] = "abstain" if event.topic == "wait" else event.target
            elif isinstance(event, Voted) and event.player in accused:
                kept[event.choice == accused.pop(event.player)] += 1
    # The exception is a wolf whose vote would decide against his packmate.
    assert kept[True] > 100 and kept[False] < kept[True] / 30


def test_hardly_anyone_returns_to_a_vote_that_he_left_without_news():
    votes = returns = 0
    for day in days_of("pure", 9) + days_of("blind", 17):
        expected_roles = set()
        for event in day:
            if isinstance(event, Claimed | Died):
                expected_roles = set()
            elif isinstance(event, Voted):
                votes, returns = votes + 1, returns + (event in expected_roles)
                expected_roles.add(event)
    assert returns < votes / 100


def test_a_smart_village_beats_random_wolves_and_smart_wolves_take_much_of_that_back():
    against_random = village_rate(Sides("smart", "random"))
    assert against_random >= 0.7
    assert village_rate(SMART) <= against_random - 0.2


@pytest.mark.parametrize("trick", [each for each in TRICKS if "then frames others" in each])
def test_a_false_finding_about_a_packmate_does_not_win(trick):
    assert village_rate(WithTrick(trick), games=150) > 0.45


def test_the_lowest_level_loses_to_the_top_one_on_either_side():
    assert village_rate(Sides("easy", "hard")) < village_rate(Sides("hard", "easy")) - 0.1


def test_a_random_village_lynches_each_seat_as_often_whatever_the_wolves_say():
    lynched = Counter()
    for seed in range(600):
        playout = Playout(shipped("pure"), 6, seed, Sides("random", "smart"))
        [wolf] = filter(playout.state.is_wolf, playout.state.alive)
        playout.apply(Vote(wolf, (wolf + 1) % 6))
        playout.play_phase()
        lynched[(playout.state.graves[0].player - wolf) % 6] += 1
    assert all(70 < lynched[offset] < 130 for offset in range(6))
