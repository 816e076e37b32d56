"""The bot under test, with or without a plant."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tests.harness import Bot
from tests.harness.process import Process
from tests.soak.launcher import HOLDS
from tests.soak.waiting import until

DATABASE = "wolfbot.db"


class SoakedBot(Bot):
    def __init__(self, plant: str, config: dict, folder: Path, files: Mapping[str, str]) -> None:
        self._launcher = [sys.executable, "-m", "tests.soak.launcher", plant]
        super().__init__(config, folder, files=files)
        self.database = self.folder / DATABASE

    async def held_mb(self) -> float:
        """Outside the caches that have a limit."""
        before = self.log.count(HOLDS)
        os.kill(self.pid, signal.SIGUSR1)
        await until(lambda: self.log.count(HOLDS) > before)
        return float(self.log.rpartition(HOLDS)[2].split()[0])

    def write_site(self) -> Path:
        site = self.folder / "site"
        subprocess.run(self._command("site", site), env=self._env, check=True, capture_output=True)
        return site

    def _spawn(self) -> Process:
        return Process(self._command("run"), self.log_file, env=self._env)

    def _command(self, *words: str | Path) -> list[str | Path]:
        return [*self._launcher, *words, "--config", self.config_file]
