"""How well and how fast the computer players play, and how fast the simulator is."""

import argparse
import subprocess
import sys
import time
from functools import cache
from math import sqrt
from pathlib import Path

from msgspec.structs import replace

from tests.computer.chart import draw
from tests.computer.odds import exact_odds, plain_trial
from tests.computer.stage import SHIPPED, shipped
from tests.computer.tricks import TRICKS, WithTrick
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.rules import Row, Sizes
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.simulation.runner import Runner, Trial, usable_cores

SEED = 2  # the search for `balanced` used 1
CHART = Path(__file__).parents[2] / "docs" / "balance.svg"
# Through a small go-between, since a child's peak memory starts at its parent's size.
METERED = [
    sys.executable,
    "-c",
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss)",
]
PAIRINGS = [
    Sides(village, wolves) for village in ("random", "smart") for wolves in ("random", "smart")
]


def main() -> None:
    print(f"Computer players and simulator: seed {SEED}, {usable_cores()} cores")
    speed()
    decisions()
    with Runner(usable_cores()) as runner:
        strength(runner)
        tricks(runner)
        odds(runner)


def speed():
    print("\nwolfbot simulate blind --players 12")
    for policy, games, target in (
        ("random", 10_000, "15 s at most"),
        ("smart", 10_000, "90 s at most"),
        ("random", 100_000, "ten times as long as 10,000, in the same memory"),
    ):
        options = f"--players 12 --games {games} --seed {SEED} --village {policy} --wolves {policy}"
        command = [sys.executable, "-m", "wolfbot", "simulate", "blind", *options.split()]
        began = time.perf_counter()
        cpu, peak = map(float, subprocess.check_output([*METERED, *command]).split())
        megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
        print(
            f"  {games:>7,} {policy:6} {time.perf_counter() - began:5.1f} s,"
            f" {cpu:5.1f} s of CPU,"
            f" largest process {megabytes:.1f} MB (target: {target})"
        )


def decisions():
    print("\nOne call of talk or act, in CPU time (target: under 50 ms at 17 players)")
    blind = shipped("blind")
    crowd = replace(blind, setups=(Row(Sizes(50, 50), 12, blind=7, abilities=4),))
    for ruleset, players, games in ((blind, 17, 200), (crowd, 50, 5)):
        times = decision_times(ruleset, players, games)
        print(
            f"  blind, {players} players, {games} games, {len(times):,} calls:"
            f" median {1000 * times[len(times) // 2]:.3f} ms, slowest {1000 * times[-1]:.1f} ms"
        )


def decision_times(ruleset, players, games):
    times = []

    def timed(decide):
        def call(*args):
            began = time.thread_time()
            moves = decide(*args)
            times.append(time.thread_time() - began)
            return moves

        return call

    def seat_player(seat, card, seed, book):
        player = SmartPlayer(seat, seed, book)
        player.talk, player.act = timed(player.talk), timed(player.act)
        return player

    for seed in range(games):
        Playout(ruleset, players, seed, seat_player).finish()
    return sorted(times)


def strength(runner, games=10_000):
    print(f"\nThe village's wins in {games:,} games of pure with 9 players")
    rates = {}
    for sides in PAIRINGS:
        tally = runner.run(Trial(shipped("pure"), 9, sides, SEED), games)
        rates[sides] = tally.rate("village")
        print(
            f"  {sides.village:6} village, {sides.wolves:6} wolves: {rated(tally, 'village')},"
            f" {tally.deadlines} of {tally.days:,} days ran out"
        )
    drop = 100 * (rates[Sides("smart", "random")] - rates[Sides()])
    print(f"  Smart wolves take {drop:.1f} points off (targets: 70% or more, 20 points off)")


def tricks(runner, games=3_000):
    print(f"\nThe wolves' wins in {games:,} games of pure when one of them plays a trick")
    seatings = {"no trick": Sides()} | {trick: WithTrick(trick) for trick in TRICKS}
    for players in (5, 6, 9):
        for name, seating in seatings.items():
            tally = runner.run(Trial(shipped("pure"), players, seating, SEED), games)
            print(f"  {players} players, {name + ':':23} {rated(tally, 'wolves')}")


def odds(runner, games=10_000):
    print(f"\nThe village's wins in {games:,} random games with no roles")
    for players, wolves in ((6, 1), (12, 2), (17, 2)):
        tally = runner.run(plain_trial(players, wolves, SEED), games)
        exact = float(exact_odds(players, wolves))
        print(f"  {wolves} in {players:2}: {rated(tally, 'village')}, exactly {exact:.2%}")


@cache
def measured(runner, name, size, sides, games):
    """The table and the chart share their games."""
    return runner.run(Trial(shipped(name), size, sides, SEED), games)


def every_size(runner, games):
    """Whether each smart side does as well as the random one, against either opponent."""
    print(f"The village's wins in {games:,} games, seed {SEED}, by village/wolves")
    print(" " * 13, *(f"{f'{sides.village}/{sides.wolves}':>13}" for sides in PAIRINGS))
    gains = {}
    for name in SHIPPED:
        for size in shipped(name).sizes():
            tallies = [measured(runner, name, size, sides, games) for sides in PAIRINGS]
            print(f"{name:10} {size:2}", *(f"{t.rate('village'):13.1%}" for t in tallies))
            both_random, smart_wolves, smart_village, both_smart = tallies
            for case, side, smart, random in (
                ("smart village, random wolves", "village", smart_village, both_random),
                ("smart village, smart wolves", "village", both_smart, smart_wolves),
                ("smart wolves, random village", "wolves", smart_wolves, both_random),
                ("smart wolves, smart village", "wolves", both_smart, smart_village),
            ):
                rates = smart.rate(side), random.rate(side)
                error = sqrt(sum(rate * (1 - rate) for rate in rates) / games)
                gains.setdefault(case, []).append((rates[0] - rates[1], error, f"{name} {size}"))

    print("\nWhat a smart side gains on a random one in its place, in points")
    for case, found in gains.items():
        least, error, where = min(found)
        print(
            f"  {case}: mean {100 * sum(gain for gain, *_ in found) / len(found):+.1f},"
            f" least {100 * least:+.1f} ± {196 * error:.1f} ({where});"
            f" of {len(found)} sizes, {sum(g > 1.96 * e for g, e, _ in found)} surely better,"
            f" surely worse: {[at for g, e, at in found if g < -1.96 * e] or 'none'}"
        )


def chart(runner, games):
    results = {}
    for name in SHIPPED:
        sizes = shipped(name).sizes()
        results[name] = {size: measured(runner, name, size, Sides(), games) for size in sizes}
        print(name, *(f"{size}: {t.rate('village'):.1%}" for size, t in results[name].items()))
    CHART.write_text(
        draw(results, f"Smart players on both sides, {games:,} games a point, seed {SEED}.")
    )


def rated(tally, side):
    low, high = tally.interval(side)
    return f"{tally.rate(side):5.1%} ({100 * low:.1f}-{100 * high:.1f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--every-size", action="store_true", help="smart against random, everywhere"
    )
    parser.add_argument("--chart", action="store_true", help="redraw docs/balance.svg")
    parser.add_argument("--games", type=int, default=1000, help="at each size, for those two")
    args = parser.parse_args()
    if args.every_size or args.chart:
        with Runner(usable_cores()) as shared:
            for wanted, measure in ((args.every_size, every_size), (args.chart, chart)):
                if wanted:
                    measure(shared, args.games)
    else:
        main()
