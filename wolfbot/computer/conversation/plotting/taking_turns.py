"""Which parts of a line in the pack's chat get a reply, and from whom."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.plotting.day_plans import on_a_plan
from wolfbot.computer.conversation.plotting.to_the_gist import PLANS, on_the_gist
from wolfbot.computer.conversation.plotting.victim import on_a_victim, proposal
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.knowing.memory import Memory
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.engine.view import View

_LATEST = 3  # only this many of the latest lines may still get a reply
_MOST_REPLIES = 3  # to one line
_SAY_WHAT_FOR = ("deal", "agree", "prey")  # a player is named, where he is accused too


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
        is_an_order = act.verb == "pose" and act.target in memory.pack - people | {mind.seat}
        listeners = {*point.gist.called, *([] if act.verb in STANCES else [act.listener])}
        listeners = {act.target} if is_an_order else listeners
        called = listeners.intersection(alive) & (memory.pack - people | {mind.seat})
        # Each of us has a vote to promise.
        is_open = mind.seat in called if called else all(s.topic == "will_vote" for s in said)
        if is_open and not any(each.player == mind.seat for each in said):
            remark = on_the_gist(mind, view, point, prey)
            remark = remark or on_a_plan(mind, view, point, prey)
            remarks = [remark] if remark else on_a_victim(mind, act, prey)
            remarks += _to_a_rider(mind, point) if remarks[-1].topic == "prey_agreed" else []
            if fresh := _not_yet_said(mind, remarks, index):
                return [replace(each, asker=point.speaker, reply_to=index) for each in fresh]
    is_open = view.public.phase == "night" and not view.pack_choices and None not in answered
    return [proposal(mind, prey)] if is_open and not memory.pack_heard else []


def _not_yet_said(mind: Mind, remarks: list[Remark], index: int) -> list[Remark]:
    """In reply to this line. Once I have promised a vote, I do not go on to propose one."""
    start = max(at for at in mind.memory.pack_gists if at <= index)
    said = (s for s in mind.memory.pack_remarks if s.reply_to is not None and s.reply_to >= start)
    mine = {(s.topic, s.target) for s in said if s.player == mind.seat}
    mine |= {("day_plan", target) for topic, target in mine if topic == "will_vote"}
    return [each for each in remarks if (each.topic, each.target) not in mine]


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
        plans = [at for at, act in acts.items() if act.verb in PLANS]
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
