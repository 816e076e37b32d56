import logging
import sys
import time

import pytest

from tests.support.mock_network import MockNetwork


@pytest.fixture
def network(monkeypatch, closing, caplog):
    """Takes the options of `MockNetwork`. The bot survives its faults, so its log is checked."""
    yield lambda *channels, **options: closing(
        MockNetwork(monkeypatch, channels or ("#w",), **options)
    )
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def wait(monkeypatch):
    """Without a `network`: the bot's clock stands still, until this lets some seconds pass."""
    now = [1000.0]
    for name, module in list(sys.modules.items()):
        is_ours = name.startswith(("wolfbot.", "tests.support."))
        if is_ours and vars(module).get("clock") is time.monotonic:
            monkeypatch.setattr(module, "clock", lambda: now[0])

    def wait(seconds):
        now[0] += seconds

    return wait
