"""Those who take the notes: players on IRC, a bystander, and pages."""

import asyncio
import re
import time
from collections.abc import Callable

import aiohttp

from tests.harness import Line
from tests.soak.observer.notes import Frame, Notes, Stamp
from tests.soak.players import page
from tests.soak.players.client import BOT, Client, Transcript

CHANNEL = "#werewolf"
ASK_EVERY = 0.4  # idle times are in whole seconds


class Person(Client):
    """`notes` gives those of the present phase."""

    def __init__(self, name: str, port: int, notes: Callable[[], Notes]) -> None:
        super().__init__(name, port, Transcript())
        self._notes = notes

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self.send("CAP REQ :message-tags server-time")
        self.send("CAP END")

    async def arrive(self) -> None:
        await self.connect(self.name)
        self.send(f"JOIN {CHANNEL}")

    async def type(self, text: str, is_aloud: bool = False) -> None:
        self.say(CHANNEL if is_aloud else BOT, text)

    def receive(self, line: Line) -> None:
        if line.is_private and line.nick == BOT:
            self._notes().first_private.setdefault(self.name, Stamp.of(line))
            if invitation := re.search(r"/join (#\S+ \w+)", line.text):
                self.send(f"JOIN {invitation[1]}")


class Bystander(Person):
    """He founds the channel, and so must give the bot op."""

    has_opped = False
    _latest: Notes | None = None  # that have a public line

    async def keep_asking(self) -> None:
        while True:
            await asyncio.sleep(ASK_EVERY)
            for name in (BOT, *self._notes().people):
                self.send(f"WHOIS {name} {name}")
                self.send(f"WHO {name}")
            self.send("LIST")

    def receive(self, line: Line) -> None:
        match line.command, line.params:
            case "JOIN", _ if line.nick == BOT:
                self.send(f"MODE {CHANNEL} +o {BOT}")
                self.has_opped = True
            case "PRIVMSG", (target, _) if (line.nick, target) == (BOT, CHANNEL):
                self._note_public(Stamp.of(line), line.plain)
            case "MODE", (_, _, *names):
                for name in names:
                    self._notes().modes.setdefault(name, Stamp.of(line))
            case "317", (_, name, idle, *_):
                self._notes().spoke_at[name].add(int(Stamp.of(line).time) - int(idle))
            case "319", (_, name, rooms):
                self._notes().rooms[name].update(each.lstrip("@+") for each in rooms.split())
            case "352", (_, room, _, _, _, name, *_):
                self._notes().rooms[name].add(room)
            case "322", (_, room, *_):
                self._notes().listed.add(room)

    def _note_public(self, stamp: Stamp, text: str) -> None:
        if before := self._latest:
            before.ids_skipped += stamp.id - before.public[-1][0].id - 1
        self._latest = self._notes()
        self._latest.public.append((stamp, text))


class Page(page.Page):
    """`label` names its frames in the notes."""

    def __init__(
        self,
        name: str,
        session: aiohttp.ClientSession,
        url: str,
        label: str,
        notes: Callable[[], Notes],
    ) -> None:
        super().__init__(name, session, url, Transcript())
        self._label, self._notes = label, notes
        self._frames: list[Frame] = []

    async def type(self, text: str, is_aloud: bool = False) -> None:
        await self.post(say=text, room="private")

    def take(self, frame: str) -> dict:
        """A socket that was lost begins with the phase again, and so does its count."""
        message = super().take(frame)
        if "phase" in message:
            self._frames = self._notes().frames[self._label] = []
        else:
            numbers = [line["n"] for line in message.get("lines", ())]
            runs = bool((message.get("clock") or {}).get("runs"))
            self._frames.append(Frame(time.time(), len(frame), numbers, runs))
        del self.lines[:-1]
        return message
