"""A connection, and its lines parsed. No other module touches the `irc` package."""

import asyncio
import logging
import re
import ssl
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import cast

from irc import message
from jaraco.stream.buffer import LenientDecodingLineBuffer

from wolfbot.faults import log_fault
from wolfbot.settings import Server

log = logging.getLogger(__name__)

MAX_LINE_BYTES = 510
READ_BYTES = 64 * 1024
NEXT_ADDRESS_AFTER = 0.5  # seconds to wait for one of a host's addresses before trying the next
_LINE = re.compile(r"(@(?P<tags>[^ ]*) )?(:(?P<prefix>[^ ]+) +)?(?P<command>[^ ]+)(?P<rest> .+)?")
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
    found = _LINE.match(line)
    if found is None:
        return Message("")
    nick, _, userhost = (found["prefix"] or "").partition("!")
    tags = {tag["key"]: tag["value"] for tag in message.Tag.from_group(found["tags"]) or ()}
    params = tuple(message.Arguments.from_group(found["rest"]))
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


class Wire(asyncio.BufferedProtocol):
    def __init__(self, on_message: Callable[[Message], None]) -> None:
        self.closed = asyncio.Event()
        self._on_message = on_message
        self._transport: asyncio.Transport | None = None
        # One for all reads. asyncio would take 256 KB for each, which fragments the heap.
        self._buffer = memoryview(bytearray(READ_BYTES))
        self._lines = LenientDecodingLineBuffer()

    async def open(
        self,
        server: Server,
        address: tuple[str, int],
        tls: ssl.SSLContext | None,
        greeting: list[str],
    ) -> None:
        """Connects to one of the server's addresses, and sends `greeting`."""
        await asyncio.get_running_loop().create_connection(
            lambda: self,
            *address,
            ssl=tls,
            server_hostname=server.host if tls else None,
            happy_eyeballs_delay=NEXT_ADDRESS_AFTER,
        )
        for line in greeting:
            self.send(line)

    def send(self, line: str) -> None:
        if self._transport and not self.closed.is_set():
            whole = line.translate(_NEVER_SENT).encode(errors="replace")
            self._transport.write(whole[:MAX_LINE_BYTES].decode(errors="ignore").encode() + b"\r\n")

    def close(self) -> None:
        self.closed.set()
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._lines.feed(bytes(self._buffer[:nbytes]))
        for line in filter(None, self._lines):
            try:
                self._on_message(parse(line))
            except Exception:
                log_fault(log, "could not handle a line from the server")
