"""Tells a table of the comings and goings of people who have no seat at it."""

from collections.abc import Set

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.people.identity import is_netsplit, stem
from wolfbot.irc.people.roster import Channel, Roster, User
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

_CHANGES = ("JOIN", "PART", "KICK", "QUIT", "NICK", "ACCOUNT", "CHGHOST", "315")
MOST_SPLIT_OFF = 5000


class Visitors:
    """Changes are gathered and reported together, so a crowd costs little more than one person."""

    def __init__(self, roster: Roster, tables: Tables, table: Table) -> None:
        self._roster, self._tables, self._table = roster, tables, table
        self._has_changed = False
        self._arrivals: list[str] = []  # nicks
        self._renamed: list[str] = []
        self._split_off: set[tuple[str, str]] = set()  # their return is no arrival

    def handle(self, message: Message) -> None:
        self._has_changed |= message.command in _CHANGES
        who, where = (message.nick, message.userhost), self._table.settings.name
        if message.command == "QUIT" and is_netsplit(message.param(0)):
            if len(self._split_off) >= MOST_SPLIT_OFF:
                self._split_off.pop()
            self._split_off.add(who)
        elif message.command == "NICK":
            self._renamed.append(message.param(0))
        elif message.command == "JOIN" and self._roster.same(message.param(0), where):
            if who not in self._split_off and not self._roster.is_me(message.nick):
                self._arrivals.append(message.nick)
            self._split_off.discard(who)

    def report(self, channel: Channel, in_doubt: Set[User]) -> None:
        """After seats have been given back. Those who may yet get one are reported later."""
        if self._has_changed or self._arrivals:
            here = [u for u in map(self._roster.user, self._arrivals) if u in channel.members]
            arrivals = [user.person for user in here if user not in in_doubt]
            users = filter(None, map(self._roster.user, self._renamed))
            renamed = [user.person for user in users if stem(user.first_nick) != stem(user.nick)]
            has_changed, self._has_changed, self._renamed = self._has_changed, False, []
            self._arrivals = [user.nick for user in here if user in in_doubt]
            if has_changed or arrivals:
                self._tables.note_visitors(self._table, arrivals, renamed)
