"""The one module that touches the `irc` package: a connection, and its lines parsed."""

import asyncio
import logging
import ssl
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from irc import client, client_aio, connection, message
from jaraco.stream.buffer import LenientDecodingLineBuffer

from wolfbot.faults import log_fault
from wolfbot.settings import Server

log = logging.getLogger(__name__)

# At DEBUG the package logs every raw line, with its passwords and cards.
logging.getLogger("irc").setLevel(logging.CRITICAL)

MAX_LINE_BYTES = 510
READ_BYTES = 64 * 1024
NEXT_ADDRESS_AFTER = 0.5  # seconds to wait for one of a host's addresses before trying the next
_NEVER_SENT = str.maketrans("", "", "\r\n\0")


@dataclass(frozen=True)
class Message:
    command: str
    params: tuple[str, ...] = ()
    nick: str = ""
    userhost: str = ""
    tags: Mapping[str, str | None] = field(default_factory=dict)

    def param(self, index: int) -> str:
        """Empty where the server sent none."""
        return self.params[index] if -len(self.params) <= index < len(self.params) else ""


def parse(line: str) -> Message:
    # The package's own events are avoided: they undo CTCP quoting, making `\x10r` a line break.
    found = client._rfc_1459_command_regexp.match(line)
    if found is None:
        return Message("")
    nick, _, userhost = (found["prefix"] or "").partition("!")
    tags = {tag["key"]: tag["value"] for tag in message.Tag.from_group(found["tags"]) or ()}
    params = tuple(message.Arguments.from_group(found["argument"]))
    return Message(found["command"].upper(), params, nick, userhost, tags)


def split_text(text: str, most_bytes: int) -> tuple[str, str]:
    """Returns the part that fits, cut at a space if one is near, and the rest."""
    if len(text.encode()) <= most_bytes:
        return text, ""
    head = text.encode()[:most_bytes].decode(errors="ignore")
    for gap in (". ", " "):
        if (cut := head.rfind(gap)) > len(head) // 2:
            head = head[: cut + 1]
            break
    return head.rstrip(), text[len(head) :].lstrip()


class _SocketReader(asyncio.BufferedProtocol):
    """Keeps one buffer. asyncio would take 256 KB for each read, which fragments the heap."""

    def __init__(self, connection: Any, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop  # the package connects through it
        self._connection, self._buffer = connection, memoryview(bytearray(READ_BYTES))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._connection.process_data(bytes(self._buffer[:nbytes]))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.disconnect()


class Wire:
    def __init__(self, on_message: Callable[[Message], None]) -> None:
        self.closed = asyncio.Event()
        self._on_message = on_message
        reactor = client_aio.AioReactor(loop=asyncio.get_running_loop())
        self._connection: Any = client_aio.AioConnection(reactor)
        self._connection.protocol_class = _SocketReader
        self._connection.buffer_class = LenientDecodingLineBuffer
        self._connection.nick = self._connection.user = lambda *_: None  # `Login` sends these
        self._connection._process_line = self._receive
        self._connection.disconnect = lambda *_: self.closed.set()

    async def open(
        self,
        server: Server,
        address: tuple[str, int],
        tls: ssl.SSLContext | None,
        greeting: list[str],
    ) -> None:
        """Connects to one of the server's addresses, and sends `greeting`."""

        def greet(*_: object) -> None:
            for line in greeting:
                self.send(line)

        self._connection.reactor._on_connect = greet
        factory = connection.AioFactory(
            ssl=tls,
            server_hostname=server.host if tls else None,
            happy_eyeballs_delay=NEXT_ADDRESS_AFTER,
        )
        await self._connection.connect(*address, server.nick, connect_factory=factory)

    def send(self, line: str) -> None:
        if not self.closed.is_set():
            whole = line.translate(_NEVER_SENT).encode(errors="replace")
            self._connection.send_raw(whole[:MAX_LINE_BYTES].decode(errors="ignore"))

    def close(self) -> None:
        self.closed.set()
        if transport := getattr(self._connection, "transport", None):
            transport.abort()

    def _receive(self, line: str) -> None:
        try:
            self._on_message(parse(line))
        except Exception:
            log_fault(log, "could not handle a line from the server")
