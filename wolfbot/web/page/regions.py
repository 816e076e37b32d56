"""The parts of a page that change."""

from weakref import WeakKeyDictionary

from wolfbot.table.flow import substitutes
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.web.page import between_games, in_game
from wolfbot.web.page.memory import Memory
from wolfbot.web.page.pieces import Regions, part

_IDS = "sky now result card players buttons notes rooms guide forms deeds hosting"
_EMPTY = dict.fromkeys(_IDS.split(), "")

_memories = WeakKeyDictionary[Table, Memory]()


def regions(table: Table, person: Person | None, is_host: bool = False) -> Regions:
    """With no person, those of the shared screen."""
    kept = _memories.get(table) or _memories.setdefault(table, Memory())
    if table.game:
        shown = _EMPTY | in_game.regions(table, table.game, person, kept)
    else:
        shown = _EMPTY | between_games.regions(table, person, kept)
    if person and is_host:
        shown["hosting"] = _for_the_host(table, person, kept)
    return shown


def _for_the_host(table: Table, host: Person, kept: Memory) -> str:
    game, own = table.game, table.seats.seat_of(host.id)
    living = game.state.alive if game else range(len(table.chairs))
    names = [table.chairs[seat].name for seat in living if seat != own]
    values = {"names": names, "is_playing": table.is_playing, "offers": _offers(table)}
    narrator = table.narrator
    return kept("hosting", (values, narrator.theme), lambda: part("hosting", narrator, **values))


def _offers(table: Table) -> list[tuple[str, str]]:
    """A computer's name and a latecomer's. They are paired in the order of the seats, which says
    nothing of the cards."""
    if not (game := table.game) or not (spare := substitutes.seats_for_latecomers(game)):
        return []
    waiting = substitutes.candidates_in_queue(table, game, spare[0])
    return [(game.names[seat], each.nick) for seat, each in zip(spare, waiting, strict=False)]
