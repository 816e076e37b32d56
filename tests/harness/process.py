"""A child process with its output in a file, stopped by its id at exit at the latest."""

import atexit
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

TIMEOUT = 120.0  # of every wait. Only a failure lasts it out, so it allows for a crowded machine


def poll(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, f"waited {TIMEOUT} s for {what}"
        time.sleep(0.02)


class Process:
    def __init__(self, command: Sequence[str | Path], log_file: Path, **options: Any) -> None:
        self._name = Path(command[0]).name
        self._log_file = log_file
        self._child = self._start(command, **options)
        self.pid = self._child.pid
        atexit.register(self.kill)

    @property
    def exit_status(self) -> int | None:
        """None while it runs; minus the signal's number if one ended it."""
        return self._child.poll()

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        atexit.unregister(self.kill)

    def terminate(self) -> int:
        self._child.terminate()
        try:
            return self.wait_exit()
        finally:
            self.kill()

    def wait_exit(self) -> int:
        try:
            return self._child.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            raise self._failure(f"still runs after {TIMEOUT} s") from None

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        def has_come() -> object:
            status = self.exit_status  # read first, so that a process's last words still count
            is_met = condition()
            assert is_met or status is None, f"exited with {status} before {what}"
            return is_met

        try:
            poll(has_come, what)
        except AssertionError as error:
            raise self._failure(str(error)) from None

    def _start(self, command: Sequence[str | Path], **options: Any) -> Any:
        with self._log_file.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return subprocess.Popen(command, cwd=self._log_file.parent, **streams, **options)

    def _failure(self, problem: str) -> AssertionError:
        tail = self._log_file.read_text(errors="replace").splitlines()[-30:]
        return AssertionError("\n".join([f"{self._name}: {problem}. Its log ends:", *tail]))
