"""The game channels of one connection, which follow the host's tables."""

import logging
from collections.abc import Callable

from wolfbot.host.host import Host
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.link import Link
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.table.person import HOME
from wolfbot.table.table import Table

log = logging.getLogger(__name__)


class GameChannels:
    def __init__(
        self, link: Link, host: Host, outbox: Outbox, restore_of: Callable[[Table], ChannelRestore]
    ) -> None:
        self._link, self._host, self._outbox, self._restore_of = link, host, outbox, restore_of
        self.all: list[GameChannel] = []  # others keep this list, so it is changed in place
        self.update()

    def update(self) -> None:
        tables = [table for table in self._host.tables.all if HOME in table.fronts.by_realm]
        for each in [each for each in self.all if each.table not in tables]:
            log.info("leaving %s, which is no longer in the config", each.table.settings.name)
            self._link.queue(f"PART {each.table.settings.name}")
            self.all.remove(each)
        self._outbox.keep_only(table.channel for table in tables)
        served = {each.table for each in self.all}
        for table in tables:
            if table not in served:
                restore = self._restore_of(table)
                self.all.append(GameChannel(self._link, self._host, table, self._outbox, restore))
