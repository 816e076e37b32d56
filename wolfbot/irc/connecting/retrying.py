"""After a connection has failed: how long to wait, and which address to try next."""

import asyncio
import logging
import re
import socket
import ssl

from msgspec.structs import replace

from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.sts import TlsRequired
from wolfbot.irc.link import Backoff
from wolfbot.settings import Server

log = logging.getLogger(__name__)

STEADY_AFTER = 10.0  # after a connection that lasted this long, the next wait is the shortest again
# ircu counts refused connections too, and forgets them only after 40 seconds with no attempt.
THROTTLE_WAIT = 45.0
LONGEST_THROTTLE_WAIT = 300.0

_CERTIFICATE_OUT_OF_DATE = (9, 10)  # OpenSSL's codes for "not yet valid" and "has expired"
_KEEP_AWAY = re.compile(r"throttl|too (fast|quick)|\b[dgkz]-?lined|banned", re.I)


class Retrying:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._usual = Backoff(1, longest=THROTTLE_WAIT)
        self._throttled = Backoff(THROTTLE_WAIT, longest=LONGEST_THROTTLE_WAIT)
        self._failures = 0  # since the bot was last logged in
        self._has_been_in = self._may_doubt_a_refusal = False

    async def address(self) -> tuple[str, int]:
        """The host's name at first. After a failure, each of its other addresses in turn."""
        host, port = self._server.address
        if not self._failures:
            return host, port
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
        choices = [(host, port), *((str(each[4][0]), int(each[4][1])) for each in found[1:])]
        return choices[self._failures % len(choices)]

    def wait_after(self, error: OSError | Rejected, was_in_for: float | None) -> float:
        """Logs the cause and returns the seconds to wait. Raises `Rejected` to give up."""
        if isinstance(error, TlsRequired):
            self._server = replace(self._server, tls=True, port=error.port)
            return 0
        self._failures += 1
        if was_in_for is not None:
            self._failures, self._has_been_in, self._may_doubt_a_refusal = 0, True, True
            if was_in_for > STEADY_AFTER:
                self._usual.reset()
                self._throttled.reset()
        if isinstance(error, ssl.SSLCertVerificationError):
            error = self._untrusted(error)
        if isinstance(error, Rejected):
            # A password that worked last time gets a second try, as services may be starting up.
            if not self._may_doubt_a_refusal:
                raise error from None
            self._may_doubt_a_refusal = False

        cause = str(error).rstrip(".") or "the server did not answer in time"
        if isinstance(error, socket.gaierror):
            cause = f"the name {self._server.host} was not found ({error.strerror})"
        elif isinstance(error, ConnectionRefusedError):
            cause = "the server is down, or does not listen on that port"
        if isinstance(error, ssl.SSLError) and error.reason == "WRONG_VERSION_NUMBER":
            # ircu's refusal comes in plain text, even on a TLS port.
            cause = "the server does not speak TLS on that port, or it is throttling the bot"
        wait = (self._throttled if _KEEP_AWAY.search(cause) else self._usual).tried()
        log.warning("no connection: %s; trying again in %g s", cause, wait)
        has_reached_it = cause.startswith(("cannot log in", "the certificate"))
        if not self._has_been_in and self._failures == 1 and not has_reached_it:
            port, kind = self._server.address[1], "TLS" if self._server.tls else "plain text"
            log.warning("check the host, and that port %s is the one for %s", port, kind)
        return wait

    def _untrusted(self, error: ssl.SSLCertVerificationError) -> ConnectionError | Rejected:
        """A certificate that is out of date, or was good earlier, is for the network to mend, so
        the bot waits. Any other is more likely a mistake in the config."""
        what = f"the certificate of {self._server.host} is not trusted: {error.verify_message}."
        if error.verify_code in _CERTIFICATE_OUT_OF_DATE:
            return ConnectionError(f"{what} Check this machine's clock.")
        if self._has_been_in:
            return ConnectionError(what)
        return Rejected(f"{what} Check the host name, or set ca_file under [server].")
