"""Why each of a game's dead died."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.state import Cause
from wolfbot.replay.played import Played


def causes_of(played: Played) -> dict[Seat, list[Cause]]:
    causes: dict[Seat, list[Cause]] = {}
    for seat, cause in played.game.state.causes:
        causes.setdefault(seat, []).append(cause)
    return causes
