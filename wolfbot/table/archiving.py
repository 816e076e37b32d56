"""Putting a game that is over into the archive."""

from collections.abc import Iterator

import msgspec

from wolfbot.engine.cards import Seat
from wolfbot.store.archive import Archive
from wolfbot.store.results import SeatResult
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Game


def file_game(game: Game, archive: Archive) -> None:
    seats = [each for seat in range(len(game.chairs)) for each in _results(game, seat, archive)]
    archive.close_game(game.number, game.state.winner, seats, _snapshot(game))


def _results(game: Game, seat: int, archive: Archive) -> Iterator[SeatResult]:
    """A result for each holder of the seat. All share its result, but one who walked out loses."""
    state, chair = game.state, game.chairs[seat]
    dealt, final, team = state.dealt[seat].role, state.cards[seat].role, state.team_of(Seat(seat))
    won, counts = seat in state.winners, game.is_ranked and state.winner is not None
    result = SeatResult(seat, None, chair.name, dealt, final, team, won, counts)
    for former in chair.former:
        person = archive.people.enrol(former.person.nick, former.person.account)
        has_won = won and not former.walked_out
        yield result._replace(person=person, name=former.person.nick, won=has_won)
    if chair.person:
        result = result._replace(
            person=archive.people.enrol(chair.person.nick, chair.person.account)
        )
    yield result


def _snapshot(game: Game) -> bytes:
    """What a replay needs and no more: of a person, only the name."""
    chairs = [Chair(each.name, each.person and Person("", each.name)) for each in game.chairs]
    kept = Game(game.number, game.state, chairs, game.theme, handovers=game.handovers)
    return msgspec.json.encode(kept)
