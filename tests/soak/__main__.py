"""Runs the soak, and prints what it found."""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.soak.mix import soak_on_all, soak_on_one, stop_cleanly
from tests.soak.observer.run import OBSERVED
from tests.soak.plan import Plan
from tests.soak.plants import PLANTS
from tests.soak.rulesets import KINDS
from tests.soak.run import SERVERS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--games", type=int)
    parser.add_argument("--channels", type=int)
    parser.add_argument("--server", choices=[*SERVERS, OBSERVED], help="one kind, and not a mix")
    parser.add_argument("--rulesets", nargs="+", choices=KINDS, metavar="NAME")
    parser.add_argument("--patience", type=int, help="seconds of the bot's time for one phase")
    parser.add_argument("--plant", choices=PLANTS, help="give the bot a fault, to see it found")
    given = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    stop_cleanly()

    plan, began = Plan(**{"server": "all"} | given), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="wolfbot-soak-"))
    print(f"{plan}\nin {folder}, which is kept unless all is well", flush=True)
    findings = (soak_on_all if plan.server == "all" else soak_on_one)(plan, folder)
    print(f"{findings}\n{'FAILED' if findings.faults else 'passed'}", end=" ")
    print(f"in {time.monotonic() - began:.0f} s")
    if not findings.faults:
        shutil.rmtree(folder)
    return 1 if findings.faults else 0


if __name__ == "__main__":
    sys.exit(main())
