import os
import subprocess
import sys


def wolfbot(*arguments, typed="", cwd=None, **env):
    return subprocess.run(
        [sys.executable, "-m", "wolfbot", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | env,
        timeout=100,
    )
