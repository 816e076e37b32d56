"""One channel and its people, through game after game."""

import asyncio
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase

from tests.harness import Server
from tests.soak.checks.absence import AbsenceCheck
from tests.soak.checks.conduct import ConductCheck
from tests.soak.checks.deadlines import Stalls, judge_deadlines
from tests.soak.checks.moves import judge_moves
from tests.soak.checks.privacy import judge_privacy
from tests.soak.checks.voices import VoiceCheck
from tests.soak.faults.mischief import Mischief
from tests.soak.findings import Findings
from tests.soak.plan import Plan
from tests.soak.players.admin import Admin
from tests.soak.players.client import Transcript, until
from tests.soak.players.gathering import Sitting, gather
from tests.soak.players.network import Access, access
from tests.soak.players.play import Play
from tests.soak.players.player import Player
from tests.soak.players.watcher import Watcher
from tests.soak.story import Stories, Story
from tests.soak.theme import GAME_STAMPS, Sentence
from wolfbot.engine.language.ruleset import Ruleset

CROWDS = (10, 9, 10, 8, 11, 10, 9, 16, 10, 9, 10, 25)
AT_ONCE = 9  # connections, which ngIRCd's backlog can hold
FEWEST_PLAYERS = 5
WITH_COMPUTERS = 0.15


@dataclass(frozen=True)
class Game:
    number: int
    kind: str
    ruleset: Ruleset


class Table:
    def __init__(
        self, number: int, server: Server, plan: Plan, findings: Findings, stalls: Stalls
    ) -> None:
        self.channel, self.transcript = f"#c{number:02}", Transcript()
        self._plan, self._findings, self._stories = plan, findings, Stories()
        self.has_takeover, self._stalls = number % 5 == 4, stalls
        seed, stories = f"{plan.seed}/{number}", self._stories
        self._chance = random.Random(seed)

        def player(name: str, way_in: Access) -> Player:
            return Player(
                name, self.channel, way_in, self.transcript, stories, findings, f"{seed}/{name}"
            )

        letters = ascii_lowercase[: CROWDS[number % len(CROWDS)]]
        self._players = [
            player(f"c{number:02}{letter}", access(server, seat))
            for seat, letter in enumerate(letters)
        ]
        self._thief = player(f"thief{number:02}", Access(server.port))
        self._thief.takes_seats = False
        self._admin = Admin(
            self.channel,
            server.port,
            self.transcript,
            self._players,
            findings,
            random.Random(f"{seed}?"),
        )
        self._watcher = Watcher(self.channel, server.port, self.transcript, stories, self._overhear)
        self._conduct = ConductCheck(self._watcher, stories, findings)
        self._voices = VoiceCheck(self._players, self._watcher, stories, findings)
        self._absence = AbsenceCheck(self._players, self._watcher, stories, findings)
        self._mischief = Mischief(
            self._players, self._thief, self._watcher, stories, findings, random.Random(f"{seed}!")
        )

    async def open(self) -> None:
        watcher, people = self._watcher, [*self._players, self._thief]
        await watcher.connect(watcher.name)
        watcher.send(f"JOIN {self.channel}")
        await until(watcher.present)
        for first in range(0, len(people), AT_ONCE):
            await asyncio.gather(*(p.arrive(p.name) for p in people[first : first + AT_ONCE]))
        await self._admin.connect(self._admin.name)
        self._admin.send(f"JOIN {self.channel}")
        await until(lambda: len(watcher.present()) > len(people) + 1)

    def close(self) -> None:
        for client in (self._watcher, self._admin, self._thief, *self._players):
            client.close()

    async def run(self, games: Iterator[Game]) -> None:
        """`games` is shared by all tables."""
        await until(lambda: self._watcher.bot_is_op)
        async with asyncio.TaskGroup() as tasks:
            parts = self._voices, self._absence, self._mischief
            background = [tasks.create_task(each.run()) for each in parts]
            for stamp, game in zip(cycle(GAME_STAMPS), games):
                self._judge(stamp)
                story = Story(
                    f"{self._plan.name} {self.channel} game {game.number}", stamp, game.ruleset
                )
                if not await self._play(story, game.kind) or not await self._is_cleared(story):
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

    async def _play(self, story: Story, kind: str) -> bool:
        story.banned = dict.fromkeys(self._admin.banned)
        players = [each for each in self._players if each.name not in story.banned]
        await until(lambda: any(map(_can_host, players)))
        sitting = self._sitting(players, story.ruleset.sizes())
        self._mischief.host = sitting.players[0]
        self._stories.begin(story)
        size = sitting.fill_to or len(sitting.players)
        try:
            async with asyncio.timeout(self._plan.patience * max(1, size / 10)):
                await gather(story, sitting, self._watcher, self._chance)
                parts = self.channel, self._voices, self._findings, self._chance
                await asyncio.gather(
                    Play(story, self._players, *parts).run(), self._admin.attend(story)
                )
        except TimeoutError:
            self._findings.fail("ends", f"{story.label} is stuck at {story.phase}")
            return False
        self._findings.games[kind] += 1
        self._findings.happened["games with computers"] += bool(sitting.fill_to)
        return True

    def _sitting(self, players: list[Player], sizes: list[int]) -> Sitting:
        """Someone is left over, to watch or to take a seat. Whoever has queued comes first."""
        chance, queued = self._chance, self._watcher.voiced()
        chance.shuffle(players)
        players.sort(key=lambda player: (player.name not in queued, player.is_busy))
        players.insert(0, players.pop(next(i for i, p in enumerate(players) if _can_host(p))))
        fitting = [size for size in sizes if FEWEST_PLAYERS <= size < len(players)]
        if fitting and chance.random() > WITH_COMPUTERS:
            count, fill_to = chance.choice(fitting[-4:]), None
        else:
            count = chance.randint(1, 5)
            fill_to = chance.choice([size for size in sizes if 6 <= size <= 10])
        others = [each for each in self._players if each not in players[:count]]
        return Sitting(players[:count], others, fill_to)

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
                        # Where a PART is dear, the bot puts it off while the queue has a lobby.
                        for player in self._players:
                            if player.name in self._watcher.voiced():
                                player.say(self.channel, "!leave")
                        await asyncio.sleep(0.3)
                    self._findings.checked["side channels gone"] += 1
        except TimeoutError:
            self._findings.fail("clean", f"{self.channel}: {room} is still occupied")

    def _judge(self, stamp: str) -> None:
        """As late as can be, for the sake of lines that were held up."""
        story = self._stories.by_stamp.pop(stamp, None)
        if story is None or story.phase.name != "over":
            return
        # Only a game that is stopped while the database fails may keep its cards to itself.
        if not story.cards and story.keys_heard & {"table.stopped", "split.wrecked"}:
            self._findings.checked["games that could not be judged"] += 1
            return
        self._findings.roles.update(*story.cards.values(), *story.first_cards.values())
        judge_moves(story, self._findings)
        judge_privacy(story, self._findings)
        judge_deadlines(story, self._stalls, self._findings)

    def _overhear(self, sentence: Sentence) -> None:
        self._absence.hear(sentence)
        self._conduct.hear(sentence)
        story = self._stories.of(sentence)
        if sentence.key in ("day_began.call", "ended.toll") and story.is_news(sentence):
            story.stayed[story.phase] = self._here_since(story.began.get(story.phase, 0))

    def _here_since(self, moment: float) -> set[str]:
        known = {p.name for p in self._players if p.is_recognisable and p.logged_in_at < moment}
        return known & {each.name for each in self._watcher.members.values() if each.since < moment}


def _can_host(player: Player) -> bool:
    return not player.is_busy and not player.access.is_far
