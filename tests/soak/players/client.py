"""A lean client. The harness's own keeps every line, which is too much for hundreds of games."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator

from tests.harness import Line
from tests.soak.theme import Reader, Sentence
from tests.soak.waiting import until

BOT = "wolfbot"
LONGEST_LOGIN = 10.0


class Transcript:
    """The latest lines of one table's clients, to explain a fault."""

    def __init__(self) -> None:
        self._lines: deque[tuple[float, str, bytes]] = deque(maxlen=6000)

    def add(self, label: str, data: bytes) -> None:
        self._lines.append((time.time(), label, data))

    def __str__(self) -> str:
        return "".join(
            f"{time.strftime('%X', time.localtime(at))}.{int(at % 1 * 1000):03} {label}"
            f" {repr(data.decode(errors='replace'))[1:-1]}\n"
            for at, label, data in self._lines
        )


class Client(asyncio.Protocol):
    """One person, over as many connections as he makes. `name` is his IRC username."""

    def __init__(self, name: str, port: int, transcript: Transcript) -> None:
        self.name = self.nick = name
        self.is_online = False
        self.ignored: bytes | None = None  # lines that hold this are not even parsed
        self._port, self._transcript = port, transcript
        self._transport: asyncio.Transport | None = None

    async def connect(self, nick: str, address: str = "127.0.0.1") -> None:
        """Tries again, since a server whose backlog overflows may never take up a connection."""
        while not self.is_online:
            self._unfinished, self._reader = b"", Reader()
            await asyncio.get_running_loop().create_connection(
                lambda: self, "127.0.0.1", self._port, local_addr=(address, 0)
            )
            self.send(f"NICK {nick}")
            self.send(f"USER {self.name} 0 * :{self.name}")
            await until(lambda: self.is_online or not self._transport, LONGEST_LOGIN)
            if not self.is_online:
                await self.quit(politely=False)

    async def quit(self, politely: bool) -> None:
        if politely:
            self.send("QUIT :bye")
        else:
            self.close()
        await until(lambda: self._transport is None)

    def close(self) -> None:
        if self._transport:
            self._transport.abort()

    def send(self, line: str | bytes) -> None:
        data = line.encode() if isinstance(line, str) else line
        if self._transport and not self._transport.is_closing():
            self._transcript.add(f"{self.name} >", data)
            self._transport.write(data + b"\r\n")

    def say(self, target: str, text: str) -> None:
        if self.is_online:
            self.send(f"PRIVMSG {target} :{text}")

    def sentences(self, line: Line) -> Iterator[Sentence]:
        if line.is_message and line.nick.startswith(BOT):
            yield from self._reader.read(line.target, line.plain)

    def receive(self, line: Line) -> None:
        raise NotImplementedError

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self._transport, self.is_online = None, False

    def data_received(self, data: bytes) -> None:
        *finished, self._unfinished = (self._unfinished + data).split(b"\r\n")
        for each in finished:
            if not self.ignored or self.ignored not in each:
                self._handle(Line.parse(each))

    def _handle(self, line: Line) -> None:
        if self.is_online:
            self._transcript.add(f"{self.name} <", line.data)
        match line.command:
            case "PING":
                self.send(f"PONG :{line.text}")
            case "001":
                self.nick = line.target
            case "376" | "422":
                self.is_online = True
            case "433" if not self.is_online:
                self.send(f"NICK {line.params[1]}_")
            case "NICK" if line.nick == self.nick:
                self.nick = line.text
        self.receive(line)
