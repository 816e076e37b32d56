"""How long the site takes to build, and to update after one game."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from .history import CHANNEL, PLAYERS, REGULARS, fill

GAMES = 10_000
CONFIG = f'[server]\nhost = "irc.example.org"\n[[channels]]\nname = "{CHANNEL}"\n'


def build(folder: Path) -> tuple[float, float]:
    """Seconds on the clock and of CPU, for the whole command."""
    command = [
        sys.executable,
        "-m",
        "wolfbot",
        "site",
        folder / "www",
        "--config",
        folder / "bot.toml",
    ]
    began, before = time.monotonic(), os.times()
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - began, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    print(f"The site of {GAMES} games of {PLAYERS}, among {len(REGULARS)} people")
    print(f"{'':24}{'clock (s)':>10}{'CPU (s)':>10}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "bot.toml").write_text(CONFIG)
        for label, games in (("first build", GAMES), *[("after one more game", 1)] * 3):
            fill(folder / "wolfbot.db", games)
            print("{:24}{:10.2f}{:10.2f}".format(label, *build(folder)))
        size = sum(path.stat().st_size for path in (folder / "www").rglob("*"))
        print(f"The folder holds {size / 2**20:.0f} MB")
