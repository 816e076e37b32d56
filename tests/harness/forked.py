"""Starts the bot by forking a process that has imported it, since importing is most of a start."""

import multiprocessing
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.support import forked_main

from .process import Process

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["wolfbot.cli.run", forked_main.__name__])


class Forked(Process):
    """Its command begins with `wolfbot`."""

    def _start(self, command: Sequence[str | Path], env: Mapping[str, str | Path]) -> "_Child":
        self._log_file.touch()
        child = _forks.Process(target=forked_main.run, args=(command[1:], self._log_file, env))
        child.start()
        return _Child(child)


class _Child:
    """As much of `Popen` as `Process` needs."""

    def __init__(self, child: multiprocessing.Process) -> None:
        self._child, self.pid = child, child.pid
        self.kill, self.terminate = child.kill, child.terminate

    def poll(self) -> int | None:
        return self._child.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._child.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired("wolfbot", timeout)
        return status
