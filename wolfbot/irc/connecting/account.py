"""Logging in to the bot's account, by SASL or by a message to the network's services."""

import re
from base64 import b64encode
from collections.abc import Callable

from wolfbot import settings
from wolfbot.irc.connecting.bouncers import ZNC
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.services import OFTC
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.text import clean

SASL_CHUNK = 400
LOOK_UP_EVERY = 5.0
LONGEST_WAIT = 30.0

_ACCEPTED = re.compile(
    r"(now|already|successfully|automatically) (identified|logged in|recognized|auth)"
    r"|password accepted|I recognize you|authentication successful|once you have authed"
    r"|REGAIN succeed",
    re.I,
)
# Checked before `_REFUSED`, because X says "AUTHENTICATION FAILED" for passing troubles too.
_NOT_NOW = re.compile(
    r"try again (in|later)|wait|timed out|unavailable|too many|maximum|its limit|due to an error",
    re.I,
)
_REFUSED = re.compile(
    r"invalid password|incorrect|denied|authentication failed|could not find your account"
    r"|suspended|frozen|not yet been activated",
    re.I,
)
_WRONG_HOST = re.compile(r"hostmask is not valid", re.I)
_NO_SUCH_ACCOUNT = re.compile(r"n.t (a )?registered|don.t know who", re.I)


class Account:
    """Until it `is_logged_in`, `handle` and `tick` may raise `Rejected` or ConnectionError."""

    def __init__(self, login: settings.Login, link: Link, send: Callable[[str], None]) -> None:
        self._login, self._link, self._send = login, link, send
        self.uses_sasl = login.method in ("sasl", "external")
        self.is_logged_in = False
        self._has_sent_credentials = False
        self._asked_at: float | None = None
        self._looked_up_at = 0.0

    def start_sasl(self) -> None:
        self._send(f"AUTHENTICATE {'PLAIN' if self._login.method == 'sasl' else 'EXTERNAL'}")

    def ask_services(self) -> None:
        """Call it if the server has finished its welcome and we are not yet logged in."""
        login, services = self._login, self._link.services
        self._asked_at = self._looked_up_at = clock()
        if login.method == "sasl" and self._link.bouncer == ZNC:
            raise ConnectionError("cannot log in through ZNC: remove [login], and let ZNC log in")
        if login.method == "sasl":
            raise ConnectionError(
                "cannot log in: the server offers no SASL. Its services may be away."
                " If it never has SASL, choose another method under [login]"
            )
        if login.method != "external":
            words = services.login_command.format(account=login.account, password=login.password)
            self._send(f"PRIVMSG {services.login_address} :{words}")
        elif services is OFTC and not self._link.roster.is_me(login.account or ""):
            # OFTC logs a certificate in by itself, but only once we have the account's own nick.
            self._send(f"PRIVMSG {services.login_address} :REGAIN {login.account}")

    def tick(self) -> None:
        if self._asked_at is None:
            return
        if clock() - self._asked_at > LONGEST_WAIT:
            service = self._link.services.login_nick
            raise ConnectionError(f"cannot log in: {service} has not confirmed the login")
        if clock() - self._looked_up_at > LOOK_UP_EVERY:
            # Services may have said yes in a language that we do not read.
            self._looked_up_at = clock()
            self._send(f"WHOIS {self._link.roster.me.nick}")

    def handle(self, message: Message) -> None:
        roster, service = self._link.roster, self._link.services.login_nick
        text = clean(message.param(-1))
        match message.command:
            case "AUTHENTICATE" if self.uses_sasl:
                self._answer_sasl()
            case "900" | "903" | "907":
                self.is_logged_in = True
            case "307" | "330" if roster.is_me(message.param(1)):
                self.is_logged_in = True
            case "902" | "904" | "905" if self._has_sent_credentials and not _NOT_NOW.search(text):
                raise Rejected(f"SASL login failed ({text}). Check the account and its password.")
            case "902" | "904" | "905" | "906":
                raise ConnectionError(f"cannot log in: SASL is not working ({text})")
            case "401" | "402" | "440" if self._asked_at is not None:
                raise ConnectionError(f"cannot log in: {service} is away, or this network has none")
            case "NOTICE" | "PRIVMSG" if roster.same(message.nick, service):
                self._hear(service, text)

    def _answer_sasl(self) -> None:
        login, answer = self._login, ""
        if login.method == "sasl":
            answer = b64encode(f"\0{login.account}\0{login.password}".encode()).decode()
        for start in range(0, len(answer) + 1, SASL_CHUNK):
            self._send(f"AUTHENTICATE {answer[start : start + SASL_CHUNK] or '+'}")
        self._has_sent_credentials = True

    def _hear(self, service: str, text: str) -> None:
        """No error quotes the text, which may repeat the password."""
        # Some services greet a stand-in nick with the news that it is not registered.
        names_account = (self._login.account or "").casefold() in re.split(r"[ .]", text.casefold())
        if _ACCEPTED.search(text):
            self.is_logged_in = True
        elif self._asked_at is None:
            return
        elif _NOT_NOW.search(text):
            raise ConnectionError(f"cannot log in: {service} is busy, or the account is in use")
        elif _WRONG_HOST.search(text):
            raise Rejected(f"{service} refused the login. Add the bot's host to the account.")
        elif _REFUSED.search(text) or (names_account and _NO_SUCH_ACCOUNT.search(text)):
            raise Rejected(f"{service} refused the login. Check the account and its password.")
