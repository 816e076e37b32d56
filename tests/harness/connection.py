"""A socket that answers PING, records all that it receives, and can be waited on."""

import asyncio
import re
import ssl
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from . import background
from .lines import Line, LineSplitter
from .ports import HOST
from .process import TIMEOUT
from .roster import Channel, Roster

Result = TypeVar("Result")
Wanted = str | re.Pattern[str] | Callable[[Line], object]


class Connection(asyncio.Protocol):
    def __init__(self, port: int, nick: str, tls: ssl.SSLContext | None = None) -> None:
        self.lines: list[Line] = []
        self.connected = True
        # Called in the socket thread with each line: it may send, but must not wait or connect.
        self.on_line: Callable[[Line], object] | None = None
        self._roster = Roster(nick)
        self._splitter = LineSplitter()
        self._changed = threading.Condition()
        background.run(background.loop.create_connection(lambda: self, HOST, port, ssl=tls))

    @property
    def nick(self) -> str:
        return self._roster.nick

    @property
    def isupport(self) -> dict[str, str]:
        return self._roster.isupport

    @property
    def channels(self) -> set[str]:
        with self._changed:
            return set(self._roster.channels)

    def channel(self, name: str) -> Channel:
        """A snapshot; an empty one if we are not in the channel."""
        with self._changed:
            return self._roster.channel(name).copy()

    def send(self, *lines: str) -> None:
        self.send_bytes("".join(f"{line}\r\n" for line in lines).encode())

    def send_bytes(self, data: bytes) -> None:
        background.loop.call_soon_threadsafe(self._write, data)

    def close(self) -> None:
        """Drops the connection with no QUIT."""
        background.loop.call_soon_threadsafe(self._transport.abort)

    def mark(self) -> int:
        """Pass it as `since` to see only what arrives from now on."""
        return len(self.lines)

    def wait_for(self, wanted: Wanted, *, since: int = 0, timeout: float = TIMEOUT) -> Line:
        """The first line that a predicate accepts, or whose raw form a regex is found in."""
        if callable(wanted):
            return self._wait_for_line(wanted, "a line for its predicate", since, timeout)
        return self._wait_for_line(
            lambda line: re.search(wanted, line.raw), f"a line with {wanted!r}", since, timeout
        )

    def wait_until(
        self, condition: Callable[[], Result], what: str = "a condition", timeout: float = TIMEOUT
    ) -> Result:
        """The condition is tried again whenever this connection receives something."""
        __tracebackhide__ = True
        with self._changed:
            self._changed.wait_for(lambda: condition() or not self.connected, timeout)
            if result := condition():
                return result
            problem = f"waited {timeout} s" if self.connected else "was disconnected, waiting"
            raise AssertionError(
                f"{self.nick} {problem} for {what}. It last received:\n{self.transcript()}"
            )

    def wait_closed(self) -> None:
        self.wait_until(lambda: not self.connected, "the connection to close")

    def transcript(self, last: int = 30) -> str:
        now = time.monotonic()
        return "\n".join(
            f"{line.time - now:8.2f} s  {repr(line.raw)[1:-1]}" for line in self.lines[-last:]
        )

    def _wait_for_line(
        self, accepts: Callable[[Line], object], what: str, since: int, timeout: float
    ) -> Line:
        def next_accepted() -> Line | None:
            nonlocal since
            while since < len(self.lines):
                if accepts(self.lines[since]):
                    return self.lines[since]
                since += 1
            return None

        return self.wait_until(next_accepted, what, timeout)

    def _write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        for line in self._splitter.feed(data):
            if line.command == "PING":
                self.send(f"PONG :{line.text}")
            with self._changed:
                self._roster.update(line)
                self.lines.append(line)
                self._changed.notify_all()
            if self.on_line:
                self.on_line(line)

    def connection_lost(self, error: Exception | None) -> None:
        with self._changed:
            self.connected = False
            self._changed.notify_all()
