"""Table talk. A wolf's comes from the same code, fed with the belief that he pretends to."""

from wolfbot.computer.claims import accusers
from wolfbot.computer.mind import Mind
from wolfbot.computer.voting import favourite
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Remark, Topic
from wolfbot.engine.view import View

_SPEAKERS_A_DAY = 4.5
_MOST_A_DAY = 6  # after which only the accused still speak


def remark(
    mind: Mind, view: View, endangered: list[Choice], people: frozenset[Seat]
) -> Remark | None:
    if denial := _denial(mind, view, endangered):
        return denial
    memory = mind.memory
    today = memory.today.remarks
    if len(today) >= _MOST_A_DAY or memory.news_at_remark == memory.news or not view.ballot:
        return None
    # Once I have voted, only news makes me speak.
    if memory.news_at_vote == memory.news:
        return None
    if not mind.dares(_SPEAKERS_A_DAY / len(view.public.alive), "speak"):
        return None
    heard = memory.said.union([(said.topic, said.target) for said in today])
    for topic, target in _opinions(mind, view, people):
        if (topic, target) not in heard:
            return Remark(mind.seat, topic, target)
    return None


def _denial(mind: Mind, view: View, endangered: list[Choice]) -> Remark | None:
    memory = mind.memory
    if not memory.claims and mind.seat not in endangered:
        return None
    against = [seat for seat in accusers(mind) if seat not in memory.dead and seat != mind.seat]
    if mind.seat in endangered:
        against += [vote.seat for vote in view.public.votes if vote.choice == mind.seat][:1]
    if not against or ("denial", against[0]) in memory.said:
        return None
    claim = memory.claims.get(mind.seat)
    answered = (claim and claim.day == memory.day) or any(
        said.player == mind.seat and said.topic == "denial" for said in memory.today.remarks
    )
    return None if answered else Remark(mind.seat, "denial", against[0])


def _opinions(mind: Mind, view: View, people: frozenset[Seat]) -> list[tuple[Topic, Seat | None]]:
    """What I could say, best first."""
    memory, choice = mind.memory, favourite(mind, view)
    opinions: list[tuple[Topic, Seat | None]] = []
    if choice == PEACE or (choice == ABSTAIN and mind.belief.no_wolf > 0.5):
        opinions.append(("no_wolf", None))
    elif choice == ABSTAIN:
        opinions += [("wait", None)] * (mind.seat not in memory.today.votes)
    elif not isinstance(choice, str) and _is_new_charge(mind, choice):
        opinions += [(topic, choice) for topic in _reasons(mind, view, choice, people)]
    opinions += [
        ("trust", seat)
        for seat, honest in mind.belief.honest.items()
        if honest > 0.7 and memory.claims[seat].day == memory.day and seat not in memory.dead
    ]
    return opinions


def _is_new_charge(mind: Mind, target: Seat) -> bool:
    """Whether it goes with the vote that I will cast, and I have not made it today."""
    memory = mind.memory
    claim = memory.claims.get(mind.seat)
    made = target in memory.today.accused_by_me or (claim and claim.reports.get(target))
    return not made and mind.seat not in memory.today.votes


def _reasons(mind: Mind, view: View, target: Seat, people: frozenset[Seat]) -> list[Topic]:
    """Each is true of the public record."""
    memory, belief = mind.memory, mind.belief
    reasons: list[Topic] = []
    if any(
        claim.reports.get(target) and belief.honest.get(seat, 0) > 0.4
        for seat, claim in memory.claims.items()
    ):
        reasons.append("named_by_claim")
    if belief.honest.get(target, 1) < 0.15:
        reasons.append("false_claim")
    cleared = sum(belief.wolf[seat] < 0.1 * belief.wolf[target] for seat in view.public.alive)
    publicly = bool(memory.claims) and (mind.seat in memory.claims or not memory.found)
    if publicly and not reasons and cleared > max(2, len(view.public.alive) / 2):
        reasons.append("by_elimination")
    for day in reversed(memory.past_days[-2:]):
        if day.verdict and target in day.votes:
            was_wolf = memory.proven.get(day.verdict.player)
            if was_wolf and target not in day.verdict.voters:
                reasons.append("shielded_wolf")
            elif was_wolf is False and target in day.verdict.voters:
                reasons.append("hanged_innocent")
    # People's chat does not reach us, so we cannot call them quiet.
    if not reasons and memory.day > 1 and target not in memory.speakers and target not in people:
        reasons.append("too_quiet")
    return reasons or ["hunch"]
