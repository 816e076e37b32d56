"""Whether a channel is open to guests, and telling it when they can read it."""

import re
from collections.abc import Callable

from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.line import Line
from wolfbot.settings import ChannelSettings
from wolfbot.table import guests
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

REMIND_AFTER = 10 * 60  # if someone has come in since the channel was told

# Reasons are keys under the theme's `door.closed`.
_BY_MODES = {"k": "key", "sp": "secret", "iO": "invited", "RMr": "accounts"}
_BY_REFUSAL = {"473": "invited", "475": "key", "477": "accounts"}
# On these, +r says only that the channel is registered.
_R_IS_HARMLESS = re.compile(r"inspircd|hybrid|plexus|unreal|ngircd|bahamut", re.IGNORECASE)


def why_closed(settings: ChannelSettings, restore: ChannelRestore) -> str:
    """Empty if it is open. The modes count as last seen, so guests play on while IRC is down."""
    if settings.guests is not None:
        return "" if settings.guests else "config"
    if settings.key or settings.require_account:
        return "key" if settings.key else "accounts"
    return restore.entries.closed_by


class Door:
    def __init__(
        self,
        link: Link,
        tables: Tables,
        table: Table,
        restore: ChannelRestore,
        post: Callable[[list[Line]], None],
    ) -> None:
        self._roster, self._tables, self._table = link.roster, tables, table
        self._restore, self._post = restore, post
        self._told_at: float | None = None  # that guests can read it, while they can
        self._has_newcomers = False

    def handle(self, message: Message) -> None:
        """A line from the server about this channel, which the roster has taken in."""
        channel = self._roster.channel(self._table.settings.name)
        self._has_newcomers |= message.command == "JOIN"
        if channel and channel.has_modes and message.command in ("324", "MODE"):
            self._note(self._closing_mode(channel))
        elif not channel and message.command in _BY_REFUSAL:
            self._note(_BY_REFUSAL[message.command])

    def tick(self) -> None:
        table = self._table
        if not any(person.is_guest for person in guests.company(table)):
            self._told_at = None
        elif why_closed(table.settings, self._restore):
            is_in_a_lobby = not table.is_playing and any(
                person.is_guest for person in table.seats.people().values()
            )
            if self._told_at is not None or is_in_a_lobby:
                self._tables.note_closing_to_guests(table)
            self._told_at = None
        elif not guests.readers(table):
            self._told_at = None
        elif self._is_time_to_tell():
            self._told_at, self._has_newcomers = clock(), False
            text = table.narrator.say("guests.reading")
            self._post([Line(table.channel, None, text, "narration", topic="guests")])

    def _is_time_to_tell(self) -> bool:
        if self._told_at is None:
            return self._table.is_playing or not self._table.has_news_pending  # after his joining
        return self._has_newcomers and clock() - self._told_at > REMIND_AFTER

    def _closing_mode(self, channel: Channel) -> str:
        modes = set(channel.modes)
        if _R_IS_HARMLESS.search(self._roster.software):
            modes.discard("r")
        return next((why for some, why in _BY_MODES.items() if modes & set(some)), "")

    def _note(self, closed_by: str) -> None:
        self._restore.entries.closed_by = closed_by
        self._restore.save()
