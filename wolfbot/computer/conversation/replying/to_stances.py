"""What a computer says to a claim, or to a word for or against someone else."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of, innocents, reasons
from wolfbot.computer.conversation.replying.from_the_record import holders
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_pleas import weigh_a_plea
from wolfbot.computer.conversation.replying.to_the_gist import take_up
from wolfbot.computer.conversation.replying.views import (
    doubts_about,
    half_suspicion,
    is_my_foe,
    to_a_case,
    view_of,
)
from wolfbot.computer.conversation.stances import backed_mates, believes, is_against, my_choice
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.gist import MATTERS
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_DOUBTFUL = 0.35


def on_a_claim(
    mind: Mind, view: View, speaker: Seat, computers: set[Seat], replies: int
) -> list[Remark]:
    """One computer answers, and so does each whom it calls a wolf or a liar."""
    me, claim, honest = mind.seat, mind.memory.claims[speaker], mind.belief.honest.get(speaker)
    named = {seat for seat, is_wolf in claim.reports.items() if is_wolf}
    holder = mind.memory.claims.get(me)
    is_my_role = honest is not None and holder is not None and holder.role == claim.role
    if me not in named and not is_my_role and replies > bool(named & computers):
        return []
    is_suspect = claim.slips or mind.memory.is_wolf_role(claim.role)
    if speaker in backed_mates(mind) and honest is not None:
        return [Remark(me, "trust", speaker)]
    if me in named:
        return [Remark(me, "false_finding", speaker)]
    shown = [each for each in holders(mind, view, claim.role) if each.topic == "died_as"]
    if shown and honest is not None and honest < _DOUBTFUL:
        return shown  # the real one is dead
    if is_my_role and speaker not in mind.memory.pack and not believes(mind, speaker):
        return [Remark(me, "false_claim", speaker)]
    if is_suspect and mind.belief.sides[speaker].get("rope", 0) > _DOUBTFUL:
        return [Remark(me, "too_keen", speaker)]
    if (before := mind.precedent(speaker)) and before.side == "wolf":
        return [Remark(me, "seen_before", speaker, role=before.role)]
    is_caught = any(each.reports.get(speaker) for each in mind.memory.claims.values())
    profile = mind.memory.profiles.get(claim.role) if claim.role else None
    if (
        is_caught
        and profile
        and profile.seems_wolf
        and not (profile.is_wolf or believes(mind, speaker))
    ):
        return [Remark(me, "handy_excuse", speaker)]
    if is_suspect or (honest is not None and honest < _DOUBTFUL):
        reason = reasons(mind, view, speaker)[0]
        if reason.topic not in (*WEAK, "by_elimination"):
            return [reason]
    if honest is None:
        return [Remark(me, "plain_claim", speaker)] if claim.role else []
    is_believed = believes(mind, speaker) and my_choice(mind, view) != speaker
    if not is_believed and (disputed := holders(mind, view, claim.role)[0]).group:
        return [disputed]
    if is_believed and mind.memory.today.votes.get(me) == speaker:
        return [Remark(me, "relent", speaker)]
    return [Remark(me, "trust" if is_believed else "claim_noted", speaker)]


def on_a_stance(
    mind: Mind, view: View, point: Point, people: frozenset[Seat], is_first: bool
) -> list[Remark]:
    act = point.act
    if (target := act.target) is None:
        return []
    if target in mind.memory.dead:
        if act.verb == "defend" and target in innocents(mind):
            return [Remark(mind.seat, "mourned", target)] if is_first else []
        return view_of(mind, view, target) if is_first else []
    if act.verb == "accuse":
        return (
            []
            if target == point.speaker
            else _on_an_accusation(mind, view, point, target, is_first)
        )
    return _on_a_plea(mind, view, point, target, people, is_first)


def _on_an_accusation(
    mind: Mind, view: View, point: Point, target: Seat, is_first: bool
) -> list[Remark]:
    """After the first reply, only a computer that agrees still speaks up."""
    me, today = mind.seat, mind.memory.today
    has_said_so = is_against(today, me, target)
    if my_choice(mind, view) == target or is_my_foe(mind, view, target):
        return [Remark(me, "agreed", target)] if is_first or not has_said_so else []
    if target in backed_mates(mind) and believes(mind, target):
        return [Remark(me, "trust", target)]
    if not is_first:
        return []
    if (clearer := clearer_of(mind, target)) is not None:
        is_doubted = point.gist.has("on_findings")
        return [Remark(me, "may_be_fooled") if is_doubted else Remark(me, "vouch", target, clearer)]
    if believes(mind, target):
        return [Remark(me, "trust", target)]
    if found := half_suspicion(mind, view, target):
        return found
    doubts = doubts_about(mind, view, target, "unconvinced")
    return [*map(to_a_case, doubts)] if point.gist.has(*MATTERS) else doubts[::-1]


def _on_a_plea(
    mind: Mind, view: View, point: Point, target: Seat, people: frozenset[Seat], is_first: bool
) -> list[Remark]:
    """A plea is answered by those who are against the player that it defends."""
    me, today = mind.seat, mind.memory.today
    if point.gist.has("on_tonight") and target == point.speaker:  # he wants a guard, and no mercy
        return [Remark(me, "advice_noted")] if is_first else []
    computers = set(view.public.alive) - people
    if not any(is_against(today, seat, target) for seat in computers):
        if not is_first or target not in people:  # a computer gives thanks for itself
            return []
        if point.gist.has("long") and (found := take_up(mind, view, point)):
            return found
        is_safe = target not in today.suspected
        return [Remark(me, "no_danger", target)] if is_safe else view_of(mind, view, target)
    if not is_against(today, me, target):
        return []
    options = weigh_a_plea(mind, view, point, target)
    return options if is_first or options[0].topic == "relent" else []
