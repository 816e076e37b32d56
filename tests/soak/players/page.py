"""One browser tab, which keeps its socket open and resends its deeds as the page's script does."""

import asyncio
import html
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count

import aiohttp

from tests.soak.players.client import Transcript
from tests.soak.theme import Reader, Sentence
from tests.web.party import Client
from wolfbot.web.front import NOT_ADMITTED

RECONNECTS_IN = 0.3
_SPEECH = re.compile(
    r'<p class="said( secret)?">.*<bdi class="by hue\d">(.*)</bdi> <bdi>(.*)</bdi>'
)
_reloads = count()


class Page(Client):
    def __init__(
        self, name: str, session: aiohttp.ClientSession, url: str, transcript: Transcript
    ) -> None:
        super().__init__(session, url)
        self.name, self._transcript = name, transcript
        self.on_message: Callable[[dict], None] = lambda message: None
        self.unsent: dict[int, tuple[dict, asyncio.Future]] = {}  # until it is acknowledged
        self._is_reloading = False
        self.is_awake = asyncio.Event()
        self.is_awake.set()

    async def visit(self, method: str, **more) -> str:
        """Until it is sent on, and returns where to. The bot may be down, or not yet ready."""
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                if (response := await self.request(method, **more)).status == 303:
                    return response.headers["Location"]
            await asyncio.sleep(RECONNECTS_IN)

    async def stay_open(self) -> None:
        while True:
            await self.run()
            await asyncio.sleep(RECONNECTS_IN)

    async def run(self) -> None:
        """Returns when it is turned away, upon which a browser would load the page again."""
        while True:
            await self.is_awake.wait()
            if self._is_reloading:
                self.lines, self.regions, self._is_reloading = [], {}, False
                self.page = self.page if self.unsent else f"reload{next(_reloads)}"
            with suppress(aiohttp.ClientError, ConnectionError):
                async with await self.open() as socket:
                    for deed, _ in list(self.unsent.values()):
                        await self.transmit(deed)
                    async for frame in socket:
                        if frame.type == aiohttp.WSMsgType.TEXT:
                            self.take(frame.data)
                if socket.close_code == NOT_ADMITTED:
                    return
            await asyncio.sleep(RECONNECTS_IN)

    async def post(self, **deed) -> asyncio.Future:
        """Its result is the message that acknowledges it."""
        self.k += 1
        deed["k"], acknowledged = self.k, asyncio.get_running_loop().create_future()
        self.unsent[self.k] = deed, acknowledged
        await self.transmit(deed)
        return acknowledged

    async def round_trip(self) -> None:
        """Afterwards it shows all that happened before."""
        await (await self.post())

    async def transmit(self, deed: dict) -> None:
        self._transcript.add(f"{self.name} >", str(deed).encode())
        if self.socket:
            with suppress(ConnectionError):
                await self.socket.send_json(deed)

    async def sleep(self, seconds: float, reloads: bool = False) -> None:
        """Whatever was on its way to it is lost."""
        self.is_awake.clear()
        self._is_reloading |= reloads
        if self.socket:
            await self.socket.close()
        await asyncio.sleep(seconds)
        self.is_awake.set()

    def take(self, frame: str) -> dict:
        message = super().take(frame)
        self.frames.clear()
        brief = {**message, "regions": list(message.get("regions", ()))}
        self._transcript.add(f"{self.name} <", str(brief).encode())
        self.on_message(message)
        for k in [k for k in self.unsent if k <= message.get("ack", 0)]:
            if not (acknowledged := self.unsent.pop(k)[1]).cancelled():
                acknowledged.set_result(message)
        return message


def sentences_in(markup: str) -> Iterator[Sentence]:
    return Reader().read("", html.unescape(markup))


def is_reply(line: dict) -> bool:
    """One may retell what has happened, even in another game."""
    return ' reply"' in line["html"]


def chat_in(line: dict, stamp: str) -> Sentence | None:
    """A line of a team's chat or the dead's, as IRC would have it."""
    if line["room"] == "private" and (found := _SPEECH.match(line["html"])):
        key = "table.chat_team" if found[1] else "table.chat_dead"
        return Sentence(key, stamp, {"name": found[2], "text": found[3]})
    return None
