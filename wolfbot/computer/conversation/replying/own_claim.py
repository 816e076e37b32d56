"""How a computer accounts for its own claim and nights. A wolf's account is a villager's."""

from collections.abc import Iterator

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.claim_grounds import (
    failed_findings,
    rivals_of,
    shown_holders,
)
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.gist import OF_A_CLAIM, Gist
from wolfbot.engine.talk.topics import Topic


def public_role(mind: Mind) -> RoleId | None:
    claim = mind.memory.claims.get(mind.seat)
    return mind.memory.shown_roles.get(mind.seat) or (claim.role if claim else None)


def my_nights(mind: Mind, point: Point) -> list[Remark]:
    """What I have to tell as the role that I claim, the latest first. The rest stays secret, or a
    person could learn roles just by asking."""
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims.get(mind.seat)
    if not (claim and claim.reports):
        role = claim.role if claim else None
        if not memory.night_deaths:
            return [Remark(me, "no_night")]
        if role is None or role == memory.book.stock.plain:
            return [Remark(me, "no_findings")]
        return last_moves(mind, role)
    seats, nights = [*claim.reports], point.act.numbers
    if asked := [seat for seat in point.gist.named if seat in seats]:
        seats = asked[::-1]
    elif nights and len(seats) == len(memory.night_deaths):  # one for each night, in order
        seats = seats[max(0, nights[0] - 1) :][:1]
    told = [_finding(mind, claim.role, seat, claim.reports[seat]) for seat in reversed(seats)]
    return told or [Remark(me, "no_findings")]


def _finding(mind: Mind, role: RoleId | None, seat: Seat, is_wolf: bool) -> Remark:
    me, memory = mind.seat, mind.memory
    if role is None or memory.book[role].does("inspects"):
        return Remark(me, "found_guilty" if is_wolf else "found_innocent", seat)
    if seat in failed_findings(mind, me):
        return Remark(me, "finding_doubted", None, seat)
    if not memory.profiles[role].finds:
        return Remark(me, "learnt_by_choosing", None, seat)
    return Remark(me, "saw_at_the_scene" if is_wolf else "saw_elsewhere", None, seat)


def last_moves(mind: Mind, role: RoleId) -> list[Remark]:
    """Those of my last night's work. With a false claim, I tell what its holder might have done."""
    me, memory = mind.seat, mind.memory
    powers = [power for power in memory.book.powers(role) if power.verb]
    if not (aimed := [power for power in powers if power.ability.targets]):
        return [Remark(me, "keeps_target" if powers else "nothing_to_choose", role=role)]
    mine = (said for said in memory.today.remarks if said.player == me)
    moves = [(said.verb, said.group) for said in mine if said.verb][:1]
    if role in memory.card.parts:
        moves = [(deed.verb, deed.targets) for deed in memory.last_deeds if deed.targets]
    elif not moves:
        others = [Seat(s) for s in range(memory.players) if s != me and s not in memory.dead]
        is_hostile = not memory.profiles[role].protects
        others.sort(key=lambda seat: mind.threat[seat] * mind.whims[seat], reverse=is_hostile)
        moves = [(aimed[0].verb, tuple(others[: aimed[0].ability.targets]))]
    topic: Topic = "inconclusive" if role in mind.possible_roles.finders else "my_move"
    told = [Remark(me, topic, group=targets, verb=verb) for verb, targets in moves]
    return told or [Remark(me, "chose_nobody", role=role)]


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
    if gist.has("on_votes") and others and not gist.has("on_lies"):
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
