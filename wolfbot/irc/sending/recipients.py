"""Obeys a server that limits how many different people a client may write to.

UnrealIRCd remembers a client's last few recipients. Any other is new, and only one new one is
allowed every so often. Each refusal lengthens the wait, so the bot never tries ahead of time.
"""

import logging
import re
from collections.abc import Callable

log = logging.getLogger(__name__)

TOO_MANY = "439"
MOST_REMEMBERED = 10
LONGEST_WAIT = 300
ROUNDING = 1.0  # the server counts in whole seconds


class Recipients:
    """Names are folded nicks."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.interval = 0.0  # seconds for each new recipient, if the server is known to have one
        self._clock = clock
        self._recent: list[str] = []  # latest first
        self._most = MOST_REMEMBERED
        self._on_trial: str | None = None
        self._next_at = self._answer_held_at = float("-inf")
        self._was_refused = False

    @property
    def is_limited(self) -> bool:
        """Until the whole allowance has come back."""
        return self._clock() < self._next_at + self._most * self.interval

    @property
    def holds_an_answer(self) -> bool:
        """A player cannot finish his move until he has it, so no clock may run."""
        return self._clock() < self._answer_held_at + ROUNDING

    def note_held_answer(self) -> None:
        self._answer_held_at = self._clock()

    def is_a_trial(self, name: str) -> bool:
        """Whether the next new recipient must wait for the answer to a line to this one."""
        return name not in self._recent and (self.interval > 0 or self._was_refused)

    def allows(self, name: str) -> bool:
        return not self.is_a_trial(name) or (not self._on_trial and self._clock() >= self._next_at)

    def sent(self, name: str) -> None:
        if self.is_a_trial(name):
            self._on_trial = name

    def done(self, name: str, error: str | None) -> None:
        if self._on_trial == name:
            self._on_trial = None
        if error:
            return
        if name not in self._recent and self.is_limited:
            self._next_at += self.interval
        self._recent = [name, *(each for each in self._recent if each != name)][: self._most]

    def refused(self, name: str, reason: str) -> None:
        told = re.search(r"(\d{1,6}) seconds", reason)
        if told is None:
            return  # some servers use the number for other refusals
        if name in self._recent:  # the server remembers fewer than we thought
            del self._recent[self._recent.index(name) :]
        if self._recent:
            self._most = len(self._recent)
        self._next_at = self._clock() + min(int(told[1]), LONGEST_WAIT) + ROUNDING
        if not self._was_refused:
            log.warning(
                "the server limits how many people the bot may write to, so cards and prompts are"
                " slow. Give the bot an account, and ask the network's operators to exempt it"
                " (on UnrealIRCd, from max-concurrent-conversations)"
            )
        self._was_refused = True
