"""Answering what people have said in the channel."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.answers import answer, defences, view_of
from wolfbot.computer.conversation.banter import banter
from wolfbot.computer.conversation.reasons import clearer_of, reasons, reasons_for_vote
from wolfbot.computer.conversation.responses import respond
from wolfbot.computer.conversation.stances import backed_mates, believes, my_choice, was_against
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import ARGUMENTS, Act
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_LATEST = 8  # only this many of the latest acts may still get a reply
_MOST_BYSTANDERS = 2  # how many may reply to an act that is not about them
_MOST_POLLED = 3  # how many may answer a question to everyone
_DOUBTFUL = 0.35
_STANCES = ("accuse", "defend")


def reply(mind: Mind, view: View, people: frozenset[Seat]) -> Remark | None:
    """Replies to the earliest act that I may still answer. Those put to me come first."""
    me, today = mind.seat, mind.memory.today
    latest = list(enumerate(today.heard))[-_LATEST:]
    for index, (speaker, act) in sorted(latest, key=lambda each: each[1][1].listener != me):
        given = [said for said in today.remarks if said.reply_to == index]
        if speaker not in people or any(said.player == me for said in given):
            continue
        is_taken_back = act.verb in _STANCES and (speaker, act.target) not in today.stances
        if is_taken_back or _is_covered(today.heard[index : index + 2]):
            continue
        if act.verb in _STANCES and (speaker, act) in today.heard[:index]:
            is_due = act.listener == me or today.heard[:index].count((speaker, act)) == 1
            options = [Remark(me, "heard_you")] if is_due and not given else []
        elif act.listener == me or (act.target == me and act.verb in _STANCES):
            options = _as_the_listener(mind, view, speaker, act, people)
        elif any(e.player == me and (e.reply_to or 0) > index for e in today.remarks):
            continue  # I have already answered something later
        else:
            others = [said for said in given if said.player != act.target]
            if act.verb not in (*_STANCES, "ask"):
                others = given
            options = _as_a_bystander(mind, view, speaker, act, people, len(others))
            taken = [(said.topic, said.target) for said in others]
            options = [each for each in options if (each.topic, each.target) not in taken]
        if (last := today.my_last_remark) and last.reply_to == index - 1 and act.verb in _STANCES:
            # "Why me? I did nothing" is two acts, and must not get the same answer twice.
            rest = [o for o in options if (o.topic, o.target) != (last.topic, last.target)]
            options = rest or (options if act.listener == me else [])
        if options:
            return replace(_least_said(mind, options), asker=speaker, reply_to=index)
    return banter(mind, view, people)


def _is_covered(pair: list[tuple[Seat, Act]]) -> bool:
    """Whether the answer to the next act will do: `why so quiet?`, `vote bob with me`."""
    if len(pair) < 2 or pair[0][0] != pair[1][0]:
        return False
    (_, act), (_, following) = pair
    if following.verb in ("deal", "agree"):
        return act.verb == "accuse" and act.target == following.about and act.to is None
    if following.verb == "cleared":
        return act.verb == "defend" and act.target == following.target and act.to is None
    is_challenge = following.verb in ("quiet", "flipped", "doubt")
    return is_challenge and act.question == "why" and act.target == following.target


def _least_said(mind: Mind, options: list[Remark]) -> Remark:
    """Picks what I have said least today, so that asking again gets my next reason."""
    mine = [each for each in mind.memory.today.remarks if each.player == mind.seat]
    said = [(each.topic, each.target, each.other) for each in mine]
    return min(options, key=lambda each: said.count((each.topic, each.target, each.other)))


def _as_the_listener(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat]
) -> list[Remark]:
    """Never empty."""
    me, target = mind.seat, act.target
    if act.question:
        return answer(mind, view, speaker, act, people)
    if act.verb not in _STANCES or target is None:
        return respond(mind, view, speaker, act, people)
    if target == me:
        is_accused = act.verb == "accuse"
        return defences(mind, view, speaker) if is_accused else [Remark(me, "thanks", speaker)]
    options = _as_a_bystander(mind, view, speaker, act, people, replies=0)
    return options or view_of(mind, view, target, False, people)


def _as_a_bystander(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat], replies: int
) -> list[Remark]:
    target, computers = act.target, set(view.public.alive) - people
    if target in mind.memory.dead and act.verb in (*_STANCES, "ask", "deal", "quiet"):
        return [] if replies or act.verb == "defend" else [Remark(mind.seat, "is_dead", target)]
    if act.verb == "ask":
        most = _MOST_POLLED if act.question in ("suspect", "trust") else 1
        is_open = (
            act.listener is None and replies < most and _is_mine_to_answer(mind, act, computers)
        )
        return answer(mind, view, speaker, act, people) if is_open else []
    if act.verb not in (*_STANCES, "claim"):
        if act.verb == "mention" and act.listener is None and act.about == mind.seat:
            return []  # the others say what they make of me
        is_for_another = act.listener in computers or act.to in people
        is_between_people = act.verb not in ARGUMENTS and act.listener in people
        if replies or is_for_another or is_between_people:
            return []
        if act.verb in ("agree", "doubt") and act.about is None and len(people) > 1:
            return []  # it may be meant for anyone
        return respond(mind, view, speaker, act, people)
    if replies >= _MOST_BYSTANDERS:
        return []
    if target is None:
        claim = mind.memory.claims.get(speaker)
        named = {seat for seat, is_wolf in claim.reports.items() if is_wolf} if claim else set()
        is_due = claim and (mind.seat in named or replies <= bool(named & computers))
        return _on_a_claim(mind, view, speaker, people) if is_due else []
    if act.verb == "accuse":
        return _on_an_accusation(mind, view, speaker, target, is_first=not replies)
    return _on_a_plea(mind, view, speaker, target, people, is_first=not replies)


def _is_mine_to_answer(mind: Mind, act: Act, computers: set[Seat]) -> bool:
    """The case against a player is for those who have made it."""
    if act.question != "case" or act.about is None:
        return True
    against = [seat for seat in computers if was_against(mind.memory.today, seat, act.about)]
    return mind.seat in against or not against


def _on_a_claim(mind: Mind, view: View, speaker: Seat, people: frozenset[Seat]) -> list[Remark]:
    me, claim, honest = mind.seat, mind.memory.claims[speaker], mind.belief.honest.get(speaker)
    is_suspect = claim.slips or mind.memory.is_wolf_role(claim.role)
    if speaker in backed_mates(mind) and honest is not None:
        return [Remark(me, "trust", speaker)]
    if claim.reports.get(me):
        return [Remark(me, "false_finding", speaker)]
    if is_suspect and mind.belief.sides[speaker].get("rope", 0) > _DOUBTFUL:
        return [Remark(me, "too_keen", speaker)]
    if (before := mind.precedent(speaker)) and before.side == "wolf":
        return [Remark(me, "seen_before", speaker, role=before.role)]
    if (is_suspect or (honest is not None and honest < _DOUBTFUL)) and (
        reason := reasons(mind, view, speaker, people)[0]
    ).topic not in (*WEAK, "by_elimination"):
        return [reason]
    if honest is None:
        return [Remark(me, "plain_claim", speaker)] if claim.role else []
    is_believed = believes(mind, speaker) and my_choice(mind, view) != speaker
    return [Remark(me, "trust" if is_believed else "claim_noted", speaker)]


def _on_an_accusation(
    mind: Mind, view: View, speaker: Seat, target: Seat, is_first: bool
) -> list[Remark]:
    """After the first reply, only a computer that agrees still speaks up."""
    me = mind.seat
    if target == speaker:
        return []
    if my_choice(mind, view) == target:
        return [Remark(me, "agreed", target)]
    if target in backed_mates(mind) and believes(mind, target):
        return [Remark(me, "trust", target)]
    if not is_first or mind.memory.today.votes.get(me) == target:
        return []
    if (clearer := clearer_of(mind, target)) is not None:
        return [Remark(me, "vouch", target, clearer)]
    if believes(mind, target):
        return [Remark(me, "trust", target)]
    return [Remark(me, "unconvinced", target)]


def _on_a_plea(
    mind: Mind, view: View, speaker: Seat, target: Seat, people: frozenset[Seat], is_first: bool
) -> list[Remark]:
    """A plea is answered by those who are against the player that it defends."""
    me, today = mind.seat, mind.memory.today
    if target not in today.suspected:
        is_answered = target not in people or (speaker, Act("claim")) in today.heard
        return [Remark(me, "no_danger", target)] if is_first and not is_answered else []
    if today.votes.get(me, today.accused_by_me[-1] if today.accused_by_me else None) != target:
        return []
    is_moved = mind.threat[target] < mind.own_threat[target] or target in mind.belief.honest
    if is_moved and my_choice(mind, view) != target:
        return [Remark(me, "relent", target)]
    return reasons_for_vote(mind, view, target, people) if is_first else []
