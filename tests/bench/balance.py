"""How often the village wins at each size of the shipped rulesets, and the chart of it.

Results are kept in balance.json, so that one ruleset can be measured again without the others.
"""

import argparse
import json
from pathlib import Path

from tests.computer.chart import draw
from tests.computer.stage import SHIPPED, shipped
from wolfbot.simulation.playout import Sides
from wolfbot.simulation.runner import Runner, Trial, usable_cores

SEED = 3  # the search for rows used others
RESULTS = Path(__file__).with_suffix(".json")
CHART = Path(__file__).parents[2] / "docs" / "balance.svg"


def measure(runner, name, size, games):
    tally = runner.run(Trial(shipped(name), size, Sides(), SEED), games)
    return {"games": games, "village": tally.wins["village"], "wolves": tally.wins["wolves"]}


def save(results):
    ordered = {
        name: {str(n): results[name][str(n)] for n in sorted(map(int, results[name]))}
        for name in SHIPPED
        if name in results
    }
    lines = [f"{json.dumps(name)}: {json.dumps(sizes)}" for name, sizes in ordered.items()]
    RESULTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    CHART.write_text(draw(ordered))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=SHIPPED, metavar="RULESET")
    parser.add_argument("--games", type=int, default=1000, help="at each size")
    parser.add_argument("--players", type=int, nargs="+", help="default: every size")
    args = parser.parse_args()
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    with Runner(usable_cores()) as runner:
        for name in args.names:
            for size in args.players or shipped(name).sizes():
                won = results.setdefault(name, {})[str(size)] = measure(
                    runner, name, size, args.games
                )
                share = won["village"] / (won["village"] + won["wolves"])
                print(f"{name} {size}: {share:.1%} of what either team won", won, flush=True)
                save(results)


if __name__ == "__main__":
    main()
