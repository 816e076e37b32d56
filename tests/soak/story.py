"""One game as the clients heard it. After a crash a line may come twice, and counts once.

A seat goes by the name of its first holder, whoever has it now.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from tests.soak.theme import NOBODY, Sentence, holdings, is_computer, names_in, who
from wolfbot.engine.language.ruleset import Ruleset

DEPARTURES = ("left", "absent", "idle", "removed")
PACK_KILL = "werewolf.kill"

Deed = tuple[str, str, tuple[str, ...]]  # role.verb, seat, targets


@dataclass(frozen=True)
class Phase:
    name: str  # lobby, deal, day, gallows, dying, night or over
    number: int = 0  # of the day or the night
    turn: int = 0  # counts all phases


@dataclass(frozen=True)
class Death:
    how: str
    phase: Phase


@dataclass(eq=False)
class Move:
    """A join, a vote, or an order as role.verb. Nobody changes his mind within a phase."""

    seat: str
    what: str
    targets: tuple[str, ...]
    phase: Phase
    acknowledged_at: float | None = None


@dataclass(frozen=True)
class Whisper:
    listener: str
    sentence: Sentence
    phase: Phase  # as the channel knew it at that moment
    at: float


@dataclass(frozen=True)
class Night:
    victim: str
    deeds: set[Deed]  # with the wolves' choices
    has_blocked: bool


@dataclass(frozen=True)
class Swap:
    seat: str
    giver: str
    taker: str
    phase: Phase


@dataclass(eq=False)
class Story:
    label: str
    stamp: str
    ruleset: Ruleset
    phase: Phase = Phase("lobby")
    began: dict[Phase, float] = field(default_factory=dict)
    warned: dict[Phase, float] = field(default_factory=dict)  # of the deadline
    moves: list[Move] = field(default_factory=list)
    whispers: list[Whisper] = field(default_factory=list)
    keys_heard: set[str] = field(default_factory=set)  # in the channel
    left_lobby: set[str] = field(default_factory=set)
    computers: set[str] = field(default_factory=set)  # as the lobby named them
    days: dict[Phase, set[str]] = field(default_factory=dict)  # with who was called alive
    deaths: dict[str, Death] = field(default_factory=dict)
    wounds: set[tuple[str, Phase]] = field(default_factory=set)
    verdicts: dict[Phase, tuple[str, set[str]]] = field(default_factory=dict)  # with the voters
    swaps: list[Swap] = field(default_factory=list)
    would_watch: set[str] = field(default_factory=set)  # who has asked to
    spectators: set[str] = field(default_factory=set)  # who was told that he may
    in_next_lobby: set[str] = field(default_factory=set)  # from the queue
    admin_orders: set[str] = field(default_factory=set)
    banned: dict[str, Phase | None] = field(default_factory=dict)  # None if before this game
    # By phase: who was in the channel from its first line to the next phase's.
    stayed: dict[Phase, set[str]] = field(default_factory=dict)
    # All that follows is told at the end.
    cards: dict[str, set[str]] = field(default_factory=dict)
    first_cards: dict[str, set[str]] = field(default_factory=dict)  # of those who turned
    lovers: set[str] = field(default_factory=set)
    nights: dict[int, Night] = field(default_factory=dict)
    ended_at: float = 0
    _starred: dict[str, str] = field(default_factory=dict)  # with their seats
    _told: set[tuple[str, ...]] = field(default_factory=set)

    def seat(self, name: str) -> str:
        """Of a name in a sentence. A person who has moved on leaves his old seat a star."""
        if name.endswith("*"):
            return self._starred.get(name, who(name))
        return next((s.seat for s in reversed(self.swaps) if s.taker == who(name)), who(name))

    def seats_held_by(self, person: str) -> set[str]:
        return {swap.seat for swap in self.swaps if swap.taker == person} | {person}

    def turned(self) -> set[str]:
        """The seats whose card may have changed, even if it has changed back."""
        told = {each.listener for each in self.whispers if each.sentence.key == "became"}
        return set(self.first_cards).union(*map(self.seats_held_by, told))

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
            case ["shot", "wounded"]:
                self.wounds.add((self.seat(sentence["target"]), self.phase))
            case _ if self.is_news(sentence):
                self._told.add((sentence.key, *sentence.values.values()))
                self._hear_news(sentence, at)
                self._hear_the_ending(sentence)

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
                condemned = self.seat(sentence["player"])
                self.verdicts[self.phase] = condemned, self.seats(sentence["voters"])
                self._enter(at, "gallows", self.phase.number)
            case ["last_move"]:
                self._enter(at, "dying", self.phase.number)
            case ["died", how] if not how.startswith("was_"):
                self.deaths[self.seat(sentence["player"])] = Death(how, self.phase)
            case ["swap", "done"] | ["table", "taken_over"]:
                giver, taker = sentence.values.values()
                if is_computer(giver):
                    starred = (taker + "*" * stars for stars in count(1))
                    unused = next(name for name in starred if name not in self._starred)
                    self._starred[unused] = self.seat(taker)
                self.swaps.append(Swap(self.seat(giver), who(giver), who(taker), self.phase))
            case ["ended", "toll"] | ["split", "wrecked"] | ["table", "stopped" | "breach"]:
                self._enter(at, "over")
                self.ended_at = at

    def _hear_the_ending(self, sentence: Sentence) -> None:
        match sentence.key.split("."):
            case ["unveiled", "wolves"]:
                # A plain wolf's role goes without saying.
                roles = self.ruleset.book.roles
                for seat, card in self._holdings(sentence["wolves"]).items():
                    is_plain = all(roles[part].trait for part in card)
                    self.cards[seat] = card | {"werewolf"} if is_plain else card
            case ["unveiled", "special"]:
                self.cards |= self._holdings(sentence["special"])
            case ["unveiled", "villagers"]:
                self.cards |= {each: {"villager"} for each in self.seats(sentence["villagers"])}
            case ["unveiled", "turned"]:
                turned = self._holdings(sentence["turned"])
                self.first_cards = {seat: card or {"werewolf"} for seat, card in turned.items()}
            case ["unveiled", "lovers"]:
                self.lovers = self.seats(sentence["lovers"])
            case ["recounted", "attack" | "no_attack"]:
                listed = f"{sentence['deeds']}; {sentence['choices']}".split(";")
                deeds = [deed.split() for deed in listed if deed.strip()]
                self.nights[int(sentence["night"])] = Night(
                    self.seat(sentence["victim"]),
                    {(what, self.seat(name), self.targets(on)) for what, name, *on in deeds},
                    has_blocked=sentence["blocked"] != NOBODY,
                )

    def _holdings(self, text: str) -> dict[str, set[str]]:
        return {self.seat(name): card for name, card in holdings(text).items()}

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
