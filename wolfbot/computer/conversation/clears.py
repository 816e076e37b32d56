"""Why a computer may be against a player whom a finder has cleared."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.stances import believes
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Remark


def despite_a_clear(mind: Mind, seat: Seat) -> list[Remark]:
    """Empty if nobody has cleared him."""
    me, claims = mind.seat, mind.memory.claims
    clearers = [s for s, claim in claims.items() if claim.reports.get(seat) is False and s != seat]
    credible = [each for each in clearers if each == me or believes(mind, each)]
    if not credible:
        return [Remark(me, "claim_doubted", clearer) for clearer in clearers[:1]]
    if all(seat in claims[each].outdated for each in credible):
        return [Remark(me, "clear_is_old", None, seat)]
    if role := disguised_wolf(mind):
        return [Remark(me, "clear_may_miss", None, seat, role)]
    return [Remark(me, "cleared_but" if me in credible else "clear_outweighed", None, seat)]


def disguised_wolf(mind: Mind) -> RoleId | None:
    """A role that may yet be in play."""
    profiles, left = mind.memory.profiles, mind.roles_left.expected_roles.holders
    return next((r for r in left if profiles[r].is_wolf and not profiles[r].seems_wolf), None)
