"""The engine's entry points: `start` a game, and `step` it by one move."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.dealing.announcement import announce
from wolfbot.engine.dealing.deal import deal, fixed_deal
from wolfbot.engine.events import Became, Dealt, Event, Lapsed, Learnt, PackChanged, Refused
from wolfbot.engine.holdings import Status
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import (
    Answer,
    Claim,
    Depart,
    Done,
    Move,
    Pass,
    PlayerMove,
    Remark,
    Retract,
    Say,
    Timeout,
    Use,
    Vote,
)
from wolfbot.engine.phases import day, last_move, night, orders
from wolfbot.engine.phases.legality import awaited, haunts
from wolfbot.engine.phases.opening import begin_day, begin_night, draws_told
from wolfbot.engine.resolving.applying import fire_roles
from wolfbot.engine.resolving.scene import Scene
from wolfbot.engine.resolving.settling import (
    card_of,
    is_threatened,
    new_statuses,
    settle,
)
from wolfbot.engine.resolving.stages import work_out
from wolfbot.engine.state import IllegalMove, State
from wolfbot.engine.talk import claims, last_guesses

_DEADLINES = {
    "night": night.dawn,
    "day": day.deadline,
    "gallows": day.end_gallows,
    "dying": last_move.finish,
}
_NOTED = (Dealt, Became, PackChanged, Learnt)


def start(ruleset: Ruleset, seats: int | Sequence[Card], seed: int) -> tuple[State, list[Event]]:
    """`seats` is a number of players for the ruleset to deal to, or their fixed cards."""
    dealt = deal(ruleset, seats, seed) if isinstance(seats, int) else fixed_deal(ruleset, seats)
    everyone = tuple(Seat(seat) for seat in range(len(dealt.cards)))
    state = State(
        ruleset,
        seed,
        dealt.cards,
        dealt.aside,
        announce(ruleset, dealt),
        everyone,
        roles=tuple(card.role for card in dealt.cards),
        statuses=tuple(Status(s, kind) for s in everyone for kind in dealt.cards[s].traits),
        notes=((),) * len(everyone),
        ring=everyone,
    )
    state = replace(state, dealt=state.cards, was_threatened=is_threatened(state))
    cards = [card_of(state, seat) for seat in everyone]
    gained = (each for seat in everyone for each in new_statuses((), state, seat))
    opening: list[Event] = [each for each in gained if not state.book[each.role].on_card]
    if "gained" in state.holdings.reactions:
        scene = Scene(state, gained=list(state.statuses))
        fire_roles(scene, everyone, "gained")
        work_out(scene)
        state = settle(scene, opening)
    first = ruleset.rules.first_phase
    at_night = len(everyone) % 2 == 1 if first == "by_count" else first == "night"
    state = (begin_night if at_night else begin_day)(state, opening)
    if state.phase == "night":  # the card stands in for the first prompt
        for seat in everyone:
            powers = awaited(state, seat)
            drawn = draws_told(state, seat, powers)
            cards[seat] = replace(cards[seat], may_suspect=powers == [SUSPICION], drawn=drawn)
    out = [state.announced, *cards, *opening]
    return noting(state, out), out


def step(state: State, move: Move) -> tuple[State, list[Event]]:
    """A refused move gives the same state, and one `Refused` event for the mover."""
    out: list[Event] = []
    try:
        after = _play(state, move, out)
    except IllegalMove as refusal:
        assert not isinstance(move, Timeout)
        movers = move.seats if isinstance(move, Depart) else (move.seat,)
        return state, [Refused(movers, refusal.reason, refusal.target)]
    if after.turn != state.turn and after.phase == "day" and after.holdings.ballots:
        after = day.recount(after, out)  # those who have no choice may have decided it already
    if after.phase == "night" and after.book.shows_the_victim:
        after = night.show_the_victim(after, out)
    if state.questions and after.turn != state.turn and after.phase != "over":
        answered = move.seat if isinstance(move, Answer | Use) else None
        asked = {deed.player for deed in state.questions}
        out += [Lapsed((seat,)) for seat in after.alive if seat in asked and seat != answered]
    return noting(after, out), out


def movers(state: State) -> tuple[Seat, ...]:
    """Who may have a move now. Some abilities are for the dead."""
    if state.phase == "dying":
        return state.dying[:1]
    haunting = (grave.player for grave in state.graves if state.phase == "night")
    return (*state.alive, *(seat for seat in haunting if awaited(state, seat)))


def noting(state: State, events: Sequence[Event]) -> State:
    """Adds to each seat's notes what these events tell it in private."""
    if not (noted := [event for event in events if event.to and isinstance(event, _NOTED)]):
        return state
    notes = list(state.notes)
    for event in noted:
        note = msgspec.Raw(msgspec.json.encode(event))
        for seat in event.to or ():
            notes[seat] += (note,)
    return replace(state, notes=tuple(notes))


def _play(state: State, move: Move, out: list[Event]) -> State:
    if isinstance(move, Timeout):
        is_current = move.turn == state.turn and state.phase != "over"
        return _DEADLINES[state.phase](state, out) if is_current else state
    if state.phase == "over":
        raise IllegalMove("game_over")
    if isinstance(move, Depart):
        if not (gone := [seat for seat in state.alive if seat in move.seats]):
            raise IllegalMove("you_are_dead")
        return orders.depart(state, gone, move.how, out)
    if isinstance(move, Use) and move.verb == SUSPICION.verb and _is_buried(state, move.seat):
        return last_guesses.guess(state, move, out)
    if move.seat not in state.alive and not _may_haunt(state, move):
        raise IllegalMove("you_are_dead")
    match move:
        case Vote():
            return day.vote(state, move, out)
        case Use():
            return orders.use(state, move, out)
        case Answer():
            return orders.answer(state, move.seat, move.yes, out)
        case Pass():
            return orders.pass_night(state, move.seat, out)
        case Done():
            return orders.finish_night(state, move.seat, out)
        case Retract() if state.phase == "night":
            return orders.withdraw(state, move.seat, out)
        case Retract():
            return day.retract(state, move.seat, out)
        case Claim():
            return claims.claim(state, move, out)
        case Say():
            return claims.say(state, move, out)
        case Remark():
            return claims.remark(state, move, out)


def _is_buried(state: State, seat: Seat) -> bool:
    return any(grave.player == seat for grave in state.graves)


def _may_haunt(state: State, move: PlayerMove) -> bool:
    """Apart from a last move, the dead move only at night, with an ability that is for them."""
    if state.has_last_move(move.seat):
        return isinstance(move, Use | Answer | Pass)
    is_an_order = isinstance(move, Use | Answer | Pass | Done | Retract)
    is_seated = 0 <= move.seat < len(state.roles)
    if not (is_an_order and is_seated and state.phase == "night"):
        return False
    # If he is silenced, the refusal should say that.
    return bool(awaited(state, move.seat)) or (isinstance(move, Use) and haunts(state, move.seat))
