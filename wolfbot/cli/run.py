"""`wolfbot run`: moderates on IRC, in browsers or both, until it is stopped."""

import asyncio
import logging
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from wolfbot.cli.serving import serve
from wolfbot.faults import log_fault
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.config_warnings import config_warnings
from wolfbot.files.problems import BadInput
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.settings import Config
from wolfbot.site.updater import keep_sites_current
from wolfbot.stopping import first_to_end, until_signalled
from wolfbot.store.causes import StoreError, Unavailable, explained
from wolfbot.store.daily_pruning import prune_daily
from wolfbot.store.store import Store

log = logging.getLogger(__name__)

TRY_AGAIN = 3  # the exit status for which systemd should restart the bot; for 1 and 2 it should not


def configure(parser: ArgumentParser) -> None:
    where = "where to connect; it overrides the config's server and channels"
    parser.add_argument("url", nargs="?", metavar="irc[s]://HOST[:PORT]/CHANNEL", help=where)
    config = "the bot's config; bot.example.toml is one to copy"
    parser.add_argument("--config", type=Path, metavar="FILE", help=config)
    debug = "log at the level debug, which still shows no password or card"
    parser.add_argument("--debug", action="store_true", help=debug)


def run(args: Namespace) -> int:
    if not args.config and re.fullmatch(r"(?i)[^:]+\.toml", args.url or ""):  # as `check` takes it
        args.url, args.config = None, Path(args.url)
    if not args.url and not args.config:
        raise BadInput("Nowhere to connect to. Give ircs://HOST/CHANNEL, or --config FILE.")
    config = _read_config(args)
    catalogue = Catalogue(config)
    level = config.bot.log_level
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(message)s")
    for warning in config_warnings(config):
        log.warning("config: %s", warning)
    database = Path(config.bot.database)
    try:
        with explained(database), closing(Store(database)) as store:
            bot = serve(config, catalogue, store, lambda: _read_config(args))
            pruning = prune_daily(store, lambda: (catalogue.config or config).bot.prune_after_days)
            sites = keep_sites_current(store, lambda: catalogue.config or config)
            asyncio.run(until_signalled(first_to_end(bot, pruning, sites)))
    except (Rejected, StoreError) as error:
        print(f"wolfbot: {error}", file=sys.stderr)
        return TRY_AGAIN if isinstance(error, Unavailable) else 1
    except BadInput:
        raise
    except Exception:
        log_fault(log, "the bot is stopping because of a bug")
        return TRY_AGAIN
    return 0


def _read_config(args: Namespace) -> Config:
    config = load_config(args.config, args.url)
    return replace(config, bot=replace(config.bot, log_level="debug")) if args.debug else config
