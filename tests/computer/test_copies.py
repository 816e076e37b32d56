"""The computers know no role or effect by name, so a renamed copy is worth what the original is."""

import dataclasses

import pytest
from msgspec.structs import replace

from tests.computer.stage import shipped
from tests.support.roles import ROLES
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.events import Chosen, Finding, Voted
from wolfbot.simulation.playout import Playout, Sides


class Sniffed(Finding, frozen=True):
    reeks: bool
    by: Seat


def sniff(blow):
    """The cop's check, written again with an event of its own."""
    state = blow.scene.state
    reeks = state.book.seems(state.cards[blow.target]) in state.book.wolf_roles
    return blow.scene.report(Sniffed((blow.holder,), blow.target, reeks, blow.holder))


def games_with(role, seeds=range(6)):
    """Every choice, vote and winner."""
    pure = shipped("pure")
    ruleset = replace(pure, roles=(*(each for each in pure.roles if each.id != role.id), role))
    cards = [Card(each) for each in ("werewolf", role.id, "werewolf", *["villager"] * 6)]
    games = [Playout(ruleset, cards, seed, Sides()) for seed in seeds]
    return [
        (
            game.finish().winners,
            [(e.to, e.target) for e in game.events if isinstance(e, Chosen)],
            [e for e in game.events if isinstance(e, Voted)],
        )
        for game in games
    ]


def renamed(role, **effect_changes):
    abilities = tuple(
        replace(each, verb=each.verb and "zap", do=(replace(each.do[0], **effect_changes),))
        if effect_changes
        else replace(each, verb=each.verb and f"zap{at}")
        for at, each in enumerate(role.abilities)
    )
    return replace(role, id="stranger", goal="", abilities=abilities)


@pytest.mark.parametrize("role", ["cop", "guardian", "tracker", "vigilante", "fool", "minion"])
def test_a_renamed_role_is_played_move_for_move_like_the_original(role):
    assert games_with(renamed(ROLES[role])) == games_with(ROLES[role])


def test_a_finding_that_is_written_anew_is_played_move_for_move_like_the_original(monkeypatch):
    monkeypatch.setitem(EFFECTS, "sniff", dataclasses.replace(EFFECTS["inspect"], act=sniff))
    copy = games_with(renamed(ROLES["cop"], name="sniff"))
    assert copy == games_with(ROLES["cop"]) != games_with(renamed(ROLES["villager"]))


def test_a_renamed_block_is_played_move_for_move_like_the_original(monkeypatch):
    monkeypatch.setitem(EFFECTS, "detain", EFFECTS["block"])
    role = ROLES["roleblocker"]
    assert games_with(renamed(role, name="detain")) == games_with(role)
