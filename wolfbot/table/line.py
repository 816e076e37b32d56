"""What a table gives a front to say. Unsent lines are stored, as JSON."""

from typing import Any, Literal

from msgspec import Struct, field

Room = Literal["wolves", "dead"]
# What a line is. Stored lines hold these names, so none may be removed.
Kind = Literal[
    "narration",  # the game's course, in the channel
    "talk",  # other lines in the channel
    "card",
    "prompt",  # a call to act, or what the act found
    "answer",  # to a move
    "reply",  # to any other command
    "secret",  # the game's other private lines
    "chat",
    "aside",  # can wait as long as need be
]
CARD_AGAIN = "card again"  # the topic of the card that someone gets when he is back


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
