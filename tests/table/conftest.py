import time

import pytest


class WallClock:
    now = 1_800_000_000.0  # 2027-01-15 08:00 UTC


@pytest.fixture
def wall(monkeypatch):
    """The wall clock stands still, but for changes to `wall.now`."""
    clock = WallClock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock
