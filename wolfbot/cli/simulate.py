"""`wolfbot simulate`: a ruleset's win rates, or rows that are nearer to even."""

import argparse
import json
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import replace
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from wolfbot.cli.level import add_level
from wolfbot.computer.believing.deals import MOST_DEALS
from wolfbot.computer.policies import POLICIES
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import scalars
from wolfbot.files.problems import BadInput, quoted
from wolfbot.files.ruleset import as_written, load_ruleset
from wolfbot.simulation.export import as_record, as_ruleset_file
from wolfbot.simulation.playout import Sides
from wolfbot.simulation.report import show
from wolfbot.simulation.runner import Runner, Trial, usable_cores
from wolfbot.simulation.search import Search
from wolfbot.text import clean, counted

T = TypeVar("T")

_MOST_GAMES = 10**9
_MOST_CORES = 256


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ruleset", metavar="RULESET", help="a name, such as pure, or a file")
    add("--players", metavar="N|A-B", help="table sizes (default: all that it has rows for)")
    add("--games", metavar="G", default="500", help="games at each size (default: 500)")
    add("--seed", metavar="S", type=int, default=1, help="the same seed, the same result")
    add_level(parser)
    for side in ("village", "wolves"):
        add(f"--{side}", metavar="P", help="for that side alone: a level, smart (hard) or random")
    add("--suggest", action="store_true", help="print a ruleset whose rows are nearer to even")
    add("--cores", metavar="C", help="how many to use (default: all)")
    add("--json", action="store_true", help="print a line of JSON for each size")


def run(args: argparse.Namespace) -> int:
    ruleset = load_ruleset(args.ruleset)
    sizes = _sizes(ruleset, args.players)
    games = _count("--games", args.games, _MOST_GAMES)
    cores = usable_cores() if args.cores is None else _count("--cores", args.cores, _MOST_CORES)
    village, wolves = (args.level if p is None else p for p in (args.village, args.wolves))
    sides = Sides(_policy("--village", village), _policy("--wolves", wolves))

    if args.suggest:
        with _running(cores, None) as runner:
            found = Search(runner, ruleset, sides, games, args.seed).suggest(sizes)
        description = f"The rows of {ruleset.name}, changed until computer play is near even."
        named = replace(found.ruleset, name=f"{ruleset.name}-even", description=description)
        if args.json:
            print(json.dumps(as_written(named)))
        else:
            print(as_ruleset_file(named, found.tallies, _command(args, games, sides)))
        return 0

    with _running(cores, games * len(sizes)) as runner:
        tallies = {n: runner.run(Trial(ruleset, n, sides, args.seed), games) for n in sizes}
    if args.json:
        for size, tally in tallies.items():
            print(json.dumps(as_record(size, tally)))
    else:
        method = (
            f"{counted(games, 'game')} at each size, seed {args.seed},"
            f" {sides.village} village against {sides.wolves} wolves,"
            f" each weighing up to {MOST_DEALS} deals as at a table"
        )
        show(Console(highlight=False), ruleset, tallies, method)
    return 0


@contextmanager
def _running(cores: int, total: int | None) -> Iterator[Runner]:
    progress = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        "games",
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    # The workers are forked before the bar starts its thread.
    with Runner(cores) as runner:
        if not sys.stderr.isatty():
            yield runner
            return
        with progress:
            task = progress.add_task("", total=total)
            runner.on_progress = lambda games: progress.advance(task, games)
            yield runner


def _sizes(ruleset: Ruleset, text: str | None) -> list[int]:
    if text is None:
        return ruleset.sizes()
    asked = _parsed("--players", text, scalars.sizes)
    # A range may span a gap between rows, but may not reach past them.
    for size in (asked.least, asked.most):
        if ruleset.row_for(size) is None:
            rows = ", ".join(str(row.players) for row in ruleset.setups)
            raise BadInput(
                f"--players: {ruleset.name} has no row for {size} players. Choose from {rows}."
            )
    return [size for size in ruleset.sizes() if size in asked.each()]


def _count(option: str, text: str, most: int) -> int:
    digits = text.strip().replace(",", "").replace("_", "")
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= most):
        raise BadInput(
            f"{option}: {quoted(clean(text))} is not a number from 1 to {most:,}. Give one."
        )
    return int(digits)


def _policy(option: str, text: str) -> str:
    return _parsed(option, text, lambda word: scalars.one_of(word, POLICIES))


def _parsed(option: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise BadInput(clean(f"{option}: {error}")) from None


def _command(args: argparse.Namespace, games: int, sides: Sides) -> str:
    words = ["wolfbot", "simulate", args.ruleset, "--suggest"]
    words += ["--players", args.players] if args.players else []
    words += ["--games", str(games), "--seed", str(args.seed)]
    for option, policy in (("--village", sides.village), ("--wolves", sides.wolves)):
        words += [option, policy] if policy not in ("smart", "hard") else []
    return clean(shlex.join(words))
