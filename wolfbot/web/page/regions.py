"""The parts of a page that change."""

from weakref import WeakKeyDictionary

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
    narrator, is_playing = table.narrator, table.is_playing
    facts = (names, is_playing, narrator.theme)
    return kept(
        "hosting", facts, lambda: part("hosting", narrator, names=names, is_playing=is_playing)
    )
