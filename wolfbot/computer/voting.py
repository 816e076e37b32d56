"""Whom to vote for. A vote moves only on news, or to a bigger crowd, so it cannot flip back."""

from wolfbot.computer.mind import Mind
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.view import View

NOT_ACCUSING = ("trust", "denial", "no_wolf")

# By round: how many times less suspect than my own choice the crowd's may be.
_TOLERANCE = (1.1, 1.35, 2.2)
_CHANGE_OF_MIND = 1.3
_CLEARED = 0.002
_SURE_OF_PEACE = 0.9
_WORTH_A_LAST_LYNCH = 0.62
_SELLS_OUT = 0.2
_LOYALTY = 0.45


def tally(view: View) -> dict[Choice, int]:
    """In the order of the earliest vote that stands, which settles ties the same for all."""
    counts: dict[Choice, int] = {}
    for vote in view.public.votes:
        counts[vote.choice] = counts.get(vote.choice, 0) + 1
    return counts


def in_danger(view: View) -> list[Choice]:
    """Those whom a vote or two more could hang."""
    counts = tally(view)
    most = max(counts.values(), default=0)
    enough = max(most, view.public.needed - 1 - (view.public.needed > 3), 1)
    return [choice for choice, count in counts.items() if count >= enough]


def scores(mind: Mind, view: View) -> dict[Choice, float]:
    belief, whim = mind.belief, mind.whims
    scored: dict[Choice, float] = {
        seat: belief.wolf[seat] * whim[seat] for seat in view.public.alive if seat != mind.seat
    }
    if mind.memory.pack:
        _favour_the_pack(mind, scored)
    if PEACE in view.ballot:
        # Another quiet night would settle it, if there is time for one.
        can_wait = ABSTAIN in view.ballot and len(mind.memory.tolls) < 4
        if belief.no_wolf > (_SURE_OF_PEACE if can_wait else 0.5):
            scored[PEACE] = 2
        elif belief.no_wolf > 0.4 and can_wait:
            scored[ABSTAIN] = 1
    if ABSTAIN in view.ballot and _can_afford_to_wait(mind):
        scored.setdefault(ABSTAIN, _WORTH_A_LAST_LYNCH)
    return scored


def favourite(mind: Mind, view: View) -> Choice:
    scored = scores(mind, view)
    return max(scored, key=scored.__getitem__)


def choose_vote(mind: Mind, view: View, round_: int, heard: list[Choice]) -> Vote | None:
    """`heard` were in danger at the last turn to talk, and so have had their say."""
    counts, scored = tally(view), scores(mind, view)
    current = next((vote.choice for vote in view.public.votes if vote.seat == mind.seat), None)
    best = max(scored, key=scored.__getitem__)

    choice = current
    if current is None:
        choice = _accused_today(mind, scored)
        if choice is not None and round_ < LAST_ROUND - 1:
            return _unless_hasty(mind, view, choice, counts, heard)
    news = mind.memory.news_at_vote != mind.memory.news
    if choice is None or (news and scored[best] > _CHANGE_OF_MIND * scored.get(choice, 0)):
        choice = best

    if round_ < LAST_ROUND:
        good_enough = scored[best] / _TOLERANCE[round_]
    else:
        good_enough = min(_CLEARED, scored[best])
        scored = dict.fromkeys(view.ballot, 1.0) | scored | {mind.seat: -1.0}
    for rival, count in counts.items():
        # My own vote is no reason to stay.
        bigger = count > counts.get(choice, 0) - (choice == current)
        if bigger and rival != current and scored.get(rival, -1) >= good_enough:
            choice = rival

    if choice == current:
        return None
    if round_ >= LAST_ROUND:
        return Vote(mind.seat, choice)
    return _unless_hasty(mind, view, choice, counts, heard)


def _unless_hasty(
    mind: Mind, view: View, choice: Choice, counts: dict[Choice, int], heard: list[Choice]
) -> Vote | None:
    decides = counts.get(choice, 0) + 1 >= view.public.needed
    wins_outright = mind.memory.card.is_wolf and mind.margin <= 2 and len(mind.memory.pack) > 0
    if decides and not isinstance(choice, str) and choice not in heard and not wins_outright:
        return None
    return Vote(mind.seat, choice)


def _accused_today(mind: Mind, scored: dict[Choice, float]) -> Seat | None:
    """I vote as I spoke, unless news has come since."""
    memory = mind.memory
    if memory.news_at_remark == memory.news:
        for remark in reversed(memory.today.remarks):
            if remark.player == mind.seat and remark.topic not in NOT_ACCUSING:
                return remark.target if remark.target in scored else None
    return None


def _can_afford_to_wait(mind: Mind) -> bool:
    """With one death to spare, a night narrows the field for free, if the wolves do kill."""
    memory = mind.memory
    stalled = bool(memory.past_days and memory.past_days[-1].abstained and not memory.tolls[-1])
    return mind.margin == 2 and not stalled


def _favour_the_pack(mind: Mind, scored: dict[Choice, float]) -> None:
    wolf = mind.belief.wolf
    sells_out = not mind.is_last_chance and mind.dares(_SELLS_OUT, "sell out")
    for mate in mind.memory.pack:
        lost = wolf[mate] > 0.75 and not mind.is_last_chance  # to defend him would expose me
        if mate in scored and not sells_out and not lost:
            scored[mate] *= 0.1 if mind.is_last_chance else _LOYALTY
