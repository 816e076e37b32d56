"""What the browser's front asks about IRC."""

from aiohttp import web

from wolfbot.host.host import Host
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.table import Table


class IrcSide:
    def __init__(self, host: Host) -> None:
        self._host = host

    def routes(self) -> list[web.RouteDef]:
        return []

    def person_with(self, table: Table, request: web.Request) -> Person | None:
        """The IRC player whose seat this browser has been given."""
        return None

    def admits(self, table: Table, person: Person | None) -> bool:
        """None is the shared screen, or someone who has yet to give his name."""
        return table.settings.key is None and not table.settings.require_account

    def may_read(self, table: Table, person: Person | None, notice: Notice) -> bool:
        """Of a public notice."""
        is_seated = person is not None and table.seats.seat_of(person.id) is not None
        return is_seated or notice.extra != "aloud"
