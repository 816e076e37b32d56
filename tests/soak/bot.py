"""The bot under test, with or without a plant."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tests.harness import Bot
from tests.harness.process import Process

DATABASE = "wolfbot.db"


class SoakedBot(Bot):
    def __init__(self, plant: str, config: dict, folder: Path, files: Mapping[str, str]) -> None:
        self._module = ["tests.soak.plants", plant] if plant else ["wolfbot"]
        super().__init__(config, folder, files=files)
        self.database = self.folder / DATABASE

    def write_site(self) -> Path:
        site = self.folder / "site"
        subprocess.run(self._command("site", site), env=self._env, check=True, capture_output=True)
        return site

    def _spawn(self) -> Process:
        return Process(self._command("run"), self.log_file, env=self._env)

    def _command(self, *words: str | Path) -> list[str | Path]:
        return [sys.executable, "-m", *self._module, *words, "--config", self.config_file]
