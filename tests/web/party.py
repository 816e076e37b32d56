"""The web front on loopback, with a clock that the test advances, and clients with no browser."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import wraps
from itertools import count

import aiohttp
from aiohttp import web

from tests.support.club import built_ins
from tests.support.dealing import begin, with_rules
from wolfbot.host.host import Host
from wolfbot.settings import ChannelSettings, Config, Web
from wolfbot.store.store import Store
from wolfbot.web.front import WebFront
from wolfbot.web.server import ready_runner

CARDS = {"wes": "werewolf", "sam": "seer", **dict.fromkeys(("ann", "bob", "cat"), "villager")}
_pages = count()


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 600))  # only a hang takes so long

    return run


def new_session():
    """Each `Client` keeps its own cookies."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), connector=connector)


class Client:
    """One browser. It keeps every frame as it came."""

    def __init__(self, session, url, address=None):
        self.session, self.url, self.cookies = session, url, {}
        self.headers = {"X-Forwarded-For": address} if address else {}
        self.page, self.k, self.socket = f"page{next(_pages)}", 0, None
        self.frames, self.lines, self.regions, self.phase, self.clock = [], [], {}, None, None

    async def request(self, method="GET", url=None, headers={}, **more):  # noqa: B006
        headers, url = self.headers | headers, url or self.url
        async with self.session.request(
            method, url, headers=headers, allow_redirects=False, **more
        ) as response:
            response.body = (await response.read()).decode(errors="replace")
        if cookie := response.headers.get("Set-Cookie"):
            self.cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
            self.headers["Cookie"] = "; ".join(self.cookies.values())
        return response

    async def knock(self, name, **more):
        return await self.request("POST", data={"name": name}, **more)

    async def open(self, **more):
        after = self.lines[-1]["n"] if self.lines else 0
        url = f"{self.url}/socket?page={self.page}&after={after}"
        self.socket = await self.session.ws_connect(url, headers=self.headers, **more)
        return self.socket

    async def connect(self, **more):
        await self.open(**more)
        await self.until_ack()
        return self

    async def until_ack(self):
        while "ack" not in (message := self.take(await self.socket.receive_str())):
            pass
        return message["ack"]

    def take(self, frame):
        self.frames.append(frame)
        message = json.loads(frame)
        self.lines = ([] if message.get("fresh") else self.lines) + message.get("lines", [])
        self.regions |= message.get("regions", {})
        self.phase, self.clock = message.get("phase", self.phase), message.get("clock", self.clock)
        return message

    async def send(self, **deed):
        await self.socket.send_json(deed)
        return await self.until_ack()

    async def say(self, text, room="village"):
        self.k += 1
        await self.send(k=self.k, say=text, room=room)

    async def move(self, type, phase=None, **fields):
        if not phase:
            await self.send()
        self.k += 1
        await self.send(k=self.k, move={"type": type, **fields}, phase=phase or self.phase)

    async def read(self):
        await self.send()
        return "\n".join(line["html"] for line in self.lines)

    async def closed_with(self):
        async for _ in self.socket:
            pass
        return self.socket.close_code


class Party:
    def __init__(self, store, settings, channel):
        channels = (ChannelSettings("#werewolf", lobby_wait=0, **channel), ChannelSettings("#two"))
        self.host, self.store = Host(channels, built_ins(), store), store
        self.front = WebFront(self.host, Config(None, channels, web=settings))
        self.host.attach(self.front)
        self.host.resume()
        self.front.sweep()
        self.table = self.host.tables.all[0]
        self.session = new_session()

    def client(self, path="play/werewolf", address=None):
        return Client(self.session, f"{self.root}/{path}", address)

    async def guest(self, name, path="play/werewolf", address=None):
        client = self.client(path, address)
        assert (await client.knock(name)).status == 303
        return await client.connect()

    async def adopt(self, client):
        """A page that was open before a restart."""
        client.session, client.url = self.session, f"{self.root}/{client.url.split('/', 3)[3]}"
        return await client.connect()

    async def game(self, cards=CARDS, phase="day", path="play/werewolf", at=0, ruleset="pure"):
        guests = [await self.guest(name, path) for name in cards]
        table = self.host.tables.all[at]
        rules = with_rules(ruleset, first_phase=phase)
        begin(self.host, table, table.chairs, rules, cards.values())
        self.wait(0, 0)
        return guests

    def wait(self, *steps):
        for seconds in steps:
            self.front.tick()
            self.host.tick(seconds)
        self.front.tick()


@asynccontextmanager
async def party(store=None, channel={}, host_key=None, **settings):  # noqa: B006
    made = Party(store or Store(), Web(**settings), channel)
    runner = await ready_runner(made.front, host_key)
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    made.root, made.runner = f"http://127.0.0.1:{runner.addresses[0][1]}", runner
    try:
        yield made
    finally:
        await made.session.close()
        await runner.cleanup()
