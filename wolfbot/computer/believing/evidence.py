"""Works out each seat's odds of being a wolf from deaths, findings and votes, but not claims."""

from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.roles_left import RolesLeft
from wolfbot.engine.cards import RoleId, Seat

CERTAIN = 1e6
TURNED_ODDS = 4  # the odds for a player whose role has surely made him a wolf by now

# How much likelier each thing is of a wolf than of anyone else. Votes count for little, because the
# top suspect is lynched: if they counted for more, a wolf could clear himself with a harmless vote.
_VOTED_FOR_A_WOLF = 0.98
_VOTED_FOR_AN_INNOCENT = 1.01
_SHIELDED_A_WOLF = 1.05
_DIED_AT_NIGHT = 0.02
_RARE_MISTAKE = 0.01  # I treat my own finding as certain if an error is rarer than this


def seat_odds(memory: Memory, possible_roles: PossibleRoles, roles_left: RolesLeft) -> list[float]:
    """A proven wolf gets odds of 0, because the census counts him separately."""
    odds = [1.0] * possible_roles.players
    known = private_findings(memory)
    if possible_roles.wolves > 1:
        _weigh_votes(odds, memory, known | memory.proven | {memory.seat: False})
    if memory.is_impostor:
        for seat, is_wolf in known.items():
            odds[seat] = CERTAIN if is_wolf else 1 / CERTAIN
    else:
        _weigh_findings(odds, memory, roles_left)

    for seat, death in memory.dead.items():
        if roles_left.is_one_wolf_left:  # or the game would have ended
            odds[seat] = 0
        elif death.how == "night":
            odds[seat] *= _DIED_AT_NIGHT
    for seat in memory.proven:
        odds[seat] = 0
    # An impostor's false story may rule out every other pack, so he must remain a possible wolf.
    odds[memory.seat] = CERTAIN**-2 if memory.is_impostor else 0
    return odds


def private_findings(memory: Memory) -> dict[Seat, bool]:
    """An impostor thinks as the player whom he pretends to be, and so believes his own claim."""
    if not memory.is_impostor:
        return memory.found
    claim = memory.claims.get(memory.seat)
    return claim.reports if claim else {}


def _weigh_findings(odds: list[float], memory: Memory, roles_left: RolesLeft) -> None:
    for seat, is_wolf in memory.found.items():
        source, role = memory.sources[seat], memory.seen_roles.get(seat)
        if is_wolf:
            doubt = roles_left.false_alarms(source)
            odds[seat] = CERTAIN if doubt < _RARE_MISTAKE else 1 / doubt
        elif role and role != memory.book.stock.plain:
            odds[seat] = _odds_of_turning(memory, roles_left, role, source == "sure")
        else:
            doubt = roles_left.misses(source, memory.card.role if seat in memory.foolable else None)
            odds[seat] = 1 / CERTAIN if doubt < _RARE_MISTAKE else doubt
    for seat, hint in memory.hints.items():
        odds[seat] *= hint


def _odds_of_turning(memory: Memory, roles_left: RolesLeft, role: RoleId, is_sure: bool) -> float:
    if memory.profiles[role].may_turn_wolf:
        return max(1 / CERTAIN, TURNED_ODDS * roles_left.turned)
    return 0 if is_sure else 1 / CERTAIN


def _weigh_votes(odds: list[float], memory: Memory, is_wolf: dict[Seat, bool]) -> None:
    for day in memory.past_days:
        # Later votes mostly follow the crowd, and say little.
        for voter, target in day.first_votes.items():
            if target in is_wolf:
                odds[voter] *= _VOTED_FOR_A_WOLF if is_wolf[target] else _VOTED_FOR_AN_INNOCENT
        if day.verdict and is_wolf.get(day.verdict.player):
            for voter, choice in day.votes.items():
                if choice != day.verdict.player:
                    odds[voter] *= _SHIELDED_A_WOLF
