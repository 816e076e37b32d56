"""Tables that visitors open. The link is the secret, and a table is named by its hash."""

import time

from msgspec.structs import replace

from wolfbot.host.host import Host
from wolfbot.settings import PRIVATE, ChannelSettings, Web
from wolfbot.table.table import Table
from wolfbot.web import limits
from wolfbot.web.callers import digest, new_token
from wolfbot.web.limits import Refusal

UNUSED_EXPIRY = 10 * 60  # for one at which nobody has sat


def channel_of(token: str) -> str:
    return PRIVATE + digest(token)[:24]


class PrivateTables:
    def __init__(self, host: Host, settings: Web) -> None:
        """Make it before the host resumes, which would close their games."""
        self._host, self._settings = host, settings
        self._expiries: dict[Table, float] = {}
        self._openers: dict[Table, str] = {}
        for channel in host.store.saved_channels():
            saved = host.store.saved_table(channel)
            if saved and channel.startswith(PRIVATE) and settings.private_tables:
                host.tables.all.append(table := host.new_table(self._settings_of(channel)))
                self._expiries[table] = saved.saved_at + settings.private_expiry

    def open(self, address: str) -> str:
        """Returns the token for its link, or raises `Refusal`."""
        own = list(self._openers.values()).count(address) if address else 0
        if len(self._expiries) >= self._settings.private_tables or own >= limits.TABLES_PER_ADDRESS:
            raise Refusal("no_more_tables", 503)
        table = self._host.new_table(self._settings_of(channel_of(token := new_token())))
        self._host.tables.all.append(table)
        self._expiries[table], self._openers[table] = time.time() + UNUSED_EXPIRY, address
        return token

    def expire(self) -> None:
        for table, expiry in list(self._expiries.items()):
            if table.is_open:
                self._expiries[table] = time.time() + self._settings.private_expiry
            elif time.time() > expiry and not self._host.store.fault:
                self._host.drop(table)
                del self._expiries[table]
                self._openers.pop(table, None)

    def _settings_of(self, channel: str) -> ChannelSettings:
        """The first channel's customs, among friends."""
        return replace(
            self._host.tables.all[0].settings,
            name=channel,
            key=None,
            require_account=False,
            warnings=False,
            site=None,
            site_url=None,
        )
