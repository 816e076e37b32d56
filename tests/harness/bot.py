"""The real `wolfbot run` process, seen only from outside."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, Self

from .forked import Forked
from .process import Process
from .programs import CHECKOUT


class Address(Protocol):
    host: str
    port: int


def bot_config(address: Address, *channels: str | dict[str, Any], **tables: Any) -> dict[str, Any]:
    """A config for a server or proxy; `server={...}` and `bot={...}` add to the defaults."""
    named = [{"name": channel} if isinstance(channel, str) else channel for channel in channels]
    server = {"host": address.host, "port": address.port, "tls": False, "nick": "wolfbot"}
    return {
        **tables,
        "server": server | tables.get("server", {}),
        "bot": {"database": "wolfbot.db"} | tables.get("bot", {}),
        "channels": [{"name": "#werewolf", "lobby_wait": 0} | channel for channel in named or [{}]],
    }


def environment() -> dict[str, str | Path]:
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("WOLFBOT_")}
    return inherited | {
        "PYTHONPATH": CHECKOUT,
        "PYTHONUNBUFFERED": "1",
        # Compiling would be a large part of every start.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": CHECKOUT / ".pytest_cache" / "bytecode",
    }


def to_toml(config: Mapping[str, Any]) -> str:
    lines = []
    for name, content in config.items():
        is_array = isinstance(content, list)
        for table in content if is_array else [content]:
            lines += [f"[[{name}]]" if is_array else f"[{name}]", *_toml_pairs(table), ""]
    return "\n".join(lines)


def _toml_pairs(table: Mapping[str, Any]) -> list[str]:
    return [f"{key} = {_toml_value(value)}" for key, value in table.items()]


def _toml_value(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(_toml_pairs(value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=os.fspath)


class Bot:
    """Starts when made. `files` are written beside the config, by relative path.

    One that `is_forked` starts much sooner, but its memory is shared, and it reads none of
    Python's own variables in `env`.
    """

    def __init__(
        self,
        config: Mapping[str, Any],
        folder: Path,
        *,
        files: Mapping[str, str] | None = None,
        arguments: Sequence[str] = (),
        env: Mapping[str, str | Path] | None = None,
        is_forked: bool = False,
    ) -> None:
        self.folder = folder.absolute()
        self.config_file = self.folder / "bot.toml"
        self.log_file = self.folder / "bot.log"
        self._arguments, self._is_forked = arguments, is_forked
        self._env = {**environment(), **(env or {})}
        self.write_config(config)
        for name, text in (files or {}).items():
            self.write_file(name, text)
        self._process = self._spawn()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill9()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def exit_status(self) -> int | None:
        return self._process.exit_status

    @property
    def log(self) -> str:
        """Standard output and error, of every start so far."""
        return self.log_file.read_text(errors="replace")

    def write_config(self, config: Mapping[str, Any]) -> None:
        self.write_file(self.config_file.name, to_toml(config))

    def write_file(self, name: str, text: str) -> None:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def start(self) -> None:
        """Starts it again, on the same config and database."""
        assert self.exit_status is not None, "the bot is still running"
        self._process = self._spawn()

    def kill9(self) -> None:
        self._process.kill()

    def terminate(self) -> int:
        return self._process.terminate()

    def wait_exit(self) -> int:
        return self._process.wait_exit()

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        self._process.wait_until(condition, what)

    def wait_log(self, pattern: str) -> None:
        self._process.wait_until(lambda: re.search(pattern, self.log), f"logging {pattern!r}")

    def rss_mb(self) -> float:
        """Resident memory, in units of 2**20 bytes."""
        if sys.platform == "linux":
            status = Path(f"/proc/{self.pid}/status").read_text()
            return int(status.partition("VmRSS:")[2].split()[0]) / 1024
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024

    def _spawn(self) -> Process:
        command = ["wolfbot", "run", "--config", self.config_file, *self._arguments]
        if self._is_forked:
            return Forked(command, self.log_file, env=self._env)
        return Process([sys.executable, "-m", *command], self.log_file, env=self._env)
