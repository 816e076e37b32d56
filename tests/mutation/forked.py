"""Running tests in a child process, with or without a mutant, until one fails."""

import gc
import os
import resource
import signal
import sys
from collections import defaultdict
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, FunctionType

import pytest

OPTIONS = ["-qq", "-s", "--assert=plain", "--basetemp=.tmp", "-pno:cacheprovider", "-pno:xdist"]
FAILED = 10
STALLED_AFTER = 300  # by the wall clock, so it proves nothing about a mutant
MOST_MEMORY = 2 * 2**30


def in_child(work: Callable[[int], None]) -> tuple[int, bytes]:
    """Returns the exit code, and what `work` wrote to the descriptor that it is given."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            for stream in range(3):
                os.dup2(os.open(os.devnull, os.O_RDWR), stream)
            sys.addaudithook(_stay_offline)
            work(writer)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader, "rb") as pipe:
        written = pipe.read()
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), written


def _stay_offline(event: str, arguments: tuple) -> None:
    """A mutant may change an address, and a test that needs a server is not a quick one."""
    is_look_up = event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1"
    if is_look_up or event == "socket.connect":
        raise OSError("mutants are tried offline")


def run_items(items) -> None:
    for item, following in zip(items, [*items[1:], None], strict=False):
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)


class Trials:
    """A trial returns its verdict, and the tests that it began."""

    def __init__(self, session: pytest.Session, costs: dict[str, float]) -> None:
        self._session, self._costs = session, costs
        self._items = {item.nodeid: item for item in session.items}
        self._functions = defaultdict(list)
        for each in gc.get_objects():
            if type(each) is FunctionType:
                self._functions[each.__code__.co_filename, each.__code__.co_qualname].append(each)
        gc.freeze()

    def can_swap(self, path: Path, line: int, source: str) -> bool:
        """Whether all that differs is the body of one function, which has its name to itself."""
        old, new = (_compile(path, text) for text in (path.read_text(), source))
        name = _function_at(old, line)
        found = self._functions[old.co_filename, name]
        return len(found) == 1 and found[0].__code__ != _function_named(new, name)

    def swapped(self, tests: list[str], path: Path, line: int, source: str):
        """Quick, since the imports and the collection of tests are the parent's."""

        def run(watch: _Watch) -> None:
            code = _compile(path, source)
            name = _function_at(_compile(path, path.read_text()), line)
            self._functions[code.co_filename, name][0].__code__ = _function_named(code, name)
            self._session.config.pluginmanager.register(watch)
            run_items([self._items[test] for test in tests])

        return self._try(run)

    def afresh(self, tests: list[str], path: Path, line: int, source: str):
        """Imports the project again, so nothing that it worked out before hides the mutant."""

        def run(watch: _Watch) -> None:
            code, usual = _compile(path, source), SourceFileLoader.get_code
            SourceFileLoader.get_code = lambda loader, name: (
                code if loader.path == code.co_filename else usual(loader, name)
            )
            for name in list(sys.modules):
                if name.partition(".")[0] in ("wolfbot", "tests"):
                    del sys.modules[name]
            # Most mutants fail one of the first, and collecting the rest takes a while.
            for batch in filter(None, (tests[:2], tests[2:])):
                watch.wanted = batch
                files = dict.fromkeys(test.partition("::")[0] for test in batch)
                if status := pytest.main([*OPTIONS, *files], [watch]):
                    os._exit(FAILED if status in (2, 4) else 1)  # an import has failed

        verdict, begun = self._try(run)
        return verdict, begun or tests[:2]

    def _try(self, run) -> tuple[str, list[str]]:
        def work(pipe: int) -> None:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            signal.alarm(STALLED_AFTER)
            signal.setitimer(signal.ITIMER_PROF, 30)
            run(_Watch(pipe, self._costs))

        code, written = in_child(work)
        verdicts = {0: "survived", FAILED: "failed", -signal.SIGPROF: "endless"}
        return verdicts.get(code, "unclear"), written.decode().splitlines()


class _Watch:
    def __init__(self, pipe: int, costs: dict[str, float]) -> None:
        self._pipe, self._costs = pipe, costs
        self.wanted: list[str] = []

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items) -> None:
        by_name = {item.nodeid: item for item in items}
        items[:] = [by_name[test] for test in self.wanted if test in by_name]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        os.write(self._pipe, f"{nodeid}\n".encode())
        # In processor time, which a busy machine does not stretch.
        signal.setitimer(signal.ITIMER_PROF, 10 + 5 * self._costs[nodeid])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call) -> None:
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(FAILED)


def _compile(path: Path, source: str) -> CodeType:
    return compile(source, str(path.resolve()), "exec")


def _outer_functions(code: CodeType):
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from [each] if each.co_flags & CO_OPTIMIZED else _outer_functions(each)


def _function_at(module: CodeType, line: int) -> str | None:
    for each in _outer_functions(module):
        if each.co_firstlineno < line <= max(end or 0 for _, end, _, _ in each.co_positions()):
            return each.co_qualname
    return None


def _function_named(module: CodeType, name: str) -> CodeType:
    return next(each for each in _outer_functions(module) if each.co_qualname == name)
