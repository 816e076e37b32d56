"""From an open socket to a registered, logged-in client that has its own nick."""

import re
from collections.abc import Callable

from wolfbot.irc.connecting import bouncers
from wolfbot.irc.connecting.account import Account
from wolfbot.irc.connecting.own_nick import OwnNick
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.services import services_of
from wolfbot.irc.connecting.sts import heed_sts
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import ACCOUNT_CAPS, Link, clock
from wolfbot.settings import Config, Server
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
LONGEST_WAIT_FOR_CAPS = 5.0  # a server that knows no CAP may not answer it


def introduction(server: Server) -> list[str]:
    password = [f"PASS :{server.password}"] if server.password else []
    return [*password, f"NICK {server.nick}", f"USER {server.ident} 0 * :{server.realname}"]


class Login:
    """`is_done` only once any configured login has succeeded. `failure` ends the connection."""

    def __init__(
        self, config: Config, link: Link, send: Callable[[str], None], is_first: bool
    ) -> None:
        self._config, self._server = config, config.irc
        self._link, self._send, self._is_first = link, send, is_first
        self._account = Account(config.login, link, send) if config.login else None
        self._nick = OwnNick(config.irc.nick, link, send)
        self._offered: set[str] = set()
        self._is_registered = self._has_read_motd = self._has_settled_in = False
        self._introduce_at: float | None = None
        self.failure: Exception | None = None

    @property
    def is_done(self) -> bool:
        return self._has_read_motd and not self._pending_account and not self.failure

    def greeting(self) -> list[str]:
        if self._server.password and not self._server.tls:
            # The answer may name a TLS port, and then the password must not have gone in clear.
            self._introduce_at = clock() + LONGEST_WAIT_FOR_CAPS
            return ["CAP LS 302"]
        return ["CAP LS 302", *introduction(self._server)]

    def handle(self, message: Message) -> None:
        try:
            self._handle(message)
        except (Rejected, ConnectionError) as failure:
            self.failure = self.failure or failure

    def tick(self) -> None:
        """Raises ConnectionError if services take too long."""
        if self._introduce_at is not None and clock() > self._introduce_at:
            self._introduce()
        if account := self._pending_account:
            account.tick()
        elif self.is_done:
            if not self._has_settled_in:
                self._settle_in()
            self._nick.regain(may_ask_services=self._account is not None)

    @property
    def _pending_account(self) -> Account | None:
        return self._account if self._account and not self._account.is_logged_in else None

    def _introduce(self) -> None:
        if self._introduce_at is not None and not self.failure:
            self._introduce_at = None
            for line in introduction(self._server):
                self._send(line)

    def _handle(self, message: Message) -> None:
        link = self._link
        if self.failure:
            return
        if bouncer := bouncers.named_in(message):
            link.bouncer, link.caps = bouncer, link.caps - bouncers.FAKED_CAPS
        if account := self._pending_account:
            account.handle(message)
            if account.is_logged_in and not self._is_registered:
                self._send("CAP END")
        text = clean(message.param(-1))
        match message.command:
            case "CAP":
                self._negotiate(message.param(1), set(text.split()), message.param(2) == "*")
            case "421" | "451":
                self._introduce()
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
            case "PRIVMSG" | "400" if link.bouncer:
                if bouncers.has_lost_the_network(link.bouncer, message):
                    raise ConnectionError(f"{link.bouncer} has lost the network")

    def _blames_password(self, error: str) -> bool:
        # InspIRCd says no more than "Access denied", also to those it has no room for.
        is_untried = self._is_first and self._server.password
        words = "password|access denied" if is_untried else "password"
        return re.search(words, error, re.I) is not None

    def _negotiate(self, step: str, caps: set[str], has_more: bool) -> None:
        names = {cap.partition("=")[0] for cap in caps}
        account = self._account if self._account and self._account.uses_sasl else None
        if step in ("LS", "NEW"):
            self._note_offers(caps)
            if self._link.bouncer:
                names -= bouncers.FAKED_CAPS
        if step == "DEL":
            self._link.caps -= names
        elif step == "LS" and not self._is_registered:
            self._offered |= names
            wanted = self._offered & (_WANTED_CAPS | ({"sasl"} if account else set()))
            if not has_more:
                self._introduce()
                self._send(f"CAP REQ :{' '.join(sorted(wanted))}" if wanted else "CAP END")
        elif step == "NEW" and (wanted := names & _WANTED_CAPS - self._link.caps):
            # As when services return, or a bouncer has connected to the network.
            self._send(f"CAP REQ :{' '.join(sorted(wanted))}")
        elif step in ("ACK", "NAK"):
            if step == "ACK":
                self._link.caps |= names
                if self._has_read_motd and names & ACCOUNT_CAPS:
                    self._ask_for_accounts()
            if self._is_registered:
                return
            if account and "sasl" in self._link.caps:
                account.start_sasl()
            else:
                self._send("CAP END")

    def _note_offers(self, caps: set[str]) -> None:
        if not self._server.tls:
            heed_sts(caps)
        for name, _, value in (cap.partition("=") for cap in caps):
            if name == "draft/relaymsg" and value:
                self._link.relay_separators = value

    def _ask_for_accounts(self) -> None:
        """Logins went unreported while the capabilities were away."""
        for channel in self._config.channels:
            if self._link.roster.channel(channel.name):
                self._link.ask_who(channel.name)

    def _settle_in(self) -> None:
        """Runs before any JOIN, so that `on_connect` can hide our host before anyone sees it."""
        self._has_settled_in = True
        link, nick = self._link, self._link.roster.me.nick
        if link.bouncer == bouncers.ZNC:
            bouncers.advise_on_znc()
        if bot_mode := link.roster.support.value("BOT"):
            link.queue(f"MODE {nick} +{bot_mode}")
        for line in self._server.on_connect:
            link.queue(line.replace("{nick}", nick))
