import gc
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any
from zlib import crc32

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import Bot, Inspircd, InspircdWithServices, MissingServer, Ngircd, Server

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile("quick")

# At the default, a worker spends much of its time searching the collected tests for garbage.
gc.set_threshold(20_000)


def pytest_collection_modifyitems(items) -> None:
    """Spreads the network tests, which mostly wait, among the files that keep a core busy."""
    waiting = [item for item in items if item.path.parent.name == "network"]
    busy = [item for item in items if item.path.parent.name != "network"]
    places, starts = {}, {}
    for number, item in enumerate(busy):  # those that share a fixture stay together
        group = item.path.parent if item.path.parent.name == "browser" else item.path
        places[item] = starts.setdefault(group, number / len(busy))
    places |= {item: number / len(waiting) for number, item in enumerate(waiting)}
    items.sort(key=places.__getitem__)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Iterator[None]:
    try:
        return (yield)
    except MissingServer as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path_factory, request) -> None:
    """No test sees the games that the user has played, or adds to them."""
    folder = tmp_path_factory.getbasetemp() / f"data-{crc32(request.node.nodeid.encode())}"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))


@pytest.fixture
def no_faults(caplog) -> Iterator[None]:
    """The bot survives its own faults, so only its log would show them."""
    yield
    logged = caplog.get_records("call")
    assert [each.getMessage() for each in logged if each.levelno >= logging.ERROR] == []


@pytest.fixture
def closing() -> Iterator[Callable[[Any], Any]]:
    """`closing(Inspircd(tls=True))` returns the server or proxy, and ends it after the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def ngircd(closing) -> Ngircd:
    return closing(Ngircd())


@pytest.fixture
def inspircd(closing) -> Inspircd:
    return closing(Inspircd())


@pytest.fixture(params=["ngircd", "inspircd"])
def server(request) -> Server:
    """Runs the test on each server, with the throttle off."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def services(closing) -> InspircdWithServices:
    return closing(InspircdWithServices(tls=True))


@pytest.fixture
def start_bot(tmp_path_factory) -> Iterator[Callable[..., Bot]]:
    """Takes a config and the options of `Bot`. A failed test shows each bot's log."""
    with ExitStack() as stack:

        def start(config: dict[str, Any], **options: Any) -> Bot:
            folder = tmp_path_factory.mktemp("bot")
            bot = stack.enter_context(Bot(config, folder, is_forked=True, **options))
            stack.callback(lambda: print(f"{bot.log_file} ends:\n{bot.log[-6000:]}"))
            return bot

        yield start
