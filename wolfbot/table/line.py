"""What a table gives a front to say. Unsent lines are stored, as JSON."""

from typing import Any, Literal

from msgspec import Struct, field

Room = Literal["wolves", "dead"]
Kind = Literal["narration", "talk", "card", "secret", "reply", "chat", "aside"]


class Line(Struct):
    """Something to say, addressed to a person and given a nick only as it is sent."""

    channel: str
    to: str | None  # a person's id, or None for the channel
    text: str
    kind: Kind
    event: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    game: int | None = None  # stale once this game is over...
    turn: int | None = None  # ...or this phase of it
    topic: str = ""  # replaces an unsent line on the same topic
    starts_clock: bool = False
    stands_alone: bool = False  # is not joined on to the line before
    room: Room | None = None  # may go through this side channel instead
    asker: str | None = None  # whose command caused it
    id: int | None = None  # its row, if it is stored
