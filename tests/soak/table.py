"""What every table has, through game after game: a shared screen, guests, and the judging."""

import asyncio
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import aiohttp

from tests.soak.checks.deadlines import judge_deadlines
from tests.soak.checks.moves import judge_moves
from tests.soak.checks.pages import judge_pages
from tests.soak.checks.privacy import judge_privacy
from tests.soak.findings import Findings
from tests.soak.plan import Plan
from tests.soak.players.client import Transcript
from tests.soak.players.guest import Guest
from tests.soak.players.page import Page, is_reply, sentences_in
from tests.soak.players.viewer import SCREEN, Screen
from tests.soak.pulse import Pulse
from tests.soak.record import Records
from tests.soak.story import Stories, Story
from tests.soak.theme import GAME_STAMPS
from wolfbot.engine.language.ruleset import Ruleset

MOST_TURNS = 300
UNASKED = 10  # beats, in which all but the slowest phases end
FILED_WITHIN = 10  # beats, for a game that was stopped while the database failed


@dataclass(frozen=True)
class Game:
    number: int
    kind: str
    ruleset: Ruleset


@dataclass(frozen=True)
class Run:
    """What one bot's tables share."""

    plan: Plan
    findings: Findings
    pulse: Pulse
    records: Records
    session: aiohttp.ClientSession
    url: str


class Table:
    """A subclass gathers and plays each game."""

    def __init__(self, channel: str, run: Run) -> None:
        self.channel, self.transcript, self.stories = channel, Transcript(), Stories()
        self._run, self._findings, self._pulse = run, run.findings, run.pulse
        self._seed = f"{run.plan.seed}/{channel}"
        self._chance = random.Random(self._seed)

    async def _play(self, story: Story) -> None:
        raise NotImplementedError

    async def _clear_up(self, story: Story) -> bool:
        """Whether the table can go on."""
        return True

    async def _is_answered(self) -> bool:
        """Whether the bot has caught up with this table's people."""
        return True

    async def _in_time(self, condition: Callable[[], object]) -> bool:
        """A bot that answers pages can still be far behind on IRC, and then has longer."""
        spent, beats = 0.0, UNASKED
        while not await self._pulse.until(condition, beats):
            spent, beats = spent + (beats if await self._is_answered() else 0.1), 1
            if spent >= self._run.plan.patience:
                return bool(condition())
        return True

    def _open_pages(self, url: str, names: Sequence[str]) -> None:
        self._screen = Screen(self._page(SCREEN, f"{url}/screen"), self.stories)
        self._guests = [self._guest(Guest, f"{name}.web", url) for name in names]

    def _page(self, name: str, url: str) -> Page:
        return Page(name, self._run.session, url, self.transcript)

    def _guest(self, kind: type[Guest], name: str, url: str) -> Guest:
        return kind(self._page(name, url), self.stories, self._findings, f"{self._seed}/{name}")

    async def _play_all(self, games: Iterator[Game]) -> bool:
        """`games` is shared by all tables. False if this one is stuck."""
        for place, (stamp, game) in enumerate(zip(cycle(GAME_STAMPS), games)):
            await self._judge(stamp)
            label = f"{self._run.plan.name} {self.channel} game {game.number} ({game.kind})"
            story = Story(label, stamp, game.ruleset, place)
            if not await self._ends(story):
                return False
            self._findings.games[game.kind] += 1
            await self._read_pages(story)
            if not await self._clear_up(story):
                return False
        return True

    async def _ends(self, story: Story) -> bool:
        """A game may take as long as it moves on."""

        def progress() -> object:
            return playing.done(), story.phase, self._screen.page.phase

        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self._play(story))
            for _ in range(2 * MOST_TURNS):
                if not await self._in_time(lambda was=progress(): progress() != was):  # noqa: B008
                    break
                if playing.done():
                    return True
            playing.cancel()
        self._findings.fail("ends", f"{story.label} is stuck at {progress()[1:]}")
        return False

    async def _read_pages(self, story: Story) -> None:
        for guest in self._guests:
            page = guest.page
            await page.round_trip()
            told = [each["html"] for each in page.lines if not is_reply(each)]
            sentences = [each for line in told for each in sentences_in(line)]
            keys = [each.key for each in sentences if each.stamp == story.stamp]
            story.pages[guest.name] = len(page.lines), keys
        for page in (self._screen.page, *(guest.page for guest in self._guests)):
            del page.lines[:-1]

    async def _judge_the_last(self) -> None:
        for stamp in GAME_STAMPS:
            await self._judge(stamp)

    async def _judge(self, stamp: str) -> None:
        """As late as can be, for the sake of lines that were held up."""
        story, findings = self.stories.by_stamp.pop(stamp, None), self._findings
        if story is None or not story.ended_at:
            return
        if not (record := await self._run.records.read(self.channel, story.place)):
            await self._pulse.until(lambda: False, FILED_WITHIN)
            record = await self._run.records.read(self.channel, story.place)
        if not record:
            findings.fail("storage", f"{story.label} is not stored")
            return
        findings.checked["stored games"] += 1
        findings.roles.update(part for card in record.game.state.dealt for part in card.parts)
        findings.happened["games with guests"] += any(".web" in name for name in record.tenures)
        findings.happened["games with computers"] += any(".bot" in n for n in record.tenures)
        for judge in (judge_moves, judge_privacy, judge_deadlines, judge_pages):
            judge(story, record, findings)
