"""The benchmarks: all of them, or the one named."""

import argparse

from . import browsers, capacity, computers, features, netsplit, reading, speed, startup

PARTS = {
    "speed": speed.main,
    "startup": startup.main,
    "capacity": capacity.main,
    "browsers": browsers.main,
    "netsplit": netsplit.main,
    "features": features.main,
    "reading": reading.main,
    "computers": computers.main,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    chosen = parser.parse_args().part
    for name, measure in PARTS.items():
        if chosen in (None, name):
            measure()
            print()
