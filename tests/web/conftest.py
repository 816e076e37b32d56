import pytest

from wolfbot.web import connection


@pytest.fixture(autouse=True)
def patient_sockets(monkeypatch):
    """A `Client` answers a ping or a close only when its test reads, however late that is."""
    monkeypatch.setattr(connection, "PING_EVERY", 3600)
    monkeypatch.setattr(connection, "TIME_TO_CLOSE", 60)
