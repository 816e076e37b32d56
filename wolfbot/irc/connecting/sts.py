"""Strict transport security: a plain port names the port on which the server wants TLS."""

import logging
import re
import ssl
from collections.abc import Iterable

from msgspec.structs import replace

from wolfbot.irc.connecting.tls import tls_context
from wolfbot.settings import Config

log = logging.getLogger(__name__)


class TlsRequired(ConnectionError):
    def __init__(self, port: int) -> None:
        super().__init__(f"the server asks for TLS on port {port}")
        self.port = port


def heed_sts(caps: Iterable[str]) -> None:
    """Give it the capabilities that a plain connection is offered."""
    for cap in caps:
        found = re.fullmatch(r"sts=(?:.*,)?port=([0-9]{1,5})(?:,.*)?", cap)
        if found and 0 < int(found[1]) < 65536:
            raise TlsRequired(int(found[1]))


class Route:
    """The port and the TLS to connect with. Once it is upgraded, it never goes back."""

    def __init__(self, config: Config, tls: ssl.SSLContext | None) -> None:
        self.config, self.tls = config, tls

    def upgrade(self, port: int) -> None:
        self.config = replace(self.config, server=replace(self.config.irc, tls=True, port=port))
        self.tls = tls_context(self.config)
        log.warning(
            "the server asks for TLS on port %d, so the bot moves there."
            " To start there, remove tls = false and set port = %d under [server]",
            port,
            port,
        )
