"""What a forked bot runs. It is outside the harness, whose import starts a thread."""

import os
import sys

from wolfbot.cli import main


def run(arguments, log_file, env):
    os.chdir(log_file.parent)
    os.environ.clear()
    os.environ.update({key: str(value) for key, value in env.items()})
    with log_file.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    sys.argv = ["wolfbot", *map(str, arguments)]
    sys.exit(main())
