"""What the IRC front stores of a channel: how to know its players again, and what to put right
after a game. Each change of mode is stored before it is made."""

from typing import Literal

import msgspec
from msgspec import Struct, field

from wolfbot.store.store import Store

# The chats that get a channel. Other teams talk through the bot.
SideKind = Literal["wolves", "dead"]


class RoomEntry(Struct):
    kind: SideKind
    name: str
    key: str
    is_pinned: bool
    game: int | None = None  # None while it waits in the lobby
    told: list[str] = field(default_factory=list)  # ids of all who may know this key


class Proof(Struct):
    """How to tell a player who has no account from others at his user@host."""

    is_shared: bool = False  # someone else has been seen there while he was here
    shares_host: bool = False  # or at his host, where anyone can take any user name
    signed_on: str = ""  # when his connection began
    real_name: str = ""  # a digest of that connection's
    has_twin: bool = False  # someone else there had the same of both
    code: str = ""  # told to him alone, once
    game: int | None = None  # that the code is for


class Entries(Struct):
    is_open: bool = False  # the bot has taken charge of the voices
    voiced: list[str] = field(default_factory=list)  # masks of people whom others voiced
    players: list[str] = field(default_factory=list)  # user@host; a game may end before a restart
    was_moderated: bool | None = None  # before the game; None once +m is as it was
    silenced: list[str] = field(default_factory=list)  # ids of those devoiced in this lobby
    rooms: list[RoomEntry] = field(default_factory=list)
    proofs: dict[str, Proof] = field(default_factory=dict)  # by the id of someone seated
    closed_by: str = "not_yet"  # what its modes have against guests, if anything
    # What the far side of a netsplit may bring back.
    split_at: int = 0  # Unix time
    left_moderated: bool = False
    left_voiced: list[str] = field(default_factory=list)  # user@host


class ChannelRestore:
    def __init__(self, store: Store, channel: str) -> None:
        self._store, self._channel = store, channel
        self._saved = store.channel_restore(channel) or msgspec.json.encode(Entries())
        self.entries = msgspec.json.decode(self._saved, type=Entries)

    def save(self) -> None:
        if (encoded := msgspec.json.encode(self.entries)) != self._saved:
            self._store.save_channel_restore(self._channel, encoded)
            self._saved = encoded
