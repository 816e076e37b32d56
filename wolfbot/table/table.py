"""One table: its stored record, its clock, and the notices that it has to give out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import msgspec

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.narration.narrator import Narrator
from wolfbot.settings import PRIVATE, ChannelSettings
from wolfbot.store.archive import Entry
from wolfbot.store.store import Store
from wolfbot.table.bot_wide import BotWide
from wolfbot.table.front import Fronts
from wolfbot.table.next_game import NextGame
from wolfbot.table.notice import Kind, Notice, Phase
from wolfbot.table.person import Person
from wolfbot.table.seating import Seating
from wolfbot.table.stored_state import Chair, Game, Record
from wolfbot.table.wording import Wording, voice_of
from wolfbot.table.words import Value, Voice, Words, say


class Dated(Protocol):
    """A notice, or what a front has made of one."""

    game: int | None
    turn: int | None


@dataclass
class Courtesies:
    """Who has been told or asked what, so that nobody is twice. A restart forgets it."""

    asked_to_leave: dict[str, float] = field(default_factory=dict)  # until when a `yes` counts
    greeted: list[Person] = field(default_factory=list)  # who came in during the running game
    told_to_vote: dict[Seat, int] = field(default_factory=dict)  # in which game each was told how
    welcomed: dict[tuple[str, str], float] = field(default_factory=dict)  # by id and topic: when
    # For the running game: how often the games before it used each wording of a remark.
    worn_wordings: dict[int, Counter[tuple[str, int | None]]] = field(default_factory=dict)


class Table:
    def __init__(
        self, settings: ChannelSettings, catalogue: Catalogue, store: Store, bot_wide: BotWide
    ) -> None:
        self.settings, self.catalogue, self.store = settings, catalogue, store
        self.channel = settings.name.casefold()
        self.record = Record()
        self.revision = 0  # grows with each change of the record, the secret ones too
        self.now, self.is_running = 0.0, True
        self.log: list[Entry] = []  # of the running game
        self.out: list[Notice] = []
        self.afterwards: list[Callable[[], None]] = []  # run once the present change has stood
        self.wording = Wording(catalogue, store, lambda: self.settings.prefix)
        self.courtesies = Courtesies()
        self.bot_wide = bot_wide
        self.neighbours: Sequence[Table] = [self]  # all of the host's tables
        self.is_retiring = False  # the config has dropped it, and it goes when its game is over

    def restore(self, stored: bytes) -> None:
        self.record = msgspec.json.decode(stored, type=Record)
        self.log = self.store.archive.entries(self.game.number) if self.game else []
        self.out = []

    # These three look at the record as it is now, so ask for them anew after a change.

    @property
    def seats(self) -> Seating:
        return Seating(self.record, self.now)

    def seats_of(self, realm: str) -> Seating:
        return Seating(self.record, self.now, realm)

    @property
    def next_game(self) -> NextGame:
        return NextGame(self.record, self.settings, self.catalogue)

    @property
    def fronts(self) -> Fronts:
        return Fronts(self.channel, self.bot_wide.fronts)

    @property
    def game(self) -> Game | None:
        return self.record.game

    @property
    def chairs(self) -> list[Chair]:
        return self.record.chairs

    @property
    def is_open(self) -> bool:
        """There is a lobby or a game."""
        return bool(self.chairs)

    @property
    def is_private(self) -> bool:
        """A visitor has opened it, and it has no channel."""
        return self.channel.startswith(PRIVATE)

    @property
    def is_closing(self) -> bool:
        """No new game may start here."""
        return self.is_retiring or self.bot_wide.is_stopping

    @property
    def game_number(self) -> int | None:
        return self.game.number if self.game else None

    @property
    def phase(self) -> Phase | None:
        return Phase(self.game.number, self.game.state.turn) if self.game else None

    @property
    def is_playing(self) -> bool:
        return self.game is not None

    @property
    def is_dealing(self) -> bool:
        return self.game is not None and self.game.is_dealing

    @property
    def is_night(self) -> bool:
        return self.game is not None and self.game.state.phase == "night"

    @property
    def awaits_delivery(self) -> bool:
        """The phase's clock starts once the fronts report its notices delivered."""
        return self.game is not None and self.game.began is None

    @property
    def has_news_pending(self) -> bool:
        return self.record.news_due is not None

    def events(self) -> Iterator[Event]:
        """Of the running game, the secret ones too."""
        return (event for entry in self.log for event in entry.events)

    def current_ruleset(self) -> Ruleset:
        """The running game's, or else the next game's."""
        return self.game.state.ruleset if self.game else self.next_game.ruleset()

    @property
    def voice(self) -> Voice:
        if self.game:
            self.wording.note(self.game)
            return voice_of(self.game)
        names, next_game = tuple(chair.name for chair in self.chairs), self.next_game
        return Voice(next_game.theme(), names, ruleset=next_game.ruleset_id())

    def voice_about(self, ruleset_id: str) -> Voice:
        """In the theme that is in use, for another ruleset."""
        return Voice(self.voice.theme, ruleset=ruleset_id)

    @property
    def narrator(self) -> Narrator:
        return self.wording.narrator(self.voice)

    def emit(
        self, words: Words, to: str | None = None, kind: Kind = "narration", **more: Any
    ) -> None:
        """`more` sets further fields of the `Notice`."""
        if words:
            self.out.append(Notice(self.channel, to, words, kind, self.voice, **more))

    def announce(self, key: str, /, **values: Value) -> None:
        self.emit(say(key, **values), event=key)

    def this_phase(self) -> dict[str, Any]:
        """Marks a notice as not worth sending once the phase is over."""
        return self.phase._asdict() if self.phase else {}

    def is_stale(self, notice: Dated) -> bool:
        if notice.game is None:
            return False
        phase = self.phase
        return not phase or phase.game != notice.game or notice.turn not in (None, phase.turn)
