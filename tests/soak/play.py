"""Plays one game from the lobby to its end. What is not acknowledged is typed again."""

import asyncio
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .client import BOT, until
from .findings import Findings
from .player import Player
from .story import Move, Phase, Story
from .theme import NOBODY
from .voices import VoiceCheck
from .watcher import Watcher

RETRY = 1.0
EVERY_NIGHT = {
    "seer": "see",
    "investigator": "investigate",
    "guardian": "guard",
    "doctor": "protect",
    "hunter": "hunt",
    "wizard": "scry",
}
ONE_NIGHT = {"assassin": "kill", "survivalist": "awake"}
BY_DAY = {"warrior": "kill", "silver_bullet": "shoot"}


@dataclass(frozen=True)
class Sitting:
    ruleset: str
    players: Sequence[Player]  # the first one starts the game
    fill_to: int | None


class Play:
    def __init__(
        self,
        story: Story,
        sitting: Sitting,
        watcher: Watcher,
        voices: VoiceCheck,
        findings: Findings,
        chance: random.Random,
    ) -> None:
        self._story, self._sitting, self._watcher = story, sitting, watcher
        self._voices, self._findings, self._chance = voices, findings, chance
        self._channel = watcher.channel

    async def run(self) -> None:
        await self._gather()
        steps = {"night": self._night, "day": self._day, "gallows": self._gallows}
        while (phase := self._story.phase).name != "over":
            if phase.name in steps:
                await self._play_phase(phase, steps[phase.name])
            await until(lambda phase=phase: self._story.phase != phase)

    async def _play_phase(self, phase: Phase, step: Callable) -> None:
        # Nobody hurries on, so that wrong voices last long enough to be proved wrong.
        await until(lambda: self._story.phase != phase or not self._voices.difference())
        if self._story.phase == phase:
            self._findings.checked["phases with the right voices"] += 1
            await step(phase)

    async def _insist(self, act: Callable[[], object], is_done: Callable[[], object]) -> None:
        while not is_done():
            act()
            await until(is_done, RETRY)

    async def _gather(self) -> None:
        story, sitting, host = self._story, self._sitting, self._sitting.players[0]
        guests = sitting.players[1:]

        async def command(text: str, answer: str) -> None:
            await self._insist(
                lambda: host.say(self._channel, text), lambda: answer in story.keys_heard
            )

        def join() -> None:
            for player in sitting.players:
                if player.name not in self._watcher.voiced():
                    player.say(self._channel, self._chance.choice(["!join", "!j", "!JOIN me in"]))

        def start() -> None:
            if story.left_lobby:
                join()
            host.say(self._channel, "!start")

        # What is chosen without a seat lasts only as long as the bot's connection.
        await self._insist(
            lambda: host.say(self._channel, "!join"), lambda: host.name in self._watcher.voiced()
        )
        await command(f"!set theme {story.stamp}", "lobby.set")
        await command(f"!ruleset soak-{sitting.ruleset}", "lobby.ruleset")
        story.moves += [Move(each.name, "join", NOBODY, story.phase) for each in guests]
        await self._insist(join, lambda: all(move.acknowledged_at for move in story.moves))
        if sitting.fill_to:
            await command(f"!fill {sitting.fill_to}", "lobby.filled")
        await self._insist(start, lambda: story.phase.name != "lobby")

    async def _night(self, phase: Phase) -> None:
        story = self._story
        await until(lambda: all(p.cards[story] for p in self._living_players()), RETRY / 2)
        prey = sorted(self._living() - self._wolves())
        victim = self._chance.choice(prey) if prey else None
        plans: dict[Player, list[tuple[Move, str]]] = {}

        def act() -> None:
            for player in self._living_players():
                if not player.cards[story]:
                    player.say(BOT, "!role")
                    continue
                if player not in plans:
                    plans[player] = self._orders(player, phase, victim)
                    story.moves += [move for move, _ in plans[player]]
                for move, text in plans[player]:
                    if not move.acknowledged_at:
                        player.say(self._chance.choice([BOT, *player.rooms]), text)
                is_awaited = story.night_waits_for_everyone or player.cards[story] & set(ONE_NIGHT)
                if is_awaited and not plans[player] and player.passed_in != (story, phase):
                    player.say(BOT, "!pass")

        await self._insist(act, lambda: story.phase != phase)

    def _orders(self, player: Player, phase: Phase, victim: str | None) -> list[tuple[Move, str]]:
        story, orders = self._story, []
        others = sorted(self._living() - {player.name} - player.packmates[story])
        for role in sorted(player.cards[story]):
            tried = [m.target for m in story.moves if (m.player, m.what) == (player.name, role)]
            targets = [each for each in others if each not in tried] or others
            if role == "werewolf" and victim:
                verb, target = "kill", victim
            elif role in EVERY_NIGHT and targets:
                verb, target = EVERY_NIGHT[role], self._chance.choice(targets)
            elif role in ONE_NIGHT and targets and not tried and self._chance.random() < 0.5:
                verb = ONE_NIGHT[role]
                target = self._chance.choice(targets) if role == "assassin" else NOBODY
            else:
                continue
            text = f"!{verb} {target}".removesuffix(f" {NOBODY}")
            orders.append((Move(player.name, role, target, phase), text))
        return orders

    async def _day(self, phase: Phase) -> None:
        story, chance = self._story, self._chance
        voters, wolves = self._living_players(), sorted(self._wolves() & self._living())
        if not voters:
            return
        is_shrewd = wolves and chance.random() < 0.5
        suspect = chance.choice(wolves if is_shrewd else sorted(self._living()))
        if not wolves and "day_began.peace" in story.keys_heard:
            suspect = "peace"
        for player in voters:
            for role in sorted(player.cards[story] & set(BY_DAY)):
                if chance.random() < 0.4:
                    player.say(BOT, f"!{BY_DAY[role]} {chance.choice(sorted(self._living()))}")
        chance.shuffle(voters)
        votes = {player: Move(player.name, "vote", suspect, phase) for player in voters}
        story.moves += votes.values()

        def vote(players: Sequence[Player]) -> None:
            for player in players:
                if not votes[player].acknowledged_at:
                    player.say(self._channel, f"!{chance.choice(['vote', 'v', 'lynch'])} {suspect}")

        # Too few to convict go first: a vote is acknowledged only while the day goes on.
        early = voters[: (len(self._living()) - 1) // 2]
        vote(early)
        await until(lambda: story.phase != phase or votes[voters[0]].acknowledged_at, RETRY)
        await asyncio.sleep(chance.uniform(0, 0.2))
        await self._insist(lambda: vote(voters), lambda: story.phase != phase)

    async def _gallows(self, phase: Phase) -> None:
        story = self._story
        for player in self._living_players():
            has_tried = any(move.what == "angel" for move in story.moves)
            if "angel" in player.cards[story] and not has_tried:
                story.moves.append(Move(player.name, "angel", NOBODY, phase))
                player.say(BOT, "!save")

    def _living(self) -> set[str]:
        """Computers are known by name only from the first day."""
        story = self._story
        people = {player.name for player in self._sitting.players}
        return next(iter(story.days.values()), people) - set(story.deaths)

    def _living_players(self) -> list[Player]:
        living = self._living()
        return [player for player in self._sitting.players if player.name in living]

    def _wolves(self) -> set[str]:
        story = self._story
        pack = [player for player in self._sitting.players if "werewolf" in player.cards[story]]
        return {name for wolf in pack for name in (wolf.name, *wolf.packmates[story])}
