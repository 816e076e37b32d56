"""Whether a long history slows the bot's start, `!stats` or `!top`, and the time of an import."""

import os
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Bot, Ngircd, bot_config
from tests.network.party import BOT, CHANNEL, ask, nicks
from tests.network.phrases import says
from tests.support.command_line import wolfbot
from tests.support.lykos import Lykos, in_days
from wolfbot.engine import game as engine
from wolfbot.files.catalogue import Catalogue
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.store.archive import Entry
from wolfbot.store.store import Store
from wolfbot.table.archiving import file_game
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Entrant, Game

SIZES = ((10, 0), (10_000, 0), (10, 100_000))  # games played here, and imported
IMPORTED_PEOPLE = 5000
RUNS = 5
DISTINCT_GAMES = 10
PLAYERS = 9
REGULARS = nicks(50)


class RecordedPlayout(Playout):
    def __init__(self, ruleset, seed: int) -> None:
        super().__init__(ruleset, PLAYERS, seed, Sides())
        self.entries = [Entry(self.state.turn, None, list(self.events))]
        self.finish()

    def apply(self, move):
        state, events = engine.step(self.state, move)
        self.entries.append(Entry(state.turn, move, events))
        return super().apply(move)


def fill(database: Path, games: int) -> None:
    ruleset = Catalogue().rulesets["pure"]
    played = [RecordedPlayout(ruleset, seed) for seed in range(DISTINCT_GAMES)]
    with closing(Store(database)) as store, store.transaction():
        for index in range(games):
            playout = played[index % DISTINCT_GAMES]
            names = [REGULARS[(index + seat) % len(REGULARS)] for seat in range(PLAYERS)]
            number = store.archive.open_game(CHANNEL, ruleset, PLAYERS)
            for position, entry in enumerate(playout.entries):
                store.archive.add_entry(number, position, entry)
            entrants = [Entrant(store.archive.people.enrol(name, None), name) for name in names]
            chairs = [Chair(e.name, Person(e.name, e.name), entrant=e) for e in entrants]
            file_game(Game(number, playout.state, chairs, "default"), store.archive)


def import_games(folder: Path, games: int) -> float:
    """Returns the seconds of CPU time that it took."""
    lykos, rng = Lykos(folder / "data.sqlite3"), Random(1)
    roles = ["wolf", "wolf", "seer", "harlot", "shaman+gunner", *["villager"] * (PLAYERS - 5)]
    lykos.db.execute("BEGIN")
    for index in range(games):
        wolves_win = rng.random() < 0.5
        people = rng.sample(range(IMPORTED_PEOPLE), PLAYERS)
        seats = {
            f"account{person}": role + "*" * (wolves_win == (role == "wolf"))
            for person, role in zip(people, roles, strict=True)
        }
        lykos.game("Wolfteam" if wolves_win else "Village", seats, in_days((index - games) / 100))
    lykos.db.execute("COMMIT")
    config = folder / "import.toml"
    config.write_text(f'[[channels]]\nname = "{CHANNEL}"\n')
    began = _childrens_cpu()
    wolfbot("import", "lykos", lykos.path, "--config", config).check_returncode()
    return _childrens_cpu() - began


def _childrens_cpu() -> float:
    return os.times().children_user + os.times().children_system


def measure(folder: Path) -> list[float]:
    """Seconds from the process's start until it is in the channel, for `stats`, and for `top`."""
    with Ngircd() as server:
        regular = server.client(REGULARS[PLAYERS - 1])
        regular.join(CHANNEL)
        began = time.monotonic()
        with Bot(bot_config(server), folder):
            seconds = [regular.wait_for(rf"^:{BOT}!\S+ JOIN ").time - began]
            ask(regular, "status", says("status.idle"))
            for command, answer in ("stats", "stats.player"), ("top", "top.all"):
                asked = time.monotonic()
                seconds.append(ask(regular, command, says(answer)).time - asked)
            return seconds


def main() -> None:
    print(f"Finished games of {PLAYERS} in the database; medians of {RUNS} starts")
    print("   games  imported  import CPU  file (MB)  start-up (s)  !stats (ms)  !top (ms)")
    for games, imported in SIZES:
        with TemporaryDirectory() as name:
            folder = Path(name)
            fill(folder / "wolfbot.db", games)
            took = import_games(folder, imported) if imported else 0
            runs = [measure(folder) for _ in range(RUNS)]
            start, stats, top = map(median, zip(*runs, strict=True))
            size = (folder / "wolfbot.db").stat().st_size / 2**20
            print(
                f"{games:8}{imported:10}{took:12.0f}{size:11.1f}{start:14.2f}"
                f"{1000 * stats:13.1f}{1000 * top:11.1f}"
            )
