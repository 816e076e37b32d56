"""Who sent a request: from which address, from which site, and with which cookie.

A cookie holds a random token and a name. Only the token's hash is kept, as the guest's key. The
name is a mere wish, which is checked again at each table.
"""

import hashlib
import hmac
import re
import secrets
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from aiohttp import web

from wolfbot.settings import Web

COOKIE, HOST_COOKIE, SEAT_COOKIE = "wolfbot", "wolfbot_host", "wolfbot_seat"
_YEAR = 365 * 24 * 3600


class Ticket(NamedTuple):
    token: str
    name: str = ""  # until he has given one

    @property
    def key(self) -> str:
        return digest(self.token)

    def __str__(self) -> str:
        return f"{self.token}.{quote(self.name)}"


def new_token() -> str:
    return secrets.token_urlsafe(16)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def signed(secret: bytes, text: str) -> str:
    return hmac.new(secret, text.encode(), "sha256").hexdigest()[:32]


def ticket_of(request: web.Request) -> Ticket | None:
    found = re.fullmatch(r"([\w-]{22})\.([\w%-]{0,300})", request.cookies.get(COOKIE, ""), re.ASCII)
    return Ticket(found[1], unquote(found[2])) if found else None


def set_cookie(request: web.Request, response: web.StreamResponse, name: str, value: str) -> None:
    """With no path, it holds for the request's folder, wherever a proxy has put that. So a
    guest's is for all of `play/`, and a host's or a seat's for one table."""
    hints = (request.headers.get(each, "") for each in ("Origin", "X-Forwarded-Proto"))
    is_secure = any(hint.startswith("https") for hint in hints)
    response.set_cookie(
        name, value, max_age=_YEAR, path="", httponly=True, samesite="Lax", secure=is_secure
    )


def address_of(request: web.Request, settings: Web) -> str:
    """Empty for this machine, and so for all who come through a proxy that names nobody."""
    hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
    for hop in (request.remote or "", *reversed(hops)):
        if (address := _parsed(hop)) is None:
            break
        if not _is_a_proxy(address, settings):
            household = ip_network((address, 64), strict=False) if address.version == 6 else address
            return str(household)
    return ""


def is_from_an_unknown_proxy(request: web.Request, settings: Web) -> bool:
    peer = _parsed(request.remote or "") if "X-Forwarded-For" in request.headers else None
    return peer is not None and not _is_a_proxy(peer, settings)


def is_from_our_site(request: web.Request, settings: Web) -> bool:
    """A browser names the site of the page that sends a form or opens a socket. A public name
    that is not ours may have been pointed at this machine by its owner."""
    ours, host = urlsplit((settings.url or "").lower()), request.host.lower()
    if not re.fullmatch(r"[\w.:\[\]-]{1,260}", host, re.ASCII):
        return False
    name = re.sub(r":\d+$", "", host).strip("[]")
    is_local = "." not in name or name.endswith((".local", ".localhost")) or _parsed(name)
    own = f"{ours.scheme}://{ours.netloc}".removesuffix(":443" if ours.scheme == "https" else ":80")
    origins = (own, f"http://{host}", f"https://{host}")
    origin = request.headers.get("Origin")
    return bool(is_local or name == ours.hostname) and origin in (None, *origins)


def _is_a_proxy(address: IPv4Address | IPv6Address, settings: Web) -> bool:
    networks = (ip_network(each, strict=False) for each in settings.proxies)
    return address.is_loopback or any(address in each for each in networks)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
