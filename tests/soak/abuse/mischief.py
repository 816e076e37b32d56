"""What one table's people do besides playing, and what its operator does to the bot."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence

from tests.soak.findings import Findings
from tests.soak.players.client import BOT
from tests.soak.players.page import Page
from tests.soak.players.player import Player
from tests.soak.players.watcher import Member, Watcher
from tests.soak.pulse import Pulse
from tests.soak.story import Stories
from tests.soak.waiting import until

MEAN_GAP = 0.3
MOST_IN_A_PHASE = 5  # or a slow machine would get more of it in each game, and be slower still
GRACE = 1.5
# No bot can call back a line that it wrote before it could read that the nick was given up.
THIEF_WAITS = 0.3
TO_RECOGNISE = 10  # beats

TYPOS = ("!vtoe {}", "!vote zzz", "!vote", "!jion", "!hlep", "!se {}", "!kil", "!", "!see zzz")
QUESTIONS = ("!role", "!status", "!votes", "!time", "!roles", "!stats", "!last", "!claim seer")
ADMINS_ONLY = ("!stop", "!skip", "!remove {}", "!ban {}")
JUNK_STARTS = (b"", b"!", b"!vote ", b"!kill ", b"!claim ", b"!help ", b"\x01", b"\x01ACTION ")
JUNK_ENDS = (b"", b"\x10rQUIT :x", b"\x03", b"\xe2\x80", b"\x01", b" {target} %s")
JUNK_BYTES = bytes(byte for byte in range(1, 256) if byte not in b"\r\n")


class Mischief:
    def __init__(
        self,
        players: Sequence[Player],
        thief: Player,
        watcher: Watcher,
        stories: Stories,
        findings: Findings,
        chance: random.Random,
        screen: Page,
        pulse: Pulse,
    ) -> None:
        self.host: Player | None = None  # keeps the lobby open, so stays put while there is one
        self._players, self._thief, self._watcher = players, thief, watcher
        self._stories, self._abuse, self._chance = stories, findings.abuse, chance
        self._channel, self._screen, self._pulse = watcher.channel, screen, pulse

    async def run(self) -> None:
        weights = {
            self._chat: 40,
            self._mistype: 12,
            self._ask: 10,
            self._junk: 12,
            self._rename: 8,
            self._part: 3,
            self._quit: 4,
            self._leave: 1,
            self._swap: 7,
            self._spectate: 3,
            self._queue: 1.5,
            self._play_the_admin: 3,
            self._deop_bot: 0.7,
            self._kick_bot: 0.4,
        }
        async with asyncio.TaskGroup() as antics:
            async for _ in self._moments():
                player = self._chance.choice(self._players)
                (antic,) = self._chance.choices(list(weights), list(weights.values()))
                is_hosting = player is self.host and self._stories.current.phase.name == "lobby"
                if not player.is_busy and not is_hosting:
                    player.is_busy = True
                    task = antics.create_task(antic(player))
                    task.add_done_callback(lambda _, p=player: setattr(p, "is_busy", False))

    async def _moments(self) -> AsyncIterator[None]:
        while True:
            phase = self._stories.current.phase
            for _ in range(MOST_IN_A_PHASE):
                await asyncio.sleep(self._chance.expovariate(1 / MEAN_GAP))
                yield
            await until(lambda phase=phase: self._stories.current.phase is not phase)

    def _anywhere(self, player: Player) -> str:
        return self._chance.choice([BOT, self._channel, *player.rooms])

    async def _chat(self, _: Player) -> None:
        story = self._stories.current
        talkers = [
            each
            for each in self._players
            if story.seat(each.name) in story.deaths
            or each.name in story.spectators
            or each.is_wolf(story)
        ]
        if talkers and (phase := self._screen.phase):
            self._abuse["chat lines"] += 1
            talker = self._chance.choice(talkers)
            talker.say(self._chance.choice([BOT, *talker.rooms]), "psst, {}/{}".format(*phase))

    async def _mistype(self, player: Player) -> None:
        self._abuse["typos"] += 1
        player.say(self._anywhere(player), self._chance.choice(TYPOS).format(player.nick))

    async def _ask(self, player: Player) -> None:
        self._abuse["questions"] += 1
        question = self._chance.choice(QUESTIONS)
        # These retell events, which in the channel would read like news.
        player.say(BOT if question in ("!last", "!roles") else self._anywhere(player), question)

    async def _junk(self, player: Player) -> None:
        self._abuse["junk lines"] += 1
        chance = self._chance
        noise = bytes(chance.choices(JUNK_BYTES, k=chance.choice([3, 40, 420])))
        # The first byte keeps it from being a move by chance.
        text = chance.choice(JUNK_STARTS) + b"\xff" + noise + chance.choice(JUNK_ENDS)
        player.send(f"PRIVMSG {self._anywhere(player)} :".encode() + text)

    async def _leave(self, player: Player) -> None:
        if self._is_in_play():
            self._abuse["!leave"] += 1
            player.say(BOT, "!leave")

    def _outsider(self, player: Player) -> Player:
        """Mostly someone with no card, and else anyone, who should then be refused."""
        story = self._stories.current
        outsiders = [each for each in self._players if not each.knows(story).card] or [player]
        return self._chance.choice(outsiders if self._chance.random() < 0.75 else self._players)

    def _is_in_play(self) -> bool:
        return self._stories.current.phase.name in ("day", "night")

    async def _swap(self, player: Player) -> None:
        if self._is_in_play():
            self._abuse["!swap"] += 1
            story = self._stories.current
            insiders = [p for p in self._players if p.name in {*story.deaths, *story.spectators}]
            is_cheating = insiders and self._chance.random() < 0.5
            nick = (self._chance.choice(insiders) if is_cheating else self._outsider(player)).nick
            player.say(BOT, f"!swap {self._chance.choice([nick, nick, nick, 'computer', ''])}")

    async def _spectate(self, player: Player) -> None:
        if self._is_in_play():
            self._abuse["!spectate"] += 1
            spectator = self._outsider(player)
            self._stories.current.would_watch.add(spectator.name)
            spectator.say(BOT, "!spectate")

    async def _queue(self, player: Player) -> None:
        if self._is_in_play():
            self._outsider(player).say(BOT, "!join")

    async def _play_the_admin(self, player: Player) -> None:
        self._abuse["admin commands from others"] += 1
        text = self._chance.choice(ADMINS_ONLY).format(self._chance.choice(self._players).nick)
        player.say(self._anywhere(player), text)

    async def _rename(self, player: Player) -> None:
        old = player.nick
        self._abuse["renames"] += 1
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._change_nick(player))
            await until(lambda: player.nick != old)
            if self._chance.random() < 0.3:
                await self._steal(player, old)

    async def _change_nick(self, player: Player) -> None:
        """If the bot does not see it, it may have to ask him for his code, which takes a while."""
        watcher, old, codes = self._watcher, player.nick, player.codes_given

        def pair() -> list[Member | None]:
            return [watcher.members.get(nick) for nick in (watcher.bot_nick, player.nick)]

        def is_settled() -> bool:
            return player.name in watcher.voiced() or player.codes_given > codes

        before, player.is_in_doubt = pair(), not player.access.has_account
        player.rename()
        await until(lambda: player.nick != old)
        if player.is_in_doubt and not (
            all(before) and await watcher.round_trip() and pair() == before
        ):
            self._abuse["renames that the bot may not have seen"] += 1
            before = None
            while pair() != before:  # its time begins anew if either has left
                await until(lambda: watcher.bot_is_op and all(pair()))
                before = pair()
                for _ in range(2):  # until then his voice may be left over from before
                    while pair() == before and not await watcher.round_trip():
                        pass
                await self._pulse.until(is_settled, TO_RECOGNISE)
            player.known_since = time.monotonic()
        player.is_in_doubt = False

    async def _part(self, player: Player) -> None:
        self._abuse["parts"] += 1
        player.send(f"PART {self._channel}")
        await self._stay_away()
        player.send(f"JOIN {self._channel}")

    async def _quit(self, player: Player) -> None:
        self._abuse["quits"] += 1
        await player.quit(politely=self._chance.random() < 0.5)
        await until(lambda: player.name not in self._watcher.present())

        async def come_back() -> None:
            await self._stay_away()
            await player.arrive(player.nick)
            # A new connection that is first seen under a new nick can only be known by its code.
            await until(lambda: self._watcher.bot_is_op)

        await asyncio.gather(self._steal(player, player.nick), come_back())

    async def _stay_away(self) -> None:
        """Now and then for too long."""
        await asyncio.sleep(self._chance.uniform(0, 1.3 * GRACE))

    async def _steal(self, owner: Player, nick: str) -> None:
        thief = self._thief
        # One nick on both sides of a split costs both their names, by which the story goes.
        if thief.is_busy or owner.access.is_far:
            return
        thief.is_busy = True
        # On a crowded machine the bot can be further behind than any real one.
        await asyncio.gather(asyncio.sleep(THIEF_WAITS), self._let_bot_catch_up())
        thief.send(f"NICK {nick}")
        thief.send(f"{self._chance.choice(['JOIN', 'JOIN', 'PART'])} {self._channel}")
        if await until(lambda: thief.nick == nick, 1):
            self._abuse["nicks stolen"] += 1
            for text in ("!role", "psst", f"!kill {self._chance.choice(self._players).name}"):
                thief.say(BOT, text)
            await self._stay_away()
        thief.send(f"NICK {thief.name}")
        thief.is_busy = False

    async def _let_bot_catch_up(self) -> None:
        if self._watcher.bot_nick:
            await self._watcher.round_trip()

    async def _deop_bot(self, _: Player) -> None:
        watcher = self._watcher
        if watcher.bot_is_op and not watcher.withholds_op:
            self._abuse["bot de-opped"] += 1
            watcher.withholds_op = True
            watcher.send(f"MODE {self._channel} -o {watcher.bot_nick}")
            await asyncio.sleep(self._chance.choice([0, 0.1, 0.5, 1, 3]))
            watcher.withholds_op = False
            watcher.op_bot()

    async def _kick_bot(self, _: Player) -> None:
        if nick := self._watcher.bot_nick:
            self._abuse["bot kicked"] += 1
            self._watcher.send(f"KICK {self._channel} {nick} :out")
