"""The bot's side of a connection, with the test as the server and no socket."""

from wolfbot.irc.connecting.login import Login
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.sending.pacer import Pacer
from wolfbot.settings import Config, Server


class Newcomer:
    def __init__(self, login=None, **server):
        self._sent = []
        self.link = Link(Roster("wolfbot", clock), Pacer(self._sent.append, clock))
        config = Config(Server("irc.example.test", **server), (), login=login)
        self.login = Login(config, self.link, self._sent.append, is_first=True)
        self.listeners = [self.link.roster.update, self.login.handle]

    def hear(self, *lines):
        for message in map(parse, lines):
            for listener in self.listeners:
                listener(message)
        return self

    def welcome(self, tokens="WHOX", nick="wolfbot"):
        return self.hear(f":s 001 {nick} :Hi", f":s 005 {nick} {tokens} :ok", f":s 376 {nick} :End")

    def sent(self):
        """Since the last call, with what is still queued."""
        lines = [*self._sent, *(errand.line for errand in self.link.errands)]
        self._sent.clear()
        self.link.errands.clear()
        return lines
