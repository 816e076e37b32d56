"""A notice in words, waiting to go to IRC."""

import math
from typing import Any

from msgspec import Struct, field

from wolfbot.table.notice import Kind, Room


class Line(Struct):
    """It is addressed to a person, and given a nick only as it is sent. See `Notice`."""

    channel: str
    to: str | None
    text: str
    kind: Kind
    event: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    game: int | None = None
    turn: int | None = None
    topic: str = ""
    starts_clock: bool = False
    stands_alone: bool = False  # is not joined on to the line before
    room: Room | None = None  # may go through this side channel instead
    asker: str | None = None
    lapses_at: float = math.inf  # for the story of a game in which nobody here plays
    id: int | None = None  # of its notice, which may have made another line too
