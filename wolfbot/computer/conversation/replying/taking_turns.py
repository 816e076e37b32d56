"""Which computer answers a line that a person has typed in the channel.

Whoever it is put to does, and once. If it is put to no computer, those whom it concerns most do.
"""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.follow_ups import with_its_ground
from wolfbot.computer.conversation.replying.from_the_record import LOOKED_UP, cause_of
from wolfbot.computer.conversation.replying.lines import IN_PASSING, Line, is_put_to, latest_lines
from wolfbot.computer.conversation.replying.own_conduct import to_a_charge
from wolfbot.computer.conversation.replying.plain_matters import on_a_plain_matter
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
    is_an_ally,
    my_stand,
    my_suspect,
    spoken_against,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.acts import ARGUMENTS, STANCES, Act
from wolfbot.engine.talk.gist import MATTERS, OF_A_CLAIM, Matter
from wolfbot.engine.talk.topics import GUESSES
from wolfbot.engine.view import View

_MOST_BYSTANDERS = 2  # how many may reply to a line that is not about them
_MOST_POLLED = 3  # how many may answer a question to everyone
_TOO_OFTEN = 2  # times that he has said it before
_PLEASANTRIES = ("thanks", "obliged", "conceded")
_SCOLDING = ("taken_back", "lie_noted", "puzzled", "half_heard")
_OF_CONDUCT: tuple[Matter, ...] = ("on_findings", "on_haste", "on_votes")


def reply(mind: Mind, view: View, people: frozenset[Seat]) -> list[Remark]:
    """Replies to the earliest line that I may still answer. Those put to me come first."""
    me, lines = mind.seat, latest_lines(mind.memory.today, people)
    for line in sorted(lines, key=lambda line: not line.is_put_to(me)):
        for index, point in line.points_for(me):
            if options := _options(mind, view, line, index, point, people):
                said = [_no_new_guess(mind, _least_said(mind, options), point)]
                is_asked = point.act.listener == me or point.act.verb == "ask"
                if is_asked or not (line.replies or said[0].topic == "trust"):
                    said = with_its_ground(mind, view, said[0], point)
                if point.gist.has("on_mishearing") and _is_mine_to_own(me, line, view, people):
                    kind = (each for each in said if each.topic not in _SCOLDING)
                    said = [Remark(me, "my_mistake"), *kind]
                return [replace(each, asker=point.speaker, reply_to=index) for each in said]
    return [remark] if (remark := banter(mind, view)) else []


def _is_mine_to_own(me: Seat, line: Line, view: View, people: frozenset[Seat]) -> bool:
    """One computer owns up to a misunderstanding: he who is spoken to, if any is."""
    called = line.called.intersection(view.public.alive) - people
    return me in (called or {me}) and all(said.topic != "my_mistake" for said in line.replies)


def _least_said(mind: Mind, options: list[Remark]) -> Remark:
    """Picks what I have said least today, so that asking again gets my next reason."""
    mine = [each for each in mind.memory.today.remarks if each.player == mind.seat]
    said = [(each.topic, each.target, each.other) for each in mine]
    return min(options, key=lambda each: said.count((each.topic, each.target, each.other)))


def _no_new_guess(mind: Mind, remark: Remark, point: Point) -> Remark:
    """A guess is worded as if it were new, which is no answer to one who has heard it."""
    is_known = remark.target in mind.memory.today.accused_by_me or point.asked.has("why")
    is_known &= point.act.question != "suspect"
    return replace(remark, topic="unfounded") if remark.topic in GUESSES and is_known else remark


def _options(
    mind: Mind, view: View, line: Line, index: int, point: Point, people: frozenset[Seat]
) -> list[Remark]:
    me, today, speaker, act = mind.seat, mind.memory.today, point.speaker, point.act
    if act.verb in STANCES and (speaker, act.target) not in today.stances:
        return []  # he has taken it back
    if any(said.player == me for said in line.replies):
        return _to_a_second_question(mind, view, line, point)
    if has_come_out(mind):
        return _unmasked(mind, view, line, point)
    is_harping = act.verb in STANCES and today.heard[:index].count((speaker, act)) >= _TOO_OFTEN
    if is_harping and not point.gist.has(*MATTERS, "long"):
        return [Remark(me, "heard_you")] if not line.replies or act.to == me else []
    is_named = act.verb == "claim" and mind.memory.claims[speaker].reports.get(me)
    if act.verb == "claim" and line.is_put_to(me) and not is_named:
        return []  # I have my own part to answer
    if act.verb == "claim" and not is_named and _is_said_in_passing(mind, line, speaker):
        return []
    is_called, computers = me in line.called, set(view.public.alive) - people
    others = line.called & computers - {me}
    if not is_called and line.is_stale and line.replies:
        return []
    questioned = line.questioned & (others | {None} if act.verb in ARGUMENTS else others)
    if not is_called and act.verb != "claim" and questioned:
        return []  # the rest of the line only leads up to the question
    if is_put_to(me, act) or (is_called and not line.is_put_to(me) and act.verb in STANCES):
        if others and not is_called:  # he has overheard it, and had best not go into it
            point = Point(speaker, act)
        options = _as_the_listener(mind, view, point, people)
        would_interrupt = line.questioned & others or (others and (line.replies or not is_called))
        return [] if options[0].topic in _PLEASANTRIES and would_interrupt else options
    if is_named or (is_called and act.verb == "claim"):
        return on_a_claim(mind, view, speaker, set(), replies=0)
    if is_called and not line.replies and not any(map(line.is_put_to, computers)):
        return respond(mind, view, replace(point, act=Act("mention", me)))
    taken = [(said.topic, said.target) for said in line.replies]
    options = _as_a_bystander(mind, view, line, index, point, people)
    return [each for each in options if (each.topic, each.target) not in taken]


def _is_said_in_passing(mind: Mind, line: Line, speaker: Seat) -> bool:
    """Whether he only adds that he is a villager, to a line whose point is another player."""
    is_plain = mind.memory.claims[speaker].role == mind.memory.book.stock.plain
    return is_plain and any(act.verb == "accuse" or act.question for act in line.acts)


def _to_a_second_question(mind: Mind, view: View, line: Line, point: Point) -> list[Remark]:
    """`what are you, and whom do you suspect?` deserves two answers, if they differ."""
    mine = [said for said in line.replies if said.player == mind.seat]
    answered = [act for at, (_, act) in line.heard.items() if at in [s.reply_to for s in mine]]
    act = point.act
    are_questions = all(each.question and each.listener == mind.seat for each in (act, *answered))
    if act in answered or not are_questions or act.question == "why":
        return []
    options = answer(mind, view, point)
    spoken_of = {said.target for said in mine} - {None}
    is_said = options[0].target in spoken_of or options[0].topic in [said.topic for said in mine]
    return [] if is_said else options


def _unmasked(mind: Mind, view: View, line: Line, point: Point) -> list[Remark]:
    me, act = mind.seat, point.act
    if not act.question and act.target == me and me not in point.gist.called:
        return []  # the others must answer that
    if line.replies and not is_put_to(me, act):
        return []
    is_ours = is_an_ally(mind, point.speaker) and my_stand(mind, view) != point.speaker
    is_heeded = act.verb in ("accuse", "deal") and my_stand(mind, view) in (act.target, act.about)
    if (suspect := my_suspect(mind, view)) is None or not (is_heeded or is_ours):
        return [Remark(me, "unmasked")]
    return [Remark(me, "agreed" if is_heeded else "with_you", suspect)]


def _as_the_listener(mind: Mind, view: View, point: Point, people: frozenset[Seat]) -> list[Remark]:
    """Never empty."""
    me, act, target = mind.seat, point.act, point.act.target
    if found := on_a_plain_matter(mind, view, point):
        return found
    if asks_why_me(mind, view, point):
        return why_me(mind, view, point)
    if act.question:
        return answer(mind, view, point)
    if act.verb != "defend" and target in (me, None) and is_a_goodbye(mind, view, point):
        return [Remark(me, "parting")]
    if act.verb not in STANCES or target is None:
        return respond(mind, view, point)
    if target == me and act.verb == "accuse":
        return to_a_charge(mind, view, point)
    if target == me:
        is_aside = me in point.gist.called and point.gist.has_a_subject
        is_aside &= not point.gist.has("goodwill", *OF_A_CLAIM)
        mention = replace(point, act=Act("mention", me))
        return respond(mind, view, mention) if is_aside else [Remark(me, "thanks", point.speaker)]
    return on_a_stance(mind, view, point, people, is_first=True) or view_of(mind, view, target)


def _as_a_bystander(
    mind: Mind, view: View, line: Line, index: int, point: Point, people: frozenset[Seat]
) -> list[Remark]:
    speaker, act, computers = point.speaker, point.act, set(view.public.alive) - people
    accused = {each.target for each in line.acts if each.verb in STANCES}
    others = {said.player for said in line.replies} - accused
    is_a_poll = act.question in ("suspect", "trust") and act.about is None
    is_a_poll &= not point.gist.has("on_partners", "on_whom_to_check", "on_nights")
    # These are answered whatever else the line holds.
    is_apart = act.verb in ("boast", "skip") or (act.verb == "voted" and act.target == speaker)
    is_apart |= act.question in LOOKED_UP and point.gist.has("question")
    if is_apart:
        others = {said.player for said in line.replies if said.reply_to == index}
    if len(others) >= (_MOST_POLLED if is_a_poll else _MOST_BYSTANDERS):
        return []
    if act.verb == "claim":
        return on_a_claim(mind, view, speaker, computers, len(others))
    beside = (*STANCES, *ARGUMENTS) if act.question else STANCES
    argued_with = {each.listener for each in line.acts if each.verb not in beside}
    owing = (line.called - accused | argued_with | {each.to for each in line.acts}) & computers
    if (act.verb not in STANCES and act.listener in computers) or (owing and not is_apart):
        return []  # he will answer it
    if not line.replies and (found := on_a_plain_matter(mind, view, point)):
        return found
    if act.verb in STANCES:
        return on_a_stance(mind, view, point, people, is_first=not others)
    if (others and not is_a_poll) or (act.verb in IN_PASSING and not is_apart and line.replies):
        return []
    if act.target in mind.memory.dead and act.verb in ("ask", "deal", "quiet", "urge"):
        is_of_him = point.gist.has("on_nights", "on_causes") and act.target in point.gist.named
        dead = [Remark(mind.seat, "is_dead", act.target)]
        return [] if others else cause_of(mind, act.target) if is_of_him else dead
    if mind.seat not in (_most_concerned(mind, point, computers) & computers or computers):
        return []
    if act.question:
        return answer(mind, view, point) if act.listener is None else []
    if act.to in people or (act.listener in people and act.verb not in ARGUMENTS):
        return []  # it is between people
    is_vague = act.verb in ("agree", "doubt", "mention", "lament", "urge") and act.about is None
    if is_vague and len(people.intersection(view.public.alive)) > 1:
        return []  # it may be meant for anyone
    return respond(mind, view, point)


def _most_concerned(mind: Mind, point: Point, computers: set[Seat]) -> set[Seat]:
    """By a line that is put to nobody."""
    act, gist, today, claims = point.act, point.gist, mind.memory.today, mind.memory.claims
    is_told_of = act.verb == "mention" and gist.has(*_OF_CONDUCT) and not gist.has("question")
    if is_told_of and (first := computers.intersection(gist.named[:1])):
        return first
    if gist.has("you") and not act.question:  # he goes on with whoever has just answered him
        return {said.player for said in today.remarks[-1:] if said.asker == point.speaker}
    if act.question == "findings":
        return {seat for seat, claim in claims.items() if claim.reports}
    if act.verb == "advise":
        return {seat for seat, claim in claims.items() if act.role and claim.role == act.role}
    if gist.has("on_waiting"):
        waiting = {seat for seat, choice in today.votes.items() if choice == ABSTAIN}
        return waiting | {said.player for said in today.remarks if said.topic == "wait"}
    if act.question and gist.has("on_claims", "on_partners") and gist.named:
        return computers.difference(gist.named)
    is_his_case = act.about is None and not gist.named and gist.has("me") and not act.question
    subject = point.speaker if is_his_case else act.about
    if subject is None or act.question not in (None, "case", "why", "trust"):
        return computers
    against = {seat for seat in computers if is_against(today, seat, subject)}
    argued = {seat for seat in against if subject in spoken_against(today, seat)}
    return argued or against or computers - {subject}
