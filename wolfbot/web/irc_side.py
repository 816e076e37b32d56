"""What the browser's front has to do with IRC: closed channels, and the seats of IRC's players."""

from aiohttp import web

from wolfbot.table import guests, passes
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.web.callers import SEAT_COOKIE
from wolfbot.web.limits import Refusal


class IrcSide:
    def __init__(self) -> None:
        self._tokens: dict[tuple[str, str], str] = {}  # of IRC players' pages, by channel and id

    def person_with(self, table: Table, request: web.Request) -> Person | None:
        """The IRC player whose seat this browser has been given."""
        token = request.cookies.get(SEAT_COOKIE, "")
        if person := passes.holder(table, token):
            self._tokens[table.channel, person.id] = token
        return person

    def holder(self, table: Table, person_id: str) -> Person | None:
        """That IRC player as he is now, if his open pages are still his."""
        key = table.channel, person_id
        person = passes.holder(table, self._tokens[key]) if key in self._tokens else None
        if person is None:
            self._tokens.pop(key, None)
        return person

    def admits(self, table: Table, person: Person | None) -> bool:
        """None is the shared screen, or someone who has yet to give his name. A guest may finish
        his game in a channel that closes."""
        if person and not person.is_guest:
            return self.holder(table, person.id) is not None
        return not table.fronts.bar_on_guests() or guests.is_in_company(table, person)

    def require_admitted(self, table: Table, person: Person | None) -> None:
        if not self.admits(table, person):
            raise Refusal(f"closed.{table.fronts.bar_on_guests()}", 403)

    def may_read(self, table: Table, person: Person | None, notice: Notice) -> bool:
        """Of a public notice."""
        return notice.extra != "aloud" or guests.is_in_company(table, person)
