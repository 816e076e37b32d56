"""A computer wolf plans with a person in its pack. The person has the last word."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.victim_choice import choose_victim, victim_worths
from wolfbot.computer.conversation.replying.from_the_record import LOOKED_UP
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.stances import backed_mates, my_stand, tally, was_against
from wolfbot.computer.knowing.memory import Memory
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.engine.talk.gist import MATTERS, OF_A_CLAIM
from wolfbot.engine.view import View

_LATEST = 3  # only this many of the latest lines may still get a reply
_MOST_REPLIES = 3  # to one line
_PLANS = (*STANCES, "deal", "agree", "prey", "pose", "claim", "back", "distance", "bus", "unclaim")
_SAY_WHAT_FOR = ("deal", "agree", "prey")  # a player is named, where he is accused too
_FOR_THE_VOTE = ("day_plan", "lie_low", "will_vote")
_WORTH_OBJECTING = 1.5  # I object if my choice is worth this many times the person's


def remark_to_pack(mind: Mind, view: View, people: frozenset[Seat]) -> list[Remark]:
    """Replies to a person, or proposes a victim at nightfall. One computer speaks for all."""
    memory, alive = mind.memory, view.public.alive
    if not view.chat or not people.intersection(memory.pack, alive):
        return []
    spared = memory.pack | memory.lovers | {mind.seat}
    if not (prey := [seat for seat in alive if seat not in spared]):
        return []
    answered = {said.reply_to for said in memory.pack_remarks}
    for index, point in _points(memory):
        act, said = point.act, [each for each in memory.pack_remarks if each.reply_to == index]
        listeners = {*point.gist.called, *([] if act.verb in STANCES else [act.listener])}
        called = listeners.intersection(alive) & (memory.pack - people | {mind.seat})
        # Each of us has a vote to promise.
        is_open = mind.seat in called if called else all(s.topic == "will_vote" for s in said)
        if is_open and not any(each.player == mind.seat for each in said):
            remark = _on_the_gist(mind, view, point, prey) or _plan(
                mind, view, point.speaker, act, prey
            )
            remarks = [remark] if remark else _reply(mind, act, prey)
            remarks += _to_a_rider(mind, point) if remarks[-1].topic == "prey_agreed" else []
            return [replace(each, asker=point.speaker, reply_to=index) for each in remarks]
    is_open = view.public.phase == "night" and not view.pack_choices and None not in answered
    return [_proposal(mind, prey)] if is_open and not memory.pack_heard else []


def _to_a_rider(mind: Mind, point: Point) -> list[Remark]:
    """A question about the day, in a line of which only the victim was understood."""
    start = max(mind.memory.pack_gists)
    if any(
        act.verb not in ("accuse", "agree", "mention") for _, act in mind.memory.pack_heard[start:]
    ):
        return []
    if point.asked.has("on_counters") and point.asked.has("me"):
        return [Remark(mind.seat, "will_back", point.speaker)]
    return [Remark(mind.seat, "your_call")] if point.asked.has("on_tomorrow") else []


def _points(memory: Memory) -> Iterator[tuple[int, Point]]:
    """Those that call for a reply: a line's plans and questions, or else its last act."""
    for start, end in pairwise([*[*memory.pack_gists][-_LATEST:], len(memory.pack_heard)]):
        acts = {at: memory.pack_heard[at][1] for at in range(start, end)}
        plans = [at for at, act in acts.items() if act.verb in _PLANS]
        if any(acts[at].verb != "agree" or acts[at].about is not None for at in plans):
            due = [at for at in plans if not _is_covered(*memory.pack_heard[at], acts.values())]
            named = [acts[at].target for at in due if acts[at].verb in STANCES]
            named += [act.target for act in acts.values() if act.verb == "accuse"]
            asked = (at for at, act in acts.items() if act.question not in (None, "rules"))
            due += [at for at in asked if not (named and _is_about_the_victim(acts[at], named))]
        else:
            due = [max(acts, key=lambda at: (bool(acts[at].question), _is_why(acts[at]), at))]
        for at in due[:_MOST_REPLIES]:
            yield at, Point.heard_by(memory.seat, *memory.pack_heard[at], memory.pack_gists[start])


def _is_why(question: Act) -> bool:
    return question.question == "why" and question.about is not None


def _is_about_the_victim(question: Act, named: Collection[Seat | None]) -> bool:
    return question.question == "suspect" or question.about in named


def _on_the_gist(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    """Of a line that holds no plan."""
    me, act, gist = mind.seat, point.act, point.gist
    named, is_day = [seat for seat in gist.named if seat in prey], view.public.phase != "night"
    if act.verb == "back" and named and is_day and gist.has("charge"):
        return Remark(me, "will_vote", named[-1])
    if not is_day and point.asked.has("either") and named[1:]:
        return _proposal(mind, named)
    if not is_day and (act.verb, act.target) == ("prey", None) and named:  # `eat the witch`
        return Remark(me, "prey_agreed", named[-1])
    if (act.verb, act.about) == ("deal", None) and gist.has("on_claims", "on_counters"):
        return Remark(me, "plan_partly")
    if act.verb in _PLANS and not (act.verb == "agree" and act.about is None):
        return None
    if point.asked.has("on_rules") or act.question == "rules":
        return Remark(me, "plan_rules")
    if gist.has("apology", "farewell") and not gist.has("why"):
        return Remark(me, "plan_forgiven")
    if act.question == "stakes" or (gist.has("the_odds") and not (named or gist.has("why"))):
        alive = view.public.alive
        pack = mind.memory.pack.intersection(alive)
        return Remark(me, "pack_count", count=len(pack) + 1, total=len(alive))
    if act.question in ("suspect", "trust"):
        is_of_the_day = gist.has("on_tomorrow", "on_lies") and not (is_day or gist.has("the_kill"))
        is_asked = is_of_the_day and gist.has("question")
        return replace(_day_plan(mind, view, prey), topic="lie_low") if is_asked else None
    is_of_me = gist.has("you") or me in gist.named or act.listener == me
    if gist.has("goodwill") and not gist.has("question"):
        return Remark(me, "plan_pleased")
    is_my_vote = gist.has("on_votes", "on_waiting") and view.public.phase == "night"
    is_challenged = is_day and point.asked.has("you") and not point.asked.has("me")
    is_my_claim = me in mind.memory.claims and (gist.has(*OF_A_CLAIM) or is_challenged)
    is_my_word = is_day and gist.has("why") and me not in mind.memory.today.votes
    if is_of_me and (is_my_vote or is_my_word or (is_my_claim and not named)):
        return Remark(me, "for_cover")
    is_of_my_card = act.question == "defence" or (act.question == "role" and not gist.has("long"))
    if is_of_my_card and point.asked.has("you"):
        return Remark(me, "my_card", role=mind.memory.card.role)
    if act.question in ("holder", "role", "findings"):
        seen = {seat: role for seat, role in mind.memory.seen_roles.items() if seat in prey}
        for seat in (seat for seat in seen if seen[seat] in mind.possible_roles.bluff_shares):
            return Remark(me, "prey_seen", seat, role=seen[seat])
        return None if mind.memory.claims.keys() & prey else Remark(me, "no_read")
    if not is_day and act.question is None and point.asked.has("the_kill") and len(named) == 1:
        return Remark(me, "prey_agreed", named[0])
    if act.verb != "mention":
        return None
    if not is_day and gist.has("the_kill") and not (named or gist.has("on_tomorrow")):
        return _proposal(mind, prey)
    if named and is_day and gist.has("charge", "on_votes"):
        return Remark(me, "will_vote", named[-1])
    if not is_day and named == [_planned_victim(mind)]:
        return Remark(me, "prey_agreed", named[0])
    if (
        gist.has("question")
        and gist.has("on_tomorrow", "on_votes", "on_claims")
        and not gist.has("who", "why")
    ):
        return Remark(me, "your_call")
    if is_day and point.asked.has("me"):  # `what should i say?`
        return _day_plan(mind, view, prey)
    if gist.has("question"):  # by night, most likely about the victim
        is_open = view.public.phase == "night" and not (
            gist.named or act.role or gist.has(*MATTERS)
        )
        return _proposal(mind, prey) if is_open and not mind.memory.pack_remarks else None
    if gist.has("me") and gist.has("on_deaths", "on_findings", "on_claims"):
        return Remark(me, "plan_steady")
    if gist.has("you", "on_tomorrow"):
        return Remark(me, "plan_partly")
    return None if is_day else Remark(me, "plan_noted")


def _is_covered(speaker: Seat, act: Act, line: Collection[Act]) -> bool:
    """Whether the reply to another act of its line will do."""
    if act.verb == "accuse":
        pushed = [each.about for each in line if each.verb == "deal"]
        victims = [each for each in line if each.verb == "accuse" and each.target not in pushed]
        is_last = [act] == victims[-1:]
        return not is_last or any(
            each.verb in _SAY_WHAT_FOR and act.target in (each.about, each.target) for each in line
        )
    is_idle = act.verb == "agree" and act.about in (
        None,
        *(e.about for e in line if e.verb == "deal"),
    )
    is_idle |= act.verb == "defend" and any(
        each.verb == "accuse" or (each.question == "suspect" and act.target == speaker)
        for each in line
    )
    is_for_backing = act.verb in ("defend", "claim") and any(
        e.verb in ("pose", "back") for e in line
    )
    is_in_passing = act.verb in ("defend", "back") and any(_is_why(each) for each in line)
    return is_idle or is_for_backing or is_in_passing


def _plan(mind: Mind, view: View, speaker: Seat, act: Act, prey: list[Seat]) -> Remark | None:
    """Answers what concerns the day. The rest is about the victim."""
    me, is_day = mind.seat, view.public.phase != "night"
    match act.verb:
        case "pose" if act.target in (me, None) or act.target in mind.memory.pack - {speaker}:
            role = act.role or _best_pose(mind)
            is_free = (
                role and me not in mind.memory.claims and role in mind.possible_roles.bluff_shares
            )
            return Remark(me, "will_claim", role=role) if is_free else Remark(me, "cannot_claim")
        case "pose" | "back" | "claim":
            return Remark(me, "will_back", speaker, role=act.role)
        case "defend" if act.target == speaker:
            return Remark(me, "will_back", speaker)
        case "distance":
            return Remark(me, "will_keep_off", speaker)
        case "bus":
            return Remark(me, "will_bus", speaker)
        case "deal" if act.about in prey:
            return Remark(me, "will_vote", act.about)
        case "accuse" if is_day and act.target in prey:
            return Remark(me, "will_vote", act.target)
        case "mention" if act.about is None or (not is_day and act.about != _planned_victim(mind)):
            return Remark(me, "plan_unclear")
        case "retract":
            return Remark(me, "plan_dropped")
        case "unclaim":
            return Remark(me, "wont_claim")
        case "lament":
            return Remark(me, "plan_steady")
        case "boast":
            return Remark(me, "plan_pleased")
        case "skip" | "advise" | "stall":
            return Remark(me, "plan_noted")
        case "agree" if act.about is None:
            return Remark(me, "plan_noted")
        case "agree" | "ask" if is_day and act.about in prey and act.question in (None, "trust"):
            return Remark(me, "will_vote", act.about)
        case "ask" if not is_day and _is_about_a_vote(mind, act):
            return Remark(me, "for_cover")
        case "flipped" if act.target != speaker:
            return Remark(me, "plan_excused")
    is_of_the_day = is_day or act.verb == "deal" or act.question in LOOKED_UP - {"holder"}
    if not is_of_the_day or act.verb in (*STANCES, "prey", "agree"):
        return None
    stand, vote = my_stand(mind, view), mind.memory.today.votes.get(me)
    if isinstance(vote, int) and vote in prey and (act.question == "why" or not act.question):
        return Remark(me, "day_vote", vote)
    if act.question == "why" and vote is None and was_against(mind.memory.today, me, speaker):
        return Remark(me, "for_cover")
    if stand == speaker and act.question == "why" and vote is not None:
        is_lost = speaker not in backed_mates(mind) and tally(view).most_common(1)[0][0] == speaker
        return Remark(me, "must_bus" if is_lost else "will_back", speaker)
    return _day_plan(mind, view, prey)


def _day_plan(mind: Mind, view: View, prey: list[Seat]) -> Remark:
    counts, is_day = tally(view), view.public.phase != "night"
    # By night, the victim will not be there to be lynched.
    prey = [s for s in prey if is_day or s != _planned_victim(mind)] or prey
    leaders = [seat for seat in prey if counts[seat] == max(counts[each] for each in prey)]
    return Remark(mind.seat, "day_plan", mind.prime_suspect(leaders))


def _is_about_a_vote(mind: Mind, act: Act) -> bool:
    votes = [day.votes.get(mind.seat) for day in mind.memory.past_days[-1:]]
    is_of_my_vote = act.about is not None and act.about in votes
    return act.question == "abstention" or (act.question == "why" and is_of_my_vote)


def _planned_victim(mind: Mind) -> Seat | None:
    named = [said for said in mind.memory.pack_remarks if said.topic.startswith("prey_")]
    if not named:
        return None
    return named[-1].other if named[-1].topic == "prey_spared" else named[-1].target


def _best_pose(mind: Mind) -> RoleId | None:
    return next(iter(mind.possible_roles.finders), None)


def _reply(mind: Mind, act: Act, prey: list[Seat]) -> list[Remark]:
    me, target, proposal = mind.seat, act.target, _proposal(mind, prey)
    if act.verb in ("agree", "deal", "prey") or (act.question == "trust" and act.about is not None):
        act = Act("accuse", target := act.target if act.verb == "prey" else act.about)
    if act.question in ("why", "case") and proposal.topic == "prey_any":
        return [replace(proposal, topic="prey_guess")]
    if target is None or act.verb not in STANCES:
        return [proposal]
    if target not in prey:
        return [Remark(me, "prey_impossible", target) if act.verb == "accuse" else proposal]
    if act.verb == "defend":
        others = [seat for seat in prey if seat != target]
        return [
            Remark(me, "prey_spared", target, choose_victim(mind, others)) if others else proposal
        ]
    claim = mind.memory.claims.get(target)
    is_warned = any((s.topic, s.target) == ("prey_risky", target) for s in mind.memory.pack_remarks)
    if claim and claim.role and mind.memory.profiles[claim.role].strikes_back and not is_warned:
        return [Remark(me, "prey_risky", target, role=claim.role)]
    worths = victim_worths(mind, prey)
    best = max(prey, key=worths.__getitem__)
    # I object only with a reason, and only once.
    reason = _proposal(mind, [best])
    has_objected = any(said.topic == "prey_rather" for said in mind.memory.pack_remarks)
    is_better = worths[best] > _WORTH_OBJECTING * worths[target] and reason.topic == "prey_claimed"
    if not is_better or has_objected:
        return [Remark(me, "prey_agreed", target)]
    is_said = any((s.topic, s.target) == (reason.topic, best) for s in mind.memory.pack_remarks)
    return [Remark(me, "prey_rather", target, best), *([] if is_said else [reason])]


def _proposal(mind: Mind, prey: list[Seat]) -> Remark:
    pushed = [said.target for said in mind.memory.pack_remarks if said.topic in _FOR_THE_VOTE]
    victim = choose_victim(mind, [seat for seat in prey if seat not in pushed] or prey)
    threat = mind.threat
    claim = mind.memory.claims.get(victim)
    if claim and claim.role in mind.possible_roles.bluff_shares:
        return Remark(mind.seat, "prey_claimed", victim, role=claim.role)
    is_trusted = threat[victim] < 0.7 * max(threat[seat] for seat in prey)
    return Remark(mind.seat, "prey_trusted" if is_trusted else "prey_any", victim)
