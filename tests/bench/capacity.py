"""How many games one throttled connection carries: brisk games, played side by side."""

import random
import re
import time
from collections.abc import Iterable, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client
from tests.network.party import BOT, Party, house_config, house_files, nicks
from tests.network.phrases import DAY, ENDING, NIGHT, TIME_LEFT, says

from .strict_servers import SERVERS

PLAYERS = 8
GAMES = {"InspIRCd": (2, 3), "Solanum's limits": (3, 4, 5), "ircu's limits": (1, 2)}
RULES = house_files(
    rules={"confirm": True}, timers={"day": 60, "night": 45, "night_min": 15}, extends="pure"
)
BETWEEN_VOTES, BETWEEN_QUESTIONS, TO_THINK = 25, 90, 5  # mean seconds, for each player
QUESTION, PROMPT = says("asked"), r"(kill|see|guard|suspect) NAME"


@dataclass
class Person:
    """Votes now and then, asks now and then, and answers each prompt."""

    client: Client
    party: Party
    dice: random.Random
    read: int = 0
    alive: Set[str] = frozenset()  # as of the last dawn
    is_day: bool = False
    plans: list[tuple[float, str, str]] = field(default_factory=list)
    asked_at: float | None = None
    moved_at: float | None = None
    waits: list[float] = field(default_factory=list)
    move_waits: list[float] = field(default_factory=list)

    def live(self, seconds: float) -> None:
        lines, now = self.client.lines[self.read :], time.monotonic()
        self.read += len(lines)
        for line in lines:
            if line.is_message and line.nick == BOT:
                self._react(line.plain, line.time, line.is_private)
        if self.is_day and self.client.nick in self.party.channel.voiced:
            if self.dice.random() < seconds / BETWEEN_VOTES:
                self.client.say(self.party.name, f"!vote {self._someone()}")
            if self.dice.random() < seconds / BETWEEN_QUESTIONS:
                self._ask("time")
        for plan in [plan for plan in self.plans if plan[0] <= now]:
            self.plans.remove(plan)
            self.client.say(*plan[1:])
            self.moved_at = self.moved_at or now

    def _react(self, text: str, at: float, is_private: bool) -> None:
        if is_private and self.asked_at and re.search(TIME_LEFT, text):
            self.waits.append(at - self.asked_at)
            self.asked_at = None
        elif is_private and self.moved_at:
            self.move_waits.append(at - self.moved_at)
            self.moved_at = None
        if re.search(QUESTION, text):
            self._plan(BOT, "yes")
        elif is_private and (prompt := re.search(PROMPT, text)):
            self._plan(BOT, f"{prompt[1]} {self._someone()}")
        elif re.search(f"{NIGHT}|{ENDING}", text):
            self.is_day = False
        elif re.search(DAY, text):
            self.is_day, self.alive = True, self.party.channel.voiced
        if re.search(ENDING, text) or (self.alive and self.client.nick not in self.alive):
            self.asked_at = self.moved_at = None  # he is a player no more

    def _ask(self, text: str) -> None:
        if self.asked_at is None:
            self.asked_at = time.monotonic()
            self.client.msg(BOT, text)

    def _plan(self, to: str, text: str) -> None:
        self.plans.append((time.monotonic() + self.dice.uniform(1, 2 * TO_THINK), to, text))

    def _someone(self) -> str:
        nicks = self.alive or {player.nick for player in self.party.players}
        return self.dice.choice(sorted(nicks - {self.client.nick}))


def _play(name: str, games: int, seconds: int) -> str:
    with SERVERS[name]() as (server, proxy), TemporaryDirectory() as folder:
        parties = []
        for game in range(games):
            host, *players = server.clients([f"host{game}", *nicks(PLAYERS, f"g{game}p")])
            parties.append(Party(server, host, players, f"#game{game}"))
        config = house_config(proxy, *(party.name for party in parties), bot={"most_players": 999})
        people = [
            Person(p, party, random.Random(p.nick)) for party in parties for p in party.players
        ]
        with Bot(config, Path(folder), files=RULES):
            for party in parties:
                party.op_bot()
            for party in parties:
                party.gather()
            began, sent, waiting = time.monotonic(), len(proxy.lines), list(parties)
            while (now := time.monotonic()) < began + seconds:
                if waiting and now > began + 60 * (1 - len(waiting) / games):  # over a minute
                    party = waiting.pop()
                    party.players[0].say(party.name, "!start")
                for person in people:
                    person.live(0.25)
                time.sleep(0.25)
        unanswered = [now - person.asked_at for person in people if person.asked_at]
        rate = (len(proxy.lines) - sent) / seconds
        waits = _summary([*unanswered, *(wait for person in people for wait in person.waits)])
        moves = _summary(wait for person in people for wait in person.move_waits)
        return f"{name:18}{games:6}{rate:10.2f}{waits}{moves}"


def _summary(waits: Iterable[float]) -> str:
    ordered = sorted(waits)
    count = len(ordered)
    return f"{count:8}" + "".join(f"{ordered[i]:8.1f}" for i in (count // 2, count * 9 // 10, -1))


def main(seconds: int = 420, games: dict[str, tuple[int, ...]] = GAMES) -> None:
    print(
        f"Games of {PLAYERS} side by side for {seconds} s, and the wait for a player's answer (s)"
    )
    columns = "".join(f"{n:>8}{'median':>8}{'90%':>8}{'worst':>8}" for n in ("asked", "moved"))
    print(f"{'':18}{'games':>6}{'lines/s':>10}{columns}")
    jobs = [(name, count, seconds) for name, counts in games.items() for count in counts]
    with ThreadPoolExecutor(len(jobs)) as pool:
        runs = []
        for job in jobs:
            runs.append(pool.submit(_play, *job))
            time.sleep(3)  # so that the bots do not all start at once
        for run in runs:
            print(run.result())
