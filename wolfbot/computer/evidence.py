"""Each seat's odds of being a wolf before any claim is weighed: deaths, findings and votes."""

from wolfbot.computer.lineup import Lineup
from wolfbot.computer.memory import Memory
from wolfbot.engine.cards import Seat

CERTAIN = 1e6

# How much likelier each thing is of a wolf than of anyone else.
_VOTED_FOR_A_WOLF = 0.75
_VOTED_FOR_AN_INNOCENT = 1.1
_TARGET_OF_A_WOLF = 0.6
_SHIELDED_A_WOLF = 1.15
_DIED_AT_NIGHT = 0.02
_SAVED_BY_ME = 0.05


def seat_odds(memory: Memory, lineup: Lineup) -> list[float]:
    """A proven wolf has 0 too: he is counted apart."""
    odds = [1.0] * lineup.players
    known = private_findings(memory)
    if lineup.wolves > 1:
        _weigh_votes(odds, memory, known | memory.proven | {memory.seat: False})
    for seat, is_wolf in known.items():
        finder = memory.foolable.get(seat)
        doubt = lineup.disguised.get(finder, 0) if finder else 0
        odds[seat] = CERTAIN if is_wolf else max(doubt, 1 / CERTAIN)
    for seat in memory.saved:
        odds[seat] *= _SAVED_BY_ME

    one_left = lineup.wolves - sum(memory.proven.values()) == 1
    for seat, death in memory.dead.items():
        if one_left:  # or the game would have ended
            odds[seat] = 0
        elif death.how == "night":
            odds[seat] *= _DIED_AT_NIGHT
    for seat in (*memory.proven, *memory.siblings):
        odds[seat] = 0
    # A wolf's pretence may be the only pack that is left, so it must stay possible.
    odds[memory.seat] = CERTAIN**-2 if memory.is_wolf else 0
    return odds


def private_findings(memory: Memory) -> dict[Seat, bool]:
    """A wolf thinks as the player whom he pretends to be, and so believes his own claim."""
    if not memory.is_wolf:
        return memory.found
    claim = memory.claims.get(memory.seat)
    return claim.reports if claim else {}


def pack_priors(memory: Memory, lineup: Lineup) -> list[float]:
    """By the number of wolves not yet proven."""
    priors = list(lineup.pack_priors)
    if priors[0]:
        if any(memory.tolls):
            priors[0] /= CERTAIN
        else:
            priors[0] /= _quiet_despite_a_wolf(lineup) ** len(memory.tolls)
    proven = sum(memory.proven.values())
    if proven:
        priors[proven] = 0  # or the game would have ended
    return priors[proven:]


def _quiet_despite_a_wolf(lineup: Lineup) -> float:
    guards = sum(lineup.chance[role] for role in lineup.protectors)
    return min(0.9, 0.01 + 0.3 * lineup.pack_may_pass + guards / (lineup.players - 1))


def _weigh_votes(odds: list[float], memory: Memory, is_wolf: dict[Seat, bool]) -> None:
    for day in memory.past_days:
        # Later votes mostly follow the crowd, and say little.
        for voter, target in day.first_votes.items():
            if target in is_wolf:
                odds[voter] *= _VOTED_FOR_A_WOLF if is_wolf[target] else _VOTED_FOR_AN_INNOCENT
            elif is_wolf.get(voter):
                odds[target] *= _TARGET_OF_A_WOLF
        if day.verdict and is_wolf.get(day.verdict.player):
            for voter, choice in day.votes.items():
                if choice != day.verdict.player:
                    odds[voter] *= _SHIELDED_A_WOLF
