"""Why each of a game's dead died."""

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Cause
from wolfbot.engine.state import State
from wolfbot.replay.played import Played


def causes_of(played: Played) -> dict[Seat, list[Cause]]:
    state = played.game.state
    causes: dict[Seat, list[Cause]] = {}
    for seat, cause in state.causes or _played_again(played, state):
        causes.setdefault(seat, []).append(cause)
    return causes


def _played_again(played: Played, stored: State) -> tuple[tuple[Seat, Cause], ...]:
    """Formats 1 and 2 kept no causes. The moves give them, if they still lead to the same dead."""
    state, _ = engine.start(stored.ruleset, stored.dealt, stored.seed)
    for move in filter(None, (entry.move for entry in played.entries)):
        state, _ = engine.step(state, move)
    is_same = [each.player for each in state.graves] == [each.player for each in stored.graves]
    return state.causes if is_same else ()
