"""The game channels of one connection, which follow the config as it is reloaded."""

import logging
from collections.abc import Callable

from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

log = logging.getLogger(__name__)

LONGEST_TIDYING = 30.0  # without op, the modes can never be put back


class GameChannels:
    def __init__(
        self,
        link: Link,
        tables: Tables,
        outbox: Outbox,
        restore_of: Callable[[Table], ChannelRestore],
    ) -> None:
        self._link, self._tables, self._outbox = link, tables, outbox
        self._restore_of = restore_of
        self.all: list[GameChannel] = []  # others keep this list, so it is changed in place
        self._closed_at: dict[GameChannel, float] = {}
        self.update()

    @property
    def are_finished(self) -> bool:
        """An admin has asked the bot to stop, and now it can."""
        return self._tables.bot_wide.is_stopping and all(map(self._is_finished, self.all))

    def update(self) -> None:
        self._tables.open_new()
        served = {each.table for each in self.all}
        for table in self._tables.all:
            if table not in served:
                restore = self._restore_of(table)
                self.all.append(GameChannel(self._link, self._tables, table, self._outbox, restore))
        closed = (each for each in self.all if each.table.is_closing and not each.table.is_open)
        self._closed_at = {each: self._closed_at.get(each, clock()) for each in closed}
        for each in self._closed_at:
            if each.table.is_retiring and self._is_finished(each):
                self._leave(each)

    def _is_finished(self, channel: GameChannel) -> bool:
        since = self._closed_at.get(channel)
        return since is not None and (channel.is_tidy or clock() - since > LONGEST_TIDYING)

    def _leave(self, channel: GameChannel) -> None:
        log.info("leaving %s, which is no longer in the config", channel.table.settings.name)
        self._link.queue(f"PART {channel.table.settings.name}")
        self.all.remove(channel)
        self._tables.all.remove(channel.table)
        self._outbox.keep_only(table.channel for table in self._tables.all)
