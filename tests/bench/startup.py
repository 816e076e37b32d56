"""What shipping many rulesets costs: start-up, idle memory and `check` of one ruleset."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client, Ngircd, bot_config
from tests.network.party import BOT, CHANNEL

from .cpu import cpu_of, cpu_seconds

SETTLING = 1.5  # seconds


def main(runs: int = 7) -> None:
    with Ngircd() as server:
        watcher = server.client("watcher")
        watcher.join(CHANNEL)
        _, *taken = [_run(server, watcher) for _ in range(runs + 1)]  # the first compiles
    print(f"Medians of {runs} runs")
    for what in taken[0]:
        print(f"{what:36}{median(each[what] for each in taken):6.2f}")


def _run(server: Ngircd, watcher: Client) -> dict[str, float]:
    figures = {"check classic (CPU s)": cpu_of(Path(), "check", "classic")}
    for label, channel in {"": {}, ", lykos's rotation": {"rotation": "lykos"}}.items():
        mark = watcher.mark()
        with TemporaryDirectory() as folder, Bot(bot_config(server, channel), Path(folder)) as bot:
            watcher.wait_for(rf"^:{BOT}!\S+ JOIN ", since=mark, timeout=60)
            time.sleep(SETTLING)
            figures[f"start-up{label} (CPU s)"] = cpu_seconds(bot.pid)
            figures[f"idle{label} (MB)"] = bot.rss_mb()
        watcher.wait_for(rf"^:{BOT}!\S+ QUIT ", since=mark)
    return figures
