"""How a finished game went, as the records count it."""

from collections.abc import Sequence
from typing import NamedTuple


class SeatResult(NamedTuple):
    """One player's part in a game. A seat that changed hands has one for each holder."""

    seat: int
    person: int | None  # None for a computer player, or someone forgotten
    name: str | None  # at the time; None once forgotten
    role: str  # as dealt
    final_role: str
    team: str  # at the end
    won: bool
    counts: bool  # towards totals and ratings
    named_after: int | None = None  # with no person: the one whose name the seat bears
    rated_as: int | None = None  # once forgotten: what keeps his opponents' ratings as they were


class GameResult(NamedTuple):
    number: int  # below zero if it was imported
    ruleset: str
    players: int
    with_computers: bool
    ended_at: float
    winner: str | None
    seats: Sequence[SeatResult]
    is_rated: bool = True
