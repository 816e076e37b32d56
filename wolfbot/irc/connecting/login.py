"""From an open socket to a registered, logged-in client that has its own nick."""

import logging
import re
import ssl
from base64 import b64encode
from collections.abc import Callable

from wolfbot.files.problems import BadInput
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Backoff, Link
from wolfbot.settings import Config
from wolfbot.text import clean

log = logging.getLogger(__name__)

_WANTED_CAPS = {
    "account-notify",
    "account-tag",
    "chghost",
    "echo-message",
    "extended-join",
    "multi-prefix",
}
_SASL_CHUNK = 400
_IDENTIFIED = re.compile(r"(now|already) (identified|logged in|recognized)|password accepted", re.I)
_NOT_IDENTIFIED = re.compile(r"invalid password|incorrect|denied", re.I)
_NOT_REGISTERED = re.compile(r"n.t (a )?registered", re.I)
_BAD_SERVER_PASSWORD = re.compile(r"password|access denied", re.I)


class Rejected(Exception):
    """The network will not have us as configured, so trying again is no use."""


def tls_context(config: Config) -> ssl.SSLContext | None:
    server, login = config.server, config.login
    if not server.tls:
        return None
    try:
        context = ssl.create_default_context(cafile=server.ca_file)
    except OSError as error:
        raise BadInput(f"{server.ca_file}: ca_file: {error}. Give a PEM certificate.") from None
    if not server.verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if login and login.certificate:
        try:
            context.load_cert_chain(login.certificate, login.key, password="")
        except OSError as error:
            mend = "Give a PEM certificate and its key, with no passphrase."
            raise BadInput(f"{login.certificate}: certificate: {error}. {mend}") from None
    return context


class Login:
    """`is_done` only once any configured login has succeeded."""

    def __init__(
        self, config: Config, link: Link, send: Callable[[str], None], is_first: bool
    ) -> None:
        self._server, self._login = config.server, config.login
        self._link, self._send, self._is_first = link, send, is_first
        self._offered: set[str] = set()
        self._is_registered = self._has_read_motd = False
        self._is_identified = self._login is None
        self._nicks_tried = 0
        self._regain = Backoff(3)
        self.failure: Exception | None = None

    @property
    def is_done(self) -> bool:
        return self._has_read_motd and self._is_identified and not self.failure

    def greeting(self) -> list[str]:
        return [
            "CAP LS 302",
            *([f"PASS :{self._server.password}"] if self._server.password else []),
        ]

    def handle(self, message: Message) -> None:
        text = clean(message.param(-1))
        match message.command:
            case "CAP":
                self._negotiate(message.param(1), set(text.split()), message.param(2) == "*")
            case "AUTHENTICATE" if self._uses_sasl():
                self._authenticate()
            case "900" | "903" if not self._is_identified:
                self._is_identified = True
                if not self._is_registered:
                    self._send("CAP END")
            case "902" | "904" | "905" | "906" if not self._is_identified:
                self._reject(f"SASL login failed ({text}). Check the account and its password.")
            case "464":
                self._reject("the server password was refused. Check [server] password.")
            case "ERROR" if self._is_first and not self._is_registered:
                if _BAD_SERVER_PASSWORD.search(text):
                    self._reject(f"the server refused us ({text}). Check [server] password.")
            case "432" if not self._is_registered and not self._nicks_tried:
                self._reject(f"the server refuses the nick {self._server.nick} ({text}).")
            case "432" | "433" | "436" | "437" if not self._is_registered:
                self._try_another_nick()
            case "001":
                self._welcome()
            case "376" | "422":
                self._has_read_motd = True
            case "NOTICE" if message.nick.casefold() == "nickserv" and not self._is_identified:
                self._hear_nickserv(text)
            case "401" if message.param(1).casefold() == "nickserv" and not self._is_identified:
                self._lack("the network has no NickServ")
            case "QUIT" | "NICK" if self._link.roster.same(message.nick, self._server.nick):
                self._regain.reset()

    def regain_nick(self) -> None:
        nick = self._server.nick
        if self._link.roster.is_me(nick) or not self._regain.is_due():
            return
        if self._login and self._regain.tries == 1:
            self._link.queue(f"PRIVMSG NickServ :GHOST {nick}")
        self._regain.tried()
        self._link.queue(f"NICK {nick}")

    def _uses_sasl(self) -> bool:
        return self._login is not None and self._login.method != "nickserv"

    def _negotiate(self, step: str, caps: set[str], has_more: bool) -> None:
        names = {cap.partition("=")[0] for cap in caps}
        if step == "DEL":
            self._link.caps -= names
        elif step == "LS" and not self._is_registered:
            self._offered |= names
            wanted = self._offered & (_WANTED_CAPS | ({"sasl"} if self._uses_sasl() else set()))
            if not has_more:
                self._send(f"CAP REQ :{' '.join(sorted(wanted))}" if wanted else "CAP END")
        elif step in ("ACK", "NAK"):
            self._link.caps |= names if step == "ACK" else set()
            if self._login and "sasl" in self._link.caps:
                self._send(
                    f"AUTHENTICATE {'PLAIN' if self._login.method == 'sasl' else 'EXTERNAL'}"
                )
            else:
                self._send("CAP END")

    def _authenticate(self) -> None:
        assert self._login
        login, answer = self._login, ""
        if login.method == "sasl":
            answer = b64encode(f"\0{login.account}\0{login.password}".encode()).decode()
        for start in range(0, len(answer) + 1, _SASL_CHUNK):
            self._send(f"AUTHENTICATE {answer[start : start + _SASL_CHUNK] or '+'}")

    def _try_another_nick(self) -> None:
        self._nicks_tried += 1
        suffix = "_" if self._nicks_tried == 1 else str(self._nicks_tried)
        # Nine characters are allowed everywhere.
        self._send(f"NICK {self._server.nick[: 9 - len(suffix)]}{suffix}")

    def _welcome(self) -> None:
        self._is_registered = True
        if self._is_identified or self._login is None:
            return
        if self._uses_sasl():
            self._lack('the server offers no SASL. Try method = "nickserv" under [login]')
        else:
            self._send(f"PRIVMSG NickServ :IDENTIFY {self._login.account} {self._login.password}")

    def _hear_nickserv(self, text: str) -> None:
        assert self._login
        # Some services greet a stand-in nick with the news that it is not registered.
        names_account = (self._login.account or "").casefold() in text.casefold().split()
        if _IDENTIFIED.search(text):
            self._is_identified = True
        elif _NOT_IDENTIFIED.search(text) or (names_account and _NOT_REGISTERED.search(text)):
            # Not in NickServ's words, which may repeat the password.
            self._reject("NickServ refused the login. Check the account and its password.")

    def _lack(self, what: str) -> None:
        # Services that were there before are only away.
        kind = Rejected if self._is_first else ConnectionError
        self.failure = self.failure or kind(f"cannot log in: {what}.")

    def _reject(self, why: str) -> None:
        self.failure = self.failure or Rejected(why)
