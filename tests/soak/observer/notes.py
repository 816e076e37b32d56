"""What was seen of one phase. No card is in it."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from tests.harness import Line

SCREEN, VILLAGER = "the shared screen", "a villager's page"


@dataclass(frozen=True)
class Stamp:
    """A line's tags. InspIRCd's ids end in a count of all that it has passed on."""

    id: int
    time: float

    @classmethod
    def of(cls, line: Line) -> Self:
        tags = dict(tag.partition("=")[::2] for tag in line.raw[1:].partition(" ")[0].split(";"))
        number = tags.get("msgid", "0").rpartition("~")[2]
        return cls(int(number), datetime.fromisoformat(tags["time"]).timestamp())


@dataclass(frozen=True)
class Frame:
    at: float
    size: int
    numbers: list[int]  # of its lines
    starts_clock: bool


@dataclass
class Notes:
    """Times are of the system's clock, which the server shares."""

    people: list[str]  # the living on IRC
    computers: list[str]  # the living
    began: float
    ended: float = 0
    # By a bystander:
    public: list[tuple[Stamp, str]] = field(default_factory=list)  # the bot's lines
    ids_skipped: int = 0  # from the first of those to the next phase's
    modes: dict[str, Stamp] = field(default_factory=dict)  # of each voice, in order
    spoke_at: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))  # by idle times
    rooms: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by WHOIS, WHO
    listed: set[str] = field(default_factory=set)  # by LIST
    voted_at: dict[str, float] = field(default_factory=dict)
    # By players who put their heads together:
    first_private: dict[str, Stamp] = field(default_factory=dict)
    moved_at: dict[str, float] = field(default_factory=dict)  # first, as a neighbour would see
    heard_at: dict[str, float] = field(default_factory=dict)  # when the bot had taken that move
    # By page, after the frame that brought the phase:
    frames: dict[str, list[Frame]] = field(default_factory=lambda: defaultdict(list))
