"""Twin games differ in cards and secret moves that an observer may not know.

A pair of moves is kept only if the twins then agree on what the rules entitle him to learn.
Everything else that he can observe must then agree too.
"""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.random_play import (
    MORE,
    lykos_table,
    player_move,
    random_move,
    random_table,
    shipped_rulesets,
)
from tests.support.shipped import LYKOS_MODES, OUR_RULESETS
from tests.support.twins import entitlement, other_deal, twin_move
from wolfbot.engine import events as ev
from wolfbot.engine import game, view
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.events import EVERYONE, Chosen, Dawned
from wolfbot.engine.phases import night, orders
from wolfbot.engine.state import IllegalMove

MOVES_TRIED = 130


def observed(state, events, observer):
    heard = [event for event in events if event.reaches(observer)]
    return heard, view.view(state, observer)


def compare_twins(source: str, seed: int) -> Counter:
    """Fails on a leak. Counts what was compared, to show that the check is not idle."""
    rng = Random(seed)
    if source in ("mixed", "made up"):
        ruleset, cards = random_table(rng, source == "made up")
    elif source == "lykos modes":
        ruleset, cards = lykos_table(seed)
    else:
        ruleset = shipped_rulesets()[source]
        cards = deal(ruleset, rng.choice(ruleset.sizes()), seed).cards
    observer = rng.randrange(len(cards))
    state, events = game.start(ruleset, cards, seed)
    twin, twin_events = game.start(ruleset, other_deal(ruleset, cards, observer, rng), ~seed)
    compared = Counter()
    if "over" in (state.phase, twin.phase):
        return compared
    if entitlement(state, events, observer) != entitlement(twin, twin_events, observer):
        return compared
    assert observed(state, events, observer) == observed(twin, twin_events, observer), "a leak"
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


@pytest.mark.parametrize("source", [*OUR_RULESETS, "lykos modes", "mixed", "made up"])
def test_a_player_observes_only_what_the_rules_let_him_know(source):
    seeds = range({"mixed": 150, "made up": 150, "hollow": 80}.get(source, 50))
    seeds = range(3 * len(LYKOS_MODES) * MORE) if source == "lykos modes" else seeds
    compared = sum((compare_twins(source, seed) for seed in seeds), Counter())
    for kind in ("refused", "died", "verdict", "as_a_ghost", "dawn_after_other_deeds"):
        assert compared[kind] >= 5, kind


def confirm_in_public(monkeypatch):
    monkeypatch.setattr(ev, "Chosen", lambda _, *deed: Chosen(EVERYONE, *deed))


def refuse_to_aim_at_wolves(monkeypatch):
    honest = orders._check

    def check(state, deed):
        honest(state, deed)
        if deed.target is not None and state.is_wolf(deed.target):
            raise IllegalMove("not_a_packmate")

    monkeypatch.setattr(orders, "_check", check)


def count_the_orders_at_dawn(monkeypatch):
    honest = night.dawn

    def dawn(state, out):
        out.append(Dawned(EVERYONE, len(state.orders)))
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
        count_the_orders_at_dawn,
        show_the_dead_tonights_orders,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(150):
            compare_twins("mixed", seed)
