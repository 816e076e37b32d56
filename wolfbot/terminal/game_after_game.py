"""One person's games in the terminal, for as long as he wants another."""

import asyncio
import secrets

from wolfbot.commands import parse
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.stopping import first_to_end
from wolfbot.terminal import console
from wolfbot.terminal.local_game import LocalGame
from wolfbot.terminal.routing import PRIVATELY


class GameAfterGame:
    def __init__(
        self, game: LocalGame, ruleset: Ruleset, players: int, seed: int, role: RoleId | None
    ) -> None:
        self._game, self._ruleset, self._players = game, ruleset, players
        self._seed, self._role = seed, role
        self._is_dealt = asyncio.Event()
        self._deal()

    async def play(self) -> None:
        """Plays until he has had enough or the input ends. Piped input gets one game."""
        await first_to_end(self._keep_time(), self._listen())

    def say_goodbye(self) -> None:
        if self._is_dealt.is_set():
            self._tell_the_seed()

    def _deal(self) -> None:
        self._game.deal(self._ruleset, self._players, self._seed, self._role)
        self._game.hear(f"{PRIVATELY}status")  # no lobby has shown him who is playing
        self._is_dealt.set()

    async def _keep_time(self) -> None:
        table = self._game.table
        while True:
            await self._is_dealt.wait()
            number = table.game_number
            await self._game.play_out()
            self._is_dealt.clear()
            self._game.hear(f"{PRIVATELY}stats")
            console.note(table.narrator.theme, "kept", program=console.program(), game=number)
            self._tell_the_seed()
            if not console.is_interactive():
                return
            console.note(table.narrator.theme, "another")

    async def _listen(self) -> None:
        table = self._game.table
        theme = table.narrator.theme.for_ruleset(self._ruleset)
        async for typed in console.typed_lines(theme, lambda: table.narrator.names):
            if self._is_dealt.is_set():
                self._game.hear(typed)
                continue
            command, role = parse(typed, theme.vocabulary), theme.role_called(typed)
            if role or command.name in ("yes", "again", "start", "join"):
                self._seed, self._role = secrets.randbits(40), role
                self._deal()
            elif command.name in ("no", "leave"):
                return
            elif command.spec and command.spec.group == "any":
                self._game.hear(typed)
            else:
                console.note(table.narrator.theme, "another")

    def _tell_the_seed(self) -> None:
        role = f" --role {self._role}" if self._role else ""
        flags = f"--seed {self._seed}{role}"
        console.note(self._game.table.narrator.theme, "same_again", flags=flags)
