"""Which tests run each line, and what each test costs."""

import ast
import pickle
import re
import time
from collections import Counter, defaultdict
from functools import cache
from hashlib import sha256
from itertools import chain, groupby
from pathlib import Path

import pytest
from coverage import Coverage

from tests.mutation.forked import in_child, run_items
from tests.mutation.mutants import Mutant

PARTS = [Path("wolfbot", name) for name in ("engine", "table", "irc")]
SOURCES = sorted(path for part in PARTS for path in part.rglob("*.py"))


def new_coverage() -> Coverage:
    return Coverage(data_file=None, config_file=False, include=[f"{part}/*" for part in PARTS])


def lines_run(coverage: Coverage) -> dict[tuple[Path, int], list[str]]:
    data = coverage.get_data()
    return {
        (Path(file).relative_to(Path.cwd()), line): tests
        for file in data.measured_files()
        for line, tests in data.contexts_by_lineno(file).items()
    }


class Reach:
    def __init__(self, session: pytest.Session) -> None:
        self.costs: dict[str, float] = {}
        self._tests = defaultdict(set)
        self._catches = defaultdict(Counter)
        self._sharing: list[set[str]] = []  # tests of which only the first does the work for all
        sources = b"".join(path.read_bytes() for path in SOURCES)
        for path, items in groupby(session.items, lambda item: item.path):
            kept = Path(".reach", sha256(sources + path.read_bytes()).hexdigest())
            if not kept.exists():
                kept.parent.mkdir(exist_ok=True)
                kept.write_bytes(_measure(session, list(items)))
            costs, lines, failed = pickle.loads(kept.read_bytes())
            for test in failed:
                print(f"left out, as it fails with no mutant: {test}")
            self.costs |= {test: cost for test, cost in costs.items() if test not in failed}
            if re.search(r'@cache|scope="module"', path.read_text()):
                self._sharing.append(costs.keys() - failed)
            for place, tests in lines.items():
                self._tests[place].update(test for test in tests if test in self.costs)
        # A test that runs lines of a file which few others do is probably about that file.
        self._rarity = defaultdict(Counter)
        for (path, _), tests in self._tests.items():
            for test in tests:
                self._rarity[path][test] += 1 / len(tests)
        own_tests = {test for test in self.costs if test.split("/")[1] in (p.name for p in PARTS)}
        self._of_definitions = own_tests - self._running(list(self._tests))

    def note_catch(self, mutant: Mutant, test: str) -> None:
        self._catches[mutant.path][test] += 1

    def tests_for(self, mutant: Mutant, runs_on_import: bool, seconds: float) -> list[str]:
        """The likeliest for their cost come first."""
        path = mutant.path
        groups = [self._running((path, line) for line in own_lines(mutant))]
        if runs_on_import:  # so look for tests of the code that uses it
            users = self._running(_mentions(_name_defined_at(path, mutant.lines[0])))
            in_file = self._running(place for place in list(self._tests) if place[0] == path)
            groups += [self._of_definitions, users & in_file, users, in_file]
        direct = self._within(seconds, groups, path)
        shared = [tests for tests in self._sharing if any(tests & each for each in groups)]
        own = {test for test in self.costs if test.startswith(f"tests/{path.parts[1]}/")}
        more = [self._within(seconds / 4, each, path) for each in (shared, [own] * runs_on_import)]
        return list(dict.fromkeys(chain(direct, *more)))

    def _within(self, seconds: float, groups: list[set[str]], path: Path) -> list[str]:
        chosen = []
        for test in dict.fromkeys(test for group in groups for test in self._ranked(group, path)):
            if self.costs[test] <= seconds or not chosen:
                chosen.append(test)
                seconds -= self.costs[test]
        return chosen

    def _running(self, places) -> set[str]:
        return set().union(*(self._tests[place] for place in places))

    def _ranked(self, tests: set[str], path: Path) -> list[str]:
        cases, price, rarity = Counter(), {}, self._rarity[path]
        for test in sorted(tests, key=lambda test: (self.costs[test], test)):
            cases[function := test.partition("[")[0]] += 1
            is_near = test.startswith(f"tests/{path.parts[1]}/")
            promise = (1 + 3 * is_near) * (1 + 3 * (path.stem in function))
            promise *= (1 + 5 * self._catches[path][test]) * (0.05 + rarity[test])
            price[test] = (self.costs[test] + 0.005) * cases[function] ** 0.5 / promise
        return sorted(price, key=price.__getitem__)


def own_lines(mutant: Mutant) -> range:
    """With the start of its statement, since a constant's line may have no code of its own."""
    holders = [each for each in _statements(mutant.path) if each.lineno <= mutant.lines[0]]
    return range(max((each.lineno for each in holders), default=1), mutant.lines.stop)


@cache
def _statements(path: Path) -> list[ast.stmt]:
    return [each for each in ast.walk(ast.parse(path.read_text())) if isinstance(each, ast.stmt)]


def _name_defined_at(path: Path, line: int) -> str:
    """A pattern for the names that the line's statement gives to a value or a function."""
    holders = [each for each in _statements(path) if each.lineno <= line <= each.end_lineno]
    if not holders:  # a decorator
        return path.stem
    inner = holders[-1]
    return getattr(inner, "name", "") or "|".join(
        re.findall(r"\w+", re.split("[:=(]", ast.unparse(inner))[0])
    )


@cache
def _mentions(names: str) -> list[tuple[Path, int]]:
    pattern = re.compile(rf"\b({names})\b")
    return [
        (path, number)
        for path in SOURCES
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if pattern.search(line)
    ]


def _measure(session: pytest.Session, items) -> bytes:
    coverage, costs, failed = new_coverage(), {}, set()

    class Meter:
        def pytest_runtest_logstart(self, nodeid):
            coverage.switch_context(nodeid)
            costs[nodeid] = -time.process_time()

        def pytest_runtest_logreport(self, report):
            failed.update([report.nodeid] * report.failed)

        def pytest_runtest_logfinish(self, nodeid):
            costs[nodeid] += time.process_time()

    def work(pipe: int) -> None:
        session.config.pluginmanager.register(Meter())
        coverage.start()
        run_items(items)
        coverage.stop()
        with open(pipe, "wb") as out:
            pickle.dump((costs, lines_run(coverage), failed), out)

    code, written = in_child(work)
    if code:
        raise SystemExit(f"could not measure {items[0].path}: exit code {code}")
    return written
