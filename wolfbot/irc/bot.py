"""The bot on a network: resumes what was stored, and connects again for as long as it runs."""

import asyncio
import gc
import logging
import ssl
from contextlib import suppress

from wolfbot.files.catalogue import Catalogue
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.connecting.login import Rejected, tls_context
from wolfbot.irc.link import Backoff, clock
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.session import BotState, Session
from wolfbot.settings import Config
from wolfbot.store.store import Store
from wolfbot.table.tables import Tables

log = logging.getLogger(__name__)

STEADY_AFTER = 10.0  # a connection that lasts this long starts the backoff afresh
LONGEST_GOODBYE = 3.0


async def moderate(config: Config, catalogue: Catalogue, store: Store) -> None:
    """Runs until it is cancelled, or raises `Rejected`."""
    bot = _bot(config, catalogue, store)
    host, port = config.server.address
    backoff, is_first = Backoff(1, longest=30), True
    while True:
        log.info("connecting to %s:%s", host, port)
        session = Session(bot, is_first)
        gc.collect()  # the last session is large, cyclic and old, so it would linger for hours
        try:
            await session.run()
        except asyncio.CancelledError:
            with suppress(TimeoutError):
                await asyncio.wait_for(session.leave(), LONGEST_GOODBYE)
            raise
        except OSError as error:
            _reject_bad_tls(error, host)
            if session.logged_in_at is not None:
                is_first = False
                if clock() - session.logged_in_at > STEADY_AFTER:
                    backoff.reset()
            wait = backoff.tried()
            log.warning("no connection: %s; trying again in %g s", str(error) or "timed out", wait)
            if is_first and backoff.tries == 1:
                kind = "TLS" if config.server.tls else "plain text"
                log.warning("check the host, and that port %s is the one for %s", port, kind)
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
    restores = {table: ChannelRestore(store, table.channel) for table in tables.all}
    return BotState(config, tls, tables, outbox, flood, restores)


def _reject_bad_tls(error: OSError, host: str) -> None:
    if isinstance(error, ssl.SSLCertVerificationError):
        raise Rejected(
            f"the certificate of {host} is not trusted: {error.verify_message}."
            " Check the host name, or give its authority as ca_file under [server]."
        ) from None
    if isinstance(error, ssl.SSLError) and error.reason == "WRONG_VERSION_NUMBER":
        raise Rejected(
            f"{host} does not speak TLS on that port. Check the port, or set tls = false."
        ) from None
