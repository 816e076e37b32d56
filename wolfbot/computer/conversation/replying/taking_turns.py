"""Which of the lines that people have typed in the channel a computer answers.

A line may hold several acts, yet a computer answers it once, and few others join in.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.to_arguments import respond
from wolfbot.computer.conversation.replying.to_computers import banter
from wolfbot.computer.conversation.replying.to_questions import answer, defences, view_of
from wolfbot.computer.conversation.replying.to_stances import on_a_claim, on_a_stance
from wolfbot.computer.conversation.stances import is_against
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import ARGUMENTS, STANCES, Act
from wolfbot.engine.view import View

_LATEST = 6  # only this many of the latest lines may still get a reply
_STALE = 3  # remarks since a line
_MOST_BYSTANDERS = 2  # how many may reply to a line that is not about them
_MOST_POLLED = 3  # how many may answer a question to everyone
_TOO_OFTEN = 2  # times that he has said it before
# Which act of a line is its point. Those that are not listed come between the two groups.
_FIRST = (
    "claim",
    "deal",
    "unclaim",
    "flipped",
    "ask",
    "quiet",
    "cleared",
    "voted",
    "count",
    "retract",
)
_LAST = ("boast", "agree", "accuse", "motive", "defend", "lament", "mention")


@dataclass(frozen=True)
class _Line:
    acts: dict[int, tuple[Seat, Act]]  # by place in `Day.heard`
    replies: list[Remarked]
    is_stale: bool  # the talk has moved on, so one reply is enough

    def is_put_to(self, seat: Seat) -> bool:
        return any(_is_put_to(seat, act) for _, act in self.acts.values())


def reply(mind: Mind, view: View, people: frozenset[Seat]) -> Remark | None:
    """Replies to the earliest line that I may still answer. Those put to me come first."""
    me, lines = mind.seat, _latest_lines(mind.memory.today, people)
    for line in sorted(lines, key=lambda line: not line.is_put_to(me)):
        for index in sorted(line.acts, key=lambda at: _rank(me, line.acts[at][1])):
            if options := _options(mind, view, line, index, people):
                asker, _ = line.acts[index]
                return replace(_least_said(mind, options), asker=asker, reply_to=index)
    return banter(mind, view)


def _latest_lines(today: Day, people: frozenset[Seat]) -> Iterator[_Line]:
    lines = [*today.lines[-_LATEST:], (len(today.heard), 0)]
    for (start, remarks_before), (end, _) in pairwise(lines):
        acts = {at: today.heard[at] for at in range(start, end) if today.heard[at][0] in people}
        since = today.remarks[remarks_before:]
        is_stale = len(since) >= _STALE or any(who in people for who, _ in today.heard[end:])
        yield _Line(acts, [said for said in since if said.reply_to in acts], is_stale)


def _is_put_to(seat: Seat, act: Act) -> bool:
    return act.listener == seat or (act.target == seat and act.verb in STANCES)


def _rank(me: Seat, act: Act) -> tuple[bool, int]:
    order = (*_FIRST, *({act.verb} - {*_FIRST, *_LAST}), *_LAST)
    return not _is_put_to(me, act), order.index(act.verb)


def _options(
    mind: Mind, view: View, line: _Line, index: int, people: frozenset[Seat]
) -> list[Remark]:
    me, today, (speaker, act) = mind.seat, mind.memory.today, line.acts[index]
    if act.verb in STANCES and (speaker, act.target) not in today.stances:
        return []  # he has taken it back
    if mine := [said for said in line.replies if said.player == me]:
        return _to_a_second_question(mind, view, line, index, mine)
    if _has_come_out(mind):
        return [Remark(me, "unmasked")] if _is_put_to(me, act) or not line.replies else []
    is_harping = act.verb in STANCES and today.heard[:index].count((speaker, act)) >= _TOO_OFTEN
    if is_harping:
        return [Remark(me, "heard_you")] if not line.replies or act.to == me else []
    if _is_put_to(me, act):
        return _as_the_listener(mind, view, speaker, act, people)
    if line.is_stale and line.replies:
        return []
    taken = [(said.topic, said.target) for said in line.replies]
    options = _as_a_bystander(mind, view, line, index, people)
    return [each for each in options if (each.topic, each.target) not in taken]


def _has_come_out(mind: Mind) -> bool:
    """As a wolf or an ally, with the votes to win. After that, arguing would be a farce."""
    claim, profiles = mind.memory.claims.get(mind.seat), mind.memory.profiles
    is_out = any(p.aim == "wolves" for role, p in profiles.items() if claim and claim.role == role)
    return is_out and mind.has_majority


def _to_a_second_question(
    mind: Mind, view: View, line: _Line, index: int, mine: list[Remarked]
) -> list[Remark]:
    """`what are you, and whom do you suspect?` deserves two answers, if they differ."""
    speaker, act = line.acts[index]
    answered = [act for at, (_, act) in line.acts.items() if at in [s.reply_to for s in mine]]
    are_questions = all(each.question and each.listener == mind.seat for each in (act, *answered))
    if act in answered or not are_questions:
        return []
    options = answer(mind, view, speaker, act)
    return [] if options[0].target in [said.target for said in mine] else options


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
        return answer(mind, view, speaker, act)
    if act.verb not in STANCES or target is None:
        return respond(mind, view, speaker, act)
    if target == me:
        is_accused = act.verb == "accuse"
        return defences(mind, view, speaker) if is_accused else [Remark(me, "thanks", speaker)]
    options = on_a_stance(mind, view, speaker, act, people, is_first=True)
    return options or view_of(mind, view, target)


def _as_a_bystander(
    mind: Mind, view: View, line: _Line, index: int, people: frozenset[Seat]
) -> list[Remark]:
    (speaker, act), computers = line.acts[index], set(view.public.alive) - people
    acts = [each for _, each in line.acts.values()]
    accused = {each.target for each in acts if each.verb in STANCES}
    others = [said for said in line.replies if said.player not in accused]
    is_a_poll = act.question in ("suspect", "trust") and act.about is None
    if len(others) >= (_MOST_POLLED if is_a_poll else _MOST_BYSTANDERS):
        return []
    if act.verb == "claim":
        return on_a_claim(mind, view, speaker, computers, len(others))
    is_owed = any(each.listener in computers and each.verb not in STANCES for each in acts)
    is_aside = act.verb == "boast" or (act.verb == "voted" and act.target == speaker)
    if is_owed and not is_aside:
        return []  # he will answer it
    if act.verb in STANCES:
        return on_a_stance(mind, view, speaker, act, people, is_first=not others)
    if is_aside:  # it may stand beside the line's point
        others = [said for said in others if said.reply_to == index]
    if others and not is_a_poll:
        return []
    if act.target in mind.memory.dead and act.verb in ("ask", "deal", "quiet", "urge"):
        return [] if others else [Remark(mind.seat, "is_dead", act.target)]
    if act.question:
        is_open = act.listener is None and _is_mine_to_answer(mind, act, computers)
        return answer(mind, view, speaker, act) if is_open else []
    if act.to in people or (act.listener in people and act.verb not in ARGUMENTS):
        return []  # it is between people
    if mind.seat == act.about and act.verb in ("mention", "deal") and len(computers) > 1:
        return []  # the others say what they make of me
    is_vague = act.verb in ("agree", "doubt", "mention", "lament", "urge") and act.about is None
    if is_vague and len(people.intersection(view.public.alive)) > 1:
        return []  # it may be meant for anyone
    return respond(mind, view, speaker, act)


def _is_mine_to_answer(mind: Mind, act: Act, computers: set[Seat]) -> bool:
    """The case against a player is for those who have made it, and his opinion is not asked."""
    if act.about is None or act.question not in ("case", "why", "trust"):
        return True
    against = [seat for seat in computers if is_against(mind.memory.today, seat, act.about)]
    return mind.seat in (against or computers - {act.about} or computers)
