"""How well and how fast the computer players play, and how fast the simulator is."""

import argparse
import gc
import itertools
import subprocess
import sys
import time
from random import Random
from statistics import mean, stdev
from string import ascii_lowercase

from msgspec.structs import replace

from tests.computer.odds import exact_odds, plain_trial
from tests.computer.stage import shipped
from tests.computer.tricks import REPEATED, TRICKS, ConfessingFool, WithTrick
from tests.support.club import Club
from tests.support.roles import ROLES, with_every_role
from wolfbot.computer.knowing.habits import Habits
from wolfbot.computer.knowing.openings import openings_in
from wolfbot.computer.policies import make_player
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.cards import Card
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.language.ruleset import Row, Sizes
from wolfbot.host.timekeeper import TICK
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.simulation.runner import Runner, Trial, usable_cores
from wolfbot.simulation.tally import wilson

SEED = 3  # nothing was tuned with it
WOLFBOT = [sys.executable, "-m", "wolfbot"]
# Through a small go-between, since a child's peak memory starts at its parent's size.
METERED = [
    sys.executable,
    "-c",
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss)",
]


def main(parts=(), games=None, release=None) -> None:
    print(f"Computer players and simulator: seed {SEED}, {usable_cores()} cores")
    if release:
        against_release(release, games or 100)
    size = {"games": games} if games else {}
    with Runner(usable_cores()) as runner:
        for name in parts or (() if release else PARTS):
            PARTS[name](runner, **size)


def metered(command):
    """CPU seconds, and the largest process in megabytes."""
    cpu, peak = map(float, subprocess.check_output([*METERED, *command]).split())
    return cpu, peak / (2**20 if sys.platform == "darwin" else 2**10)


def against_release(release, games):
    print(f"\nwolfbot simulate classic --games {games}, in CPU time (target: 3 times at most)")
    options = f"simulate classic --games {games} --cores 1".split()
    # In turn, so that a change of load falls on both.
    runs = [[metered([*program, *options])[0] for program in ([release], WOLFBOT)] for _ in "12"]
    then, now = map(sum, zip(*runs, strict=True))
    print(f"  twice each: {then:.1f} s then, {now:.1f} s now, {now / then:.2f} times")


def speed(_, games=500):
    print(f"\nwolfbot simulate blind --players 12 --games {games}")
    for policy in ("random", "smart"):
        options = f"--players 12 --games {games} --seed {SEED} --village {policy} --wolves {policy}"
        cpu, megabytes = metered([*WOLFBOT, "simulate", "blind", *options.split()])
        print(f"  {policy:6} {cpu:5.1f} s of CPU, largest process {megabytes:.1f} MB")


def ticks(_, games=2):
    print(f"\nThe longest tick of 23 computers in {games} games, in CPU time, from a cold start")
    gc.disable()  # its sweeps fall on any tick, whoever made the garbage
    for name in ("chaos", "lykos", "lykos_random"):
        times = []
        for seed in range(SEED, SEED + games):
            cards = dict(zip(ascii_lowercase, deal(shipped(name), 24, seed).cards, strict=False))
            club = Club().deal(cards, name, computers=list(cards)[1:], seed=seed)
            while club.table.game and club.state.day < 4:
                step = TICK if len(times) < 1_000 else 0.5  # the roles are studied by then
                began = time.thread_time()
                club.wait(step, step)
                times.append(time.thread_time() - began)
        print(f"  {name:12} {1000 * max(times):.0f} ms, of {len(times):,}", flush=True)
    gc.enable()


def levels(runner, games=250):
    print(f"\nA side's wins in {games:,} games of pure with 9 players, against the top level")
    for level in ("random", "easy", "normal", "hard"):
        rates = [
            rated(runner.run(Trial(shipped("pure"), 9, Sides(**{side: level}), SEED), games), side)
            for side in ("village", "wolves")
        ]
        print(f"  {level:6} as the village {rates[0]}, as the wolves {rates[1]}", flush=True)


def tricks(_, games=500):
    for name, players in (("pure", 7), ("pure", 9), ("aiwolf", 5)):
        ruleset, seeds = shipped(name), range(SEED, SEED + games)
        usual = [wolves_win(Playout(ruleset, players, seed, Sides())) for seed in seeds]
        print(f"\nThe wolves win {mean(usual):.1%} of {games:,} games of {name}, {players} players")
        for trick in TRICKS:
            wins = [wolves_win(Playout(ruleset, players, seed, WithTrick(trick))) for seed in seeds]
            print(f"  {gain(wins, usual)} if one {trick}", flush=True)


def wolves_win(game):
    return game.finish().winner == "wolves"


def gain(wins, usual):
    """In points, with its 95% interval. Both are of the same deals, so each pair is compared."""
    gains = [100 * (won - before) for won, before in zip(wins, usual, strict=True)]
    return f"{mean(gains):+5.1f} ±{1.96 * stdev(gains) / len(gains) ** 0.5:.1f}"


def fool(_, games=40):
    ruleset, hanged, played = shipped("chaos"), 0, 0

    def seat_player(seat, card, seed, book):
        return (ConfessingFool if card.role == "fool" else SmartPlayer)(seat, seed, book)

    for seed in itertools.count(SEED):
        cards = deal(ruleset, 13, seed).cards
        if "fool" not in (card.role for card in cards):
            continue
        game = Playout(ruleset, 13, seed, seat_player)
        while game.state.phase != "over" and game.state.night < 2:
            game.play_phase()
        hanged, played = hanged + (game.state.winner == "fool"), played + 1
        if played == games:
            break
    print(f"\nA confessing fool hangs on day 1 (chaos, 13): {with_interval(hanged, games)}")


def habits(_, games=200):
    ruleset, seeds = shipped("pure"), range(SEED, SEED + games)
    usual = [wolves_win(Playout(ruleset, 7, seed, Sides())) for seed in seeds]
    print(f"\nWhat a trick gains in {games:,} games of pure with 7 players, when it is repeated")
    for trick in REPEATED:
        plays = [Playout(ruleset, 7, seed, WithTrick(trick)) for seed in seeds]
        as_a_stranger, past = [wolves_win(game) for game in plays], list(map(opening, plays))
        print(f"  {trick}\n    as a stranger {gain(as_a_stranger, usual)}")
        for times in (1, 3, 10):
            wins = []
            for at, seed in enumerate(seeds):
                game = Playout(ruleset, 7, seed, WithTrick(trick))
                known = Habits([past[(at - ago) % games] for ago in range(1, times + 1)])
                game.cues = [replace(c, habits=((trickster(game), known),)) for c in game.cues]
                wins.append(wolves_win(game))
            print(f"    after {times:2} times {gain(wins, usual)}", flush=True)


def trickster(game):
    return min(s for s, card in enumerate(game.state.dealt) if game.state.book.is_wolf(card))


def opening(game):
    dealt = [card.role for card in game.state.dealt]
    return openings_in(game.state.book, dealt, game.events).get(trickster(game), ("wolf", {}))


def lykos(_, games=100):
    print(f"\nEach of lykos's roles among hard players, in the same {games:,} deals of 7")
    print(f"  {'':24} {'hard':>6} {'random':>6} {'gain':>5}")
    mode = shipped("lykos_random")
    book, stock = mode.book, mode.stock
    for role in sorted(each.id for each in mode.roles if each.fits or not each.trait):
        is_trait = book[role].trait
        own = Card(stock.plain, (role,)) if is_trait else Card(role)
        row = Row(Sizes(7, 7), 1, traits=(role,) if is_trait else ())
        ruleset = replace(mode, setups=(row,), rules=replace(mode.rules, announce="roles"))
        master = "vampire" if role == "thrall" else stock.plain  # without whom he cannot win
        others = [stock.plain if book[role].pack else stock.wolf, "seer", master]
        others += [stock.plain] * 3

        def wins(policy, n, own=own, ruleset=ruleset, others=others):
            def seat_player(seat, card, seed, book):
                return make_player("hard" if seat else policy, seat, seed, book)

            cards = [own, *map(Card, Random(n).sample(others, 6))]
            return 0 in Playout(ruleset, cards, SEED + n, seat_player).finish().winners

        hard, random = ([wins(policy, n) for n in range(games)] for policy in ("hard", "random"))
        print(f"  {role:24} {mean(hard):6.1%} {mean(random):6.1%} {gain(hard, random)}", flush=True)


def loners(_, games=200):
    print(
        f"\nA loner's wins in {games:,} games of pure with 9 players, the others at the top level"
    )
    row = shipped("pure").row_for(9)
    for role in (role.id for role in ROLES.values() if role.team == "alone"):
        setups = (replace(row, roles=(*row.roles, role)),)
        ruleset = with_every_role(replace(shipped("pure"), setups=setups))
        for policy in ("smart", "random"):

            def seat_player(seat, card, seed, book, role=role, policy=policy):
                return make_player(policy if card.role == role else "smart", seat, seed, book)

            ends = (Playout(ruleset, 9, SEED + n, seat_player).finish() for n in range(games))
            wins = sum(any(end.cards[seat].role == role for seat in end.winners) for end in ends)
            print(f"  {role:13} {policy:6} {with_interval(wins, games)}", flush=True)


def odds(runner, games=1_000):
    print(f"\nThe village's wins in {games:,} random games with no roles")
    for players, wolves in ((6, 1), (12, 2), (17, 2)):
        tally = runner.run(plain_trial(players, wolves, SEED), games)
        exact = float(exact_odds(players, wolves))
        print(f"  {wolves} in {players:2}: {rated(tally, 'village')}, exactly {exact:.2%}")


def rated(tally, side):
    return with_interval(tally.wins[side], tally.games)


def with_interval(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / games:5.1%} ({100 * low:.1f}-{100 * high:.1f})"


PARTS = {
    part.__name__: part
    for part in (speed, ticks, levels, tricks, fool, habits, lykos, loners, odds)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=())
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--release", help="an older wolfbot command, to time `simulate` against")
    args = parser.parse_args()
    main(args.only, args.games, args.release)
