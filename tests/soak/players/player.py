"""Someone in a game channel: remembers what he is told in private, and follows invitations."""

import asyncio
import random
import time
from dataclasses import dataclass, field, replace
from itertools import count
from weakref import WeakKeyDictionary

from tests.harness import Line
from tests.harness.linked import FAR
from tests.soak.findings import Findings
from tests.soak.players.client import BOT, Client, Transcript
from tests.soak.players.network import PASSWORD, Access
from tests.soak.story import Phase, Stories, Story
from tests.soak.theme import Sentence, holdings
from tests.soak.waiting import until

ACCEPTS_INVITATION = 0.6
ACCEPTS_SEAT = 0.85
# Whoever enters a room just as the bot leaves it cannot be put out.
JUST_ENTERED = 2.0

# Typing the same order again would not help. The other refusals answer mischief.
_FINAL_REFUSALS = {
    *("spent", "all_spent", "too_early", "not_yet", "not_tonight", "only_first_night"),
    *("not_again", "target_dead", "not_yourself", "not_a_packmate", "not_your_sibling"),
    *("silenced", "is_final", "not_now", "not_that_player", "is_taken", "only_the_dead"),
    *("needs_two_targets", "not_your_ability"),
}
_COUNTED = {
    "sanctions.your_warning": "warnings",
    "sanctions.your_sit_out": "orders to sit out",
    "sanctions.your_sit_out_one_game": "orders to sit out",
    "cannot.barred": "barred people refused",
    "cannot.admin_only": "admin commands refused",
    "cannot.swap_insider": "insiders refused a seat",
    "storage.refused": "commands refused for the database",
    "spectate.welcome": "spectators",
    "prove.any_code": "codes asked for after an unseen rename",
    "prove.nick": "old nicks asked for after an unseen rename",
    "queue.joined": "places in the queue",
    "nudge.maybe_lost": "moves asked for again as maybe lost",
}


@dataclass
class Knowledge:
    """What one person has been told of one game."""

    card: set[str] = field(default_factory=set)
    packmates: set[str] = field(default_factory=set)  # by their names at the time
    prompts: set[str] = field(default_factory=set)  # role.verb, not yet acted on
    finished_in: Phase | None = None  # by `pass` or `done`
    refused_in: Phase | None = None


class Player(Client):
    def __init__(
        self,
        name: str,
        channel: str,
        access: Access,
        transcript: Transcript,
        stories: Stories,
        findings: Findings,
        seed: str,
    ) -> None:
        super().__init__(name, access.port, transcript)
        self.access = access
        self._is_registered = self._is_logged_in = False
        self.is_in_doubt = False  # after a rename
        self.known_since = 0.0
        self._code, self.codes_given = "", 0
        self.ignored = channel.encode()  # the watcher follows the channel for everyone
        self.is_busy = False  # with some mischief
        self.takes_seats = True
        self.links: asyncio.Queue[str] | None = None  # to his page, if he uses `!web`
        self.rooms: dict[str, float] = {}  # with when he entered
        self._is_locked: dict[str, bool] = {}  # by room
        self.invitations: set[str] = set()
        self._knowledge = WeakKeyDictionary[Story, Knowledge]()
        self._channel, self._stories, self._chance = channel, stories, random.Random(seed)
        self._home = self._chance.randint(2, 250)
        self._happened, self._serials = findings.happened, count(1)

    @property
    def is_recognisable(self) -> bool:
        return self._may_speak and not self.is_in_doubt

    @property
    def _may_speak(self) -> bool:
        return self._is_logged_in or not self.access.has_account

    def knows(self, story: Story) -> Knowledge:
        if story not in self._knowledge:
            self._knowledge[story] = Knowledge()
        return self._knowledge[story]

    def is_wolf(self, story: Story) -> bool:
        return any(story.ruleset.book[role].pack for role in self.knows(story).card)

    async def arrive(self, nick: str) -> None:
        """Whoever has an account comes from a new address each time, and logs in after joining."""
        number = self._chance.randint(2, 250) if self.access.has_account else self._home
        await self.connect(nick, f"127.0.0.{number}")
        self.send(f"JOIN {self._channel}")
        self._give_code()
        while not self._may_speak:
            request = f"IDENTIFY {self.name}" if self._is_registered else "REGISTER"
            email = "" if self._is_registered else f" {self.name}@example.test"
            self.send(f"PRIVMSG NickServ :{request} {PASSWORD}{email}")
            await until(lambda: self._is_logged_in, 1)
        self._is_registered = True

    def rename(self) -> None:
        self.send(f"NICK {self.name}_{next(self._serials)}")

    def say(self, target: str, text: str) -> None:
        if self._may_speak:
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
                self._is_logged_in, self.known_since = True, time.monotonic()
            case "MODE", (room, modes, *_) if "l" in modes:
                self._is_locked[room] = modes.startswith("+l")
            case "QUIT", (reason,) if line.nick.startswith(BOT):
                # The bot cannot empty one across a split, nor enter one that it left locked.
                for room in [e for e in self.rooms if FAR in reason or self._is_locked.get(e)]:
                    self._leave(room)
            case "KICK", (room, self.nick, *_):
                self.rooms.pop(room, None)
            case "PART", (room, *_) if line.nick.startswith(BOT) and room in self.rooms:
                if time.monotonic() - self.rooms[room] < JUST_ENTERED:
                    self._leave(room)

    def _hear(self, sentence: Sentence, target: str) -> None:
        story = self._stories.of(sentence)
        is_remark = sentence.key.startswith("remarked.")
        story.note(self.name, replace(sentence, key="team.remark") if is_remark else sentence)
        if sentence.key in _COUNTED:
            self._happened[_COUNTED[sentence.key]] += 1
        elif is_remark:
            self._happened["computers' lines to their pack"] += 1
        self._learn(sentence, story)
        match sentence.key.split("."):
            case ["prove", "your_code"]:
                self._code = sentence["code"]
            case ["prove", "code" | "any_code"]:
                self._give_code()
            case ["prove", "nick"]:  # a seat that has no code yet
                self.send(f"NICK {sentence['name']}")
            case ["guests", "link"] if self.links:
                self.links.put_nowait(sentence["url"])
            case ["asked"]:
                self.say(BOT, "!yes")
            case ["swap", "offer"] if self.takes_seats:
                self.say(BOT, "!yes" if self._chance.random() < ACCEPTS_SEAT else "!no")
            case ["alone", "offer"]:
                self.say(BOT, self._chance.choice(["!yes", "!no"]))
                self.rename()  # or his second death would read like the first, come again
            case ["spectate", "welcome"]:
                story.spectators.add(self.name)
            case ["network", "room_wolves" | "room_dead"]:
                self.invitations.add(sentence["room"])
                if self._chance.random() < ACCEPTS_INVITATION:
                    self.send(f"JOIN {sentence['room']} {sentence['key']}")
            case ["network", "room_closed"]:
                self._leave(target)

    def _give_code(self) -> None:
        if self._code:
            self.codes_given += 1
            self.say(BOT, f"!role {self._code}")

    def _learn(self, sentence: Sentence, story: Story) -> None:
        knows = self.knows(story)
        match sentence.key.split("."):
            case ["became"] | ["swap", "welcome"]:
                knows.card, knows.packmates = set(), set()
            case ["roles", role, "card"]:
                knows.card.add(role)
            case ["dealt", "pack"]:
                knows.packmates = set(holdings(sentence["pack"]))
            case ["pack_changed", "joined"]:
                knows.packmates.add(sentence["player"])
            case ["pack_changed", "lost"]:
                lost = story.seat(sentence["player"])
                knows.packmates = {each for each in knows.packmates if story.seat(each) != lost}
            case ["roles", role, verb, "prompt"]:
                knows.prompts.add(f"{role}.{verb}")
            case ["roles", role, verb, "chosen"]:
                seat, targets = story.seat(self.name), story.targets(sentence.values.values())
                story.acknowledge(seat, f"{role}.{verb}", targets, time.monotonic())
            case ["passed" | "finished"]:
                knows.finished_in = story.phase
            case ["refused", reason] if reason in _FINAL_REFUSALS:
                knows.refused_in = story.phase

    def _leave(self, room: str) -> None:
        self.rooms.pop(room, None)
        self.send(f"PART {room}")
