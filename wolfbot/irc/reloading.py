"""Applying a changed config while the bot runs."""

import gc
import logging
from collections.abc import Callable

import msgspec

from wolfbot.faults import log_fault
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config_warnings import config_warnings
from wolfbot.files.problems import BadInput
from wolfbot.settings import Config
from wolfbot.table.tables import Tables

log = logging.getLogger(__name__)

_READ_ONLY_AT_START = ("server.", "login.", "bot.database")


class Reloader:
    def __init__(
        self, started_with: Config, read: Callable[[], Config], catalogue: Catalogue, tables: Tables
    ) -> None:
        self._started_with, self._read = _by_key(started_with), read
        self._catalogue, self._tables = catalogue, tables

    def reload(self) -> list[str]:
        """Returns the changed keys that need a restart. After `BadInput` nothing has changed."""
        try:
            config = self._read()
            self._catalogue.reload(config)
        except BadInput as error:  # an admin in chat is shown only the first mistake
            log.warning("nothing was reloaded: %s", error)
            raise
        gc.collect()  # the old themes are large and cyclic, so they would pile up
        for warning in config_warnings(config):
            log.warning("config: %s", warning)
        self._tables.configure(config.channels, config.bot.admins)
        logging.getLogger().setLevel(config.bot.log_level.upper())
        old, new = self._started_with, _by_key(config)
        changed = [key for key in old | new if old.get(key) != new.get(key)]
        return [key for key in changed if key.startswith(_READ_ONLY_AT_START)]

    def reload_and_log(self) -> None:
        """For SIGHUP, where the log is the only place for an answer."""
        try:
            need_restart = self.reload()
        except BadInput:
            return  # `reload` has logged why
        except Exception:
            log_fault(log, "could not reload")
        else:
            log.info("reloaded the config, rulesets and themes")
            if need_restart:
                log.warning("these changes need a restart: %s", ", ".join(need_restart))


def _by_key(config: Config) -> dict[str, object]:
    sections = msgspec.to_builtins(config).items()
    tables = {name: keys for name, keys in sections if isinstance(keys, dict)}
    return {f"{name}.{key}": value for name, keys in tables.items() for key, value in keys.items()}
