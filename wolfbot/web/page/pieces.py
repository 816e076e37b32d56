"""Small parts that every screen has."""

from functools import lru_cache
from typing import NamedTuple

from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.narration.theme import Theme
from wolfbot.replay.templating import render
from wolfbot.table.notice import DEAD, Room

Regions = dict[str, str]  # HTML, by the id of its element


class Button(NamedTuple):
    """It opens a sheet, makes a move or gives a command."""

    text: str
    sheet: str = ""
    move: str = ""
    command: str = ""
    is_main: bool = False


def part(name: str, narrator: Narrator, /, **values: object) -> str:
    return render(f"web/page/templates/{name}.html", narrator, capital=capitalised, **values)


def now(narrator: Narrator, said: str, secret: str = "") -> str:
    """The line that says what to do. The `secret` hides with the card."""
    return part("now", narrator, said=said, secret=secret)


@lru_cache(maxsize=256)
def row_of(theme: Theme, *buttons: Button) -> str:
    return part("buttons", Narrator(theme), buttons=buttons)


def rooms(narrator: Narrator, room: Room, silence: str) -> str:
    """The chat's tabs. `silence` says why he may not speak to everyone, if he may not."""
    return part("rooms", narrator, room=room, silence=silence, is_dead=room == DEAD)
