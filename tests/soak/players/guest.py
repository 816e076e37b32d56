"""Someone who plays on a phone. He knows no rule, and taps only what his page offers."""

import asyncio
import html
import json
import random
import re
import time
from collections import Counter
from contextlib import suppress

import aiohttp

from tests.soak.findings import Findings
from tests.soak.players.page import Page
from tests.soak.players.viewer import Viewer
from tests.soak.story import Stories, Tap
from wolfbot.stopping import first_to_end

LONGEST_SLEEP = 2.5  # most of a phase
WAITS_FOR_A_LEAD = 4  # glances at the page, before he is the first to vote
MOST_VOTES = 3  # in a day
_FORM = re.compile(r'<form data-for="([^"]*)" data-move="([^"]+)">(.*?)</form>', re.DOTALL)


class Guest(Viewer):
    def __init__(self, page: Page, stories: Stories, findings: Findings, seed: str) -> None:
        super().__init__(page, stories)
        self.wants_seat: bool | None = False  # None leaves it as it is
        self._abuse, self._chance = findings.abuse, random.Random(seed)
        self._done: Counter[str] = Counter()  # in this phase
        self._refusals = 0

    @property
    def is_in_lobby(self) -> bool:
        return not self.page.phase and 'data-command="start"' in self._region("buttons")

    async def run(self) -> None:
        await self.page.visit("POST", data={"name": self.name.removesuffix(".web")})
        await asyncio.gather(self.page.stay_open(), self._play())

    async def type(self, text: str, room: str = "village") -> None:
        await (await self.page.post(say=text, room=room))

    def _read(self, message: dict) -> None:
        super()._read(message)
        self._refusals += sum('class="refusal' in e["html"] for e in message.get("lines", ()))

    def _region(self, name: str) -> str:
        return self.page.regions.get(name, "")

    async def _play(self) -> None:
        page, chance, phase = self.page, self._chance, None
        while True:
            await asyncio.sleep(chance.uniform(0.1, 0.3))
            if not page.phase:
                await self._sit_as_wanted()
            elif page.phase != phase:
                phase = page.phase
                self._done.clear()
                await self._fidget()
            # The cards are going round until the first phase's clock runs.
            elif (phase[1] > 1 or page.clock["runs"]) and (move := self._next_move()):
                await self._tap(move)

    async def _sit_as_wanted(self) -> None:
        if self._region("buttons") and self.wants_seat not in (None, self.is_in_lobby):
            await self.type("!join" if self.wants_seat else "!leave")
            await asyncio.sleep(0.3)

    async def _fidget(self) -> None:
        luck = self._chance.random()
        if luck < 0.1:
            await self._sleep()
        elif luck < 0.15:
            await self._reload()
        elif luck < 0.5 and "data-team" in self._region("rooms"):
            self._abuse["chat lines"] += 1
            await self.type("psst, {}/{}".format(*self.page.phase), "private")
        elif luck < 0.6:
            self._abuse["lines from pages to the table"] += 1
            await self.type("hello, all")

    async def _sleep(self) -> None:
        self._abuse["pages asleep"] += 1
        await self.page.sleep(self._chance.uniform(0, LONGEST_SLEEP))

    async def _reload(self) -> None:
        self._abuse["pages reloaded"] += 1
        await self.page.sleep(0, reloads=True)

    async def _tap(self, move: dict) -> None:
        page, luck, refusals = self.page, self._chance.random(), self._refusals
        tap = Tap(self.name, *page.phase, move, time.monotonic())
        self._stories.current.taps.append(tap)
        acknowledged = await page.post(move=move, phase=page.phase)
        deed = {"k": page.k, "move": move, "phase": [tap.game, tap.turn]}
        if luck < 0.06:
            await self._sleep()
        elif luck < 0.12:
            await self._reload()
        await acknowledged
        tap.acknowledged_at, tap.was_refused = time.monotonic(), self._refusals > refusals
        tap.is_late = page.phase != deed["phase"]
        tap.is_wiped = bool(page.phase) and page.phase[0] != tap.game
        if luck > 0.85:
            self._abuse["moves sent twice"] += 1
            await page.transmit(deed)

    def _next_move(self) -> dict | None:
        """An answer first, then each ability, then a vote or whatever ends his night."""
        chance, buttons = self._chance, self._region("buttons")
        offered = [json.loads(html.unescape(m)) for m in re.findall('data-move="([^"]+)', buttons)]
        if answers := [move for move in offered if move["type"] == "Answer"]:
            return chance.choice(answers)
        is_day, ways = 'data-kind="day"' in self._region("sky"), {}
        for sheets, written, inside in _FORM.findall(self._region("deeds")):
            move = self._filled_in(sheets.split(), html.unescape(written), inside)
            if move["type"] != "Use":
                ways.setdefault(move["type"], move)
            elif self._is_first(move["verb"]) and chance.random() < (0.3 if is_day else 0.85):
                return move
        if "Vote" in ways:
            return self._vote(ways["Vote"])
        ways |= {move["type"]: move for move in offered}
        if "Retract" in ways and self._is_first("Retract") and chance.random() < 0.05:
            self._done = Counter(["Retract"])
            return ways["Retract"]
        last = ways.get("Done") or (ways.get("Pass") if 'data-sheet="pass"' in buttons else None)
        return last if last and self._is_first("last") else None

    def _filled_in(self, sheets: list[str], move: str, form: str) -> dict:
        """He taps a packmate's choice if he sees one."""
        marked = re.findall(r"←[^<]*</span><!--(\d+)-->", self._region("players"))
        who = self._chance.choice([each for each in sheets if each in marked] or sheets)
        picks = [html.unescape(e) for e in re.findall("value='([^']*)'", form) if e != who]
        move = move.replace('"$who"', who).replace('"$pick"', self._chance.choice(picks or [""]))
        return json.loads(move)

    def _vote(self, anyone: dict) -> dict | None:
        """For whoever leads."""
        tallies = re.findall(
            r'class="votes"[^>]*>(\d+)</span>.*?<!--(\d+)', self._region("players")
        )
        self._done["glances"] += 1
        if tallies:
            _, leader = max((int(votes), int(seat)) for votes, seat in tallies)
            move = anyone | {"choice": leader}
        elif self._done["glances"] == WAITS_FOR_A_LEAD:
            move = anyone
        else:
            return None
        if self._done["votes"] < MOST_VOTES and self._is_first(f"vote {move['choice']}"):
            self._done["votes"] += 1
            return move
        return None

    def _is_first(self, what: str) -> bool:
        self._done[what] += 1
        return self._done[what] == 1


class OwnSeat(Guest):
    """The page of an IRC player, who goes on typing too. It lasts until it is turned away."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.wants_seat, self.links = None, asyncio.Queue[str]()
        self.is_open = False

    async def run(self) -> None:
        page = self.page
        while True:
            link, _, token = (await self.links.get()).partition("#")
            with suppress(aiohttp.ClientError, ConnectionError):
                if (await page.request("POST", link, data={"token": token})).status == 303:
                    self._abuse["seats opened with !web"] += 1
                    self.is_open, page.phase = True, None
                    page.unsent.clear()
                    await page.sleep(0, reloads=True)
                    await first_to_end(page.run(), self._play())
                    self.is_open = False
