"""A pytest plugin that tries mutants in place of the usual run of tests."""

import gc
from argparse import Namespace
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, settings

from tests.mutation.forked import Trials
from tests.mutation.mutants import Mutant, sample
from tests.mutation.reach import Reach, lines_run, new_coverage, own_lines

CAUGHT = ("failed", "endless")


class Run:
    def __init__(self, options: Namespace) -> None:
        self._options = options
        self._controls: set[tuple] = set()
        self._imports = new_coverage()
        self._imports.start()  # before any conftest.py is loaded

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self):
        settings.register_profile("mutation", settings(), phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutation")
        collected = yield
        self._imports.stop()
        self._run_on_import = lines_run(self._imports)
        return collected

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        gc.collect()
        self._reach = Reach(session)
        self._trials = Trials(session, self._reach.costs)
        print(f"{len(self._reach.costs)} tests", flush=True)
        for place in self._options.places:
            mutants, total = sample(place, self._options.sample, self._options.seed)
            verdicts = Counter(self._judge(mutant) for mutant in mutants)
            caught = sum(verdicts[each] for each in CAUGHT)
            print(
                f"{place}: caught {caught} of {len(mutants)} ({caught / len(mutants):.1%}),"
                f" drawn from {total}. {dict(verdicts)}",
                flush=True,
            )
        return True

    def _judge(self, mutant: Mutant) -> str:
        source = mutant.source()
        verdict = self._verdict(mutant, source)
        if verdict not in CAUGHT or self._options.verbose:
            print(verdict, mutant.describe(source), flush=True)
        return verdict

    def _verdict(self, mutant: Mutant, source: str) -> str:
        path, line, seconds = mutant.path, mutant.lines[0], self._options.seconds
        try:
            can_swap = self._trials.can_swap(path, line, source)
        except SyntaxError:
            return "invalid"
        on_import = any((path, each) in self._run_on_import for each in own_lines(mutant))
        verdict = "unreached"
        if tests := can_swap and self._reach.tests_for(mutant, False, seconds):
            trial = self._trials.afresh if self._options.afresh else self._trials.swapped
            verdict = self._try(trial, tests, mutant, source)
        if verdict not in CAUGHT and (on_import or not can_swap):
            tests = self._reach.tests_for(mutant, True, seconds)
            verdict = self._try(self._trials.afresh, tests, mutant, source)
        return verdict

    def _try(self, trial, tests: list[str], mutant: Mutant, source: str) -> str:
        path: Path = mutant.path
        verdict, begun = trial(tests, path, mutant.lines[0], source)
        if verdict not in CAUGHT:
            return verdict
        # A catch counts only if the same tests pass, run the same way, with no mutant.
        if (control := (trial.__name__, *begun)) not in self._controls:
            if trial(begun, path, mutant.lines[0], path.read_text())[0] != "survived":
                return "unclear"
            self._controls.add(control)
        self._reach.note_catch(mutant, begun[-1])
        return verdict
