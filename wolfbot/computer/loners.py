"""Who may be neither wolf nor villager, and so how much the village gains by each lynch."""

from wolfbot.computer.belief import Belief
from wolfbot.computer.census import Census
from wolfbot.computer.memory import Memory
from wolfbot.engine.cards import Seat
from wolfbot.engine.role import Role

_LEAST = 1e-9  # so that even the cleared can be ranked


def threats(memory: Memory, census: Census, belief: Belief) -> list[float]:
    """A wolf counts 1. Someone who wins by the rope counts against his own lynch."""
    threat = belief.wolf
    if census.liars or any(memory.profiles[role].lies for role in memory.shown_roles.values()):
        for role in memory.book.roles.values():
            if memory.profiles[role.id].lies and (weight := _weight(role)):
                chances = holders(memory, census, belief, role)
                threat = [sum_ + weight * each for sum_, each in zip(threat, chances, strict=True)]
    return [max(_LEAST, each) for each in threat]


def holders(memory: Memory, census: Census, belief: Belief, role: Role) -> list[float]:
    """The chance that each living seat holds a role that nobody owns up to."""
    chances = [0.0] * len(belief.wolf)
    known = memory.shown_roles | ({} if memory.is_impostor else memory.seen_roles)
    for seat, seen in known.items():
        chances[seat] = seen == role.id
    if not (room := census.cast.room.get(role.id)):
        return chances
    if role.wins == "last":
        room = max(room, belief.no_wolf)  # or the game would have ended

    looked_at = [0.0] * len(chances)  # by a finder who would have told
    for finder, honest in belief.honest.items():
        claim = memory.claims[finder]
        for seat in () if role.seems else claim.reports:
            if claim.named.get(seat) == role.id:
                chances[seat] = max(chances[seat], honest)
            elif claim.role and memory.profiles[claim.role].sees_roles:
                looked_at[seat] = max(looked_at[seat], honest)

    left = room - sum(c for seat, c in enumerate(chances) if seat not in memory.shown_roles)
    weights = {}
    for seat in map(Seat, range(len(chances))):
        if seat == memory.seat or seat in memory.shown_roles or (seat in known and not role.seems):
            continue
        unexplained = max(0, 1 - belief.wolf[seat] - belief.honest.get(seat, 0))
        # An innocent who lies is most likely one of those who have cause to.
        weights[seat] = unexplained * (1 - looked_at[seat]) * (5 if seat in belief.honest else 1)
    if left > 0 and (total := sum(weights.values())):
        for seat, weight in weights.items():
            chances[seat] += min(1 - belief.wolf[seat], left * weight / total)
    return chances


def _weight(role: Role) -> float:
    if role.team == "wolves":
        return 0.4
    return {"last": 1, "lynched": -1.5}.get(role.wins or "", 0)
