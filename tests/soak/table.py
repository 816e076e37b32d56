"""One channel and its people, through game after game."""

import asyncio
import random
from collections.abc import Iterator
from itertools import cycle
from string import ascii_lowercase

from tests.harness import Server

from .absence import AbsenceCheck
from .client import Transcript, until
from .findings import Findings
from .judge import audience, judge
from .mischief import Mischief
from .network import Access, access
from .plan import Plan
from .play import Play, Sitting
from .player import Player
from .story import Stories, Story
from .theme import GAME_STAMPS, Sentence
from .voices import VoiceCheck
from .watcher import Watcher

CROWDS = (7, 6, 10, 6, 8, 7, 13, 6, 9, 7, 6, 8, 6, 7, 10, 6, 7, 17, 6, 8)
FEWEST_PLAYERS = 5
WITH_COMPUTERS = 0.2


class Table:
    def __init__(self, number: int, server: Server, plan: Plan, findings: Findings) -> None:
        self.channel, self.transcript = f"#c{number:02}", Transcript()
        self._plan, self._findings, self._stories = plan, findings, Stories()
        seed, stories = f"{plan.seed}/{number}", self._stories
        self._chance = random.Random(seed)

        def player(name: str, way_in: Access) -> Player:
            return Player(name, self.channel, way_in, self.transcript, stories, f"{seed}/{name}")

        letters = ascii_lowercase[: CROWDS[number % len(CROWDS)]]
        self._players = [
            player(f"c{number:02}{letter}", access(server, seat))
            for seat, letter in enumerate(letters)
        ]
        self._thief = player(f"thief{number:02}", Access(server.port))
        self._watcher = Watcher(self.channel, server.port, self.transcript, stories, self._overhear)
        self._voices = VoiceCheck(self._watcher, stories, findings)
        self._absence = AbsenceCheck(self._players, self._watcher, stories, findings)
        self._mischief = Mischief(
            self._players, self._thief, self._watcher, stories, findings, random.Random(f"{seed}!")
        )

    async def open(self) -> None:
        watcher, people = self._watcher, [*self._players, self._thief]
        await watcher.connect(watcher.name)
        watcher.send(f"JOIN {self.channel}")
        await until(watcher.present)
        await asyncio.gather(*(each.arrive(each.name) for each in people))
        await until(lambda: len(watcher.present()) > len(people))

    def close(self) -> None:
        for client in (self._watcher, self._thief, *self._players):
            client.close()

    async def run(self, games: Iterator[tuple[int, str]]) -> None:
        """`games` is shared by all tables, and gives each game's number and ruleset."""
        await until(lambda: self._watcher.bot_is_op)
        async with asyncio.TaskGroup() as tasks:
            parts = self._voices, self._absence, self._mischief
            background = [tasks.create_task(each.run()) for each in parts]
            for stamp, (number, ruleset) in zip(cycle(GAME_STAMPS), games):
                self._judge(stamp)
                story = Story(f"{self.channel} game {number}", stamp)
                if not await self._play(story, ruleset) or not await self._is_cleared(story):
                    break
            else:
                await self._visit_rooms()
            # The last game's cards may still be on their way.
            while not await self._watcher.round_trip():
                await until(lambda: self._watcher.bot_is_op)
            for task in background:
                task.cancel()
        for stamp in GAME_STAMPS:
            self._judge(stamp)

    async def _play(self, story: Story, ruleset: str) -> bool:
        await until(lambda: any(map(_can_host, self._players)))
        sitting = self._sitting(ruleset)
        self._mischief.host = sitting.players[0]
        self._stories.begin(story)
        play = Play(story, sitting, self._watcher, self._voices, self._findings, self._chance)
        try:
            await asyncio.wait_for(play.run(), self._plan.patience)
        except TimeoutError:
            self._findings.fail("ends", f"{story.label} is stuck at {story.phase}")
            return False
        self._findings.games[ruleset] += 1
        self._findings.checked["games with computers"] += bool(sitting.fill_to)
        self._findings.checked["games that a split wrecked"] += "split.wrecked" in story.keys_heard
        return True

    def _sitting(self, ruleset: str) -> Sitting:
        chance = self._chance
        players = chance.sample(self._players, len(self._players))
        players.sort(key=lambda player: (not _can_host(player), player.is_busy))
        if chance.random() < WITH_COMPUTERS:
            return Sitting(ruleset, players[: chance.randint(1, 5)], chance.randint(6, 11))
        count = max(FEWEST_PLAYERS, len(players) - chance.randint(0, 2))
        return Sitting(ruleset, players[:count], None)

    async def _is_cleared(self, story: Story) -> bool:
        def leftovers() -> list[str]:
            inside = [f"{each.name} is in {room}" for each in self._players for room in each.rooms]
            return [*filter(None, [self._voices.difference()]), *inside]

        is_cleared = await until(lambda: not leftovers(), self._plan.patience)
        if is_cleared:
            self._findings.checked["clean endings"] += 1
        else:
            self._findings.fail("clean", f"long after {story.label}: {', '.join(leftovers())}")
        return is_cleared

    async def _visit_rooms(self) -> None:
        """Every side channel that anyone was invited to must have ceased to exist."""
        rooms = sorted({room for player in self._players for room in player.invitations})
        try:
            async with asyncio.timeout(self._plan.patience):
                for room in rooms:
                    while not await self._watcher.finds_empty(room):
                        await asyncio.sleep(0.3)
                    self._findings.checked["side channels gone"] += 1
        except TimeoutError:
            self._findings.fail("clean", f"{self.channel}: {room} is still occupied")

    def _judge(self, stamp: str) -> None:
        """As late as can be, for the sake of lines that were held up."""
        story = self._stories.by_stamp.pop(stamp, None)
        if story and story.phase.name == "over":
            judge(story, self._findings)

    def _overhear(self, sentence: Sentence) -> None:
        self._absence.hear(sentence)
        if audience(sentence):
            self._findings.fail("privacy", f"{self.channel}: the operator heard {sentence}")


def _can_host(player: Player) -> bool:
    return not player.is_busy and not player.access.is_far
