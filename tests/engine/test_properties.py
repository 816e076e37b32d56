"""What holds in every game: each ruleset at each size, and tables that mix all roles."""

from functools import cache
from random import Random

import msgspec
import pytest

from tests.support.random_play import (
    legal_moves,
    play,
    player_move,
    random_move,
    random_table,
    shipped_rulesets,
)
from wolfbot.engine import codec, game
from wolfbot.engine.events import Ended, Refused
from wolfbot.engine.moves import Depart, Timeout
from wolfbot.engine.state import State

SOURCES = [*shipped_rulesets(), "mixed", "made up"]
every_source = pytest.mark.parametrize("source", SOURCES)


@cache
def games(source: str) -> list:
    """Each game's opening events, and its steps."""
    if source in ("mixed", "made up"):
        tables = [random_table(Random(seed), source == "made up") for seed in range(120)]
        starts = [game.start(*table, seed) for seed, table in enumerate(tables)]
    else:
        ruleset = shipped_rulesets()[source]
        starts = [game.start(ruleset, size, seed=size) for size in ruleset.sizes()]
    return [(opening, list(play(state, Random(state.seed)))) for state, opening in starts]


def steps(source: str) -> list:
    return [step for _, played in games(source) for step in played]


def is_refusal(events) -> bool:
    return any(isinstance(event, Refused) for event in events)


def test_the_random_games_bring_about_every_kind_of_event():
    kinds = {event.kind() for source in SOURCES for step in steps(source) for event in step.events}
    at_the_start, abstract = {"announced", "dealt"}, {"finding", "learnt"}
    assert kinds | at_the_start == set(codec.EVENT_TYPES) - abstract


@every_source
def test_every_game_ends_once(source):
    rng = Random(0)
    for _, played in games(source):
        assert sum(isinstance(event, Ended) for step in played for event in step.events) == 1
        over = played[-1].after
        for move in [Timeout(over.turn), *(random_move(over, rng) for _ in range(10))]:
            after, events = game.step(over, move)
            assert after == over
            assert all(event.reason == "game_over" for event in events)


@every_source
def test_the_dead_never_act_never_return_and_are_told_nothing_in_private(source):
    for before, move, after, events in steps(source):
        assert set(after.alive) <= set(before.alive)
        if not isinstance(move, Timeout | Depart) and move.seat not in before.alive:
            assert [event.reason for event in events] == ["you_are_dead"]
        elif not is_refusal(events):
            told = {seat for e in events if e.kind() != "linked" for seat in e.to or ()}
            # By day a move is acknowledged before what comes of it.
            assert told - {getattr(move, "seat", None)} <= set(after.alive)


@every_source
def test_a_refusal_changes_nothing_and_reaches_the_mover_alone(source):
    refusals = [step for step in steps(source) if is_refusal(step.events)]
    assert refusals
    for before, move, after, events in refusals:
        assert after == before
        movers = move.seats if isinstance(move, Depart) else (move.seat,)
        assert [event.to for event in events] == [movers]


@every_source
def test_the_order_in_which_night_choices_arrive_never_matters(source):
    def dawn(state, moves_by_seat, turns):
        queues = {seat: iter(moves) for seat, moves in moves_by_seat.items()}
        for seat in turns:
            state, _ = game.step(state, next(queues[seat]))
        return game.step(state, Timeout(state.turn))

    rng = Random(0)
    dusks = [s.after for s in steps(source) if s.after.phase == "night" != s.before.phase]
    assert dusks
    for dusk in dusks:
        moves_by_seat = {}
        for seat in dusk.alive:
            # Twice, to confirm it.
            moves_by_seat[seat] = [player_move(dusk, seat, rng)] * 2
        turns = [*dusk.alive] * 2
        shuffled = rng.sample(turns, len(turns))
        assert dawn(dusk, moves_by_seat, turns) == dawn(dusk, moves_by_seat, shuffled)


@every_source
def test_a_game_reloaded_from_its_snapshot_after_every_move_equals_its_twin(source):
    snapshots = msgspec.json.Decoder(State)
    for _, played in games(source):
        twin = played[0].before
        for _, move, after, events in played:
            twin, twin_events = game.step(snapshots.decode(msgspec.json.encode(twin)), move)
            assert (twin, twin_events) == (after, events)
        assert snapshots.decode(msgspec.json.encode(twin)) == twin


@every_source
def test_events_and_moves_survive_the_codec(source):
    for opening, played in games(source):
        events = opening + [event for step in played for event in step.events]
        assert codec.events_decoder.decode(msgspec.json.encode(events)) == events
        for step in played:
            assert codec.move_decoder.decode(msgspec.json.encode(step.move)) == step.move


@every_source
def test_a_view_offers_only_moves_that_are_accepted(source):
    rng = Random(0)
    for state in [step.before for step in steps(source)[::20]]:
        for seat in rng.sample(range(len(state.cards)), 4):
            for move in legal_moves(state, seat):
                assert not is_refusal(game.step(state, move)[1]), move
