"""Whether a long history slows the bot's start, or `!stats`."""

import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Bot, Ngircd, bot_config
from tests.network.party import BOT, CHANNEL, ask, nicks
from tests.network.phrases import says
from wolfbot.engine import game as engine
from wolfbot.files.catalogue import Catalogue
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.store.archive import Entry
from wolfbot.store.store import Store
from wolfbot.table.filing import file_game
from wolfbot.table.person import Person
from wolfbot.table.records import Chair, Game

SIZES = (10, 10_000)
RUNS = 5
DISTINCT_GAMES = 10
PLAYERS = 9
REGULARS = nicks(50)


class RecordedPlayout(Playout):
    def __init__(self, ruleset, seed: int) -> None:
        super().__init__(ruleset, PLAYERS, seed, Sides())
        self.entries = [Entry(self.state.turn, None, list(self.events))]
        self.finish()

    def apply(self, move) -> None:
        state, events = engine.step(self.state, move)
        self.entries.append(Entry(state.turn, move, events))
        super().apply(move)


def fill(database: Path, games: int) -> None:
    ruleset = Catalogue().rulesets["pure"]
    played = [RecordedPlayout(ruleset, seed) for seed in range(DISTINCT_GAMES)]
    with closing(Store(database)) as store, store.transaction():
        for index in range(games):
            playout = played[index % DISTINCT_GAMES]
            names = [REGULARS[(index + seat) % len(REGULARS)] for seat in range(PLAYERS)]
            number = store.archive.open_game(CHANNEL, ruleset.name, PLAYERS)
            for position, entry in enumerate(playout.entries):
                store.archive.add_entry(number, position, entry)
            chairs = [Chair(name, Person(name, name)) for name in names]
            file_game(Game(number, playout.state, chairs, "default"), store.archive)


def measure(folder: Path) -> tuple[float, float]:
    """Seconds from the process's start until it is in the channel, and for one `stats`."""
    with Ngircd() as server:
        regular = server.client(REGULARS[PLAYERS - 1])
        regular.join(CHANNEL)
        began = time.monotonic()
        with Bot(bot_config(server), folder):
            joined = regular.wait_for(rf"^:{BOT}!\S+ JOIN ")
            ask(regular, "status", says("status.idle"))
            asked = time.monotonic()
            return joined.time - began, ask(regular, "stats", says("stats.player")).time - asked


def main() -> None:
    print(f"Finished games of {PLAYERS} in the database; medians of {RUNS} starts")
    print(f"{'games':>8}{'file (MB)':>12}{'start-up (s)':>14}{'!stats (ms)':>13}")
    for games in SIZES:
        with TemporaryDirectory() as name:
            database = Path(name) / "wolfbot.db"
            fill(database, games)
            start, stats = map(
                median, zip(*(measure(Path(name)) for _ in range(RUNS)), strict=True)
            )
            size = database.stat().st_size / 2**20
            print(f"{games:8}{size:12.1f}{start:14.2f}{1000 * stats:13.1f}")
