"""The web server: the bytes from link to seat, a tap's way to eight players, and a full house."""

import asyncio
import gc
import os
import random
import re
import resource
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import aiohttp

from tests.harness import Bot
from tests.harness.ports import ReservedPort, is_listening
from tests.web.party import Client

from .cpu import cpu_seconds

SEATS, EVERY = 10, 10.0
RULES = "extends: pure\nrules: {first_phase: day}\ntimers: {day: 40, night: 10, night_min: 5}\n"
TALK = ("I think {} is a wolf", "{} has been very quiet", "no idea yet, really", "I trust {}")
NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "jon")


async def link_to_seat(session, url: str) -> int:
    """Headers included, with nothing cached."""
    client = Client(session, url)
    answers = [await client.request(), await client.knock("zoe"), await client.request()]
    pages = "".join(each.body for each in answers)
    for path in set(re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="(?!data:)([^"]+)', pages)):
        answers.append(await client.request(url=urljoin(url, path.replace("&amp;", "&"))))
    await client.connect()
    await client.say("!leave")
    headers = sum(len(name) + len(value) + 4 for a in answers for name, value in a.raw_headers)
    return headers + sum(a.content_length for a in answers) + len("".join(client.frames).encode())


async def seat(session, url: str, names: Sequence[str]) -> list[Client]:
    clients = [Client(session, url) for _ in names]
    for client, name in zip(clients, names, strict=True):
        await client.knock(name)
        await client.connect()
    await clients[0].say("!start")
    return clients


async def tap_to_eight(session, url: str, bot: Bot) -> None:
    """From a vote until the last of eight has the changed page."""
    clients, waits, work = await seat(session, url, [f"{name}a" for name in NAMES[:8]]), [], []

    async def sees_it(client: Client) -> None:
        while "regions" not in client.take(await client.socket.receive_str()):
            pass

    for number in range(60):
        await asyncio.sleep(0.4)
        for client in clients:
            await client.send()
        voter = clients[number % 8]
        voter.k += 1
        move = {"type": "Vote", "choice": (number + 1 + number // 8 % 2) % 8}
        cpu, began = cpu_seconds(bot.pid), time.perf_counter()
        await voter.socket.send_json({"k": voter.k, "move": move, "phase": voter.phase})
        await asyncio.gather(*map(sees_it, clients))
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.002)  # the kernel adds up a process's time when it stops running
        work.append(cpu_seconds(bot.pid) - cpu)
    wait, cpu = median(waits) * 1000, median(work) * 1000
    print(f"A tap to eight players: median {wait:.1f} ms, {cpu:.1f} of CPU, {bot.rss_mb():.0f} MB")
    for client in clients:
        await client.say("!leave")
        await client.say("!yes")
        await client.socket.close()


async def play(client: Client, waits: list[float], games: set[int]) -> None:
    """Talks or votes every ten seconds, and sits down again after each game."""
    sent: dict[int, float] = {}

    async def listen() -> None:
        async for frame in client.socket:
            if began := sent.pop(client.take(frame.data).get("ack"), None):
                waits.append(time.perf_counter() - began)
            client.frames, client.lines = [], []
        raise ConnectionError("the server closed a socket")

    async with asyncio.TaskGroup() as group:
        group.create_task(listen())
        await asyncio.sleep(random.uniform(0, EVERY))
        has_joined = False
        while True:
            if not client.phase:
                deed, has_joined = {"say": "!start" if has_joined else "!join"}, not has_joined
            elif random.random() < 0.5:
                deed = {"say": random.choice(TALK).format(random.choice(NAMES))}
            else:
                games.add(client.phase[0])
                choice = (client.phase[1] // 2 + random.choice((0, 0, 1, 2))) % SEATS
                deed = {"move": {"type": "Vote", "choice": choice}, "phase": client.phase}
            client.k += 1
            sent[client.k] = time.perf_counter()
            await client.socket.send_json({"k": client.k, **deed})
            await asyncio.sleep(EVERY)


async def full_house(session, root: str, bot: Bot, minutes: int, tables: int) -> None:
    waits, games, memory, tasks = [], set(), [], []
    for number in range(tables):
        clients = await seat(session, f"{root}/t{number}", NAMES)
        tasks += [asyncio.create_task(play(each, waits, games)) for each in clients]
        await asyncio.sleep(0.4)  # real tables do not keep in step
    waits.clear()
    gc.disable()  # our own pauses would count as the server's
    cpu = cpu_seconds(bot.pid)
    for _ in range(minutes):
        for task in (await asyncio.wait(tasks, timeout=60))[0]:
            task.result()
        memory.append(round(bot.rss_mb()))
    cpu = cpu_seconds(bot.pid) - cpu
    for task in tasks:
        task.cancel()
    print(f"{len(tasks)} people at {tables} tables: {len(waits)} actions in {len(games)} games")
    worst = quantiles(waits, n=100)[98]
    print(
        f"  answers: median {median(waits) * 1000:.1f} ms, 99% in {worst * 1000:.0f} (target 100)"
    )
    print(f"  CPU: {cpu / len(waits) * 1000:.1f} ms an action, {cpu / minutes / 60:.0%} of a core")
    print(f"  the machine's load: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
    print(f"  MB after each minute (target 150): {memory}")


async def measure(root: str, bot: Bot, minutes: int, tables: int) -> None:
    options = {"cookie_jar": aiohttp.DummyCookieJar(), "connector": aiohttp.TCPConnector(limit=0)}
    async with aiohttp.ClientSession(**options) as session:
        print(
            f"Link to seat: {await link_to_seat(session, f'{root}/t0') / 1000:.1f} KB (target 65)"
        )
        await tap_to_eight(session, f"{root}/t1", bot)
        await full_house(session, root, bot, minutes, tables)


def main(minutes: int = 7, tables: int = 100) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    reserved = ReservedPort()
    config = {
        "web": {"listen": f"127.0.0.1:{reserved.number}"},
        "bot": {"ruleset": "quick.yaml", "lobby_wait": 0, "warnings": False},
        "channels": [{"name": f"#t{number}"} for number in range(tables)],
    }
    with (
        TemporaryDirectory() as folder,
        Bot(config, Path(folder), files={"quick.yaml": RULES}) as bot,
    ):
        bot.wait_until(lambda: is_listening(reserved.number), "the web server")
        try:
            asyncio.run(measure(f"http://127.0.0.1:{reserved.number}/play", bot, minutes, tables))
        finally:
            assert bot.exit_status is None and " ERROR " not in bot.log, bot.log[-3000:]
