"""Plays one game from its deal to its end. What is not acknowledged is typed again.

No role is known by name. A player uses what his card or a prompt calls for, and looks up in the
ruleset only how many targets that takes, and when.
"""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tests.soak.checks.voices import VoiceCheck
from tests.soak.findings import Findings
from tests.soak.players.client import BOT
from tests.soak.players.player import Player
from tests.soak.story import Move, Phase, Story
from tests.soak.theme import is_computer
from tests.soak.waiting import POLL, RETRY, insist, until
from wolfbot.engine.language.book import Power
from wolfbot.engine.language.role import Ability

WAIT_FOR_PROMPT = 0.2  # after which a player takes it that he has nothing to do
WAIT_FOR_ANSWER = 2.2  # from a computer
SAVES_IT = 0.5  # the chance that an ability with few uses is kept for later
TALK = (
    "{computer}, who do you suspect?",
    "{computer}, what are you?",
    "{computer}, why?",
    "I think {computer} is a wolf",
    "I'm the seer and {computer} is a wolf",
    "I trust {computer}",
)


@dataclass
class _Turn:
    """One player's night, or pause at the gallows."""

    abilities: dict[str, Ability] = field(default_factory=dict)  # considered, by role.verb
    orders: list[Move] = field(default_factory=list)
    typed: dict[object, list[float]] = field(default_factory=dict)  # when

    def may_type(self, what: object) -> bool:
        times = self.typed.setdefault(what, [])
        if times and time.monotonic() < times[-1] + RETRY * len(times):
            return False
        times.append(time.monotonic())
        return True


def _named(power: Power) -> str:
    return f"{power.role}.{power.verb}"


def _is_for_night_1(ability: Ability) -> bool:
    return ability.is_nightly and ability.nights != "even" and ability.start == 1


class Play:
    def __init__(
        self,
        story: Story,
        players: Sequence[Player],
        channel: str,
        voices: VoiceCheck,
        findings: Findings,
        chance: random.Random,
    ) -> None:
        self._story, self._players, self._channel = story, players, channel
        self._voices, self._findings, self._chance = voices, findings, chance
        self._pack_talks_until = 0.0
        self._kill = _named(story.ruleset.book.pack_kill)

    async def run(self) -> None:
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

    async def _night(self, phase: Phase) -> None:
        story, turns, victim = self._story, dict[Player, _Turn](), None
        while story.phase == phase:
            has_waited = time.monotonic() > story.began[phase] + WAIT_FOR_PROMPT
            for player in self._living_players():
                turn, knows = turns.setdefault(player, _Turn()), player.knows(story)
                if not knows.card:
                    if has_waited and turn.may_type("role"):
                        player.say(BOT, "!role")
                    continue
                if not story.days:  # the card has just said it
                    powers = self._powers(player).items()
                    knows.prompts |= {p for p, a in powers if _is_for_night_1(a)}
                if self._kill in knows.prompts and not victim:
                    victim = self._choose_victim(player)
                if player.is_wolf(story) and time.monotonic() < self._pack_talks_until:
                    continue
                self._answer_prompts(player, turn, phase, victim)
                if has_waited:
                    self._finish(player, turn, phase)
            await asyncio.sleep(POLL)

    async def _gallows(self, phase: Phase) -> None:
        turns = dict[Player, _Turn]()
        while self._story.phase == phase and self._story.ruleset.timers.gallows:
            for player in self._living_players():
                self._answer_prompts(player, turns.setdefault(player, _Turn()), phase, None)
            await asyncio.sleep(POLL)

    def _choose_victim(self, wolf: Player) -> str | None:
        prey = sorted(self._living() - self._wolves())
        victim = self._chance.choice(prey) if prey else None
        if victim and any(is_computer(self._story.holder(seat)) for seat in self._wolves()):
            self._findings.abuse["lines to computers in the pack"] += 1
            wolf.say(BOT, f"how about {self._story.holder(victim)}?")
            self._pack_talks_until = time.monotonic() + WAIT_FOR_ANSWER * self._chance.randint(0, 1)
        return victim

    def _answer_prompts(
        self, player: Player, turn: _Turn, phase: Phase, victim: str | None
    ) -> None:
        knows = player.knows(self._story)
        powers = self._powers(player) if knows.prompts - set(turn.abilities) else {}
        for power in sorted(knows.prompts & set(powers) - set(turn.abilities)):
            ability = powers[power]
            if ability.is_nightly == (phase.name == "night"):
                knows.prompts.remove(power)
                turn.abilities[power] = ability
                targets = (victim,) if power == self._kill else self._aim(player, power, ability)
                if None not in targets:
                    turn.orders.append(self._move(player, power, targets, phase))
        for move in turn.orders:
            if not move.acknowledged_at and knows.refused_in != phase and turn.may_type(move):
                text = self._order(turn.abilities[move.what], move.targets)
                player.say(self._chance.choice([BOT, *player.rooms]), text)

    def _finish(self, player: Player, turn: _Turn, phase: Phase) -> None:
        """Tells the night not to wait for what he leaves unused."""
        knows = player.knows(self._story)
        is_refused = knows.refused_in == phase
        is_through = is_refused or all(move.acknowledged_at for move in turn.orders)
        has_unused = len(turn.abilities) > len(turn.orders) or is_refused
        is_awaited = has_unused or not turn.orders
        if is_through and is_awaited and knows.finished_in != phase and turn.may_type("done"):
            player.say(BOT, "!done" if turn.orders or player.is_wolf(self._story) else "!pass")

    def _aim(self, player: Player, power: str, ability: Ability) -> tuple[str | None, ...]:
        """With a None if he does not use it now. He prefers whom he has not yet chosen."""
        story = self._story
        seat = story.seat(player.name)
        mates = {story.seat(name) for name in player.knows(story).packmates}
        others = sorted(self._living() - {seat} - mates)
        tried = {t for m in story.moves if (m.seat, m.what) == (seat, power) for t in m.targets}
        fresh = [each for each in others if each not in tried]
        among = fresh if len(fresh) >= ability.targets else others
        if len(among) < ability.targets or (ability.uses and self._chance.random() < SAVES_IT):
            return (None,)
        return tuple(sorted(self._chance.sample(among, ability.targets)))

    def _order(self, ability: Ability, targets: tuple[str, ...]) -> str:
        ruleset = self._story.ruleset
        words = {"role": sorted(ruleset.dealable_roles), "team": ["village", "wolves"]}
        word = self._chance.choice(words.get(ability.names, [""]))
        return " ".join([f"!{ability.verb}", *map(self._story.holder, targets), word]).strip()

    def _move(self, player: Player, what: str, targets: tuple[str, ...], phase: Phase) -> Move:
        story = self._story
        move = Move(story.seat(player.name), what, targets, phase)
        story.moves.append(move)
        return move

    async def _day(self, phase: Phase) -> None:
        story, chance = self._story, self._chance
        voters, wolves = self._living_players(), sorted(self._wolves() & self._living())
        if not voters:
            return
        is_shrewd = wolves and chance.random() < 0.5
        suspect = chance.choice(wolves if is_shrewd else sorted(self._living()))
        if not wolves and "day_began.peace" in story.keys_heard:
            suspect = "peace"
        await self._talk(chance.choice(voters), phase)
        for player in voters:
            self._use_by_day(player)
        chance.shuffle(voters)
        votes, is_sealed = dict[Player, Move](), story.ruleset.rules.votes == "sealed"

        def vote(players: Sequence[Player]) -> None:
            for player in players:
                if player not in votes:
                    votes[player] = self._move(player, "vote", (suspect,), phase)
                if not votes[player].acknowledged_at or is_sealed:  # a tie there asks for more
                    verb = chance.choice(["vote", "v", "lynch"])
                    player.say(
                        BOT if is_sealed else self._channel, f"!{verb} {story.holder(suspect)}"
                    )

        # Too few to convict go first: a vote is acknowledged only while the day goes on.
        if story.phase == phase and (early := voters[: (len(self._living()) - 1) // 2]):
            vote(early)
            await until(lambda: story.phase != phase or votes[early[0]].acknowledged_at, RETRY)
        await asyncio.sleep(chance.uniform(0, 0.2))
        await insist(lambda: vote(self._living_players()), lambda: story.phase != phase)

    async def _talk(self, player: Player, phase: Phase) -> None:
        story, chance = self._story, self._chance
        computers = sorted(filter(is_computer, map(story.holder, self._living())))
        if computers and chance.random() < 0.5:
            self._findings.abuse["lines to computers by day"] += 1
            player.say(self._channel, chance.choice(TALK).format(computer=chance.choice(computers)))
            await until(lambda: story.phase != phase, WAIT_FOR_ANSWER * (chance.random() < 0.5))

    def _use_by_day(self, player: Player) -> None:
        for power, ability in self._powers(player).items():
            if {"day", "any"} & set(ability.when) and self._chance.random() < 0.6:
                targets = self._aim(player, power, ability)
                if None not in targets:
                    player.say(BOT, self._order(ability, targets))

    def _powers(self, player: Player) -> dict[str, Ability]:
        book, card = self._story.ruleset.book, player.knows(self._story).card
        powers = {
            f"{role}.{each.verb}": each for role in sorted(card) for each in book[role].chosen
        }
        shared = [
            each
            for role in card
            for each in book.shared.get(book[role].team, ())
            if book[role].pack or each is not book.pack_kill
        ]
        return powers | {_named(each): each.ability for each in reversed(shared)}

    def _living(self) -> set[str]:
        """Until the first day, the seats are known only by who has joined or got a card."""
        story = self._story
        if story.days:
            return next(iter(story.days.values())) - story.deaths
        joined = {move.seat for move in story.moves if move.what == "join" and move.acknowledged_at}
        dealt = {story.seat(each.name) for each in self._players if each.knows(story).card}
        return ((joined - story.left_lobby) | dealt | story.computers) - story.deaths

    def _living_players(self) -> list[Player]:
        holders = set(map(self._story.holder, self._living()))
        return [player for player in self._players if player.name in holders]

    def _wolves(self) -> set[str]:
        story = self._story
        pack = [player for player in self._players if player.is_wolf(story)]
        return {story.seat(n) for wolf in pack for n in (wolf.name, *wolf.knows(story).packmates)}
