"""What a computer can say when it is asked. Each list has the best answer first."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.voting import endangered_now
from wolfbot.computer.conversation.replying.claim_grounds import rivals_of
from wolfbot.computer.conversation.replying.from_the_record import (
    LOOKED_UP,
    has_hidden_his_role,
    look_up,
)
from wolfbot.computer.conversation.replying.own_claim import my_timing, public_role
from wolfbot.computer.conversation.replying.own_conduct import (
    account,
    subjects_of,
    to_a_charge,
    why_no_vote,
)
from wolfbot.computer.conversation.replying.own_nights import has_no_new_result, my_nights
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_the_gist import take_up
from wolfbot.computer.conversation.replying.views import (
    grounds,
    has_hinted_at,
    is_my_foe,
    next_suspect,
    opinion,
    pick_among,
    trusted_among,
    view_of,
    view_of_a_claim,
    whom_to_check,
    why_against,
)
from wolfbot.computer.conversation.stances import (
    believes,
    my_stand,
    was_against,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.topics import ACCUSING, BACKING, GUESSES
from wolfbot.engine.view import View

_RETORTS = ("counter", "denial")


def answer(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, act, asker = mind.seat, point.act, point.speaker
    if act.question == "holder" and act.role is None and act.listener == me and public_role(mind):
        return my_nights(mind, point)  # `who are the lovers`, to one who would know
    if act.question in LOOKED_UP:
        return look_up(mind, view, point)
    match act.question:
        case "purpose" if not public_role(mind):
            return [Remark(me, "bided_time")]
        case "purpose":
            return [Remark(me, "why_claimed" if act.about is None else "why_checked")]
        case "suspect":
            return _whom_i_suspect(mind, view, point)
        case "why" | "case":
            return _why(mind, view, point)
        case "trust" if point.gist.has("either") and (
            found := _whom_i_trust_more(mind, view, point)
        ):
            return found
        case "trust" if act.about not in (None, me):
            return _on_another(mind, view, point, act.about)
        case "trust" if act.about is None:
            return _whom_i_believe(mind, view)
        case "findings" if has_no_new_result(mind) and point.gist.has("why"):
            return [Remark(me, "few_results")]
        case "findings":
            return my_nights(mind, point)
        case "timing" if not public_role(mind) and my_stand(mind, view) == ABSTAIN:
            return grounds(mind, view, ABSTAIN)  # `why wait?`
        case "timing":
            return [my_timing(mind)]
        case "abstention" if named := [seat for seat in point.asked.named if seat != me]:
            return view_of(mind, view, named[0], is_why=named[0] in mind.memory.dead)
        case "abstention":
            return why_no_vote(mind, view)
        case "plans":
            return [Remark(me, "keeps_plans")]
        case "role" if point.asked.has("on_lovers"):
            return [Remark(me, "wont_confirm")]
        case "role" if has_hidden_his_role(mind, me):
            return [Remark(me, "hid_role"), _my_role(mind, view)]
        case "role":
            return [_my_role(mind, view)]
    if (
        asker in mind.memory.claims
        and me in mind.memory.claims[asker].named
        and point.gist.has("me")
    ):
        return [_my_role(mind, view)]  # `am i right?`
    if found := account(mind, view, point) if point.of_me.has("on_haste", "on_silence") else []:
        return found
    charge = point if point.gist.has("on_votes") else Point(asker, act)
    best = [each for each in to_a_charge(mind, view, charge) if each.topic not in _RETORTS]
    return [*best, Remark(me, "not_guilty", asker)]


def _whom_i_suspect(mind: Mind, view: View, point: Point) -> list[Remark]:
    gist, about = point.gist, point.act.about
    named = point.living_others(mind)
    if gist.has("on_whom_to_check") and (found := whom_to_check(mind, view)):
        return found
    if point.asked.has("on_nights") and point.asked.has("you") and public_role(mind):
        return my_nights(mind, point)
    if gist.has("on_nights") and not gist.has("who"):  # `any idea what it does?`
        return [Remark(mind.seat, "not_on_record")]
    if gist.has("on_partners") and (found := next_suspect(mind, view, named)):
        return found
    if gist.has("either") and (found := pick_among(mind, view, named)):
        return found
    if about not in (None, mind.seat):
        return view_of(mind, view, about)
    found = opinion(mind, view)
    is_a_guess_at_him = found[0].topic in GUESSES and found[0].target == point.speaker
    return [Remark(mind.seat, "its_you", point.speaker)] if is_a_guess_at_him else found


def _on_another(mind: Mind, view: View, point: Point, seat: Seat) -> list[Remark]:
    gist, is_why = point.gist, point.act.question != "trust"
    claim = mind.memory.claims.get(mind.seat)
    is_reported = claim is not None and seat in claim.reports
    is_my_look = gist.has("on_nights") or (is_why and is_reported and gist.has("on_findings"))
    if gist.has("you") and is_my_look and (found := account(mind, view, point)):
        return found
    if gist.has("on_claims", "on_lies") and not gist.has("on_votes"):
        # `why do you believe her` is of a claim, whoever was named last.
        remarks = reversed(mind.memory.today.remarks)
        judged = [said.target for said in remarks if said.player == mind.seat]
        is_named = seat in mind.memory.claims or len(gist.named) > 1
        for claimer in [seat, *gist.named] if is_named else judged:
            if claimer is not None and (found := view_of_a_claim(mind, view, claimer)):
                return found
    if gist.has("either") and not is_why and (found := pick_among(mind, view, gist.named)):
        return found
    is_of_my_claim = seat in mind.memory.dead and gist.has("on_deaths", "on_findings")
    if is_why and is_of_my_claim and (found := account(mind, view, point)):
        return found
    return view_of(mind, view, seat, is_why)


def _whom_i_trust_more(mind: Mind, view: View, point: Point) -> list[Remark]:
    two = [*point.living_others(mind), point.speaker][:2]
    are_rivals = len(two) > 1 and two[0] in mind.memory.claims and two[1] in rivals_of(mind, two[0])
    return view_of_a_claim(mind, view, two[0]) if are_rivals else trusted_among(mind, view, two)


def _whom_i_believe(mind: Mind, view: View) -> list[Remark]:
    me, honest = mind.seat, mind.belief.honest
    believed = [
        Remark(me, "trust", seat)
        for seat in sorted(honest, key=honest.__getitem__, reverse=True)
        if seat != me and believes(mind, seat) and not is_my_foe(mind, view, seat)
    ]
    disputed = [seat for seat in honest if seat != me and rivals_of(mind, seat)]
    views = (said for seat in disputed for said in view_of_a_claim(mind, view, seat))
    return [*views] or believed or [Remark(me, "trusts_nobody")]


def _why(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Explains what the line touches on, or else the last thing that I said or did."""
    me, memory, today, asker = mind.seat, mind.memory, mind.memory.today, point.speaker
    gist, about, last = point.gist, point.act.about, today.my_last_remark
    is_of_my_doing = point.of_me.has("on_turns", "on_picks", "on_survival", "on_timing")
    if is_of_my_doing and gist.has("you") and (found := account(mind, view, point)):
        return found
    if about is not None and about != me and (subjects := subjects_of(mind, point)):
        return _on_another(mind, view, point, subjects[0])
    if point.asked.has("who") and not point.asked.has_a_subject:  # `then who, and why?`
        return opinion(mind, view)
    if about == me and not point.living_others(mind):
        return account(mind, view, point) or to_a_charge(mind, view, point)
    if gist.has("me") and not gist.named and has_hinted_at(mind, asker):
        return view_of(mind, view, asker, is_why=True)
    if gist.has_a_subject and (found := take_up(mind, view, point)):
        return found
    vote, claim = today.votes.get(me), memory.claims.get(me)
    is_named = claim is not None and claim.reports.get(asker)
    if gist.has("me") and was_against(today, me, asker):
        return view_of(mind, view, asker, is_why=True)
    if vote == asker or is_named or (vote is None and asker in today.accused_by_me):
        return why_against(mind, view, asker)
    if last and last.target is not None and last.target not in memory.dead:
        if last.topic in BACKING and last.target in mind.belief.honest:
            return [Remark(me, "unchallenged", last.target)]
        if last.topic in ACCUSING:
            return why_against(mind, view, last.target)
    if last and last.topic == "keeps_role":
        return [_my_role(mind, view)]
    before = memory.past_days[-1].votes.get(me) if memory.past_days else None
    if vote is None and not last and before is not None and not isinstance(before, str):
        return [Remark(me, "yesterday", before)]
    return why_against(mind, view, my_stand(mind, view))


def _my_role(mind: Mind, view: View) -> Remark:
    """Until I have claimed, the answer depends on my character and not on my card. Otherwise a
    person could learn roles just by asking."""
    if role := public_role(mind):
        return Remark(mind.seat, "told_role", role=role)
    claims = mind.memory.claims.values()
    if any(mind.seat in claim.named and not claim.reports[mind.seat] for claim in claims):
        return Remark(mind.seat, "wont_confirm")
    is_cornered = mind.seat in endangered_now(view) or any(c.reports.get(mind.seat) for c in claims)
    if (mind.character.tells_role or is_cornered) and view.public.announced.villagers != 0:
        return Remark(mind.seat, "plain_role", role=mind.memory.book.stock.plain)
    return Remark(mind.seat, "keeps_role")
