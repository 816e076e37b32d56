"""What a computer wolf says to a packmate's line that holds no plain plan."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.plotting.day_plans import day_plan
from wolfbot.computer.conversation.plotting.victim import proposal
from wolfbot.computer.conversation.promises import planned_victim
from wolfbot.computer.conversation.replying.claim_grounds import rivals_of
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import STANCES
from wolfbot.engine.talk.gist import OF_A_CLAIM
from wolfbot.engine.view import View

PLANS = (*STANCES, "deal", "agree", "prey", "pose", "claim", "back", "distance", "bus", "unclaim")


def on_the_gist(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    act = point.act
    subjects = [_on_rival_claims, _on_whom_it_names]
    if act.question in ("suspect", "trust"):
        subjects += [_on_the_game, _on_tomorrow]
    elif act.verb not in PLANS or (act.verb == "agree" and act.about is None):
        subjects += [_on_the_game, _on_myself, _on_the_cards, _on_the_rest]
    return next(filter(None, (each(mind, view, point, prey) for each in subjects)), None)


def _on_rival_claims(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    """`which seer is real?`"""
    honest, claims = mind.real.honest, mind.memory.claims
    rivals = [seat for seat in prey if seat in honest and rivals_of(mind, seat)]
    if point.act.verb in PLANS or point.gist.has("the_kill") or not rivals:
        return None
    real = max(rivals, key=honest.__getitem__)
    is_open = point.asked.has("either") or (point.asked.has("who") and point.asked.has("on_claims"))
    is_open &= point.gist.has("on_claims")
    return Remark(mind.seat, "real_finder", real, role=claims[real].role) if is_open else None


def _on_whom_it_names(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    """Supplies the player whom a plan has left open."""
    me, act, gist = mind.seat, point.act, point.gist
    named, is_day = [seat for seat in gist.named if seat in prey], view.public.phase != "night"
    if is_day and named and act.verb == "back" and gist.has("charge"):
        return Remark(me, "will_vote", named[-1])
    if not is_day and named[1:] and point.asked.has("either"):
        return proposal(mind, named)
    if named and act.verb == "prey" and act.target not in prey:  # `eat the witch`
        return Remark(me, "prey_agreed", named[-1])
    if act.verb == "accuse" and gist.has("on_nights") and _leaves_it_to_me(view, point):
        return proposal(mind, [seat for seat in prey if seat not in named] or prey)
    is_a_pact = (act.verb, act.about) == ("deal", None) and gist.has("on_claims", "on_counters")
    return Remark(me, "plan_partly") if is_a_pact else None


def _on_the_game(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    me, act, gist, alive = mind.seat, point.act, point.gist, view.public.alive
    if point.asked.has("on_rules") or act.question == "rules":
        return Remark(me, "plan_rules")
    if gist.has("apology", "farewell") and not gist.has("why"):
        return Remark(me, "plan_forgiven")
    is_of_the_odds = gist.has("the_odds") and not (gist.has("why") or {*gist.named} & {*prey})
    if (act.question == "stakes" or is_of_the_odds) and not _leaves_it_to_me(view, point):
        ours = len(mind.memory.pack.intersection(alive)) + 1
        return Remark(me, "pack_count", count=max(1, len(alive) - 2 * ours), total=len(alive))
    return None


def _leaves_it_to_me(view: View, point: Point) -> bool:
    return view.public.phase == "night" and point.gist.has("the_kill") and point.gist.has("you")


def _on_tomorrow(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    gist = point.gist
    is_asked = gist.has("on_tomorrow", "on_lies") and gist.has("question")
    if view.public.phase != "night" or gist.has("the_kill") or not is_asked:
        return None
    return replace(day_plan(mind, view, prey), topic="lie_low")


def _on_myself(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    me, memory, act, gist = mind.seat, mind.memory, point.act, point.gist
    if gist.has("goodwill") and not gist.has("question"):
        return Remark(me, "plan_pleased")
    if view.public.phase == "night":
        is_my_deed, is_challenged = gist.has("on_votes", "on_turns", "on_waiting"), False
    else:
        is_my_deed = gist.has("why") and me not in memory.today.votes
        is_challenged = point.asked.has("you") and not point.asked.has("me")
    is_my_claim = me in memory.claims and (gist.has(*OF_A_CLAIM) or is_challenged)
    is_of_me = gist.has("you") or me in gist.named or act.listener == me
    if is_of_me and (is_my_deed or (is_my_claim and not {*gist.named} & {*prey})):
        return Remark(me, "for_cover")
    is_of_my_card = act.question == "defence" or (act.question == "role" and not gist.has("long"))
    is_asked = is_of_my_card and point.asked.has("you")
    return Remark(me, "my_card", role=memory.card.role) if is_asked else None


def _on_the_cards(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    """Of the village's. If one has been claimed, the victim that I propose says so."""
    is_of_a_look = point.act.question == "findings" or point.asked.has("on_findings")
    is_of_my_look = is_of_a_look and bool(mind.memory.deeds) and not point.asked.has("me")
    if point.act.question not in ("holder", "role", "findings") and not is_of_my_look:
        return None
    for seat, role in mind.memory.seen_roles.items():
        if seat in prey and role in mind.possible_roles.bluff_shares:
            return Remark(mind.seat, "prey_seen", seat, role=role)
    if is_of_my_look:
        return Remark(mind.seat, "nothing_seen")
    return None if mind.memory.claims.keys() & prey else Remark(mind.seat, "no_read")


def _on_the_rest(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    me, act, gist, asked = mind.seat, point.act, point.gist, point.asked
    named, is_day = [seat for seat in gist.named if seat in prey], view.public.phase != "night"
    if not is_day and act.question is None and asked.has("the_kill") and len(named) == 1:
        return Remark(me, "prey_agreed", named[0])
    if act.verb != "mention":
        return None
    if is_day and named and gist.has("charge", "on_votes"):
        return Remark(me, "will_vote", named[-1])
    if not is_day and gist.has("the_kill") and not (named or gist.has("on_tomorrow")):
        return proposal(mind, prey)
    if not is_day and named == [planned_victim(mind)]:
        return Remark(me, "prey_agreed", named[0])
    if gist.has("question"):
        if gist.has("on_tomorrow", "on_votes", "on_claims") and not gist.has("who", "why"):
            return Remark(me, "your_call")
        if is_day:
            return day_plan(mind, view, prey) if asked.has("me") else None
        is_open = not (gist.has_a_subject or act.role or mind.memory.pack_remarks)
        return proposal(mind, prey) if is_open else None  # most likely about the victim
    if gist.has("me") and gist.has("on_deaths", "on_findings", "on_claims"):
        return Remark(me, "plan_steady")
    if gist.has("you", "on_tomorrow"):
        return Remark(me, "plan_partly")
    return None if is_day else Remark(me, "plan_noted")
