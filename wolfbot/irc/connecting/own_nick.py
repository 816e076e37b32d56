"""Using a stand-in while the bot's nick is taken or held, and getting the nick back."""

import logging
from collections.abc import Callable

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Backoff, Link
from wolfbot.text import clean

log = logging.getLogger(__name__)

MOST_STAND_INS = 10
SAFE_LENGTH = 9  # every server allows this


class OwnNick:
    def __init__(self, nick: str, link: Link, send: Callable[[str], None]) -> None:
        self._nick, self._link, self._send = nick, link, send
        self._stand_ins = self._commands_tried = 0
        self._regain = Backoff(3)

    def try_another(self, refusal: Message) -> None:
        """Picks another nick, when the server refuses ours while we register."""
        why = f"the server refuses the nick {clean(refusal.param(1))} ({clean(refusal.param(-1))})"
        self._stand_ins += 1
        if self._stand_ins > MOST_STAND_INS:
            raise ConnectionError(why)
        if self._stand_ins == 1:
            log.warning("%s; using another until it is free", why)
        suffix = "_" if self._stand_ins == 1 else str(self._stand_ins)
        self._send(f"NICK {self._nick[: SAFE_LENGTH - len(suffix)]}{suffix}")

    def note_departure(self, nick: str) -> None:
        if self._link.roster.same(nick, self._nick):
            self._regain.reset()

    def regain(self, may_ask_services: bool) -> None:
        link, services = self._link, self._link.services
        if link.roster.is_me(self._nick):
            self._commands_tried = 0
            return
        if not self._regain.is_due():
            return
        commands = services.nick_commands[self._commands_tried :] if may_ask_services else ()
        link.queue(f"NICK {self._nick}")
        # Ask services only after a plain NICK has failed. The next NICK follows soon after.
        if commands and self._regain.tries:
            self._commands_tried += 1
            link.queue(f"PRIVMSG {services.login_address} :{commands[0]} {self._nick}")
            self._regain.reset()
        self._regain.tried()
