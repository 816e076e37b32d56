"""Decides when an honest player claims his role and tells his findings."""

from wolfbot.computer.believing.evidence import claimed_role
from wolfbot.computer.believing.mind import Mind
from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat
from wolfbot.engine.moves import Choice, Claim, Report
from wolfbot.engine.view import View

_TRUSTS_HIS_GUARD = 0.8
_LIKELY_FOES, _SURELY_FOES = 0.6, 0.9
_WORKED_OUT = 0.8  # so sure of a wolf, from what I overheard, I name him
SHORT_GAME = 3  # a `Mind.margin` at which findings that are kept back may never be of use


def honest_claim(mind: Mind, view: View, endangered: list[Choice]) -> Claim | None:
    memory = mind.memory
    role, earlier = memory.card.role, memory.claims.get(mind.seat)
    if _is_outvoted(mind):  # only confusion can help now
        wolf = memory.book.stock.wolf
        return None if earlier and earlier.role == wolf else Claim(mind.seat, wolf)
    if role == memory.book.stock.plain:
        if not memory.card.traits:
            return None
        role = memory.card.traits[0]
    # I never expose my lover, because his death would kill me too.
    overheard = [s for s, said in memory.mentions.of if said.is_in and memory.profile.overhears]
    found = {seat: True for seat in overheard if mind.real.wolf[seat] > _WORKED_OUT} | memory.found
    findings = {s: wolf for s, wolf in found.items() if not (wolf and s in memory.lovers)}
    if earlier and earlier.role == role:
        if (
            memory.profile.finds
            and (guess := _as_if_found(mind, view, earlier.reports)) is not None
        ):
            return as_claim(mind, role, guess) if guess else None
        # A second look may see through a disguise, so an earlier report can change.
        untold = {s: wolf for s, wolf in findings.items() if earlier.reports.get(s) != wolf}
        is_news = untold.keys() - memory.dead.keys() or (untold and _learns_of_the_dead(mind))
        return as_claim(mind, role, untold) if is_news else None
    if earlier or _should_claim(mind, view, role, findings, endangered):
        return as_claim(mind, role, findings)
    return None


def _as_if_found(mind: Mind, view: View, told: dict[Seat, bool]) -> dict[Seat, bool] | None:
    """When the first lynch decides the game, a finder who has only cleared someone names his prime
    suspect instead, or the liars alone would name anybody. Next day he puts it right.
    Returns None if he is simply to tell what he found."""
    memory, others = mind.memory, [seat for seat in view.public.alive if seat != mind.seat]
    if mind.is_all_or_nothing and memory.found and not any(memory.found.values()):
        if told or mind.overlooks("gambit"):
            return {} if any(told.values()) else None
        return {mind.prime_suspect([seat for seat in others if seat not in memory.found]): True}
    if not any(said and seat not in memory.found for seat, said in told.items()):
        return None
    wolf = max(others, key=mind.real.wolf.__getitem__)
    righted = {seat: seat == wolf for seat in others if seat == wolf or told.get(seat)}
    return {seat: said for seat, said in righted.items() if told.get(seat) != said}


def _learns_of_the_dead(mind: Mind) -> bool:
    probe = mind.memory.profile.probe
    return probe is not None and "died" in probe.ability.when


def _is_outvoted(mind: Mind) -> bool:
    """Whether I am alone with a wolf and his ally."""
    memory = mind.memory
    if mind.living != 3 or not mind.roles_left.liars or mind.overlooks("confuse"):
        return False
    others = [s for s in map(Seat, range(mind.possible_roles.players)) if s not in memory.dead]
    others.remove(mind.seat)
    roles = [memory.claims[seat].role for seat in others if seat in memory.claims]
    has_confessed = any(
        role in memory.profiles and memory.profiles[role].aim == "wolves" for role in roles if role
    )
    return min(map(mind.friendship, others)) > (_LIKELY_FOES if has_confessed else _SURELY_FOES)


def is_short_opening(mind: Mind) -> bool:
    """Whether it is the first day of a game so short that every finder, true or not, comes out."""
    return mind.memory.day == 1 and mind.margin <= SHORT_GAME and mind.roles_left.liars


def as_claim(mind: Mind, role: RoleId, findings: dict[Seat, bool]) -> Claim:
    if mind.is_all_or_nothing and mind.seat not in mind.memory.claims and not accusers(mind):
        return Claim(mind.seat, role)  # my finding follows, once I have heard who else claims
    # Only a villager's side is told, because naming a protector would help the wolves.
    wolf = mind.memory.book.stock.wolf
    reports = [
        Report(seat, wolf if is_wolf else _seen_ally_or_loner(mind, seat) or NOT_WOLF)
        for seat, is_wolf in findings.items()
    ]
    return Claim(mind.seat, role, tuple(reports))


def rivals(mind: Mind, role: RoleId) -> list[Seat]:
    """Returns the other players who claim this role, or one that is never dealt with it."""
    memory, possible_roles = mind.memory, mind.possible_roles
    dealt, beside_it = (
        possible_roles.expected_roles.holders,
        possible_roles.expected_roles.without(role).holders,
    )
    return [
        seat
        for seat, claim in memory.claims.items()
        if seat != mind.seat
        and (claimed := claimed_role(claim, possible_roles)) in possible_roles.bluff_shares
        and (claimed == role or (claimed in dealt and claimed not in beside_it))
        and not memory.proven.get(seat)
    ]


def accusers(mind: Mind) -> list[Seat]:
    """Returns the players whose claim says that I am a wolf."""
    claims = mind.memory.claims
    return [seat for seat, claim in claims.items() if claim.reports.get(mind.seat)]


def _seen_ally_or_loner(mind: Mind, seat: Seat) -> RoleId | None:
    """Returns his role if I have seen that he is an ally or a loner, and want it known."""
    memory = mind.memory
    role = memory.seen_roles.get(seat)
    is_told = not memory.is_impostor and seat not in memory.lovers
    return role if is_told and role and memory.profiles[role].lies else None


def _is_impersonated(mind: Mind, role: RoleId) -> bool:
    """Whether more players claim my role, or one that rules it out, than can be honest."""
    memory, expected_roles = mind.memory, mind.roles_left.expected_roles.without(role)
    others = [seat for seat in rivals(mind, role) if seat not in memory.shown_roles]
    for seat in others:
        claimed = claimed_role(memory.claims[seat], mind.possible_roles)
        if claimed is None or claimed not in expected_roles.holders:
            return bool(set(others) - memory.dead.keys())
        expected_roles = expected_roles.without(claimed)
    return False


def _should_claim(
    mind: Mind, view: View, role: RoleId, findings: dict[Seat, bool], endangered: list[Choice]
) -> bool:
    memory, profile = mind.memory, mind.possible_roles.profiles[role]
    if mind.seat in memory.shown_roles:
        return False
    if mind.seat in endangered or view.public.condemned == mind.seat:
        return True
    if mind.overlooks("claim"):
        return False
    if profile.aim == "alive":  # neither side gains by his death, once it knows
        return True
    if mind.margin <= 1:
        return True
    if memory.claims and (_is_impersonated(mind, role) or (profile.seems_wolf and accusers(mind))):
        return True
    if _learns_of_the_dead(mind) and any(findings.values()):
        return True
    if not (living := [seat for seat in findings if seat not in memory.dead]):
        return False
    if any(findings[seat] or _seen_ally_or_loner(mind, seat) for seat in living):
        return True
    if not profile.finds:  # a mason, say, speaks up only to vouch for those whom he knows
        return profile.knows_others and any(
            seat in endangered or seat in rivals(mind, role) for seat in living
        )
    if mind.margin <= SHORT_GAME or set(living).intersection(endangered):
        return True
    # Without a protector he dies the night after he claims, so he waits until he has cleared half
    # of the table.
    return 2 * (len(living) + 1) >= len(view.public.alive) or mind.dares(
        _TRUSTS_HIS_GUARD * mind.guard_chance, "come out"
    )
