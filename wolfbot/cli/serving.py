"""Puts together a host and the fronts that a config asks for."""

from collections.abc import Callable
from socket import socket

from wolfbot.files import package
from wolfbot.files.catalogue import Catalogue
from wolfbot.host.host import Host
from wolfbot.host.reloading import Reloader
from wolfbot.irc.bot import IrcFront
from wolfbot.settings import Config
from wolfbot.stopping import on_hangup
from wolfbot.store.store import Store
from wolfbot.text import as_id


async def serve(
    config: Config,
    catalogue: Catalogue,
    store: Store,
    read_config: Callable[[], Config] | None = None,
    listener: socket | None = None,
    host_key: str | None = None,
) -> None:
    """Runs until it is cancelled or an admin stops it, or raises `Rejected`. A browser that has
    `host_key` can moderate."""
    package.hold(config)
    host, works = Host(config.channels, catalogue, store), []
    for channel in config.channels:  # or its first player would wait for the files
        usual = catalogue.rulesets[as_id(channel.ruleset)]
        catalogue.theme(channel.theme, channel.prefix).for_ruleset(usual)
    host.bot_wide.admins = config.bot.admins
    if config.server:
        host.attach(irc := IrcFront(host, config))
        works.append(irc.stay_connected)
    if config.web:
        from wolfbot.web import server  # aiohttp costs memory and time
        from wolfbot.web.front import WebFront

        listening = listener or server.listen(config.web)
        host.attach(web := WebFront(host, config))
        works.append(lambda: server.serve(web, listening, host_key))
    host.resume()
    if read_config:
        host.bot_wide.reload = reload = Reloader(config, read_config, host).ask
        on_hangup(reload)
    await host.run(*(work() for work in works))
