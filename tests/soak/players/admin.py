"""One table's admin, who steps into some games. He is through before the next one gathers."""

import asyncio
import random
from collections.abc import Sequence
from itertools import count

from tests.harness import Line
from tests.soak.findings import Findings
from tests.soak.players.client import BOT, Client, Transcript
from tests.soak.players.player import Player
from tests.soak.story import Story
from tests.soak.theme import Sentence, who
from tests.soak.waiting import insist, until

MASK = "*!*boss??@127.0.0.1"
STEPS_IN = 0.4  # of the games
QUESTIONS = ("bans", "log", "health", "admins", "warnings {}")


class Admin(Client):
    def __init__(
        self,
        channel: str,
        port: int,
        transcript: Transcript,
        players: Sequence[Player],
        findings: Findings,
        chance: random.Random,
    ) -> None:
        super().__init__(f"boss{channel[2:]}", port, transcript)
        self.ignored = f" {channel} ".encode()
        self.banned: dict[str, str] = {}  # with the nick that the ban names
        self._channel, self._players = channel, players
        self._findings, self._chance = findings, chance
        self._answers: list[Sentence] = []
        self._questions = count(1000)

    def receive(self, line: Line) -> None:
        if line.is_private:
            self._answers += self.sentences(line)

    async def attend(self, story: Story) -> None:
        """A ban lasts until the next game is dealt."""
        await until(lambda: story.phase.name != "lobby")
        for name, nick in list(self.banned.items()):
            del story.banned[name], self.banned[name]
            await self._until_answered(
                story, f"unban {nick}", "admin.unbanned", "cannot.not_banned"
            )
        if self._chance.random() < STEPS_IN:
            weights = {
                self._skip: 4,
                self._stop: 1,
                self._remove: 2,
                self._ban: 4,
                self._warn: 4,
                self._replace_the_absent: 3,
                self._ask: 3,
                self._reload: 0.2,
            }
            await until(lambda: story.phase.name == "over", self._chance.uniform(0, 3))
            (step,) = self._chance.choices(list(weights), list(weights.values()))
            await step(story, self._chance.choice(self._players))
            word = str(next(self._questions))
            await insist(
                lambda: self.say(BOT, f"!help {word}"),
                lambda: any(each.values.get("word") == word for each in self._answers),
            )

    def _command(self, story: Story, text: str) -> None:
        story.admin_orders.add(text.split()[0])
        self._findings.abuse["admin commands"] += 1
        self.say(BOT, f"!{text} {self._channel}")

    async def _until_answered(self, story: Story, text: str, *keys: str) -> Sentence:
        self._answers.clear()
        await insist(
            lambda: self._command(story, text),
            lambda: any(each.key in keys for each in self._answers),
        )
        return next(each for each in self._answers if each.key in keys)

    async def _skip(self, story: Story, _: Player) -> None:
        self._command(story, "skip")

    async def _stop(self, story: Story, _: Player) -> None:
        self._command(story, "stop")

    async def _remove(self, story: Story, player: Player) -> None:
        self._command(story, f"remove {player.name}")

    async def _ban(self, story: Story, player: Player) -> None:
        # A ban names a nick, so he stays as he is until it is given.
        if player.is_busy:
            return
        player.is_busy = True
        keys = "admin.banned", "cannot.nobody_to_ban"
        answer = await self._until_answered(story, f"ban {player.nick} for the soak", *keys)
        player.is_busy = False
        if answer.key == "admin.banned":
            self._findings.happened["bans"] += 1
            self.banned[who(answer["name"])] = answer["name"]
            story.banned[who(answer["name"])] = story.phase

    async def _warn(self, story: Story, player: Player) -> None:
        for verb in self._chance.choice([["warn"], ["warn", "warn"], ["warn", "unwarn"]]):
            self._command(story, f"{verb} {player.nick}")

    async def _replace_the_absent(self, story: Story, player: Player) -> None:
        def absent() -> list[Player]:
            return [each for each in self._players if each.knows(story).card and not each.is_online]

        await until(lambda: absent() or story.phase.name == "over")
        outsiders = [each for each in self._players if not each.knows(story).card] or [player]
        for each in absent()[:1]:
            await asyncio.sleep(0.1)
            self._command(story, f"swap {each.nick} {self._chance.choice(outsiders).nick}")

    async def _ask(self, story: Story, player: Player) -> None:
        self._command(story, self._chance.choice(QUESTIONS).format(player.nick))

    async def _reload(self, story: Story, _: Player) -> None:
        await self._until_answered(story, "reload", "admin.reloaded")
        self._findings.happened["reloads"] += 1
