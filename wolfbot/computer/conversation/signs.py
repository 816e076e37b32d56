"""Small things that a player can be held to when nothing is known. Each is true of the record."""

from collections.abc import Iterator

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.stances import has_taken_a_side, spoken_against, was_against
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.topics import GUESSES, REASONS

_ENOUGH_HAVE_SPOKEN = 2


def signs(mind: Mind, target: Seat) -> list[Remark]:
    """Those that the table has heard least of today come first."""
    given = [said.topic for said in mind.memory.today.remarks]
    return sorted(_signs(mind, target), key=lambda sign: given.count(sign.topic))


def guess(mind: Mind, target: Seat) -> Remark:
    """Never a hunch straight after a hunch, mine or another's."""
    days = (*mind.memory.past_days[-1:], mind.memory.today)
    given = [said for day in days for said in day.remarks if said.topic in REASONS]
    mine = [said for said in given if said.player == mind.seat]
    is_stale = any(said.topic == "hunch" for said in (*given[-1:], *mine[-1:]))
    return Remark(mind.seat, "pressure" if is_stale else "hunch", target)


def _signs(mind: Mind, target: Seat) -> Iterator[Remark]:
    me, memory, today = mind.seat, mind.memory, mind.memory.today
    victims = [seat for seat in memory.last_victims if not memory.proven.get(seat)]
    for victim in victims if memory.past_days else ():
        is_cleared = victim in memory.claims and memory.claims[victim].reports.get(target) is False
        if (
            victim != target
            and not is_cleared
            and was_against(memory.past_days[-1], victim, target)
        ):
            yield Remark(me, "victim_suspected", target, victim)
    accused, vote = spoken_against(today, target), today.votes.get(target)
    if not isinstance(vote, str | None) and vote not in (me, target, *accused):
        if accused and accused[-1] != me and target not in mind.people:  # he may be misheard
            yield Remark(me, "switched", target, accused[-1])
        elif _has_followed_silently(mind, target, vote) and today.votes.get(me) != vote:
            yield Remark(me, "bandwagon", target, vote)
    if was_against(today, target, me) and today.provoked.get(target, True):
        yield Remark(me, "accused_me", target)
    guessed = [s.target for s in today.remarks if s.player == target and s.topic in GUESSES]
    for other in guessed[:1]:  # a person may have given a reason that I did not follow
        is_my_cause = other == me or other in memory.pack & mind.people
        if other is not None and not is_my_cause and not was_against(today, me, other):
            yield Remark(me, "eager", target, other)
    if has_taken_a_side(today, target):
        return
    is_asked = any((said.topic, said.target) == ("question", target) for said in today.remarks)
    has_answered = any(who == target for who, _ in today.heard) or any(
        said.player == target for said in today.remarks
    )
    if is_asked and len(today.votes) >= _ENOUGH_HAVE_SPOKEN and not has_answered:
        yield Remark(me, "dodged", target)
    speakers = {said.player for said in today.remarks} | today.votes.keys()
    if 2 * len(today.leanings.keys() | today.votes.keys()) < mind.living:
        return  # he is only one of many
    lately = (*today.heard, *(each for day in memory.past_days[-1:] for each in day.heard))
    is_talking = any(who == target and act.verb != "claim" for who, act in lately)
    if len(speakers - {me}) >= _ENOUGH_HAVE_SPOKEN and target not in speakers and not is_talking:
        yield Remark(me, "no_stance", target)


def _has_followed_silently(mind: Mind, voter: Seat, choice: Seat) -> bool:
    today = mind.memory.today
    firsts = [seat for seat, each in today.first_votes.items() if each == choice]
    return voter in firsts[1:] and all(who != voter for who, _ in today.heard)
