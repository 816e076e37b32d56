import pytest

from tests.support.mock_network import MockNetwork, set_clocks


@pytest.fixture
def network(monkeypatch, closing, no_faults):
    """Takes the options of `MockNetwork`."""
    return lambda *channels, **options: closing(
        MockNetwork(monkeypatch, channels or ("#w",), **options)
    )


@pytest.fixture
def wait(monkeypatch):
    """Without a `network`: the bot's clock stands still, until this lets some seconds pass."""
    now = [1000.0]
    set_clocks(monkeypatch, lambda: now[0])

    def wait(seconds):
        now[0] += seconds

    return wait
