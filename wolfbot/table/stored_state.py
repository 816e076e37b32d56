"""A table's state, stored as JSON. Add a field with a default; any other change is a migration."""

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.state import State
from wolfbot.store.rulesets import Rulesets
from wolfbot.table.person import Person

# Joins and votes are announced together: after a lull this long, or at the latest after that long.
NEWS_LULL = 0.3
NEWS_WAIT = 1.2


class Entrant(Struct, frozen=True):
    """Who a player was when he got his card. No later rename, login or logout changes it."""

    record: int  # the person's id in the archive
    name: str


class FormerHolder(Struct):
    """Someone whose seat passed to another during the game."""

    person: Person
    walked_out: bool  # left, idled out or was removed; not swapped or cut off
    entrant: Entrant | None = None
    has_breached: bool = False


class Chair(Struct):
    """Who sits in a seat, and what the table knows of him. The engine knows only its number."""

    name: str
    person: Person | None  # None for a computer player
    away_until: float | None = None
    spoke: bool = False  # in this phase
    silent_days: int = 0
    seated_by: str | None = None  # of a computer in the lobby: the id of who asked for it
    wants_start: bool = False
    was_offered: bool = False  # to the queue, as his grace ran out
    is_cut_off: bool = field(default=False, name="is_split_off")  # away through no fault of his
    has_breached: bool = False  # he entered a side channel meant for others, and so loses
    earlier_nicks: list[str] = field(default_factory=list)  # in this game, the latest last
    former: list[FormerHolder] = field(default_factory=list)  # the earliest first
    entrant: Entrant | None = None  # from the deal on
    receipt: str = ""  # of his last move from a browser, which may send it again

    @property
    def people(self) -> list[Person]:
        """All who have sat here, the earliest first."""
        return [*(each.person for each in self.former), *filter(None, [self.person])]


class Wish(Struct):
    """A vote for a ruleset, or a setting, for the next game alone."""

    key: str
    value: str
    by: str | None = None  # the id of the person with whom it goes


class Wait(Struct):
    by: Person
    at: float
    is_void: bool = False  # it puts nothing off any more, but stays used


class Lobby(Struct):
    chairs: list[Chair]
    start_from: float
    expires: float
    is_announced: bool = False
    is_put_off: bool = False  # its start, until the fronts have room for another game
    newcomers: list[str] = field(default_factory=list)  # ids of those not yet announced
    earliest_start: float = 0  # `start_from` without the waits
    waits: list[Wait] = field(default_factory=list)
    leavers: list[Person] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)  # the rotation's rulesets, in the order drawn


class Offer(Struct):
    """An offer of a seat in the running game."""

    seat: Seat
    to: Person
    until: float
    is_vacant: bool  # its owner was away, and keeps it by coming back


class Spectator(Struct):
    """Someone with no seat who has been in a side channel."""

    person: Person
    is_watching: bool = False


class Handover(Struct):
    """A seat changed hands. It is kept so that what was done before is told under the old name."""

    seat: Seat
    name: str  # until then
    before_entry: int  # the index of the first entry in the game's log that is the new holder's


class Game(Struct):
    number: int
    state: State
    chairs: list[Chair]
    theme: str
    began: float | None = None  # of this phase; None until its announcement has been delivered
    is_ranked: bool = True  # else it is kept, but counts in no total or rating
    is_rated: bool = True  # else it counts in the totals, but moves no rating
    is_dealing: bool = True
    is_warned: bool = False
    overtime: float = 0  # added to this phase, for moves that may have been lost
    # In this phase's elapsed time:
    doubt_until: float = 0  # private lines may be dropped until then
    nudge_at: float | None = None
    quiet_since: float = 0  # when a player whom the night awaits last spoke
    last_call_until: float = 0  # the night has run out, and goes on for whoever is shown the victim
    paused_since: float | None = None  # while an outage stops the phase's clock
    new_voters: list[Seat] = field(default_factory=list)  # not yet acknowledged
    wishes: list[Wish] = field(default_factory=list)  # that would set this game up again
    offers: list[Offer] = field(default_factory=list)
    spectators: list[Spectator] = field(default_factory=list)
    habits_up_to: int = 0  # the last of the stored openings that its computers go by
    handovers: list[Handover] = field(default_factory=list)  # the earliest first
    latecomers: int = 0  # people who were given computers' seats

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @property
    def phase_length(self) -> float:
        return self.state.phase_length

    def names_at(self, entry: int) -> list[str]:
        """Who held each seat when this entry of the game's log was made."""
        names = self.names
        for handover in reversed(self.handovers):
            if entry < handover.before_entry:
                names[handover.seat] = handover.name
        return names

    def holders(self, seat: Seat) -> list[str]:
        """The names of all who have held it, in order."""
        return [*(each.name for each in self.handovers if each.seat == seat), self.names[seat]]

    def elapsed(self, now: float) -> float:
        """The seconds that this phase's clock has run."""
        until = now if self.paused_since is None else self.paused_since
        return 0 if self.began is None else max(0, until - self.began)

    def shortened(self, rulesets: Rulesets) -> "Game":
        return replace(self, state=rulesets.shortened(self.state))

    @staticmethod
    def load(snapshot: bytes | None) -> "Game | None":
        return msgspec.json.decode(snapshot, type=Game) if snapshot else None


class LastTable(Struct):
    """What `again` needs of the last game."""

    people: list[Person]  # with no user@host
    size: int
    had_computers: bool
    wishes: list[Wish]
    ended_at: float  # by the wall clock
    is_set_up_again: bool = False


class Pass(Struct):
    """It lets someone of the home realm play on a page. Its token is never stored."""

    person_id: str
    digest: str
    link_until: float | None = None  # by the wall clock; None once a page has spent the link


class Record(Struct):
    """One table. Its times are on the table's own clock, which stands still while the bot is
    down or cannot be heard."""

    wishes: list[Wish] = field(default_factory=list)  # the latest last
    forced: str = ""  # the ruleset that an admin has chosen for the next game
    lobby: Lobby | None = None
    game: Game | None = None
    news_since: float | None = None
    news_due: float | None = None
    next_ping: float = 0
    called_up_to: int = 0  # subscribers for this many players or fewer have been called
    queue: list[Person] = field(default_factory=list)  # for the next game
    last: LastTable | None = None
    stopped: Game | None = None  # ended while the database could not be written, and not yet filed
    passes: list[Pass] = field(default_factory=list)

    def encode(self, rulesets: Rulesets) -> bytes:
        game, stopped = (each and each.shortened(rulesets) for each in (self.game, self.stopped))
        return msgspec.json.encode(replace(self, game=game, stopped=stopped))

    @property
    def chairs(self) -> list[Chair]:
        """The seats of the game or the lobby. There are none if there is neither."""
        active = self.game or self.lobby
        return active.chairs if active else []

    def revoke_passes(self, person_id: str) -> None:
        self.passes = [each for each in self.passes if each.person_id != person_id]

    def expect_news(self, now: float) -> None:
        if self.news_since is None:
            self.news_since = now
        self.news_due = min(now + NEWS_LULL, self.news_since + NEWS_WAIT)
