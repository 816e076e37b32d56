"""How many games one throttled connection carries: brisk games, played side by side."""

import random
import re
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client
from tests.network.party import BOT, Party, house_config, house_files, nicks
from tests.network.phrases import CARD, DAY, ENDING, NIGHT, says

from .strict_servers import SERVERS

PLAYERS = 8
GAMES = {"InspIRCd": (2, 3), "Solanum's limits": (4, 6), "ircu's limits": (1, 2)}
RULES = house_files(
    rules={"confirm": True}, timers={"day": 60, "night": 45, "night_min": 15}, extends="pure"
)
BETWEEN_VOTES, BETWEEN_QUESTIONS, TO_THINK = 25, 90, 5  # mean seconds, for each player
QUESTION = says("asked")


@dataclass
class Person:
    """Votes now and then, asks now and then, and makes his move each night."""

    client: Client
    party: Party
    dice: random.Random
    read: int = 0
    verb: str = ""
    is_day: bool = False
    plans: list[tuple[float, str, str]] = field(default_factory=list)
    asked_at: float | None = None
    waits: list[float] = field(default_factory=list)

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

    def _react(self, text: str, at: float, is_private: bool) -> None:
        if is_private and self.asked_at and re.search(says("status.time"), text):
            self.waits.append(at - self.asked_at)
            self.asked_at = None
        if re.search(CARD, text) and is_private:
            verb = re.search(r"(?i)(kill|see|guard) NAME", text)
            self.verb = verb[1] if verb else ""
            self._move()
        elif re.search(QUESTION, text):
            self._plan(BOT, "yes")
        elif re.search(ENDING, text):
            self.is_day, self.verb = False, ""
        elif re.search(DAY, text):
            self.is_day = True
        elif re.search(NIGHT, text):
            self.is_day = False
            self._move()

    def _move(self) -> None:
        if self.verb and not self.plans:
            self._plan(BOT, f"{self.verb} {self._someone()}")

    def _ask(self, text: str) -> None:
        if self.asked_at is None:
            self.asked_at = time.monotonic()
            self.client.msg(BOT, text)

    def _plan(self, to: str, text: str) -> None:
        self.plans.append((time.monotonic() + self.dice.uniform(1, 2 * TO_THINK), to, text))

    def _someone(self) -> str:
        return self.dice.choice([p for p in self.party.players if p is not self.client]).nick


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
        return f"{name:18}{games:6}{rate:10.2f}{waits}"


def _summary(waits: Iterable[float]) -> str:
    ordered = sorted(waits)
    count = len(ordered)
    return f"{count:8}" + "".join(f"{ordered[i]:8.1f}" for i in (count // 2, count * 9 // 10, -1))


def main(seconds: int = 240, games: dict[str, tuple[int, ...]] = GAMES) -> None:
    print(
        f"Games of {PLAYERS} side by side for {seconds} s, and the wait for a player's answer (s)"
    )
    print(f"{'':18}{'games':>6}{'lines/s':>10}{'asked':>8}{'median':>8}{'90%':>8}{'worst':>8}")
    jobs = [(name, count, seconds) for name, counts in games.items() for count in counts]
    with ThreadPoolExecutor(len(jobs)) as pool:
        runs = []
        for job in jobs:
            runs.append(pool.submit(_play, *job))
            time.sleep(3)  # so that the bots do not all start at once
        for run in runs:
            print(run.result())
