"""The bot on a network: resumes what was stored, and connects again for as long as it runs."""

import asyncio
import gc
import logging
from collections.abc import Callable
from functools import cache

from wolfbot.files.catalogue import Catalogue
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.irc.connecting.tls import tls_context
from wolfbot.irc.link import clock
from wolfbot.irc.reloading import Reloader
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.session import BotState, Session
from wolfbot.settings import Config
from wolfbot.stopping import on_hangup
from wolfbot.store.store import Store
from wolfbot.table.tables import Tables

log = logging.getLogger(__name__)


async def moderate(
    config: Config,
    catalogue: Catalogue,
    store: Store,
    read_config: Callable[[], Config] | None = None,
) -> None:
    """Runs until it is cancelled or an admin stops it, or raises `Rejected`."""
    bot = _bot(config, catalogue, store)
    if read_config:
        reloader = Reloader(config, read_config, catalogue, bot.tables)
        bot.tables.bot_wide.reload = reloader.ask
        on_hangup(reloader.ask)
    host, port = config.server.address
    retrying, is_first = Retrying(config.server), True
    while True:
        log.info("connecting to %s:%s", host, port)
        session = Session(bot, is_first)
        gc.collect()  # Python would otherwise take hours to free the previous session's cycles
        try:
            await session.run(await retrying.address())
            log.info("stopping, as an admin asked")
            await session.leave()
            return
        except asyncio.CancelledError:
            await session.leave()
            raise
        except (OSError, Rejected) as error:
            since = session.logged_in_at
            is_first = is_first and since is None
            wait = retrying.wait_after(error, None if since is None else clock() - since)
        finally:
            session.close()
        await asyncio.sleep(wait)


def _bot(config: Config, catalogue: Catalogue, store: Store) -> BotState:
    tls = tls_context(config)
    flood = FloodControl(clock)
    outbox = Outbox(flood, lambda lines: tables.forget_lines(lines), clock)
    tables: Tables = Tables(config.channels, catalogue, store, outbox.post)
    tables.resume()
    outbox.keep_only(table.channel for table in tables.all)
    tables.bot_wide.admins, tables.bot_wide.unsent_lines = config.bot.admins, lambda: len(outbox)
    restore_of = cache(lambda table: ChannelRestore(store, table.channel))
    return BotState(config, catalogue, tls, tables, outbox, flood, restore_of)
