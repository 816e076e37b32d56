"""`make mutate`: how many small faults, planted one at a time, do the quick tests catch?"""

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.mutation.forked import OPTIONS
from tests.mutation.reach import PARTS
from tests.mutation.run import Run

# None of these needs a server. The other such tests are about other parts, and slow to measure.
QUICK = [f"tests/{name}" for name in ("engine", "table", "irc", "reading", "records", "files")]
COPIED = ("wolfbot", "rulesets", "tests", "docs", "README.md", "pyproject.toml")

parser = ArgumentParser(prog="python -m tests.mutation", description=__doc__)
add = parser.add_argument
add("places", nargs="*", type=Path, default=PARTS, help="files or folders, each with a sample")
add("--sample", type=int, default=200, help="mutants for each place")
add("--seed", type=int, default=1)
add("--seconds", type=float, default=15, help="a mutant survives once its tests have cost this")
add("--tests", nargs="+", default=QUICK, help="in place of the usual ones")
add("--afresh", action="store_true", help="import everything again for every mutant")
add("--verbose", action="store_true", help="list the caught mutants too")
add("--scratch", type=Path, help="a folder that keeps the coverage for the next run")
options = parser.parse_args()
for place in options.places:
    if not place.exists() or not any(place.is_relative_to(part) for part in PARTS):
        parser.error(f"{place} is not a file or folder in {', '.join(map(str, PARTS))}")

if "WOLFBOT_IN_COPY" in os.environ:
    sys.exit(pytest.main([*OPTIONS, *options.tests], [Run(options)]))

# In a copy, so that work on the project can go on meanwhile.
with TemporaryDirectory() as temporary:
    copy = (options.scratch or Path(temporary)) / "wolfbot-mutation"
    copy.mkdir(parents=True, exist_ok=True)
    for name in COPIED:
        if Path(name).is_dir():
            shutil.rmtree(copy / name, ignore_errors=True)
            shutil.copytree(name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(name, copy)
    environment = {"WOLFBOT_IN_COPY": "1", "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "tests.mutation", *sys.argv[1:]]
    sys.exit(subprocess.call(command, cwd=copy, env=os.environ | environment))
