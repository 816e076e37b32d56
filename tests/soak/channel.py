"""A table in a channel: its IRC players, two guests, an operator and an admin."""

import asyncio
import random
from collections.abc import Iterator
from string import ascii_lowercase

from tests.harness import Server
from tests.soak.abuse.mischief import Mischief
from tests.soak.checks.absence import AbsenceCheck
from tests.soak.checks.conduct import ConductCheck
from tests.soak.checks.voices import VoiceCheck
from tests.soak.players.admin import Admin
from tests.soak.players.client import BOT
from tests.soak.players.gathering import Sitting, gather
from tests.soak.players.guest import OwnSeat
from tests.soak.players.network import Access, access
from tests.soak.players.play import Play
from tests.soak.players.player import Player
from tests.soak.players.watcher import Watcher
from tests.soak.story import Story
from tests.soak.table import Game, Run, Table
from tests.soak.theme import Sentence
from tests.soak.waiting import alongside, until

CROWDS = (10, 9, 10, 8, 11, 10, 9, 16, 10, 9, 10, 25)
AT_ONCE = 9  # connections, which ngIRCd's backlog can hold
FEWEST_PLAYERS = 5
WITH_COMPUTERS = 0.15
GUESTS = (0, 1, 2, 2)  # in a game


class Channel(Table):
    def __init__(self, number: int, server: Server, run: Run) -> None:
        super().__init__(f"#c{number:02}", run)
        self.has_takeover = number % 5 == 4
        seed, stories, findings = self._seed, self.stories, run.findings

        def player(name: str, way_in: Access) -> Player:
            return Player(
                name, self.channel, way_in, self.transcript, stories, findings, f"{seed}/{name}"
            )

        letters = ascii_lowercase[: CROWDS[number % len(CROWDS)]]
        self._players = [
            player(f"c{number:02}{letter}", access(server, seat))
            for seat, letter in enumerate(letters)
        ]
        url, self._web_user = f"{run.url}/play/{self.channel[1:]}", self._players[-1]
        self._open_pages(url, [f"g{number:02}{letter}" for letter in "ab"])
        self._own_seat = self._guest(OwnSeat, self._web_user.name, url)
        self._web_user.links = self._own_seat.links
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
            self._players,
            self._thief,
            self._watcher,
            stories,
            findings,
            random.Random(f"{seed}!"),
            self._screen.page,
            run.pulse,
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
        await until(lambda: self._watcher.bot_is_op)
        parts = self._voices, self._absence, self._mischief, self._own_seat, *self._guests
        async with alongside(*(each.run() for each in parts), self._screen.run(self._pulse)):
            if await self._play_all(games):
                await self._visit_rooms()
            # The last game's lines may still be on their way.
            while not await self._watcher.round_trip():
                await until(lambda: self._watcher.bot_is_op)
            await self._judge_the_last()

    async def _play(self, story: Story) -> None:
        story.banned = dict.fromkeys(self._admin.banned)
        players = [each for each in self._players if each.name not in story.banned]
        await until(lambda: any(map(_can_host, players)))
        sitting = self._sitting(players, story.ruleset.sizes())
        self._mischief.host = sitting.players[0]
        self.stories.begin(story)
        for guest in self._guests:
            guest.wants_seat = None if guest in sitting.guests else False
        await gather(story, sitting, self._watcher, self._chance)
        if self._web_user in sitting.players and not self._own_seat.is_open:
            self._web_user.say(BOT, "!web")
        play = Play(story, self._players, self.channel, self._voices, self._findings, self._chance)
        await asyncio.gather(play.run(), self._admin.attend(story))

    def _sitting(self, players: list[Player], sizes: list[int]) -> Sitting:
        """Someone is left over, to watch or to take a seat. Whoever has queued comes first."""
        chance, queued = self._chance, self._watcher.voiced()
        chance.shuffle(players)
        players.sort(key=lambda player: (player.name not in queued, player.is_busy))
        players.insert(0, players.pop(next(i for i, p in enumerate(players) if _can_host(p))))
        guests = chance.sample(self._guests, chance.choice(GUESTS))
        fitting = [size for size in sizes if FEWEST_PLAYERS <= size < len(players) + len(guests)]
        if fitting and chance.random() > WITH_COMPUTERS:
            count, fill_to = chance.choice(fitting[-4:]) - len(guests), None
        else:
            fill_to = chance.choice([size for size in sizes if FEWEST_PLAYERS <= size <= 10])
            count = chance.randint(1, min(5, fill_to - len(guests) - 1))
        others = [each for each in self._players if each not in players[:count]]
        return Sitting(players[:count], others, guests, fill_to)

    async def _is_answered(self) -> bool:
        return await self._watcher.round_trip()

    async def _clear_up(self, story: Story) -> bool:
        def leftovers() -> list[str]:
            inside = [f"{each.name} is in {room}" for each in self._players for room in each.rooms]
            return [*filter(None, [self._voices.difference()]), *inside]

        is_cleared = await self._in_time(lambda: not leftovers())
        if is_cleared:
            self._findings.checked["clean endings"] += 1
        else:
            self._findings.fail("clean", f"long after {story.label}: {', '.join(leftovers())}")
        return is_cleared

    async def _visit_rooms(self) -> None:
        """Every side channel that anyone was invited to must have ceased to exist."""
        for room in sorted({room for player in self._players for room in player.invitations}):
            for _ in range(self._run.plan.patience):
                if await self._watcher.finds_empty(room):
                    self._findings.checked["side channels gone"] += 1
                    break
                # Where a PART is dear, the bot puts it off while the queue has a lobby.
                for player in self._players:
                    if player.name in self._watcher.voiced():
                        player.say(self.channel, "!leave")
                await self._pulse.until(lambda: False, 1)
                await self._watcher.round_trip()
            else:
                self._findings.fail("clean", f"{self.channel}: {room} is still occupied")
                return

    def _overhear(self, sentence: Sentence) -> None:
        self._absence.hear(sentence)
        self._conduct.hear(sentence)
        story = self.stories.of(sentence)
        if sentence.key in ("day_began.call", "ended.toll") and story.is_news(sentence):
            story.stayed[story.phase] = self._here_since(story.began.get(story.phase, 0))

    def _here_since(self, moment: float) -> set[str]:
        """No clock waits for IRC to reach a player who has his seat on a page."""
        known = {p.name for p in self._players if p.is_recognisable and p.known_since < moment}
        known.discard(self._web_user.name)
        return known & {each.name for each in self._watcher.members.values() if each.since < moment}


def _can_host(player: Player) -> bool:
    return not player.is_busy and not player.access.is_far
