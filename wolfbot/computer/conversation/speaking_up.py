"""Chooses what a computer says without being asked."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.sealed_vote import is_small_and_sealed
from wolfbot.computer.conversation.honest_claims import accusers
from wolfbot.computer.conversation.reasons import innocents, reasons
from wolfbot.computer.conversation.stances import (
    backed_mates,
    believes,
    has_cleared,
    has_taken_a_side,
    my_choice,
)
from wolfbot.computer.player import Cue
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Remark
from wolfbot.engine.talk.topics import WEAK, Topic
from wolfbot.engine.view import View

_SPEAKERS_A_DAY = 4.5
_MOST_A_DAY = 8  # after this many remarks, only the accused still speak
_MOST_QUESTIONS = 2  # to people, in a day
_MOST_DECLARATIONS = 4
_ASKS_FIRST = 0.25  # the chance that I ask before I give an opinion
_DENIALS: tuple[Topic, ...] = ("denial", "false_finding")
_WITHOUT_DETAIL: dict[Topic, Topic] = {
    "named_by": "named_by_claim",
    "spared": "shielded_wolf",
    "voted_against": "hanged_innocent",
}


def remark(mind: Mind, view: View, endangered: list[Choice], cue: Cue) -> Remark | None:
    urgent = _declaration(mind, view) or _denial(mind, view, endangered) or _backing(mind, view)
    if urgent := urgent or _question(mind, view, endangered, cue):
        return urgent
    memory = mind.memory
    today = memory.today.remarks
    if memory.news_at_remark == memory.news or not view.ballot:
        return None
    # Once I have voted, only news makes me speak.
    if memory.news_at_vote == memory.news:
        return None
    if not mind.dares(mind.character.talkative * _SPEAKERS_A_DAY / len(view.public.alive), "speak"):
        return None
    if not is_room_to_speak(mind):
        return None
    if cue.people and (asked := _draw_out(mind, view, cue)):
        return asked
    heard = memory.said.union([(said.topic, said.target) for said in today])
    opinions = _opinions(mind, view)
    if cue.people:
        opinions = [each for each in opinions if not _is_idle_doubt(mind, each, cue)]
    return next((each for each in opinions if (each.topic, each.target) not in heard), None)


def is_room_to_speak(mind: Mind) -> bool:
    return sum([said.asker is None for said in mind.memory.today.remarks]) < _MOST_A_DAY


def _declaration(mind: Mind, view: View) -> Remark | None:
    """Says how I will cast a sealed vote, and again if that changes."""
    today = mind.memory.today
    has_said_enough = view.public.votes or len(today.accused_by_me) >= _MOST_DECLARATIONS
    if has_said_enough or not is_small_and_sealed(view):
        return None
    choice = my_choice(mind, view)
    if isinstance(choice, str) or choice == today.my_word:
        return None
    return reasons(mind, view, choice)[0]


def _backing(mind: Mind, view: View) -> Remark | None:
    """Speaks up for a packmate as agreed, and for one whose claim explains my finding away."""
    me, memory, mates = mind.seat, mind.memory, backed_mates(mind)
    for seat in view.public.alive if mind.people else ():
        is_owed = seat in mates or (me in memory.claims and memory.claims[me].reports.get(seat))
        if is_owed and believes(mind, seat) and ("trust", seat) not in memory.said:
            return Remark(me, "trust", seat)
        against = [
            v.seat for v in view.public.votes if v.choice == seat and v.seat not in (me, seat)
        ]
        if seat in mates and against and ("objected", seat) not in memory.said:
            return Remark(me, "objected", seat, against[0])
    return None


def _draw_out(mind: Mind, view: View, cue: Cue) -> Remark | None:
    """Once a day, asks a computer that has taken no side."""
    today, alive = mind.memory.today, view.public.alive
    if today.votes or any(said.topic == "question" for said in today.remarks):
        return None
    others = [seat for seat in alive if seat != mind.seat and seat not in cue.people]
    quiet = [seat for seat in others if not has_taken_a_side(today, seat)]
    is_asking = quiet and not mind.memory.claims and mind.dares(_ASKS_FIRST, "ask")
    return Remark(mind.seat, "question", mind.prime_suspect(quiet)) if is_asking else None


def _question(mind: Mind, view: View, endangered: list[Choice], cue: Cue) -> Remark | None:
    """Asks a person who is about to be lynched unheard, or has given no opinion today."""
    if not cue.people:
        return None
    today = mind.memory.today
    asked = [(said.topic, said.target) for said in today.remarks]
    may_ask = (
        sum(topic == "question" and seat in cue.people for topic, seat in asked) < _MOST_QUESTIONS
    )
    may_ask &= cue.round > 0 or len(asked) > 1  # he has had time to speak
    for person in sorted(cue.people.intersection(view.public.alive)):
        is_quiet = person not in today.votes and all(who != person for who, _ in today.heard)
        if person in endangered:
            has_pleaded = person in mind.memory.claims or (person, person) in today.stances
            if not has_pleaded and ("last_words", person) not in asked:
                return Remark(mind.seat, "last_words", person)
        elif is_quiet and may_ask and not {("question", person), ("silent", person)} & {*asked}:
            has_ignored = person not in mind.memory.speakers and any(
                (said.topic, said.target) == ("question", person)
                for day in mind.memory.past_days
                for said in day.remarks
            )
            return Remark(mind.seat, "silent" if has_ignored else "question", person)
    return None


def _denial(mind: Mind, view: View, endangered: list[Choice]) -> Remark | None:
    memory = mind.memory
    if not memory.claims and mind.seat not in endangered:
        return None
    against = [seat for seat in accusers(mind) if seat not in memory.dead and seat != mind.seat]
    if mind.seat in endangered:
        against += [vote.seat for vote in view.public.votes if vote.choice == mind.seat][:1]
    if not against or {(each, against[0]) for each in _DENIALS} & memory.said:
        return None
    claim = memory.claims.get(mind.seat)
    answered = (claim and claim.day == memory.day) or any(
        said.player == mind.seat and said.topic in _DENIALS for said in memory.today.remarks
    )
    topic: Topic = "false_finding" if against[0] in accusers(mind) else "denial"
    return None if answered else Remark(mind.seat, topic, against[0])


def _opinions(mind: Mind, view: View) -> list[Remark]:
    """Lists what I could say, the best first."""
    me, memory, choice = mind.seat, mind.memory, my_choice(mind, view)
    opinions = []
    if choice == PEACE or (choice == ABSTAIN and mind.belief.no_wolf > 0.5):
        opinions.append(Remark(me, "no_wolf"))
    elif choice == ABSTAIN and me not in memory.today.votes:
        opinions.append(Remark(me, "wait"))
    elif not isinstance(choice, str) and _is_new_charge(mind, choice):
        opinions += [_in_short(mind, each) for each in reasons(mind, view, choice)]
    opinions += [
        Remark(me, "trust", seat)
        for seat in mind.belief.honest
        if believes(mind, seat) and seat != choice
        if memory.claims[seat].day == memory.day and seat not in memory.dead
    ]
    return opinions


def _is_idle_doubt(mind: Mind, opinion: Remark, cue: Cue) -> bool:
    """A weak charge against one whom I have cleared or in a pack that I share with a person, or
    while a finding against another stands."""
    if opinion.topic not in WEAK or (target := opinion.target) is None:
        return False
    memory = mind.memory
    named = {s for claim in memory.claims.values() for s, wolf in claim.reports.items() if wolf}
    is_aside = target not in named and any(not mind.trusts(s) for s in named - memory.dead.keys())
    is_ours = target in memory.pack and not memory.pack.isdisjoint(cue.people)
    return is_aside or has_cleared(mind, target) or is_ours


def _in_short(mind: Mind, reason: Remark) -> Remark:
    """Drops a reason's detail. If I have voted against an innocent too, I must say which one I
    mean, so then the detail stays."""
    if reason.topic == "voted_against" and innocents(mind) & mind.memory.opposed:
        return reason
    return replace(reason, topic=_WITHOUT_DETAIL.get(reason.topic, reason.topic))


def _is_new_charge(mind: Mind, target: Seat) -> bool:
    """Whether I have yet to vote today, and have not accused or named him already."""
    memory = mind.memory
    claim = memory.claims.get(mind.seat)
    made = target in memory.today.accused_by_me or (claim and claim.reports.get(target))
    return not made and mind.seat not in memory.today.votes
