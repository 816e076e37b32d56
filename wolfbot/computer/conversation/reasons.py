"""Gives a computer's reasons for being against someone.

Each reason is true of the public record. A wolf's reasons come from the same code, which is given
the belief that he pretends to have.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wolfbot.computer.believing.evidence import claimed_role
from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.believing.persuasion import heeded, wrongly_accused
from wolfbot.computer.conversation.clears import despite_a_clear
from wolfbot.computer.conversation.signs import guess, signs
from wolfbot.computer.conversation.stances import (
    believes,
    has_cleared,
    has_come_out,
    is_against,
    my_choice,
    tally,
)
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import NOT_WOLF, Seat
from wolfbot.engine.moves import ABSTAIN, Choice, Claim, PlayerMove, Remark, Retract, Vote
from wolfbot.engine.talk.topics import ACCUSING, GUESSES, TURNS, WEAK
from wolfbot.engine.view import View

_CREDIBLE = 0.4
_INCREDIBLE = 0.15
_LETTING_OFF = ("no_view", "moved_on", "unconvinced", "objected", "deal_no", "prefers_another")


def reasons(mind: Mind, view: View, target: Seat) -> list[Remark]:
    """Returns at least one reason, the best first."""
    memory = mind.memory
    found = [*_from_claims(mind, target)] if memory.claims else []
    if not found and _is_suspect_by_elimination(mind, view, target):
        found.append(Remark(mind.seat, "by_elimination", target))
    found += _from_the_past(mind, target)
    # I cannot say that I was persuaded of something that I said first.
    if memory.today.stances and not any((each, target) in memory.said for each in WEAK):
        found += [
            Remark(mind.seat, "persuaded", target, speaker)
            for speaker, accused, is_a_charge in heeded(mind.own_threat, memory, mind.dares)
            if is_a_charge and accused == target != speaker
            if _is_meant(memory.today, speaker, target)
        ]
    if not found and memory.day > 1 and target not in memory.speakers:
        found.append(Remark(mind.seat, "too_quiet", target))
    return [*found, *signs(mind, target)] or [guess(mind, target)]


def reasons_for_vote(mind: Mind, view: View, target: Seat) -> list[Remark]:
    """Like `reasons`, but admits it if my vote only followed the crowd."""
    best, found = my_choice(mind, view), reasons(mind, view, target)
    counts, today = tally(view), mind.memory.today
    is_cast = today.votes.get(mind.seat) == target
    has_followed = today.has_followed if is_cast else _leads(mind, view, target)
    if isinstance(best, str) or not has_followed or counts[best] >= counts[target]:
        return found
    crowd = Remark(mind.seat, "crowd", target, best)
    if found[0].topic in GUESSES:
        return [crowd]
    return [crowd, *found] if found[0].topic in WEAK else [*found, crowd]


def _leads(mind: Mind, view: View, seat: Seat) -> bool:
    """In the others' votes, leaving out those against me."""
    counts = tally(view, without=mind.seat)
    del counts[mind.seat]
    return 0 < counts[seat] == max(counts.values())


def with_explanation(
    mind: Mind, view: View, move: PlayerMove, people: frozenset[Seat]
) -> Sequence[PlayerMove]:
    """Returns the move. If it goes against what I have just said, an explanation comes first.
    And a vote that I have just been talked out of, or now speak against, is taken back."""
    if isinstance(move, Vote) and not isinstance(move.choice, str):
        target: Seat | None = move.choice
    else:
        target = move.target if isinstance(move, Remark) and move.topic in ACCUSING else None
    if isinstance(move, Remark) and move.topic == "relent":
        is_my_vote = mind.memory.today.votes.get(mind.seat) == move.target
        return (move, Retract(mind.seat)) if is_my_vote else (move,)
    if people and isinstance(move, Claim) and _clears_my_vote(mind, move):
        return move, Retract(mind.seat)
    if people and has_come_out(mind):
        return (move,)
    is_watched = people and view.public.ruleset.rules.votes != "sealed"
    why = _why_this_vote(mind, view, move.choice) if is_watched and isinstance(move, Vote) else []
    if target is None:
        return *why, move
    why += _against_a_persons_clear(mind, target) if is_watched and isinstance(move, Vote) else []
    if _has_backed(mind, target, people):
        reason = reasons_for_vote(mind, view, target)[0]
        if reason.topic == "crowd":
            return Remark(mind.seat, "changed_for_crowd", target), move
        if reason.topic in WEAK:
            return Remark(mind.seat, "changed_for_want_of_better", target), move
        turn = Remark(mind.seat, "changed_mind", target)
        return (turn, reason, move) if isinstance(move, Vote) else (turn, move)
    if _has_just_let_off(mind, target):
        return Remark(mind.seat, "came_round", target), *why[-1:], move
    return *why, move


def _against_a_persons_clear(mind: Mind, target: Seat) -> list[Remark]:
    """A person who was cleared, or has cleared him, is told once a day why that does not count."""
    claims, today = mind.memory.claims, mind.memory.today
    finders = [s for s, claim in claims.items() if claim.reports.get(target) is False]
    concerned = [seat for seat in (target, *finders) if seat in mind.people]
    said = {each.topic for each in today.remarks}
    found = despite_a_clear(mind, target) if concerned else []
    return [replace(each, asker=concerned[0]) for each in found if each.topic not in said]


def _clears_my_vote(mind: Mind, claim: Claim) -> bool:
    vote = mind.memory.today.votes.get(mind.seat)
    return any((each.target, each.seen) == (vote, NOT_WOLF) for each in claim.reports)


def _has_backed(mind: Mind, target: Seat, people: frozenset[Seat]) -> bool:
    """Today or yesterday; or by a finding, which only a person would hold me to."""
    memory = mind.memory
    if target in memory.backed and memory.backed[target] >= memory.day - 1:
        return True
    is_taken_back = any((turn, target) in memory.said for turn in TURNS)
    return bool(people) and has_cleared(mind, target) and not is_taken_back


def _has_just_let_off(mind: Mind, target: Seat) -> bool:
    remarks = mind.memory.today.remarks
    mine = [said.topic for said in remarks if (said.player, said.target) == (mind.seat, target)]
    return bool(mine) and mine[-1] in _LETTING_OFF


def _why_this_vote(mind: Mind, view: View, choice: Choice) -> list[Remark]:
    """A reason is owed if I have said that I would vote otherwise, and to a person for the first
    vote against him."""
    me, today, counts = mind.seat, mind.memory.today, tally(view)
    has_turned = today.votes.get(me) != today.first_votes.get(me)
    # Having explained one change, I do not explain each that follows.
    word = None if has_turned and not today.is_word_due else today.my_word
    is_first_blow = choice in mind.people and not counts[choice]
    if choice in (word, me) or (word is None and not is_first_blow):
        return []
    named = word if isinstance(word, int) and word in view.public.alive else None
    claim = mind.memory.claims.get(me)
    is_dropped = named is not None and not (claim and claim.reports.get(named))
    dropped = [Remark(me, "moved_on", named)] if is_dropped else []
    if isinstance(choice, str):
        return [Remark(me, "wait")] if choice == ABSTAIN and mind.margin == 2 else dropped
    reason = reasons_for_vote(mind, view, choice)[0]
    if named is not None and _leads(mind, view, choice) and counts[choice] > counts[named]:
        has_no_case = reason.topic in (*GUESSES, "crowd")
        if has_no_case or named == my_choice(mind, view):
            return [Remark(me, "crowd", choice, named)]
    return [*dropped, reason] if today.is_word_due else [reason]


def clearer_of(mind: Mind, seat: Seat) -> Seat | None:
    """Returns another credible player who says that he has found the seat innocent."""
    return next(_reporters(mind, seat, is_wolf=False), None)


def innocents(mind: Mind) -> set[Seat]:
    """Returns the players who are shown to be no wolf, unless shown to be an ally or a loner."""
    memory = mind.memory
    roles = memory.shown_roles.items()
    others = {seat for seat, role in roles if memory.profiles[role].aim != "village"}
    return {seat for seat, is_wolf in memory.proven.items() if not is_wolf} - others


def _reporters(mind: Mind, seat: Seat, is_wolf: bool) -> Iterator[Seat]:
    honest = mind.belief.honest
    for reporter, claim in mind.memory.claims.items():
        says_so = claim.reports.get(seat) is is_wolf and seat not in claim.outdated
        if says_so and reporter != seat and honest.get(reporter, 0) > _CREDIBLE:
            yield reporter


def _from_claims(mind: Mind, target: Seat) -> Iterator[Remark]:
    me, memory, honest = mind.seat, mind.memory, mind.belief.honest
    if me in memory.claims and memory.claims[me].reports.get(target):
        yield Remark(me, "own_finding", target)
    for reporter in _reporters(mind, target, is_wolf=True):
        yield Remark(me, "named_by", target, reporter)
    if not (claim := memory.claims.get(target)):
        return
    if memory.is_wolf_role(claim.role):
        yield Remark(me, "confessed", target)
    if claim.slips:
        yield Remark(me, "changed_story", target)
    if (before := mind.precedent(target)) and before.side == "wolf" and not believes(mind, target):
        yield Remark(me, "same_trick", target, role=before.role)
    role = claimed_role(claim, mind.possible_roles)
    for rival, chance in honest.items():
        is_same = claimed_role(memory.claims[rival], mind.possible_roles) == role
        if is_same and rival not in memory.shown_roles and honest.get(target, 1) < min(chance, 0.5):
            yield Remark(me, "rival_claim", target, rival, role)
    if honest.get(target, 1) < _INCREDIBLE:
        yield Remark(me, "false_claim", target)


def _is_suspect_by_elimination(mind: Mind, view: View, target: Seat) -> bool:
    memory, wolf, alive = mind.memory, mind.belief.wolf, view.public.alive
    if not memory.claims or (memory.found and mind.seat not in memory.claims):
        return False  # it would rest on what only I know
    uncleared = sum(wolf[seat] >= 0.1 * wolf[target] for seat in alive)
    return uncleared <= max(1, memory.wolves_left)


def _is_meant(day: Day, speaker: Seat, accused: Seat) -> bool:
    """A person may have been misheard, so he is quoted only on his vote, or else his last word."""
    return is_against(day, speaker, accused) or day.first_votes.get(speaker) == accused


def _from_the_past(mind: Mind, target: Seat) -> Iterator[Remark]:
    """Finds reasons in earlier days, but never blames him for a vote that I cast too."""
    me, memory = mind.seat, mind.memory
    blameless = innocents(mind) - memory.opposed - {me}
    for day in reversed(memory.past_days):
        verdict = day.verdict
        if verdict and memory.proven.get(verdict.player) and me in verdict.voters:
            if target in day.votes and target not in verdict.voters:
                yield Remark(me, "spared", target, verdict.player)
        elif verdict and verdict.player in blameless and target in verdict.voters:
            yield Remark(me, "voted_against", target, verdict.player)
        elif day.first_votes.get(target) in blameless:
            yield Remark(me, "voted_against", target, day.first_votes[target])
    for speaker, accused in wrongly_accused(memory):
        is_meant = any(_is_meant(day, speaker, accused) for day in memory.past_days)
        if speaker == target and accused in blameless and is_meant:
            yield Remark(me, "spoke_against", target, accused)
