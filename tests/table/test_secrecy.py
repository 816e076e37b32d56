"""The engine's twin games, played as chat: an observer's lines are the same in both."""

from random import Random

import pytest

from tests.support.club import ADMIN, Club
from tests.support.random_play import random_move, shipped_rulesets
from tests.support.shipped import OUR_RULESETS
from tests.support.twins import entitlement, other_deal, twin_move
from wolfbot.engine import game
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.moves import Answer, Depart, Pass, Retract, Timeout, Use, Vote
from wolfbot.table.commands import swap
from wolfbot.table.flow import nudges
from wolfbot.table.seating import Seating

pytestmark = pytest.mark.usefixtures("wall")

QUESTIONS = ("role", "status", "time", "roles", "votes", "claims", "stats", "last", "hm", "see zz")
# A lull, and so an early dawn, shows when the last answers came, which differs between twins.
FULL_NIGHTS = {"night": 1000, "night_min": 1000, "day": 100, "gallows": 100}


def as_chat(move, names):
    """Who types what, or None for a move that has no command."""
    match move:
        case Vote(seat, choice):
            return seat, choice if isinstance(choice, str) else f"vote {names[choice]}"
        case Use(seat, verb, targets, sure=False):
            return seat, " ".join([verb, *(names[target] for target in targets)])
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
        names = club.table.game.names
        seat, text = as_chat(move, names)
        club.say(names[seat], f"!{text}")
    club.wait(1, step=1)


def observed(club, watched):
    lines = [(line.to, line.text) for line in club.lines if line.to in (None, *watched)]
    return lines, club.table.seats.speakers()


def bring_in_outsiders(club, seat, substitute):
    """A spectator and a new holder of the seat arrive, and everyone alive whispers."""
    club.enter(substitute)
    club.msg("eye", "!spectate")
    club.msg(club.table.game.names[seat], f"!swap {substitute}")
    club.msg(substitute, "yes")
    for name in club.alive:
        club.msg(name, "psst")


def compare_twins(name, seed, with_outsiders=False):
    """Fails on a leak. Returns the lines that were compared."""
    rng, ruleset = Random(seed), shipped_rulesets()[name]
    cards = deal(ruleset, rng.choice(ruleset.sizes()), seed).cards
    observer = rng.randrange(len(cards))
    clubs = [
        Club(spectators=True).deal(
            {f"p{s}": c for s, c in enumerate(held)}, name, seed=salt, timers=FULL_NIGHTS
        )
        for held, salt in ((cards, seed), (other_deal(ruleset, cards, observer, rng), ~seed))
    ]
    watched = ["eye", f"p{observer}"]
    for step in range(90):
        if with_outsiders and step % 20 == 19:
            watched.append(f"sub{step}")
            for club in clubs:
                bring_in_outsiders(club, observer, watched[-1])
        states, names = [club.state for club in clubs], clubs[0].table.game.names
        first = random_move(states[0], rng)
        moves = first, twin_move(first, *states, observer, rng)
        steps = [game.step(state, move) for state, move in zip(states, moves, strict=True)]
        can_be_typed = all(m == Timeout(states[0].turn) or as_chat(m, names) for m in moves)
        if not can_be_typed or any(after.phase == "over" for after, _ in steps):
            continue
        if entitlement(*steps[0], observer) != entitlement(*steps[1], observer):
            continue
        question = rng.choice(QUESTIONS)
        for club, move in zip(clubs, moves, strict=True):
            make(club, move)
            for asker in (names[observer], "eye") if with_outsiders else [names[observer]]:
                club.msg(asker, question)
        assert observed(clubs[0], watched) == observed(clubs[1], watched), "a leak"
    return observed(clubs[0], watched)[0]


@pytest.mark.parametrize("name", [*OUR_RULESETS, "lykos"])
def test_a_players_lines_and_replies_depend_only_on_what_he_may_know(name):
    assert sum(len(compare_twins(name, seed)) for seed in range(7)) > 350


def test_a_clock_that_shows_when_the_roles_have_acted_is_caught(monkeypatch):
    honest = nudges.time_left

    def leaky(table, played):
        return honest(table, played) - len(played.state.orders)

    monkeypatch.setattr(nudges, "time_left", leaky)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(40):
            compare_twins("blind", seed)


@pytest.mark.parametrize("name", OUR_RULESETS)
def test_a_spectator_and_a_substitute_learn_no_more_than_the_seat_may(name):
    lines = [line for seed in range(3) for line in compare_twins(name, seed, with_outsiders=True)]
    assert any(text.startswith("The seat is yours") for _, text in lines)
    assert any(text.startswith("You are watching") for _, text in lines)


def a_spectator_in_the_pack(monkeypatch):
    honest = Seating.room_members
    monkeypatch.setattr(Seating, "room_members", lambda seats, room: honest(seats, room) | {"eye"})


def a_briefing_on_the_wrong_seat(monkeypatch):
    honest = swap.brief
    monkeypatch.setattr(swap, "brief", lambda request, seat: honest(request, int(not seat)))


@pytest.mark.parametrize("plant", [a_spectator_in_the_pack, a_briefing_on_the_wrong_seat])
def test_a_leak_to_an_outsider_is_caught(monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(40):
            compare_twins("blind", seed, with_outsiders=True)
