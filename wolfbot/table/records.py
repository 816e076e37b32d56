"""What is stored, as JSON. A field may be added with a default; any other change is a migration."""

from typing import Any, Literal

from msgspec import Struct, field

from wolfbot.engine.cards import Seat
from wolfbot.engine.rules import Announce, Reveal
from wolfbot.engine.state import State

Room = Literal["wolves", "dead"]
Kind = Literal["narration", "talk", "card", "secret", "reply", "chat", "aside"]


class Person(Struct, frozen=True):
    """`id` stays with the person whatever happens to the nick."""

    id: str
    nick: str
    userhost: str = ""
    account: str | None = None


class Chair(Struct):
    name: str
    person: Person | None  # None for a computer player
    away_until: float | None = None
    spoke: bool = False  # in this phase
    silent_days: int = 0
    waits: int = 0


class Choices(Struct):
    """Settings for the next game alone."""

    ruleset: str | None = None
    reveal: Reveal | None = None
    announce: Announce | None = None
    theme: str | None = None


class Lobby(Struct):
    chairs: list[Chair]
    start_from: float
    expires: float
    is_announced: bool = False
    newcomers: list[str] = field(default_factory=list)  # ids of those not yet announced


class Game(Struct):
    number: int
    state: State
    chairs: list[Chair]
    theme: str
    began: float | None = None  # of this phase; None until its announcement has been delivered
    is_dealing: bool = True
    is_warned: bool = False
    new_voters: list[Seat] = field(default_factory=list)  # not yet acknowledged

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]


class Record(Struct):
    """One table. Its times are on the table's own clock, which stands still while the bot is
    down or cannot be heard."""

    choices: Choices = field(default_factory=Choices)
    lobby: Lobby | None = None
    game: Game | None = None
    news_since: float | None = None
    news_due: float | None = None
    next_ping: float = 0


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
