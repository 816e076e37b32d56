"""Which of the lines that people have typed in the channel a computer answers.

A line may hold several acts, yet a computer answers it once, and few others join in.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.follow_ups import with_its_ground
from wolfbot.computer.conversation.replying.from_the_record import cause_of
from wolfbot.computer.conversation.replying.own_conduct import to_a_charge
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_arguments import respond
from wolfbot.computer.conversation.replying.to_computers import banter
from wolfbot.computer.conversation.replying.to_pleas import asks_why_me, why_me
from wolfbot.computer.conversation.replying.to_questions import answer
from wolfbot.computer.conversation.replying.to_stances import on_a_claim, on_a_stance
from wolfbot.computer.conversation.replying.to_the_gist import is_a_goodbye
from wolfbot.computer.conversation.replying.views import view_of
from wolfbot.computer.conversation.stances import (
    has_come_out,
    is_against,
    my_stand,
    my_suspect,
    spoken_against,
)
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.acts import ARGUMENTS, OF_THE_RECORD, STANCES, Act
from wolfbot.engine.talk.gist import MATTERS, Matter
from wolfbot.engine.view import View

_LATEST = 6  # only this many of the latest lines may still get a reply
_STALE = 3  # speakers since a line
_MOST_BYSTANDERS = 2  # how many may reply to a line that is not about them
_MOST_POLLED = 3  # how many may answer a question to everyone
_TOO_OFTEN = 2  # times that he has said it before
# Which act of a line is its point. Those that are not listed come between the two groups.
_FIRST = (
    "claim",
    "deal",
    "unclaim",
    "ask",
    "flipped",
    "why",  # a bare one, or a charge against me
    "quiet",
    "cleared",
    "voted",
    "count",
    "retract",
)
_OF_CONDUCT: tuple[Matter, ...] = ("on_findings", "on_haste", "on_votes")
_LAST = ("boast", "agree", "accuse", "motive", "defend", "lament", "mention")


@dataclass(frozen=True)
class _Line:
    points: dict[int, Point]  # by place in `Day.heard`
    replies: list[Remarked]
    is_stale: bool  # the talk has moved on, so one reply is enough

    @property
    def acts(self) -> list[Act]:
        return [point.act for point in self.points.values()]

    def is_put_to(self, seat: Seat) -> bool:
        return any(_is_put_to(seat, act) for act in self.acts)


def reply(mind: Mind, view: View, people: frozenset[Seat]) -> list[Remark]:
    """Replies to the earliest line that I may still answer. Those put to me come first."""
    me, lines = mind.seat, _latest_lines(mind.seat, mind.memory.today, people)
    for line in sorted(lines, key=lambda line: not line.is_put_to(me)):
        for index, point in sorted(line.points.items(), key=lambda each: _rank(me, each[1].act)):
            if options := _options(mind, view, line, index, people):
                said = [_least_said(mind, options)]
                is_asked = point.act.listener == me or point.act.verb == "ask"
                if is_asked or not (line.replies or said[0].topic == "trust"):
                    said = with_its_ground(mind, view, said[0], point)
                return [replace(each, asker=point.speaker, reply_to=index) for each in said]
    return [remark] if (remark := banter(mind, view)) else []


def _latest_lines(me: Seat, today: Day, people: frozenset[Seat]) -> Iterator[_Line]:
    lines = [*today.lines[-_LATEST:], (len(today.heard), 0)]
    for (start, remarks_before), (end, _) in pairwise(lines):
        gist = today.gists.get(start, ())
        heard = {at: today.heard[at] for at in range(start, end)}
        points = {
            at: Point.heard_by(me, who, act, gist)
            for at, (who, act) in heard.items()
            if who in people
        }
        since = today.remarks[remarks_before:]
        has_moved_on = len({said.player for said in since}) >= _STALE
        is_stale = has_moved_on or any(who in people for who, _ in today.heard[end:])
        yield _Line(points, [said for said in since if said.reply_to in points], is_stale)


def _is_put_to(seat: Seat, act: Act) -> bool:
    return act.listener == seat or (act.target == seat and act.verb in STANCES)


def _rank(me: Seat, act: Act) -> tuple[bool, int]:
    order = (*_FIRST, *({act.verb} - {*_FIRST, *_LAST}), *_LAST)
    kind = "why" if act.question == "why" and act.about is None else act.verb
    is_a_charge = (act.verb, act.target) == ("accuse", me)
    return not _is_put_to(me, act), order.index("why" if is_a_charge else kind)


def _options(
    mind: Mind, view: View, line: _Line, index: int, people: frozenset[Seat]
) -> list[Remark]:
    me, today, point = mind.seat, mind.memory.today, line.points[index]
    speaker, act = point.speaker, point.act
    if act.verb in STANCES and (speaker, act.target) not in today.stances:
        return []  # he has taken it back
    if mine := [said for said in line.replies if said.player == me]:
        return _to_a_second_question(mind, view, line, index, mine)
    if has_come_out(mind):
        is_heeded = act.verb in ("accuse", "deal") and my_stand(mind, view) in (
            act.target,
            act.about,
        )
        said = Remark(me, "agreed", my_suspect(mind, view)) if is_heeded else Remark(me, "unmasked")
        is_of_me = (
            not act.question and act.target == me and me not in point.gist.called
        )  # the others must answer that
        return [said] if not is_of_me and (_is_put_to(me, act) or not line.replies) else []
    is_harping = act.verb in STANCES and today.heard[:index].count((speaker, act)) >= _TOO_OFTEN
    if is_harping and not point.gist.has(*MATTERS):
        return [Remark(me, "heard_you")] if not line.replies or act.to == me else []
    if (act.verb, act.target, act.to) == ("defend", me, None) and _is_for_another(me, line):
        return []  # thanks would only interrupt
    if _is_put_to(me, act):
        return _as_the_listener(mind, view, point, people)
    if act.verb == "claim" and me in point.gist.called and not line.is_put_to(me):
        return on_a_claim(mind, view, speaker, set(), replies=0)
    if line.is_stale and line.replies:
        return []
    taken = [(said.topic, said.target) for said in line.replies]
    options = _as_a_bystander(mind, view, line, index, people)
    return [each for each in options if (each.topic, each.target) not in taken]


def _is_for_another(me: Seat, line: _Line) -> bool:
    called = (act.to if act.verb in STANCES else act.listener for act in line.acts)
    return any(seat not in (None, me) for seat in called)


def _to_a_second_question(
    mind: Mind, view: View, line: _Line, index: int, mine: list[Remarked]
) -> list[Remark]:
    """`what are you, and whom do you suspect?` deserves two answers, if they differ."""
    act = line.points[index].act
    answered = [p.act for at, p in line.points.items() if at in [said.reply_to for said in mine]]
    are_questions = all(each.question and each.listener == mind.seat for each in (act, *answered))
    if act in answered or not are_questions or act.question == "why":
        return []
    options = answer(mind, view, line.points[index])
    return [] if options[0].target in [said.target for said in mine] else options


def _least_said(mind: Mind, options: list[Remark]) -> Remark:
    """Picks what I have said least today, so that asking again gets my next reason."""
    mine = [each for each in mind.memory.today.remarks if each.player == mind.seat]
    said = [(each.topic, each.target, each.other) for each in mine]
    return min(options, key=lambda each: said.count((each.topic, each.target, each.other)))


def _as_the_listener(mind: Mind, view: View, point: Point, people: frozenset[Seat]) -> list[Remark]:
    """Never empty."""
    me, act, target = mind.seat, point.act, point.act.target
    if asks_why_me(mind, view, point):
        return why_me(mind, view, point)
    if act.question:
        return answer(mind, view, point)
    if (
        act.verb != "defend"
        and (act.to is None or target == me)
        and is_a_goodbye(mind, view, point)
    ):
        return [Remark(me, "parting")]
    if act.verb not in STANCES or target is None:
        return respond(mind, view, point)
    if target == me and act.verb == "accuse":
        return to_a_charge(mind, view, point)
    if target == me:
        return [Remark(me, "thanks", point.speaker)]
    return on_a_stance(mind, view, point, people, is_first=True) or view_of(mind, view, target)


def _as_a_bystander(
    mind: Mind, view: View, line: _Line, index: int, people: frozenset[Seat]
) -> list[Remark]:
    point, computers = line.points[index], set(view.public.alive) - people
    speaker, act = point.speaker, point.act
    accused = {each.target for each in line.acts if each.verb in STANCES}
    others = {said.player for said in line.replies} - accused
    is_a_poll = act.question in ("suspect", "trust") and act.about is None
    is_a_poll &= not point.gist.has("on_partners", "on_whom_to_check", "on_nights")
    # These are answered whatever else the line holds.
    is_apart = act.verb in ("boast", "skip") or (act.verb == "voted" and act.target == speaker)
    is_apart |= act.question in OF_THE_RECORD - {"case"} and point.gist.has("question")
    if is_apart:
        others = {said.player for said in line.replies if said.reply_to == index}
    if len(others) >= (_MOST_POLLED if is_a_poll else _MOST_BYSTANDERS):
        return []
    if act.verb == "claim":
        return on_a_claim(mind, view, speaker, computers, len(others))
    owed = [each for each in line.acts if each.listener in computers and each.verb not in STANCES]
    owed += [each for each in line.acts if each.to in computers]
    if act in owed or (owed and not is_apart):
        return []  # he will answer it
    if act.verb in STANCES:
        return on_a_stance(mind, view, point, people, is_first=not others)
    if (others and not is_a_poll) or (act.verb in _LAST and not is_apart and line.replies):
        return []
    if act.target in mind.memory.dead and act.verb in ("ask", "deal", "quiet", "urge"):
        is_of_him = point.gist.has("on_nights", "on_causes") and act.target in point.gist.named
        said = (
            cause_of(mind, act.target) if is_of_him else [Remark(mind.seat, "is_dead", act.target)]
        )
        return [] if others else said
    if not _is_mine_to_answer(mind, view, point, computers):
        return []
    if act.question:
        return answer(mind, view, point) if act.listener is None else []
    if act.to in people or (act.listener in people and act.verb not in ARGUMENTS):
        return []  # it is between people
    is_vague = act.verb in ("agree", "doubt", "mention", "lament", "urge") and act.about is None
    if is_vague and len(people.intersection(view.public.alive)) > 1:
        return []  # it may be meant for anyone
    return respond(mind, view, point)


def _is_mine_to_answer(mind: Mind, view: View, point: Point, computers: set[Seat]) -> bool:
    """A line that is put to nobody is for those whom it concerns most."""
    act, gist, today = point.act, point.gist, mind.memory.today
    if (
        act.verb == "mention"
        and gist.named[:1]
        and gist.named[0] in computers
        and gist.has(*_OF_CONDUCT)
        and not gist.has("question")
    ):
        return mind.seat == gist.named[0]
    if gist.has("on_waiting"):
        waiting = {seat for seat, choice in today.votes.items() if choice == ABSTAIN}
        waiting |= {said.player for said in today.remarks if said.topic == "wait"}
        return mind.seat in (waiting & computers or computers)
    is_his_case = act.about is None and not gist.named and gist.has("me") and not act.question
    subject = point.speaker if is_his_case else act.about
    if subject is None or act.question not in (None, "case", "why", "trust"):
        return True
    against = {seat for seat in computers if is_against(today, seat, subject)}
    argued = {seat for seat in against if subject in spoken_against(today, seat)}
    return mind.seat in (argued or against or computers - {subject} or computers)
