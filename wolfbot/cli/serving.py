"""Puts together a host and the fronts that a config asks for."""

from collections.abc import Callable

from wolfbot.files.catalogue import Catalogue
from wolfbot.host.host import Host
from wolfbot.host.reloading import Reloader
from wolfbot.irc.bot import IrcFront
from wolfbot.settings import Config
from wolfbot.stopping import on_hangup
from wolfbot.store.store import Store


async def serve(
    config: Config,
    catalogue: Catalogue,
    store: Store,
    read_config: Callable[[], Config] | None = None,
) -> None:
    """Runs until it is cancelled or an admin stops it, or raises `Rejected`."""
    host = Host(config.channels, catalogue, store)
    host.bot_wide.admins = config.bot.admins
    host.attach(irc := IrcFront(host, config))
    host.resume()
    if read_config:
        host.bot_wide.reload = reload = Reloader(config, read_config, host).ask
        on_hangup(reload)
    await host.run(irc.stay_connected())
