"""How a computer accounts for its own claim and votes. A wolf's account is a villager's."""

from collections.abc import Iterator

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of
from wolfbot.computer.conversation.replying.claim_grounds import (
    convicted_by,
    failed_findings,
    rivals_of,
    shown_holders,
)
from wolfbot.computer.conversation.replying.from_the_record import has_spoken_up, has_turned_on
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.views import (
    grounds,
    my_earlier_vote,
    on_waiting,
    view_of,
    why_against,
)
from wolfbot.computer.conversation.stances import (
    has_taken_a_side,
    my_choice,
    my_stand,
    my_suspect,
    was_against,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.gist import Gist
from wolfbot.engine.view import View


def defences(mind: Mind, view: View, accuser: Seat) -> list[Remark]:
    me, memory, options = mind.seat, mind.memory, proofs(mind, accuser)
    is_news = accuser not in memory.opposed and accuser not in memory.backed
    if is_news and my_choice(mind, view) == accuser:
        options.append(Remark(me, "counter", accuser))
    return [*options, Remark(me, "denial", accuser)]


def proofs(mind: Mind, accuser: Seat) -> list[Remark]:
    """Lists the public facts that speak for my innocence."""
    me, clearer, role = mind.seat, clearer_of(mind, mind.seat), public_role(mind)
    options = [] if clearer is None else [Remark(me, "cleared_by", accuser, clearer)]
    options += [Remark(me, "told_role", accuser, role=role)] if role else []
    return [*options, *(Remark(me, "my_record", accuser, s) for s in convicted_by(mind, me))]


def to_a_charge(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Meets what a person holds against me, or else gives my best defence."""
    options = account(mind, view, point)
    for each in defences(mind, view, point.speaker):
        options += (
            (_for_my_claim(mind, point.gist) or [each]) if each.topic == "told_role" else [each]
        )
    return options


def account(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Of whatever the line says that I did. Empty if it touches on nothing of mine."""
    me, memory, gist, suspect = mind.seat, mind.memory, point.gist, my_suspect(mind, view)
    if found := _for_my_nights(mind, point):
        return found
    is_my_doing = me in (*gist.called, *gist.named[:1]) or point.act.question is not None
    if gist.has("on_waiting") and is_my_doing and not gist.has("me") and _has_held_back(mind, view):
        is_past = gist.has("on_votes") and my_stand(mind, view) != ABSTAIN
        return why_no_vote(mind, view) if is_past else on_waiting(mind, view)
    if gist.has("on_haste") and suspect is not None and has_taken_a_side(memory.today, me):
        return [Remark(me, "no_haste", suspect)]
    if gist.has("on_votes") and (found := _for_my_votes(mind, view, point)):
        return found
    if gist.has("on_silence") and suspect is not None and not has_spoken_up(memory.today, me):
        return [Remark(me, "was_listening", suspect)]
    victims = [seat for seat in memory.last_victims if seat in gist.named or not gist.named]
    if gist.has("on_deaths") and victims and is_my_doing and not gist.has("question", "on_lies"):
        return [Remark(me, "framed", None, victims[0])]
    return []


def why_no_vote(mind: Mind, view: View) -> list[Remark]:
    """Of yesterday, unless I am abstaining now."""
    me, memory, stand = mind.seat, mind.memory, my_stand(mind, view)
    vote = memory.past_days[-1].votes.get(me) if memory.day > 1 else None
    is_now = memory.today.votes.get(me) == ABSTAIN or (stand == ABSTAIN and isinstance(vote, int))
    if memory.day <= 1 or is_now:
        return grounds(mind, view, stand)
    return [Remark(me, "yesterday", vote) if isinstance(vote, int) else Remark(me, "abstained")]


def my_findings(mind: Mind, nights: tuple[int, ...]) -> list[Remark]:
    """Repeats the findings that I have claimed, the latest first. The rest stay secret, or a person
    could learn roles just by asking."""
    me, claim = mind.seat, mind.memory.claims.get(mind.seat)
    if not mind.memory.night_deaths and not (claim and claim.reports):
        return [Remark(me, "no_night")]
    if claim is None or (claim.role == mind.memory.book.stock.plain and not claim.reports):
        return [Remark(me, "no_findings")]
    if not claim.reports:
        is_a_finder = claim.role in mind.possible_roles.finders
        return [Remark(me, "no_findings" if is_a_finder else "keeps_target", role=claim.role)]
    told = [
        Remark(me, "found_guilty" if is_wolf else "found_innocent", seat)
        for seat, is_wolf in claim.reports.items()
    ]
    if nights and len(told) == len(mind.memory.night_deaths):  # one for each night, in order
        return told[max(0, nights[0] - 1) :][:1] or [Remark(me, "no_findings")]
    return told[::-1]


def what_i_saw(mind: Mind, point: Point) -> list[Remark]:
    """Of a player on whom I have reported, if my role sees no cards."""
    claim = mind.memory.claims.get(mind.seat)
    if claim is None or claim.role is None or mind.memory.book[claim.role].does("inspects"):
        return []
    asked = [seat for seat in point.gist.named if seat in claim.reports]
    return [
        Remark(
            mind.seat, "saw_at_the_scene" if claim.reports[seat] else "saw_elsewhere", None, seat
        )
        for seat in asked
        if seat not in failed_findings(mind, mind.seat)
    ]


def public_role(mind: Mind) -> RoleId | None:
    claim = mind.memory.claims.get(mind.seat)
    return mind.memory.shown_roles.get(mind.seat) or (claim.role if claim else None)


def _has_held_back(mind: Mind, view: View) -> bool:
    votes = [day.votes.get(mind.seat) for day in mind.memory.past_days[-1:]]
    return ABSTAIN in (my_stand(mind, view), *votes)


def _for_my_nights(mind: Mind, point: Point) -> list[Remark]:
    """A line may speak of my claim only in passing, so it must doubt it or ask about it."""
    me, gist, claim = mind.seat, point.gist, mind.memory.claims.get(mind.seat)
    if claim is None or not gist.has("on_nights", "on_findings", "on_claims", "on_lies"):
        return []
    others = point.living_others(mind)
    is_hostile = gist.has("on_lies") or point.act.verb in ("accuse", "doubt", "motive")
    is_reported = any(seat in claim.reports for seat in gist.named)
    if gist.has("on_votes") and others and not gist.has("on_lies"):
        return []
    if gist.has("question") and gist.has("on_nights", "on_findings") and not is_hostile:
        is_why = gist.has("why") or point.act.question == "why"
        if not gist.has("why") and (found := what_i_saw(mind, point)):
            return found
        if gist.has("on_deaths") and not (is_why or gist.has("on_nights")):
            return _for_my_claim(mind, gist)
        if gist.has("why") and is_reported and not failed_findings(mind, me):
            return [Remark(me, "why_checked")]
        if me in gist.called and not (is_why or is_reported):
            return my_findings(mind, ())
    if gist.has("on_findings") and not claim.reports and claim.role in mind.possible_roles.finders:
        return my_findings(mind, ())
    is_mine = is_hostile and not (others and gist.has("question"))
    is_put = me in gist.called or gist.has("question", "you")
    is_mine |= gist.has("on_nights", "on_findings") and is_put and (is_reported or not others)
    return _for_my_claim(mind, gist) if is_mine else []


def _for_my_claim(mind: Mind, gist: Gist) -> list[Remark]:
    claim = mind.memory.claims.get(mind.seat)
    if claim is None or claim.role is None or claim.role == mind.memory.book.stock.plain:
        return []
    if mind.memory.profiles[claim.role].lies or mind.memory.is_wolf_role(claim.role):
        return []
    return [replace(each, role=claim.role) for each in _claim_points(mind, gist, claim.role)]


def _claim_points(mind: Mind, gist: Gist, role: RoleId) -> Iterator[Remark]:
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims[mind.seat]
    for seat in failed_findings(mind, me):
        yield Remark(me, "finding_doubted", None, seat)
    for seat in shown_holders(mind, me):
        yield Remark(me, "second_holder", None, seat)
    for seat in claim.reports if gist.has("on_findings") and gist.has("on_deaths") else ():
        if seat in memory.dead and memory.dead[seat].how == "night":
            yield Remark(me, "checked_the_dead", None, seat)
    is_inferred = claim.reports and not memory.book[role].does("inspects")
    if gist.has("on_findings", "on_nights") and gist.has("question") and is_inferred:
        yield Remark(me, "deduced")
    elif gist.has("on_nights") and memory.night_deaths:
        yield Remark(me, "my_nights")
    is_testable = any(seat not in memory.dead for seat in claim.reports)
    if rivals := rivals_of(mind, me):
        yield Remark(me, "real_one")
    if is_testable and gist.has("on_findings"):
        yield Remark(me, "testable")
    if claim.occasion.under_fire and gist.has("on_claims") and not gist.has("question"):
        yield Remark(me, "had_to_claim")
    if not (rivals or shown_holders(mind, me)):
        yield Remark(me, "nobody_disputes")


def _for_my_votes(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, memory, today = mind.seat, mind.memory, mind.memory.today
    days, suspect = (*memory.past_days, today), my_suspect(mind, view)
    named = [seat for seat in (point.act.about, *point.gist.named) if seat not in (None, me)]
    named += [point.speaker] if point.gist.has("me") else []
    for seat in named:
        if seat in convicted_by(mind, me):
            return [Remark(me, "my_record", point.speaker, seat)]
        if seat in memory.dead and memory.proven.get(seat):
            return [Remark(me, "misjudged", None, seat)]
        if seat is not None and any(was_against(day, me, seat) for day in days):
            return view_of(mind, view, seat, is_why=True)
    if has_turned_on(today, me) and suspect is not None:
        return [Remark(me, "owned_change", suspect)]
    if named and not point.gist.has("question"):
        return []
    if me in today.votes:
        return why_against(mind, view, today.votes[me])
    before = [day.votes.get(me) for day in memory.past_days if day.votes][-1:]
    if before and isinstance(before[0], int):
        return my_earlier_vote(mind, before[0])
    return [Remark(me, "abstained")] if before else []
