"""One game as the clients heard it. After a crash a line may come twice, and counts once."""

from dataclasses import dataclass, field

from .theme import NOBODY, Sentence, everyone_in, holdings, who

DEPARTURES = ("left", "absent", "idle", "removed")


@dataclass(frozen=True)
class Phase:
    name: str  # lobby, deal, day, gallows, night or over
    number: int = 0  # of the day or the night
    turn: int = 0  # counts all phases


@dataclass(frozen=True)
class Death:
    how: str
    phase: Phase


@dataclass(eq=False)
class Move:
    """A join, a vote, or an order of a role. Nobody changes his mind within a phase."""

    player: str
    what: str
    target: str
    phase: Phase
    acknowledged_at: float | None = None


@dataclass(frozen=True)
class Whisper:
    listener: str
    sentence: Sentence
    phase: Phase  # as the channel knew it at that moment


@dataclass(frozen=True)
class Night:
    victim: str
    deeds: set[tuple[str, str, str]]  # role, player, target


@dataclass(eq=False)
class Story:
    label: str
    stamp: str
    phase: Phase = Phase("lobby")
    moves: list[Move] = field(default_factory=list)
    whispers: list[Whisper] = field(default_factory=list)
    keys_heard: set[str] = field(default_factory=set)  # in the channel
    left_lobby: set[str] = field(default_factory=set)
    days: dict[Phase, set[str]] = field(default_factory=dict)  # with who was called alive
    deaths: dict[str, Death] = field(default_factory=dict)
    wounds: dict[str, Phase] = field(default_factory=dict)
    verdicts: dict[Phase, tuple[str, set[str]]] = field(default_factory=dict)  # with the voters
    cards: dict[str, set[str]] = field(default_factory=dict)  # unveiled at the end
    nights: dict[int, Night] = field(default_factory=dict)  # recounted at the end
    night_waits_for_everyone: bool = False
    ended_at: float = 0
    _told: set[tuple[str, ...]] = field(default_factory=set)

    def acknowledge(self, player: str, what: str, target: str, at: float) -> None:
        """Credits the earliest such move, since this may be an old line come again."""
        for move in self.moves:
            is_current = what != "vote" or move.phase == self.phase
            if (move.player, move.what, move.target) == (player, what, target) and is_current:
                move.acknowledged_at = move.acknowledged_at or at
                return

    def hear(self, sentence: Sentence, at: float) -> None:
        """A sentence said in the channel."""
        self.keys_heard.add(sentence.key)
        match sentence.key.split("."):
            case ["lobby", "joined"]:
                for player in everyone_in(sentence["names"]):
                    self.acknowledge(player, "join", NOBODY, at)
            case ["lobby", "left"]:
                self.left_lobby |= everyone_in(sentence["name"])
            case ["table", "voted"]:
                for player in everyone_in(sentence["names"]):
                    self.acknowledge(player, "vote", who(sentence["choice"]), at)
            case _ if (told := (sentence.key, *sentence.values.values())) not in self._told:
                self._told.add(told)
                self._hear_news(sentence, at)

    def _hear_news(self, sentence: Sentence, at: float) -> None:
        match sentence.key.split("."):
            case ["announced", "table" | "deck"]:
                self._enter("deal")
            case ["night_fell", waits_for]:
                self._enter("night", int(sentence["night"]))
                self.night_waits_for_everyone = waits_for == "everyone"
            case ["day_began", "call"]:
                self._enter("day", int(sentence["day"]))
                self.days[self.phase] = everyone_in(sentence["alive"])
            case ["verdict", "guilty"]:
                self.verdicts[self.phase] = who(sentence["player"]), everyone_in(sentence["voters"])
                self._enter("gallows", self.phase.number)
            case ["died", how] if not how.startswith("was_"):
                self.deaths[who(sentence["player"])] = Death(how, self.phase)
            case ["shot", "wounded"]:
                self.wounds[who(sentence["target"])] = self.phase
            case ["ended", "toll"] | ["split", "wrecked"]:
                self._enter("over")
                self.ended_at = at
            case ["unveiled", "wolves"]:
                pack = holdings(sentence["wolves"])
                self.cards |= {wolf: {"werewolf", *traits} for wolf, traits in pack.items()}
            case ["unveiled", "special"]:
                self.cards |= holdings(sentence["special"])
            case ["unveiled", "villagers"]:
                self.cards |= {each: {"villager"} for each in everyone_in(sentence["villagers"])}
            case ["recounted", "attack" | "no_attack"]:
                deeds = [deed.split() for deed in sentence["deeds"].split("; ") if deed]
                self.nights[int(sentence["night"])] = Night(
                    who(sentence["victim"]),
                    {(role, who(player), who(target)) for role, player, target in deeds},
                )

    def _enter(self, name: str, number: int = 0) -> None:
        self.phase = Phase(name, number, self.phase.turn + 1)


class Stories:
    """A table's latest games, by their stamps."""

    def __init__(self) -> None:
        self.by_stamp: dict[str, Story] = {}
        self.current = Story("before the first game", "")

    def begin(self, story: Story) -> None:
        self.current = self.by_stamp[story.stamp] = story

    def of(self, sentence: Sentence) -> Story:
        return self.by_stamp.get(sentence.stamp, self.current)
