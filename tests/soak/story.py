"""One game as the clients heard it. After a crash a line may come twice, and counts once.

A seat goes by the name of its first holder, whoever has it now.
"""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from tests.soak.theme import NOBODY, Sentence, is_computer, names_in, who
from wolfbot.engine.language.ruleset import Ruleset


@dataclass(frozen=True)
class Phase:
    name: str  # lobby, deal, day, gallows, dying, night or over
    number: int = 0  # of the day or the night
    turn: int = 0  # counts all phases


@dataclass(eq=False)
class Move:
    """A join, a vote, or an order as role.verb."""

    seat: str
    what: str
    targets: tuple[str, ...]
    phase: Phase
    acknowledged_at: float | None = None


@dataclass
class Tap:
    """A move on a page."""

    player: str
    game: int
    turn: int
    move: dict
    at: float
    acknowledged_at: float | None = None
    was_refused: bool = False  # as far as he saw
    is_late: bool = False  # its turn was over when it was acknowledged
    is_wiped: bool = False  # the next game had begun by then, which clears a page of refusals


class Whisper(NamedTuple):
    listener: str
    sentence: Sentence
    at: float


class Sighting(NamedTuple):
    """The bot was in this turn when it answered a question."""

    asked_at: float
    game: int
    turn: int


@dataclass(frozen=True)
class Swap:
    seat: str
    giver: str
    taker: str


@dataclass(eq=False)
class Story:
    label: str
    stamp: str
    ruleset: Ruleset
    place: int = 0  # among its table's games
    phase: Phase = Phase("lobby")
    began: dict[Phase, float] = field(default_factory=dict)
    warned: dict[Phase, float] = field(default_factory=dict)  # of the deadline
    moves: list[Move] = field(default_factory=list)
    taps: list[Tap] = field(default_factory=list)
    whispers: dict[tuple, Whisper] = field(default_factory=dict)  # all that anyone heard, once
    sent: list[Whisper] = field(default_factory=list)  # the calls to move, as they left the bot
    sightings: list[Sighting] = field(default_factory=list)
    keys_heard: set[str] = field(default_factory=set)  # in the channel
    left_lobby: set[str] = field(default_factory=set)
    computers: set[str] = field(default_factory=set)  # as the lobby named them
    days: dict[Phase, set[str]] = field(default_factory=dict)  # with who was called alive
    deaths: set[str] = field(default_factory=set)
    swaps: list[Swap] = field(default_factory=list)
    would_watch: set[str] = field(default_factory=set)  # who has asked to
    spectators: set[str] = field(default_factory=set)  # who was told that he may
    in_next_lobby: set[str] = field(default_factory=set)  # from the queue
    admin_orders: set[str] = field(default_factory=set)
    banned: dict[str, Phase | None] = field(default_factory=dict)  # None if before this game
    # By phase: who was in the channel from its first line to the next phase's.
    stayed: dict[Phase, set[str]] = field(default_factory=dict)
    pages: dict[str, tuple[int, list[str]]] = field(default_factory=dict)  # lines, and their keys
    screens_roles: set[tuple[int, int, str]] = field(default_factory=set)  # game, seat and role
    screens_secrets: list[str] = field(default_factory=list)
    ended_at: float = 0
    _starred: dict[str, str] = field(default_factory=dict)  # with their seats
    _told: set[tuple[str, ...]] = field(default_factory=set)

    def seat(self, name: str) -> str:
        """Of a name in a sentence. A person who has moved on leaves his old seat a star."""
        if name.endswith("*"):
            return self._starred.get(name, who(name))
        return next((s.seat for s in reversed(self.swaps) if s.taker == who(name)), who(name))

    def note(self, listener: str, sentence: Sentence) -> None:
        same = (listener, sentence.key, *sentence.values.values())
        self.whispers.setdefault(same, Whisper(listener, sentence, time.monotonic()))

    def latest_turn(self, game: int, at: float) -> float:
        """That the bot can have reached by then."""
        later = (each.turn for each in self.sightings if each.game == game and each.asked_at > at)
        return next(later, float("inf"))

    def last_seen_before(self, game: int, turn: int) -> float:
        """A moment before that turn began."""
        times = (each.asked_at for each in self.sightings if each.game == game and each.turn < turn)
        return max(times, default=0)

    def seats(self, names: str) -> set[str]:
        return {self.seat(name) for name in names_in(names)}

    def holder(self, seat: str) -> str:
        return next((each.taker for each in reversed(self.swaps) if each.seat == seat), seat)

    def targets(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(self.seat(name) for name in names if name != NOBODY))

    def acknowledge(self, seat: str, what: str, targets: tuple[str, ...], at: float) -> None:
        """Credits the earliest such move, since this may be an old line come again."""
        for move in self.moves:
            is_current = what != "vote" or move.phase == self.phase
            if (move.seat, move.what, move.targets) == (seat, what, targets) and is_current:
                move.acknowledged_at = move.acknowledged_at or at
                return

    def is_news(self, sentence: Sentence) -> bool:
        return (sentence.key, *sentence.values.values()) not in self._told

    def hear(self, sentence: Sentence, at: float) -> None:
        """A sentence said in the channel."""
        self.keys_heard.add(sentence.key)
        match sentence.key.split("."):
            case ["lobby", "joined"]:
                for seat in self.seats(sentence["names"]):
                    self.acknowledge(seat, "join", (), at)
            case ["lobby", "left"]:
                self.left_lobby |= self.seats(sentence["name"])
            case ["lobby", "filled"]:
                self.computers = self.seats(sentence["names"])
            case ["table", "voted"]:
                for seat in self.seats(sentence["names"]):
                    self.acknowledge(seat, "vote", self.targets([sentence["choice"]]), at)
            case ["table", "warning_day" | "warning_night" as warning]:
                if warning == f"warning_{self.phase.name}":
                    self.warned.setdefault(self.phase, at)
            case _ if self.is_news(sentence):
                self._told.add((sentence.key, *sentence.values.values()))
                self._hear_news(sentence, at)

    def _hear_news(self, sentence: Sentence, at: float) -> None:
        match sentence.key.split("."):
            case ["announced", "table" | "deck"]:
                self._enter(at, "deal")
            case ["night_fell", "actors"]:
                self._enter(at, "night", int(sentence["night"]))
            case ["day_began", "call"]:
                self._enter(at, "day", int(sentence["day"]))
                self.days[self.phase] = self.seats(sentence["alive"])
            case ["verdict", "guilty"]:
                self._enter(at, "gallows", self.phase.number)
            case ["last_move"]:
                self._enter(at, "dying", self.phase.number)
            case ["died", how] if not how.startswith("was_"):
                self.deaths.add(self.seat(sentence["player"]))
            case ["swap", "done"] | ["table", "taken_over"]:
                giver, taker = sentence.values.values()
                if is_computer(giver):
                    starred = (taker + "*" * stars for stars in count(1))
                    unused = next(name for name in starred if name not in self._starred)
                    self._starred[unused] = self.seat(taker)
                self.swaps.append(Swap(self.seat(giver), who(giver), who(taker)))
            case ["ended", "toll"] | ["split", "wrecked"] | ["table", "stopped" | "breach"]:
                self._enter(at, "over")
                self.ended_at = at

    def _enter(self, at: float, name: str, number: int = 0) -> None:
        self.phase = Phase(name, number, self.phase.turn + 1)
        self.began[self.phase] = at


class Stories:
    """A table's latest games, by their stamps."""

    def __init__(self) -> None:
        self.by_stamp: dict[str, Story] = {}
        self.current = Story("before the first game", "", Ruleset(()))

    def begin(self, story: Story) -> None:
        self.current = self.by_stamp[story.stamp] = story

    def of(self, sentence: Sentence) -> Story:
        return self.by_stamp.get(sentence.stamp, self.current)
