"""The players, in the lobby, the game or its ending."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from wolfbot.engine.cards import Seat
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.web.page.lines import hue
from wolfbot.web.page.pieces import part

_ALL = Markup('<h2 class="tally">{}</h2><ul class="tiles">{}</ul>')


class Tile(NamedTuple):
    name: str  # none for a free seat
    style: str = ""
    about: str = ""  # his claim, or the card that was shown
    doing: str = ""
    votes: int = 0  # against him


def tiles(theme: Theme, heading: str, players: Sequence[Tile], can_tap: bool = False) -> str:
    items = "".join(_tile(theme, seat, player, can_tap) for seat, player in enumerate(players))
    return str(_ALL.format(heading, Markup(items)))


def with_marks(players: str, marks: Mapping[Seat, str]) -> str:
    """Adds what one seat knows to the tiles that all are sent."""
    for seat, mark in marks.items():
        players = players.replace(f"<!--{seat}-->", f"{mark}<!--{seat}-->")
    return players


def own_mark(narrator: Narrator) -> str:
    return Markup('<span class="you">{}</span>').format(narrator.say("web.tile.you"))


@lru_cache(maxsize=2048)
def _tile(theme: Theme, seat: int, player: Tile, can_tap: bool) -> str:
    """A vote changes three at most."""
    return part("tile", Narrator(theme), seat=seat, player=player, can_tap=can_tap, hue=hue)
