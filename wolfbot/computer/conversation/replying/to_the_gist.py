"""What a computer says when the point of a line is unclear. It goes by what the line touches on,
and by how it stands with the speaker."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.voting import endangered_now
from wolfbot.computer.conversation.reasons import innocents
from wolfbot.computer.conversation.replying.from_the_record import (
    cause_of,
    holders,
    stakes,
    unheard,
    votes_on,
    was_quiet,
)
from wolfbot.computer.conversation.replying.own_conduct import HELD_AGAINST, account, to_a_charge
from wolfbot.computer.conversation.replying.own_nights import my_nights
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_pleas import holds_against, weigh_a_plea
from wolfbot.computer.conversation.replying.views import (
    next_suspect,
    on_waiting,
    opinion,
    pick_among,
    to_a_case,
    view_of,
    view_of_a_claim,
    whom_to_check,
)
from wolfbot.computer.conversation.stances import (
    is_against,
    tally,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.gist import OF_A_CLAIM
from wolfbot.engine.view import View

_A_LIST = 3  # names


def take_up(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Empty if there is nothing to go by."""
    subjects = (
        *(_on_the_two_of_us, _on_the_game, _on_the_speaker, _on_myself, _on_the_living),
        *(_on_how_we_stand, _on_the_claims, _on_the_dead, _on_the_day),
    )
    for subject in subjects:
        if found := subject(mind, view, point):
            return found
    return []


def is_a_goodbye(mind: Mind, view: View, point: Point) -> bool:
    """To me, from one who is about to vote me out."""
    votes = mind.memory.today.votes
    is_doomed = votes.get(point.speaker) == mind.seat or mind.seat in endangered_now(view)
    is_doomed &= mind.memory.today.leanings.get(point.speaker) in (None, mind.seat)
    is_to_me = mind.seat in (point.gist.called or (mind.seat,))
    is_sorry = point.gist.has("apology") and is_doomed and is_to_me
    is_parting = point.gist.has("farewell") and point.speaker not in endangered_now(view)
    return (is_sorry or is_parting) and point.act.verb != "retract"


def _is_hunted(mind: Mind, view: View, speaker: Seat) -> bool:
    me, counts = mind.seat, tally(view)
    is_named = any(claim.reports.get(me) for claim in mind.memory.claims.values())
    return (
        is_named
        or is_against(mind.memory.today, speaker, me)
        or 1 < counts[me] == max(counts.values())
    )


def _on_the_two_of_us(mind: Mind, view: View, point: Point) -> list[Remark]:
    """A question about my nights, or a kind word with nothing else in it."""
    me, gist, asked = mind.seat, point.gist, point.asked
    if point.act.listener != me and me not in gist.called:
        return []
    if asked.has("on_nights") and not asked.has("why", "on_tonight", "on_lies"):
        return my_nights(mind, point) if asked.has("you") or me in mind.memory.claims else []
    if asked.has("you") and asked.has("the_kill") and not asked.has_a_subject:  # `not tonight?`
        return [Remark(me, "keeps_plans")]
    is_kind = gist.has("goodwill") and not gist.has("question", "on_lies")
    is_kind &= not point.living_others(mind)
    return [Remark(me, "obliged")] if is_kind else []


def _on_the_game(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, gist = mind.seat, point.gist
    if (
        gist.has("on_coming_out")
        and not gist.has("on_tonight")
        and not (me in gist.called and gist.has("you"))
    ):
        return [Remark(me, "when_to_claim")]
    if gist.has("on_whom_to_check"):
        return whom_to_check(mind, view)
    if gist.has("on_lovers") and not gist.has("you", "on_causes", "who"):
        return [Remark(me, "several_deaths" if mind.memory.last_victims[1:] else "two_for_one")]
    if point.asked.has("on_silence") and point.asked.has("who") and not point.asked.named:
        return [unheard(mind, view, point.speaker)]
    is_to_one_who_can = me in gist.called and me in mind.memory.claims
    if gist.has("on_tonight") and me in mind.memory.claims and point.act.listener == me:
        advice = [Remark(me, "advice_taken", seat) for seat in point.living_others(mind)[:1]]
        return advice or [Remark(me, "keeps_plans")]
    if gist.has("on_tonight") and (point.act.role or (gist.has("me") and not gist.named)):
        return [Remark(me, "advice_noted")]
    is_of_anothers_night = gist.has("on_nights") and not (
        is_to_one_who_can or me in gist.named or gist.has("me")
    )
    if gist.has("on_causes") and gist.has("question") and not gist.has("you"):
        return cause_of(mind, next((s for s in gist.named if s in mind.memory.dead), None))
    if is_of_anothers_night and was_quiet(mind) and gist.has("on_deaths"):
        return cause_of(mind, None)
    is_asked = is_of_anothers_night and gist.has("question")
    is_asked &= mind.memory.dead.keys().isdisjoint(gist.named)
    return holders(mind, view, point.act.role) if is_asked else []


def _on_the_speaker(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, today, speaker, gist = mind.seat, mind.memory.today, point.speaker, point.gist
    judged = [s.target for s in today.remarks if s.player == me and s.target is not None]
    is_of_his_claim = gist.has("on_claims", "on_lies") and judged[-1:] == [speaker]
    is_of_mine = me in mind.memory.claims and me in (*gist.named, *gist.called)
    is_of_his_claim &= gist.has("me") or not is_of_mine
    if is_of_his_claim and not gist.has("you") and (found := view_of_a_claim(mind, view, speaker)):
        return found
    is_a_retort = point.act.listener == me and not (
        gist.named or gist.has("on_haste", "on_nights", "on_claims")
    )
    is_a_plea = gist.has("me") or (is_a_retort and not is_against(today, speaker, me))
    if is_a_plea and holds_against(mind, view, speaker) and not gist.has("on_waiting"):
        return weigh_a_plea(mind, view, point, speaker)
    return []


def _on_myself(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, act, gist = mind.seat, point.act, point.gist
    is_of_nobody_else = not gist.has("me") and (act.question == "why" or not gist.named)
    is_of_the_listener = act.listener == me and (gist.has("you") or is_of_nobody_else)
    if (is_of_the_listener or me in (act.about, *gist.named)) and (
        found := account(mind, view, point)
    ):
        return found
    if gist.has("on_waiting") and not (gist.has("on_votes") and point.living_others(mind)):
        return on_waiting(mind, view)
    if (
        is_of_the_listener
        and gist.has("why")
        and gist.has("on_claims")
        and me in mind.memory.claims
        and not gist.named
    ):
        return [Remark(me, "why_claimed")]
    is_a_charge = (
        me in gist.named[:1] and gist.has("charge", "on_lies") and not gist.has("question")
    )
    return to_a_charge(mind, view, point) if is_a_charge else []


def _on_the_living(mind: Mind, view: View, point: Point) -> list[Remark]:
    gist, named = point.gist, point.living_others(mind)
    if gist.has("on_partners") and gist.has("question"):
        return next_suspect(mind, view, named)
    if gist.has("either") and gist.has("me") and len(named) == 1:
        named = [*named, point.speaker]
    is_a_list = len(named) >= _A_LIST and not gist.has("on_votes", "on_haste", "why")
    if (gist.has("either") or is_a_list) and (found := pick_among(mind, view, named)):
        return found
    for seat in named if gist.has(*OF_A_CLAIM) else ():
        if found := view_of_a_claim(mind, view, seat):
            return found
    subject = _subject_among(mind, point, named)
    found = [] if subject is None else view_of(mind, view, subject, point.act.question == "why")
    is_a_case = gist.has("on_haste", "on_votes", "on_silence", "charge") and not gist.has(
        "question"
    )
    return [*map(to_a_case, found)] if is_a_case else found


def _subject_among(mind: Mind, point: Point, named: list[Seat]) -> Seat | None:
    """Whom he asks about, or else whom one of us is against. In a line that is said to me, anyone
    else is most likely named in passing."""
    today, asked = mind.memory.today, [seat for seat in point.asked.named if seat in named]
    at_issue = [s for who in (point.speaker, mind.seat) for s in named if is_against(today, who, s)]
    is_in_passing = mind.seat in point.gist.called and point.gist.has("long", "me")
    return next(iter((*asked, *at_issue, *([] if is_in_passing else named))), None)


def _on_how_we_stand(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, gist = mind.seat, point.gist
    if point.act.listener != me and me not in gist.called:
        return []
    if gist.has("who") and gist.has("you"):
        return opinion(mind, view)
    if gist.has("goodwill", "apology") and (me in gist.called or not gist.called):
        return [Remark(me, "obliged" if gist.has("goodwill") else "forgiven")]
    is_hostile = point.of_me.has("charge", "on_lies") and not gist.has("me")
    if gist.called[1:]:  # a call to several is seldom a charge
        return []
    if gist.has("you") and (is_hostile or _is_hunted(mind, view, point.speaker)):
        return to_a_charge(mind, view, point)
    is_of_my_conduct = point.of_me.has("you") and (
        point.of_me.has("on_deaths", *HELD_AGAINST) or (gist.has("charge") and not gist.named)
    )
    return [Remark(me, "how_it_looks")] if is_of_my_conduct and not gist.has("question") else []


def _on_the_claims(mind: Mind, view: View, point: Point) -> list[Remark]:
    claims, gist, speaker = mind.memory.claims, point.gist, point.speaker
    if gist.has("on_nights") and gist.has("me") and not (speaker in claims or gist.has("you")):
        return [Remark(mind.seat, "claim_it")]
    claimers = [speaker] if gist.has("me") else [s for s in reversed(claims) if s != mind.seat]
    is_of_another = gist.named and not gist.has("me")
    claimers = [] if is_of_another or (mind.seat in gist.called and gist.has("you")) else claimers
    for seat in claimers if gist.has(*OF_A_CLAIM, "on_nights") else ():
        if found := view_of_a_claim(mind, view, seat):
            return found
    is_of_a_role = point.act.role and gist.has("question") and not gist.has("you", "on_deaths")
    is_of_the_dead = mind.memory.dead.keys() & gist.named
    return holders(mind, view, point.act.role) if is_of_a_role and not is_of_the_dead else []


def _on_the_dead(mind: Mind, view: View, point: Point) -> list[Remark]:
    memory, gist = mind.memory, point.gist
    dead = [seat for seat in gist.named if seat in memory.dead]
    if gist.has("on_deaths") and not dead and (dead := memory.last_victims):
        causes = cause_of(mind, None)
        if gist.has("question") or causes[0].topic in ("not_the_pack", "several_deaths"):
            return causes
    if gist.has("on_deaths", "on_causes") and not dead and was_quiet(mind):
        return [Remark(mind.seat, "quiet_night")]
    if dead and gist.has("question") and gist.has("on_votes"):
        return [votes_on(mind, view, dead[0])]
    if not dead or gist.has("on_votes") or point.living_others(mind) or gist.called[1:]:
        return []
    if memory.proven.get(dead[0]) is not None and dead[0] not in innocents(mind):
        return [Remark(mind.seat, "one_down", dead[0])]
    if gist.has("on_lovers", "on_nights") and memory.last_victims[1:]:
        return [Remark(mind.seat, "plausible", dead[0])]
    is_a_theory = gist.has("long", "question") or dead[0] not in memory.proven
    if is_a_theory and not gist.has("on_deaths", "on_nights", "on_causes", "me"):
        return []  # he is only named in passing
    return [Remark(mind.seat, "plausible" if is_a_theory else "mourned", dead[0])]


def _on_the_day(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Whatever it was, it is most likely about what is at issue between us."""
    gist, speaker = point.gist, point.speaker
    if gist.has("farewell") and speaker in endangered_now(view):
        return [Remark(mind.seat, "obliged")]
    if gist.has("apology") and not gist.has("question"):
        return [Remark(mind.seat, "forgiven")]
    if gist.has("me") and gist.has("you") and gist.has("question"):
        return view_of(mind, view, speaker)
    is_put_to_me = point.act.listener == mind.seat
    if is_put_to_me and holds_against(mind, view, speaker):
        return weigh_a_plea(mind, view, point, speaker)
    if gist.has("the_odds"):
        return [stakes(mind, view)]
    is_asked_at_bay = is_put_to_me and gist.has("question") and tally(view)[mind.seat] > 1
    return [Remark(mind.seat, "not_guilty", speaker)] if is_asked_at_bay else []
