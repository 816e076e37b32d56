"""Answering what people have said in the channel."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.voting import favourite
from wolfbot.computer.conversation.answers import answer, defences
from wolfbot.computer.conversation.reasons import clearer_of, reasons, reasons_for_vote
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.view import View

_LATEST = 8  # only this many of the latest acts may still get a reply
_MOST_BYSTANDERS = 2  # how many may reply to an act that is not about them
_MOST_POLLED = 3  # how many may answer a question to everyone
_DOUBTFUL = 0.35


def reply(mind: Mind, view: View, people: frozenset[Seat]) -> Remark | None:
    """Replies to the earliest act that I may still answer. Acts that name me come first."""
    today = mind.memory.today
    latest = list(enumerate(today.heard))[-_LATEST:]
    for index, (speaker, act) in sorted(latest, key=lambda each: each[1][1].target != mind.seat):
        given = [said for said in today.remarks if said.reply_to == index]
        if speaker not in people or any(said.player == mind.seat for said in given):
            continue
        if act.verb in ("accuse", "defend") and (speaker, act) in today.heard[:index]:
            is_second_time = today.heard[:index].count((speaker, act)) == 1
            options = [Remark(mind.seat, "heard_you")] if is_second_time and not given else []
        elif act.target == mind.seat:
            options = _as_the_subject(mind, view, speaker, act, people)
        elif any(e.player == mind.seat and (e.reply_to or 0) > index for e in today.remarks):
            continue  # I have already answered something later
        else:
            others = [said for said in given if said.player != act.target]
            options = _as_a_bystander(mind, view, speaker, act, people, len(others))
            taken = [(said.topic, said.target) for said in others]
            options = [each for each in options if (each.topic, each.target) not in taken]
        if (last := today.my_last_remark) and last.reply_to == index - 1 and act.verb != "ask":
            # "Why me? I did nothing" is two acts, and must not get the same answer twice.
            options = [o for o in options if (o.topic, o.target) != (last.topic, last.target)]
        if options:
            return replace(_least_said(mind, options), asker=speaker, reply_to=index)
    return None


def _least_said(mind: Mind, options: list[Remark]) -> Remark:
    """Picks what I have said least today, so that asking again gets my next reason."""
    mine = [each for each in mind.memory.today.remarks if each.player == mind.seat]
    said = [(each.topic, each.target, each.other) for each in mine]
    return min(options, key=lambda each: said.count((each.topic, each.target, each.other)))


def _as_the_subject(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat]
) -> list[Remark]:
    if act.question:
        return answer(mind, view, speaker, act, people)
    if act.verb == "accuse":
        return defences(mind, view, speaker)
    return [Remark(mind.seat, "thanks", speaker)]


def _as_a_bystander(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat], replies: int
) -> list[Remark]:
    target = act.target
    if target in mind.memory.dead:
        return [] if replies or act.verb == "defend" else [Remark(mind.seat, "is_dead", target)]
    if act.verb == "ask":
        is_open = target is None and replies < _MOST_POLLED
        return answer(mind, view, speaker, act, people) if is_open else []
    if replies >= _MOST_BYSTANDERS:
        return []
    if target is None:
        return [] if replies else _on_a_claim(mind, view, speaker, people)
    if act.verb == "accuse":
        return _on_an_accusation(mind, view, speaker, target, is_first=not replies)
    return _on_a_plea(mind, view, speaker, target, people, is_first=not replies)


def _on_a_claim(mind: Mind, view: View, speaker: Seat, people: frozenset[Seat]) -> list[Remark]:
    me, claim, honest = mind.seat, mind.memory.claims[speaker], mind.belief.honest.get(speaker)
    is_suspect = claim.slips or mind.memory.is_wolf_role(claim.role)
    if (is_suspect or (honest is not None and honest < _DOUBTFUL)) and (
        reason := reasons(mind, view, speaker, people)[0]
    ).topic not in ("hunch", "by_elimination"):
        return [reason]
    if claim.reports.get(me):
        return [Remark(me, "denial", speaker)]
    if honest is None:
        return [Remark(me, "plain_claim", speaker)] if claim.role else []
    is_believed = mind.trusts(speaker) and favourite(mind, view) != speaker
    return [Remark(me, "trust" if is_believed else "claim_noted", speaker)]


def _on_an_accusation(
    mind: Mind, view: View, speaker: Seat, target: Seat, is_first: bool
) -> list[Remark]:
    """After the first reply, only a computer that agrees still speaks up."""
    me = mind.seat
    if target == speaker:
        return []
    if favourite(mind, view) == target:
        return [Remark(me, "agreed", target)]
    if not is_first or mind.memory.today.votes.get(me) == target:
        return []
    if (clearer := clearer_of(mind, target)) is not None:
        return [Remark(me, "vouch", target, clearer)]
    if mind.trusts(target):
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
    if is_moved and favourite(mind, view) != target:
        return [Remark(me, "relent", target)]
    return reasons_for_vote(mind, view, target, people) if is_first else []
