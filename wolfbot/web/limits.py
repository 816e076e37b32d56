"""How much a browser may ask. docs/browser.md states these."""

import time
from dataclasses import dataclass, field

LONGEST_NAME = 20
LONGEST_MESSAGE = 4096  # bytes, of a form or on a socket
SOCKETS_EACH = 4
GUESTS_AT_A_TABLE = 100
SCREENS_AT_A_TABLE = 20
TABLES_PER_ADDRESS = 3
KEPT_LINES = 400
PATIENCE = 20  # seconds, for a request to arrive
LINGER = 10 * 60  # seconds for which someone with no seat and no open page is remembered

# Each is so many at once, and so many a second after that.
DEEDS = 20, 2.0  # a person's lines and moves
FRAMES = 100, 10.0  # all that a socket sends
REQUESTS = 200, 20.0  # from an address

clock = time.monotonic


class Refusal(Exception):
    """`reason` is a key under the theme's `door`."""

    def __init__(self, reason: str, status: int) -> None:
        self.key, self.status = f"door.{reason}", status


@dataclass(slots=True)
class Allowance:
    most: int
    each_second: float
    _used: float = 0
    _at: float = field(default_factory=lambda: clock())

    def take(self) -> bool:
        now = clock()
        self._used, self._at = max(0, self._used - (now - self._at) * self.each_second), now
        if self._used + 1 > self.most:
            return False
        self._used += 1
        return True
