"""From an open socket to a registered, logged-in client that has its own nick."""

import re
from collections.abc import Callable

from wolfbot.irc.connecting import znc
from wolfbot.irc.connecting.account import Account
from wolfbot.irc.connecting.own_nick import OwnNick
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.services import services_of
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link
from wolfbot.settings import Config
from wolfbot.text import clean

_WANTED_CAPS = {
    "account-notify",
    "account-tag",
    "batch",
    "chghost",
    "echo-message",
    "extended-join",
    "message-tags",
    "multi-prefix",
    "server-time",
}


class Login:
    """`is_done` only once any configured login has succeeded. `failure` ends the connection."""

    def __init__(
        self, config: Config, link: Link, send: Callable[[str], None], is_first: bool
    ) -> None:
        self._config, self._server = config, config.server
        self._link, self._send, self._is_first = link, send, is_first
        self._account = Account(config.login, link, send) if config.login else None
        self._nick = OwnNick(config.server.nick, link, send)
        self._offered: set[str] = set()
        self._is_registered = self._has_read_motd = self._has_settled_in = False
        self.failure: Exception | None = None

    @property
    def is_done(self) -> bool:
        return self._has_read_motd and not self._pending_account and not self.failure

    def greeting(self) -> list[str]:
        return [
            "CAP LS 302",
            *([f"PASS :{self._server.password}"] if self._server.password else []),
        ]

    def handle(self, message: Message) -> None:
        try:
            self._handle(message)
        except (Rejected, ConnectionError) as failure:
            self.failure = self.failure or failure

    def tick(self) -> None:
        """Raises ConnectionError if services take too long."""
        if account := self._pending_account:
            account.tick()
        elif self.is_done:
            if not self._has_settled_in:
                self._settle_in()
            self._nick.regain(may_ask_services=self._account is not None)

    @property
    def _pending_account(self) -> Account | None:
        return self._account if self._account and not self._account.is_logged_in else None

    def _handle(self, message: Message) -> None:
        if account := self._pending_account:
            account.handle(message)
            if account.is_logged_in and not self._is_registered:
                self._send("CAP END")
        text = clean(message.param(-1))
        match message.command:
            case "CAP":
                self._link.is_behind_znc |= znc.is_speaking(message)
                self._negotiate(message.param(1), set(text.split()), message.param(2) == "*")
            case "464" if not self._is_registered:
                raise Rejected("the server password was refused. Check [server] password.")
            case "ERROR" if not self._is_registered and self._blames_password(text):
                raise Rejected(f"the server refused the bot ({text}). Check [server] password.")
            case "432" | "433" | "436" | "437" if not self._is_registered:
                self._nick.try_another(message)
            case "001":
                self._is_registered = True
            case "376" | "422" if not self._has_read_motd:
                self._has_read_motd = True
                self._link.services = services_of(self._config.login, self._link.roster.support)
                if account := self._pending_account:
                    account.ask_services()
            case "QUIT" | "NICK":
                self._nick.note_departure(message.nick)
            case "PRIVMSG" if self._link.is_behind_znc and znc.has_lost_the_network(message):
                raise ConnectionError("ZNC has lost the network")

    def _blames_password(self, error: str) -> bool:
        # InspIRCd says no more than "Access denied", also to those it has no room for.
        is_untried = self._is_first and self._server.password
        words = "password|access denied" if is_untried else "password"
        return re.search(words, error, re.I) is not None

    def _negotiate(self, step: str, caps: set[str], has_more: bool) -> None:
        names = {cap.partition("=")[0] for cap in caps}
        account = self._account if self._account and self._account.uses_sasl else None
        if step == "DEL":
            self._link.caps -= names
        elif step == "LS" and not self._is_registered:
            self._offered |= names - (znc.FAKED_CAPS if self._link.is_behind_znc else set())
            wanted = self._offered & (_WANTED_CAPS | ({"sasl"} if account else set()))
            if not has_more:
                self._send(f"CAP REQ :{' '.join(sorted(wanted))}" if wanted else "CAP END")
        elif step == "NEW" and not self._has_read_motd and (wanted := names & _WANTED_CAPS):
            # ZNC offers the network's capabilities only once it has connected to the network.
            self._send(f"CAP REQ :{' '.join(sorted(wanted))}")
        elif step in ("ACK", "NAK"):
            self._link.caps |= names if step == "ACK" else set()
            if self._is_registered:
                return
            if account and "sasl" in self._link.caps:
                account.start_sasl()
            else:
                self._send("CAP END")

    def _settle_in(self) -> None:
        """Runs before any JOIN, so that `on_connect` can hide our host before anyone sees it."""
        self._has_settled_in = True
        link, nick = self._link, self._link.roster.me.nick
        if link.is_behind_znc:
            znc.advise()
        if bot_mode := link.roster.support.value("BOT"):
            link.queue(f"MODE {nick} +{bot_mode}")
        for line in self._server.on_connect:
            link.queue(line.replace("{nick}", nick))
