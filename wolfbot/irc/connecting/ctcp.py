"""Answering the CTCP questions that every client must, and that some networks ask newcomers."""

from wolfbot import __version__
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.priority import Priority
from wolfbot.text import clean

# One limit for all askers together. Requests beyond it are ignored, so they cannot slow a game.
BURST, SECONDS_EACH = 3, 5.0
LONGEST_PING = 64


class Ctcp:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._busy_until = float("-inf")

    def answer(self, message: Message) -> None:
        question, _, rest = message.param(1).strip("\x01").partition(" ")
        match question.upper():
            case "VERSION":
                answer = f"VERSION wolfbot {__version__}"
            case "PING" if len(rest) <= LONGEST_PING:
                answer = f"PING {clean(rest)}".strip()
            case "CLIENTINFO":
                answer = "CLIENTINFO ACTION CLIENTINFO PING VERSION"
            case _:
                return
        if self._busy_until - clock() <= (BURST - 1) * SECONDS_EACH:
            self._busy_until = max(self._busy_until, clock()) + SECONDS_EACH
            self._link.queue(f"NOTICE {message.nick} :\x01{answer}\x01", priority=Priority.SPARE)
