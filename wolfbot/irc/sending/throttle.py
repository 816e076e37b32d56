"""A model of the server's throttle: how long a line written now would wait there.

It starts from the server's stock limits, and acknowledgements correct it.
"""

import math
from collections.abc import Callable

from wolfbot.irc.sending.limits import UNKNOWN

LEAST_SCALE, MOST_SCALE = 1 / 1024, 4.0
FAST_SCALE = 1 / 64  # from here down, the server has no throttle to speak of
TEST_LINES = 3  # a wait this many lines long shows whether the server is as slow as modelled
RETEST_AFTER = 10  # a model that is not the stock one is tested again once this many lines waited
RETEST_STOCK_AFTER = 300  # and the stock one, since lag may have spoilt the very first test
TALK_SHARE = 1 / 3  # of a burst, which leaves room for a secret line, talk and the game's next
LATE = 1.5  # an acknowledgement that is this many seconds overdue cannot be put down to lag


class Throttle:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.limits = UNKNOWN
        self.is_tested = False  # the server is known to be no faster than the model
        self._was_ever_tested = self._was_ever_faster = False
        self._clock = clock
        self._scale = 1.0  # multiplies the stock charges; a power of two, so noise cannot move it
        self._waits = 0  # since the last test
        self._paid_off_at = self._openly_paid_off_at = float("-inf")

    @property
    def line_cost(self) -> float:
        """Seconds for a short line."""
        return self.limits.seconds_per_line * self._scale

    @property
    def is_rested(self) -> bool:
        """The server would take a whole burst."""
        return self._paid_off_at <= self._clock()

    @property
    def is_a_guess(self) -> bool:
        """Nothing has yet shown how fast the server is."""
        return not self._was_ever_tested and self._scale > FAST_SCALE

    @property
    def is_stock(self) -> bool:
        """It was measured, and is the software's default."""
        return self.is_tested and self._scale == 1

    @property
    def window_bytes(self) -> int:
        """How many bytes may be in flight. We assume that the server has its default limit on
        this only once its throttle has been measured to be the default too."""
        return (self.limits if self.is_stock else UNKNOWN).window_bytes

    @property
    def has_room_for_talk(self) -> bool:
        """Most of a burst is unused. What is charged in secret does not count, or the delay of
        public talk would tell of it."""
        owed = self._openly_paid_off_at - self._clock()
        return owed <= TALK_SHARE * self.limits.credit * self._scale and not self.wait(1)

    def cost(self, line: str) -> float:
        return self.limits.charge(line) * self._scale

    def wait(self, lines_ahead: int = 0) -> float:
        """Seconds until the server would take a line written now, after `lines_ahead` others."""
        owed = max(0, self._paid_off_at - self._clock()) + lines_ahead * self.line_cost
        return max(0, owed - self.limits.credit * self._scale)

    def is_a_test(self, wait: float) -> bool:
        return wait >= (TEST_LINES - 0.5) * self.line_cost

    def charge(self, line: str, in_secret: bool = False) -> None:
        now, cost = self._clock(), self.cost(line)
        self._paid_off_at = max(self._paid_off_at, now) + cost
        if not in_secret:
            self._openly_paid_off_at = max(self._openly_paid_off_at, now) + cost

    def learn(self, expected: float, took: float, ahead: list[str], spell: float) -> None:
        """Corrects the model from one acknowledged line, which `took` some seconds instead of the
        `expected` ones. The server needed `spell` seconds for the lines `ahead` of it."""
        self._was_ever_faster |= self._scale < 1
        if took > expected + LATE and len(ahead) >= TEST_LINES:
            # A server that frees lines on a tick may have held the last for most of one.
            measured = max(LATE, spell - LATE) / sum(map(self.limits.charge, ahead))
            # Never under the stock charges: the burst makes a short spell look quick.
            scale = min(MOST_SCALE, 2.0 ** max(0, round(math.log2(measured))))
            if scale > self._scale:
                self._scale, self.is_tested = scale, False  # it may only have been lag
                return
        if expected > 0:
            self._waits += 1
        is_doubtful = self._scale != 1 or self._was_ever_faster
        if self._waits >= (RETEST_AFTER if is_doubtful else RETEST_STOCK_AFTER):
            self.is_tested = False  # lag may have spoilt the last test
        if not self.is_tested and self.is_a_test(expected):
            if took < 0.6 * expected and self._scale > LEAST_SCALE:
                self._scale = max(LEAST_SCALE, self._scale / (8 if took < expected / 8 else 2))
            else:
                self.is_tested, self._was_ever_tested, self._waits = True, True, 0

    def forgive(self) -> None:
        """The server has charged nothing so far."""
        self._paid_off_at = self._openly_paid_off_at = float("-inf")

    def restart_from(self, lines: list[str]) -> None:
        """The server has no credit left, and has just taken the first of these lines."""
        owed = self.limits.credit * self._scale + sum(map(self.cost, lines))
        self._paid_off_at = self._clock() + owed
