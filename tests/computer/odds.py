"""Exact odds for a village that lynches at random and wolves who kill every night."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from tests.computer.stage import shipped
from wolfbot.engine.language.ruleset import Row, Sizes
from wolfbot.simulation.playout import Sides
from wolfbot.simulation.runner import Trial


@cache
def exact_odds(players, wolves, night=True):
    if not wolves or 2 * wolves >= players:
        return Fraction(not wolves)
    if night:
        return exact_odds(players - 1, wolves, night=False)
    hit = Fraction(wolves, players)
    return hit * exact_odds(players - 1, wolves - 1) + (1 - hit) * exact_odds(players - 1, wolves)


def plain_trial(players, wolves, seed):
    """The games that those odds describe: no roles, and a night first."""
    rules = replace(shipped("pure").rules, first_phase="night")
    row = Row(Sizes(players, players), wolves)
    ruleset = replace(shipped("pure"), rules=rules, setups=(row,))
    return Trial(ruleset, players, Sides("random", "random"), seed)
