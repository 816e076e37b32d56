"""Answers from the public record, and checks what people say against it.

Only what everyone has been told goes in, so a wolf's answer is a villager's.
"""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.stances import (
    believes,
    has_taken_a_side,
    spoken_against,
    tally,
    was_against,
)
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Verdict
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import OF_THE_RECORD, Act
from wolfbot.engine.talk.topics import Topic
from wolfbot.engine.view import View

LOOKED_UP = OF_THE_RECORD - {"case"}  # which asks for an opinion too


def verdicts(mind: Mind) -> dict[Seat, Verdict]:
    """Of the earlier days, by who was convicted."""
    return {day.verdict.player: day.verdict for day in mind.memory.past_days if day.verdict}


def look_up(mind: Mind, view: View, point: Point) -> list[Remark]:
    act, gist = point.act, point.gist
    match act.question:
        case "claims" | "holder" if gist.has("on_counters") and (
            found := _counters(mind, view, point)
        ):
            return found
        case "deaths" if gist.has("on_causes"):
            return cause_of(mind, act.about)
        case "holder":
            return holders(mind, view, act.role)
        case "claims":
            return _claims(mind, view, act.about)
        case "votes":
            return [votes_on(mind, view, act.about)]
        case "ballot" if act.about is not None:
            return _ballots(mind, act.about)
        case "ballot" | "holdouts":
            return [_holdouts(mind, view, act.about)]
        case "clears":
            return _clears(mind, view)
        case "unclaimed":
            group = tuple(seat for seat in view.public.alive if seat not in mind.memory.claims)
            is_news = group and mind.memory.claims
            return (
                [Remark(mind.seat, "unclaimed", group=group)]
                if is_news
                else _claims(mind, view, None)
            )
        case "rules":
            return [Remark(mind.seat, "see_rules")]
        case "deaths":
            return _deaths(mind, act.about)
    return [stakes(mind, view)]


def check(mind: Mind, view: View, act: Act) -> Remark | None:
    """Concedes an argument or rebuts it, if the record settles it."""
    me, memory, target = mind.seat, mind.memory, act.target
    if act.verb == "count":
        return _count(mind, view, sorted(act.numbers))
    if act.verb == "unaware" and act.role in memory.book.roles:
        return Remark(me, "conceded" if memory.book.roles[act.role].secret else "refuted")
    if target is None:
        return None
    if act.verb == "cleared":
        return _clearing(mind, target, act.about)
    if act.verb == "voted" and act.about is not None:
        if any(was_against(day, target, act.about) for day in (*memory.past_days, memory.today)):
            return Remark(me, "conceded")
        # A vote that he moved again is not remembered, so only none at all disproves it.
        has_voted = any(target in day.votes for day in (*memory.past_days, memory.today))
        return None if has_voted else Remark(me, "refuted")
    is_quiet = act.verb == "quiet" and not has_spoken_up(memory.today, target)
    is_so = is_quiet or (act.verb == "flipped" and has_turned(mind, target))
    return Remark(me, "conceded") if is_so else None


def has_spoken_up(day: Day, seat: Seat) -> bool:
    """What he has said only when spoken to does not count."""
    is_unasked = any((said.player, said.asker) == (seat, None) for said in day.remarks)
    return is_unasked or has_taken_a_side(day, seat)


def unheard(mind: Mind, view: View, asker: Seat) -> Remark:
    today, others = mind.memory.today, (s for s in view.public.alive if s not in (mind.seat, asker))
    talkers = {said.player for said in today.remarks} | {speaker for speaker, _ in today.heard}
    group = tuple(seat for seat in others if seat not in talkers)
    return Remark(mind.seat, "unheard" if group else "all_heard", group=group)


def has_turned(mind: Mind, seat: Seat) -> bool:
    """Whether he has changed his claim, or has taken two sides on one day."""
    memory, claim = mind.memory, mind.memory.claims.get(seat)
    is_torn = any(has_turned_on(day, seat) for day in (*memory.past_days, memory.today))
    return is_torn or has_hidden_his_role(mind, seat) or bool(claim and claim.slips)


def has_hidden_his_role(mind: Mind, seat: Seat) -> bool:
    """Whether he said that he was a villager when asked, and has claimed another role since."""
    memory, claim = mind.memory, mind.memory.claims.get(seat)
    remarks = (said for day in (*memory.past_days, memory.today) for said in day.remarks)
    told = {said.role for said in remarks if (said.player, said.topic) == (seat, "plain_role")}
    return claim is not None and bool(told - {claim.role})


def has_turned_on(day: Day, seat: Seat) -> bool:
    sides = {*spoken_against(day, seat), day.votes.get(seat), day.first_votes.get(seat)}
    own = [said for said in day.remarks if said.player == seat]
    sides |= {"abstain" for said in own if said.topic == "wait"}
    backed = (said.target for said in own if said.topic in ("trust", "vouch", "relent"))
    has_dropped = any(each is not None and was_against(day, seat, each) for each in backed)
    return len(sides - {None}) > 1 or has_dropped


def stakes(mind: Mind, view: View) -> Remark:
    return stakes_in(mind, view, "last_chance" if mind.is_last_chance else "can_miss")


def stakes_in(mind: Mind, view: View, topic: Topic) -> Remark:
    wolves, alive = max(1, mind.memory.wolves_left), len(view.public.alive)
    return Remark(mind.seat, topic, count=wolves, total=alive)


def _count(mind: Mind, view: View, numbers: list[int]) -> Remark:
    """Two numbers may be the sides, or the two biggest piles of votes."""
    wolves, alive = max(1, mind.memory.wolves_left), len(view.public.alive)
    if numbers and numbers == sorted(tally(view).values())[-2:]:
        return Remark(mind.seat, "conceded")
    if numbers and numbers != sorted((wolves, alive - wolves)):
        return stakes_in(mind, view, "count_wrong")
    return stakes(mind, view)


def _clearing(mind: Mind, target: Seat, clearer: Seat | None) -> Remark:
    me, memory = mind.seat, mind.memory
    reporters = [s for s, claim in memory.claims.items() if claim.reports.get(target) is False]
    reporters = [seat for seat in reporters if clearer in (None, seat)]
    if any(seat == me or believes(mind, seat) for seat in reporters):
        return Remark(me, "conceded")
    days = (*memory.past_days, memory.today)
    # The line that recalls it is heard as a defence too, so today's word is no proof.
    has_pleaded = clearer is not None and any(
        day.stances.get((clearer, target)) is False for day in days[:-1]
    )
    return Remark(me, "word_only", target) if reporters or has_pleaded else Remark(me, "refuted")


def holders(mind: Mind, view: View, role: RoleId | None) -> list[Remark]:
    me, memory = mind.seat, mind.memory
    if role is None:
        return [Remark(me, "not_on_record")]
    shown = [seat for seat, each in memory.shown_roles.items() if each == role]
    claimed = [seat for seat, claim in memory.claims.items() if claim.role == role]
    if len(rivals := tuple(seat for seat in claimed if seat not in memory.dead)) > 1:
        return [Remark(me, "real_one" if me in rivals else "holders_are", role=role, group=rivals)]
    found = [_claim_of(mind, seat) for seat in dict.fromkeys((*shown, *claimed))]
    is_possible = role in view.public.ruleset.dealable_roles
    if not found and is_possible and not memory.profiles[role].is_claimable:
        return [Remark(me, "not_on_record")]
    return found or [Remark(me, "holder_none" if is_possible else "holder_absent", role=role)]


def _counters(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Whether the claim that is meant, or else the latest, is disputed."""
    memory, act = mind.memory, point.act
    meant = [
        s for s, claim in memory.claims.items() if claim.role and act.role in (None, claim.role)
    ]
    named = [seat for seat in (act.about, act.target, *point.gist.named) if seat in meant]
    for claimer in named[:1] or meant[-1:]:
        role = memory.claims[claimer].role
        disputed = [each for each in holders(mind, view, role) if each.target != claimer]
        is_mine = claimer == mind.seat
        return disputed or [
            Remark(mind.seat, "nobody_disputes" if is_mine else "no_counter", claimer, role=role)
        ]
    return []


def _claims(mind: Mind, view: View, about: Seat | None) -> list[Remark]:
    claims = mind.memory.claims
    for role in mind.possible_roles.finders if about is None else ():
        if (disputed := holders(mind, view, role)[0]).group:
            return [disputed]
    seats = [s for s in reversed(claims) if claims[s].role] if about is None else [about]
    return [_claim_of(mind, seat) for seat in seats] or [Remark(mind.seat, "no_claims")]


def _claim_of(mind: Mind, seat: Seat) -> Remark:
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims.get(seat)
    if seat in memory.dead and seat in memory.shown_roles:
        return Remark(me, "died_as", seat, role=memory.shown_roles[seat])
    if role := memory.shown_roles.get(seat) or (claim.role if claim else None):
        return Remark(me, "told_role" if seat == me else "holder_is", seat, role=role)
    return Remark(me, "keeps_role") if seat == me else Remark(me, "no_claim", seat)


def votes_on(mind: Mind, view: View, about: Seat | None) -> Remark:
    me, memory = mind.seat, mind.memory
    if about is None:
        for choice, count in tally(view).most_common():
            if not isinstance(choice, str):
                return Remark(me, "tally", choice, count=count, total=view.public.needed)
        return Remark(me, "no_votes")
    if (day := _last_day_of_votes_for(mind, about)) is None:
        return Remark(me, "no_votes_on", about)
    voters = tuple(seat for seat, choice in day.votes.items() if choice == about)
    return Remark(me, "voted_by" if day is memory.today else "voted_by_then", about, group=voters)


def _holdouts(mind: Mind, view: View, about: Seat | None) -> Remark:
    """Who did not vote for him, or else who has yet to vote."""
    me, today, alive = mind.seat, mind.memory.today, view.public.alive
    if about is None:
        group = tuple(seat for seat in alive if seat not in today.votes)
        return (
            Remark(me, "yet_to_vote", group=group)
            if today.votes and group
            else votes_on(mind, view, None)
        )
    if (day := _last_day_of_votes_for(mind, about)) is None:
        return Remark(me, "no_votes_on", about)
    group = tuple(seat for seat in alive if seat != about and day.votes.get(seat) != about)
    return Remark(me, "held_out", about, group=group) if group else votes_on(mind, view, about)


def _last_day_of_votes_for(mind: Mind, seat: Seat) -> Day | None:
    days = (mind.memory.today, *reversed(mind.memory.past_days))
    return next((day for day in days if seat in day.votes.values()), None)


def _ballots(mind: Mind, voter: Seat) -> list[Remark]:
    """His vote today, and the one before."""
    me, memory = mind.seat, mind.memory
    days: list[tuple[Day, Topic]] = [(memory.today, "ballot")]
    days += [(day, "ballot_then") for day in memory.past_days[-1:]]
    if voter == me:
        days = [(day, "has_voted" if day is memory.today else "yesterday") for day, _ in days]
    cast = [(topic, day.votes.get(voter)) for day, topic in days]
    return [
        Remark(me, topic, choice) if voter == me else Remark(me, topic, voter, choice)
        for topic, choice in cast
        if isinstance(choice, int)
    ] or [Remark(me, "no_ballot", voter)]


def _clears(mind: Mind, view: View) -> list[Remark]:
    cleared = {
        reporter: tuple(s for s in view.public.alive if claim.reports.get(s) is False)
        for reporter, claim in mind.memory.claims.items()
    }
    return [
        Remark(mind.seat, "clears", reporter, group=group)
        for reporter, group in cleared.items()
        if group
    ] or [Remark(mind.seat, "no_clears")]


def of_the_dead(mind: Mind, seat: Seat) -> Remark:
    shown = mind.memory.dead[seat].shown
    return Remark(mind.seat, "died_as" if shown else "is_dead", seat, role=shown)


def _deaths(mind: Mind, about: Seat | None) -> list[Remark]:
    me, dead = mind.seat, mind.memory.dead
    if about is not None and about not in dead:
        return [Remark(me, "still_alive", about)]
    seats = reversed(dead) if about is None else [about]
    quiet = [Remark(me, "quiet_night")] if about is None and was_quiet(mind) else []
    return [*quiet, *(of_the_dead(mind, seat) for seat in seats)] or [Remark(me, "no_deaths")]


def cause_of(mind: Mind, about: Seat | None) -> list[Remark]:
    """Of his death, or else of how last night went."""
    me, memory = mind.seat, mind.memory
    if about not in memory.dead and was_quiet(mind):
        return [Remark(me, "why_quiet")]
    if len(memory.last_victims) > 1 and about in (None, *memory.last_victims):
        return [Remark(me, "several_deaths")]
    seat = about if about in memory.dead else next(iter(memory.last_victims), None)
    if seat is None or seat in verdicts(mind):
        return _deaths(mind, about)
    if memory.proven.get(seat):
        return [Remark(me, "not_the_pack", seat)]
    if (claim := memory.claims.get(seat)) and claim.role not in (None, memory.book.stock.plain):
        return [Remark(me, "killed_for_claim", seat, role=claim.role)]
    return [Remark(me, "killed_unexplained", seat)]


def was_quiet(mind: Mind) -> bool:
    """Of the last night."""
    return mind.memory.night_deaths[-1:] == [0]
