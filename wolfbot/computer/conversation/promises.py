"""Keeps a computer's word: a deal made in public, or a plan made with a person in its pack.

A promise is nothing but the remark that made it, so it holds after a restart.
"""

from collections.abc import Sequence

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of, with_explanation
from wolfbot.computer.conversation.stances import (
    backed_mates,
    has_cleared,
    mate_to_give_up,
    open_promise,
    pledges_of_the_day,
    promised_vote,
    tally,
    vote_to_follow,
)
from wolfbot.computer.player import LAST_ROUND, Cue
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import ABSTAIN, Choice, PlayerMove, Remark, Vote
from wolfbot.engine.view import View

_OF_PREY = (
    *("prey_claimed", "prey_trusted", "prey_any", "prey_guess", "prey_seen"),
    *("prey_agreed", "prey_rather", "prey_spared"),
)
_OF_MY_CLAIM = ("will_claim", "will_counter", "wont_claim", "plan_dropped")
_HOPELESS_LEAD = 2  # votes by which a packmate must be ahead before I give him up


def role_to_claim(mind: Mind) -> RoleId | None:
    """The role that I have promised the pack to claim by now, if I have claimed none yet."""
    memory, mine = mind.memory, (s for s in pledges_of_the_day(mind) if s.player == mind.seat)
    last = next((said for said in reversed([*mine]) if said.topic in _OF_MY_CLAIM), None)
    if last is None or mind.seat in memory.claims:
        return None
    if last.role not in mind.roles_left.expected_roles.holders:  # its holder has since been shown
        return None
    ours = {mind.seat, *memory.pack}
    outside = (claim for seat, claim in memory.claims.items() if seat not in ours)
    is_named = any(claim.reports.get(seat) for claim in outside for seat in ours)
    return last.role if is_named or last.topic != "will_counter" else None


def planned_scapegoat(mind: Mind) -> Seat | None:
    """Whom I have promised the pack to vote for, so that a false finding had better name him."""
    mine = (each for each in pledges_of_the_day(mind) if each.player == mind.seat)
    targets = [each.target for each in mine if each.topic in ("will_vote", "plan_dropped")]
    return targets[-1] if targets else None


def planned_victim(mind: Mind) -> Seat | None:
    """Whom the pack's talk has settled on for tonight."""
    said = [each for each in mind.memory.pack_remarks if each.topic in _OF_PREY]
    named = (each.other if each.topic == "prey_spared" else each.target for each in reversed(said))
    return next(named, None)


def roles_left_to_mates(mind: Mind) -> set[RoleId]:
    topics = [said.topic for said in pledges_of_the_day(mind) if said.player == mind.seat]
    if [each for each in topics if each in ("will_claim", "wont_claim")][-1:] == ["wont_claim"]:
        return set(mind.possible_roles.bluff_shares)
    planned = (said for _, said in mind.memory.pledges if said.topic in ("will_back", "will_claim"))
    return {s.role for s in planned if s.role and (s.topic, s.player) != ("will_claim", mind.seat)}


def as_promised(mind: Mind, view: View, vote: Vote | None, cue: Cue) -> Sequence[PlayerMove]:
    """Returns the vote that I would cast, or what my word binds me to instead, with its reason."""
    if not cue.people:
        return with_explanation(mind, view, vote, cue.people) if vote else ()
    me, current = mind.seat, mind.memory.today.votes.get(mind.seat)
    if (promise := promised_vote(mind, view)) and promise.target is not None:
        if excuse := _excuse(mind, view, promise, promise.target, cue):
            return (excuse,)
        is_early = promise.target in cue.people and not cue.round  # he must be heard first
        if current == promise.target or is_early:
            return ()
        return with_explanation(mind, view, Vote(me, promise.target), cue.people)
    if vote and cue.round < LAST_ROUND and _is_being_left(mind, view, vote.choice):
        return ()
    for owed in (mate_to_give_up(mind, view), vote_to_follow(mind)):
        if owed is not None:
            cast = Vote(me, owed)
            return () if current == owed else with_explanation(mind, view, cast, cue.people)
    wanted = vote.choice if vote else current
    if view.chat and wanted in mind.memory.pack & cue.people and not isinstance(wanted, str | None):
        told = [s.topic for s in pledges_of_the_day(mind) if (s.player, s.target) == (me, wanted)]
        is_lost = wanted not in backed_mates(mind) and _is_lost(mind, view, wanted)
        if is_lost and not told:
            return (Remark(me, "must_bus", wanted),)
        if not (told[-1:] == ["will_bus"] or (is_lost and cue.round >= LAST_ROUND)):
            vote = _vote_outside_the_pack(mind, view)
    elif vote and view.public.ruleset.rules.votes != "sealed" and _would_betray(mind, vote, cue):
        return ()
    return with_explanation(mind, view, vote, cue.people) if vote else ()


def _is_being_left(mind: Mind, view: View, choice: Choice) -> bool:
    """A voter has promised to move, and my vote might end the day before he can."""
    today = mind.memory.today
    voters = (seat for seat, chosen in today.votes.items() if chosen == choice)
    promises = filter(None, (open_promise(today.remarks, seat, view) for seat in voters))
    return any(promise.target != choice for promise in promises)


def _would_betray(mind: Mind, vote: Vote, cue: Cue) -> bool:
    """No crowd makes me let off a wolf whom I have named. Nor, while the game can wait, do I vote
    for one whom I have cleared, or for a person whose claim I believe."""
    if vote.choice == ABSTAIN and (claim := mind.memory.claims.get(mind.seat)):
        current = mind.memory.today.votes.get(mind.seat)
        return isinstance(current, int) and bool(claim.reports.get(current))
    if isinstance(vote.choice, str) or mind.is_last_chance:
        return False
    return has_cleared(mind, vote.choice) or (
        vote.choice in cue.people and mind.trusts(vote.choice)
    )


def _excuse(mind: Mind, view: View, promise: Remarked, target: Seat, cue: Cue) -> Remark | None:
    me, counts, asker = mind.seat, tally(view), promise.asker
    is_hopeless = cue.round >= LAST_ROUND and counts[target] < max(counts.values(), default=0) - 1
    if promise.topic == "will_vote":
        return Remark(me, "vote_lost", target) if is_hopeless else None
    if asker is not None and mind.memory.today.votes.get(asker, target) != target:
        return Remark(me, "deal_off_you", target, asker)
    is_asker_named = any(
        claim.reports.get(asker) and (seat == me or mind.trusts(seat))
        for seat, claim in mind.memory.claims.items()
        if asker is not None
    )
    if is_asker_named or mind.trusts(target) or clearer_of(mind, target) is not None:
        return Remark(me, "deal_off_news", target)
    return Remark(me, "deal_off_votes", target) if is_hopeless else None


def _is_lost(mind: Mind, view: View, mate: Seat) -> bool:
    """Whether he is far ahead without any vote of mine."""
    counts = tally(view, without=mind.seat)
    return counts.pop(mate, 0) >= max(counts.values(), default=0) + _HOPELESS_LEAD


def _vote_outside_the_pack(mind: Mind, view: View) -> Vote | None:
    me, memory, counts = mind.seat, mind.memory, tally(view, without=mind.seat)
    spared = memory.pack | memory.lovers | {me}
    if not (others := [s for s in view.public.alive if s not in spared and s in view.ballot]):
        return None
    most, current = max(counts[seat] for seat in others), memory.today.votes.get(me)
    leaders = [seat for seat in others if counts[seat] == most]
    return None if current in leaders else Vote(me, mind.prime_suspect(leaders))
