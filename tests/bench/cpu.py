"""The CPU time of other processes, which other work on the machine hardly changes."""

import resource
import subprocess
import sys
import time
from pathlib import Path

from tests.harness.bot import environment


def cpu_seconds(pid: int) -> float:
    """So far, to the nanosecond. This is how Linux numbers the clock of another process."""
    return time.clock_gettime(~pid << 3 | 2)


def cpu_of(folder: Path, *arguments) -> float:
    """Of a whole subcommand, with its workers."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "wolfbot", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=environment(), capture_output=True)
    assert done.returncode == 0, done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
