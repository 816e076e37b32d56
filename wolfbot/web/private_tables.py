"""Tables that visitors open. The link is the secret, and a table's channel is its hash."""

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
        self._openers: dict[Table, str] = {}  # their addresses
        for channel in host.store.saved_channels():
            saved = host.store.saved_table(channel)
            if saved and channel.startswith(PRIVATE) and settings.private_tables:
                self._add(channel, saved.saved_at + settings.private_expiry)

    def open(self, address: str) -> str:
        """Returns the token for its link, or raises `Refusal`."""
        own = list(self._openers.values()).count(address) if address else 0
        if len(self._expiries) >= self._settings.private_tables or own >= limits.TABLES_PER_ADDRESS:
            raise Refusal("no_more_tables", 503)
        token, store = new_token(), self._host.store
        table = self._add(channel_of(token), time.time() + UNUSED_EXPIRY)
        self._openers[table] = address
        with self._host.tables.at(table):
            store.save_table(table.channel, table.record.encode(store.archive.rulesets), table.now)
        return token

    def keep_up(self) -> None:
        """With time, and with a reloaded config."""
        customs = self._customs()
        for table, expiry in list(self._expiries.items()):
            table.settings = customs
            if table.is_open:
                self._expiries[table] = time.time() + self._settings.private_expiry
            elif time.time() > expiry and not self._host.store.fault:
                self._host.drop(table)
                del self._expiries[table]
                self._openers.pop(table, None)

    def _add(self, channel: str, expiry: float) -> Table:
        table = self._host.new_table(ChannelSettings(channel))
        table.settings, self._expiries[table] = self._customs(), expiry
        self._host.tables.all.append(table)
        return table

    def _customs(self) -> ChannelSettings:
        """The first channel's, among friends."""
        model = self._host.tables.all[0].settings
        return replace(
            model,
            name=self._host.catalogue.theme(model.theme).say("door.private_table", {}),
            key=None,
            require_account=False,
            warnings=False,
            site=None,
            site_url=None,
        )
