"""Twin games differ in cards and secret moves that an observer may not know.

A pair of moves is kept only if the twins then agree on what the rules entitle him to learn.
Everything else that he can observe must then agree too.
"""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.engine.random_play import (
    player_move,
    random_move,
    random_pack,
    random_table,
    random_village,
    shipped_rulesets,
)
from wolfbot.engine import abilities, game, night, view
from wolfbot.engine.cards import SIBLING, VILLAGER, Card
from wolfbot.engine.deal import deal
from wolfbot.engine.events import EVERYONE, Chosen, Dawned, Died, Finding
from wolfbot.engine.moves import Answer, Pass, Use
from wolfbot.engine.state import Refusal

MOVES_TRIED = 130


def other_deal(ruleset, cards, observer, rng):
    """Cards that the observer cannot tell from `cards` at the start."""
    own, twin = cards[observer], list(cards)
    others = [seat for seat in range(len(cards)) if seat != observer]
    kin = [s for s in others if SIBLING in own.traits and SIBLING in cards[s].traits]
    unknown = [s for s in others if s not in kin and not (own.is_wolf and cards[s].is_wolf)]
    has_discard = ruleset.row_for(len(cards)).discard

    if len(unknown) > 1:
        one, other = rng.sample(unknown, 2)
        twin[one], twin[other] = twin[other], twin[one]
    if not own.is_wolf:
        wolves = [seat for seat in unknown if twin[seat].is_wolf]
        for seat, wolf in zip(wolves, random_pack(len(wolves), rng), strict=True):
            twin[seat] = Card(VILLAGER) if has_discard and rng.random() < 0.5 else wolf
    village = [seat for seat in others if not twin[seat].is_wolf]
    if has_discard or ruleset.rules.announce != "roles":
        for seat, drawn in zip(village, random_village(len(village), rng), strict=True):
            if rng.random() < 0.5:
                twin[seat] = Card(drawn.role, twin[seat].traits)
    if SIBLING not in own.traits:
        siblings = rng.sample(village, 2) if len(village) > 1 and rng.random() < 0.5 else []
        for seat in village:
            twin[seat] = Card(twin[seat].role, (SIBLING,) if seat in siblings else ())
    return twin


def is_secret(move, state, observer) -> bool:
    if not isinstance(move, Use | Answer | Pass) or move.seat == observer:
        return False
    packmate = state.cards[observer].is_wolf and state.cards[move.seat].is_wolf
    return not packmate or (isinstance(move, Use) and move.verb == "scry")


def twin_move(move, state, twin, observer, rng):
    if not is_secret(move, state, observer) or rng.random() < 0.3:
        return move
    other = player_move(twin, move.seat, rng)
    return other if is_secret(other, twin, observer) else move


def entitlement(state, events, observer):
    """What the rules let the observer learn from a step. Deaths are worked out from the cards."""
    rules = state.ruleset.rules
    strikes = [(e.kind(), e.player, e.target) for e in events if e.kind() in ("shot", "charged")]
    shown = {}
    for death in (event for event in events if isinstance(event, Died)):
        held, unmasked = state.cards[death.player], death.how == "unmasked"
        reveal = rules.reveal_lynched if death.how == "lynched" else rules.reveal_killed
        face = {"role": held.role, "side": held.is_wolf, "none": None}[reveal]
        shown[death.player] = (face, unmasked)
    shot_wolves = [state.cards[target].is_wolf for kind, _, target in strikes if kind == "shot"]
    findings = [e for e in events if isinstance(e, Finding) and e.to == (observer,)]
    return state.phase, state.alive, strikes, shot_wolves, shown, findings


def observed(state, events, observer):
    heard = [event for event in events if event.reaches(observer)]
    return heard, view.view(state, observer)


def compare_twins(source: str, seed: int) -> Counter:
    """Fails on a leak. Counts what was compared, to show that the check is not idle."""
    rng = Random(seed)
    if source == "mixed":
        ruleset, cards = random_table(rng)
    else:
        ruleset = shipped_rulesets()[source]
        cards = deal(ruleset, rng.choice(ruleset.sizes()), seed).cards
    observer = rng.randrange(len(cards))
    state, events = game.start(ruleset, cards, seed)
    twin, twin_events = game.start(ruleset, other_deal(ruleset, cards, observer, rng), ~seed)
    assert observed(state, events, observer) == observed(twin, twin_events, observer), "a leak"

    compared = Counter()
    for _ in range(MOVES_TRIED):
        move = player_move(state, observer, rng) if rng.random() < 0.15 else random_move(state, rng)
        after, events = game.step(state, move)
        twin_after, twin_events = game.step(twin, twin_move(move, state, twin, observer, rng))
        if "over" in (after.phase, twin_after.phase):
            continue
        if entitlement(after, events, observer) != entitlement(twin_after, twin_events, observer):
            continue
        heard, seen = observed(after, events, observer)
        assert (heard, seen) == observed(twin_after, twin_events, observer), "a leak"
        compared.update(event.kind() for event in heard)
        compared["as_a_ghost"] += observer not in after.alive
        compared["dawn_after_other_deeds"] += after.day > state.day and state.orders != twin.orders
        state, twin = after, twin_after
    return compared


@pytest.mark.parametrize("source", [*shipped_rulesets(), "mixed"])
def test_a_player_observes_only_what_the_rules_let_him_know(source):
    seeds = range(150 if source == "mixed" else 30)
    compared = sum((compare_twins(source, seed) for seed in seeds), Counter())
    for kind in ("refused", "died", "verdict", "as_a_ghost", "dawn_after_other_deeds"):
        assert compared[kind] >= 5, kind


def confirm_in_public(monkeypatch):
    monkeypatch.setattr(abilities, "Chosen", lambda _, role, target: Chosen(EVERYONE, role, target))


def refuse_to_aim_at_wolves(monkeypatch):
    honest = abilities._check

    def check(state, deed):
        honest(state, deed)
        if deed.target is not None and state.cards[deed.target].is_wolf:
            raise Refusal("not_a_packmate")

    monkeypatch.setattr(abilities, "_check", check)


def count_failed_attacks_at_dawn(monkeypatch):
    honest = night.dawn

    def dawn(state, out):
        out.append(Dawned(EVERYONE, len(night._work_out(state).attacks)))
        return honest(state, out)

    monkeypatch.setitem(game._DEADLINES, "night", dawn)


def show_the_dead_tonights_orders(monkeypatch):
    honest = view.view

    def leaky(state, seat):
        seen = honest(state, seat)
        return seen if seat in state.alive else replace(seen, orders=state.orders)

    monkeypatch.setattr(view, "view", leaky)


@pytest.mark.parametrize(
    "plant",
    [
        confirm_in_public,
        refuse_to_aim_at_wolves,
        count_failed_attacks_at_dawn,
        show_the_dead_tonights_orders,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(150):
            compare_twins("mixed", seed)
