"""Settings that are allowed, but are probably not what the admin meant."""

import re
from collections.abc import Iterator

from wolfbot.settings import ChannelSettings, Config

_PLAIN_PORT, _TLS_PORT = 6667, 6697
# A bare number means seconds. Below these, the admin was probably counting something else.
_SHORTEST = {"lobby_timeout": 120, "warning_expiry": 600, "sit_out": 60}


def config_warnings(config: Config) -> list[str]:
    of_channels = (warning for channel in config.channels for warning in _of_channel(channel))
    return list(dict.fromkeys([*_of_connection(config), *_of_web(config), *of_channels]))


def _of_connection(config: Config) -> Iterator[str]:
    server, login = config.server, config.login
    if not server:
        return
    if server.tls and server.port == _PLAIN_PORT:
        yield f"port {_PLAIN_PORT} seldom has TLS. Use port {_TLS_PORT}, or set tls = false."
    if not server.tls and server.port == _TLS_PORT:
        yield f"port {_TLS_PORT} usually needs TLS. Remove tls = false, or use port {_PLAIN_PORT}."
    if login and login.lacks_password:
        yield "[login] has no password, so set WOLFBOT_PASSWORD."
    if not server.tls and (server.password or login):
        yield "without TLS, passwords cross the network in the clear."
    if server.tls and not server.verify:
        yield "with verify = false, anyone can pose as the server."


def _of_web(config: Config) -> Iterator[str]:
    if (web := config.web) and not web.url and web.address[0] in ("0.0.0.0", "::"):
        yield "[web] listens on every address, so set url to the one that links should give."


def _of_channel(channel: ChannelSettings) -> Iterator[str]:
    for key, shortest in _SHORTEST.items():
        value = getattr(channel, key)
        for seconds in value if isinstance(value, tuple) else [value]:
            if 0 < seconds < shortest:
                yield (
                    f"{key} is only {seconds:g} s. A number alone means seconds."
                    ' Write other times like "30m", "2h" or "7d".'
                )
                break
    for word in re.findall(r"\{\w+\}", channel.topic or ""):
        if word != "{status}":
            yield f"the topic will show {word} as it is. The bot fills in only {{status}}."
    if channel.group_cards:
        yield "with group_cards = true, players who compare message ids can work out roles."
    if channel.site_url and not channel.site:
        yield (
            "site_url is set but site is not, so links to replays will not work until you run"
            " 'wolfbot site'. To have the bot write the pages, add site = \"www\"."
        )
