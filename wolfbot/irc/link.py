"""What the parts of one connection share."""

import time
from dataclasses import dataclass, field

from wolfbot.irc.connecting.services import NICKSERV, Services
from wolfbot.irc.people.roster import WHOX_FIELDS, Roster
from wolfbot.irc.people.sign_ons import SignOns
from wolfbot.irc.sending.pacer import Outgoing, Pacer
from wolfbot.irc.sending.priority import Priority
from wolfbot.irc.sending.recipients import Recipients

clock = time.monotonic

ACCOUNT_CAPS = {"account-notify", "extended-join"}


@dataclass
class Link:
    roster: Roster
    pacer: Pacer
    caps: set[str] = field(default_factory=set)
    services: Services = NICKSERV
    bouncer: str | None = None
    relay_separators: str = "/"
    recipients: Recipients = field(default_factory=lambda: Recipients(clock))
    is_idle: bool = False  # no channel has a lobby or a game
    is_in_play: bool = False  # some channel has a game
    errands: list[Outgoing] = field(default_factory=list)  # one-off commands, oldest first

    def __post_init__(self) -> None:
        self.sign_ons = SignOns(self.roster, clock)

    def queue(
        self, line: str, target: str = "", echo: str = "", priority: Priority = Priority.URGENT
    ) -> None:
        if all(errand.line != line for errand in self.errands):
            errand = Outgoing(line, priority, self.roster.support.fold(target), echo)
            errand.on_sent = lambda: self.errands.remove(errand)
            self.errands.append(errand)

    def ask_who(self, mask: str, priority: Priority = Priority.URGENT) -> None:
        fields = f" {WHOX_FIELDS}" if self.roster.support.offers("WHOX") else ""
        self.queue(f"WHO {mask}{fields}", mask, "315", priority)

    def ask_for_op(self, channel: str) -> None:
        self.queue(f"PRIVMSG {self.services.op_giver} :OP {channel} {self.roster.me.nick}")

    @property
    def must_ask_for_accounts(self) -> bool:
        is_told = self.caps >= ACCOUNT_CAPS
        return self.roster.support.offers("WHOX") and not is_told


class Backoff:
    """Says when to try something again. The wait doubles after each try, up to `longest`."""

    def __init__(self, first: float, longest: float = 60) -> None:
        self._first, self._longest = first, longest
        self.reset()

    def reset(self) -> None:
        self.tries, self._next = 0, float("-inf")

    def is_due(self) -> bool:
        return clock() >= self._next

    def tried(self) -> float:
        """Returns the wait until the next try."""
        wait: float = min(self._longest, self._first * 2 ** min(self.tries, 20))
        self.tries, self._next = self.tries + 1, clock() + wait
        return wait
