"""How a computer accounts for its own claim. A wolf's account is a villager's."""

from collections.abc import Iterator

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.claim_grounds import (
    failed_findings,
    rivals_of,
    shown_holders,
)
from wolfbot.computer.conversation.replying.own_nights import my_nights
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.engine.cards import RoleId
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.gist import OF_A_CLAIM, Gist


def public_role(mind: Mind) -> RoleId | None:
    claim = mind.memory.claims.get(mind.seat)
    return mind.memory.shown_roles.get(mind.seat) or (claim.role if claim else None)


def my_timing(mind: Mind) -> Remark:
    me, memory = mind.seat, mind.memory
    if me not in memory.claims:
        return Remark(me, "bided_time")
    if memory.claims[me].occasion.under_fire:
        return Remark(me, "had_to_claim", role=memory.claims[me].role)
    first = next((day for day in memory.past_days if day.votes), memory.today)
    is_early = any((who, act.verb) == (me, "claim") for who, act in first.heard)
    return Remark(me, "claimed_early" if is_early else "claimed_late")


def for_my_nights(mind: Mind, point: Point) -> list[Remark]:
    """A line may speak of my claim only in passing, so it must doubt it or ask about it."""
    me, gist, claim = mind.seat, point.gist, mind.memory.claims.get(mind.seat)
    if claim is None:
        return []
    picked = gist.named or ((point.speaker,) if gist.has("me") else claim.reports)
    if gist.has("on_picks") and claim.reports.keys() & picked and not failed_findings(mind, me):
        return [Remark(me, "why_checked")]
    if gist.has("on_survival") and gist.has("you"):
        return [Remark(me, "left_alive")]
    if gist.has("on_timing") and gist.has("question") and gist.has("you"):
        return [my_timing(mind)]
    if not gist.has("on_nights", *OF_A_CLAIM):
        return []
    others = point.living_others(mind)
    is_of_my_vote = gist.has("on_votes") and (others or point.asked.has("why"))
    if is_of_my_vote and not gist.has("on_lies"):
        return []
    is_hostile = gist.has("on_lies") or point.act.verb in ("accuse", "doubt", "motive")
    is_reported = any(seat in claim.reports for seat in gist.named)
    is_a_request = gist.has("question") or (gist.has("you") and not gist.has("on_deaths", "charge"))
    if is_a_request and gist.has("on_nights", "on_findings") and not is_hostile:
        is_why = gist.has("why") or point.act.question == "why"
        if gist.has("on_deaths") and not (is_why or gist.has("on_nights")):
            return for_my_claim(mind, point)
        if not is_why and (me in gist.called or point.act.listener == me):
            return my_nights(mind, point)
        if is_why and gist.has("on_nights") and gist.has("you") and not claim.reports:
            return [Remark(me, "why_chose")]
    if gist.has("on_findings") and not claim.reports and claim.role in mind.possible_roles.finders:
        return my_nights(mind, point)
    is_mine = is_hostile and not (others and gist.has("question"))
    is_put = me in gist.called or gist.has("question", "you")
    is_mine |= gist.has("on_nights", "on_findings") and is_put and (is_reported or not others)
    is_asked = gist.has("on_claims") and gist.has("question") and gist.has("you")
    is_mine |= is_asked and not (gist.named or gist.has("me"))
    return for_my_claim(mind, point) if is_mine else []


def for_my_claim(mind: Mind, point: Point) -> list[Remark]:
    """If the record disproves it, I have nothing else to answer."""
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims.get(mind.seat)
    if claim is None or claim.role is None or claim.role == memory.book.stock.plain:
        return []
    if memory.profiles[claim.role].lies or memory.is_wolf_role(claim.role):
        return []
    said = [Remark(me, "finding_doubted", None, seat) for seat in failed_findings(mind, me)]
    said += [Remark(me, "second_holder", None, seat) for seat in shown_holders(mind, me)]
    said = said or [*_claim_points(mind, point.of_me, claim.role)]
    if point.speaker in rivals_of(mind, me):
        said = [Remark(me, "one_of_us") if s.topic == "real_one" else s for s in said]
    return [replace(each, role=claim.role) for each in said]


def _claim_points(mind: Mind, gist: Gist, role: RoleId) -> Iterator[Remark]:
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims[mind.seat]
    for seat in claim.reports if gist.has("on_findings") and gist.has("on_deaths") else ():
        if seat in memory.dead and memory.dead[seat].how == "night":
            yield Remark(me, "checked_the_dead", None, seat)
    if claim.occasion.under_fire and gist.has("on_timing"):
        yield Remark(me, "had_to_claim")
    is_inferred = claim.reports and not memory.book[role].does("inspects")
    if gist.has("on_findings", "on_nights") and gist.has("question") and is_inferred:
        yield Remark(me, "deduced")
    elif gist.has("on_nights") and memory.night_deaths:
        yield Remark(me, "my_nights")
    if rivals := rivals_of(mind, me):
        yield Remark(me, "real_one")
    if memory.profiles[role].seems_wolf and any(c.reports.get(me) for c in memory.claims.values()):
        yield Remark(me, "only_seem")
    if gist.has("on_findings") and any(seat not in memory.dead for seat in claim.reports):
        yield Remark(me, "testable")
    if not rivals:
        yield Remark(me, "nobody_disputes")
