"""Roles that the computers have never seen."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.computer.stage import shipped
from tests.support.random_roles import random_ruleset
from tests.support.roles import ROLES, with_every_role
from wolfbot.engine.cards import Card
from wolfbot.engine.events import Refused
from wolfbot.engine.language.ruleset import Rules, Timers
from wolfbot.engine.phases.night import is_undecided
from wolfbot.simulation.playout import Playout, Sides


class Watched(Playout):
    """Notes each phase that ran to its deadline for a living player's sake."""

    unsettled = undecided = 0

    def apply(self, move):
        is_timeout = type(move).__name__ == "Timeout"
        if is_timeout and self.state.phase == "night":
            self.unsettled += any(is_undecided(self.state, seat) for seat in self.state.alive)
        elif is_timeout and self.state.phase == "day":
            # Made-up endings can leave one team alone at the table, or two that are level.
            most, *others = Counter(map(self.state.team_of, self.state.voters())).values() or [0]
            self.undecided += others not in ([], [most])
        return super().apply(move)


def game_of_strangers(seed, policy):
    dice = Random(seed)
    world = random_ruleset(seed % 30)
    made = dice.sample([role for role in world.roles if role.is_custom and not role.trait], 5)
    known = dice.sample([role for role in ROLES.values() if not role.trait and not role.pack], 3)
    cards = [Card(role.id) for role in (*made, *known)] + [Card("werewolf"), Card("villager")]
    cards += [Card("villager")] * (2 * sum(role.pack for role in made))
    dice.shuffle(cards)
    rules = Rules(
        lynch=dice.choice(["half", "majority", "plurality"]),
        reveal_killed=dice.choice(["role", "side", "none"]),
        announce=dice.choice(["roles", "wolves"]),
        pack_may_pass=dice.random() < 0.5,
        night_waits_for=dice.choice(["actors", "everyone"]),
    )
    timers = Timers(gallows=dice.choice([0, 20]))
    ruleset = replace(shipped("pure"), rules=rules, timers=timers, roles=world.roles)
    ruleset = replace(with_every_role(ruleset), pools=world.pools, stock=world.stock)
    return Watched(ruleset, cards, seed, Sides(policy, policy))


@pytest.mark.parametrize("policy", ["smart", "easy", "random"])
def test_roles_written_at_random_are_played_without_a_refusal_or_a_wait(policy):
    games = [game_of_strangers(seed, policy) for seed in range(60)]
    for game in games:
        game.finish()
        assert [event for event in game.events if isinstance(event, Refused)] == []
    # Lovers may hold out against the pack or the crowd.
    nights, days = (sum(getattr(game.state, each) for game in games) for each in ("night", "day"))
    assert sum(game.unsettled for game in games) <= nights / 50
    assert sum(game.undecided for game in games) <= days / 50
