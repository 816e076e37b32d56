"""The CPU time of every chat command, at a table that goes through a whole game."""

import gc
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

from tests.network.party import CHANNEL
from tests.support.club import ADMIN, Club
from tests.support.random_play import random_move
from wolfbot.commands import COMMANDS
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow

ARGUMENTS = ("", "{name}", "seer", "shaman", "mudkip", "lykos-random", "12", "month", "xyzzy " * 60)
# These would end or change the game, and so are typed only where the story below needs them.
DECISIVE = {"start", "fill", "again", "leave", "stop", "skip", "remove", "ban", "swap", "shutdown"}
DECISIVE |= {"reload", "fgame", "ruleset", "set", "join", "warn"}
TICKS = 120
TALK = ("I think {name} is a wolf", "I am the seer and {name} is clear", "who should we vote for?")


class Evening(Club):
    def __init__(self, folder: Path, names: list[str]) -> None:
        config, store = load_config(folder / "bot.toml"), Store()
        with closing(sqlite3.connect(folder / "wolfbot.db")) as db:
            db.backup(store._db)
        super().__init__([CHANNEL], store, Catalogue(config), ruleset=config.channels[0].ruleset)
        self.table.narrator.theme.for_ruleset(self.table.current_ruleset())  # as a bot's start does
        self.names, self.rng, self.worst = names, Random(1), defaultdict(float)

    def timed(self, label: str, work, *arguments) -> None:
        began = time.process_time()
        work(*arguments)
        self.worst[label] = max(self.worst[label], time.process_time() - began)

    def type(self, text: str, name: str = "") -> None:
        present = self.alive if self.table.game else self.names
        line = text.format(name=self.rng.choice(present))
        self.timed(text[:30].strip(), self.say, name or self.rng.choice(present), line)

    def type_everything(self) -> None:
        specs = {spec.name: spec for spec in COMMANDS.values() if spec.name not in DECISIVE}
        for name, spec in specs.items():
            for argument in ARGUMENTS:
                self.type(f"!{name} {argument}", ADMIN if spec.group == "admin" else "")
        for line in TALK:
            self.type(line)

    def go_through(self) -> None:
        self.type_everything()
        for line in ("!join", "!ruleset", "!ruleset alpha", "!set day 200", "!fill 8", "!leave"):
            self.type(line, self.names[0])
        self.type("!fgame foolish", ADMIN)
        self.type("!stop", ADMIN)
        self.type(f"!fgame {self.table.settings.ruleset}", ADMIN)
        for name in self.names:
            self.type("!join", name)
        self.type("!start", self.names[0])
        assert len(self.alive) == len(self.names)
        while game := self.table.game:
            self.timed("a tick", self.wait, 0.5)
            self.type("!stats")
            if game.state.turn in (1, 2, 7, 8):
                self.type_everything()
            turn = game.state.turn
            while self.table.game and game.state.turn == turn:
                self.timed("a move", self._move)
        self.type_everything()
        for line in ("!again", "!fill", "!start"):
            self.type(line, self.names[0])
        for _ in range(TICKS):
            self.timed("a tick with computers", self.wait, 0.5)
        for line in ("!swap {name}", "!leave", "!yes"):
            self.type(line, self.names[0])
        for line in ("skip", "warn {name}", "remove {name}", "ban {name}", "stop", "reload"):
            self.type(f"!{line}", ADMIN)
        self.type("!shutdown", ADMIN)

    def _move(self) -> None:
        with self.tables.at(self.table):
            game_flow.play(self.table, self.table.game, random_move(self.state, self.rng))


def slowest(folder: Path, names: list[str]) -> dict[str, float]:
    """The worst seconds of each line. Run it in a new process, so that first uses count."""
    gc.set_threshold(20_000)  # as the command line does
    evening = Evening(folder, names)
    evening.go_through()
    assert {f"!{s.name}" for s in COMMANDS.values()} <= {line.split()[0] for line in evening.worst}
    return dict(sorted(evening.worst.items(), key=lambda each: -each[1]))
