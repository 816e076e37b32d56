"""What a table gives a front to say. Unsent notices are stored, as JSON."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct, field

from wolfbot.engine.events import Event
from wolfbot.table.person import HOME
from wolfbot.table.words import Voice, Words, opening_event

Room = str  # a team's id, or DEAD
DEAD = "dead"
# What a notice is. Stored notices hold these names, so none may be removed.
Kind = Literal[
    "narration",  # the game's course, in public
    "talk",  # the table's other public words
    "card",
    "prompt",  # a call to act, or what the act found
    "answer",  # to a move
    "reply",  # to any other command
    "secret",  # the game's other private words
    "chat",  # what a player said. It is never stored
    "aside",  # can wait as long as need be
]
# What a front may do without.
Extra = Literal[
    "each_move",  # a vote, a retraction or what was heard in talk, as it happens
    "digest",  # the latest votes together
    "hint",  # help for a person who may be new
    "aloud",  # what `asker` said in public
    "echo",  # chat that its reader has had in a side channel
    "link",  # lets its reader in somewhere, so it is never stored
]
CARD_AGAIN = "card again"  # the topic of the card that someone gets when he is back


class Phase(NamedTuple):
    """One phase of one game."""

    game: int
    turn: int


class Notice(Struct):
    channel: str
    to: str | None  # a person's id, or None for everyone at the table
    words: Words
    kind: Kind
    voice: Voice | None = None  # None if its words are text already
    event: str = ""  # what it is about: an event's kind, a command's name or a theme's key
    fields: dict[str, Any] = field(default_factory=dict)
    game: int | None = None  # stale once this game is over...
    turn: int | None = None  # ...or this phase of it
    topic: str = ""  # replaces an unsent notice on the same topic
    starts_clock: bool = False
    room: Room | None = None  # the chat that it belongs to
    asker: str | None = None  # whose command caused it
    via: str = HOME  # the realm of the front through which he gave it
    extra: Extra | None = None
    realm: str = HOME  # of the front that this copy is for
    id: int | None = None  # its row, if it is stored

    @property
    def may_be_stored(self) -> bool:
        return self.kind != "chat" and self.extra != "link"

    @property
    def happening(self) -> Event | None:
        """The engine's event, if the notice tells of one."""
        event = opening_event(self.words)
        return event if event is not None and event.kind() == self.event else None
