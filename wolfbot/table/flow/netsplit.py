"""A game during a netsplit: its clock stands while many are cut off, and a split decides none."""

from collections.abc import Sequence

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Depart
from wolfbot.narration.times import minutes
from wolfbot.table.flow import game_flow
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

LARGE_PART = 1 / 3  # of the living people
# A link loses lines for a while before it breaks, so those who return have had less time.
LEAST_TIME_AFTER = 60


def tick(table: Table, game: Game) -> None:
    living = table.living_people()
    split_off = sum(game.chairs[seat].is_split_off for seat in living)
    is_large = split_off > 0 and split_off >= LARGE_PART * len(living)
    if game.paused_since is None:
        if is_large:
            game.paused_since = table.now
            _announce(table, "split.paused", table.settings.split_grace)
    elif not is_large:
        _resume(table, game, game.paused_since)
    elif table.now - game.paused_since >= table.settings.split_grace:
        game_flow.stop(table, game, "split.wrecked")


def would_decide(table: Table, game: Game, seats: Sequence[Seat]) -> bool:
    """Whether the game would end by the loss of these, of whom some are only split off."""
    if table.settings.takeover or not any(game.chairs[seat].is_split_off for seat in seats):
        return False
    state, _ = engine.step(game.state, Depart(tuple(seats), "absent"))
    return state.phase == "over"


def _resume(table: Table, game: Game, paused_since: float) -> None:
    game.paused_since, left = None, game.phase_length
    for chair in game.chairs:
        if chair.away_until is not None:
            grace = table.settings.split_grace if chair.is_split_off else table.settings.grace
            chair.away_until = min(chair.away_until + table.now - paused_since, table.now + grace)
    if game.began is not None:
        used = max(0, min(paused_since - game.began, left - LEAST_TIME_AFTER))
        game.began, left = table.now - used, left - used
    _announce(table, "split.resumed", left)


def _announce(table: Table, key: str, seconds: float) -> None:
    table.emit(table.narrator.say(key, time=minutes(seconds)), event=key, topic="split")
