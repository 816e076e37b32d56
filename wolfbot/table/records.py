"""A table's state, stored as JSON. Add a field with a default; any other change is a migration."""

import msgspec
from msgspec import Struct, field

from wolfbot.engine.cards import Seat
from wolfbot.engine.rules import Announce, Reveal
from wolfbot.engine.state import State
from wolfbot.table.person import Person


class FormerHolder(Struct):
    """Someone whose seat passed to another during the game."""

    person: Person
    walked_out: bool  # left, idled out or was removed; not a swap or a netsplit


class Chair(Struct):
    name: str
    person: Person | None  # None for a computer player
    away_until: float | None = None
    spoke: bool = False  # in this phase
    silent_days: int = 0
    waits: int = 0
    is_split_off: bool = False  # away through a netsplit, which is no fault of his
    earlier_nicks: list[str] = field(default_factory=list)  # in this game, the latest last
    former: list[FormerHolder] = field(default_factory=list)  # the earliest first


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
    is_ranked: bool = True  # else it is kept, but counts in no total or rating
    is_dealing: bool = True
    is_warned: bool = False
    paused_since: float | None = None  # while a netsplit stops the phase's clock
    new_voters: list[Seat] = field(default_factory=list)  # not yet acknowledged

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @staticmethod
    def load(snapshot: bytes | None) -> "Game | None":
        return msgspec.json.decode(snapshot, type=Game) if snapshot else None


class Record(Struct):
    """One table. Its times are on the table's own clock, which stands still while the bot is
    down or cannot be heard."""

    choices: Choices = field(default_factory=Choices)
    lobby: Lobby | None = None
    game: Game | None = None
    news_since: float | None = None
    news_due: float | None = None
    next_ping: float = 0
