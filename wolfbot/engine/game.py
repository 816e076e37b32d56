"""The engine's entry points: `start` a game, and `step` it by one move."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine import abilities, day, night, talk
from wolfbot.engine.announcement import announce
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.deal import deal, fixed_deal
from wolfbot.engine.departure import depart
from wolfbot.engine.events import Event, Lapsed, Refused
from wolfbot.engine.legality import awaited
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
from wolfbot.engine.phases import begin_day, begin_night
from wolfbot.engine.role_book import SUSPICION
from wolfbot.engine.role_changes import card_of
from wolfbot.engine.ruleset import Ruleset
from wolfbot.engine.state import Refusal, State
from wolfbot.engine.victory import has_foe

_DEADLINES = {"night": night.dawn, "day": day.deadline, "gallows": day.end_gallows}


def start(ruleset: Ruleset, seats: int | Sequence[Card], seed: int) -> tuple[State, list[Event]]:
    """`seats` is a number of players for the ruleset to deal to, or their fixed cards."""
    dealt = deal(ruleset, seats, seed) if isinstance(seats, int) else fixed_deal(ruleset, seats)
    everyone = tuple(Seat(seat) for seat in range(len(dealt.cards)))
    state = State(ruleset, seed, dealt.cards, dealt.aside, announce(ruleset, dealt), everyone)
    state = replace(state, dealt=dealt.cards, had_foe=has_foe(state))
    first = ruleset.rules.first_phase
    at_night = len(everyone) % 2 == 1 if first == "by_count" else first == "night"
    opening: list[Event] = []
    state = (begin_night if at_night else begin_day)(state, opening)
    cards = [
        replace(card_of(state, seat), may_suspect=at_night and awaited(state, seat) == [SUSPICION])
        for seat in everyone
    ]
    return state, [state.announced, *cards, *opening]


def step(state: State, move: Move) -> tuple[State, list[Event]]:
    """A refused move gives the same state, and one `Refused` event for the mover."""
    after, out = _step(state, move)
    if state.questions and after.turn != state.turn and after.phase != "over":
        answered = move.seat if isinstance(move, Answer | Use) else None
        asked = {deed.player for deed in state.questions}
        out += [Lapsed((seat,)) for seat in after.alive if seat in asked and seat != answered]
    return after, out


def _step(state: State, move: Move) -> tuple[State, list[Event]]:
    out: list[Event] = []
    if isinstance(move, Timeout):
        current = move.turn == state.turn and state.phase != "over"
        return (_DEADLINES[state.phase](state, out) if current else state), out
    try:
        if isinstance(move, Depart):
            gone = [seat for seat in state.alive if seat in move.seats]
            _require_playing(state, bool(gone))
            return depart(state, gone, move.how, out), out
        return _play(state, move, out), out
    except Refusal as refusal:
        movers = move.seats if isinstance(move, Depart) else (move.seat,)
        return state, [Refused(movers, refusal.reason, refusal.target)]


def _play(state: State, move: PlayerMove, out: list[Event]) -> State:
    _require_playing(state, move.seat in state.alive)
    match move:
        case Vote():
            return day.vote(state, move, out)
        case Use():
            return abilities.use(state, move, out)
        case Answer():
            return abilities.answer(state, move.seat, move.yes, out)
        case Pass():
            return abilities.pass_night(state, move.seat, out)
        case Done():
            return abilities.finish_night(state, move.seat, out)
        case Retract() if state.phase == "night":
            return abilities.withdraw(state, move.seat, out)
        case Retract():
            return day.retract(state, move.seat, out)
        case Claim():
            return talk.claim(state, move, out)
        case Say():
            return talk.say(state, move, out)
        case Remark():
            return talk.remark(state, move, out)


def _require_playing(state: State, is_alive: bool) -> None:
    if state.phase == "over":
        raise Refusal("game_over")
    if not is_alive:
        raise Refusal("you_are_dead")
