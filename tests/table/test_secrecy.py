"""The engine's twin games, played as chat: an observer's lines are the same in both."""

from random import Random

import pytest

from tests.support.club import ADMIN, Club
from tests.support.random_play import random_move, shipped_rulesets
from tests.support.twins import entitlement, other_deal, twin_move
from wolfbot.engine import game
from wolfbot.engine.deal import deal
from wolfbot.engine.moves import Answer, Depart, Pass, Retract, Timeout, Use, Vote
from wolfbot.table.flow import clock

QUESTIONS = ("role", "status", "time", "roles", "votes", "claims", "stats", "last", "hm", "see zz")
# The moment at which a night ends early is the one thing that the rules let slip.
FULL_NIGHTS = {"night": 100, "night_min": 100, "day": 100, "gallows": 100}


def as_chat(move):
    """Who types what, or None for a move that has no command."""
    match move:
        case Vote(seat, choice):
            return seat, choice if isinstance(choice, str) else f"vote p{choice}"
        case Use(seat, verb, target, sure=False):
            return seat, verb if target is None else f"{verb} p{target}"
        case Answer(seat, yes):
            return seat, "yes" if yes else "no"
        case Pass(seat) | Retract(seat):
            return seat, type(move).__name__
        case Depart((seat,), "left"):
            return seat, "leave"
    return None


def make(club, move):
    if isinstance(move, Timeout):
        club.msg(ADMIN, "skip")
    else:
        seat, text = as_chat(move)
        club.say(f"p{seat}", f"!{text}")
    club.wait(1, step=1)


def observed(club, name):
    lines = [(line.to, line.text) for line in club.lines if line.to in (None, name)]
    return lines, club.table.speakers()


def compare_twins(name, seed):
    """Fails on a leak. Returns how many lines were compared."""
    rng, ruleset = Random(seed), shipped_rulesets()[name]
    cards = deal(ruleset, rng.choice(ruleset.sizes()), seed).cards
    observer = rng.randrange(len(cards))
    clubs = [
        Club().deal({f"p{s}": c for s, c in enumerate(held)}, name, seed=salt, timers=FULL_NIGHTS)
        for held, salt in ((cards, seed), (other_deal(ruleset, cards, observer, rng), ~seed))
    ]
    for _ in range(90):
        states = [club.state for club in clubs]
        first = random_move(states[0], rng)
        moves = first, twin_move(first, *states, observer, rng)
        steps = [game.step(state, move) for state, move in zip(states, moves, strict=True)]
        can_be_typed = all(move == Timeout(states[0].turn) or as_chat(move) for move in moves)
        if not can_be_typed or any(after.phase == "over" for after, _ in steps):
            continue
        if entitlement(*steps[0], observer) != entitlement(*steps[1], observer):
            continue
        question = rng.choice(QUESTIONS)
        for club, move in zip(clubs, moves, strict=True):
            make(club, move)
            club.msg(f"p{observer}", question)
        assert observed(clubs[0], f"p{observer}") == observed(clubs[1], f"p{observer}"), "a leak"
    return len(observed(clubs[0], f"p{observer}")[0])


@pytest.mark.parametrize("name", shipped_rulesets())
def test_a_players_lines_and_replies_depend_only_on_what_he_may_know(name):
    assert sum(compare_twins(name, seed) for seed in range(12)) > 600


def test_a_clock_that_shows_when_the_roles_have_acted_is_caught(monkeypatch):
    honest = clock.time_left

    def leaky(table, played):
        return honest(table, played) - len(played.state.orders)

    monkeypatch.setattr(clock, "time_left", leaky)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(40):
            compare_twins("blind", seed)
