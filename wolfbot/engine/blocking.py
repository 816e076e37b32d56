"""Who is blocked, when blockers block each other."""

from collections.abc import Mapping, Set

from wolfbot.engine.cards import Seat


def blocked_seats(blocks: Mapping[Seat, Set[Seat]]) -> set[Seat]:
    """A blocked blocker blocks nobody, but in an unbroken ring every block holds."""
    blocked: set[Seat] = set()
    undecided = dict(blocks)
    while undecided:
        reach = {seat: _reached_from(seat, undecided) for seat in undecided}
        # Those whom nobody can stop, but for others in a ring with them.
        first = [
            seat
            for seat in undecided
            if all(other in reach[seat] for other in undecided if seat in reach[other])
        ]
        for seat in first:
            blocked |= undecided.pop(seat)
        undecided = {seat: aims for seat, aims in undecided.items() if seat not in blocked}
    return blocked


def _reached_from(seat: Seat, blocks: Mapping[Seat, Set[Seat]]) -> set[Seat]:
    reached: set[Seat] = set()
    frontier = set(blocks[seat])
    while frontier:
        reached |= frontier
        frontier = {aim for each in frontier for aim in blocks.get(each, ())} - reached
    return reached
