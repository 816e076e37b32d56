"""Whom a smart wolf wants dead, and whom he spies on."""

from wolfbot.computer.belief import claimed_role, guard_chance
from wolfbot.computer.claims import rivals
from wolfbot.computer.mind import Mind
from wolfbot.computer.role_kinds import (
    defends,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.view import Option


def choose_victim(mind: Mind, option: Option) -> Seat:
    memory, lineup = mind.memory, mind.lineup
    roles = {seat: claimed_role(claim, lineup) for seat, claim in memory.claims.items()}
    guarded = guard_chance(memory, lineup)
    if any(roles.get(seat) in lineup.protectors for seat in option.targets):
        guarded = 1
    spoken_for = [
        *memory.shown_roles.values(),
        *(roles.get(s) for s in roles if s not in memory.pack),
    ]
    hidden = any(role not in spoken_for for role in (*lineup.finders, *lineup.protectors))
    wolf, whim = mind.belief.wolf, mind.whims
    most = max(wolf[seat] for seat in option.targets) or 1

    def worth(seat: Seat) -> float:
        # Those whom the village trusts cannot be lynched, so they must be eaten.
        value = 2 - wolf[seat] / most
        role = roles.get(seat)
        if seat in memory.scried_seers and role is None:
            value += 6
        elif role in lineup.finders:
            value = _finder_worth(mind, role, guarded)
        elif role in lineup.protectors:
            # One who can guard himself will, now that he is known.
            value = 0.3 if any(a.on_self for a in memory.book[role].chosen) else value + 3
        elif role in memory.book.roles and defends(memory.book[role]):
            value /= 3  # he may be lying in wait
        elif hidden and role in (None, memory.book.stock.plain) and seat not in memory.shown_roles:
            value += 0.6
        return value * whim[seat] * (0.2 if seat == memory.foiled and guarded else 1)

    return max(option.targets, key=worth)


def _finder_worth(mind: Mind, role: RoleId, guarded: float) -> float:
    memory = mind.memory
    bluffers = [seat for seat in rivals(mind, role) if seat in memory.pack]
    mine = memory.claims.get(mind.seat)
    contested = set(bluffers) - memory.dead.keys() or (mine and mine.role == role)
    if contested and mind.margin > 1:
        return 0.5  # his death would show which of the two lied
    return 8 * (1 - guarded)


def choose_to_spy_on(mind: Mind, targets: tuple[Seat, ...]) -> Seat:
    memory, whim = mind.memory, mind.whims
    return min(targets, key=lambda s: (s in memory.examined, s in memory.claims, whim[s]))
