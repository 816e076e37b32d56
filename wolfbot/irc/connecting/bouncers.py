"""Running behind the bouncers ZNC and soju.

Each answers PING and echoes messages itself, at once, while it passes lines on at its own slow
pace. So neither shows that a line has reached the server, and ISON is asked in place of PING.
"""

import logging
from collections import deque
from collections.abc import Callable

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link

log = logging.getLogger(__name__)

FAKED_CAPS = {"echo-message"}


ZNC, SOJU = "ZNC", "soju"


def named_in(message: Message) -> str | None:
    if message.command == "CAP" and message.nick == "irc.znc.in":
        return ZNC
    is_soju = message.command == "004" and message.param(2).startswith("soju")
    return SOJU if is_soju else None


def has_lost_the_network(bouncer: str, message: Message) -> bool:
    if bouncer == SOJU:
        return message.command == "400" and "disconnected" in message.param(-1).casefold()
    is_from_znc = message.nick.startswith("*") and message.userhost.endswith("@znc.in")
    return is_from_znc and message.param(-1).startswith(("Disconnected from IRC", "Error from"))


def advise_on_znc() -> None:
    log.warning(
        "the bot is behind ZNC, whose flood protection makes games slow. If you have not done"
        " so yet, set FloodRate = -1 for this network in ZNC. The bot paces itself."
    )


class PingsThroughBouncer:
    """Stands between the session and the wire, and changes nothing where there is no bouncer."""

    def __init__(self, link: Link, send: Callable[[str], None]) -> None:
        self._link, self._send = link, send
        self._tokens: deque[str] = deque()

    def send(self, line: str) -> None:
        if self._link.bouncer and line.startswith("PING :"):
            self._tokens.append(line.removeprefix("PING :"))
            line = f"ISON {self._link.roster.me.nick}"
        self._send(line)

    def read(self, message: Message) -> Message:
        if message.command == "303" and self._tokens:
            return Message("PONG", (self._tokens.popleft(),))
        return message
