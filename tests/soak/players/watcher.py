"""The channel's operator: founds it, keeps the bot opped, and follows all that happens there."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from tests.harness import Line
from tests.soak.players.client import BOT, Client, Transcript
from tests.soak.story import Stories
from tests.soak.theme import NO_GAME, Sentence, names_in, who
from tests.soak.waiting import until

ANSWER_PATIENCE = 5.0


@dataclass(eq=False)
class Member:
    name: str  # his username, which no thief shares
    modes: set[str]
    since: float


class Watcher(Client):
    def __init__(
        self,
        channel: str,
        port: int,
        transcript: Transcript,
        stories: Stories,
        on_sentence: Callable[[Sentence], None],
    ) -> None:
        super().__init__(f"op{channel[2:]}", port, transcript)
        self.channel = channel
        self.members: dict[str, Member] = {}  # by nick
        self.is_moderated = False
        self.withholds_op = False
        self.deops = 0
        self.upsets = 0  # counts whatever may change who should have voice, or who can give it
        self._stories, self._on_sentence = stories, on_sentence
        self._questions, self._answered = count(1000), set[str]()
        self._visits: dict[str, bool] = {}

    @property
    def bot_nick(self) -> str | None:
        return next((nick for nick in self.members if nick.startswith(BOT)), None)

    @property
    def bot_is_op(self) -> bool:
        return self.bot_nick is not None and "o" in self.members[self.bot_nick].modes

    def present(self) -> set[str]:
        return {member.name for member in self.members.values()}

    def voiced(self) -> set[str]:
        return {member.name for member in self.members.values() if "v" in member.modes}

    def op_bot(self) -> None:
        if self.bot_nick and not self.withholds_op:
            self.send(f"MODE {self.channel} +o {self.bot_nick}")

    async def round_trip(self) -> bool:
        """True once the bot has answered a question, and so has read all that came before it."""
        word, nick = str(next(self._questions)), self.bot_nick
        self.say(self.channel, f"!help {word}")
        await until(lambda: word in self._answered or self.bot_nick != nick, ANSWER_PATIENCE)
        return word in self._answered

    async def finds_empty(self, room: str) -> bool:
        self._visits.pop(room, None)
        self.send(f"JOIN {room}")
        await until(lambda: room in self._visits)
        self.send(f"PART {room}")
        return self._visits[room]

    def receive(self, line: Line) -> None:
        for sentence in self.sentences(line):
            self._hear(sentence)
        match line.command, line.params:
            case "JOIN", (self.channel, *_):
                name = line.source.partition("!")[2].partition("@")[0].lstrip("~")
                self.members[line.nick] = Member(name, set(), time.monotonic())
                if line.nick.startswith(BOT):
                    self.op_bot()
            case ("PART", (self.channel, *_)) | ("QUIT", _):
                self.members.pop(line.nick, None)
            case "KICK", (self.channel, nick, *_):
                del self.members[nick]
            case "NICK", (new,) if line.nick in self.members:
                self.members[new] = self.members.pop(line.nick)
            case "MODE", (self.channel, letters, *nicks):
                self._follow_modes(letters, nicks)
            case "353", (*_, room, names):
                self._visits[room] = names.split() == [f"@{self.nick}"]
            case "471" | "474" | "475", (_, room, *_):  # it is locked, bans him or has a key
                self._visits[room] = False
        self.upsets += line.command in ("JOIN", "PART", "QUIT", "KICK", "NICK")

    def _hear(self, sentence: Sentence) -> None:
        self._stories.of(sentence).note("the channel", sentence)
        self._on_sentence(sentence)
        if sentence.key == "help.unknown":
            self._answered.add(sentence["word"])
        elif story := self._stories.by_stamp.get(sentence.stamp):
            story.hear(sentence, time.monotonic())
        elif (sentence.key, sentence.stamp) == ("lobby.joined", NO_GAME):
            last = self._stories.current
            if last.phase.name == "over":
                last.in_next_lobby |= set(map(who, names_in(sentence["names"])))

    def _follow_modes(self, letters: str, nicks: list[str]) -> None:
        is_set = True
        for letter in letters:
            if letter in "+-":
                is_set = letter == "+"
            elif letter == "m":
                self.is_moderated = is_set
            elif letter in "ov":
                modes = self.members[nicks.pop(0)].modes
                (modes.add if is_set else modes.discard)(letter)
                self.upsets += letter == "o"
                self.deops += letter == "o" and not is_set
