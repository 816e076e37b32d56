"""Getting into a game's channel, coming back to it, and asking for op there."""

import logging

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Backoff, Link, clock
from wolfbot.settings import ChannelSettings
from wolfbot.text import clean

log = logging.getLogger(__name__)

JOIN_ERRORS = ("403", "405", "437", "471", "473", "474", "475", "477", "489")
STEADY_AFTER = 60.0


class Joining:
    def __init__(self, link: Link, settings: ChannelSettings) -> None:
        self._link, self._roster, self._settings = link, link.roster, settings
        self._joining, self._asking_op = Backoff(1), Backoff(5)
        self._joined_at = clock()

    @property
    def is_first_try(self) -> bool:
        return self._joining.tries <= 1

    def handle(self, message: Message) -> None:
        """After the roster has taken the message in."""
        roster, name = self._roster, self._settings.name
        here, about_here = (roster.same(message.param(index), name) for index in (0, 1))
        is_outside = roster.channel(name) is None
        match message.command:
            case "JOIN" if here and roster.is_me(message.nick):
                self._joined_at = clock()
                self._link.queue(f"MODE {message.param(0)}")
                self._link.ask_who(message.param(0))
            case "KICK" if here and roster.is_me(message.param(1)):
                log.warning("kicked from %s by %s", message.param(0), message.nick)
            case "INVITE" if about_here and is_outside:
                self._joining.reset()
            case error if error in JOIN_ERRORS and about_here and is_outside:
                log.warning("cannot join %s: %s", message.param(1), clean(message.param(-1)))

    def tick(self) -> None:
        settings = self._settings
        channel = self._roster.channel(settings.name)
        if channel is None:
            if self._joining.is_due():
                self._joining.tried()
                self._link.queue(
                    f"JOIN {settings.name} {settings.key or ''}".strip(), settings.name, "366"
                )
            return
        if clock() - self._joined_at > STEADY_AFTER:
            self._joining.reset()
        if self._roster.is_op(channel):
            self._asking_op.reset()
        elif channel.is_known and settings.chanserv and self._asking_op.is_due():
            self._asking_op.tried()
            self._link.queue(f"PRIVMSG ChanServ :OP {settings.name}")
