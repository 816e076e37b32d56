"""One page's WebSocket. Nothing is queued for it: when it can take more, it gets what has changed.

So a page that stops reading holds up only its own task, and a change that its seat cannot see
sends nothing at all.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from wolfbot.faults import log_fault
from wolfbot.stopping import first_to_end
from wolfbot.table.flow.nudges import time_left
from wolfbot.table.table import Table
from wolfbot.web import deeds, limits, page
from wolfbot.web.front import NOT_ADMITTED, REPLACED, WebFront, stamp
from wolfbot.web.viewers import Viewer

log = logging.getLogger(__name__)

PING_EVERY = 30.0
TIME_TO_CLOSE = 2.0


def new_socket() -> web.WebSocketResponse:
    """Uncompressed, or the size of a message would tell how like a secret some chosen text is."""
    most = limits.LONGEST_MESSAGE
    return web.WebSocketResponse(heartbeat=PING_EVERY, compress=False, max_msg_size=most)


async def close(request: web.Request, socket: web.WebSocketResponse, code: int) -> None:
    try:
        await asyncio.wait_for(socket.close(code=code), TIME_TO_CLOSE)
    except TimeoutError:
        if request.transport:
            request.transport.abort()


class Connection:
    def __init__(self, front: WebFront, viewer: Viewer, page_id: str, after: int) -> None:
        self._front, self._viewer, self._page = front, viewer, page_id
        self._is_fresh = not viewer.meet(page_id, after)
        self._after = 0 if self._is_fresh else after
        self._regions: dict[str, str] = {}
        self._stamp = self._course = self._phase = object()  # as last sent
        self._owes_ack = True
        self._news, self._ending = asyncio.Event(), asyncio.Event()
        self._code: int = WSCloseCode.OK

    async def serve(self, socket: web.WebSocketResponse) -> int:
        """Returns the code to close it with."""
        sockets = self._viewer.sockets
        if self._viewer.has_all_its_screens:
            return WSCloseCode.TRY_AGAIN_LATER
        if self._viewer.person and len(sockets) >= limits.SOCKETS_EACH:
            sockets[0].close(REPLACED)
        sockets.append(self)
        try:
            with suppress(ConnectionError):
                await first_to_end(self._write(socket), self._read(socket), self._until_ended())
        except Exception:
            log_fault(log, "a bug closed a browser's socket")
            return WSCloseCode.INTERNAL_ERROR
        finally:
            self.close(self._code)
        return self._code

    def wake(self) -> None:
        self._news.set()

    def close(self, code: int) -> None:
        self._code = code
        self._ending.set()
        if self in self._viewer.sockets:
            self._viewer.sockets.remove(self)

    def changes(self) -> dict[str, Any]:
        viewer, table = self._viewer, self._viewer.table
        message: dict[str, Any] = {"fresh": True} if self._is_fresh else {}
        if self._stamp != (now := stamp(table)):
            regions = page.regions(table, viewer.person, viewer.is_host)
            if changed := {k: html for k, html in regions.items() if html != self._regions.get(k)}:
                message["regions"] = changed
            self._stamp, self._regions = now, regions
            course, clock = _clock(table)
            if course != self._course:
                self._course, message["clock"] = course, clock
            if (phase := table.phase) != self._phase:
                self._phase = message["phase"] = phase
        if lines := viewer.lines_after(self._after):
            message["lines"] = lines
        if self._owes_ack:
            message["ack"] = viewer.done.get(self._page, 0)
        self._after, self._is_fresh, self._owes_ack = viewer.count, False, False
        return message

    async def _write(self, socket: web.WebSocketResponse) -> None:
        while True:
            self._news.clear()
            if message := self.changes():
                await socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
            await self._news.wait()

    async def _read(self, socket: web.WebSocketResponse) -> None:
        viewer, allowance = self._viewer, limits.Allowance(*limits.FRAMES)
        async for frame in socket:
            if self._ending.is_set():
                break  # his seat may be gone, and a deed would be acknowledged without being done
            if frame.type != WSMsgType.TEXT or not allowance.take():
                return self.close(WSCloseCode.POLICY_VIOLATION)
            try:
                deed = deeds.read(frame.data)
            except (msgspec.DecodeError, RecursionError):
                return self.close(WSCloseCode.UNSUPPORTED_DATA)
            if deed.k > viewer.done.get(self._page, 0):
                if not self._front.irc_side.admits(viewer.table, viewer.person):
                    return self.close(NOT_ADMITTED)
                viewer.done[self._page] = deed.k
                deeds.do(self._front, viewer, deed, self._page)
            elif deed.choosing:
                deeds.choose(self._front, viewer)
            self._owes_ack = True
            self.wake()
            await asyncio.sleep(0)  # a burst from one page must not keep the others waiting
        return None

    async def _until_ended(self) -> None:
        await self._ending.wait()


def _clock(table: Table) -> tuple[object, dict[str, object] | None]:
    """What stays the same while a browser can count down by itself, and the clock now."""
    game, lobby, runs = table.game, table.record.lobby, table.is_running
    if game:
        left = time_left(table, game)
        runs = runs and game.began is not None and game.paused_since is None
        course: object = table.phase, game.began, game.overtime, game.last_call_until
    elif lobby and table.now < lobby.start_from:
        left, course = lobby.start_from - table.now, lobby.start_from
    else:
        return None, None
    return (course, runs), {"left": round(max(0, left)), "runs": runs}
