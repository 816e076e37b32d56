"""What a computer says to a person who argues against its suspicion, of him or of another."""

from collections.abc import Iterator

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.claim_grounds import convicted_by
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.views import grounds, view_of_a_claim
from wolfbot.computer.conversation.stances import (
    is_against,
    my_choice,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_A_CROWD = 3  # voters


def holds_against(mind: Mind, view: View, seat: Seat) -> bool:
    """Whether I have said so."""
    claim, today = mind.memory.claims.get(mind.seat), mind.memory.today
    return is_against(today, mind.seat, seat) or bool(claim and claim.reports.get(seat))


def weigh_a_plea(mind: Mind, view: View, point: Point, accused: Seat) -> list[Remark]:
    me = mind.seat
    is_moved = mind.threat[accused] < mind.own_threat[accused] or accused in mind.belief.honest
    if is_moved and my_choice(mind, view) != accused:
        return [Remark(me, "relent", accused)]
    best, *others = grounds(mind, view, accused)
    if accused != point.speaker:
        return [best, *others]
    is_weak = best.topic in WEAK or best.topic in ("crowd", "persuaded")
    stand = Remark(me, "admits_weak" if is_weak else "stands_firm", accused)
    is_new = not any((s.player, s.target) == (me, accused) for s in mind.memory.today.remarks)
    general = [best, stand] if is_new else [stand, best]
    return [*_on_his_record(mind, view, point, best), *general, *others]


def _on_his_record(mind: Mind, view: View, point: Point, charge: Remark) -> Iterator[Remark]:
    me, accused, gist = mind.seat, point.speaker, point.gist
    if gist.has("on_claims", "on_findings"):
        yield from view_of_a_claim(mind, view, accused)
    if not gist.has("on_votes"):
        return
    for wolf in convicted_by(mind, accused):
        yield Remark(me, "may_have_bussed", None, wolf)
    verdicts = (day.verdict for day in mind.memory.past_days if day.verdict)
    for verdict in verdicts if charge.topic == "voted_against" else ():
        if verdict.player == charge.other and len(verdict.voters) >= _A_CROWD:
            yield Remark(me, "one_of_many", None, verdict.player, count=len(verdict.voters))
