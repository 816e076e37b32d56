"""Makes an impostor's false claims, at the moments when an honest player makes true ones."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.honest_claims import accusers, as_claim, is_short_opening, rivals
from wolfbot.computer.conversation.promises import (
    planned_scapegoat,
    role_to_claim,
    roles_left_to_mates,
)
from wolfbot.computer.conversation.stances import was_against
from wolfbot.computer.knowing.sightings import can_clear
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Choice, Claim
from wolfbot.engine.view import View

_WHEN_NAMED = 0.6
_FOR_A_PACKMATE = 0.05
_WHEN_CORNERED = 0.5
_FOR_THE_WIN = 0.25
_UNPROVOKED = 0.01
# On the first morning of a short game with an ally in it, when a true finder comes out too.
# A wolf who always claimed, or never did, would soon be known by it.
_AT_ONCE = {"wolf": 0.75, "ally": 1.0}
# Higher, or regulars would take a quiet computer for a wolf, and hang it as a villager.
_WHEN_ONE_LYNCH_DECIDES = {"wolf": 0.95, "ally": 1.0}
_ALLY_UNPROVOKED = 0.15
_FRAMES_SOMEONE = 0.35
_NAMES_HIS_RIVAL = 0.2  # low, because it is too convenient to be believed
_SAFE_TO_NAME, _ALLY_NAMES = 0.5, 0.6
_AS_A_DECOY = 0.25  # an ally has less to lose than a wolf


def bluff(mind: Mind, view: View, endangered: list[Choice]) -> Claim | None:
    memory, possible_roles = mind.memory, mind.possible_roles
    if mind.has_majority and not mind.overlooks("rally"):
        return _rally(mind)
    if earlier := memory.claims.get(mind.seat):
        has_reported = earlier.reports and earlier.day == memory.day
        if earlier.role not in possible_roles.finders or has_reported:
            return None
        refuted = any(memory.proven.get(s, said) != said for s, said in earlier.reports.items())
        refuted |= earlier.role not in mind.roles_left.expected_roles.holders
        return (
            None if refuted else _invent_findings(mind, view, earlier.role, _wants_to_frame(mind))
        )
    if promised := role_to_claim(mind):
        finds = promised in possible_roles.finders
        frame = _wants_to_frame(mind) or planned_scapegoat(mind) is not None
        found = _invent_findings(mind, view, promised, frame) if finds else None
        return found or Claim(mind.seat, promised)
    if mind.seat in memory.shown_roles or mind.overlooks("bluff"):
        return None

    daring = mind.character.daring
    if (
        possible_roles.finders
        and memory.night_deaths
        and mind.dares(daring * _chance_of_posing_as_finder(mind), "bluff")
    ):
        finders = [role for role in _roles_free_to_claim(mind) if _names_wolves(mind, role)]
        # Take the role that the rival has taken, so that one of us must be lying.
        theirs = [memory.claims[seat].role for seat in rivals(mind, possible_roles.finders[0])]
        if role := next((role for role in finders if role in theirs), finders and finders[0]):
            # A finder who comes out unprovoked has found a wolf, except in a short game.
            is_expected = not theirs and not is_short_opening(mind)
            return _invent_findings(mind, view, role, frame=is_expected or _wants_to_frame(mind))
    if mind.seat not in endangered or not (free := _roles_free_to_claim(mind)):
        return None
    if not mind.dares(daring * _WHEN_CORNERED if memory.is_wolf else 1, "cornered"):
        return None
    # Even a failed bluff may make the true holder claim. If I have been named as a wolf, a role
    # that seems a wolf would explain that finding.
    holders, profiles, is_named = (
        mind.roles_left.expected_roles.holders,
        possible_roles.profiles,
        bool(accusers(mind)),
    )
    role = min(
        free,
        key=lambda r: (len(rivals(mind, r)), profiles[r].seems_wolf != is_named, holders[r]),
    )
    if profiles[role].finds or ((probe := profiles[role].probe) and probe.verb):
        return _invent_findings(mind, view, role, frame=False) or Claim(mind.seat, role)
    return Claim(mind.seat, role)


def _rally(mind: Mind) -> Claim | None:
    """Tells my side who I am, unless the pack knows all of it already."""
    memory = mind.memory
    earlier = memory.claims.get(mind.seat)
    is_known = memory.is_wolf and 2 * len(memory.pack - memory.dead.keys()) > mind.living
    if is_known or (earlier and earlier.role == memory.card.role):
        return None
    return Claim(mind.seat, memory.card.role)


def _roles_free_to_claim(mind: Mind) -> list[RoleId]:
    """Leaves out roles that a death has shown or a packmate has claimed, and those like the
    mason's, for which another holder would have to vouch."""
    memory, expected_roles = mind.memory, mind.roles_left.expected_roles
    for mate, claim in memory.claims.items():
        if mate in memory.pack and claim.role:
            expected_roles = expected_roles.without(claim.role)
    claimable = [
        role for role in mind.possible_roles.bluff_shares if role in expected_roles.holders
    ]
    taken = roles_left_to_mates(mind)
    return [r for r in claimable if not memory.profiles[r].knows_others and r not in taken]


def _names_wolves(mind: Mind, role: RoleId) -> bool:
    profile = mind.possible_roles.profiles[role]
    return profile.finds and not profile.kills_wolves


def _chance_of_posing_as_finder(mind: Mind) -> float:
    memory = mind.memory
    if not memory.claims:
        others = []
    else:
        others = [seat for role in mind.possible_roles.finders for seat in rivals(mind, role)]
    is_ally = memory.profile.aim == "wolves" and not memory.is_wolf
    if is_short_opening(mind):
        chances = _WHEN_ONE_LYNCH_DECIDES if mind.is_all_or_nothing else _AT_ONCE
        return chances.get(memory.profile.side, 0) / mind.character.daring
    if not others:
        if memory.profile.aim != "wolves":
            return 0
        return _FOR_THE_WIN if mind.is_last_chance else _ALLY_UNPROVOKED if is_ally else _UNPROVOKED
    # A true holder would have disputed a rival's claim on the day that it was made.
    fresh = [s for s in others if s not in memory.dead and memory.claims[s].night == memory.night]
    if any(
        memory.claims[s].reports.get(mind.seat) or mind.seat in memory.claims[s].named
        for s in fresh
    ):
        return _WHEN_NAMED
    if not fresh or memory.profile.aim != "wolves":
        return 0
    if is_ally:
        return _AS_A_DECOY
    return _FOR_THE_WIN if mind.is_last_chance else _FOR_A_PACKMATE


def _wants_to_frame(mind: Mind) -> bool:
    return mind.is_last_chance or mind.is_all_or_nothing or mind.dares(_FRAMES_SOMEONE, "frame")


def _wants_to_name_a_rival(mind: Mind) -> bool:
    return mind.is_all_or_nothing or mind.dares(_NAMES_HIS_RIVAL, "name")


def _scapegoat(mind: Mind, prey: list[Seat]) -> Seat:
    """A likely story, about someone who is not likely to be on my side."""
    if (planned := planned_scapegoat(mind)) is not None and planned in prey:
        return planned
    if mind.memory.profile.aim != "wolves" or not mind.roles_left.liars:
        return mind.prime_suspect(prey)
    threat, whim = mind.threat, mind.whims
    return max(prey, key=lambda seat: threat[seat] * whim[seat] * (1 - mind.friendship(seat)) ** 2)


def _invent_findings(mind: Mind, view: View, role: RoleId, frame: bool) -> Claim | None:
    """Invents one report for each night so far, and none that a death has shown to be false."""
    memory, whim = mind.memory, mind.whims
    earlier = memory.claims.get(mind.seat)
    told = earlier.reports if earlier else {}
    contenders = [seat for seat in rivals(mind, role) if seat not in memory.dead]
    wolves_named = sum(told.values()) + sum(seat not in told for seat in contenders)
    wolves_named += sum(is_wolf and seat not in told for seat, is_wolf in memory.proven.items())

    unreported = [s for s in view.public.alive if s != mind.seat and s not in (*told, *contenders)]
    unreported.sort(key=whim.__getitem__)
    findings: dict[Seat, bool] = {}
    spared = memory.pack | memory.lovers
    prey = [seat for seat in unreported if seat not in spared and seat not in memory.proven]
    fresh = [seat for seat in contenders if seat not in told and seat not in spared]
    if memory.profile.side == "ally" and not memory.pack and not told and (fresh or prey):
        # I do not know the wolves, so I name someone who is likely none, or else clear one.
        wolf = mind.real.wolf
        # A villager whom I named would know me for a liar, which a rival knows already.
        rival = [seat for seat in fresh if wolf[seat] < _SAFE_TO_NAME and mind.is_all_or_nothing]
        safest = min(rival or (*prey, *fresh), key=lambda seat: (wolf[seat] + 0.01) * whim[seat])
        if (
            wolf[safest] < _SAFE_TO_NAME
            and _names_wolves(mind, role)
            and (mind.is_all_or_nothing or mind.dares(_ALLY_NAMES, "name"))
        ):
            findings[safest] = True
        unreported.sort(key=lambda seat: -wolf[seat] * whim[seat])
    elif fresh and not told and _names_wolves(mind, role) and _wants_to_name_a_rival(mind):
        findings[min(fresh, key=mind.friendship)] = True
    elif frame and prey and wolves_named < mind.possible_roles.wolves and _names_wolves(mind, role):
        findings[_scapegoat(mind, prey)] = True
    # Never clear someone whom a rival has named: if he proves a wolf, I am exposed too.
    named = {s for rival in contenders for s, wolf in memory.claims[rival].reports.items() if wolf}
    cleared = [seat for seat in unreported if seat not in findings and seat not in named]
    # I would have known it when I turned on him today.
    cleared.sort(key=lambda seat: was_against(memory.today, mind.seat, seat))
    cleared += [seat for seat, is_wolf in memory.proven.items() if not is_wolf and seat not in told]
    due = len(memory.night_deaths) - len(told)
    if due <= 0:
        return None
    if can_clear(memory.book, role, memory.rough_pack_size):
        findings = dict.fromkeys(cleared[: due - len(findings)], False) | findings
    return as_claim(mind, role, findings) if findings else None
