"""Applying a changed config while the bot runs."""

import asyncio
import gc
import logging
from collections.abc import Callable

import msgspec

from wolfbot.faults import log_fault
from wolfbot.files.config_warnings import config_warnings
from wolfbot.files.problems import BadInput
from wolfbot.host.host import Host
from wolfbot.settings import Config
from wolfbot.table.bot_wide import ReloadAsker, Reloaded

log = logging.getLogger(__name__)

_READ_ONLY_AT_START = ("server.", "login.", "web.", "bot.database")


class Reloader:
    """Files are read in a thread, since several whole themes take seconds."""

    def __init__(self, started_with: Config, read: Callable[[], Config], host: Host) -> None:
        self._started_with, self._read = _by_key(started_with), read
        self._catalogue, self._host = host.catalogue, host
        self._waiting: set[ReloadAsker | None] = set()
        self._work: asyncio.Task[None] | None = None

    def ask(self, asker: ReloadAsker | None = None) -> None:
        """SIGHUP has no asker, and only the log answers it."""
        self._waiting.add(asker)
        if not self._work or self._work.done():
            self._work = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        # All who ask during a reload share one more, as a file may have changed since it was read.
        while self._waiting:
            askers, self._waiting = self._waiting, set()
            outcome = await self._reload()
            for asker in filter(None, askers):
                try:
                    self._host.tables.report_reload(asker, outcome)
                except Exception:
                    log_fault(log, "could not answer a reload")

    async def _reload(self) -> Reloaded:
        try:
            config = await asyncio.to_thread(self._read)
            self._catalogue.use(await asyncio.to_thread(self._catalogue.read, config))
            return self._apply(config)
        except BadInput as error:  # an admin in chat is shown only the first mistake
            log.warning("nothing was reloaded: %s", error)
            return error
        except Exception as error:
            log_fault(log, "could not reload")
            return error

    def _apply(self, config: Config) -> list[str]:
        """Returns the changed keys that need a restart."""
        gc.collect()  # the old themes are large and cyclic, so they would pile up
        for warning in config_warnings(config):
            log.warning("config: %s", warning)
        self._host.configure(config.channels, config.bot.admins)
        logging.getLogger().setLevel(config.bot.log_level.upper())
        log.info("reloaded the config, rulesets and themes")
        old, new = self._started_with, _by_key(config)
        changed = [key for key in old | new if old.get(key) != new.get(key)]
        if need_restart := [key for key in changed if key.startswith(_READ_ONLY_AT_START)]:
            log.warning("these changes need a restart: %s", ", ".join(need_restart))
        return need_restart


def _by_key(config: Config) -> dict[str, object]:
    sections = msgspec.to_builtins(config).items()
    tables = {name: keys for name, keys in sections if isinstance(keys, dict)}
    return {f"{name}.{key}": value for name, keys in tables.items() for key, value in keys.items()}
