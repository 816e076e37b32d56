"""Claims, lines of talk and remarks, as moves."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Claimed, Event, Heard, Remarked
from wolfbot.engine.moves import Claim, Remark, Report, Say
from wolfbot.engine.resolving.matching import chat_members, chat_of
from wolfbot.engine.state import IllegalMove, State
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.topics import PLOTS


def claim(state: State, move: Claim, out: list[Event]) -> State:
    """A new role starts the claim afresh; the same role adds to it."""
    _require_a_voice(state)
    if any(not 0 <= report.target < len(state.roles) for report in move.reports):
        raise IllegalMove("needs_target")
    others = tuple(c for c in state.claims if c.player != move.seat)
    role, reports = move.role, move.reports
    if not role and not reports:
        out.append(Claimed(EVERYONE, move.seat, None, ()))
        return replace(state, claims=others)
    earlier = next((c for c in state.claims if c.player == move.seat), None)
    if earlier and (role is None or earlier.role in (role, None)):
        role, reports = role or earlier.role, (*earlier.reports, *reports)
    latest = {report.target: report for report in reports}
    claimed = Claimed(EVERYONE, move.seat, role, tuple(latest.values()))
    out.append(claimed)
    return replace(state, claims=(*others, claimed))


def claim_in(seat: Seat, acts: Sequence[Act]) -> Claim | None:
    role = next((act.role for act in acts if act.verb == "claim"), None)
    found = (act for act in acts if act.verb == "found")
    reports = tuple(Report(a.target, a.role) for a in found if a.role and a.target is not None)
    return Claim(seat, role, reports) if role or reports else None


def say(state: State, move: Say, out: list[Event]) -> State:
    if not move.to_pack:
        _require_a_voice(state)
    hearers = _pack_of(state, move.seat) if move.to_pack else EVERYONE
    out.append(Heard(hearers, move.seat, move.acts, move.to_pack, move.gist))
    if move.to_pack:
        return state
    echo: list[Event] = []
    after, made = state, claim_in(move.seat, move.acts)
    dropped = [act.about for act in move.acts if act.verb == "unclaim"]
    if None in dropped:
        after = claim(state, Claim(move.seat, None), echo)
    elif dropped:
        after = _without_findings(state, move.seat, dropped)
        kept = (Claim(c.player, c.role, c.reports) for c in after.claims if c.player == move.seat)
        made = made or next(kept, None)
    after = claim(after, made, echo) if made else after
    if set(after.claims) == set(state.claims):  # he has only said it again
        return state
    out += echo
    return after


def _without_findings(state: State, seat: Seat, dropped: Sequence[Seat | None]) -> State:
    claims = (
        replace(each, reports=tuple(r for r in each.reports if r.target not in dropped))
        if each.player == seat
        else each
        for each in state.claims
    )
    return replace(state, claims=tuple(claims))


def remark(state: State, move: Remark, out: list[Event]) -> State:
    if move.topic in PLOTS:
        out.append(Remarked(_pack_of(state, move.seat), *astuple(move)))
    else:
        _require_a_voice(state)
        out.append(Remarked(EVERYONE, *astuple(move)))
    return state


def _pack_of(state: State, seat: Seat) -> tuple[Seat, ...]:
    if not (chat := chat_of(state, seat)):
        raise IllegalMove("not_your_ability")
    return chat_members(state, chat)


def _require_a_voice(state: State) -> None:
    if state.is_hushed:
        raise IllegalMove("only_by_day")
