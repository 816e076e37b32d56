"""How each network's services are spoken to."""

import re
from dataclasses import dataclass, replace

from wolfbot.irc.connecting.isupport import ISupport
from wolfbot.settings import Login


@dataclass(frozen=True)
class Services:
    # With a server's name after the nick, a password cannot reach an impostor.
    login_address: str
    login_command: str
    op_giver: str
    # Commands that may free our nick, tried in turn. Each kind of services knows only some.
    nick_commands: tuple[str, ...] = ()

    @property
    def login_nick(self) -> str:
        return self.login_address.partition("@")[0]

    def is_one(self, nick: str) -> bool:
        """Whether the nick is a service's, or a bouncer's, like *status."""
        is_named = nick.casefold() in (self.login_nick.casefold(), self.op_giver.casefold())
        return is_named or _USUAL_NICK.fullmatch(nick) is not None


_USUAL_NICK = re.compile(
    r"(nick|chan|auth|memo|host|oper|bot|help|sasl|hist|spam|info|stat|group)serv|global|\*.*", re.I
)

NICKSERV = Services(
    "NickServ",
    "IDENTIFY {account} {password}",
    "ChanServ",
    # Anope's first RECOVER may only hold the nick, and its second then frees it.
    ("GHOST", "RECOVER", "REGAIN", "RELEASE", "RECOVER"),
)
OFTC = replace(NICKSERV, login_command="IDENTIFY {password} {account}", nick_commands=("REGAIN",))
GAMESURGE = Services(
    "AuthServ@Services.GameSurge.net", "AUTH {account} {password}", "ChanServ", ("GHOST",)
)
QUAKENET = Services("Q@CServe.quakenet.org", "AUTH {account} {password}", "Q")
UNDERNET = Services("X@channels.undernet.org", "LOGIN {account} {password}", "X")

_BY_METHOD = {"authserv": GAMESURGE, "q": QUAKENET, "x": UNDERNET}


def services_of(login: Login | None, support: ISupport) -> Services:
    # Only OFTC is known by its name: every ircu says that it is Undernet until told otherwise.
    usual = OFTC if support.value("NETWORK").casefold() == "oftc" else NICKSERV
    return _BY_METHOD.get(login.method, usual) if login else usual
