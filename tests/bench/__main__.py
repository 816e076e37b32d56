"""The benchmarks: all of them, or the one named."""

import argparse

from . import browsers, capacity, computers, features, netsplit, reading, speed, startup

# Each with its smallest size.
PARTS = {
    "speed": (speed.main, {"runs": 1}),
    "startup": (startup.main, {"runs": 1}),
    "capacity": (capacity.main, {"seconds": 120, "games": {"InspIRCd": (2,)}}),
    "browsers": (browsers.main, {"minutes": 1, "tables": 3}),
    "netsplit": (netsplit.main, {"bystanders": 100}),
    "features": (features.main, {"scales": (1,)}),
    "reading": (reading.main, {}),
    "computers": (computers.main, {"games": 2}),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("--small", action="store_true", help="only to see that it runs")
    args = parser.parse_args()
    for name, (measure, smallest) in PARTS.items():
        if args.part in (None, name):
            measure(**smallest if args.small else {})
            print()
