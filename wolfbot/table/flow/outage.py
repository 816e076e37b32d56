"""A game from which people are cut off: its clock stands if their front says so, and their loss
decides no game."""

from collections.abc import Sequence

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Depart
from wolfbot.narration.times import minutes
from wolfbot.table.flow import game_flow
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import say

# A link loses lines for a while before it breaks, so those who return have had less time.
LEAST_TIME_AFTER = 60


def tick(table: Table, game: Game) -> None:
    patience = _patience(table, game)
    if game.paused_since is None:
        if patience is not None:
            game.paused_since = table.now
            _announce(table, "split.paused", patience)
    elif patience is None:
        _resume(table, game, game.paused_since)
    elif table.now - game.paused_since >= patience:
        game_flow.stop(table, game, "split.wrecked")


def grace(table: Table, person: Person, is_cut_off: bool) -> float:
    """How long his seat is held. His front may be gone since a restart."""
    front = table.fronts.by_realm.get(person.realm)
    return front.grace(table.settings, is_cut_off) if front else table.settings.grace


def _patience(table: Table, game: Game) -> float | None:
    """How long the game waits for those who are cut off, or None if it goes on without them."""
    living = table.seats.living_people()
    cut_off = [person for seat, person in living.items() if game.chairs[seat].is_cut_off]
    waits = (
        front.grace(table.settings, is_cut_off=True)
        for front in table.fronts.of(cut_off)
        if front.is_outage(sum(each.realm == front.realm for each in cut_off), len(living))
    )
    return max(waits, default=None)


def would_decide(table: Table, game: Game, seats: Sequence[Seat]) -> bool:
    """Whether the game would end by the loss of these, of whom some are only cut off."""
    if table.settings.takeover or not any(game.chairs[seat].is_cut_off for seat in seats):
        return False
    state, _ = engine.step(game.state, Depart(tuple(seats), "absent"))
    return state.phase == "over"


def _resume(table: Table, game: Game, paused_since: float) -> None:
    game.paused_since, left = None, game.phase_length
    for chair in game.chairs:
        if chair.person and chair.away_until is not None:
            latest = table.now + grace(table, chair.person, chair.is_cut_off)
            chair.away_until = min(chair.away_until + table.now - paused_since, latest)
    if game.began is not None:
        used = max(0, min(paused_since - game.began, left - LEAST_TIME_AFTER))
        game.began, left = table.now - used, left - used
    _announce(table, "split.resumed", left)


def _announce(table: Table, key: str, seconds: float) -> None:
    table.emit(say(key, time=minutes(seconds)), event=key, topic="split")
