"""How a computer defends itself, and accounts for its votes. A wolf does as a villager does."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of
from wolfbot.computer.conversation.replying.claim_grounds import convicted_by
from wolfbot.computer.conversation.replying.from_the_record import (
    has_spoken_up,
    has_turned_on,
    verdicts,
)
from wolfbot.computer.conversation.replying.own_claim import (
    for_my_claim,
    for_my_nights,
    public_role,
)
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.views import (
    grounds,
    my_earlier_vote,
    on_waiting,
    view_of,
    was_too_slow,
    why_against,
    why_i_moved,
)
from wolfbot.computer.conversation.stances import (
    has_taken_a_side,
    my_choice,
    my_stand,
    my_suspect,
    was_against,
)
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.gist import Matter
from wolfbot.engine.talk.topics import REASONS
from wolfbot.engine.view import View

HELD_AGAINST: tuple[Matter, ...] = ("on_haste", "on_votes", "on_turns", "on_silence")


def defences(mind: Mind, view: View, accuser: Seat) -> list[Remark]:
    me, memory, role = mind.seat, mind.memory, public_role(mind)
    options = []
    if (clearer := clearer_of(mind, me)) is not None:
        options.append(Remark(me, "cleared_by", accuser, clearer))
    options += [Remark(me, "told_role", accuser, role=role)] if role else []
    for finder in (seat for seat, claim in memory.claims.items() if claim.reports.get(me)):
        options.append(
            Remark(me, "false_finding" if finder == accuser else "named_falsely", accuser, finder)
        )
    options += [Remark(me, "my_record", accuser, wolf) for wolf in convicted_by(mind, me)]
    is_news = accuser not in memory.opposed and accuser not in memory.backed
    if is_news and my_choice(mind, view) == accuser:
        options.append(Remark(me, "counter", accuser))
    return [*options, Remark(me, "denial", accuser)]


def to_a_charge(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Meets what a person holds against me, or else gives my best defence."""
    options = account(mind, view, point)
    if not point.gist.has("question"):  # my case against a third player is no answer to that
        options = [s for s in options if s.topic not in REASONS or s.target == point.speaker]
    for each in defences(mind, view, point.speaker):
        if each.topic == "told_role":
            options += for_my_claim(mind, point) or [each]
            continue
        if each.topic == "cleared_by" and point.gist.has("on_findings"):
            each = Remark(mind.seat, "may_be_fooled")  # he knows of it, and doubts it
        if each.topic in ("counter", "denial") and point.of_me.has(*HELD_AGAINST):
            options.append(Remark(mind.seat, "how_it_looks"))
        options.append(each)
    return options


def account(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Of whatever the line says that I did. Empty if it touches on nothing of mine."""
    point = replace(point, gist=point.of_me)
    me, memory, gist, suspect = mind.seat, mind.memory, point.gist, my_suspect(mind, view)
    if found := for_my_nights(mind, point):
        return found
    is_my_doing = me in (*gist.called, *gist.named[:1]) or point.act.question is not None
    if gist.has("on_waiting") and is_my_doing and not gist.has("me") and _has_held_back(mind, view):
        is_past = gist.has("on_votes", "on_the_past") and my_stand(mind, view) != ABSTAIN
        return why_no_vote(mind, view) if is_past else on_waiting(mind, view)
    if gist.has("on_teams") and (others := point.living_others(mind)):
        return [Remark(me, "no_ties", None, others[0])]
    if gist.has("on_revenge") and suspect is not None and was_against(memory.today, suspect, me):
        return [Remark(me, "not_revenge")]
    if gist.has("on_turns") and (found := _for_my_turn(mind, view, point)):
        return found
    if (
        gist.has("on_haste")
        and not gist.has("on_the_past")
        and suspect is not None
        and has_taken_a_side(memory.today, me)
    ):
        return [Remark(me, "no_haste", suspect)]
    is_my_vote = gist.has("on_votes", "on_the_past") and (is_my_doing or gist.has("you"))
    if is_my_vote and (found := _for_my_votes(mind, view, point)):
        return found
    if gist.has("on_silence") and suspect is not None and not has_spoken_up(memory.today, me):
        return [Remark(me, "was_listening", suspect)]
    victims = [seat for seat in memory.last_victims if seat in gist.named]
    is_blamed = (is_my_doing or point.act.verb == "accuse") and not gist.has("me", "own_vote")
    if gist.has("on_deaths") and victims and is_blamed and not gist.has("question", "on_lies"):
        return [Remark(me, "framed", None, victims[0])]
    return []


def why_no_vote(mind: Mind, view: View) -> list[Remark]:
    """Of yesterday, unless I am abstaining now."""
    me, memory, stand = mind.seat, mind.memory, my_stand(mind, view)
    vote = memory.past_days[-1].votes.get(me) if memory.day > 1 else None
    is_now = memory.today.votes.get(me) == ABSTAIN or (stand == ABSTAIN and isinstance(vote, int))
    if memory.day <= 1 or is_now:
        return grounds(mind, view, stand)
    return [Remark(me, "yesterday", vote) if isinstance(vote, int) else _for_no_vote(mind)]


def _for_no_vote(mind: Mind) -> Remark:
    missed = was_too_slow(mind, mind.memory.past_days[-1])
    return Remark(mind.seat, "abstained" if missed is None else "too_slow", None, missed)


def _has_held_back(mind: Mind, view: View) -> bool:
    votes = [day.votes.get(mind.seat) for day in mind.memory.past_days[-1:]]
    return ABSTAIN in (my_stand(mind, view), *votes)


def _for_my_turn(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, memory, suspect = mind.seat, mind.memory, my_suspect(mind, view)
    is_past = point.gist.has("on_the_past") or any(s in memory.dead for s in point.gist.named)
    if is_past and any(_has_moved(day, me) for day in memory.past_days[-1:]):
        return [why_i_moved(mind, memory.past_days[-1])]
    is_new = has_turned_on(memory.today, me) or {*point.living_others(mind)} - {suspect}
    has_dropped = is_new and memory.opposed - {suspect, ABSTAIN}
    return [Remark(me, "owned_change", suspect)] if has_dropped and suspect is not None else []


def _has_moved(day: Day, voter: Seat) -> bool:
    return voter in day.first_votes and day.votes.get(voter) != day.first_votes[voter]


def _for_my_votes(mind: Mind, view: View, point: Point) -> list[Remark]:
    me, memory, today, gist = mind.seat, mind.memory, mind.memory.today, point.gist
    named, suspect = subjects_of(mind, point), my_suspect(mind, view)
    named += [point.speaker] if gist.has("me") else []
    if known := [seat for seat in named if have_dealt_with(mind, seat)]:
        return view_of(mind, view, known[0], is_why=True)
    is_past = gist.has("on_the_past")
    if not is_past and has_turned_on(today, me) and suspect is not None:
        return [Remark(me, "owned_change", suspect)]
    if not (gist.has("question") or point.act.question or (is_past and not named)):
        return []
    if not is_past and (living := [seat for seat in named if seat not in memory.dead]):
        return view_of(mind, view, living[0])
    if not is_past and me in today.votes:
        return why_against(mind, view, today.votes[me])
    before = [day.votes.get(me) for day in memory.past_days if day.votes][-1:]
    if before and isinstance(before[0], int):
        return my_earlier_vote(mind, before[0])
    return [_for_no_vote(mind)] if before else []


def subjects_of(mind: Mind, point: Point) -> list[Seat]:
    """Whom I may be asked to account for, the likeliest first. The grammar's choice counts only
    if the line speaks of him to me."""
    about, named = point.act.about, point.of_me.named
    is_borne_out = about in (*named, point.speaker) or not (named or about in point.gist.called)
    seats = (*([about] if is_borne_out else []), *point.asked.named, *named)
    found = [seat for seat in dict.fromkeys(seats) if seat is not None and seat != mind.seat]
    is_sure = about is not None and not point.gist.has("on_votes", "on_the_past")
    if is_sure:
        return found
    convicted = verdicts(mind)
    return sorted(
        found, key=lambda s: (not have_dealt_with(mind, s), s != about, s not in convicted)
    )


def have_dealt_with(mind: Mind, seat: Seat) -> bool:
    """Whether I have been against him, or was there when he was convicted."""
    return seat in mind.memory.opposed or seat in verdicts(mind)
