"""Whose results a game's seats are, and putting a game that is over into the archive."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from wolfbot.computer.knowing.openings import openings_in
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Died
from wolfbot.engine.moves import Depart
from wolfbot.reading.names import COMPUTER_MARK
from wolfbot.store.archive import Archive, Entry
from wolfbot.store.lykos import names as lykos
from wolfbot.store.results import SeatResult
from wolfbot.table import listing
from wolfbot.table.person import Person, may_be_same
from wolfbot.table.stored_state import Chair, Entrant, FormerHolder, Game
from wolfbot.table.table import Table


def enter(table: Table, person: Person) -> Entrant:
    """Fixes whose record gets the result of the card that he is being given."""
    is_new = not listing.has_record(table, person)
    people, fold = table.store.archive.people, table.bot_wide.fold_nick
    record = people.enrol(person.nick, person.account, fold, person.identity)
    listing.carry_opt_out(table, person, record, is_new)
    return Entrant(record, person.nick)


def is_mostly_one_person(chairs: Sequence[Chair]) -> bool:
    """Two who share a line among many are housemates. A majority can decide the game."""
    people = [chair.person for chair in chairs if chair.person]
    alike = (sum(may_be_same(one, other) for other in people) for one in people if one.userhost)
    return max(alike, default=0) > max(1, len(people) / 2)


def was_decided_by_leaving(game: Game, log: Sequence[Entry]) -> bool:
    """It ended as someone left, or most of those who lost had left it alive."""
    losers = set(range(len(game.chairs))) - set(game.state.winners)
    left = {
        event.player
        for entry in log
        if isinstance(entry.move, Depart)
        for event in entry.events
        if isinstance(event, Died) and event.player in entry.move.seats
    }
    return isinstance(log[-1].move, Depart) or len(left & losers) > len(losers) / 2


def file_game(game: Game, archive: Archive) -> None:
    seats = [each for seat in range(len(game.chairs)) for each in _results(game, seat)]
    seats = _one_result_each(seats)
    for chair in game.chairs:
        if chair.person and chair.person.is_guest and chair.entrant:
            # A namesake may have finished a game since the deal.
            archive.people.show_as(chair.entrant.record, chair.entrant.name)
    archive.rulesets.keep(game.state.ruleset)
    snapshot = _snapshot(game.shortened(archive.rulesets), seats)
    archive.close_game(
        game.number, game.state.winner, seats, snapshot, game.is_rated, game.latecomers
    )


def note_openings(game: Game, log: Sequence[Entry], archive: Archive) -> None:
    """Of each person who held one seat throughout."""
    state, events = game.state, [event for entry in log for event in entry.events]
    dealt = [card.role for card in state.dealt]
    for seat, (side, tells) in openings_in(state.book, dealt, events).items():
        chair = game.chairs[seat]
        if chair.person and chair.entrant and not game.holders(seat)[1:]:
            archive.openings.add(chair.entrant.record, side, tells)


def _results(game: Game, seat: int) -> Iterator[SeatResult]:
    """A result for each holder of the seat. All share its result, but one who walked out or
    entered the wrong side channel loses."""
    state, chair = game.state, game.chairs[seat]
    dealt, final, team = state.dealt[seat].role, state.cards[seat].role, state.team_of(Seat(seat))
    won, counts = seat in state.winners, game.is_ranked and state.winner is not None
    counts = counts and not state.book.has_no_goal(final)
    if lykos.FAMILY in state.ruleset.words:
        dealt, final = RoleId(lykos.filed_as(dealt)), RoleId(lykos.filed_as(final))
    result = SeatResult(seat, None, chair.name, dealt, final, team, won, counts)

    def result_of(holder: Chair | FormerHolder, has_lost: bool) -> SeatResult:
        assert holder.entrant
        return result._replace(
            person=holder.entrant.record,
            name=holder.entrant.name,
            won=won and not has_lost and not holder.has_breached,
            counts=counts or (game.is_ranked and holder.has_breached),
        )

    earlier = [result_of(each, each.walked_out) for each in chair.former]
    yield from earlier
    if chair.person:
        yield result_of(chair, False)
    elif earlier:
        name = f"{earlier[-1].name}{COMPUTER_MARK}"
        yield result._replace(name=name, named_after=earlier[-1].person)
    elif chair.entrant:  # a lone player moved from here to another seat
        yield result._replace(name=f"{chair.entrant.name}*", named_after=chair.entrant.record)
    else:
        yield result


def _one_result_each(seats: Sequence[SeatResult]) -> list[SeatResult]:
    """A substitute may have put on the nick that another was dealt under. The record is the
    dealt player's, and each seat gets a name of its own."""
    results, records, names = list(seats), set(), set()
    is_later = [at > 0 and seats[at - 1].seat == each.seat for at, each in enumerate(seats)]
    for at in sorted(range(len(seats)), key=is_later.__getitem__):
        each, name = seats[at], str(seats[at].name)
        while name in names:
            name += "*"
        is_second = each.person is not None and each.person in records
        results[at] = each._replace(name=name)
        if is_second:
            results[at] = results[at]._replace(person=None, named_after=each.person)
        records.add(each.person)
        names.add(name)
    return results


def _snapshot(game: Game, seats: Sequence[SeatResult]) -> bytes:
    """What a replay needs and no more: of a person, only the name under which he got his card."""
    chairs, handovers = [], [replace(each) for each in game.handovers]
    for seat, chair in enumerate(game.chairs):
        *earlier, name = (str(each.name) for each in seats if each.seat == seat)
        chairs.append(Chair(name, chair.person and Person("", name)))
        own = [each for each in handovers if each.seat == seat]
        for handover, former in zip(reversed(own), reversed(earlier), strict=False):
            handover.name = former
    state = replace(game.state, notes=((),) * len(chairs))  # the log has them too
    kept = Game(game.number, state, chairs, game.theme, handovers=handovers)
    return msgspec.json.encode(kept)
