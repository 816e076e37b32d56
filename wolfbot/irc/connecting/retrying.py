"""After a connection has failed: how long to wait, and which address to try next."""

import asyncio
import logging
import re
import socket
import ssl

from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.link import Backoff
from wolfbot.settings import Server

log = logging.getLogger(__name__)

STEADY_AFTER = 10.0  # a connection that lasts this long starts the waits afresh
# ircu counts refused tries too, and forgets them only after 40 quiet seconds.
THROTTLE_WAIT = 45.0
LONGEST_THROTTLE_WAIT = 300.0

_KEEP_AWAY = re.compile(r"throttl|too (fast|quick)|\b[dgkz]-?lined|banned", re.I)


class Retrying:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._usual = Backoff(1, longest=THROTTLE_WAIT)
        self._throttled = Backoff(THROTTLE_WAIT, longest=LONGEST_THROTTLE_WAIT)
        self._failures = 0  # since the bot was last in
        self._has_been_in = self._may_doubt_a_refusal = False

    async def address(self) -> tuple[str, int]:
        """The host's name, and in turn each of its other addresses: the first may be ailing."""
        host, port = self._server.address
        if not self._failures:
            return host, port
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
        choices = [(host, port), *((str(each[4][0]), int(each[4][1])) for each in found[1:])]
        return choices[self._failures % len(choices)]

    def wait_after(self, error: OSError | Rejected, was_in_for: float | None) -> float:
        """Logs the cause. Raises `Rejected` if there is no hope."""
        self._failures += 1
        if was_in_for is not None:
            self._failures, self._has_been_in, self._may_doubt_a_refusal = 0, True, True
            if was_in_for > STEADY_AFTER:
                self._usual.reset()
                self._throttled.reset()
        if isinstance(error, ssl.SSLCertVerificationError):
            error = Rejected(
                f"the certificate of {self._server.host} is not trusted: {error.verify_message}."
                " Check the host name, or give its authority as ca_file under [server]."
            )
        if isinstance(error, Rejected):
            # What was accepted last time is given a second try: services may be starting up.
            if not self._may_doubt_a_refusal:
                raise error from None
            self._may_doubt_a_refusal = False

        cause = str(error).rstrip(".") or "timed out"
        if isinstance(error, ssl.SSLError) and error.reason == "WRONG_VERSION_NUMBER":
            # ircu's refusal comes in plain text, even on a TLS port.
            cause = "the server does not speak TLS on that port, or it is throttling us"
        wait = (self._throttled if _KEEP_AWAY.search(cause) else self._usual).tried()
        log.warning("no connection: %s; trying again in %g s", cause, wait)
        if not self._has_been_in and self._failures == 1 and not cause.startswith("cannot log in"):
            port, kind = self._server.address[1], "TLS" if self._server.tls else "plain text"
            log.warning("check the host, and that port %s is the one for %s", port, kind)
        return wait
