"""What holds in every game: each ruleset at each size, and tables that mix all roles."""

from functools import cache
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import astuple, replace

from tests.support.club import built_ins
from tests.support.random_play import (
    MADE_RULESETS,
    MORE,
    legal_moves,
    lykos_table,
    play,
    player_move,
    random_move,
    random_table,
    shipped_rulesets,
)
from tests.support.random_roles import load_ruleset, random_ruleset
from tests.support.shipped import LYKOS_MODES, OUR_RULESETS
from tests.table.test_stored_names import stored_structs
from wolfbot.engine import codec, game
from wolfbot.engine.cards import Card
from wolfbot.engine.dealing.deal import Deal
from wolfbot.engine.events import Ended, Finding, Refused
from wolfbot.engine.language.filters import Op
from wolfbot.engine.language.role import Ability, Role, Trigger
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import ABSTAIN, PEACE, Depart, Move, Pass, Timeout, Use, Vote
from wolfbot.engine.phases.legality import haunts, power_called
from wolfbot.engine.state import State
from wolfbot.engine.view import View, public_view
from wolfbot.files.roles.shorthands import shapes
from wolfbot.files.ruleset import as_written
from wolfbot.files.theme import DEFAULT

SOURCES = [*OUR_RULESETS, "lykos modes", "mixed", "made up"]
LYKOS_ENDINGS = [
    "fool",
    "monster",
    "demoniac",
    "piper",
    "succubus",
    "vampires",
    "standoff",
    "cult_",
    "one_chain",
]
every_source = pytest.mark.parametrize("source", SOURCES)


@cache
def games(source: str) -> list:
    """Each game's opening events, and its steps."""
    if source in ("mixed", "made up"):
        tables = [random_table(Random(seed), source == "made up") for seed in range(120)]
        starts = [game.start(*table, seed) for seed, table in enumerate(tables)]
    elif source == "lykos modes":
        seeds = range(len(LYKOS_MODES) * MORE)
        starts = [game.start(*lykos_table(seed), seed) for seed in seeds]
    else:
        ruleset = shipped_rulesets()[source]
        starts = [game.start(ruleset, size, seed=size) for size in ruleset.sizes()]
    starts = [each for each in starts if each[0].phase != "over"]  # by reactions to the deal
    return [(opening, list(play(state, Random(state.seed)))) for state, opening in starts]


def steps(source: str) -> list:
    return [step for _, played in games(source) for step in played]


def takes_effect_on_arrival(state, move) -> bool:
    """Or may do so: it is instant, it bars a packmate's choice, or it can settle the victim."""
    if state.book.shows_the_victim and state.book.pack_kill in state.powers(move.seat):
        return True
    if not isinstance(move, Use) or not (power := power_called(state, move.seat, move.verb)):
        return False
    own = reacting(state, "aiming", [move.seat]) + reacting(state, "targeted", move.targets)
    return (
        any(each.instant for each in (power.ability, *own)) or power.ability.in_chat == "exclusive"
    )


def reacting(state, trigger, seats) -> list[Ability]:
    held = state.holdings.reactions.get(trigger, {})
    return [each.power.ability for seat in seats for each in held.get(seat, ())]


def wakes_in_the_morning(state) -> bool:
    """What that sets off comes with the night's news, and is no part of the night."""
    late = (state.book[status.kind] for status in state.statuses)
    is_gained = any(k.starts == "morning" and (k.joins or k.abilities) for k in late if k.is_custom)
    return is_gained or "morning" in state.holdings.reactions


def is_refusal(events) -> bool:
    return any(isinstance(event, Refused) for event in events)


def test_the_random_games_bring_about_every_kind_of_event():
    kinds = {event.kind() for source in SOURCES for step in steps(source) for event in step.events}
    at_the_start, abstract = {"announced", "dealt"}, {"finding", "learnt"}
    assert kinds | at_the_start == set(codec.EVENT_TYPES) - abstract


@every_source
def test_the_theme_has_words_for_every_event(source):
    theme, told = built_ins().theme(DEFAULT), set()
    for opening, played in games(source):
        events = opening + [event for step in played for event in step.events]
        told.update(key for event in events for key in event.phrases())
    own_words = ("roles.", "told", "ended.own", "ended.house", "ended.coven")
    own_words += tuple(f"ended.{why}" for why in LYKOS_ENDINGS)  # worded from who won
    assert {key for key in told if not key.startswith(own_words)} <= theme.wordings.keys()


def test_nothing_that_the_engine_hands_out_can_be_changed():
    kinds = (State, View, Deal, Move, *codec.EVENT_TYPES.values())
    assert [s.cls for s in stored_structs(*kinds) if not s.cls.__struct_config__.frozen] == []


@every_source
def test_each_phase_has_the_next_number_and_nothing_of_the_last_is_left(source):
    for before, _, after, events in steps(source):
        kinds = [event.kind() for event in events]
        pauses = sum(event.pause for event in events if event.kind() == "verdict")
        pauses += sum(not event.by_lot for event in events if event.kind() == "tied")
        phases = pauses + sum(map(kinds.count, ("night_fell", "day_began", "last_move", "ended")))
        # An ending may be asked for as a day begins, before anyone is called to vote.
        uncalled = after.day - before.day - kinds.count("day_began")
        assert uncalled == 0 or (uncalled, after.phase) == (1, "over")
        assert after.turn == before.turn + phases + uncalled
        assert (after.condemned is not None) == (after.phase == "gallows")
        assert not any(s.kind == "_wounded" for s in after.statuses) or after.phase != "night"
        if phases:
            choices = after.questions, after.orders, after.passed, after.done, after.votes
            assert choices == ((),) * 5


@every_source
def test_the_public_view_is_what_everyone_was_told(source):
    for opening, played in games(source):
        told = [event for event in opening if event.to is None]
        for step in played:
            told += [event for event in step.events if event.to is None]
            if step.after.turn == step.before.turn or step.after.phase == "over":
                continue
            seen, last = public_view(step.after), {event.kind(): event for event in told}
            deaths = [(e.player, e.shown, e.how == "lynched") for e in told if e.kind() == "died"]
            assert list(map(astuple, seen.graves)) == deaths
            assert (seen.announced, seen.turn) == (told[0], step.after.turn)
            assert seen.day == getattr(last.get("day_began"), "day", 0)
            assert seen.night == getattr(last.get("night_fell"), "night", 0)
            if seen.phase == "day" and not step.after.is_revote:
                assert (seen.alive, seen.needed) == astuple(last["day_began"])[2:4]
            if seen.phase == "gallows":
                assert seen.condemned == last["verdict"].player


@every_source
def test_each_night_is_retold_as_it_was_played(source):
    for before, move, after, events in steps(source):
        if before.phase == "night" and move == Timeout(before.turn):
            night = after.nights[-1]
            (toll,) = (event.deaths for event in events if event.kind() == "dawned")
            died = [event.player for event in events if event.kind() == "died"]
            assert (night.night, night.dead) == (before.night, tuple(sorted(died[:toll])))
            drawn = {event.as_deed() for event in events if event.kind() == "chosen"}
            own = {deed for deed in night.deeds if not before.book.power_of(deed).team}
            # Of another team's choices, only the one that was carried out is retold.
            orders = [d for d in before.orders if before.book.power_of(d).team in ("", "wolves")]
            assert {*own, *night.choices} == {*orders, *drawn}
            assert set(night.blocked) <= {night.carrier, *(deed.player for deed in night.deeds)}
            if not any(map(wakes_in_the_morning, (before, after))):
                assert len(died) == toll
                roles = dict(enumerate(before.roles)) | {
                    h.player: h.card.role for h in night.turned
                }
                believed = {s: before.book.as_believed(c).role for s, c in enumerate(before.cards)}
                believed |= {e.to[0]: e.card.role for e in events if e.kind() == "became"}
                for seat in after.alive:
                    assert roles[seat] == after.roles[seat]
                    assert believed[seat] == after.book.as_believed(after.cards[seat]).role


@every_source
def test_what_is_found_is_told_to_the_finder_alone_and_names_whom_he_chose(source):
    def redirects(abilities):
        return any(e.name in ("redirect", "swap") for each in abilities for e in each.effects)

    def finds_by_itself(ability):
        aimed = (e.whom for top in ability.do for e in top.walk(False) if e.takes != "audience")
        return "finds" in ability.qualities and (not ability.verb or any(aimed))

    for before, move, _, events in steps(source):
        deeds = [*before.orders, *before.questions]
        deeds += [event.as_deed() for event in events if event.kind() == "chosen"]
        for found in (event for event in events if isinstance(event, Finding)):
            (finder,) = found.to
            chosen = [target for deed in deeds if deed.player == finder for target in deed.targets]
            chosen += move.targets if type(move) is Use and move.seat == finder else ()
            own = [each for kind in before.holdings.kinds(finder) for each in kind.abilities]
            is_unchosen = any(map(finds_by_itself, own))
            in_the_way = reacting(before, "aiming", [finder]) + reacting(before, "targeted", chosen)
            in_the_way += [before.book.power_of(deed).ability for deed in deeds]
            assert found.target in chosen or is_unchosen or (chosen and redirects(in_the_way))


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


def test_a_chain_of_reactions_that_feeds_itself_ends():
    again = [{"take": "itch"}, {"give": "itch", "to": "anyone"}]
    itch = {"status": True, "abilities": [{"when": "gained", "do": again}]}
    row = {"players": 9, "wolves": 2, "traits": ["itch"]}
    state, _ = game.start(load_ruleset({"roles": {"itch": itch}, "setups": [row]}), 9, seed=0)
    assert len({status.holder for status in state.statuses}) == 9


def test_the_made_up_rulesets_use_the_whole_language():
    roles = [role for seed in range(MADE_RULESETS) for role in random_ruleset(seed).roles]
    roles = [role for role in roles if role.is_custom]
    abilities = [ability for role in roles for ability in role.abilities]

    def unused(structs, usual):
        keys = usual.__struct_fields__
        return {k for k in keys if all(getattr(each, k) == getattr(usual, k) for each in structs)}

    ops = {part.op for role in roles for each in role.filters() for part in each.walk()}
    assert set(get_args(Op)) - ops == set()
    assert shapes().keys() - {e.name for each in abilities for e in each.effects} == set()
    assert set(get_args(Trigger)) - {when for each in abilities for when in each.when} == set()
    assert unused(abilities, Ability(())) == {"aliases", "in_chat"}  # lykos's modes have these
    words = {"name", "card", "help", "other_names"}
    assert unused(roles, Role("")) - words == {"weighs_openly"}  # which no file can write


def test_a_suspicion_sets_off_no_reaction():
    prickly = {"abilities": [{"when": "targeted", "instant": True, "do": {"kill": "attacker"}}]}
    written = {"roles": {"prickly": prickly}, "setups": [{"players": 5, "wolves": 1}]}
    cards = [Card(role) for role in ("prickly", "werewolf", "villager", "villager", "villager")]
    state, _ = game.start(load_ruleset(written), cards, seed=0)
    assert game.step(state, Use(2, "suspect", (0,), sure=True))[0].alive == state.alive


def test_a_made_up_ruleset_loads_as_the_same_once_it_is_written_out():
    for ruleset in map(random_ruleset, range(MADE_RULESETS)):
        assert load_ruleset(as_written(ruleset)) == ruleset


@every_source
def test_the_dead_never_act_never_return_and_are_told_nothing_in_private(source):
    for before, move, after, events in steps(source):
        assert set(after.alive) <= set(before.alive)
        if events and events[0].kind() == "guessed":
            assert replace(after, last_guesses=before.last_guesses) == before
        elif not isinstance(move, Timeout | Depart) and move.seat not in {
            *before.alive,
            *game.movers(before),
        }:
            assert is_refusal(events)
            assert events[0].reason == "you_are_dead" or haunts(before, move.seat)
        elif not is_refusal(events):
            news = (e for e in events if e.kind() not in ("linked", "gained"))  # he may win by it
            told = {seat for e in news for seat in e.to or ()}
            # What was drawn for him, or a role's own text, reaches him as he dies.
            last_words = {s for e in events if e.kind() in ("chosen", "told") for s in e.to or ()}
            told -= {seat for seat in last_words if seat in before.alive or haunts(before, seat)}
            # By day a move is acknowledged before what comes of it.
            assert told - {getattr(move, "seat", None)} <= {*after.alive, *game.movers(after)}


@every_source
def test_a_refusal_changes_nothing_and_reaches_the_mover_alone(source):
    refusals = [step for step in steps(source) if is_refusal(step.events)]
    assert refusals
    for before, move, after, events in refusals:
        assert after == before
        movers = move.seats if isinstance(move, Depart) else (move.seat,)
        assert [event.to for event in events] == [movers]


@every_source
def test_the_order_in_which_night_choices_arrive_matters_only_for_what_is_instant(source):
    def dawn(state, moves, turns):
        for seat in turns:
            state, _ = game.step(state, moves[seat])
        return game.step(replace(state, claims=()), Timeout(state.turn))  # they are no choices

    rng = Random(0)
    dusks = [s.after for s in steps(source) if s.after.phase == "night" != s.before.phase]
    assert dusks
    for dusk in dusks:
        state, waiting = dusk, {seat: player_move(dusk, seat, rng) for seat in dusk.alive}
        while first := next(
            (m for m in waiting.values() if takes_effect_on_arrival(state, m)), None
        ):
            for move in [waiting.pop(first.seat)] * 2:
                state, _ = game.step(state, move)
        if state.turn == dusk.turn:
            turns = [*waiting] * 2  # twice, to confirm it
            shuffled = rng.sample(turns, len(turns))
            assert dawn(state, waiting, turns) == dawn(state, waiting, shuffled)


@every_source
def test_a_game_reloaded_from_its_snapshot_after_every_move_equals_its_twin(source):
    def reloaded(state):
        return snapshots.decode(msgspec.json.encode(state))

    snapshots, blank = msgspec.json.Decoder(State), Ruleset(())
    for _, played in games(source)[: 2 * MORE if source == "lykos modes" else None]:  # they are big
        twin = reloaded(played[0].before)
        for _, move, after, events in played:
            # No move changes the ruleset, which is most of a snapshot, so once is enough for it.
            twin = replace(reloaded(replace(twin, ruleset=blank)), ruleset=twin.ruleset)
            twin, twin_events = game.step(twin, move)
            assert (twin, twin_events) == (after, events)
        assert reloaded(twin) == twin


@every_source
def test_events_and_moves_survive_the_codec(source):
    for opening, played in games(source):
        events = opening + [event for step in played for event in step.events]
        assert codec.events_decoder.decode(msgspec.json.encode(events)) == events
        for step in played:
            assert codec.move_decoder.decode(msgspec.json.encode(step.move)) == step.move


@every_source
def test_a_view_offers_the_moves_that_are_accepted_and_no_other(source):
    rng = Random(0)
    for state in [step.before for step in steps(source)[::20]]:
        for seat in rng.sample(range(len(state.cards)), 4):
            for move in legal_moves(state, seat):
                assert not is_refusal(game.step(state, move)[1]), move
            offered = legal_moves(state, seat)
            votes = [Vote(seat, choice) for choice in (0, ABSTAIN, PEACE)]
            uses = [
                Use(seat, power.verb, (0,) if power.ability.targets else ())
                for power in state.powers(seat)
                if power.ability.targets < 2 and not power.ability.names
            ]
            for move in (Pass(seat), *votes, *uses):
                assert is_refusal(game.step(state, move)[1]) == (move not in offered), move
