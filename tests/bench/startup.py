"""What shipping many rulesets costs: start-up, idle memory and `check` of one ruleset.

With WOLFBOT_BASELINE set to another release's `wolfbot`, the two take turns in one run.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Ngircd
from tests.harness.bot import bot_config, environment, to_toml

from .cpu import cpu_of, cpu_seconds

RUNS = 7
CHANNEL = "#werewolf"
SETTLING = 1.5  # seconds


def main() -> None:
    own = environment()
    programs = {"this": ([sys.executable, "-m", "wolfbot"], own)}
    if baseline := os.environ.get("WOLFBOT_BASELINE"):
        programs["baseline"] = [baseline], {k: v for k, v in own.items() if k != "PYTHONPATH"}
    figures: dict[str, dict[str, list[float]]] = {}
    with Ngircd() as server:
        watcher = server.client("watcher")
        watcher.join(CHANNEL)
        for run in range(RUNS + 1):  # the first compiles
            for name, (command, env) in programs.items():
                taken = {
                    "check classic (CPU s)": cpu_of(
                        Path(), "check", "classic", program=command, env=env
                    )
                }
                for label, channel in {"": {}, ", lykos's rotation": {"rotation": "lykos"}}.items():
                    if name == "this" or not channel:
                        config = bot_config(server, channel)
                        cpu, memory = _start(command, env, config, watcher)
                        taken |= {f"start-up{label} (CPU s)": cpu, f"idle{label} (MB)": memory}
                for what, figure in taken.items() if run else ():
                    figures.setdefault(what, {}).setdefault(name, []).append(figure)
    print(f"Medians of {RUNS} runs")
    for what, taken in figures.items():
        print(f"{what:36}", *(f"{name} {median(each):6.2f}" for name, each in taken.items()))


def _start(command, env, config, watcher) -> tuple[float, float]:
    """The CPU time and the memory of a bot that has joined its channel."""
    mark = watcher.mark()
    with TemporaryDirectory() as folder:
        Path(folder, "bot.toml").write_text(to_toml(config))
        arguments = [*command, "run", "--config", "bot.toml"]
        with subprocess.Popen(arguments, env=env, cwd=folder, stderr=subprocess.DEVNULL) as bot:
            try:
                watcher.wait_for(":wolfbot!.* JOIN", since=mark)
                time.sleep(SETTLING)
                cpu = cpu_seconds(bot.pid)
                pages = Path(f"/proc/{bot.pid}/statm").read_text().split()[1]
            finally:
                bot.terminate()
        watcher.wait_for(":wolfbot!.* QUIT", since=mark)
    return cpu, int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6
