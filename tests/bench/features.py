"""The CPU time of each subcommand and way in, at the usual size and at ten times that."""

import asyncio
import multiprocessing
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from tests.harness import Bot, Ngircd, bot_config
from tests.harness.bot import environment
from tests.harness.ports import ReservedPort, is_listening
from tests.harness.process import Process
from tests.network.party import BOT, CHANNEL, ask
from tests.web.party import Client

from . import chat
from .community import GAMES, IMPORTED, MOVES, PEOPLE, ROLES, SEATS, Community
from .cpu import cpu_of, cpu_seconds

TYPED = ("help", "stats p01", "top", "last", "roles classic")
SLOWEST = 6

Figures = Iterator[tuple[str, float]]


def subcommands(community: Community) -> Figures:
    folder, own = community.folder, "rulesets/own.yaml"
    community.configure("pure")
    yield "database (MB)", community.database.stat().st_size / 1e6
    for label, arguments in {
        "check": ["check", own],
        "roles": ["roles", "--ruleset", own],
        "script": ["script", "script.yaml"],
        "simulate, 3 games": ["simulate", own, "--games", 3, "--cores", 1],
        "play --watch": ["play", "--watch", "--ruleset", own, "--players", community.players],
        "replay": ["replay", "last"],
        "replay --html": ["replay", "last", "--html", "game.html"],
        "stats": ["stats"],
        "stats NAME": ["stats", "p01"],
        "site, first build": ["site", "www"],
    }.items():
        seed = ["--seed", 1] if arguments[0] == "play" else []
        yield label, cpu_of(folder, *arguments, *seed)
    yield "site (MB)", sum(path.stat().st_size for path in (folder / "www").rglob("*")) / 1e6
    for ruleset in ("pure", "lykos"):
        community.configure(ruleset)
        cpu_of(folder, "site", "www")
        community.play(1)
        yield f"site, after a game, with {ruleset}", cpu_of(folder, "site", "www")
    shutil.copy(community.database, folder / "copy.db")
    yield "forget", cpu_of(folder, "forget", "p02", "--database", "copy.db")
    tomorrow = time.strftime("%F", time.gmtime(time.time() + 86400))
    yield (
        "prune, every game",
        cpu_of(folder, "prune", "--before", tomorrow, "--database", "copy.db"),
    )
    yield "import", cpu_of(folder, "import", "lykos", community.lykos_records())


def servers(community: Community) -> Figures:
    """Each answer includes whatever else the process did meanwhile."""
    port = ReservedPort()
    with Ngircd() as server:
        asker = server.client("p01")
        asker.join(CHANNEL)
        config = bot_config(server, web={"listen": f"127.0.0.1:{port.number}"})
        with Bot(config, community.folder) as bot:
            asker.wait_for(rf"^:{BOT}!\S+ JOIN ")
            yield "run, until it has joined", cpu_seconds(bot.pid)
            for text in TYPED:
                time.sleep(1)
                before = cpu_seconds(bot.pid)
                ask(asker, text, "")
                yield f"on IRC: {text} (ms)", 1000 * (cpu_seconds(bot.pid) - before)
            url = f"http://127.0.0.1:{port.number}/play/werewolf"
            yield from asyncio.run(_on_a_page(url, bot.pid))
    command = [sys.executable, "-m", "wolfbot", "host", "--port", str(port.number)]
    env = environment() | {"XDG_DATA_HOME": community.folder}
    host = Process(command, log := community.folder / "host.log", env=env)
    try:
        host.wait_until(lambda: "Ctrl" in log.read_text(), "its links")
        assert is_listening(port.number)
        yield "host, until it shows its links", cpu_seconds(host.pid)
    finally:
        host.kill()


async def _on_a_page(url: str, pid: int) -> list[tuple[str, float]]:
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        client, before = Client(session, url), cpu_seconds(pid)
        await client.request()
        await client.knock("zoe")
        await client.request()
        await client.connect()
        figures = [("the first guest, from link to seat (ms)", cpu_seconds(pid) - before)]
        for text in TYPED:
            await asyncio.sleep(1)
            before = cpu_seconds(pid)
            await client.say(f"!{text}")
            figures.append((f"on a page: {text} (ms)", cpu_seconds(pid) - before))
        return [(label, 1000 * seconds) for label, seconds in figures]


def show_chat(community: Community) -> None:
    for ruleset, players in ("own", community.players), ("lykos", min(24, community.players)):
        community.configure(ruleset)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            worst = pool.apply(chat.slowest, (community.folder, community.people[:players]))
        top = ", ".join(f"{line} {1000 * worst[line]:.0f}" for line in list(worst)[:SLOWEST])
        print(f"  {ruleset}, {players} players: {top}; median {1000 * median(worst.values()):.1f}")


def main(scales: tuple[int, ...] = (1, 10)) -> None:
    print(
        f"The usual size: {GAMES} games among {PEOPLE} people, {IMPORTED} to import, {SEATS}"
        f" players (at most 50), {ROLES} own roles, {MOVES} moves.\nThe slowest lines of chat (ms):"
    )
    columns = []
    for name in ("run", "host", "play", "site"):  # so that none of the figures includes compiling
        cpu_of(Path(), name, "--help")
    for scale in scales:
        with TemporaryDirectory() as folder:
            community = Community(Path(folder), scale)
            show_chat(community)
            columns.append(dict([*subcommands(community), *servers(community)]))
    print(f"{'CPU seconds':44}{'usual':>8}{'tenfold':>8}")
    for label in columns[0]:
        print(f"{label:44}", *(f"{each[label]:7.2f}" for each in columns))
