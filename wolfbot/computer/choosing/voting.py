"""Chooses a vote. It changes only on news or to join a bigger crowd, so it cannot flip back."""

from math import inf

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.loner_wishes import lynch_wishes
from wolfbot.computer.choosing.sealed_vote import is_small_and_sealed, sealed_choice, sealed_vote
from wolfbot.computer.player import LAST_ROUND
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.view import View

# For each round: I join a crowd if my own choice is at most this many times as suspect as theirs.
_TOLERANCE = (1.0, 1.15, 1.6, 15.0)
_CROWD_TOLERANCE = 4  # a further factor for players who stay safe by following the crowd
_CHANGE_OF_MIND = 1.3
_AS_I_SAID = 1.4  # before people, I vote as I have just said unless another is this much worse
_SURE_OF_PEACE = 0.9
_WORTH_A_LAST_LYNCH = 0.75
# Weak on purpose: a wolf who always shields his packmates is soon found out.
_LOYALTY = 0.85
_LOYALTY_AT_THE_END = 0.1
_LOST = 0.9  # a packmate who is this suspect cannot be saved, and trying would show me up
_CLEARED = 0.3  # by a finding that I stand by
_A_LIAR = 0.8  # who claims my role
_SURVIVED_THE_PACK = 2  # the pack cannot kill him, so it wants him lynched


class Voter:
    def __init__(self) -> None:
        # These are close to being lynched. They are noted only in a turn to talk, so each has had a
        # chance to answer.
        self.endangered: list[Choice] = []
        self._claimers: set[Seat] = set()  # as of my last turn to vote
        # how much worse than my best each vote was when cast
        self._regrets: dict[Choice, float] = {}

    def listen(self, view: View) -> None:
        self.endangered = endangered_now(view)

    def vote(self, mind: Mind, view: View, round_: int) -> Vote | None:
        if view.public.ruleset.rules.votes == "sealed":
            return sealed_vote(mind, view, round_)
        memory, crowds, scored = mind.memory, vote_counts(view), _scores(mind, view)
        if not scored:  # only his own team is left
            return None
        just_claimed, self._claimers = memory.claims.keys() - self._claimers, set(memory.claims)
        best = max(scored, key=scored.__getitem__)
        current = next((v.choice for v in view.public.votes if v.seat == mind.seat), None)
        backed = [seat for seat, day in memory.backed.items() if day == memory.day]

        def regret(choice: Choice) -> float:
            return scored[best] / score if (score := scored.get(choice)) else inf

        if current is None:
            choice = best
        else:
            # My own vote is no reason to stay.
            crowds[current] -= view.public.weight_of([mind.seat])
            learnt_better = regret(current) > _CHANGE_OF_MIND * self._regrets.get(current, 1)
            has_said_so = memory.accused == (best, memory.news) or current in backed
            choice = best if learnt_better or has_said_so else current

        last = round_ >= LAST_ROUND
        word = memory.today.my_word if mind.people and memory.today.is_word_due else None
        if word is not None and word != current and not last and regret(word) <= _AS_I_SAID:
            choice = word
        elif last or current is not None or memory.accused != (choice, memory.news):
            tolerance = _TOLERANCE[min(round_, LAST_ROUND)] * _crowd_tolerance(mind)
            for rival, crowd in crowds.items():
                bearable = regret(rival) <= tolerance
                bearable |= last and _may_give_up(mind, rival, scored)
                bearable &= not _hangs_a_packmate(mind, view, rival, crowd)
                if bearable and (last or rival not in backed) and crowd > crowds.get(choice, 0):
                    choice = rival

        if choice != current and _hangs_a_packmate(mind, view, choice, crowds.get(choice, 0)):
            others = [each for each in scored if each not in memory.pack]
            choice = max(others, key=lambda each: (crowds.get(each, 0), scored[each]))
        with_mine = crowds.get(mind.seat, 0) + view.public.weight_of([mind.seat])
        if memory.profile.aim == "lynched" and with_mine >= view.public.needed:
            choice = mind.seat  # any sooner, this would give him away

        # Those who vote for him must have had a turn to think again about his claim.
        heard = [each for each in self.endangered if not (mind.people and each in just_claimed)]
        if choice == current or (not last and _is_hasty(mind, view, choice, crowds, heard)):
            return None
        self._regrets = {choice: regret(choice)} | {
            kept: old for kept, old in self._regrets.items() if kept == current
        }
        return Vote(mind.seat, choice)


def _may_give_up(mind: Mind, choice: Choice, scored: dict[Choice, float]) -> bool:
    """To end a stuck day I abstain, but not before a person whose finding I have believed."""
    return choice == ABSTAIN and not (mind.people and _stand_by_findings(mind, dict(scored)))


def _is_hasty(
    mind: Mind, view: View, choice: Choice, crowds: dict[Choice, int], heard: list[Choice]
) -> bool:
    """Whether my vote would hang someone unheard. A pack that can win by it does not care."""
    pack = mind.memory.pack
    if isinstance(choice, str) or (pack and mind.is_last_chance and choice not in pack):
        return False
    with_mine = crowds.get(choice, 0) + view.public.weight_of([mind.seat])
    return with_mine >= view.public.needed and choice not in (*heard, mind.seat)


def _hangs_a_packmate(mind: Mind, view: View, choice: Choice, crowd: int) -> bool:
    """Whether my vote would decide against him, though he may yet be saved."""
    memory, public = mind.memory, view.public
    if isinstance(choice, str) or choice not in memory.pack or memory.has_crossed_love:
        return False
    is_deciding = crowd + public.weight_of([mind.seat]) >= public.needed
    has_another = not set(public.alive) <= {mind.seat, *memory.pack}
    # A person in the pack has the last word on giving him up.
    people = memory.pack & mind.people - memory.dead.keys() - {choice}
    is_defended = any(memory.today.votes.get(seat) != choice for seat in people)
    return is_deciding and has_another and (is_defended or mind.belief.wolf[choice] < _LOST)


def endangered_now(view: View) -> list[Choice]:
    """Whom a vote or two more could hang."""
    if not view.public.votes:
        return []
    counts, needed = vote_counts(view), view.public.needed
    enough = max(1, needed - 1 - (needed > 3), *counts.values())
    return [choice for choice, count in counts.items() if count >= enough]


def favourite(mind: Mind, view: View) -> Choice:
    if is_small_and_sealed(view):
        return sealed_choice(mind, view)
    scored = _scores(mind, view)
    return max(scored, key=scored.__getitem__, default=ABSTAIN)


def vote_counts(view: View) -> dict[Choice, int]:
    """Counts the votes in the order cast, so that every computer breaks a tie the same way."""
    counts: dict[Choice, int] = {}
    weights = dict(view.public.weights)
    for vote in view.public.votes:
        counts[vote.choice] = counts.get(vote.choice, 0) + weights.get(vote.seat, 1)
    return counts


def _scores(mind: Mind, view: View) -> dict[Choice, float]:
    memory, belief, threat, whim = mind.memory, mind.belief, mind.threat, mind.hunches
    scored: dict[Choice, float] = {s: threat[s] * whim[s] for s in view.public.alive}
    del scored[mind.seat]
    has_a_wolf = bool(mind.people) and _stand_by_findings(mind, scored)
    if memory.profile.needs_time:
        scored.update({seat: wish * whim[seat] for seat, wish in lynch_wishes(mind).items()})
    if memory.is_impostor or memory.lovers:
        _adjust_for_my_own_win(mind, scored)
    may_abstain = ABSTAIN in view.ballot
    if may_abstain and _can_afford_to_wait(mind) and not (has_a_wolf or mind.has_majority):
        scored[ABSTAIN] = _WORTH_A_LAST_LYNCH
    if view.public.announced.peace:
        # Another quiet night would settle it, if there is time for one.
        can_wait = may_abstain and len(mind.memory.night_deaths) < 4
        if belief.no_wolf > (_SURE_OF_PEACE if can_wait else 0.5):
            scored[PEACE] = 2
        elif belief.no_wolf > 0.4 and can_wait:
            scored[ABSTAIN] = 1
    return scored


def _stand_by_findings(mind: Mind, scored: dict[Choice, float]) -> bool:
    """My own, and those of anyone whom I believe, if I have said so or his card has shown it.
    Returns whether they name a wolf."""
    memory, has_a_wolf = mind.memory, False
    believed = {seat for seat in (*memory.backed, *memory.shown_roles) if mind.trusts(seat)}
    believed |= memory.pack & memory.backed.keys()
    for claim in filter(None, map(memory.claims.get, (*sorted(believed), mind.seat))):
        for seat in claim.reports.keys() & scored.keys() - claim.outdated:
            if not claim.reports[seat]:
                scored[seat] *= _CLEARED
            elif not mind.trusts(seat):  # or his own claim explains the finding
                scored[seat], has_a_wolf = mind.hunches[seat], True
    mine = memory.claims.get(mind.seat)
    for seat, claim in memory.claims.items() if mine and not mind.is_last_chance else ():
        is_rival = mine and claim.role == mine.role and not mind.trusts(seat)
        if is_rival and seat in scored and seat in mind.belief.honest:  # even if only an ally
            scored[seat] = max(scored[seat], _A_LIAR * mind.hunches[seat])
    is_unsaid = not (memory.is_impostor or mind.seat in memory.claims)
    for seat, is_wolf in memory.found.items() if is_unsaid else ():
        if seat in scored and not is_wolf:  # once I claim, I must answer for a vote against him
            scored[seat] *= _CLEARED
    return has_a_wolf


def _adjust_for_my_own_win(mind: Mind, scored: dict[Choice, float]) -> None:
    memory = mind.memory
    if mind.has_majority:  # so there is no more need to pretend
        for seat in [each for each in scored if not isinstance(each, str)]:
            scored[seat] = max(1e-9, 1 - mind.friendship(seat)) ** 4 * mind.hunches[seat]
    elif memory.profile.side == "ally" and not memory.pack:
        for seat in [each for each in scored if not isinstance(each, str)]:
            scored[seat] *= max(0.01, 1 - mind.real.wolf[seat]) ** 4
    # With a lover outside the pack I need my packmates no more than anyone else.
    for mate in () if memory.has_crossed_love else memory.pack & scored.keys():
        is_dear = mind.is_last_chance or not memory.is_wolf
        is_dear |= bool(memory.pack & mind.people - memory.dead.keys())  # he has the last word
        scored[mate] *= _LOYALTY_AT_THE_END if is_dear else _LOYALTY
    for seat in memory.foiled if memory.is_wolf and mind.roles_left.liars else ():
        if seat in scored:
            scored[seat] *= _SURVIVED_THE_PACK
    for lover in memory.lovers & scored.keys():
        scored[lover] = 0


def _crowd_tolerance(mind: Mind) -> float:
    if mind.memory.profile.aim in ("last", "alive"):
        return _CROWD_TOLERANCE
    if not mind.memory.pack:
        return 1
    return 1e9 if mind.is_last_chance else _CROWD_TOLERANCE


def _can_afford_to_wait(mind: Mind) -> bool:
    """With one death to spare, abstaining costs nothing, and the night removes a suspect. That
    fails if the wolves have stopped killing."""
    memory = mind.memory
    stalled = bool(
        memory.past_days and memory.past_days[-1].abstained and not memory.night_deaths[-1]
    )
    return mind.margin == 2 and not stalled
