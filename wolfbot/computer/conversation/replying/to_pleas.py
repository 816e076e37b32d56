"""What a computer says to a person who argues against its suspicion, of him or of another."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.claim_grounds import convicted_by, rivals_of
from wolfbot.computer.conversation.replying.from_the_record import verdicts
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.views import grounds, view_of, view_of_a_claim
from wolfbot.computer.conversation.stances import (
    is_against,
    my_choice,
    my_suspect,
    was_against,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.gist import OF_A_CLAIM
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_OF_A_VOTE = ("voted_against", "spared")
_A_CROWD = 3  # voters


def holds_against(mind: Mind, view: View, seat: Seat) -> bool:
    """Whether I have said so."""
    claim, today = mind.memory.claims.get(mind.seat), mind.memory.today
    return is_against(today, mind.seat, seat) or bool(claim and claim.reports.get(seat))


def asks_why_me(mind: Mind, view: View, point: Point) -> bool:
    """`first bob and now me?` is about him, whomever else it names."""
    act, gist = point.act, point.gist
    is_why = act.question in ("why", "case") or (act.verb == "deal" and gist.has("why"))
    is_a_challenge = is_why or (
        act.verb in ("flipped", "cleared", "doubt") and gist.has("question")
    )
    is_of_another = is_why and act.about not in (None, point.speaker) and act.question == "why"
    is_a_plea = act.verb == "doubt" and holds_against(mind, view, point.speaker)
    is_his_case = is_a_challenge and gist.has("me") and not (is_of_another or is_a_plea)
    return is_his_case and was_against(mind.memory.today, mind.seat, point.speaker)


def why_me(mind: Mind, view: View, point: Point) -> list[Remark]:
    is_a_turn = point.act.verb == "flipped" and my_suspect(mind, view) == point.speaker
    owned = [Remark(mind.seat, "owned_change", point.speaker)] if is_a_turn else []
    return [
        *owned,
        *on_his_record(mind, view, point),
        *view_of(mind, view, point.speaker, is_why=True),
    ]


def weigh_a_plea(mind: Mind, view: View, point: Point, accused: Seat) -> list[Remark]:
    me = mind.seat
    is_moved = mind.threat[accused] < mind.own_threat[accused] or accused in mind.belief.honest
    claim = mind.memory.claims.get(accused)
    is_moved &= not (claim and (claim.reports.get(me) or me in rivals_of(mind, accused)))
    if is_moved and my_choice(mind, view) != accused:
        return [Remark(me, "relent", accused)]
    best, *others = grounds(mind, view, accused)
    if accused != point.speaker:
        return [best, *others]
    is_weak = best.topic in WEAK or best.topic in ("crowd", "persuaded")
    stand = Remark(me, "admits_weak" if is_weak else "stands_firm", accused)
    is_new = not any((s.player, s.target) == (me, accused) for s in mind.memory.today.remarks)
    if point.gist.has("on_revenge") and was_against(mind.memory.today, accused, me):
        return [Remark(me, "not_revenge"), stand]
    general = [best, stand] if is_new else [stand, best]
    return [*on_his_record(mind, view, point), *general, *others]


def on_his_record(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Meets what he says of his own claim or votes."""
    me, accused, gist = mind.seat, point.speaker, point.gist
    found = view_of_a_claim(mind, view, accused) if gist.has(*OF_A_CLAIM) else []
    if not gist.has("on_votes", "own_vote"):
        return found
    charge = grounds(mind, view, accused)[0]
    alike = [seat for seat in gist.named if seat != me and _has_voted_alike(mind, seat, accused)]
    found += [Remark(me, "you_first", None, seat) for seat in alike if charge.topic in _OF_A_VOTE]
    caught = [s for s in convicted_by(mind, accused) if s in gist.named or gist.has("own_vote")]
    found += [Remark(me, "may_have_bussed", None, wolf) for wolf in caught]
    for verdict in verdicts(mind).values() if charge.topic == "voted_against" else ():
        if verdict.player == charge.other and len(verdict.voters) >= _A_CROWD:
            found.append(Remark(me, "one_of_many", None, verdict.player, count=len(verdict.voters)))
    return found


def _has_voted_alike(mind: Mind, seat: Seat, accused: Seat) -> bool:
    days = (day for day in mind.memory.past_days if accused in day.votes)
    return seat not in mind.memory.dead and any(
        day.votes.get(seat) == day.votes[accused] for day in days
    )
