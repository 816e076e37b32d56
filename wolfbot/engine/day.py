"""Votes, verdicts and the gallows."""

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.ending import bury, check_victory, end, had_wolves
from wolfbot.engine.events import EVERYONE, Event, NoLynch, Retracted, Verdict, Voted
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases import begin_gallows, begin_night, votes_needed
from wolfbot.engine.role import Death
from wolfbot.engine.roles import ROLES
from wolfbot.engine.state import Refusal, State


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


def wound(state: State, seat: Seat) -> State:
    wounded = tuple(sorted({*state.wounded, seat}))
    return replace(state, wounded=wounded, votes=_votes_without(state, seat))


def after_losses(state: State, out: list[Event]) -> State:
    """The win check comes first, then the recount."""
    state = check_victory(state, out)
    return _recount(state, out) if state.phase == "day" else state


def deadline(state: State, out: list[Event]) -> State:
    # The silent drop out.
    return _close(state, _outcome(state, len(state.votes)), out)


def end_gallows(state: State, out: list[Event]) -> State:
    if state.condemned is None or state.condemned not in state.alive:
        out.append(NoLynch(EVERYONE, "already_dead"))
        return begin_night(state, out)
    if saves := [(o.player, o.role) for o in state.orders if ROLES[o.role].stops_lynch]:
        out.append(NoLynch(EVERYONE, "saved"))
        return begin_night(replace(state, spent=tuple(sorted({*state.spent, *saves}))), out)
    return _lynch(state, state.condemned, out)


def _require_voter(state: State, seat: Seat) -> None:
    if state.phase != "day":
        raise Refusal("verdict_final" if state.phase == "gallows" else "only_by_day")
    if seat in state.wounded:
        raise Refusal("wounded")


def _votes_without(state: State, seat: Seat) -> tuple[Vote, ...]:
    return tuple([vote for vote in state.votes if vote.seat != seat])


def _recount(state: State, out: list[Event]) -> State:
    outcome = _outcome(state, len(state.voters()))
    return state if outcome is None else _close(state, outcome, out)


def _outcome(state: State, voters: int) -> Choice | None:
    counts: dict[Choice, int] = {}
    for cast in state.votes:
        counts[cast.choice] = counts.get(cast.choice, 0) + 1
    if 2 * counts.pop(ABSTAIN, 0) > voters:
        return ABSTAIN
    most = max(counts.values(), default=0)
    all_voted = state.ruleset.rules.lynch == "plurality" and len(state.votes) == voters
    if most < votes_needed(state, voters) and not all_voted:
        return None
    leaders = [choice for choice, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 else None


def _close(state: State, outcome: Choice | None, out: list[Event]) -> State:
    if outcome == PEACE:
        return end(state, "false_peace" if had_wolves(state) else "true_peace", out)
    if outcome is None or isinstance(outcome, str):
        out.append(NoLynch(EVERYONE, "abstained" if outcome else "undecided"))
        return begin_night(state, out)
    pause = state.ruleset.timers.gallows > 0
    voters = tuple(vote.seat for vote in state.votes if vote.choice == outcome)
    out.append(Verdict(EVERYONE, outcome, voters, pause))
    return begin_gallows(state, outcome, out) if pause else _lynch(state, outcome, out)


def _lynch(state: State, seat: Seat, out: list[Event]) -> State:
    state = check_victory(bury(state, [Death(seat, "lynched")], out), out)
    return state if state.phase == "over" else begin_night(state, out)
