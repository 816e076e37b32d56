"""Who is behind each name in a replay, so that it can be linked to his page or left out."""

from collections.abc import Callable, Sequence, Set
from itertools import count

from wolfbot.engine.cards import Seat
from wolfbot.reading.names import COMPUTER_MARK
from wolfbot.store.results import SeatResult
from wolfbot.table.stored_state import Chair, Game, Handover


def people_of(game: Game, rows: Sequence[SeatResult]) -> dict[tuple[Seat, int], int]:
    """By seat and place among its holders, where the records leave no doubt."""
    return {
        (seat, place): candidates[0].person
        for seat in map(Seat, range(len(game.chairs)))
        for place, (_, candidates) in enumerate(_holders(game, seat, rows))
        if len(candidates) == 1 and candidates[0].person is not None
    }


def leave_out(
    game: Game, rows: Sequence[SeatResult], unlisted: Set[int], label: Callable[[int], str]
) -> None:
    """Renames each unlisted person, and the computer that bears his name, by `label`."""
    numbers: dict[int, int] = {}
    spare = count(len(game.chairs) + 1)  # for a second person in one seat
    for seat in map(Seat, range(len(game.chairs))):
        for holder, candidates in _holders(game, seat, rows):
            hidden = [p for row in candidates if (p := row.person or row.named_after) in unlisted]
            if person := next(iter(hidden), None):
                if person not in numbers:
                    numbers[person] = next(spare) if seat + 1 in numbers.values() else seat + 1
                mark = COMPUTER_MARK if holder.name.endswith(COMPUTER_MARK) else ""
                holder.name = label(numbers[person]) + mark


def _holders(
    game: Game, seat: Seat, rows: Sequence[SeatResult]
) -> list[tuple[Handover | Chair, Sequence[SeatResult]]]:
    """Each holder in order, with the rows that may be his."""
    own = [row for row in rows if row.seat == seat]
    earlier = [each for each in game.handovers if each.seat == seat]
    if len(own) == len(earlier) + 1:
        holders: list[Handover | Chair] = [*earlier, game.chairs[seat]]
        return [(holder, [row]) for holder, row in zip(holders, own, strict=True)]
    # Someone who came back to his own seat has no second row, and one of these is he. A computer
    # whose seat a lone player took has none at all.
    return [
        *((each, [] if each.name.endswith(COMPUTER_MARK) else own) for each in earlier),
        (game.chairs[seat], own[-1:]),
    ]
