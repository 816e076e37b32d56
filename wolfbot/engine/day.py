"""Votes, verdicts and the gallows."""

from msgspec.structs import replace

from wolfbot.engine.apply_effects import react
from wolfbot.engine.cards import Seat
from wolfbot.engine.deaths import follow_chain
from wolfbot.engine.events import EVERYONE, Event, NoLynch, Retracted, Verdict, Voted
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases import begin_gallows, begin_night, votes_needed, weight_of
from wolfbot.engine.resolution import settle, spend_uses, work_out
from wolfbot.engine.scene import Death, Scene
from wolfbot.engine.state import Refusal, State
from wolfbot.engine.victory import check_victory, declare_peace


def vote(state: State, move: Vote, out: list[Event]) -> State:
    _require_voter(state, move.seat)
    if move.choice == ABSTAIN and state.ruleset.rules.lynch == "plurality":
        raise Refusal("no_abstaining")
    if move.choice == PEACE and not state.announced.peace:
        raise Refusal("no_peace")
    if not isinstance(move.choice, str):
        state.require_alive(move.choice)
    out.append(Voted(EVERYONE, move.seat, move.choice))
    return _recount(replace(state, votes=(*_votes_without(state, move.seat), move)), out)


def retract(state: State, seat: Seat, out: list[Event]) -> State:
    _require_voter(state, seat)
    votes = _votes_without(state, seat)
    if votes == state.votes:
        raise Refusal("no_vote_cast")
    out.append(Retracted(EVERYONE, seat))
    return _recount(replace(state, votes=votes), out)


def check_and_recount(state: State, out: list[Event]) -> State:
    state = check_victory(state, out)
    return _recount(state, out) if state.phase == "day" else state


def deadline(state: State, out: list[Event]) -> State:
    # Those who have not voted are left out of the count.
    return _close(state, _outcome(state, tuple(vote.seat for vote in state.votes)), out)


def end_gallows(state: State, out: list[Event]) -> State:
    condemned = state.condemned
    if condemned is not None and condemned in state.alive and state.orders:
        scene = Scene(state, state.orders)
        spend_uses(scene)
        work_out(scene)
        if scene.is_cancelled:
            out.append(NoLynch(EVERYONE, "saved"))
        state = check_victory(settle(scene, out), out)
        if scene.is_cancelled or state.phase == "over":
            return _night_unless_over(state, out)
    if condemned is None or condemned not in state.alive:
        out.append(NoLynch(EVERYONE, "already_dead"))
        return begin_night(state, out)
    return _lynch(state, condemned, out)


def _require_voter(state: State, seat: Seat) -> None:
    if state.phase != "day":
        raise Refusal("verdict_final" if state.phase == "gallows" else "only_by_day")
    if seat in state.wounded:
        raise Refusal("wounded")


def _votes_without(state: State, seat: Seat) -> tuple[Vote, ...]:
    return tuple([vote for vote in state.votes if vote.seat != seat])


def _recount(state: State, out: list[Event]) -> State:
    outcome = _outcome(state, state.voters())
    return state if outcome is None else _close(state, outcome, out)


def _outcome(state: State, voters: tuple[Seat, ...]) -> Choice | None:
    counts: dict[Choice, int] = {}
    weights, total = dict(state.weights), weight_of(state.weights, voters)
    for cast in state.votes:
        counts[cast.choice] = counts.get(cast.choice, 0) + weights.get(cast.seat, 1)
    if 2 * counts.pop(ABSTAIN, 0) > total:
        return ABSTAIN
    most = max(counts.values(), default=0)
    all_voted = state.ruleset.rules.lynch == "plurality" and len(state.votes) == len(voters)
    if most < (1 if all_voted else votes_needed(state, total)):
        return None
    leaders = [choice for choice, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 else None


def _close(state: State, outcome: Choice | None, out: list[Event]) -> State:
    if outcome == PEACE:
        return declare_peace(state, out)
    if outcome is None or isinstance(outcome, str):
        out.append(NoLynch(EVERYONE, "abstained" if outcome else "undecided"))
        return begin_night(state, out)
    pause = state.ruleset.timers.gallows > 0
    voters = tuple(vote.seat for vote in state.votes if vote.choice == outcome)
    out.append(Verdict(EVERYONE, outcome, voters, pause))
    return begin_gallows(state, outcome) if pause else _lynch(state, outcome, out)


def _lynch(state: State, seat: Seat, out: list[Event]) -> State:
    scene = Scene(state)
    for power in state.book.reactions(state.cards[seat]):
        if "lynched" in power.ability.when:
            react(scene, seat, power)
    if scene.is_cancelled:
        out.append(NoLynch(EVERYONE, "survived"))
    else:
        scene.deaths.insert(0, Death(seat, "lynched"))
    follow_chain(scene)
    return _night_unless_over(check_victory(settle(scene, out), out), out)


def _night_unless_over(state: State, out: list[Event]) -> State:
    return state if state.phase == "over" else begin_night(state, out)
