"""Public talk that the game keeps track of. It changes no outcome, and need not be true."""

from msgspec.structs import replace

from wolfbot.engine.events import EVERYONE, Claimed, Event, Remarked
from wolfbot.engine.moves import Claim, Remark
from wolfbot.engine.state import Refusal, State


def claim(state: State, move: Claim, out: list[Event]) -> State:
    """A new role starts the claim afresh; the same role adds to it."""
    _require_daylight(state)
    if any(not 0 <= report.target < len(state.cards) for report in move.reports):
        raise Refusal("needs_target")
    earlier = next((c for c in state.claims if c.player == move.seat), None)
    role, reports = move.role, move.reports
    if earlier and (role is None or earlier.role in (role, None)):
        role, reports = role or earlier.role, (*earlier.reports, *reports)
    latest = {report.target: report for report in reports}
    claimed = Claimed(EVERYONE, move.seat, role, tuple(latest.values()))
    out.append(claimed)
    return replace(state, claims=(*(c for c in state.claims if c is not earlier), claimed))


def remark(state: State, move: Remark, out: list[Event]) -> State:
    _require_daylight(state)
    out.append(Remarked(EVERYONE, move.seat, move.topic, move.target))
    return state


def _require_daylight(state: State) -> None:
    if state.phase == "night":
        raise Refusal("only_by_day")
