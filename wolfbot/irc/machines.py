"""Keeps the bot out of endless exchanges with services and other bots.

Services and marked bots are ignored. An unmarked bot can be told only by its answering every
reply. So after several meaningless or repeated lines from one speaker we stop replying, which
leaves it nothing to answer. A proper command is still obeyed.
"""

from collections.abc import Callable
from dataclasses import dataclass

from wolfbot.commands import Command
from wolfbot.irc.connecting.services import Services
from wolfbot.irc.connecting.wire import Message

# What each line adds to a run, and the length past which it is not answered.
NONSENSE, REPETITION, LONGEST_RUN = 3, 1, 12
FORGOTTEN_AFTER = 120.0
MOST_REMEMBERED = 2000

_MACHINE_TAGS = {"bot", "draft/bot", "inspircd.org/bot", "inspircd.org/service"}


def is_from_machine(message: Message, services: Services) -> bool:
    return services.is_one(message.nick) or not _MACHINE_TAGS.isdisjoint(message.tags)


@dataclass(frozen=True)
class _Run:
    length: int
    last_text: str
    at: float


class Exchanges:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._runs: dict[str, _Run] = {}

    def goes_nowhere(self, speaker: str, command: Command, takes_part: bool) -> bool:
        """Whether to leave this line unanswered. Someone who `takes_part` in a game may be
        chatting, so only his repeated lines count against him."""
        run = self._runs.pop(speaker, None)
        if run is None or self._clock() - run.at > FORGOTTEN_AFTER:
            run = _Run(0, "", 0)
        added = _weight(command, command.text == run.last_text, takes_part)
        length = run.length + added if added else 0
        if length > LONGEST_RUN:
            self._runs[speaker] = run  # so that the silence ends, even for one who keeps trying
            return True
        self._runs[speaker] = _Run(length, command.text, self._clock())
        oldest = next(iter(self._runs))
        is_old = self._clock() - self._runs[oldest].at > FORGOTTEN_AFTER
        if is_old or len(self._runs) > MOST_REMEMBERED:
            del self._runs[oldest]
        return False


def _weight(command: Command, is_repeated: bool, takes_part: bool) -> int:
    if takes_part:
        return REPETITION if is_repeated and command.spec is None else 0
    if command.spec and command.marked:
        return 0
    # A machine's "OK" or "No such entry" reads as a move.
    if command.spec is None or command.spec.group == "ability":
        return NONSENSE
    return REPETITION if is_repeated or command.has_chatter else 0
