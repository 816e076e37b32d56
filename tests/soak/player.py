"""Someone in a game channel: remembers what he is told in private, and follows invitations."""

import random
import time
from collections import defaultdict

from tests.harness import Line
from tests.harness.linked import FAR

from .client import BOT, Client, Transcript, until
from .judge import audience
from .network import PASSWORD, Access
from .story import Phase, Stories, Story, Whisper
from .theme import Sentence, holdings, who

ACCEPTS_INVITATION = 0.6
# Whoever enters a room just as the bot leaves it cannot be put out.
JUST_ENTERED = 2.0


class Player(Client):
    def __init__(
        self,
        name: str,
        channel: str,
        access: Access,
        transcript: Transcript,
        stories: Stories,
        seed: str,
    ) -> None:
        super().__init__(name, access.port, transcript)
        self.access = access
        self._is_registered = self._is_logged_in = False
        self.ignored = channel.encode()  # the watcher follows the channel for everyone
        self.is_busy = False  # with some mischief
        self.cards: dict[Story, set[str]] = defaultdict(set)
        self.packmates: dict[Story, set[str]] = defaultdict(set)
        self.passed_in: tuple[Story, Phase] | None = None
        self.rooms: dict[str, float] = {}  # with when he entered
        self.invitations: set[str] = set()
        self._channel, self._stories, self._chance = channel, stories, random.Random(seed)

    @property
    def is_recognisable(self) -> bool:
        return self._is_logged_in or not self.access.has_account

    async def arrive(self, nick: str) -> None:
        """Whoever has an account comes from a new address each time, and logs in after joining."""
        number = self._chance.randint(2, 250) if self.access.has_account else 1
        await self.connect(nick, f"127.0.0.{number}")
        self.send(f"JOIN {self._channel}")
        while not self.is_recognisable:
            request = f"IDENTIFY {self.name}" if self._is_registered else "REGISTER"
            email = "" if self._is_registered else f" {self.name}@example.test"
            self.send(f"PRIVMSG NickServ :{request} {PASSWORD}{email}")
            await until(lambda: self._is_logged_in, 1)
        self._is_registered = True

    def say(self, target: str, text: str) -> None:
        if self.is_recognisable:
            super().say(target, text)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._is_logged_in = False
        self.rooms.clear()

    def receive(self, line: Line) -> None:
        for sentence in self.sentences(line):
            self._hear(sentence, line.target)
        match line.command, line.params:
            case "353", (*_, room, names):
                self.rooms[room] = time.monotonic()
                if f"@{BOT}" not in names:
                    self._leave(room)
            case "900", _:
                self._is_logged_in = True
            case "QUIT", (reason,) if line.nick.startswith(BOT) and FAR in reason:
                for room in list(self.rooms):  # the bot cannot empty one across a split
                    self._leave(room)
            case "KICK", (room, self.nick, *_):
                self.rooms.pop(room, None)
            case "PART", (room, *_) if line.nick.startswith(BOT) and room in self.rooms:
                if time.monotonic() - self.rooms[room] < JUST_ENTERED:
                    self._leave(room)

    def _hear(self, sentence: Sentence, target: str) -> None:
        story = self._stories.of(sentence)
        if audience(sentence):
            story.whispers.append(Whisper(self.name, sentence, story.phase))
        match sentence.key.split("."):
            case ["roles", role, "card"]:
                self.cards[story].add(role)
            case ["dealt", "pack"]:
                self.packmates[story] = set(holdings(sentence["pack"]))
            case ["roles", role, "chosen"]:
                story.acknowledge(self.name, role, who(sentence["target"]), time.monotonic())
            case ["passed"]:
                self.passed_in = story, story.phase
            case ["asked"]:
                self.say(BOT, "!yes")
            case ["network", "room_wolves" | "room_dead"]:
                self.invitations.add(sentence["room"])
                if self._chance.random() < ACCEPTS_INVITATION:
                    self.send(f"JOIN {sentence['room']} {sentence['key']}")
            case ["network", "room_closed"]:
                self._leave(target)

    def _leave(self, room: str) -> None:
        self.rooms.pop(room, None)
        self.send(f"PART {room}")
