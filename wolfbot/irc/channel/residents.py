"""Tells the services that sit in a registered side channel from intruders."""

from wolfbot.irc.channel.channel_restore import RoomEntry
from wolfbot.irc.connecting.services import NICKSERV
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import User
from wolfbot.table.table import Table

WAIT_FOR_WHOIS = 5.0


class Residents:
    def __init__(self, link: Link, table: Table, entry: RoomEntry) -> None:
        self._link, self._roster, self._table, self._entry = link, link.roster, table, entry
        self._asked_about: dict[User, float] = {}

    def include(self, user: User) -> bool:
        """Whether he sits in a pinned room with a rank, and is no player."""
        channel = self._roster.channel(self._entry.name)
        has_rank = channel is not None and bool(channel.members.get(user, set()) - {"v"})
        return self._entry.is_pinned and has_rank and self._table.seats.seat_of(user.id) is None

    def is_service(self, user: User) -> bool:
        """On a network without services, anyone can take the nick ChanServ."""
        services = self._link.services
        has_services = self._table.settings.chanserv or services is not NICKSERV
        is_op_giver = has_services and self._roster.same(user.nick, services.op_giver)
        is_trusted = user.is_service or is_op_giver
        return is_trusted and self.include(user)

    def may_be_a_service(self, user: User) -> bool:
        """A BotServ bot can have any nick, so the server is asked before he is kicked."""
        if user.is_looked_up or not self.include(user):
            return False
        if user not in self._asked_about:
            self._asked_about[user] = clock()
            self._link.queue(f"WHOIS {user.nick}")
        return clock() - self._asked_about[user] < WAIT_FOR_WHOIS
