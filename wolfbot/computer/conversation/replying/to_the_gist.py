"""What a computer says when the point of a line is unclear. It goes by what the line touches on,
and by how it stands with the speaker."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import innocents
from wolfbot.computer.conversation.replying.from_the_record import cause_of, holders, votes_on
from wolfbot.computer.conversation.replying.own_conduct import account, to_a_charge
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_pleas import holds_against, weigh_a_plea
from wolfbot.computer.conversation.replying.views import (
    next_suspect,
    on_waiting,
    opinion,
    pick_among,
    view_of,
    view_of_a_claim,
)
from wolfbot.computer.conversation.stances import (
    is_against,
    my_stand,
    my_suspect,
    tally,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.view import View

_A_LIST = 3  # names


def take_up(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Empty if there is nothing to go by."""
    me, speaker, gist = mind.seat, point.speaker, point.gist
    is_to_me = point.act.listener == me
    is_of_me = me in (point.act.about, *gist.named) or (is_to_me and gist.has("you"))
    is_of_me |= is_to_me and point.act.question == "why" and not gist.has("me")
    is_his_case = gist.has("me") or (is_to_me and not gist.named and not gist.has("on_haste"))
    is_pleading = is_his_case and holds_against(mind, view, speaker)
    is_pleading &= gist.has("me") or not is_against(mind.memory.today, speaker, me)
    last = [
        said for said in mind.memory.today.remarks if said.player == me and said.target is not None
    ][-1:]
    if gist.has("on_coming_out") and not (me in gist.called and gist.has("you")):
        return [Remark(me, "when_to_claim")]
    if gist.has("on_causes") and gist.has("question") and not is_of_me:
        dead = (seat for seat in gist.named if seat in mind.memory.dead)
        return cause_of(mind, next(dead, None))
    has_judged_him = gist.has("on_claims", "on_lies") and last and last[0].target == speaker
    if has_judged_him and not gist.has("you") and (found := view_of_a_claim(mind, view, speaker)):
        return found
    if is_pleading and not gist.has("on_waiting"):
        return weigh_a_plea(mind, view, point, speaker)
    if is_of_me and (found := account(mind, view, point)):
        return found
    if gist.has("on_waiting"):
        return on_waiting(mind, view)
    if me in gist.named[:1] and not gist.has("goodwill"):
        return to_a_charge(mind, view, point)
    if found := _on_the_living(mind, view, point):
        return found
    if is_to_me and gist.has("who") and gist.has("you"):
        return opinion(mind, view)
    if is_to_me and gist.has("goodwill", "apology") and gist.called in ((), (me,)):
        return [Remark(me, "obliged")]
    if is_to_me and gist.has("you") and _is_hunted(mind, view, speaker):
        return to_a_charge(mind, view, point)
    if found := _on_the_matter(mind, view, point):
        return found
    is_his_accuser = is_to_me and holds_against(mind, view, speaker)
    if is_his_accuser:
        return weigh_a_plea(mind, view, point, speaker)
    is_the_days_question = my_stand(mind, view) == ABSTAIN and not gist.has("you")
    return on_waiting(mind, view) if is_the_days_question else []


def is_a_goodbye(mind: Mind, view: View, point: Point) -> bool:
    """To me, from one who is about to vote me out."""
    is_sorry = point.gist.has("apology") and _is_hunted(mind, view, point.speaker)
    return (is_sorry or point.gist.has("farewell")) and point.act.verb != "retract"


def _is_hunted(mind: Mind, view: View, speaker: Seat) -> bool:
    me, counts = mind.seat, tally(view)
    return is_against(mind.memory.today, speaker, me) or 1 < counts[me] == max(counts.values())


def _on_the_living(mind: Mind, view: View, point: Point) -> list[Remark]:
    gist, is_why = point.gist, point.act.question == "why"
    named = [seat for seat in gist.named if seat != mind.seat and seat not in mind.memory.dead]
    if gist.has("on_partners") and gist.has("question"):
        return next_suspect(mind, view, named or [my_suspect(mind, view)])
    if (gist.has("either") or len(named) >= _A_LIST) and (found := pick_among(mind, view, named)):
        return found
    for seat in named if gist.has("on_claims", "on_lies", "on_findings") else ():
        if found := view_of_a_claim(mind, view, seat):
            return found
    return view_of(mind, view, named[0], is_why) if named else []


def _on_the_matter(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, memory, gist, speaker = mind.seat, mind.memory, point.gist, point.speaker
    dead = [seat for seat in gist.named if seat in memory.dead]
    if gist.has("on_nights") and gist.has("me") and speaker not in memory.claims:
        return [Remark(me, "claim_it")]
    if gist.has("on_claims", "on_lies", "on_findings", "on_nights"):
        claimers = [speaker] if gist.has("me") else [s for s in reversed(memory.claims) if s != me]
        for seat in claimers:
            if found := view_of_a_claim(mind, view, seat):
                return found
    if point.act.role and gist.has("question") and not gist.has("you"):
        return holders(mind, view, point.act.role)
    if gist.has("on_deaths") and not dead and memory.last_victims:
        causes = cause_of(mind, None)
        if gist.has("question") or causes[0].topic == "not_the_pack":
            return causes
        dead = memory.last_victims
    if dead and not gist.has("question", "on_votes"):
        return (
            [Remark(me, "mourned" if dead[0] in innocents(mind) else "one_down", dead[0])]
            if dead[0] in memory.proven
            else []
        )
    if dead and gist.has("question") and gist.has("on_votes"):
        return [votes_on(mind, view, dead[0])]
    is_asking_of_himself = gist.has("me") and gist.has("you") and gist.has("question")
    return view_of(mind, view, speaker) if is_asking_of_himself else []
