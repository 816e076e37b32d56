"""Votes, verdicts and the gallows."""

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import (
    EVERYONE,
    Cast,
    Event,
    NoLynch,
    Retracted,
    Sealed,
    Tied,
    Verdict,
    Voted,
)
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases.endings import check_victory, declare_peace
from wolfbot.engine.phases.last_move import go_on_to
from wolfbot.engine.phases.opening import begin_gallows
from wolfbot.engine.resolving.applying import fire
from wolfbot.engine.resolving.scene import Death, Scene
from wolfbot.engine.resolving.settling import settle
from wolfbot.engine.resolving.stages import take_up, work_out
from wolfbot.engine.state import IllegalMove, State, dice, weight_of


def vote(state: State, move: Vote, out: list[Event]) -> State:
    _require_voter(state, move.seat)
    if move.choice == ABSTAIN and not may_abstain(state):
        rules = state.ruleset.rules
        is_rationed = rules.abstain == "once" and rules.lynch != "plurality"
        raise IllegalMove("not_today" if is_rationed else "no_abstaining")
    if move.choice == PEACE and not state.announced.peace:
        raise IllegalMove("no_peace")
    if not isinstance(move.choice, str):
        state.require_alive(move.choice)
    if state.ruleset.rules.votes == "sealed":
        out += [Sealed(EVERYONE, move.seat), Cast((move.seat,), move.choice)]
    else:
        out.append(Voted(EVERYONE, move.seat, move.choice))
    votes = state.votes if move in state.votes else (*_votes_without(state, move.seat), move)
    return recount(replace(state, votes=votes), out)


def retract(state: State, seat: Seat, out: list[Event]) -> State:
    _require_voter(state, seat)
    votes = _votes_without(state, seat)
    if votes == state.votes:
        raise IllegalMove("no_vote_cast")
    out.append(Retracted(EVERYONE, seat))
    return recount(replace(state, votes=votes), out)


def may_abstain(state: State) -> bool:
    rules = state.ruleset.rules
    if rules.lynch == "plurality" or rules.abstain == "never":
        return False
    return rules.abstain == "free" or (state.day > 1 and not state.has_abstained)


def check_and_recount(state: State, out: list[Event]) -> State:
    state = state if state.phase == "dying" else check_victory(state, out)
    return recount(state, out) if state.phase == "day" else state


def recount(state: State, out: list[Event]) -> State:
    voters, rules = state.voters(), state.ruleset.rules
    all_have_voted = len(state.votes) == len(voters)
    if rules.votes == "sealed":  # an early verdict would show how the votes stand
        return deadline(state, out) if all_have_voted else state
    is_over = all_have_voted and rules.at_deadline == "all_leaders"
    outcome = _outcome(state, voters, is_over or (all_have_voted and rules.lynch == "plurality"))
    return _close(state, outcome, out) if outcome or is_over else state


def deadline(state: State, out: list[Event]) -> State:
    rules = state.ruleset.rules
    if rules.votes == "sealed":
        in_seat_order = sorted(state.votes, key=lambda vote: vote.seat)
        out += [Voted(EVERYONE, vote.seat, vote.choice) for vote in in_seat_order]
    if rules.at_deadline != "recount":
        return _close(state, _outcome(state, state.voters(), is_last_word=True), out)
    # Those who have not voted are left out of the count.
    voters = tuple(vote.seat for vote in state.votes)
    return _close(state, _outcome(state, voters, rules.lynch == "plurality"), out)


def end_gallows(state: State, out: list[Event]) -> State:
    condemned, book = state.condemned, state.book
    waiting = [deed for deed in state.orders if "waits" in book.power_of(deed).ability.qualities]
    if condemned is not None and condemned in state.alive and waiting:
        scene = Scene(state, waiting)
        take_up(scene, waiting)
        work_out(scene, waiting)
        if scene.is_stopped:
            out.append(NoLynch(EVERYONE, "saved"))
        state = settle(scene, out)
        if scene.is_stopped:
            return go_on_to("night", state, out)
        if (state := check_victory(state, out)).phase == "over":
            return state
    if condemned is None or condemned not in state.alive:
        out.append(NoLynch(EVERYONE, "already_dead"))
        return go_on_to("night", state, out)
    return _lynch(state, [condemned], out)


def _require_voter(state: State, seat: Seat) -> None:
    if state.phase != "day":
        raise IllegalMove("verdict_final" if state.phase == "gallows" else "only_by_day")
    if seat in state.absent:
        raise IllegalMove("wounded" if state.is_wounded(seat) else "absent")


def _votes_without(state: State, seat: Seat) -> tuple[Vote, ...]:
    return tuple([vote for vote in state.votes if vote.seat != seat])


def _counts(state: State) -> dict[Choice, int]:
    """The `eager` vote for everyone who has a vote, and the `calm` abstain. One who is both does
    the first."""
    holdings, counts = state.holdings, dict[Choice, int]()
    weights = dict(holdings.open_weights)
    ballots = {(seat, way) for seat, way in holdings.ballots if seat in state.voters()}
    eager = {seat for seat, way in ballots if way == "all"}
    calm = {seat for seat, way in ballots if way == "abstain"}
    meek = calm - eager

    def weight(seat: Seat) -> int:
        return holdings.secret_weights.get(seat, weights.get(seat, 1))

    for cast in state.votes:
        own = weights.get(cast.seat, 1) if cast.choice == ABSTAIN else weight(cast.seat)
        is_void = cast.seat in meek or (cast.choice == ABSTAIN and cast.seat in eager - calm)
        counts[cast.choice] = counts.get(cast.choice, 0) + (0 if is_void else own)
    for seat in eager:
        for choice in (each for each in counts if isinstance(each, int) and each != seat):
            counts[choice] += 0 if Vote(seat, choice) in state.votes else weight(seat)
    if meek:
        counts[ABSTAIN] = counts.get(ABSTAIN, 0) + len(meek)
    return counts


def _outcome(state: State, voters: tuple[Seat, ...], is_last_word: bool) -> list[Choice]:
    """Empty if nothing is decided. With the last word, the most votes are enough."""
    rules, counts = state.ruleset.rules, _counts(state)
    total, abstained = weight_of(state.holdings.open_weights, voters), counts.pop(ABSTAIN, 0)
    most = max(counts.values(), default=0)
    leaders = [choice for choice, count in counts.items() if count == most]
    is_convicted = most >= state.votes_needed(voters)
    is_a_tie_enough = rules.abstain_needs == "half"
    if abstained and (2 * abstained > total or (is_a_tie_enough and 2 * abstained == total)):
        return [ABSTAIN]
    if is_last_word and rules.at_deadline == "all_leaders" and not is_convicted:
        return leaders if len(leaders) < len(state.alive) else []
    is_enough = is_convicted or (is_last_word and (most > 0 or rules.at_deadline != "recount"))
    is_settled = len(leaders) == 1 or (is_last_word and rules.ties == "revote")
    return leaders if is_enough and is_settled else []


def _close(state: State, outcome: list[Choice], out: list[Event]) -> State:
    if outcome == [PEACE]:
        return declare_peace(state, out)
    if not (condemned := sorted(each for each in outcome if not isinstance(each, str))):
        out.append(NoLynch(EVERYONE, "abstained" if outcome else "undecided"))
        has_abstained = state.has_abstained or bool(outcome)
        return go_on_to("night", replace(state, has_abstained=has_abstained), out)
    if condemned[1:] and state.ruleset.rules.ties == "revote":
        out.append(Tied(EVERYONE, tuple(condemned), by_lot=state.is_revote))
        if not state.is_revote:
            return replace(state.in_new_phase("day"), is_revote=True)
        condemned = [dice(state.seed, "tie", state.turn).choice(condemned)]
    pause = state.ruleset.timers.gallows > 0 and len(condemned) == 1
    for seat in condemned:
        voters = tuple(vote.seat for vote in state.votes if vote.choice == seat)
        out.append(Verdict(EVERYONE, seat, voters, pause))
    return begin_gallows(state, condemned[0]) if pause else _lynch(state, condemned, out)


def _lynch(state: State, condemned: list[Seat], out: list[Event]) -> State:
    scene = Scene(state)
    for seat in condemned:
        scene.is_stopped = False
        fire(scene, seat, ["lynched"])
        if scene.is_stopped:
            out.append(NoLynch(EVERYONE, "survived"))
        else:
            scene.deaths.insert(0, Death(seat, "lynched"))
    work_out(scene)
    scene.end("dusk")  # so that the absent count again
    return go_on_to("night", settle(scene, out), out)
