"""Stands between the bot and an unthrottled server: as a stricter server, or as a bad line."""

import asyncio
import re
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from . import background
from .bot import Address
from .dialect import Dialect
from .lines import Line, LineSplitter
from .ports import HOST, ReservedPort
from .process import poll
from .profiles import Profile


class Proxy:
    """With no profile it passes all through. `speed` multiplies the profile's clock."""

    host = HOST

    def __init__(self, server: Address, profile: Profile | None = None, speed: float = 1) -> None:
        self.server, self.profile, self.speed = server, profile, speed
        self.lines: list[Line] = []  # from the bot, timed on arrival
        self.refusals: list[Line] = []  # the error numerics that the profile answered with
        self.dropped: list[Line] = []  # private lines that the profile kept from the bot
        self.threw_off = False
        self.connections = 0
        self.accepting = True  # while False, a new connection is dropped at once
        self._links: set[Link] = set()
        self._reserved = ReservedPort()
        self.port = self._reserved.number
        self._listener = background.run(asyncio.start_server(self._serve, HOST, self.port))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def cut(self) -> None:
        """Drops the present connections, at both ends."""
        for link in background.call(self._links.copy):
            background.call(link.close)

    def go_silent(self) -> None:
        """The present connections carry nothing more, not even a close; new ones work.

        So the server keeps the bot's old nick until `drop_silent`.
        """
        for link in background.call(self._links.copy):
            link.silent = True

    @contextmanager
    def holding(self, *ahead: Line) -> Iterator[None]:
        """What the bot sends reaches the server only afterwards, as from a long backlog. The lines
        `ahead` go before it, as if they were its own."""
        links = background.call(self._links.copy)
        for link in links:
            link.held = list(ahead)
        yield
        for link in links:
            background.call(link.release)

    def wait_for(self, pattern: str, since: int = 0) -> None:
        """Until the bot has sent a line that has the regex."""
        poll(
            lambda: any(re.search(pattern, line.raw) for line in self.lines[since:]),
            f"the bot to send a line with {pattern!r}",
        )

    def wait_for_open_window(self) -> None:
        """Until the bot has followed its last message with a line whose answer acknowledges it.
        If it is held before that, it may have no room to send more."""
        poll(lambda: "PRIVMSG" not in self.lines[-1].command, "the bot to ask for an answer")

    def drop_silent(self) -> None:
        for link in background.call(self._links.copy):
            if link.silent:
                background.call(link.close)

    def close(self) -> None:
        self.accepting = False
        background.call(self._listener.close)
        self.cut()
        self._reserved.release()

    async def _serve(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        self.connections += 1
        try:
            from_server, to_server = await asyncio.open_connection(HOST, self.server.port)
        except OSError:
            to_bot.close()
            return
        link = (ThrottledLink if self.profile else Link)(self, to_bot, to_server)
        self._links.add(link)
        if not self.accepting:
            link.close()
        await link.run(from_bot, from_server)
        self._links.discard(link)


class Link:
    """One connection through the proxy. Lives in the socket thread."""

    def __init__(
        self, proxy: Proxy, to_bot: asyncio.StreamWriter, to_server: asyncio.StreamWriter
    ) -> None:
        self.silent = False
        self.held: list[Line] | None = None
        self._proxy, self._to_bot, self._to_server = proxy, to_bot, to_server
        self._closed = asyncio.Event()

    async def run(self, from_bot: asyncio.StreamReader, from_server: asyncio.StreamReader) -> None:
        await asyncio.gather(
            self._pump(from_bot, self._to_bot, self._arrive),
            self._pump(from_server, self._to_server, self._from_server),
            self._closed.wait(),
        )

    def close(self) -> None:
        self._to_bot.close()
        self._to_server.close()
        self._closed.set()

    def release(self) -> None:
        held, self.held = self.held, None
        self._from_bot(held)

    async def _pump(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        handle: Callable[[list[Line]], None],
    ) -> None:
        splitter = LineSplitter()
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                _acknowledge_at_once(writer)
                if not self.silent:
                    handle(splitter.feed(data))
        if not self.silent:
            self.close()

    def _arrive(self, lines: list[Line]) -> None:
        self._proxy.lines += lines
        if self.held is None:
            self._from_bot(lines)
        else:
            self.held += lines

    def _from_bot(self, lines: list[Line]) -> None:
        for line in lines:
            self._write(self._to_server, line.data)

    def _from_server(self, lines: list[Line]) -> None:
        for line in lines:
            self._write(self._to_bot, line.data)

    def _write(self, writer: asyncio.StreamWriter, data: bytes) -> None:
        if not self.silent and not writer.is_closing():
            writer.write(data + b"\r\n")


def _acknowledge_at_once(connection: asyncio.StreamWriter) -> None:
    """A server holds a short line back until TCP has acknowledged the last, which takes 40 ms."""
    if hasattr(socket, "TCP_QUICKACK") and not connection.is_closing():
        connection.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


class ThrottledLink(Link):
    def __init__(self, proxy: Proxy, *writers: asyncio.StreamWriter) -> None:
        super().__init__(proxy, *writers)
        self._profile = proxy.profile
        self._dialect = Dialect(self._profile, self._clock, self._refuse)
        self._backlog: deque[Line] = deque()
        self._paid_off_at = self._clock()
        self._timer: asyncio.TimerHandle | None = None

    def close(self) -> None:
        self._backlog.clear()
        super().close()

    def _clock(self) -> float:
        return time.monotonic() * self._proxy.speed

    def _from_bot(self, lines: list[Line]) -> None:
        self._backlog += lines
        if not self._profile.checks_backlog_on_arrival:
            self._pass_due_lines()
        if self._profile.overflows(self._backlog):
            self._proxy.threw_off = True
            self._write(self._to_bot, b"ERROR :Closing Link: (Excess Flood)")
            self.close()
        self._pass_due_lines()

    def _from_server(self, lines: list[Line]) -> None:
        for line in lines:
            if self._dialect.drops(line):
                self._proxy.dropped.append(line)
            elif data := self._dialect.to_client(line):
                self._write(self._to_bot, data)

    def _pass_due_lines(self) -> None:
        if self._timer:
            self._timer.cancel()
        credit = (self._profile.burst - 1) * self._profile.seconds_per_line
        while self._backlog:
            now = self._clock()
            early_by = self._paid_off_at - credit - now
            if early_by > 0:
                to_next_tick = -(now + early_by) % self._profile.tick if self._profile.tick else 0
                delay = (early_by + to_next_tick) / self._proxy.speed
                self._timer = background.loop.call_later(delay, self._pass_due_lines)
                return
            line = self._backlog.popleft()
            self._paid_off_at = max(now, self._paid_off_at) + self._profile.seconds_for(line)
            if data := self._dialect.to_server(line):
                self._write(self._to_server, data)

    def _refuse(self, data: bytes) -> None:
        self._proxy.refusals.append(Line.parse(data))
        self._write(self._to_bot, data)
