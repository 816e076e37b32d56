"""Speed and memory with 17 players in `blind`, on InspIRCd with its stock throttle."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client, Inspircd, Line, Proxy, join_all
from tests.network.party import BOT, CHANNEL, Party, house_config, house_files, nicks
from tests.network.phrases import CARD, NIGHT, TIME_LEFT, VILLAGE_WINS, says

RUNS = 3
PLAYERS = 17
REST = 12  # seconds without a line, after which the server allows a whole burst again
GALLOWS = 20
PROBE_GAP = 2.0
FLOOR_CHANNEL = "#floor"
TARGETS = {
    "17 joins within a second, until all have voice (s)": 3,
    "!start until the last card (s)": 14,
    "a command during the deal, until its answer (s)": 6,
    "first of 17 votes until night, less the pause (s)": 3,
    "memory, idle (MB)": 45,
    "memory, after a game (MB)": 55,
}
JOINS, DEAL, ANSWER, VOTES, IDLE, AFTER = TARGETS

Figures = dict[str, tuple[float, float | None]]  # what was measured, and its floor


class Stage:
    """A party whose bot is watched through a proxy that only records."""

    def __init__(self, party: Party, proxy: Proxy) -> None:
        self.party, self._proxy = party, proxy
        self._plain_socket = party.server.client("floor")
        self._plain_socket.join(FLOOR_CHANNEL)
        join_all([party.host, *party.players], FLOOR_CHANNEL)

    def rest(self) -> float:
        """Returns the time at which the connection is rested. Its keep-alive does not count."""
        while True:
            last = max(line.time for line in self._proxy.lines if line.command != "PING")
            if (left := last + REST - time.monotonic()) <= 0:
                return time.monotonic()
            time.sleep(left)

    def floor(self, began: float, last: Line) -> float:
        """The bot's lines from `began` up to the one that arrived as `last`, written at once."""
        lines = [e for e in self._proxy.lines if began < e.time and e.command != "PING"]
        lines = lines[: [line.params for line in lines].index(last.params) + 1]
        raws = [line.raw.replace(CHANNEL, FLOOR_CHANNEL) for line in lines]
        final = Line.parse(raws[-1].encode()).params
        reader = next((p for p in self.party.players if p.nick == last.target), self.party.host)
        since, written = reader.mark(), time.monotonic()
        self._plain_socket.send(*raws)
        arrived = reader.wait_for(
            lambda line: line.nick == "floor" and line.params == final, since=since, timeout=60
        )
        return arrived.time - written


@contextmanager
def staged() -> Iterator[Stage]:
    with Inspircd(throttled=True) as server, Proxy(server) as proxy, TemporaryDirectory() as folder:
        host, *players = server.clients(["host", *nicks(PLAYERS, "player")])
        party = Party(server, host, players)
        files = house_files(extends="blind", timers={"gallows": GALLOWS})
        with Bot(house_config(proxy), Path(folder), files=files) as party.bot:
            party.op_bot()
            party.bot.wait_log("joined")
            yield Stage(party, proxy)


def within_a_second(players: Sequence[Client], text: str) -> None:
    for player in players:
        player.say(CHANNEL, text)
        time.sleep(1 / len(players))


def whole_game() -> Figures:
    with staged() as stage:
        party, host = stage.party, stage.party.host
        began = stage.rest()
        figures: Figures = {IDLE: (party.bot.rss_mb(), None)}

        within_a_second(party.players, "!join")
        party.expect(voiced=party.players, moderated=False)
        last = [line for line in host.lines if line.command == "MODE"][-1]
        figures[JOINS] = last.time - began, stage.floor(began, last)

        began = stage.rest()
        party.deal()
        last = max((player.hear(CARD) for player in party.players), key=lambda line: line.time)
        figures[DEAL] = last.time - began, stage.floor(began, last)

        party.dawn()
        began, since, wolf = stage.rest(), host.mark(), party.wolves[0]
        within_a_second(party.players, f"!vote {wolf.nick}")
        verdict = party.hear(says("verdict.pause"), since)
        floor = stage.floor(began, verdict)
        figures[VOTES] = party.hear(NIGHT, since, timeout=60).time - began - GALLOWS, floor

        party.alive.remove(wolf)
        party.dawn()
        party.lynch_every_wolf(at_gallows=True)
        party.hear(VILLAGE_WINS)
        party.expect(voiced=[], moderated=False)
        return figures | {AFTER: (party.bot.rss_mb(), None)}


def interrupted_deal(run: int) -> Figures:
    """A deal of its own, as each answer delays the cards. Each run asks at other moments."""
    with staged() as stage:
        party = stage.party
        party.gather()
        stage.rest()
        party.players[0].say(CHANNEL, "!start")
        time.sleep(0.05 + run * PROBE_GAP / RUNS)
        asked = {}
        for player in party.players:
            if all(each.heard(CARD) for each in party.players):
                break
            asked[player] = time.monotonic()
            player.msg(BOT, "time")
            time.sleep(PROBE_GAP)
        waits = [p.hear(TIME_LEFT, target=p.nick).time - at for p, at in asked.items()]
        return {ANSWER: (max(waits), None)}


def main() -> None:
    print(f"{PLAYERS} players in blind on stock InspIRCd, {RUNS} runs (about three minutes)")
    jobs: list[Callable[[], Figures]] = [whole_game] * RUNS
    jobs += [lambda run=run: interrupted_deal(run) for run in range(RUNS)]
    with ThreadPoolExecutor(len(jobs)) as pool:
        runs = list(pool.map(lambda job: job(), jobs))
    print(f"{'':52}{'median':>8}{'worst':>8}{'floor':>8}{'target':>8}")
    for row, target in TARGETS.items():
        values, floors = zip(*(run[row] for run in runs if row in run), strict=True)
        floor = "" if None in floors else f"{median(floors):.1f}"
        verdict = "  MISSED" if max(values) > target else ""
        print(f"{row:52}{median(values):8.1f}{max(values):8.1f}{floor:>8}{target:8}{verdict}")
