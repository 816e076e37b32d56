"""What a computer can say when it is asked or accused. Each list has the best answer first."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of, reasons, reasons_for_vote
from wolfbot.computer.conversation.replying.from_the_record import look_up, of_the_dead, stakes_in
from wolfbot.computer.conversation.stances import (
    backed_mates,
    believes,
    has_cleared,
    my_choice,
    my_stand,
    was_against,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Remark
from wolfbot.engine.talk.acts import OF_THE_RECORD, Act
from wolfbot.engine.talk.topics import ACCUSING, BACKING, Topic
from wolfbot.engine.view import View

_NEAR_THE_TOP = 4  # one in so many
_WORTH_NAMING = 0.5  # of my prime suspect's threat


def answer(mind: Mind, view: View, asker: Seat, act: Act) -> list[Remark]:
    if act.question in OF_THE_RECORD - {"case"}:
        return look_up(mind, view, act)
    if act.question == "purpose":
        if not _public_role(mind):
            return [Remark(mind.seat, "bided_time")]
        return [Remark(mind.seat, "why_claimed" if act.about is None else "why_checked")]
    if act.about is not None and act.about != mind.seat:
        return view_of(mind, view, act.about, act.question in ("why", "case"))
    if act.question == "defence" or (act.question != "why" and act.about == mind.seat):
        return [*_proofs(mind, asker), Remark(mind.seat, "not_guilty", asker)]
    match act.question:
        case "findings":
            return _my_findings(mind, act.numbers)
        case "timing" if not _public_role(mind) and my_stand(mind, view) == ABSTAIN:
            return grounds(mind, view, ABSTAIN)  # `why wait?`
        case "timing":
            return [_my_timing(mind)]
        case "abstention":
            return _why_no_vote(mind, view)
        case "plans":
            return [Remark(mind.seat, "keeps_plans")]
        case "role":
            return [_my_role(mind, view)]
        case "why":
            return _why(mind, view, asker)
        case "trust":
            return _whom_i_believe(mind, view)
    return opinion(mind, view)


def opinion(mind: Mind, view: View) -> list[Remark]:
    """Says whom I suspect, and why."""
    if (choice := my_stand(mind, view)) == ABSTAIN and (ranked := _ranked(mind, view)):
        return [Remark(mind.seat, "if_pressed", ranked[0])]
    return grounds(mind, view, choice)


def defences(mind: Mind, view: View, accuser: Seat) -> list[Remark]:
    me, memory, options = mind.seat, mind.memory, _proofs(mind, accuser)
    is_news = accuser not in memory.opposed and accuser not in memory.backed
    if is_news and my_choice(mind, view) == accuser:
        options.append(Remark(me, "counter", accuser))
    return [*options, Remark(me, "denial", accuser)]


def _proofs(mind: Mind, accuser: Seat) -> list[Remark]:
    """Lists the public facts that speak for my innocence."""
    me, memory = mind.seat, mind.memory
    options = []
    if (clearer := clearer_of(mind, me)) is not None:
        options.append(Remark(me, "cleared_by", accuser, clearer))
    if role := _public_role(mind):
        options.append(Remark(me, "told_role", accuser, role=role))
    options += [
        Remark(me, "my_record", accuser, verdict.player)
        for day in memory.past_days
        if (verdict := day.verdict) and memory.proven.get(verdict.player) and me in verdict.voters
    ]
    return options


def view_of(mind: Mind, view: View, target: Seat, is_why: bool = False) -> list[Remark]:
    me, memory, today = mind.seat, mind.memory, mind.memory.today
    last = today.my_last_remark
    has_just_said_so = last and last.topic in ACCUSING and last.target == target
    if target not in memory.dead and (has_just_said_so or _is_against(mind, view, target)):
        return grounds(mind, view, target)
    if is_why and target in (*today.accused_by_me, today.first_votes.get(me)):
        return [Remark(me, "moved_on", target)]
    if is_why and last and last.target == target and last.topic in ("if_pressed", "runner_up"):
        return reasons(mind, view, target)
    days = [day for day in memory.past_days if was_against(day, me, target)] if is_why else []
    if days and days[-1].votes.get(me) == target != days[-1].first_votes.get(me):
        return [Remark(me, "moved_for_votes"), Remark(me, "yesterday", target)]
    if days:
        return [Remark(me, "yesterday", target)]
    if target in memory.dead:
        return [of_the_dead(mind, target)]
    if has_cleared(mind, target):
        result = Remark(me, "found_innocent", target)
        return [Remark(me, "why_checked"), result] if is_why else [result]
    if (clearer := clearer_of(mind, target)) is not None:
        return [Remark(me, "vouch", target, clearer)]
    if believes(mind, target):
        return [Remark(me, "unchallenged", target)]
    return half_suspicion(mind, view, target) or doubts_about(mind, view, target, "no_view")


def doubts_about(mind: Mind, view: View, target: Seat, topic: Topic) -> list[Remark]:
    """Says whom I suspect instead, unless that is a person, who would want it said to his face."""
    stand, plain = my_stand(mind, view), Remark(mind.seat, topic, target)
    talkers = {seat for seat, act in mind.memory.today.heard if act.verb != "claim"}
    if isinstance(stand, str) or stand == mind.seat or talkers & {stand, target}:
        return [plain]
    return [Remark(mind.seat, "prefers_another", target, stand), plain]


def half_suspicion(mind: Mind, view: View, target: Seat) -> list[Remark]:
    """Of a player who is not my choice, but near it."""
    ranked = _ranked(mind, view)
    if target not in ranked[: (len(ranked) + 1) // _NEAR_THE_TOP + 1]:
        return []
    is_waiting = my_stand(mind, view) == ABSTAIN and target == ranked[0]
    return [Remark(mind.seat, "if_pressed" if is_waiting else "runner_up", target)]


def _ranked(mind: Mind, view: View) -> list[Seat]:
    """Those whom I could speak against, the most suspect first."""
    threat, hunch, memory = mind.threat, mind.hunches, mind.memory
    spared = {mind.seat, *backed_mates(mind), *memory.lovers, *memory.backed}
    seats = [s for s in view.public.alive if s not in spared and not has_cleared(mind, s)]
    most = max((threat[seat] for seat in seats), default=0)
    seats = [seat for seat in seats if threat[seat] >= _WORTH_NAMING * most]
    return sorted(seats, key=lambda seat: threat[seat] * hunch[seat], reverse=True)


def _is_against(mind: Mind, view: View, target: Seat) -> bool:
    claim = mind.memory.claims.get(mind.seat)
    choice = my_stand(mind, view)
    return choice == target or (claim is not None and claim.reports.get(target, False))


def _whom_i_believe(mind: Mind, view: View) -> list[Remark]:
    me, honest = mind.seat, mind.belief.honest
    believed = [
        Remark(me, "trust", seat)
        for seat in sorted(honest, key=honest.__getitem__, reverse=True)
        if seat != me and believes(mind, seat) and not _is_against(mind, view, seat)
    ]
    return believed or [Remark(me, "trusts_nobody")]


def _why(mind: Mind, view: View, asker: Seat) -> list[Remark]:
    """Explains what I hold against the asker, or else the last thing that I said or did."""
    me, memory, today = mind.seat, mind.memory, mind.memory.today
    vote, claim, last = today.votes.get(me), memory.claims.get(me), today.my_last_remark
    is_named = claim is not None and claim.reports.get(asker)
    if vote == asker or is_named or (vote is None and asker in today.accused_by_me):
        return grounds(mind, view, asker)
    if last and last.target is not None and last.target not in memory.dead:
        if last.topic in BACKING and last.target in mind.belief.honest:
            return [Remark(me, "unchallenged", last.target)]
        if last.topic in ACCUSING:
            return grounds(mind, view, last.target)
    if last and last.topic == "keeps_role":
        return [_my_role(mind, view)]
    before = memory.past_days[-1].votes.get(me) if memory.past_days else None
    if vote is None and not last and before is not None and not isinstance(before, str):
        return [Remark(me, "yesterday", before)]
    return grounds(mind, view, my_stand(mind, view))


def grounds(mind: Mind, view: View, choice: Choice) -> list[Remark]:
    me = mind.seat
    if choice == PEACE:
        return [Remark(me, "no_wolf")]
    if isinstance(choice, str) or choice == me:
        if not mind.is_last_chance:
            return [Remark(me, "no_case")]
        return [stakes_in(mind, view, "why_wait"), Remark(me, "wait")]
    explain = reasons_for_vote if mind.memory.today.votes.get(me) == choice else reasons
    # That someone else said so is the last answer to "why?".
    return sorted(explain(mind, view, choice), key=lambda each: each.topic == "persuaded")


def _my_role(mind: Mind, view: View) -> Remark:
    """Until I have claimed, the answer depends on my character and not on my card. Otherwise a
    person could learn roles just by asking."""
    if role := _public_role(mind):
        return Remark(mind.seat, "told_role", role=role)
    if mind.character.tells_role and view.public.announced.villagers != 0:
        return Remark(mind.seat, "plain_role", role=mind.memory.book.stock.plain)
    return Remark(mind.seat, "keeps_role")


def _my_findings(mind: Mind, nights: tuple[int, ...]) -> list[Remark]:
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


def _why_no_vote(mind: Mind, view: View) -> list[Remark]:
    """Of yesterday, unless I am abstaining now for the first time."""
    me, past = mind.seat, mind.memory.past_days
    vote, stand = past[-1].votes.get(me) if past else None, my_stand(mind, view)
    if past and not isinstance(vote, int):
        return [Remark(me, "abstained")]
    if isinstance(vote, int) and stand != ABSTAIN:
        return [Remark(me, "yesterday", vote)]
    return grounds(mind, view, stand)


def _my_timing(mind: Mind) -> Remark:
    if mind.seat not in mind.memory.claims:
        return Remark(mind.seat, "bided_time")
    first = next((day for day in mind.memory.past_days if day.votes), mind.memory.today)
    is_early = any((who, act.verb) == (mind.seat, "claim") for who, act in first.heard)
    return Remark(mind.seat, "claimed_early" if is_early else "claimed_late")


def _public_role(mind: Mind) -> RoleId | None:
    claim = mind.memory.claims.get(mind.seat)
    return mind.memory.shown_roles.get(mind.seat) or (claim.role if claim else None)
