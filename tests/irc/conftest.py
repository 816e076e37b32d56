import logging

import pytest

from tests.support.mock_network import MockNetwork


@pytest.fixture
def network(monkeypatch, closing, caplog):
    """Takes the options of `MockNetwork`. The bot survives its faults, so its log is checked."""
    yield lambda *channels, **options: closing(
        MockNetwork(monkeypatch, channels or ("#w",), **options)
    )
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
